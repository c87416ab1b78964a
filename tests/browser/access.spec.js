// Every view of every rule set, for those who use a screen reader, a small screen or other colours.
import axe from "axe-core";
import { damage, expect, open, PHONE, press, stat, test, useRealDice } from "./support/page.js";
import { choose, fight, gather } from "./support/table.js";
import { HEROES, TOURS, unfoldAll } from "./support/tours.js";

const surplusWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

/** The rules that would move anything. There are none, so there is no motion to reduce. */
const motion = (page) =>
  page.evaluate(() => [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]).map((rule) => rule.cssText).filter((rule) => /animation|transition|smooth/.test(rule)));

// 320 px is also what 1280 px comes to at 400% zoom, and 640 px at 200%. Each layout is tried at its narrowest too.
for (const [colorScheme, width, wider] of [["light", 320, 740], ["dark", 640, 1100]]) {
  for (const [views, tour] of TOURS) {
    test(`${views} break no axe rule and need no sideways scroll, ${colorScheme} at ${width} px`, async ({ page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      await tour(page, async (place) => {
        await unfoldAll(page);
        for (const each of [wider, width]) {
          await page.setViewportSize({ width: each, height: 740 });
          expect.soft(await surplusWidth(page), `sideways scroll in ${place} at ${each} px`).toBe(0);
        }
        expect.soft(await violations(page), place).toEqual([]);
      });
    });
  }
}

/** The text of each live region that changed while `act` ran, once for each change. */
async function announced(page, act) {
  await page.evaluate(() => {
    const LIVE = "[role=status], [role=alert], [aria-live]";
    const regionOf = ({ target }) => (target.parentElement && (target.closest?.(LIVE) ?? target.parentElement.closest(LIVE))) ?? [];
    window.heard = [];
    window.listener?.disconnect();
    window.listener = new MutationObserver((changes) => window.heard.push(...[...new Set(changes.flatMap(regionOf))].map((region) => region.textContent)));
    window.listener.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await act();
  // Cards and saves follow an action in later tasks.
  return page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(window.heard.filter(Boolean)), 200)));
}

for (const [ruleSet, hero] of Object.entries(HEROES)) {
  test(`in a ${ruleSet} hero's Play, a wound and a roll are announced once, and every control is 44 px each way`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await open(page, hero(), "Play");
    const wound = await announced(page, () => damage(page, 7));
    expect(wound).toEqual([expect.stringContaining(`→ ${await stat(page, "hp").textContent()}`)]);
    expect(await announced(page, () => press(page, "Roll Initiative"))).toEqual([expect.stringContaining("(d20)")]);

    await useRealDice(page);
    await press(page, "Roll Initiative");
    await unfoldAll(page);
    // A term inside a sentence is the one exception, as in WCAG.
    const small = await page.locator("a, button:not(.term), input, select, summary").evaluateAll((controls) =>
      controls
        .map((control) => [control, (control.closest("label") ?? control).getBoundingClientRect()])
        .filter(([control, { width, height }]) => control.checkVisibility() && Math.min(width, height) < 43.5)
        .map(([control, { width, height }]) => `${width}×${height} ${control.outerHTML.slice(0, 120)}`),
    );
    expect(small).toEqual([]);
  });
}

test("a wound in the GM's fight is announced once", async ({ page }) => {
  await gather(page, ["brakka"]);
  await fight(page, ["Brakka"]);
  await choose(page, "Brakka");
  expect(await announced(page, () => damage(page, 7))).toEqual([expect.stringContaining("33")]);
});

test("with forced colours, what is chosen still differs and the gauge still shows; nothing ever moves", async ({ page }) => {
  const look = (selector) =>
    page.locator(selector).first().evaluate((element) => {
      const { backgroundColor, outlineStyle, textDecorationLine } = getComputedStyle(element);
      // A see-through background takes the page's colour.
      return [backgroundColor.match(/\d+/g).slice(0, 3), outlineStyle, textDecorationLine];
    });
  const expectApart = async (one, other) => expect(await look(one), one).not.toEqual(await look(other));
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await open(page, "brakka");
  await expectApart('.chip[aria-pressed="true"]', '.chip[aria-pressed="false"]');
  await open(page, "wren", "Play");
  await expectApart(".tabs a[aria-current]", ".tabs a:not([aria-current])");
  await expectApart(".gauge > div", ".gauge");
  expect(await motion(page)).toEqual([]);
});
