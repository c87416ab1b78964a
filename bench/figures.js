// Every figure with its budget, in groups that can be run alone.
import { archmage } from "./archmage.js";
import { hitDieEdit, levelEdit, otherEdit, playAction } from "./editing.js";
import { brakka, crowd, hild, veteran, withEden, withFullLog, withLongNote } from "./heroes.js";
import { coldAndWarm, crowdedHome } from "./loading.js";
import { EDITS, memory } from "./memory.js";
import { importBackup, importHero, openPrint, openShare } from "./opening.js";
import { withPhone } from "./phone.js";
import { linkTo, stat, tableLink } from "./sheet.js";
import { table } from "./table.js";

async function load(browser, sites, row) {
  const link = await withPhone(browser, sites.ours, (phone) => linkTo(phone, brakka));
  const bare = await coldAndWarm(browser, sites.bare);
  const ours = await coldAndWarm(browser, sites.ours, link);
  const peer = sites.peer && (await coldAndWarm(browser, sites.peer));
  const beside = (figure, budget) => ({ budget, bare: bare[figure], peer: peer?.[figure] });

  row("Bytes", ours.bytes, { budget: 350_000, peer: peer?.bytes, unit: "bytes" });
  row("… with what follows in the background", ours.allBytes, { unit: "bytes" });
  row("Cold", ours.cold, beside("cold", 2_600));
  row("Frame painted, cold", ours.painted, beside("painted", 600));
  row("Warm", ours.warm, beside("warm", 400));
  const home = await crowdedHome(browser, sites.ours, crowd);
  row(`Home with ${crowd.length} heroes, warm`, home.ready, { budget: 800, bare: bare.warm });
}

async function otherRuleSets(browser, { ours }, row) {
  const site = { ...ours, ready: stat("will") };
  for (const [name, hero] of Object.entries({ "Lite with Eden": withEden, Simplex: veteran, 3.5: hild })) {
    const link = await withPhone(browser, site, (phone) => linkTo(phone, hero));
    const { bytes, cold, warm } = await coldAndWarm(browser, site, link);
    row(`${name}: bytes`, bytes, { budget: 350_000, unit: "bytes" });
    row(`${name}: cold`, cold, { budget: 2_600 });
    row(`${name}: warm`, warm, { budget: 400 });
  }
}

async function firstVisits(browser, { ours }, row) {
  const site = { ...ours, ready: "button.ready" };
  const invitation = await withPhone(browser, site, tableLink);
  for (const [name, address] of Object.entries({ "Home page": site.address, "Table link": invitation })) {
    const { bytes, cold } = await coldAndWarm(browser, site, address);
    row(`${name}: bytes`, bytes, { budget: 350_000, unit: "bytes" });
    row(`${name}: cold`, cold, { budget: 2_600 });
  }
}

async function edit(browser, { ours, ...sites }, row) {
  const bare = (await otherEdit(browser, sites.bare)).shown;
  const peer = sites.peer?.number && (await otherEdit(browser, sites.peer)).shown;
  const rows = (name, times, budget, peer) => {
    row(name, times.shown, { budget, bare, peer });
    row("… until saved and wholly updated", times.settled, { bare });
  };

  rows("Edit", await levelEdit(browser, ours, brakka), 4, peer);
  rows("Play action", await playAction(browser, ours, brakka), 4);
  rows("Edit, Lite with Eden", await levelEdit(browser, ours, withEden), 4);
  rows("Edit, level 10 Simplex", await levelEdit(browser, ours, veteran, [], ["9", "10"]), 4);
  rows("Play action, 3.5", await playAction(browser, ours, hild), 4);
  rows(`Edit with ${crowd.length} heroes saved`, await levelEdit(browser, ours, brakka, crowd), 8);
  rows("Edit with a 100 KB note", await levelEdit(browser, ours, withLongNote), 8);
  rows("Edit with a full log", await levelEdit(browser, ours, withFullLog), 8);
  rows("Edit of a level-20 3.5 caster with 100 items", await hitDieEdit(browser, ours, archmage), 16);
  rows("Play action with a full log", await playAction(browser, ours, withFullLog), 4);
}

async function open(browser, { ours, ...sites }, row) {
  const bare = await otherEdit(browser, sites.bare);
  const rows = (name, times, budget) => {
    row(name, times.settled, { budget, bare: bare.settled });
    row("… until painted", times.painted, { bare: bare.painted });
  };

  rows("Opening Print", await openPrint(browser, ours, brakka), 100);
  rows("Opening Share, with its QR code", await openShare(browser, ours, brakka), 100);
  rows("Opening an imported hero", await importHero(browser, ours, brakka), 100);
  rows(`Importing a backup of ${crowd.length} heroes`, await importBackup(browser, ours, crowd), 2_000);
}

async function longUse(browser, { ours }, row) {
  const { used, growth } = await memory(browser, ours, brakka);
  row(`Memory after ${EDITS.toLocaleString("en")} edits`, used, { budget: 32e6, unit: "MB" });
  // Not zero: the JavaScript heap also holds compiled code, which comes and goes.
  row("… growth over as many again", growth, { budget: 0.25e6, unit: "MB" });
}

export const GROUPS = { load, visits: firstVisits, "rule-sets": otherRuleSets, edit, open, table, memory: longUse };
