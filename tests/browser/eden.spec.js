import {
  PHONE, button, card, damage, enterDice, expect, expectStats, field, open, press, prompts, result, sample,
  sharedLink, stat, test, unfold, useRealDice, view,
} from "./support/page.js";
import { printToPdf, smallestType, squeezed } from "./support/pdf.js";
import { announcements } from "./support/safety.js";

const inEden = (name, tracks) => ({ ...sample(name), table: { eden: true }, eden: tracks && { tracks } });
/** A number's tile, with whatever stands beside the number. */
const tile = (page, id) => stat(page, id).locator("..");

test.use({ viewport: PHONE });

test("Ilse takes an injury in place of death, and the extended rest asks for her check", async ({ page }) => {
  await open(page, inEden("ilse"), "Play");
  await useRealDice(page);
  await damage(page, 40);
  await expect(prompts(page)).toContainText("You would die");
  await page.reload();
  await unfold(prompts(page), "Choose the injury");
  await press(prompts(page), "Muscle");
  await press(prompts(page), "Cheat death: take Muscle Injury");
  await expectStats(page, { hp: 6, surges: 6, reflex: 16 });
  await expect(tile(page, "reflex")).toContainText("enemies +2");
  await expect(tile(page, "will")).not.toContainText("enemies");

  await press(page, "Undo");
  await expectStats(page, { hp: -13, surges: 7 });
  await expect(tile(page, "reflex")).not.toContainText("enemies");
  await press(page, "Redo");

  await view(page, "Print");
  const pdf = await printToPdf(page, "A4");
  expect(pdf.pages).toHaveLength(2);
  expect(pdf.pages[0].text).toContain("Muscle");
  expect(pdf.pages[0].text).toContain("enemies+2");

  await view(page, "Play");
  await press(page, "Short rest");
  await press(prompts(page), "Spend a surge");
  await expectStats(page, { hp: 12, surges: 5 });
  await press(page, "Extended rest");
  await expectStats(page, { hp: 27, surges: 7 });
  await press(prompts(page), "Attended +2");
  await expect(prompts(page)).toContainText("+4 passes DC 12: 65%");
  await press(prompts(page), "Roll Endurance check");
  await enterDice(page, 8);
  await expect(result(page)).toContainText("1 of 4 successes");
  await expect(prompts(page)).toHaveCount(0);
});

test("Chaos turns a failed recovery check, and folds its buttons away after two targets", async ({ page }) => {
  const powers = [{ id: "alignment-champion", choices: ["chaos", "good"] }, { id: "double-attack" }];
  await open(page, { ...inEden("brakka", [{ effects: "general" }]), powers }, "Play");
  await useRealDice(page);
  await press(page, "Extended rest");
  await press(prompts(page), "Roll Endurance check");
  await enterDice(page, 1);
  await expect(announcements(page, "0 of 4 successes, 1 of 3 failures")).toHaveCount(1);
  await page.reload();
  await press(page, "Chaos: add 5");
  await expect(result(page)).toContainText("1 of 4 successes, 0 of 3 failures");

  await press(page, "Short rest");
  await card(page, "double-attack").getByRole("button", { name: /^Roll/ }).click();
  await enterDice(page, 9, 10, 8);
  await expect(result(page)).toContainText("Target 2");
  await expect(page.locator(".dock").getByRole("button", { name: /^Chaos/ })).toHaveCount(0);
  await unfold(page, "Change this roll");
  await press(page, "Chaos: add 5, target 2");
  await expect(result(page)).toContainText(/Target 2: 10 \(d20\).*\+ 5 Chaos/);
});

test("a Simplex hero cheats death without a surge", async ({ page }) => {
  // Pell has 38 health, and is bloodied at 19.
  await open(page, { ...inEden("pell"), level: 4 }, "Play");
  await damage(page, 57);
  await press(prompts(page), "Cheat death: take General Injury");
  await expectStats(page, { hp: 9 });
  await expect(tile(page, "will")).toContainText("enemies +1");
});

test("a blow offers what the injuries add, as lines to tick", async ({ page }) => {
  await open(page, inEden("brakka", [{ effects: ["general", "muscle"] }]), "Play");
  await damage(page, 8);
  await expectStats(page, { hp: 32 });
  await expect(field(prompts(page), "General +1")).toBeChecked();
  await field(prompts(page), "Muscle +1, if it hit Reflex").check();
  await press(prompts(page), "Take 2 more");
  await expectStats(page, { hp: 30 });
});

test("initiative offers a Feat of Endurance, whose point can be spent", async ({ page }) => {
  await open(page, inEden("brakka", [{ effects: "upper" }]), "Play");
  await useRealDice(page);
  await press(page, "Roll Initiative");
  await enterDice(page, 10);
  await press(prompts(page), "Roll Feat of Endurance");
  await enterDice(page, 6);
  await press(page, "Spend extra action point");
  await expect(button(page, "Spend extra action point")).toHaveCount(0);
});

