// Everything by keyboard: Tab reaches each control, the focus can be seen, and no action drops it.
import { button, damage, expect, field, link, open, PHONE, prompts, stat, test, unfold, useRealDice, view } from "./support/page.js";
import { active, fight, FIVE, gather, row } from "./support/table.js";
import { TOURS, unfoldAll } from "./support/tours.js";

/** Runs in the page. It judges each stop of Tab as the key comes up, and gives the number of controls. */
function watchTabs() {
  const all = document.querySelectorAll("a[href], button, input, select, textarea, summary, [tabindex='0']");
  const unreached = new Set([...all].filter((control) => control.checkVisibility() && !control.disabled));
  const faults = [];
  const named = (control) => control.ariaLabel ?? (control.labels?.[0] ?? control).textContent.slice(0, 40);

  const hasRing = (control) => {
    const { outlineStyle, outlineWidth } = getComputedStyle(control.closest(".file") ?? control);
    return outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
  };
  // The top, middle and foot of a control must all show. Of a tall one, any will do.
  const isClear = (control) => {
    const { left, width, top, height } = control.getClientRects()[0];
    const shows = (y) => control.contains(document.elementFromPoint(left + width / 2, y));
    return [top + 3, top + height / 2, top + height - 3][height > 100 ? "some" : "every"](shows);
  };
  window.onkeyup = () => {
    const control = document.activeElement;
    if (!unreached.delete(control)) return;
    if (!hasRing(control)) faults.push(`no ring: ${named(control)}`);
    if (!isClear(control)) faults.push(`hidden: ${named(control)}`);
  };
  window.tabFaults = () => [...faults, ...[...unreached].map((control) => `not reached: ${named(control)}`)];
  return unreached.size;
}

/** Real key presses, queued all at once, which takes a fraction of the time of waiting for each. */
function pressTab(devtools, key, times) {
  const tab = { key: "Tab", windowsVirtualKeyCode: 9, modifiers: key === "Shift+Tab" ? 8 : 0 };
  const types = Array(times).fill(["rawKeyDown", "keyUp"]).flat();
  return Promise.all(types.map((type) => devtools.send("Input.dispatchKeyEvent", { type, ...tab })));
}

// Backwards the bars at the top can hide a control, and forwards those at the foot.
const WAYS = [[PHONE, "Tab"], [PHONE, "Shift+Tab"], [{ width: 1280, height: 720 }, "Shift+Tab"]];
/** Stops that are no control: the browser's own, and panes that scroll. */
const OTHER_STOPS = 6;

for (const [views, tour] of TOURS) {
  test(`in ${views}, Tab reaches every control, with a ring and clear of the bars`, async ({ page }) => {
    const devtools = await page.context().newCDPSession(page);
    await tour(page, async (place) => {
      await unfoldAll(page);
      for (const [viewport, key] of WAYS) {
        await page.setViewportSize(viewport);
        const controls = await page.evaluate(watchTabs);
        expect(controls, place).toBeGreaterThan(3);
        await pressTab(devtools, key, controls + OTHER_STOPS);
        expect.soft(await page.evaluate(() => window.tabFaults()), `${place}, ${key} at ${viewport.width} px`).toEqual([]);
      }
    });
  });
}

test("on a phone, Tab takes the parts of Play in the order that they are drawn", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "brakka", "Play");
  const parts = page.locator(".play [class^='at-']");
  await expect(parts).toHaveCount(6);
  const tops = await parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().top));
  expect(tops).toEqual(tops.toSorted((one, next) => one - next));
});

test("a fight can be played by keyboard alone", async ({ page }) => {
  const tabTo = async (control) => {
    for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, "presses of Tab").toBeLessThan(150);
      await page.keyboard.press("Tab");
    }
  };
  await open(page, "brakka");
  await tabTo(link(page, "Play"));
  await page.keyboard.press("Enter");
  await tabTo(field(page, "Amount"));
  await page.keyboard.type("20");
  await tabTo(button(page, "Damage"));
  await page.keyboard.press("Space");
  await tabTo(button(page, "Second Wind"));
  await page.keyboard.press("Enter");

  await expect(stat(page, "hp")).toHaveText("28");
  await expect(button(page, "Second Wind")).toBeFocused();
});

