// The 3.5 sheet in the real page.
import { printToPdf, squeezed } from "./support/pdf.js";
import {
  PHONE, button, card, damage, enterDice, expect, expectStats, exported, field, link, open, press, prompts, result,
  sample, sharedLink, stat, test, unfold, useRealDice, view,
} from "./support/page.js";

const group = (page, name) => page.getByRole("group", { name, exact: true });
const notices = (page) => page.locator(".notices");

const wizard = {
  format: 1,
  system: "house35",
  name: "Orsolya",
  race: "elf",
  scores: { str: 10, dex: 14, con: 14, int: 19, wis: 10, cha: 10 },
  levels: Array.from({ length: 17 }, () => ({ class: "wizard", hit_die: 4 })),
  feats: ["toughness"],
  spells: ["mage-armor"],
  items: [{ name: "Ring of warding", bonuses: [{ to: "ac", amount: 2, type: "deflection" }] }],
};

test("a hero is rolled up, levels, fumbles, dies and leaves a successor", async ({ page }) => {
  test.slow();
  await page.goto("./");
  await press(page, "House 3.5");
  await press(page, "Blank hero");
  await field(page, "Name").fill("Dagna");
  await press(page, "Dwarf");

  await press(page, "Roll scores");
  await expect(page.getByText(/dropping/)).toHaveText(/^(\d+\s\(\d\s\+\s\d\s\+\s\d,\sdropping\s\d\)( · )?){6}$/);
  await unfold(page, "Type a set from real dice");
  await field(page, "Your six rolls").fill("13 13 13 13 13 13");
  await expect(page.getByText("Roll this set again")).toBeVisible();
  await field(page, "Your six rolls").fill("15 14 14 12 10 8");
  const scores = { Strength: 15, Dexterity: 14, Constitution: 14, Intelligence: 10, Wisdom: 12, Charisma: 8 };
  for (const [ability, score] of Object.entries(scores)) await press(group(page, ability), String(score));

  await unfold(page, "Trade or change scores");
  await press(page, "Raise strength");
  await expect(notices(page)).toContainText("Trading is 2 points short");
  await field(page, "Wisdom").and(page.locator("input")).fill("10");
  await expect(page.getByText("The trade is even")).toBeVisible();

  await press(group(page, "Class"), "Fighter");
  await unfold(page, "Skill points");
  await field(page, "Climb").fill("4");
  await field(page, "Jump").fill("4");
  await unfold(page, "Add a feat for this level");
  for (const feat of ["Power Attack", "Iron Will"]) {
    await field(page, "Find a feat for this level").fill(feat);
    await press(page, `Add ${feat}`);
  }
  await field(page, "Armor").selectOption("chainmail");
  await unfold(page, "Add a weapon");
  await field(page, "Find a weapon").fill("waraxe");
  await press(page, "Add Dwarven waraxe");
  await expect(notices(page)).toHaveText("");
  await expectStats(page, { str: 16, con: 16, "max-hp": 13, ac: 17, will: 2, attack: 4 });

  await unfold(page, "XP ledger");
  await press(group(page, "Add an entry for"), "Game session");
  await field(page, "XP").fill("2100");
  await expect(field(page, "Date")).toHaveValue(/^\d{4}-\d\d-\d\d$/);
  await expect(notices(page)).toContainText("Your XP earns level 2");
  await press(group(page, "Take level 2 as"), "Rogue");
  await press(page, "Roll the hit die");
  await expect(field(page, "Hit die")).toHaveValue(/^[3-6]$/);
  await field(page, "Hit die").fill("2");
  await expect(notices(page)).toContainText("would not keep the hit die of 2");
  await field(page, "Hit die").fill("4");
  await expectStats(page, { "max-hp": 20, reflex: 4 });

  await view(page, "Play");
  await useRealDice(page);
  await press(page, "Full attack");
  await enterDice(page, 1);
  await expect(result(page)).toContainText("a fumble");
  await page.reload();
  await useRealDice(page);
  await press(prompts(page), "Roll Reflex against the fumble");
  await enterDice(page, 10);
  await expect(button(page, "Stand up")).toBeVisible();
  await expectStats(page, { attack: 0 });

  await damage(page, 35);
  await expect(prompts(page)).toContainText("13% stable");
  await press(prompts(page), "Roll to stabilise");
  await enterDice(page, 14);
  await expectStats(page, { hp: -16 });
  await expect(prompts(page)).toContainText("This hero is dead");

  await press(prompts(page), "Successor with half the XP");
  await expect(field(page, "Name")).toHaveValue("");
  await expect(page.getByText("1,050 XP earns level 2")).toBeVisible();
  await page.goto("./");
  await link(page, "Dagna").click();
  await expectStats(page, { hp: -16 });
});

test("Hild's numbers explain themselves, travel in a link and come back as they went", async ({ page, stranger }) => {
  const bracers = { name: "Bracers", bonuses: [{ to: "ac", amount: 3, type: "armor" }] };
  await open(page, { ...sample("hild"), items: [bracers] });
  const numbers = { ac: 19, touch: 12, "flat-footed": 17, "max-hp": 38, "death-at": -16, stabilise: 13, breath: 16 };
  await expectStats(page, numbers);
  await stat(page, "ac").click();
  await expect(page.locator(".dock s")).toContainText("3 Bracers (armor)");
  expect(await exported(page)).toMatchObject(sample("hild"));
  await stranger.goto(await sharedLink(page));
  await expectStats(stranger, numbers);
  await expect(card(stranger, "sneak-attack")).toContainText("+1d6");
});