test("the actions are folded away, and roll with this hero's numbers", async ({ page }) => {
  await open(page, inEden("tam"), "Play");
  await expectStats(page, { "magic-basic-attack": 6, trip: 3 });
  await expect(card(page, "trip")).toBeHidden();
  await useRealDice(page);
  await unfold(page, "Eden: actions");
  await expect(card(page, "wall-run")).toContainText("pick Skill Specialist in Athletics");
  await field(page, "I wield an implement").check();
  await press(page, "Roll magic basic attack");
  await enterDice(page, 10, 4);
  await expect(result(page)).toContainText("hits Reflex 16 or less for 10 damage");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test("the GM adjusts an injury, and it travels in a link", async ({ page, stranger }) => {
  await open(page, inEden("wren"), "Play");
  await unfold(page, "Eden: injuries and taboos");
  await press(page, "Organ");
  await press(page, "Take Organ Injury");
  await unfold(page, "The GM's adjustments");
  await field(page, "Raise Organ by").fill("1");
  await field(page, "Limit on Organ").pressSequentially("<b>once</b> a round");
  await field(page, "What it is called").pressSequentially("Cracked ribs");
  await expect(tile(page, "fortitude")).toContainText("enemies +3");

  await stranger.goto(await sharedLink(page));
  await expect(tile(stranger, "fortitude")).toContainText("enemies +3");
  await expect(stranger.locator("#app")).toContainText("Cracked ribs (Organ Injury)");
  await expect(stranger.locator("#app")).toContainText("(<b>once</b> a round)");
});

test("the switch hides the layer and brings it back whole", async ({ page }) => {
  await open(page, inEden("wren", [{ effects: "general", successes: 2 }]));
  await unfold(page, "Table rules");
  await field(page, "Spirits of Eden").uncheck();
  await expect(card(page, "trip")).toHaveCount(0);
  await expect(page.locator("#app")).not.toContainText("Injury");
  await page.reload();
  await unfold(page, "Table rules");
  await field(page, "Spirits of Eden").check();
  await expect(tile(page, "ac")).toContainText("enemies +1");
  await expect(page.locator("#app")).toContainText("Successes ●●○○ 2 of 4");
});

test("Eden's topics are in the rules, and in Play while the switch is on", async ({ page }) => {
  const topic = page.getByRole("heading", { name: "Recovery checks" });
  await page.goto("./#/rules");
  await press(page, "Spirits of Eden");
  await expect(topic).toBeVisible();
  for (const [hero, count] of [[sample("tam"), 0], [inEden("wren"), 1]]) {
    await open(page, hero, "Play");
    await unfold(page, "Look up a rule");
    await expect(page.getByRole("heading", { name: "Short rest" })).toBeVisible();
    await expect(topic).toHaveCount(count);
  }
});

test("Eden's words lead to their rules", async ({ page }) => {
  await open(page, inEden("tam"), "Play");
  await press(page, "Withhold: explain");
  await expect(page.locator(".dock")).toContainText("deals no damage");
  await unfold(page, "Eden: actions");
  await press(card(page, "magic-basic-attack"), "implement: explain");
  await expect(page.locator(".dock")).toContainText("such as a wand");
});

const MAIMED = [
  { effects: ["general", "crippling", "slowing", "upper"] },
  { effects: "bleeding", accompanies: true },
  { kind: "taboo", effects: "mental", degenerations: 1 },
];

const WRECKED = [...MAIMED, { effects: ["wearying", "lower"] }, { effects: "muscle" }, { effects: "organ" }, { kind: "disease" }];

for (const [name, tracks] of Object.entries({
  brakka: MAIMED,
  wren: [],
  ilse: [{ effects: "crippling" }],
  oru: WRECKED,
  tam: MAIMED.slice(0, 2),
  pell: MAIMED,
})) {
  test(`${name} with ${tracks.length} tracks prints on the hero's page and one more`, async ({ page }) => {
    await open(page, inEden(name, tracks), "Print");
    await expect(page.locator(".pr-doc").first()).toBeVisible();
    for (const paper of ["A4", "Letter"]) {
      const pdf = await printToPdf(page, paper);
      expect(pdf.pages, paper).toHaveLength(2);
      expect(pdf.pages[0].text.includes("Crippling")).toBe(tracks.length > 0);
      for (const words of ["Cheating Death", "Wall Run", "Prophetic Vision"]) {
        expect(pdf.pages[1].text).toContain(squeezed(words));
      }
      expect(smallestType(pdf)).toBeGreaterThanOrEqual(8);
    }
  });
}
