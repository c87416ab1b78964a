import {
  alert, button, damage, download, expect, expectStats, field, link, open,
  press, sample, sharedLink, test, unfold, view,
} from "./support/page.js";
import { FIVE, hero, row, points, choose, active, order, gather, paste, addGoblins, fight } from "./support/table.js";

test("a fight: damage to several, a condition, delay, undo and a reload", async ({ page }) => {
  await gather(page, ["oru", "tam"]);
  await fight(page, ["Oru"], ["Tam"]);
  await choose(page, "Oru");
  await choose(page, "Goblin 2");
  await damage(page, 8, "fire");
  await expect(page.getByRole("status")).toContainText("8 + 5 vulnerable");
  await expect(page.locator(".gm-points")).toHaveText(["10/23", "32/32", "24/32", "31/31"]);

  await choose(page, "Goblin 1");
  await unfold(page, "Conditions and more");
  await field(page, "It lasts").selectOption("end-of-turn");
  await press(page, "Dazed");
  await expect(page.locator("button.gm-mark")).toHaveText(["Dazed, until its next turn ends"]);
  await press(page, "Delay");
  await page.reload();
  await expect(active(page)).toHaveText("Goblin 1");
  await press(page, "Delaying: act next, Oru");
  await expect(order(page)).toHaveText(["Goblin 1", "Oru", "Goblin 2", "Tam"]);
  await expect(page.locator("button.gm-mark")).toHaveCount(0);

  await link(page, "Party").click();
  await expectStats(hero(page, "Oru"), { hp: 10 });
  await expect(hero(page, "Oru")).toContainText("Bloodied");
  await link(page, "Fight").click();
  await press(page, "Undo");
  await expect(row(page, "Goblin 1")).toContainText("Dazed");
  await press(page, "Redo");
  for (let turn = 0; turn < 3; turn++) await press(page, "Next turn");
  await expect(page.getByRole("heading", { name: "Round 2" })).toBeVisible();
});

test("a link in the middle of a fight asks whose hit points stand", async ({ page, stranger }) => {
  await open(stranger, "tam", "Play");
  await page.goto("./#/table/party");
  await paste(page, await sharedLink(stranger));
  await fight(page, ["Tam"]);
  await choose(page, "Tam");
  await damage(page, 10);
  await damage(stranger, 4);

  await link(page, "Party").click();
  await paste(page, await field(stranger, "Link").inputValue());
  await expect(page.getByText("Whose hit points stand?")).toBeVisible();
  await link(page, "Fight").click();
  await press(page, "Next turn");
  await expect(alert(page)).toContainText("First choose whose hit points stand for Tam");
  await press(page, "The player's: 27, for Tam");
  await expect(points(page, "Tam")).toHaveText("27/31");
  await press(page, "Undo");
  await press(page, "Mine: 21, for Tam");
  await link(page, "Party").click();
  await expectStats(hero(page, "Tam"), { hp: 21 });
});

test("other tabs' edits show, to heroes and to the fight, and the party can be narrowed", async ({ page, context }) => {
  await gather(page, ["brakka", "pell"]);
  await expectStats(hero(page, "Pell"), { hp: 38, fortitude: 18, speed: 4 });
  const other = await context.newPage();
  await other.goto("./");
  await link(other, "Brakka").click();
  await view(other, "Play");
  await damage(other, 25);
  await expectStats(hero(page, "Brakka"), { hp: 15 });

  await unfold(page, "Who is here");
  await field(page, "Pell").uncheck();
  await expect(page.locator("[data-hero]")).toHaveCount(1);
  await fight(page, ["Brakka"]);
  await other.goto("./#/table/fight");
  for (const tab of [other, page]) {
    await choose(tab, "Goblin 1");
    await damage(tab, 3);
  }
  await expect(points(other, "Goblin 1")).toHaveText("26/32");
  await expect(order(other)).toHaveText(["Brakka", "Goblin 1", "Goblin 2"]);
});

test("a tab that missed a change to a hero does not write over it", async ({ page }) => {
  await gather(page, ["tam"]);
  await fight(page, ["Tam"]);
  await choose(page, "Tam");
  // A tab gets no event for its own writes, just as a frozen one gets none for another's.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.includes("/hero/"));
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), level: 3 }));
  });
  await damage(page, 5);
  await link(page, "Party").click();
  await expectStats(hero(page, "Tam"), { hp: 26, ac: 20 });
});

test("a typed monster is checked, changed, saved for later and carried to another device", async ({ page, stranger }) => {
  await page.goto("./#/table/fight");
  await unfold(page, "Type a monster's numbers");
  await field(page, "Its name").fill("<b>Ogre</b>");
  await field(page, "Hit points").fill("lots");
  await press(page, "Add this monster");
  await expect(alert(page)).toContainText('Hit points: "lots" is not a whole number');
  await field(page, "Hit points").fill("29");
  await press(page, "Add this monster");
  const block = page.locator(".gm-block", { hasText: "1 × <b>Ogre</b>" });
  await unfold(block, "Change its numbers");
  await field(block, "Damage dice").fill("2d8+7");
  await press(block, "Change them all");
  await field(page, "Name of this fight").fill("The bridge");
  await press(page, "Save for later");
  await press(page, "Remove every <b>Ogre</b>");
  await unfold(page, "Back up");
  const { name, text } = await download(button(page, "Export the table"));

  await stranger.goto("./#/table/fight");
  await unfold(stranger, "Back up");
  const load = (content) => field(stranger, "Load a table").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(content) });
  await load(JSON.stringify(sample("tam")));
  await expect(alert(stranger)).toContainText("not a GM's table");
  await load(text);
  await press(stranger, "Use The bridge");
  await expect(stranger.locator(".gm-block", { hasText: "1 × <b>Ogre</b>" })).toContainText(/HP\s29.*2d8\+7 damage/);
});

test("the odds arrive in slices, with plots and the powers left out", async ({ page }) => {
  await gather(page, FIVE);
  await link(page, "Fight").click();
  await addGoblins(page, 5);
  await unfold(page, "How would this fight go?");
  await expect(page.getByText("From 2000 simulated fights")).toBeVisible({ timeout: 30_000 });
  const chances = async () => (await page.locator(".gm-figure").allTextContents()).map((text) => +text.replace(/\D/g, ""));
  const [wins, drops, deaths] = await chances();
  expect(wins).toBeGreaterThanOrEqual(80);
  expect(drops).toBeGreaterThan(deaths);
  await expect(page.getByRole("img", { name: /^Rounds/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Party's hit points left/ })).toBeVisible();
  await expect(page.locator("h2:text('Powers that it does not use') ~ *", { hasText: "Ilse" })).toContainText("Curse");

  // A slowed CPU makes sure that the run takes many slices, each of which the page must draw.
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await page.evaluate(() => {
    window.shown = new Set();
    const note = () => window.shown.add(document.querySelector(".gm-progress")?.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await addGoblins(page, 20);
  await expect.poll(() => page.evaluate(() => window.shown.size), { timeout: 30_000 }).toBeGreaterThan(4);
  expect((await chances())[0]).toBeLessThan(10);
});

test("on a phone, adding monsters is told in sight, until the next order", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await gather(page, ["tam"]);
  await page.goto("./#/table/fight");
  await addGoblins(page, 4);
  await expect(page.locator(".news").getByText("Added: 4 × Goblin")).toBeInViewport();
  await press(page, "Roll initiative");
  await expect(page.locator(".news")).toHaveCount(0);
});
