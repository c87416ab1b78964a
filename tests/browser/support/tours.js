// Walks through every view, in the states that show the most. Each stops at a view to call `visit(name)`.
import { button, damage, expect, field, importFile, link, open, press, prompts, sample, stat, unfold, useRealDice, view } from "./page.js";
import { addGoblins, choose, fight, gather } from "./table.js";

const withEden = (hero) => ({ ...hero, table: { eden: true } });

export const HEROES = { Lite: () => withEden(sample("oru")), Simplex: () => withEden(sample("pell")), 3.5: () => sample("hild") };

/** Opens every fold, also those inside another. Of a list's many like entries it opens the first. */
export async function unfoldAll(page) {
  const next = () => {
    const closed = [...document.querySelectorAll("details:not([open], .offer *), .offers > h3:first-child + * details:not([open])")];
    closed.forEach((fold) => (fold.open = fold.unfolded = true));
    return new Promise((resolve) => setTimeout(() => requestAnimationFrame(() => resolve(closed.length))));
  };
  while (await page.evaluate(next));
}

const heroTour = (hero) => async (page, visit) => {
  await open(page, hero());
  await visit("Build");
  await view(page, "Play");
  await damage(page, 12);
  await stat(page, "hp").click();
  await visit("Play");
  await view(page, "Print");
  await press(page, "Share");
  await visit("Print and Share");
  await page.goto(await field(page, "Link").inputValue());
  await expect(button(page, "Save a copy")).toBeVisible();
  await visit("Link");
};

async function otherPages(page, visit) {
  await page.goto("./");
  await expect(button(page, "Blank hero")).toBeVisible();
  await visit("First visit");
  await press(page, "Blank hero");
  await visit("Blank hero");
  const ilse = { ...sample("ilse"), id: "ilse" };
  await open(page, ilse, "Play");
  await damage(page, 30);
  await useRealDice(page);
  await press(prompts(page), "Roll death save");
  await visit("Dying");
  await link(page, "Second Wind home").click();
  await press(page, "Duplicate Ilse");
  await press(page, "Delete Ilse (copy)");
  await importFile(page, { ...ilse, level: 2 });
  await expect(button(page, "Keep both")).toBeVisible();
  await visit("Home");
  await press(page, "Keep both");
  for (const [path, title] of [["rules", "The rules, in short"], ["print", "Print for the table"]]) {
    await page.goto(`./#/${path}`);
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
    await visit(title);
  }
}

async function gmPages(page, visit) {
  await page.goto("./#/table/party");
  await expect(field(page, "Players' links")).toBeVisible();
  await visit("Empty party");
  await gather(page, ["oru", "brakka", "pell", "hild"]);
  await visit("Party");
  await view(page, "Invite");
  const invitation = await field(page, "Table link").inputValue();
  await visit("Invite");
  await view(page, "Challenge");
  await visit("Challenge");
  await view(page, "Fight");
  await visit("Empty line-up");
  await addGoblins(page, 1);
  await fight(page, ["Oru"]);
  await choose(page, "Oru");
  await damage(page, 15);
  await unfold(page, "Conditions and more");
  await press(page, "Prone");
  await visit("Fight");
  await page.goto(invitation);
  await expect(button(page, "Blank hero")).toBeVisible();
  await visit("Table link");
}

/** Waits for each view to load, and after the visit closes what `unfoldAll` opened. */
const settled = (tour) => (page, visit) => {
  page.setDefaultTimeout(30_000);
  return tour(page, async (name) => {
    await expect(page.locator(".unfetched")).toHaveCount(0);
    await visit(name);
    await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open &&= !fold.unfolded)));
  });
};

export const TOURS = [
  ...Object.entries(HEROES).map(([ruleSet, hero]) => [`a ${ruleSet} hero's views`, settled(heroTour(hero))]),
  ["the home page and those beside it", settled(otherPages)],
  ["the GM's pages", settled(gmPages)],
];