test("the page stays where it is while the focus is in the dock", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "ilse", "Play");
  await damage(page, 30);
  const before = await page.evaluate(() => scrollY);
  await button(page, "Close result").focus();
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => scrollY)).toBe(before);
});

test("on a phone, each turn of a long order is scrolled clear of the GM's controls", async ({ page }) => {
  await page.setViewportSize({ ...PHONE, height: 600 });
  await gather(page, FIVE);
  await fight(page, ["Oru"]);
  for (let turn = 0; turn < 6; turn++) await button(page, "Next turn").press("Enter");
  const controls = await page.locator(".gm-controls").boundingBox();
  await expect.poll(() => active(page).evaluate((name) => name.getBoundingClientRect().bottom)).toBeLessThan(controls.y);
});

test.describe("the focus stays near a control that goes away", () => {
  const enter = async (control) => {
    // A key first, so that the browser takes the focus for a keyboard's.
    await control.page().keyboard.press("Shift");
    await control.press("Enter");
  };
  const expectFocusIn = (page, place) => expect(page.locator(`${place} :focus-visible`)).toBeInViewport();

  test("in Build", async ({ page }) => {
    await open(page, "brakka");
    await enter(button(page, "Remove Deadly Attack"));
    await expect(button(page, "Remove Deadly Attack")).toHaveCount(0);
    await expectFocusIn(page, "section:has(.catalog)");

    await unfold(page, "Add a power");
    await enter(button(page, "Add Cantrips"));
    await expect(button(page, "Add Cantrips")).toHaveCount(0);
    await expectFocusIn(page, ".offers");

    for (let steps = 0; steps < 2; steps++) await enter(button(page, "Undo"));
    await expect(button(page, "Redo")).toBeFocused();

    await enter(button(page, "Share"));
    await enter(button(page, "Close sharing"));
    await expect(button(page, "Share")).toBeFocused();

    await enter(link(page, "Print"));
    await expect(button(page, "Print now")).toBeVisible();
    await expect(link(page, "Print")).toBeFocused();
    await view(page, "Build");
    await enter(link(page, "Ready: go and play"));
    await expectFocusIn(page, ".play");
  });

  test("in Play", async ({ page }) => {
    await open(page, "ilse", "Play");
    const armorClass = stat(page, "ac").locator("..");
    await enter(armorClass);
    await enter(button(page, "Close explanation"));
    await expect(armorClass).toBeFocused();

    await useRealDice(page);
    await damage(page, 30);
    await enter(button(page, "Roll death save"));
    await expect(field(page, "Or type the die")).toBeFocused();
    await page.keyboard.type("20\n");
    await expect(prompts(page)).toHaveCount(0);
    await expectFocusIn(page, ".dock");

    await enter(button(page, "End Prone"));
    await expect(button(page, "End Prone")).toHaveCount(0);
    await expectFocusIn(page, ".at-turn");
  });

  test("on the home page, and in a list that closes on a choice", async ({ page }) => {
    await open(page, "pell");
    await enter(button(page, "Choose Longsword"));
    await expect(button(page, "Choose Longsword")).toHaveCount(0);
    await expectFocusIn(page, ".inputs");

    await enter(link(page, "Second Wind home"));
    await enter(button(page, "Duplicate Pell"));
    await expect(button(page, "Delete Pell (copy)")).toBeVisible();
    await expectFocusIn(page, "section:has(.saved)");
    await enter(button(page, "Blank hero"));
    await expect(link(page, "Build")).toBeFocused();
  });

  test("on the GM's pages", async ({ page }) => {
    await gather(page, ["oru"]);
    await enter(link(page, "Challenge"));
    await expect(button(page, "Success")).toBeVisible();
    await expect(link(page, "Challenge")).toBeFocused();

    await fight(page, ["Oru"]);
    const oru = row(page, "Oru").getByRole("button").first();
    await enter(oru);
    await enter(button(page, "Choose nobody"));
    await expect(oru).toBeFocused();
    await enter(button(page, "End the fight"));
    await expect(button(page, "Roll initiative")).toBeVisible();
    await expectFocusIn(page, "main");
  });
});
