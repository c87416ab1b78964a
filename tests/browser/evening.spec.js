// One game night of 4e Lite with Spirits of Eden: a GM and five players, each on a phone of their own.
import {
  PHONE, button, damage, enterDice, expect, expectStats, exported, field, link, press, prompts, result, sample,
  sharedLink, stat, test, unfold, useRealDice, view,
} from "./support/page.js";
import { printToPdf } from "./support/pdf.js";
import { addGoblins, hero, order, paste, row } from "./support/table.js";

const ABILITIES = { str: "Strength", con: "Constitution", dex: "Dexterity", int: "Intelligence", wis: "Wisdom", cha: "Charisma" };

/** The picks of the sample heroes, as the buttons name them. */
const PICKS = {
  brakka: ["Heavy Armor", "Brutal Toughness", "Challenging Mark", "Racial Lineage: Dwarf", "Deadly Attack"],
  wren: ["Light Armor", "Improved Initiative", "Skill Specialist: Stealth", "Sneaky Dodge", "Racial Lineage: Halfling"],
  ilse: ["Magic Blast", "Curse", "Cantrips", "Teleport", "Special Damage: Fire"],
  oru: ["Racial Lineage: Vampire", "Unearthly Nature: Shadowfell", "Battle Companion", "Charm", "Light Armor"],
};

async function build(page, id) {
  const { name, abilities } = sample(id);
  await press(page, "Blank hero");
  await field(page, "Name").fill(name);
  for (const [key, label] of Object.entries(ABILITIES)) {
    await press(page.getByRole("group", { name: label, exact: true }), `+${abilities[key]}`);
  }
  for (const pick of PICKS[id]) {
    if (pick.includes(":")) await unfold(page, pick.split(":")[0]);
    await press(page, `Add ${pick}`);
  }
}

/** How many clicks and filled fields the page itself sees while `act` runs. */
async function taps(page, act) {
  await page.evaluate(() => {
    window.taps = 0;
    if (window.counting) return;
    window.counting = true;
    // A tick or a choice in a menu sends more than one event, so only its `input` counts.
    addEventListener("click", ({ target }) => target.closest("label, input, select") || window.taps++, true);
    addEventListener("input", () => window.taps++, true);
  });
  await act();
  return page.evaluate(() => window.taps);
}

const jump = (page, part) => press(page.getByRole("navigation", { name: "Jump to" }), part);

async function roll(page, name, ...faces) {
  await press(page, name);
  await enterDice(page, ...faces);
}

