// The mishaps that the page must survive, and the checks that several pages share.
import { readFileSync } from "node:fs";
import { expect } from "./page.js";

/** The frozen sample of each rule set beyond plain Lite: a hero in mid-play, with content of the table's own. */
export const RELEASED = Object.fromEntries(
  ["eden", "simplex", "house35"].map((name) => [name, JSON.parse(readFileSync(`tests/formats/file-1-${name}.json`, "utf8"))]),
);

/** A second tab. One that is `deaf` misses storage events, as a tab that the phone has frozen does. */
export async function secondTab(page, { deaf = false } = {}) {
  const tab = await page.context().newPage();
  if (deaf) await tab.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await tab.goto(page.url());
  await expect(tab.getByRole("button", { name: "Undo", exact: true })).toBeVisible();
  await expect(tab.locator("h1").first()).toBeVisible();
  return tab;
}

/** Waits until a tab can read what another has written, which browsers pass on in their own time. */
export const reaches = (tab, text) =>
  tab.waitForFunction((text) => Object.values(localStorage).some((save) => save.includes(text)), text);

/** Removing the key `filler` makes room again. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    localStorage.setItem("filler", "x".repeat(10_000));
    for (let power = 22; power >= 0; power--) {
      try {
        localStorage.setItem(power, "x".repeat(2 ** power));
      } catch {
        // Half as much may still fit.
      }
    }
  });

export const blockStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );

/** Closes the page, which must ask first. */
export async function expectWarningOnClose(page) {
  const [warning] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(warning.type()).toBe("beforeunload");
  await warning.accept();
}

/** What a screen reader would read out. */
export const announcements = (page, text) => page.locator("[role=status], [role=alert], [aria-live]").filter({ hasText: text });

/** Every printed text is dark, so it can be read on white paper with backgrounds off. */
export async function expectDarkInk(page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const inks = await page.locator("body *").evaluateAll((all) =>
    all
      .filter((each) => each.checkVisibility() && [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
      .map((each) => [each.textContent.slice(0, 40), getComputedStyle(each).color]),
  );
  await page.emulateMedia({ media: null });
  const isPale = (colour) => {
    const [red, green, blue] = colour.match(/[\d.]+/g).map(Number);
    return !colour.startsWith("rgb(") || 0.3 * red + 0.6 * green + 0.1 * blue > 110;
  };
  expect(inks.length).toBeGreaterThan(10);
  expect(inks.filter(([, colour]) => isPale(colour))).toEqual([]);
}

export async function putCaret(input, at) {
  await input.focus();
  await input.evaluate((element, at) => element.setSelectionRange(at, at), at);
}

/** Opens every fold, and gives one field of each label that raises this keyboard. */
export async function everyField(page, inputmode) {
  const unfold = () => {
    const closed = [...document.querySelectorAll("main details:not([open], .offer *)")];
    closed.forEach((fold) => (fold.open = true));
    return new Promise((resolve) => setTimeout(() => requestAnimationFrame(() => resolve(closed.length))));
  };
  while (await page.evaluate(unfold));
  const ids = await page.locator(`[inputmode=${inputmode}]:visible`).evaluateAll((all) => [
    ...new Map(all.map((each) => [each.labels[0].textContent.replace(/\d+/g, ""), each.id])),
  ]);
  expect(ids.length).toBeGreaterThan(0);
  return ids.map(([label, id]) => [label, page.locator(`#${id}`)]);
}

/** Types, and composes with an input method, in the middle of each text on the page. */
export async function expectSteadyTexts(page) {
  const device = await page.context().newCDPSession(page);
  for (const [label, input] of await everyField(page, "text")) {
    await input.fill("1 d ");
    await putCaret(input, 1);
    await page.keyboard.type(" b");
    for (const text of ["r", "りゅう"]) {
      await device.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    }
    await device.send("Input.insertText", { text: "龍" });
    await page.keyboard.type("c");
    await expect.soft(input, label).toHaveValue("1 b龍c d ");
    await expect.soft(input, label).toBeFocused();
  }
}

/** Each number on the page can be empty or just a sign, and is then left as it was found. */
export async function expectSteadyNumbers(page) {
  for (const [label, input] of await everyField(page, "numeric")) {
    const before = await input.inputValue();
    for (const draft of ["-", ""]) {
      await input.fill(draft);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      await expect.soft(input, label).toHaveValue(draft);
      await expect.soft(input, label).toBeFocused();
    }
    await input.fill(before);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
}
