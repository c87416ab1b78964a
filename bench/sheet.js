// Drives Second Wind by the names that a player sees.

export const stat = (id) => `[data-stat="${id}"]`;
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tab = (page, name) => page.getByRole("link", { name, exact: true });

export async function openHome({ page, address }) {
  await page.goto(address);
  await field(page, "Import").waitFor({ state: "attached" });
}

/** Imports a hero, which opens it on Build. */
export async function openHero(phone, hero) {
  await openHome(phone);
  const file = { name: "hero.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(hero)) };
  await field(phone.page, "Import").setInputFiles(file);
  await phone.page.locator(stat("will")).first().waitFor({ state: "attached" });
}

export async function linkTo(phone, hero) {
  await openHero(phone, hero);
  await button(phone.page, "Share").click();
  return field(phone.page, "Link").inputValue();
}

export async function store(phone, heroes) {
  await openHome(phone);
  await phone.page.evaluate((all) => {
    for (const hero of all) localStorage.setItem(`second-wind/hero/${hero.id}`, JSON.stringify(hero));
  }, heroes);
  await phone.page.goto("about:blank");
}

export async function tableLink({ page, address }) {
  await page.goto(`${address}#/table/invite`);
  return field(page, "Table link").inputValue();
}
