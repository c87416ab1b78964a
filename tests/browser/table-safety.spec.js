// The GM's table under the mishaps that the heroes' own tests cover.
import {
  alert, button, damage, download, expect, exported, field, importFile, noise, paste, press, savedNames,
  stored, test, unfold, view,
} from "./support/page.js";
import { printToPdf, squeezed } from "./support/pdf.js";
import {
  announcements, blockStorage, expectDarkInk, expectSteadyNumbers, expectSteadyTexts, expectWarningOnClose, reaches,
  secondTab,
} from "./support/safety.js";
import { addGoblins, choose, fight, gather } from "./support/table.js";

const KEY = "second-wind/table";

async function loadTable(page, text) {
  if (!(await button(page, "Export the table").isVisible())) await unfold(page, "Back up");
  await field(page, "Load a table").setInputFiles({ name: "table.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function prepareBridge(page) {
  await page.goto("./#/table/fight");
  await addGoblins(page, 2);
  await field(page, "Name of this fight").fill("The bridge");
  await press(page, "Save for later");
}

test.describe("a tab that missed the news", () => {
  test("adds its check to the other's", async ({ page }) => {
    await page.goto("./#/table/challenge");
    const tab = await secondTab(page, { deaf: true });
    await press(page, "Success");
    await reaches(tab, '"successes":1');
    await press(tab, "Failure");
    await expect(tab.getByText("Successes: 1 of 4. Failures: 1 of 3.")).toBeVisible();
  });

  test("sends one more hero away, and brings none back", async ({ page }) => {
    await gather(page, ["brakka", "tam", "wren"]);
    const tab = await secondTab(page, { deaf: true });
    for (const each of [page, tab]) await unfold(each, "Who is here");
    await field(page, "Tam").uncheck();
    await reaches(tab, '"absent"');
    await field(tab, "Wren").uncheck();
    await expect(tab.locator("[data-hero]")).toHaveText([/Brakka/]);
  });

  test("does not write over the other's table link", async ({ page }) => {
    await page.goto("./#/table/invite");
    const tab = await secondTab(page, { deaf: true });
    await field(page, "Spirits of Eden").check();
    await reaches(tab, '"pattern"');
    await press(tab, "Raise level");
    await expect(alert(tab)).toContainText("Another tab");
    await expect(tab.getByText("Level 1 · 4e Lite · Spirits of Eden")).toBeVisible();
    await press(tab, "Raise level");
    await expect(page.getByText("Level 2 · 4e Lite · Spirits of Eden")).toBeVisible();
  });
});

test("blocked storage: the table works, says so, and warns before it closes", async ({ page }) => {
  await blockStorage(page);
  await prepareBridge(page);
  await expect(alert(page)).toContainText("blocks storage");
  expect((await download(button(page, "Export this table"))).text).toContain("The bridge");
  await expectWarningOnClose(page);
});

test("the table asks for lasting storage, and Back up all holds it", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await page.goto("./#/table/invite");
  await press(page, "Raise level");
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  await prepareBridge(page);
  await gather(page, ["tam", "wren"]);
  await page.goto("./");
  const [backup, table] = [await download(button(page, "Back up all")), (await stored(page))[KEY]];

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importFile(page, backup.text);
  await expect(savedNames(page)).toHaveCount(2);
  await expect(page.locator(".news")).toContainText("table");
  expect((await stored(page))[KEY]).toBe(table);

  // A table that is there already gives way only to Load a table, which can be undone.
  await page.goto("./#/table/fight");
  await press(page, "Delete The bridge");
  await page.goto("./");
  await importFile(page, backup.text);
  await expect(page.locator(".news")).toContainText("Load a table");
  await page.goto("./#/table/fight");
  await expect(button(page, "Roll initiative")).toBeVisible();
  await expect(button(page, "Use The bridge")).toHaveCount(0);
  await loadTable(page, backup.text);
  await expect(button(page, "Use The bridge")).toBeVisible();
});

test.describe("a backup of one hero and the table", () => {
  async function backUp(page) {
    await prepareBridge(page);
    await gather(page, ["tam"]);
    await page.goto("./");
    return (await download(button(page, "Back up all"))).text;
  }

  test("says what became of the table", async ({ page, stranger }) => {
    const backup = await backUp(page);
    await stranger.goto("./");
    await importFile(stranger, backup);
    await expect(savedNames(stranger)).toHaveCount(1);
    await expect(stranger.locator(".news")).toContainText("Imported: Tam. The GM's table is restored.");
  });

  test("is restored when pasted from a chat", async ({ page, stranger }) => {
    const backup = await backUp(page);
    await stranger.goto("./");
    await paste(stranger, `\`\`\`json\n${backup}\`\`\``);
    await expect.poll(async () => (await stored(stranger))[KEY]).toBe((await stored(page))[KEY]);
  });

  test("shows at once on the GM's page that it is dropped on", async ({ page, stranger }) => {
    const backup = await backUp(page);
    await stranger.goto("./#/table/fight");
    await expect(button(stranger, "Roll initiative")).toBeVisible();
    await stranger.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "backup.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, backup);
    await expect(button(stranger, "Use The bridge")).toBeVisible();
  });
});

test("a loaded table brings the rule set of its link", async ({ page, stranger }) => {
  await page.goto("./#/table/invite");
  await press(page, "House 3.5");
  await expect.poll(async () => (await stored(page))[KEY]).toContain("pattern");
  await stranger.goto("./#/table/fight");
  await expect(stranger.locator(".gm-budget")).toBeVisible();
  await loadTable(stranger, (await stored(page))[KEY]);
  // 3.5 has no quick monsters, and so no budget.
  await expect(stranger.locator(".gm-budget")).toHaveCount(0);
});

test("a wrong table file is named, and a hand-typed one loads", async ({ page }) => {
  await prepareBridge(page);
  const before = await stored(page);
  const wrong = [
    ["", /empty/],
    [before[KEY].slice(0, 60), /cut off.*line 1, column \d+/],
    ['{"table_format":2}', /newer version/],
    ['{"table_format":1,"maps":["cave"]}', /maps/],
    ['{"name":"Wren"}', /not a GM's table/],
  ];
  for (const [text, cause] of wrong) {
    await loadTable(page, text);
    await expect.soft(alert(page)).toContainText(cause);
  }
  await page.goto("./");
  await importFile(page, before[KEY]);
  await expect.soft(alert(page)).toContainText("Load a table");
  expect(await stored(page)).toEqual(before);

  await page.goto("./#/table/fight");
  const ogre = { name: "Ogre", hp: "29", attack: "+6", against: "Reflex", damage: "2d8" };
  await loadTable(page, `\ufeff${JSON.stringify({ table_format: "1", prepared: [{ name: "Cave", monsters: [ogre] }] })}`);
  await expect(field(page, "Load a table")).not.toHaveAttribute("accept");
  await press(page, "Use Cave");
  await expect(page.locator(".gm-block", { hasText: "1 × Ogre" })).toContainText(/HP\s29.*\+6 against Reflex/);
});

test("a table link opens with what a chat stuck to it, saves nothing, and can be selected", async ({ page, stranger }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto("./#/table/invite");
  await field(page, "Level").fill("3");
  await expect(page.getByText("Level 3 · 4e Lite")).toBeVisible();
  await press(page, "Copy table link");
  await expect(page.locator(".news")).toContainText("Select the text");
  await field(page, "Table link").focus();
  const address = await page.evaluate(() => getSelection().toString());

  const wrapped = (joint) => address.slice(0, -8) + joint + address.slice(-8);
  for (const each of [`${address}).`, wrapped("%0D%0A")]) {
    await stranger.goto("about:blank");
    await stranger.goto(each);
    await expect(stranger.getByText("Level 3 · 4e Lite")).toBeVisible();
  }
  await stranger.goto("./");
  await paste(stranger, `Join us (${wrapped("\n")}). Bring dice.`);
  await expect(stranger.getByText("Level 3 · 4e Lite")).toBeVisible();
  expect(await stored(stranger)).toEqual({});

  // A page opened from a file offers the code alone.
  await stranger.goto("./");
  await paste(stranger, address.split("/").at(-1));
  expect(await exported(stranger)).toMatchObject({ level: 3 });
});

test("a table link too long for chat is offered as a file", async ({ page, stranger }) => {
  const notes = noise(3000);
  await page.goto("./#/table/invite");
  await unfold(page, "Anything else");
  await field(page, "Notes").fill(notes);
  await expect(page.locator(".gm-invitation")).toContainText("will cut");
  const file = await download(button(page, "Download as a file"));
  await stranger.goto("./");
  await importFile(stranger, file.text);
  await expect(field(stranger, "Notes")).toHaveValue(notes);
  await page.goto("./");
  await expect(field(page, "Import")).toBeAttached();
  expect(Object.keys(await stored(page))).toEqual([KEY]);
});

test("no field of Invite jumps while it is typed in", async ({ page }) => {
  test.slow();
  await page.goto("./#/table/invite");
  await expect(field(page, "Table link")).toBeVisible();
  await expectSteadyNumbers(page);
  await expectSteadyTexts(page);
});

test("no field of a fight jumps while it is typed in", async ({ page }) => {
  test.slow();
  await gather(page, ["tam"]);
  await fight(page, ["Tam"]);
  await choose(page, "Goblin 1");
  await expectSteadyNumbers(page);
  await expectSteadyTexts(page);
});

test("a monster's name stays text in the page, the file and print, and each order is announced once", async ({ page }) => {
  const name = "Zoë 龍 🐉 <b>x</b>";
  await page.emulateMedia({ colorScheme: "dark" });
  await gather(page, ["oru", "tam", "pell", "hild"]);
  await expectDarkInk(page);
  await view(page, "Fight");
  await field(page, "Monster name").fill(name);
  await press(page, "Add to the fight");
  await field(page, "Name of this fight").fill(name);
  await press(page, "Save for later");
  await expect.soft(announcements(page, `Saved for later: ${name}`)).toHaveCount(1);
  await press(page, "Roll initiative");
  await page.reload();
  await page.locator(".gm-monster").getByRole("button").click();
  await damage(page, 7);
  await expect(announcements(page, `${name}: Hit points`)).toHaveCount(1);
  await unfold(page, "Back up");
  expect(JSON.parse((await download(button(page, "Export the table"))).text).prepared[0].name).toBe(name);
  expect((await printToPdf(page, "A4")).text).toContain(squeezed("<b>x</b>"));
  await expectDarkInk(page);
});
