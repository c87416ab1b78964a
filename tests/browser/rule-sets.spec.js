// What the tests of saves, files, links, typing and print show for Lite holds for each other rule set.
import {
  alert, button, damage, download, expect, exported, field, importFile, link, open, paste, press, sample, savedNames,
  sharedLink, stat, stored, test, unfold, view,
} from "./support/page.js";
import { printToPdf, squeezed } from "./support/pdf.js";
import {
  RELEASED, announcements, expectDarkInk, expectSteadyNumbers, expectSteadyTexts, fillStorage, secondTab,
} from "./support/safety.js";

/** For each: keys as the loader keeps them, the same as a person types them, and an id that no release knows. */
const HAND_TYPED = {
  eden: [
    { eden: { tracks: [{ kind: "taboo", effects: [{ id: "muscle", raised: 1 }], dc: 15 }] } },
    { eden: { tracks: [{ kind: "Taboo", effects: [{ id: "Muscle", raised: "+1" }], dc: "15" }] } },
    { eden: { tracks: [{ effects: ["time-stop"] }] } },
  ],
  simplex: [{ class: "druid", ranks: { finesse: 6 } }, { class: "Druid", ranks: { Finesse: "+6" } }, { class: "time-stop" }],
  house35: [{ race: "half-orc", xp: [{ amount: 3000 }] }, { race: "Half Orc", xp: [{ amount: "+3000" }] }, { race: "time-stop" }],
};
const hitPoints = async (page) => Number(await stat(page, "hp").textContent());

for (const [ruleSet, hero] of Object.entries(RELEASED)) {
  const key = `second-wind/hero/${hero.id}`;
  const [clean, loose, unknown] = HAND_TYPED[ruleSet].map((keys) => ({ ...hero, ...keys }));

  test.describe(ruleSet, () => {
    test("two tabs keep each other's edits, and full storage keeps the last good save", async ({ page }) => {
      await open(page, hero);
      const tab = await secondTab(page);
      await view(tab, "Play");
      const before = await hitPoints(tab);
      await field(page, "Name").fill("Renamed");
      await expect(tab).toHaveTitle(/^Renamed/);
      await damage(tab, 12, "fire");
      await expect(announcements(tab, "12 fire damage")).toHaveCount(1);
      expect(await hitPoints(tab)).toBeLessThan(before);
      await expect(stat(page, "hp")).toHaveText(String(await hitPoints(tab)));
      await expect(field(page, "Name")).toHaveValue("Renamed");

      const good = (await stored(page))[key];
      await fillStorage(page);
      await field(page, "Notes").fill("No room for this. ".repeat(20));
      await expect(alert(page)).toContainText("storage is full");
      expect((await stored(page))[key]).toBe(good);
      expect((await download(button(page, "Export unsaved heroes"))).text).toContain("No room for this.");
    });

    test("a released file and link open whole, also after deleting, and from a backup", async ({ page, stranger }) => {
      await open(page, hero);
      expect(await exported(page)).toEqual(hero);
      const address = await sharedLink(page);
      await page.goto("./");
      await press(page, `Delete ${hero.name}`);
      await page.reload();
      await unfold(page, "Deleted heroes");
      await press(page, `Restore ${hero.name}`);
      const backup = await download(button(page, "Back up all"));
      await page.evaluate(() => localStorage.clear());
      await page.reload();
      await importFile(page, backup.text);
      expect(await exported(page)).toEqual(hero);

      // The names of parts follow the code, and losing only those does no harm.
      await stranger.goto(address.slice(0, -30));
      await expect(alert(stranger)).toContainText("cut short or altered");
      await stranger.goto(`${address}).`);
      await expect(button(stranger, "Save a copy")).toBeVisible();
      expect(await stored(stranger)).toEqual({});
      await press(stranger, "Save a copy");
      expect(await exported(stranger)).toEqual({ ...hero, log: undefined, last_roll: undefined });
    });

    test("a hand-typed file is the clean one, an unknown id is named, and unknown keys last", async ({ page }) => {
      await open(page, { ...loose, mount: "pony" });
      expect(await exported(page)).toEqual({ ...clean, mount: "pony" });
      await field(page, "Name").fill("Renamed");
      await page.reload();
      expect(await exported(page)).toMatchObject({ name: "Renamed", mount: "pony" });

      const before = await stored(page);
      await page.goto("./");
      await importFile(page, unknown);
      await expect(alert(page)).toContainText('"time-stop"');
      await paste(page, JSON.stringify(clean));
      await expect(page.locator(".difference", { hasText: "Renamed" })).toContainText(hero.name);
      expect(await stored(page)).toEqual(before);
    });

    test("a save with an unknown id is kept and listed, and the others open", async ({ page }) => {
      await open(page, sample("brakka"));
      await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(unknown)]);
      await page.goto("./");
      await expect(alert(page)).toContainText('"time-stop"');
      await expect(savedNames(page)).toHaveText(["Brakka"]);
      expect((await download(button(page, "Download damaged save"))).text).toBe(JSON.stringify(unknown));
    });

    for (const tab of ["Build", "Play"]) {
      test(`no field of ${tab} jumps while it is typed in`, async ({ page }) => {
        test.slow();
        await open(page, hero, tab);
        await expectSteadyNumbers(page);
        await expectSteadyTexts(page);
      });
    }

    test("any text prints as text, in dark ink from the dark theme, and long notes flow on", async ({ page }) => {
      const name = "Zoë 龍 <b>x</b>";
      const notes = Array.from({ length: 150 }, (_, day) => `Day ${day}: we marched ${day * 7919} paces.`).join("\n");
      await page.emulateMedia({ colorScheme: "dark" });
      await open(page, { ...hero, name, notes }, "Print");
      await expect(page.locator(".pr-doc").first()).toContainText(name);
      const pdf = await printToPdf(page, "A4");
      for (const text of [name, ...notes.split("\n")]) expect(pdf.text).toContain(squeezed(text));
      // A heading's CJK glyph has a box far taller than its ink.
      for (const { text, margin } of pdf.pages) expect(text !== "" && (margin > 17 || text.includes("龍"))).toBe(true);
      await expectDarkInk(page);
      await link(page, "Second Wind home").click();
      await expect(savedNames(page)).toHaveText([name]);
    });
  });
}

test("ongoing damage has its game's word", async ({ page }) => {
  await open(page, "hild", "Play");
  await unfold(page, "Add a condition or effect");
  await field(page, "Of type").selectOption("Electricity");
  await press(page, "Add ongoing damage");
  await expect(page.locator(".effect .name")).toHaveText("Ongoing 5 electricity damage");
});
