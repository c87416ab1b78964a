import {
  alert, button, card, damage, expect, expectStats, exported, field, link, open, PHONE, press, sample, sharedLink,
  stat, test, unfold, view,
} from "./support/page.js";
import { printToPdf } from "./support/pdf.js";

const BRAKKA = {
  ac: 18, fortitude: 16, reflex: 12, will: 13, hp: 40, "max-hp": 40, bloodied: 20, "surge-value": 8, surges: 8,
  "max-surges": 8, initiative: 2, speed: 6, attack: 6, "damage-bonus": 9, "skill-stealth": 2, "skill-endurance": 6,
};
const SKILLS =
  "acrobatics arcana athletics bluff diplomacy dungeoneering endurance heal history insight intimidate nature " +
  "perception religion stealth streetwise thievery";
const chip = (page, group, name) => button(page.getByRole("group", { name: group, exact: true }), name);
const offer = (page, name) => page.locator(".pickable", { has: button(page, `Add ${name}`) });

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("Brakka is built in under 20 taps, outlasts a reload, prints and travels as a link", async ({ page, stranger }) => {
    await page.goto("./");
    const abilities = { Strength: 3, Constitution: 6, Dexterity: 2, Intelligence: 0, Wisdom: 3, Charisma: 2 };
    const taps = [
      () => button(page, "Blank hero").first().click(),
      () => field(page, "Name").fill("Brakka"),
      ...Object.entries(abilities).map(([name, bonus]) => () => chip(page, name, `+${bonus}`).click()),
      () => chip(page, "Armor", "Heavy").click(),
      () => press(page, "Add Brutal Toughness"),
      () => press(page, "Add Challenging Mark"),
      () => unfold(page, "Racial Lineage"),
      () => press(page, "Add Racial Lineage: Dwarf"),
      () => press(page, "Add Deadly Attack"),
    ];
    for (const tap of taps) await tap();
    expect(taps.length).toBeLessThan(20);
    await expectStats(page, BRAKKA);
    await expect(page.locator(".notices")).toBeEmpty();

    await page.reload();
    await expectStats(page, BRAKKA);
    const { abilities: chosen, powers } = sample("brakka");
    expect(await exported(page)).toMatchObject({ format: 1, system: "lite", name: "Brakka", abilities: chosen, powers });

    await view(page, "Print");
    await expect(page.locator(".pr-doc")).toBeVisible();
    const pdf = await printToPdf(page, "A4");
    expect(pdf.pages).toHaveLength(1);
    for (const words of ["Brakka", "ChallengingMark", "AC18"]) expect(pdf.text).toContain(words);

    await stranger.goto(await sharedLink(page));
    await expectStats(stranger, BRAKKA);
    for (const { id } of powers) await expect(card(stranger, id)).toBeVisible();
  });

  test("a power shows what it would change before it is picked", async ({ page }) => {
    await open(page, { ...sample("brakka"), powers: [] });
    await expect(offer(page, "Brutal Toughness")).toContainText("Hit points 35 → 40");
    await expect(offer(page, "Heavy Armor")).toContainText("AC 12 → 18");
    await unfold(offer(page, "Teleport"), "Teleport");
    await expect(offer(page, "Teleport")).toContainText("5 squares");
    await expectStats(page, { "max-hp": 35, ac: 12 });

    await field(page, "Find a power").fill("swift");
    await expect(page.locator(".pickable")).toHaveCount(1);
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`no view is wider than the screen, in the ${colorScheme} theme`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      const fits = () => expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
      await open(page, { ...sample("oru"), name: "W".repeat(200), notes: "x".repeat(500) });
      await fits();
      await view(page, "Play");
      const address = await sharedLink(page);
      await fits();
      const places = [[address, button(page, "Save a copy")], ["./#/rules", field(page, "Search the rules")], ["./", link(page, "Party")]];
      for (const [place, landmark] of places) {
        await page.goto(place);
        await expect(landmark).toBeInViewport({ ratio: 1 });
        await fits();
      }
    });
  }
});

