import { expect, open as openAt, sample, test, unfold, view } from "./support/page.js";
import { brightness, printToPdf, scan, smallestType, squeezed } from "./support/pdf.js";
import { expectDarkInk } from "./support/safety.js";

const PAPERS = ["A4", "Letter"];
const picks = (ids) => ids.split(" ").map((id) => ({ id }));

const STORY = {
  occupation: "bog witch",
  description: "Bent as a thorn tree, in a shawl of many patches, with a heron at her heel.",
  personality: "Cackles on purpose, and keeps every promise to the letter.",
  reason: "Saw the party in her tea leaves, and means to learn why.",
  gear: "Ladle, lantern, fifty feet of rope, jars best left shut",
};
const WORDIEST = {
  ...sample("brakka"),
  name: "Old Nettle",
  story: STORY,
  notes: "Owes the ferryman two silver.",
  powers: picks("summoning cantrips battle-companion charm illusion"),
};
const VETERAN = {
  ...WORDIEST,
  level: 16,
  notes: Array.from({ length: 120 }, (_, day) => `Day ${day}: ${`we marched ${day * 7919} paces. `.repeat(6)}`).join("\n"),
  powers: picks(
    "summoning scry battle-companion cantrips evocation illusion charm binding curse ward divination restoration " +
      "healing rallying-buff haste challenging-mark magic-blast teleport sneaky-dodge double-attack",
  ),
};

const choose = (page, name, value) => page.getByRole("combobox", { name }).selectOption(value);

async function open(page, hero) {
  await openAt(page, hero, "Print");
  await expect(page.locator(".pr-doc").first()).toBeVisible();
}

/** Every text of the preview is on the paper, within its margins, at 8 pt or more, and each card on one page. */
async function expectWhole(page, pdf) {
  const textsOf = async (selector) => (await page.locator(`.pr-previews ${selector}`).allTextContents()).map(squeezed);
  const texts = await textsOf(".pr-doc :not(:has(*))");
  expect(texts.length).toBeGreaterThan(20);
  expect(texts.filter((text) => !pdf.text.includes(text))).toEqual([]);
  const cards = await textsOf(":is(.pr-card, .pr-cut)");
  expect(cards.filter((card) => !pdf.pages.some(({ text }) => text.includes(card)))).toEqual([]);
  for (const { text, margin } of pdf.pages) {
    expect(text).not.toBe("");
    expect(margin).toBeGreaterThan(17);
  }
  expect(smallestType(pdf)).toBeGreaterThanOrEqual(8);
}

async function follow(page, pdf, name) {
  const link = scan(pdf);
  expect(link).toContain("#h1");
  await page.goto(link);
  await expect(page.getByRole("button", { name: "Save a copy" })).toBeVisible();
  await expect(page.locator("#app")).toContainText(name);
}

for (const hero of [...["brakka", "wren", "ilse", "oru", "tam"].map(sample), WORDIEST]) {
  test(`${hero.name} fits one page of either paper, and the QR code opens the hero`, async ({ page }) => {
    await open(page, hero);
    let pdf;
    for (const paper of PAPERS) {
      pdf = await printToPdf(page, paper);
      expect(pdf.pages).toHaveLength(1);
      await expectWhole(page, pdf);
    }
    await follow(page, pdf, hero.name);
  });
}

const INJURIES = [
  { effects: ["general", "crippling", "slowing", "upper"] },
  { effects: "bleeding", accompanies: true },
  { kind: "taboo", effects: "mental" },
];
for (const count of [0, 1, 3]) {
  test(`shelved cards take one further page, and the hero's stays one, with ${count} injuries`, async ({ page }) => {
    await open(page, { ...WORDIEST, table: { eden: true }, eden: { tracks: INJURIES.slice(0, count) } });
    const pdf = await printToPdf(page, "Letter");
    expect(pdf.pages).toHaveLength(2);
    await expectWhole(page, pdf);
    expect(pdf.pages[0].text).toContain("ferryman");
    expect(pdf.pages[1].text).toMatch(/^OldNettle.*Eden:actions/);
    expect(pdf.pages[0].text.includes("enemies+1")).toBe(count > 0);
  });
}

test("the damage row has the hero's bonus in it, and is called a stand-in", async ({ page }) => {
  await open(page, sample("brakka"));
  const row = await page.locator(".pr-damage .pr-value").allTextContents();
  expect([row.length, row[1], row[20]]).toEqual([21, "10", "19"]);
  expect((await printToPdf(page, "A4")).text).toContain("ourstand-in");
});

test("a summoned creature's damage can be read from the paper", async ({ page }) => {
  await open(page, { ...sample("brakka"), powers: picks("summoning") });
  await expect(page.locator(".pr-damage-short .pr-value")).toHaveText(["Dmg", "7", "8", "9", "10", "11"]);
});

test("each of a card's separate uses has a box with its name", async ({ page }) => {
  await open(page, sample("tam"));
  await expect(page.locator(".pr-card .pr-ticks")).toHaveText([/Good/, /Lawful/]);
});

test("twenty picks and long notes flow on, and the QR code says that it leaves the notes out", async ({ page }) => {
  await open(page, VETERAN);
  const previewed = await page.locator(".pr-strip").evaluate((strip) => strip.scrollWidth / strip.clientWidth);
  let pdf;
  for (const paper of PAPERS) {
    pdf = await printToPdf(page, paper);
    await expectWhole(page, pdf);
    expect(pdf.text).toContain(squeezed(VETERAN.notes));
    expect(pdf.pages[0].text).toContain("withoutnotes");
  }
  expect(pdf.pages).toHaveLength(Math.round(previewed));
  await follow(page, pdf, VETERAN.name);
});

