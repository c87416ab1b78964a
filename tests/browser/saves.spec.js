import {
  alert, button, damage, download, expect, expectStats, exported, field, importFile, link, open, press, sample,
  savedNames, stored, test, unfold, view,
} from "./support/page.js";
import { blockStorage, expectWarningOnClose, fillStorage, reaches, secondTab } from "./support/safety.js";

const keyOf = (id) => `second-wind/hero/${id}`;
const known = (name) => ({ ...sample(name), id: name, revision: 5 });

test.describe("two tabs", () => {
  test("each sees the other's edits to one hero, and undo does not write over them", async ({ page }) => {
    await open(page, "brakka");
    const tab = await secondTab(page);
    await field(page, "Name").fill("Brakka the Bold");
    await expect(field(tab, "Name")).toHaveValue("Brakka the Bold");
    await view(tab, "Play");
    await damage(tab, 7);
    await expectStats(page, { hp: 33 });
    await expect(button(page, "Undo")).toBeDisabled();
    await field(page, "Level").fill("2");
    await expectStats(tab, { ac: 19, hp: 33 });
  });

  test("edits to different heroes both last, and the home page follows", async ({ page, context }) => {
    const [tab, home] = [await context.newPage(), await context.newPage()];
    await home.goto("./");
    await open(page, "brakka");
    await open(tab, "wren");
    await field(page, "Name").fill("One");
    await field(tab, "Name").fill("Two");
    await expect(link(home, "One")).toBeVisible();
    await expect(link(home, "Two")).toBeVisible();
    await expect(savedNames(home)).toHaveCount(2);
  });

  test("a tab that missed the news adds its edit to the other's", async ({ page }) => {
    await open(page, "brakka");
    const tab = await secondTab(page, { deaf: true });
    await field(page, "Notes").fill("From the first tab");
    await reaches(tab, "From the first tab");
    await field(tab, "Level").fill("2");
    await expectStats(page, { ac: 19 });
    for (const each of [page, tab]) await expect(field(each, "Notes")).toHaveValue("From the first tab");
  });

  test("a tab that missed the news neither writes over the same text nor removes the wrong power", async ({ page }) => {
    await open(page, "brakka");
    const tab = await secondTab(page, { deaf: true });
    await field(page, "Notes").fill("An hour of notes");
    await reaches(tab, "An hour of notes");
    await field(tab, "Notes").press("x");
    await expect(field(tab, "Notes")).toHaveValue("An hour of notes");

    await press(page, "Remove Brutal Toughness");
    await field(page, "Name").fill("Lighter");
    await reaches(tab, "Lighter");
    await press(tab, "Remove Brutal Toughness");
    await expect(tab.locator(".news")).toContainText("Another tab");
    expect((await exported(tab)).powers).toEqual(sample("brakka").powers.toSpliced(1, 1));
  });

  for (const deaf of [false, true]) {
    test(`an unsaved edit is kept as a copy when another tab saves${deaf ? ", unheard" : ""}`, async ({ page }) => {
      await open(page, "brakka");
      const tab = await secondTab(page, { deaf });
      await fillStorage(tab);
      await field(tab, "Name").fill("Brakka the Unsaved");
      await expect(alert(tab)).toContainText("not saved");
      await tab.evaluate(() => localStorage.setItem("filler", "there is room"));
      await reaches(page, "there is room");
      await field(page, "Name").fill("Brakka the Saved");
      await reaches(tab, "Brakka the Saved");
      await press(tab, "Raise level");
      await expect(field(tab, "Name")).toHaveValue("Brakka the Saved");
      await link(tab, "Second Wind home").click();
      await expect(link(tab, "Brakka the Unsaved")).toBeVisible();
      await expect(link(tab, "Brakka the Saved")).toBeVisible();
    });
  }

  test("a save that a newer release wrote meanwhile is left as it is", async ({ page }) => {
    await open(page, known("brakka"));
    const newer = JSON.stringify({ ...known("brakka"), format: 2 });
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [keyOf("brakka"), newer]);
    await press(page, "Raise level");
    await expect(alert(page)).toContainText("newer version");
    expect(await stored(page)).toEqual({ [keyOf("brakka")]: newer });
  });
});

test("full storage: a lasting message, Export at hand, and the last good save intact", async ({ page }) => {
  await open(page, known("brakka"));
  const good = (await stored(page))[keyOf("brakka")];
  await fillStorage(page);
  await field(page, "Notes").fill("No room for this");
  await view(page, "Play");
  await damage(page, 5);
  await expectStats(page, { hp: 35 });
  await button(page, "Short rest").scrollIntoViewIfNeeded();
  await expect(alert(page)).toContainText("not saved: this browser's storage is full");
  await expect(alert(page)).toBeInViewport();
  expect((await stored(page))[keyOf("brakka")]).toBe(good);
  const rescued = await download(button(page, "Export unsaved heroes"));
  expect(JSON.parse(rescued.text).notes).toBe("No room for this");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await press(page, "Try saving again");
  await expect(alert(page)).toHaveCount(0);
  await page.reload();
  await expectStats(page, { hp: 35 });
});