for (const viewport of [PHONE, { width: 1280, height: 900 }]) {
  test(`a new level says what it changed, at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await open(page, { ...sample("tam"), table: { growth: true } });
    await field(page, "Level").fill("3");
    const changes = page.locator(".dock .note", { hasText: "Level 3" });
    for (const words of ["AC 18 → 20", "Rallying Buff", "Pick 1 more power."]) await expect(changes.getByText(words)).toBeInViewport();
    await unfold(changes, "More changes");
    await page.locator(".dock").evaluate((dock) => dock.scrollTo(0, dock.scrollHeight));
    await expect(changes.getByText("Thievery")).toBeInViewport({ ratio: 1 });
    await press(page, "Close changes");
    await expect(changes).toHaveCount(0);
  });
}

test("a new level names the power that it brings", async ({ page }) => {
  await page.goto("./");
  await press(page, "Simplex");
  await page.getByRole("button", { name: /^Hedda Stroud/ }).click();
  await press(page, "Raise level");
  await expect(page.locator(".dock")).toContainText("New: Sweeping Arc.");
});

test("deep in the list of powers, a phone says how many picks are left", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const brakka = sample("brakka");
  await open(page, { ...brakka, powers: brakka.powers.slice(0, 3) });
  const line = page.locator(".changed:visible");
  await press(page, "Add Swift");
  await expect(line).toContainText("Pick 1 more power.");
  await expect(line).toBeInViewport();
  await press(page, "Add Cantrips");
  await expect(line).toHaveText("Ready to play.");
});

test("a build outside the rules is computed and labelled, and is no error", async ({ page }) => {
  await open(page, "brakka");
  await unfold(page, "Add a power");
  await press(page, "Add Swift");
  await expectStats(page, { speed: 7 });
  await expect(page.locator(".notices")).toContainText("House-ruled");
  await expect(alert(page)).toHaveCount(0);
  await press(page, "Remove Swift");
  await chip(page, "Armor", "None").click();
  await expect(page.locator(".notices")).toContainText("Unfinished");
  await expect(card(page, "heavy-armor")).toHaveCount(0);
});

test("a player's own modifier moves the number and is named in its breakdown", async ({ page }) => {
  await open(page, "wren");
  await unfold(page, "Own modifiers");
  const modifiers = page.locator("details", { hasText: "Own modifiers" });
  await modifiers.getByRole("button", { name: /^Add/ }).click();
  await modifiers.getByRole("textbox").first().fill("Ring of warding");
  await modifiers.getByRole("combobox").first().selectOption("ac");
  await modifiers.locator(".number input").fill("2");
  await expectStats(page, { ac: 21 });
  await stat(page, "ac").click();
  await expect(page.locator(".dock")).toContainText("2 Ring of warding");
});

test("the home page offers ready-made heroes and a legal random one, and marks no stat", async ({ page }) => {
  await page.goto("./");
  await expect(link(page, "Party")).toBeVisible();
  await expect(page.locator(".ready .pitch").nth(7)).not.toBeEmpty();
  await button(page, "Random hero").first().click();
  await expect(page.locator("[data-card]").first()).toBeVisible();
  await expect(page.locator(".notices")).toBeEmpty();
  const name = await field(page, "Name").inputValue();
  await page.goto("./");
  await expect(link(page, name)).toBeVisible();
  await expect(page.locator("[data-stat]")).toHaveCount(0);
});

test("each fixed name belongs to one control, and each stat is marked once", async ({ page }) => {
  const ids = [...Object.keys(BRAKKA), ...SKILLS.split(" ").map((skill) => `skill-${skill}`)];
  const always = ["Undo", "Redo", "Export", "Share"];
  const views = {
    Build: { fields: ["Name", "Level", "Notes"], buttons: always },
    Play: {
      fields: ["Amount", "Damage type"],
      buttons: [...always, "Damage", "Heal", "Second Wind", "Short rest", "Extended rest"],
    },
  };
  // Oru's companion has a Damage and a Heal of its own.
  await open(page, "oru");
  for (const [name, { fields, buttons }] of Object.entries(views)) {
    await view(page, name);
    for (const label of fields) await expect(field(page, label)).toBeVisible();
    for (const label of buttons) await expect(button(page, label)).toBeVisible();
    for (const id of ids) await expect(stat(page, id), id).toHaveText(/^[+-]?\d+$/);
    for (const { id } of sample("oru").powers) await expect(card(page, id)).toHaveCount(1);
    await expect(card(page, "battle-companion").getByRole("heading")).toContainText("Battle Companion");
  }
  await damage(page, 4, "necrotic");
  await damage(page, 8, "untyped");
  await expectStats(page, { hp: 16 });
  await view(page, "Print");
  await expect(page.locator(".pr-doc")).toBeVisible();
  await expect(page.locator("[data-stat]")).toHaveCount(0);
  await press(page, "Share");
  await expect(field(page, "Link")).not.toBeEditable();
  await expect(alert(page)).toHaveCount(0);
});