test("one game night, from the table link to level 3", async ({ browser, baseURL, faults }) => {
  test.setTimeout(240_000);
  const phone = async () => {
    const context = await browser.newContext({ baseURL, viewport: PHONE, hasTouch: true, serviceWorkers: "block" });
    context.setDefaultTimeout(15_000);
    context.on("weberror", (fault) => faults.push(fault.error().message));
    return context.newPage();
  };
  const [gm, tam, brakka, wren, ilse, oru] = await Promise.all(Array.from({ length: 6 }, phone));
  const players = [tam, brakka, wren, ilse, oru];
  const sendLinks = async () => {
    const links = [];
    for (const player of players) {
      links.push(await sharedLink(player));
      await expect(player.getByRole("img", { name: "QR code of the link" })).toBeVisible();
      await press(player, "Close sharing");
    }
    await view(gm, "Party");
    await paste(gm, links.join("\n"));
  };

  await test.step("1. The GM starts a table with Eden on, and sends one link", async () => {
    await gm.goto("./");
    await link(gm, "Start a table").click();
    await field(gm, "Spirits of Eden").check();
    await expect(gm.getByText("Level 1 · 4e Lite · Spirits of Eden")).toBeVisible();
    const address = await field(gm, "Table link").inputValue();
    for (const player of players) await player.goto(address);
  });

  await test.step("2. One player takes a ready-made hero and renames her", async () => {
    const count = await taps(tam, async () => {
      await tam.getByRole("button", { name: /^Sister Maren/ }).click();
      await field(tam, "Name").fill("Tam");
      await view(tam, "Play");
    });
    expect(count).toBe(3);
    await expect(tam.getByRole("heading", { level: 1 })).toHaveText("Tam");
    await expect(button(tam, "Damage")).toBeInViewport();
  });

  await test.step("3. The others build theirs from nothing", async () => {
    expect(await taps(brakka, () => build(brakka, "brakka"))).toBeLessThan(20);
    await expectStats(brakka, { ac: 18, "max-hp": 40, attack: 6, "damage-bonus": 9 });
    await press(brakka, "Undo");
    const offer = brakka.locator(".pickable", { has: button(brakka, "Add Deadly Attack") });
    await expect(offer).toContainText("+6 → +9");
    await press(brakka, "Redo");
    for (const [id, player] of Object.entries({ wren, ilse, oru })) await build(player, id);
    for (const player of players) {
      expect(await exported(player)).toMatchObject({ table: { eden: true } });
      await view(player, "Play");
    }
  });

  await test.step("4. Why is my AC 19?", async () => {
    await stat(wren, "ac").click();
    await expect(wren.locator(".dock .sum")).toContainText(/13 light armor\s+\+ 6 Dex/);
    await expect(wren.locator(".dock .sum")).toBeInViewport({ ratio: 1 });
    await press(wren, "Close explanation");
  });

  await test.step("5. Two players want paper", async () => {
    for (const [player, words] of [[brakka, ["Brakka", "AC18", "ChallengingMark"]], [ilse, ["Ilse", "MagicBlast", "Curse"]]]) {
      await view(player, "Print");
      await expect(player.locator(".pr-doc").first()).toBeVisible();
      const { pages } = await printToPdf(player, "A4");
      for (const word of words) expect(pages[0].text).toContain(word);
      // The hero takes one page, and Eden's actions another.
      expect(pages).toHaveLength(2);
      expect(pages[1].text).toContain("WallRun");
      await view(player, "Play");
    }
  });

  await test.step("6. The players send their heroes to the GM", async () => {
    await sendLinks();
    await expect(gm.locator("[data-hero]")).toHaveCount(5);
    await expectStats(hero(gm, "Brakka"), { ac: 18, fortitude: 16, reflex: 12, will: 13 });
    await expectStats(hero(gm, "Wren"), { ac: 19, fortitude: 13, reflex: 16, will: 13 });
  });

  await test.step("7. Four level 1 monsters appear", async () => {
    const count = await taps(gm, async () => {
      await view(gm, "Fight");
      await addGoblins(gm, 4);
      await press(gm, "Roll initiative");
    });
    expect(count).toBeLessThan(10);
    await expect(order(gm)).toHaveCount(9);
    await expect(order(gm).first()).toBeInViewport();
    await expect(row(gm, "Goblin 4")).toContainText(/32\/32\s*AC\s15/);
  });

  await test.step("8. Brakka attacks a flanked enemy behind cover", async () => {
    await jump(brakka, "Attack");
    await expect(button(brakka, "Roll attack")).toBeInViewport({ ratio: 1 });
    await press(brakka, "Cover: explain");
    await expect(brakka.locator(".dock")).toContainText("−2");
    await press(brakka, "Close explanation");
    const count = await taps(brakka, async () => {
      await brakka.getByLabel("Flanked").check();
      await brakka.getByLabel("Cover −2").check();
      await press(brakka, "Roll attack");
    });
    expect(count).toBe(3);
    await expect(result(brakka)).toContainText(/\(d20\) \+ 6 Con \+ 2 advantage − 2 cover = \d+/);
    await useRealDice(brakka);
    await roll(brakka, "Roll attack", 9, 13);
    await expect(result(brakka)).toContainText("9 (d20) + 6 Con + 2 advantage − 2 cover = 15");
    await expect(result(brakka)).toContainText("16 damage");
  });

  await test.step("9. Oru takes 8 fire damage, which was meant for someone else", async () => {
    expect(await taps(oru, () => damage(oru, 8, "fire"))).toBe(3);
    await expectStats(oru, { hp: 10 });
    await expect(result(oru)).toContainText("8 + 5 vulnerable (Vampire) = 13");
    await press(oru, "Undo");
    await expectStats(oru, { hp: 23 });
  });

  await test.step("10. Tam's Rallying Buff is on Wren, who is dazed and prone", async () => {
    await useRealDice(wren);
    await jump(wren, "Turn");
    await unfold(wren, "Receive from an ally");
    await wren.getByRole("button", { name: /Rallying Buff.*\+1/ }).click();
    await unfold(wren, "Add a condition or effect");
    for (const [lasting, condition] of [["save-ends", "Dazed"], ["rest", "Prone"], ["end-of-turn", "Slowed"]]) {
      await field(wren, "It lasts").selectOption(lasting);
      await press(wren, condition);
    }
    await expectStats(wren, { ac: 20, attack: 5, speed: 2 });
    await expect(wren.locator(".allowance")).toContainText("Only one action");
    await press(wren, "Start turn");
    await press(wren, "End turn");
    await expectStats(wren, { speed: 6 });
    await expect(button(wren, "Roll save against Dazed")).toBeInViewport();
    await roll(wren, "Roll save against Dazed", 10);
    await expect(wren.locator(".effect > .name", { hasText: "Dazed" })).toHaveCount(0);
  });

  await test.step("11. Ilse drops to −3, fails two death saves and is healed", async () => {
    await useRealDice(ilse);
    await damage(ilse, 30);
    await expectStats(ilse, { hp: -3 });
    for (const face of [9, 4]) {
      await expect(button(ilse, "Roll death save")).toBeInViewport({ ratio: 1 });
      await roll(ilse, "Roll death save", face);
    }
    await expect(ilse.locator(".status")).toContainText("2 of 3 saves failed");
    await unfold(ilse, "Receive from an ally");
    await ilse.getByRole("button", { name: /^Healing/ }).click();
    await expectStats(ilse, { hp: 6, surges: 6 });
    await expect(prompts(ilse)).toHaveCount(0);
  });

  await test.step("12. Ilse would die, and takes an injury instead", async () => {
    await damage(ilse, 8);
    await roll(ilse, "Roll death save", 2);
    await expect(prompts(ilse)).toContainText("You would die");
    await press(prompts(ilse), "Cheat death: take General Injury");
    await expectStats(ilse, { hp: 6, surges: 5 });
    await expect(stat(ilse, "ac").locator("..")).toContainText("enemies +1");
    await view(ilse, "Print");
    await expect(ilse.locator(".pr-doc").first()).toBeVisible();
    expect((await printToPdf(ilse, "A4")).pages[0].text).toContain("GeneralInjury");
    await view(ilse, "Play");
  });

  await test.step("13. A phone locks, and the page comes back as it was", async () => {
    // offline.spec.js does this with no network.
    await damage(brakka, 12);
    await expectStats(brakka, { hp: 28 });
    const before = await brakka.locator(".play").innerText();
    await brakka.reload();
    await expect(brakka.locator(".play")).toHaveText(before, { useInnerText: true });
    await expect(brakka.getByLabel("Flanked")).toBeChecked();
  });

  await test.step("14. A short rest, and later an extended one", async () => {
    await press(gm, "End the fight");
    await jump(ilse, "Rest");
    await expect(button(ilse, "Short rest")).toBeInViewport({ ratio: 1 });
    await press(ilse, "Short rest");
    await press(prompts(ilse), "Spend a surge");
    await expectStats(ilse, { hp: 12, surges: 4 });
    for (const player of players) await press(player, "Extended rest");
    await expectStats(ilse, { hp: 27, surges: 7 });
    await roll(ilse, "Roll Endurance check", 15);
    await expect(result(ilse)).toContainText("1 of 4 successes");
  });

  await test.step("15. All reach level 3, and new links update the GM's page", async () => {
    for (const player of players) {
      await view(player, "Build");
      await field(player, "Level").fill("3");
      await expect(player.locator(".dock").getByText("Level 3")).toBeInViewport();
    }
    await expect(brakka.locator(".dock")).toContainText("AC 18 → 20");
    await sendLinks();
    await expectStats(hero(gm, "Brakka"), { ac: 20 });
    await expectStats(hero(gm, "Wren"), { ac: 20 });
    await expect(gm.locator("[data-hero]", { hasText: "Level 3" })).toHaveCount(5);
    await expect(gm.locator("[data-hero]")).toHaveCount(5);
  });

  for (const page of [gm, ...players]) await page.context().close();
});
