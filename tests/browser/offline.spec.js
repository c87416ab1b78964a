import { copyFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import * as player from "./support/page.js";
import { DIST, NEXT_DIST, serve } from "./support/server.js";

const { alert, button, damage, expect, expectStats, field, importFile, link, press, sample, stat, view } = player;

/** A host of this test's own, which it can update or switch off. */
const test = player.test.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await serve(DIST);
    await use(host);
    host.close();
  },
});

const ruleSets = (page) => page.locator(".rule-sets").getByRole("button");
const releaseIn = (folder) => /app-[0-9a-f]+/.exec(readFileSync(path.join(folder, "index.html"), "utf8"))[0];

async function visitOnce(page, host) {
  await page.goto(host.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function playEveryRuleSet(page, address) {
  await page.goto(address);
  await expect(ruleSets(page).first()).toBeVisible();
  for (const ruleSet of await ruleSets(page).all()) {
    await ruleSet.click();
    await page.locator("button.ready").first().click();
    await view(page, "Play");
    const before = Number(await stat(page, "hp").textContent());
    await damage(page, 1, "fire");
    await expectStats(page, { hp: before - 1 });
    await view(page, "Print");
    await expect(button(page, "Print now")).toBeVisible();
    await link(page, "Second Wind home").click();
  }
  await link(page, "Party").click();
  await expect(page.locator("[data-hero]").first()).toBeVisible();
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, every rule set works with the host gone", async ({ page, host }) => {
    await visitOnce(page, host);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    host.close();
    await page.goto("about:blank");

    await playEveryRuleSet(page, `${host.address}index.html?from=chat`);
  });

  test("a new release is offered, and runs only once accepted", async ({ page, host }) => {
    const wanted = new Set();
    page.on("request", (request) => wanted.add(/app-[0-9a-f]+/.exec(request.url())?.[0] ?? "page"));
    await visitOnce(page, host);
    await expect(button(page, "Update now")).toBeHidden();
    await importFile(page, sample("brakka"));
    await expectStats(page, { ac: 18 });

    host.publish(NEXT_DIST);
    await page.reload();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(button(page, "Update now")).toBeVisible();
    await page.reload();
    await view(page, "Play");
    await expect(page.locator("body")).not.toHaveAttribute("data-build", "next");
    expect(wanted).toEqual(new Set(["page", releaseIn(DIST)]));

    wanted.clear();
    await press(page, "Update now");
    await expect(page.locator("body")).toHaveAttribute("data-build", "next");
    await expectStats(page, { ac: 18, hp: 40 });
    expect(wanted).toEqual(new Set(["page", releaseIn(NEXT_DIST)]));
  });

  test("Chromium finds nothing in the way of installing it", async ({ page, host }) => {
    await visitOnce(page, host);
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");

    expect(errors).toEqual([]);
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = readFileSync(path.join(DIST, src));
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  });
});

test("a part that does not arrive is named, and can be asked for again", async ({ page }) => {
  await page.route(/table\.wasm/, (route) => route.abort());
  await page.goto("./");
  await link(page, "Party").click();
  await expect(alert(page)).toContainText("The GM's table: this could not be fetched");

  await page.unrouteAll();
  await press(page, "Try again");
  await expect(page.getByRole("heading", { name: "Party" }).first()).toBeVisible();
});

test("no request leaves the site, and the policy stops one that tries", async ({ page, host }) => {
  const [strays, other] = [[], await serve(DIST)];
  page.on("request", (request) => request.url().startsWith(host.address) || strays.push(request.url()));
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && strays.push(message.text()));
  await playEveryRuleSet(page, host.address);
  expect(strays).toEqual([]);

  await expect(page.evaluate((address) => fetch(address, { mode: "no-cors" }), other.address)).rejects.toThrow();
  expect(other.sent).toEqual([]);
  other.close();
});

test("the one-file edition works alone, and its code opens on the site", async ({ page, stranger }, info) => {
  const alone = info.outputPath("second-wind.html");
  copyFileSync(path.join(DIST, "second-wind.html"), alone);
  const strays = [];
  page.on("request", (request) => /^data:|second-wind\.html/.test(request.url()) || strays.push(request.url()));

  await playEveryRuleSet(page, pathToFileURL(alone).href);
  await link(page, "Second Wind home").click();
  await importFile(page, sample("brakka"));
  await view(page, "Play");
  const code = await player.sharedLink(page);
  expect(strays).toEqual([]);
  expect(code).toMatch(/^h1[\w-]+$/);

  await stranger.goto("./");
  await expect(field(stranger, "Import")).toBeAttached();
  await importFile(stranger, code, "code.txt");
  await expectStats(stranger, { ac: 18 });
});
