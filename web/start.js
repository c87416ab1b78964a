// Starts the page, keeps it for use offline and offers a new release. The build inlines this file and fills in APP.
import init from "./APP/main.js";
import { fetchAhead } from "./APP/parts.js";

function notice(role, text, label, onClick) {
  const box = Object.assign(document.createElement("div"), { className: "release", textContent: text });
  box.setAttribute("role", role);
  box.append(Object.assign(document.createElement("button"), { textContent: label, onclick: onClick }));
  document.body.prepend(box);
}

function offer(worker) {
  notice("status", "A new version of Second Wind is ready.", "Update now", () => {
    // Another tab may have accepted it already.
    if (worker.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    worker.postMessage("take over");
  });
}

async function keepOffline() {
  const registration = await navigator.serviceWorker.register("offline.js");
  const offerOnceInstalled = (worker) =>
    worker?.addEventListener("statechange", () => worker.state === "installed" && registration.active && offer(worker));
  if (registration.waiting && registration.active) offer(registration.waiting);
  offerOnceInstalled(registration.installing);
  registration.addEventListener("updatefound", () => offerOnceInstalled(registration.installing), { once: true });
}

// A link ends in the names of the parts that its hero needs, or in none for Lite alone.
const [place, ...words] = location.hash.slice(1).split(".");
const opensHome = ["", "/"].includes(place) || place.startsWith("/table/join/");
const named = fetchAhead(words);
if (opensHome) fetchAhead(["home"]);
if (named.length === 0 && (opensHome || !place.startsWith("/"))) fetchAhead(["lite"]);

init().then(
  // Plain http has no service workers, and some browsers refuse them. The page then needs the network.
  () => keepOffline().catch(() => {}),
  () => notice("alert", "Second Wind could not be fetched or started.", "Try again", () => location.reload()),
);