test("a hero too large for a QR code says so", async ({ page }) => {
  const noise = (seed) => Array.from({ length: 70 }, (_, at) => Math.sin(seed + at * 7).toString(36).slice(-6)).join(" ");
  const story = Object.fromEntries(["description", "personality", "reason", "gear"].map((key, at) => [key, noise(at)]));
  await open(page, { ...sample("brakka"), story });
  const pdf = await printToPdf(page, "Letter");
  expect(pdf.text).toContain("toolargeforaQRcode");
  expect(scan(pdf)).toBe("");
});

test("a name in CJK and right-to-left script prints as text", async ({ page }) => {
  const name = "שרה 龍之介 <b>";
  await open(page, { ...sample("wren"), name });
  await expect(page.locator(".pr-name")).toHaveCSS("direction", "rtl");
  const pdf = await printToPdf(page, "Letter");
  expect(pdf.pages).toHaveLength(1);
  for (const letter of squeezed(name)) expect(pdf.text).toContain(letter);
  await follow(page, pdf, name);
});

test("the browser's own Print gives the present sheet from any view, black on white", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, sample("brakka"));
  const wanted = (await printToPdf(page, "A4")).text;
  for (const name of ["Play", "Build"]) {
    await view(page, name);
    const pdf = await printToPdf(page, "A4");
    expect(pdf.text).toBe(wanted);
    expect(brightness(pdf)).toBeGreaterThan(0.85);
    await expectDarkInk(page);
  }
  await page.getByLabel("Name", { exact: true }).fill("Renamed");
  expect((await printToPdf(page, "A4")).text).toContain("Renamed");

  await page.evaluate(() => (location.hash = "#/rules"));
  await expect(page.locator("#print-root")).toHaveCount(0);
});

test("the choices of paper, state and notes reach the paper and the QR code", async ({ page }) => {
  await open(page, { ...sample("brakka"), notes: "A secret", play: { health: { damage: 11, surges_spent: 2 } } });
  let pdf = await printToPdf(page, "A4");
  expect(pdf.text).toContain("Asecret");
  expect(pdf.text).not.toContain("××");

  await choose(page, "State", "current");
  await page.getByLabel("Include notes").uncheck();
  for (const [paper, height] of Object.entries({ a4: 842, letter: 792 })) {
    await choose(page, "Paper", paper);
    pdf = await printToPdf(page);
    expect(pdf.pages.map((each) => Math.abs(each.height - height) <= 1)).toEqual([true]);
  }
  expect(pdf.text).not.toContain("Asecret");
  expect(pdf.text).toContain("Surgesspent××");
  await follow(page, pdf, "Brakka");
  await expect(page.locator("#app")).not.toContainText("A secret");
});

test("power cards are playing-card size, nine to a page", async ({ page }) => {
  await open(page, VETERAN);
  await choose(page, "Pages", "cards");
  await expect(page.locator(".pr-cut")).toHaveCount(23);
  const inMillimetres = (cards) =>
    cards.map((card) => [card.offsetWidth, card.offsetHeight].map((side) => Math.round((side * 25.4) / 96)).join("×"));
  expect([...new Set(await page.locator(".pr-cut").evaluateAll(inMillimetres))]).toEqual(["63×88"]);
  for (const paper of PAPERS) {
    const pdf = await printToPdf(page, paper);
    expect(pdf.pages.map(({ text }) => text.split("OldNettle").length - 1)).toEqual([9, 9, 5]);
    await expectWhole(page, pdf);
  }
});

test("the ready-made heroes, a blank sheet and the rules each take one page", async ({ page }) => {
  await page.goto("./#/print");
  await unfold(page, "Blank sheets and rules");
  await page.getByLabel("Blank sheet, 4e Lite").check();
  for (const book of ["4e Lite", "Simplex", "Spirits of Eden"]) await page.getByLabel(`Rules summary, ${book}`).check();
  await expect(page.locator(".pr-strip").last()).toContainText("Cheating death");
  const ticked = await page.locator(".pr-group > :not(:first-child) :checked").count();
  expect(ticked).toBeGreaterThanOrEqual(10);
  await expect(page.locator(".pr-strip")).toHaveCount(ticked);
  for (const paper of PAPERS) {
    const pdf = await printToPdf(page, paper);
    expect(pdf.pages).toHaveLength(ticked);
    await expectWhole(page, pdf);
  }
  await page.getByLabel("All of these").first().uncheck();
  await expect(page.locator(".pr-strip")).toHaveCount(4);
});

test("a blank 3.5 sheet asks for race and classes, and the licence starts a page", async ({ page }) => {
  await page.goto("./#/print");
  await page.getByLabel("All of these").first().uncheck();
  await unfold(page, "Blank sheets and rules");
  for (const item of ["Blank sheet", "Rules summary"]) await page.getByLabel(`${item}, House 3.5`).check();
  await expect(page.locator(".pr-strip")).toHaveCount(4);
  for (const paper of PAPERS) {
    const pdf = await printToPdf(page, paper);
    expect(pdf.pages).toHaveLength(4);
    expect(pdf.pages[0].text).toMatch(/Race.*Classes/);
    expect(pdf.pages[1].text).toMatch(/^Therulesinbrief.*houserules/);
    expect(pdf.pages[2].text).toMatch(/^Therulesinbrief.*The3.5core/);
    expect(pdf.pages[3].text).toMatch(/^OpenGameLicense/);
    await expectWhole(page, pdf);
  }
});

test("the preview shows the whole page on a phone, and Print now prints", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, sample("brakka"));
  const { x, width } = await page.locator(".pr-strip").boundingBox();
  expect(width).toBeGreaterThan(300);
  expect(x + width).toBeLessThanOrEqual(360);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await page.getByRole("button", { name: "Print now" }).click();
  await expect(page).toHaveTitle("printed");
});
