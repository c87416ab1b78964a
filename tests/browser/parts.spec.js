// The program arrives in parts. A link names those that it needs, and a tab can meet a hero whose part it lacks.
import { alert, button, card, expect, field, open, press, sample, sharedLink, stat, stored, test } from "./support/page.js";

const NEEDS = {
  lite: sample("brakka"),
  "eden lite": { ...sample("brakka"), table: { eden: true } },
  "eden simplex": { format: 1, system: "simplex", class: "fighter", table: { eden: true } },
  house35: sample("hild"),
};

for (const [parts, hero] of Object.entries(NEEDS)) {
  test(`a link asks for ${parts} without waiting for the main part`, async ({ page, stranger }) => {
    await open(page, hero);
    const address = await sharedLink(page);
    const asked = [];
    const held = [];
    stranger.on("request", (request) => asked.push(request.url().match(/\/(\w+)\.wasm$/)?.[1]));
    await stranger.route(/main_bg\.wasm/, (route) => held.push(route));
    await stranger.goto(address, { waitUntil: "commit" });

    await expect.poll(() => asked.filter((name) => name && name !== "main_bg").sort()).toEqual(parts.split(" "));
    await held[0].continue();
    await expect(stat(stranger, "will")).toBeVisible();
  });
}

test("a link opens whatever parts it names", async ({ page, stranger }) => {
  await open(page, "hild");
  const bare = (await sharedLink(page)).replace(/\.house35$/, "");
  for (const ending of ["", ".simplex", ".constructor.", ".hou"]) {
    await stranger.goto("about:blank");
    await stranger.goto(bare + ending);
    await expect(stranger.getByRole("heading", { level: 1 })).toHaveText(sample("hild").name);
  }
});

test("the hero that the home page builds out of sight is neither saved nor printed", async ({ page }) => {
  await page.clock.install();
  await page.goto("./");
  await expect(button(page, "Blank hero")).toBeVisible();
  await page.waitForLoadState("networkidle");
  await page.clock.runFor(1_000);
  await page.evaluate(() => window.dispatchEvent(new Event("beforeprint")));

  await expect(page.locator("#print-root, [data-stat]")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

async function switchOnEden(page) {
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.startsWith("second-wind/hero/"));
    const hero = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...hero, revision: hero.revision + 1, table: { eden: true } });
  });
}

test("a tab follows when another switches Eden on", async ({ page, context }) => {
  await open(page, "brakka");
  const other = await context.newPage();
  await other.goto("./");
  await switchOnEden(other);

  await expect(card(page, "trip")).toBeAttached();
  await expect(alert(page)).toHaveCount(0);
  await field(page, "Level").fill("2");
  await expect(other.getByText("Level 2 hero")).toBeVisible();
});

test("an older link is compared with the saved hero, who now has Eden", async ({ page }) => {
  await open(page, "brakka");
  const address = await sharedLink(page);
  await switchOnEden(page);
  await page.goto("about:blank");
  await page.goto(address);
  await press(page, "Save a copy");

  await expect(page.getByRole("heading", { name: "This is an older copy of Brakka" })).toBeVisible();
  await expect(button(page, "Keep both")).toBeVisible();
});

test("the hero that the home page builds out of sight leaves no trace", async ({ page }) => {
  await page.goto("./");
  for (const name of ["4e Lite", "Simplex", "House 3.5"]) {
    await press(page, name);
    await expect(button(page, "Blank hero")).toBeVisible();
    // It is built a quarter of a second after the page.
    await page.waitForTimeout(1000);
    await expect(alert(page)).toHaveCount(0);
  }
  expect(await stored(page)).toEqual({});
  await press(page, "Blank hero");
  await expect(stat(page, "will")).toBeVisible();
});
