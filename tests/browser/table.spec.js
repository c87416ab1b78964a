import axe from "axe-core";
import {
  PHONE, alert, button, card, damage, download, expect, expectStats, exported, field, link, open,
  paste as pasteAtHome, press, sample, sharedLink, stat, stored, test, unfold, view,
} from "./support/page.js";
import { printToPdf, squeezed } from "./support/pdf.js";
import { fillStorage } from "./support/safety.js";
import { FIVE, hero, row, choose, order, gather, paste, addGoblins, fight } from "./support/table.js";

const KEY = "second-wind/table";

/** Counts clicks and filled fields from now on, as the page itself sees them. */
async function countTaps(page) {
  await page.evaluate(() => {
    window.taps = 0;
    for (const kind of ["click", "input"]) addEventListener(kind, () => window.taps++, true);
  });
  return () => page.evaluate(() => window.taps);
}

test.describe("one evening, on phones", () => {
  test.use({ viewport: PHONE });

  test("one link starts each hero at the table's level and switches", async ({ page, stranger }) => {
    await page.goto("./");
    await link(page, "Party").click();
    await link(page, "Invite").click();
    await field(page, "Level").fill("2");
    await field(page, "Spirits of Eden").check();
    await expect(page.getByText("Level 2 · 4e Lite · Spirits of Eden")).toBeVisible();
    await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
    const address = await field(page, "Table link").inputValue();
    expect(Object.keys(await stored(page))).toEqual([KEY]);

    const ids = new Set();
    for (const start of ["Blank hero", "Random hero", /^Garrow Flint/, /^Garrow Flint/]) {
      await stranger.goto(address);
      await stranger.getByRole("button", { name: start }).click();
      await expect(card(stranger, "trip")).toBeAttached();
      const made = await exported(stranger);
      expect(made).toMatchObject({ level: 2, table: { eden: true } });
      ids.add(made.id);
    }
    expect(ids.size).toBe(4);
    await expectStats(stranger, { ac: 19 });
  });

  test("links show every defense side by side, and newer ones update the party", async ({ page, stranger }) => {
    const links = [];
    const players = [];
    for (const name of FIVE) {
      await open(stranger, name);
      players.push(stranger.url());
      links.push(`${name}: here is mine (${await sharedLink(stranger)}).`);
    }
    await page.goto("./");
    await link(page, "Party").click();
    await paste(page, links.join("\n"));
    await expectStats(hero(page, "Brakka"), { hp: 40, "max-hp": 40, ac: 18, fortitude: 16, reflex: 12, will: 13, initiative: 2 });
    await expectStats(hero(page, "Wren"), { ac: 19, fortitude: 13, reflex: 16, will: 13, initiative: 10, "skill-stealth": 11 });
    await expect(page.locator(".gm-line", { hasText: "Stealth+11Wren" })).toBeVisible();
    const edges = await stat(page, "will").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
    expect(edges).toHaveLength(5);
    expect(Math.max(...edges) - Math.min(...edges)).toBeLessThan(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

    // The GM's own bookkeeping must not make a player's next link look old.
    await fight(page, ["Brakka"]);
    await choose(page, "Brakka");
    for (let blow = 0; blow < 3; blow++) await damage(page, 2);
    await press(page, "End the fight");
    await link(page, "Party").click();

    const newer = [];
    for (const address of players) {
      await stranger.goto(address);
      await field(stranger, "Level").fill("3");
      newer.push(await sharedLink(stranger));
    }
    await paste(page, newer.join(" "));
    await expectStats(hero(page, "Brakka"), { ac: 20, hp: 40 });
    await expectStats(hero(page, "Wren"), { ac: 20 });
    await expect(page.locator("[data-hero]")).toHaveCount(5);

    await paste(page, links[0]);
    await expect(page.getByText("This is an older copy of Brakka")).toBeVisible();
    await expectStats(hero(page, "Brakka"), { ac: 20 });
  });

  test("four level 1 monsters and the order take under 10 taps from the home page", async ({ page }) => {
    await gather(page, FIVE);
    await page.goto("./");
    const taps = await countTaps(page);
    await link(page, "Party").click();
    await link(page, "Fight").click();
    await field(page, "How many").fill("4");
    await press(page, "Add to the fight");
    await expect(page.getByText("400 XP: easy")).toBeVisible();
    await press(page, "Roll initiative");

    await expect(order(page)).toHaveCount(9);
    expect(await taps()).toBe(5);
    await expect(row(page, "Skirmisher 4")).toContainText(/32\/32\s*AC\s15 · Fort\s13 · Ref\s13 · Will\s13/);
    await expect(page.getByText("Attack at +6 against AC, for d20 damage").last()).toBeVisible();
    const totals = (await page.locator(".gm-initiative").allTextContents()).map(Number);
    expect(totals).toEqual(totals.toSorted((a, b) => b - a));
    await expect(page.locator("[data-stat]")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
});

test("a Simplex table offers its own class, and its monsters have no AC", async ({ page, stranger }) => {
  await page.goto("./#/table/invite");
  await press(page, "Simplex");
  await field(page, "Level").fill("4");
  await unfold(page, "Class");
  await unfold(page, "Your table's own class");
  await press(page, "Write a new class");
  await expect(page.locator(".gm-invitation .summary")).toHaveText(/^Level 4 · Simplex · \w/);
  await stranger.goto(await field(page, "Table link").inputValue());
  await expect(stranger.getByLabel(/^Take the table's class/)).toBeChecked();
  await press(stranger, "Random hero");
  expect(await exported(stranger)).toMatchObject({ system: "simplex", level: 4, class: { health: expect.any(Number) } });

  await press(page, "Undo");
  await press(page, "Undo");
  await expect(field(page, "Level")).toHaveValue("1");
  await press(page, "Redo");
  await link(page, "Fight").click();
  await expect(page.locator(".gm-block")).toContainText(/HP\s56 · Fort\s16 · Ref\s16 · Will\s16.*\+7 against Reflex, for 12 damage/);
});

test("a 3.5 table gives starting XP, and its GM types monsters and counts rounds", async ({ page }) => {
  await page.goto("./#/table/invite");
  await page.getByRole("button", { name: /3\.5$/ }).click();
  await field(page, "Level").fill("3");
  await expect(page.locator(".gm-invitation .summary")).toHaveText(/^Level 3/);
  await page.goto(await field(page, "Table link").inputValue());
  await page.getByRole("button", { name: /^Ushka/ }).click();
  await expect(page.getByText("Your XP earns level 3").first()).toBeVisible();
  expect(await exported(page)).not.toHaveProperty("table");

  await page.goto("./#/table/fight");
  await field(page, "Its name").fill("Wolf");
  await field(page, "Hit points").fill("13");
  await press(page, "Add this monster");
  await unfold(page, "How would this fight go?");
  await expect(page.getByText("whose fights are not simulated")).toBeVisible();
  await press(page, "Roll initiative");
  await choose(page, "Ushka");
  await unfold(page, "Conditions and more");
  await field(page, "It lasts").selectOption("rounds");
  await field(page, "Rounds").fill("1");
  await press(page, "Shaken");
  await press(page, "Next turn");
  await expect(row(page, "Ushka")).toContainText("Shaken, 1 round left");
  await press(page, "Next turn");
  await expect(row(page, "Ushka")).not.toContainText("Shaken");
});

test("a table link that is pasted opens the table, and on the GM's page is named", async ({ page, stranger }) => {
  await page.goto("./#/table/invite");
  await field(page, "Level").fill("2");
  await expect(page.getByText("Level 2 · 4e Lite")).toBeVisible();
  const chat = `Tonight at eight: ${await field(page, "Table link").inputValue()} Bring dice.`;
  await stranger.goto("./");
  await pasteAtHome(stranger, chat);
  await expect(stranger.getByRole("heading", { name: "Join the table" })).toBeVisible();
  await press(stranger, "Blank hero");
  await expect(field(stranger, "Level")).toHaveValue("2");

  await link(page, "Party").click();
  await paste(page, chat);
  await expect(alert(page)).toContainText("That is a table link");
  await expect(page.locator("[data-hero]")).toHaveCount(0);
});

test("a cut table link is named, and makes no hero", async ({ page }) => {
  await page.goto("./#/table/invite");
  await page.goto((await field(page, "Table link").inputValue()).slice(0, -4));
  await expect(alert(page)).toContainText("cut short or altered");
  await expect(button(page, "Blank hero")).toHaveCount(0);
});

test("a skill challenge counts, is decided, and survives a reload", async ({ page }) => {
  await page.goto("./#/table/challenge");
  await press(page, "2");
  for (const check of ["Success", "Failure", "Success", "Failure"]) await press(page, check);
  await page.reload();
  await expect(page.getByRole("status")).toHaveText("Successes: 2 of 6. Failures: 2 of 3.");
  await press(page, "Failure");
  await expect(page.getByRole("status")).toHaveText("The party fails.");
});

test("a save that does not open is kept, and full storage is said aloud", async ({ page }) => {
  const newer = '{"table_format":2}';
  await page.goto("./");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, newer]);
  await page.goto("./#/table/challenge");
  await press(page, "Success");
  await expect(alert(page)).toContainText("newer version");
  expect((await download(button(page, "Download damaged table"))).text).toBe(newer);
  expect(await stored(page)).toEqual({ [KEY]: newer });
  await press(page, "Set it aside");
  await expect(alert(page)).toHaveCount(0);
  const before = await stored(page);
  expect(Object.values(before)).toContain(newer);

  await fillStorage(page);
  await link(page, "Fight").click();
  await addGoblins(page, 3);
  await expect(alert(page)).toContainText("storage is full");
  expect((await download(button(page, "Export this table"))).text).toContain("Goblin 3");
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(before[KEY]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await press(page, "Save the table again");
  await expect(alert(page)).toHaveCount(0);
});

test("a party of twelve prints on one page, from the dark theme too", async ({ page }) => {
  const names = ["brakka", "ilse", "oru", "wren", "pell", "hild"];
  const heroes = [...names, ...names].map((name, at) => ({ ...sample(name), name: `${sample(name).name} the ${at}th` }));
  await page.emulateMedia({ colorScheme: "dark" });
  await gather(page, heroes);
  for (const paper of ["A4", "Letter"]) {
    const pdf = await printToPdf(page, paper);
    expect(pdf.pages).toHaveLength(1);
    for (const words of [...heroes.map((each) => each.name), "Thievery", "Finesse", "Use Rope"]) expect(pdf.text).toContain(squeezed(words));
    expect(pdf.text).not.toContain(squeezed("Add to the party"));
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`the GM's pages break no axe rule, ${colorScheme}`, async ({ page }) => {
    const check = async () => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      expect(violations.map((each) => `${each.id}: ${each.nodes[0].html}`)).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    await gather(page, ["oru", "pell"]);
    await check();
    for (const tab of ["Invite", "Challenge", "Fight"]) {
      await view(page, tab);
      await check();
    }
    await fight(page, ["Oru"]);
    await unfold(page, "How would this fight go?");
    await choose(page, "Oru");
    await damage(page, 15);
    await unfold(page, "Conditions and more");
    await press(page, "Prone");
    await expect(page.locator(".gm-figure")).toHaveCount(3);
    await check();
  });
}
