import {
  alert, button, card, damage, download, expect, expectStats, field, heal, importFile, link, open, press, sample,
  sharedLink, test, unfold, view,
} from "./support/page.js";
import { printToPdf, squeezed } from "./support/pdf.js";
import { putCaret } from "./support/safety.js";

/** Brakka, with a text field of each depth in view: plain, long, in a list entry and in a fold. */
async function textFields(page) {
  await open(page, "brakka");
  await unfold(page, "Rename");
  await unfold(page, "More about this hero");
  return ["Name", "Notes", "Occupation", "Gear", "Your name for it", "A line of flavour"].map((label) => field(page, label));
}

test("typing in the middle of any text keeps the caret and the spaces", async ({ page }) => {
  for (const input of await textFields(page)) {
    await input.fill("");
    await input.pressSequentially(" a d ");
    await putCaret(input, 2);
    await page.keyboard.type(" bc");
    await expect(input).toHaveValue(" a bc d ");
    await expect(input).toBeFocused();
  }
});

test("an input method composes in the middle of any text", async ({ page, context }) => {
  const device = await context.newCDPSession(page);
  for (const input of await textFields(page)) {
    await input.fill("ab");
    await putCaret(input, 1);
    for (const text of ["r", "りゅ", "りゅう"]) {
      await device.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await expect(input).toHaveValue(`a${text}b`);
    }
    await device.send("Input.insertText", { text: "龍" });
    await expect(input).toHaveValue("a龍b");
  }
  await page.reload();
  await expect(field(page, "Name")).toHaveValue("a龍b");
});

test("nothing jumps while a number is empty or just a sign", async ({ page }) => {
  await open(page, { ...sample("brakka"), level: 5 });
  const level = field(page, "Level");
  await level.fill("");
  await expectStats(page, { ac: 22 });
  await expect(level).toHaveValue("");
  await level.pressSequentially("12");
  await expectStats(page, { ac: 29 });
  await level.fill("");
  await level.blur();
  await expect(level).toHaveValue("12");

  await unfold(page, "Type other bonuses");
  const dexterity = field(page, "Dexterity bonus");
  for (const draft of ["", "+", "-"]) {
    await dexterity.fill(draft);
    await expectStats(page, { initiative: 2 });
    await expect(dexterity).toHaveValue(draft);
  }
  await page.keyboard.type("3");
  await expectStats(page, { initiative: -3 });
  await expect(alert(page)).toHaveCount(0);
});

test("nothing needs a minus key", async ({ page }) => {
  await open(page, "brakka");
  await unfold(page, "Type other bonuses");
  await press(page, "Lower intelligence bonus");
  await expectStats(page, { "skill-arcana": -1 });
  await view(page, "Play");
  await expect(field(page, "Amount")).toHaveAttribute("inputmode", "numeric");
  await damage(page, 9);
  await heal(page, 2);
  await expectStats(page, { hp: 33 });
  await unfold(page, "Add a condition or effect");
  for (let presses = 0; presses < 3; presses++) await press(page, "Lower bonus or penalty");
  await field(page, "Applies to").selectOption("ac");
  await press(page, "Add effect");
  await expectStats(page, { ac: 17 });
});

test("a new amount replaces the last, and one that is no amount is refused", async ({ page }) => {
  await open(page, "brakka", "Play");
  await damage(page, 9);
  await field(page, "Amount").click();
  await page.keyboard.type("2");
  await press(page, "Damage");
  await expectStats(page, { hp: 29 });
  for (const amount of ["", "-5", "two", "99999999999"]) {
    await damage(page, amount);
    await expect(alert(page)).toBeVisible();
    await press(page, "Close message");
  }
  await expectStats(page, { hp: 29 });
});

test("accents, CJK, right-to-left text, emoji and markup stay text everywhere", async ({ page, stranger }) => {
  const name = "Zoë 龍 שרה 🐉";
  const markup = "<b>bold</b> &amp; <img src=x>";
  await open(page, "brakka");
  await field(page, "Name").fill(name);
  await field(page, "Notes").fill(`${markup}\n${name}`);
  await unfold(page, "Rename");
  await field(page, "Your name for it").fill(markup);
  const expectShown = async (where) => {
    await expect(where.getByRole("heading", { level: 1 })).toHaveText(name);
    await expect(where.locator(".notes")).toHaveText(`${markup}\n${name}`);
    await expect(card(where, "heavy-armor").getByRole("heading")).toContainText(markup);
    await expect(where).toHaveTitle(`${name} · Second Wind`);
  };
  await page.reload();
  await expectShown(page);
  await stranger.goto(await sharedLink(page));
  await expectShown(stranger);

  const file = await download(button(page, "Export"));
  expect(file.name).toBe(`${name}.json`);
  await stranger.goto("./");
  await importFile(stranger, file.text, file.name);
  await expectShown(stranger);

  await view(page, "Print");
  await expect(page.locator(".pr-name")).toHaveText(name);
  const { text } = await printToPdf(page, "A4");
  for (const part of [squeezed(markup), "Zoë", ..."龍שרה"]) expect(text).toContain(part);
  await page.goto("./");
  await expect(link(page, name)).toBeVisible();
});

test("a run of typing is one undo step, by button and by key, across views", async ({ page }) => {
  await open(page, "brakka");
  const name = field(page, "Name");
  await expect(button(page, "Undo")).toBeDisabled();
  await putCaret(name, 6);
  await page.keyboard.type(" the Bold");
  await page.keyboard.press("Control+z");
  await expect(name).toHaveValue("Brakka");
  for (const redo of ["Control+Shift+Z", "Control+y", "Meta+Shift+Z"]) {
    await page.keyboard.press(redo);
    await expect(name).toHaveValue("Brakka the Bold");
    await page.keyboard.press("Meta+z");
    await expect(name).toHaveValue("Brakka");
  }
  await press(page, "Redo");
  await press(page, "Remove Heavy Armor");
  await view(page, "Play");
  await expectStats(page, { ac: 12 });
  await press(page, "Undo");
  await expectStats(page, { ac: 18 });
  await damage(page, 1);
  await expect(button(page, "Redo")).toBeDisabled();
  await press(page, "Undo");
  await page.reload();
  await expectStats(page, { ac: 18, hp: 40 });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Brakka the Bold");
});

test("a player's own card keeps the hyphen that they typed", async ({ page }) => {
  await open(page, { format: 1, system: "lite", cards: [{ name: "Hex", text: "The foe has -2 to hit." }] });
  await expect(page.getByText("The foe has -2 to hit.").first()).toBeVisible();
});