test("on a phone a caster finds, prepares and casts a spell, and switches an item off", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, wizard);
  await unfold(page, "Add a wizard spell");
  await expect(page.locator(".offer")).toHaveCount(12);
  await press(page, "Show more");
  await expect(page.locator(".offer")).toHaveCount(36);
  await field(page, "Find a wizard spell").fill("time stop");
  await press(page, "Add Time Stop");
  await expect(page.getByText("Wizard level 9: 1 of 1 prepared")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  await view(page, "Play");
  await unfold(page, "Spells");
  await press(page, "Cast Mage Armor on yourself");
  await expectStats(page, { ac: 19, touch: 15 });
  await press(page, "Ring of warding");
  await expectStats(page, { ac: 17, touch: 13 });
  await press(page, "Undo");
  await expectStats(page, { ac: 19 });
  await unfold(page, "Look up a rule");
  await expect(page.getByRole("heading", { name: "Open Game License", exact: true })).toBeVisible();
});

for (const paper of ["A4", "Letter"]) {
  test(`a hero with many spells prints on two ${paper} pages, without the table's tools`, async ({ page }) => {
    const spells = [...wizard.spells, ...[2, 3, 4, 5, 6, 7].map((level) => ({ id: "own", name: `Ward ${level}`, level, text: "It holds a door shut. ".repeat(9) }))];
    await open(page, { ...wizard, spells, weapons: ["longbow"] }, "Print");
    const pdf = await printToPdf(page, paper);
    expect(pdf.pages).toHaveLength(2);
    expect(pdf.pages[0].text).toContain(squeezed("Longbow: +11/+6 to hit, 1d8 piercing"));
    for (const text of ["Toughness", "Ring of warding", "Mage Armor: conjuration"]) {
      expect(pdf.pages[1].text).toContain(squeezed(text));
    }
    expect(pdf.text).not.toContain(squeezed("Beat a DC"));
  });
}

test("each ready-made hero prints on one page, with feats, gear and room for nonlethal damage", async ({ page }) => {
  await page.goto("./#/print");
  await page.getByLabel("All of these").first().uncheck();
  await unfold(page, "Ready-made for House 3.5");
  await page.locator("details", { hasText: "Ready-made for House 3.5" }).getByLabel("All of these").check();
  await expect(page.locator(".pr-strip")).toHaveCount(6);
  for (const paper of ["A4", "Letter"]) {
    const pdf = await printToPdf(page, paper);
    expect(pdf.pages).toHaveLength(6);
    for (const { text } of pdf.pages) expect(text).toMatch(/Nonlethal.*Feats.*Equipment/);
    expect(pdf.text).toContain(squeezed("Longbow: +3 to hit, 1d8−1 piercing"));
    expect(pdf.text).toContain(squeezed("Mage Armor: conjuration"));
  }
});

test("a sentence has a true minus, and a stat keeps the hyphen that scripts read", async ({ page }) => {
  await open(page, { ...wizard, levels: [{ class: "wizard" }], scores: { str: 8 }, weapons: [{ id: "club", name: "Oak 2-3 half-staff" }] }, "Play");
  await expect(page.locator(".at-attack")).toContainText("Oak 2-3 half-staff: −1 to hit, 1d6−1");
  await damage(page, 9);
  await expect(stat(page, "hp")).toHaveText("-3");
  await expect(result(page)).toContainText("6 → −3");
});

test("on a phone a long list of changes is folded, and gives way to the next roll", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, { format: 1, system: "house35" });
  await press(page, "Dwarf");
  await expect(page.locator(".dock .change:visible")).toHaveCount(6);
  await unfold(page, "More changes");
  await expect(page.getByText("Bluff +0 → −1")).toBeVisible();
  await press(page, "Roll scores");
  await expect(result(page)).toContainText("Scores");
  await expect(page.locator(".dock .change")).toHaveCount(0);
});

test("on a phone a new player builds a barbarian by the advice, and rages until the rounds run out", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("./");
  await press(page, "House 3.5");
  await press(page, "Blank hero");
  await press(page, "Half-elf");
  await unfold(page, "Type a set from real dice");
  await field(page, "Your six rolls").fill("8 10 11 12 13 16");
  await unfold(page, "Assign them for me");
  await press(group(page, "To suit a"), "Barbarian");
  await unfold(page, "What each class is like");
  await expect(page.getByText("Barbarian. Rages")).toBeVisible();
  await press(group(page, "Class"), "Barbarian");
  await unfold(page, "Skill points");
  await press(page, "Spend them for me");
  await expect(notices(page)).toHaveText(/Unfinished\s*Pick 1 feat\.$/);

  await view(page, "Play");
  await expect(field(page, "Damage type")).toContainText("Sonic");
  await press(page, "Use Rage");
  await expectStats(page, { str: 20, con: 17 });
  for (const left of ["6 more rounds", "5 more", "4 more", "3 more", "2 more", "1 more round"]) {
    await expect(page.locator(".effect")).toContainText(left);
    await press(page, "End turn");
  }
  await expect(page.locator(".effect")).toContainText("Fatigued");
  await expectStats(page, { str: 14, con: 13 });
});