test("blocked storage: the sheet works, says so, and warns before it closes", async ({ page }) => {
  await blockStorage(page);
  await open(page, "wren");
  await field(page, "Level").fill("3");
  await expectStats(page, { ac: 20 });
  await expect(alert(page)).toContainText("blocks storage");
  expect(await exported(page)).toMatchObject({ name: "Wren", level: 3 });
  await expectWarningOnClose(page);
});

const UNREADABLE = {
  "cut off": [JSON.stringify(sample("wren")).slice(0, 90), "cut off"],
  "from a newer release": [JSON.stringify({ ...sample("wren"), format: 2 }), "newer version"],
  "with an unknown power": [JSON.stringify({ ...sample("wren"), powers: [{ id: "time-stop" }] }), '"time-stop"'],
};
for (const [kind, [text, cause]] of Object.entries(UNREADABLE)) {
  test(`a save ${kind} is kept, listed and downloadable, and the others open`, async ({ page }) => {
    await open(page, "brakka");
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [keyOf("wren"), text]);
    await page.goto("./");
    await expect(alert(page)).toContainText(cause);
    expect((await download(button(page, "Download damaged save"))).text).toBe(text);
    await link(page, "Brakka").click();
    await damage(page, 1);
    await expectStats(page, { hp: 39 });
    await open(page, known("wren"));
    expect((await stored(page))[keyOf("wren")]).toBe(text);
  });
}

test("the page asks for lasting storage, and one backup restores all after the site's data is cleared", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await open(page, "brakka");
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await exported(page);
  await open(page, "wren");
  await page.goto("./");
  await expect(page.locator(".saved", { hasText: "Brakka" })).toContainText("Exported in the last day");
  await expect(page.locator(".saved", { hasText: "Wren" })).toContainText("Never exported");
  const backup = await download(button(page, "Back up all"));
  await page.clock.setFixedTime(Date.now() + 3.5 * 86_400_000);
  await page.reload();
  await expect(page.locator(".saved", { hasText: "Exported 3 days ago" })).toHaveCount(2);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importFile(page, backup.text, backup.name);
  await expect(savedNames(page)).toHaveText(["Brakka", "Wren"]);
});

test("the library searches, sorts and duplicates", async ({ page }) => {
  await page.goto("./");
  await importFile(page, ["wren", "brakka", "tam"].map(known));
  await press(page, "Duplicate Tam");
  await field(page, "Sort by").selectOption("name");
  await expect(savedNames(page)).toHaveText(["Brakka", "Tam", "Tam (copy)", "Wren"]);
  await field(page, "Search heroes").fill("TAM");
  await expect(savedNames(page)).toHaveText(["Tam", "Tam (copy)"]);
  await page.clock.setFixedTime(Date.now() + 60_000);
  await link(page, "Tam (copy)").click();
  await damage(page, 3);
  expect((await exported(page)).id).not.toBe("tam");
  await page.goto("./");
  await expect(savedNames(page).first()).toHaveText("Tam (copy)");
  await link(page, "Tam").click();
  await expectStats(page, { hp: 31 });
});

test("a deleted hero is restored after a reload, and only a second press deletes for good", async ({ page }) => {
  await page.goto("./");
  await importFile(page, ["wren", "brakka", "tam"].map(known));
  for (const name of ["Brakka", "Tam", "Wren"]) await press(page, `Delete ${name}`);
  await page.reload();
  await unfold(page, "Deleted heroes (3)");
  await expect(savedNames(page)).toHaveCount(0);
  await press(page, "Delete for good: Tam");
  expect(Object.keys(await stored(page))).toHaveLength(3);
  await press(page, "Yes, for good: Tam");
  expect(Object.keys(await stored(page)).sort()).toEqual([keyOf("brakka"), keyOf("wren")]);
  await press(page, "Restore Brakka");
  await link(page, "Brakka").click();
  await expectStats(page, { ac: 18, hp: 40 });
});

test("after a panic the page says so, and its download imports", async ({ page, stranger, faults }) => {
  await open(page, "brakka", "Play");
  await damage(page, 4);
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await press(page, "Roll attack");
  await expect(alert(page)).toContainText("Second Wind has stopped");
  const rescue = await download(link(page, "Download saved data"));
  await link(page, "Start again").click();
  await expect(savedNames(page)).toHaveText(["Brakka"]);
  expect(faults.splice(0)).not.toEqual([]);

  await stranger.goto("./");
  await importFile(stranger, rescue.text);
  await expectStats(stranger, { hp: 36 });
});
