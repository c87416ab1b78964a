//! Powers and allies as cards: in the sheet's columns, or as a deck to cut out.

use super::damage;
use super::parts::{boxes, fact, heading, pair, stat, text};
use crate::rules::damage::Damage;
use crate::rules::named::Named;
use crate::rules::odds::NextDie;
use crate::sheet::Sheet;
use crate::sheet::card::Card;
use crate::sheet::moves::Test;
use crate::sheet::standing::Ally;
use crate::ui::cards::paragraphs;
use crate::ui::view::View;
use crate::ui::widgets::block;

/// A table takes about the room of this much text.
const TABLE_LENGTH: usize = 250;
const ALLY_LENGTH: usize = 450;
/// In a list, a card's title and the unused end of its last line.
const CARD_LENGTH: usize = 130;
/// What a list can hold at 9 pt and at 8 pt, under the longest block of numbers.
const ROOMY_LIST: usize = 1_900;
const FULL_LIST: usize = 3_000;

/// The room that all cards and the notes would take on the hero's page.
fn whole_length(sheet: &Sheet) -> usize {
    let cards = sheet.cards.iter().filter(|card| !card.screen_only).map(|card| length(card) + CARD_LENGTH);
    cards.sum::<usize>() + sheet.allies.len() * ALLY_LENGTH + sheet.notes.len()
}

/// Whether there are shelved cards, and few enough to join the others on the hero's page.
pub fn all_fit(sheet: &Sheet) -> bool {
    sheet.cards.iter().any(|card| !card.shelf.is_empty() && !card.screen_only) && whole_length(sheet) < FULL_LIST
}

/// The hero's own powers and allies.
pub fn on_sheet(sheet: &Sheet) -> Option<View> {
    if all_fit(sheet) {
        let mut shelves = sheet.shelves();
        shelves.insert(0, "");
        shelves.retain(|shelf| printed(sheet, shelf).next().is_some());
        let titles: Vec<&str> = shelves.iter().map(|shelf| if shelf.is_empty() { "Powers" } else { shelf }).collect();
        let class = if whole_length(sheet) < ROOMY_LIST { "pr-list pr-roomy" } else { "pr-list" };
        return section(sheet, &shelves, &titles.join(" · "), &sheet.allies, class);
    }
    // The more bytes of text, the closer it is set, until it needs a second page either way.
    let class = match printed(sheet, "").map(length).sum::<usize>() + sheet.allies.len() * ALLY_LENGTH {
        ..900 => "pr-columns pr-roomy",
        1_300..2_200 => "pr-list pr-roomy",
        2_200..4_000 => "pr-list",
        _ => "pr-columns",
    };
    section(sheet, &[""], "Powers", &sheet.allies, class)
}

pub fn shelf(sheet: &Sheet, title: &str) -> Option<View> {
    // All shelves share a page, if they can.
    let shelved = sheet.cards.iter().filter(|card| !card.shelf.is_empty() && !card.screen_only);
    let crowded = shelved.map(length).sum::<usize>() >= 4_300;
    section(sheet, &[title], title, &[], if crowded { "pr-list" } else { "pr-columns" })
}

fn printed<'a>(sheet: &'a Sheet, shelf: &'a str) -> impl Iterator<Item = &'a Card> {
    sheet.cards_on(shelf).filter(|card| !card.screen_only)
}

/// The sheet has the damage rows of the plain attack and the allies, so a card has only a row of its own.
fn section(sheet: &Sheet, shelves: &[&str], title: &str, allies: &[Ally], class: &'static str) -> Option<View> {
    let powers = shelves.iter().flat_map(|shelf| printed(sheet, shelf)).map(|card| {
        let row = damage_of(card);
        let elsewhere = row == sheet.attack.damage() || allies.iter().flat_map(ally_damage).any(|its| Some(its) == row);
        power(sheet, card, row.filter(|_| !elsewhere))
    });
    let cards: Vec<View> = powers.chain(allies.iter().map(ally)).map(|parts| block("pr-card", parts)).collect();
    (!cards.is_empty()).then(|| block("pr-section", vec![heading(title), block(class, cards)]))
}

/// Cut apart, each card needs its own damage row and its owner's name.
pub fn deck(sheet: &Sheet) -> View {
    let cut = |length: usize, mut parts: Vec<View>| {
        parts.push(text("pr-owner", &sheet.name));
        let class = match length {
            ..220 => "pr-cut pr-terse",
            220..480 => "pr-cut",
            _ => "pr-cut pr-wordy",
        };
        block(class, parts)
    };
    let powers = sheet
        .all_cards()
        .filter(|card| !card.screen_only)
        .map(|card| cut(length(card), power(sheet, card, card.damage())));
    let creatures = sheet.allies.iter().map(ally).chain(sheet.cards.iter().filter_map(called));
    let mut cards = powers.chain(creatures.map(|parts| cut(ALLY_LENGTH, parts)));
    // Rows are blocks of their own, which every browser keeps whole across a page break.
    let mut rows = Vec::new();
    loop {
        let row: Vec<View> = cards.by_ref().take(3).collect();
        if row.is_empty() {
            return block("pr-doc pr-deck", rows);
        }
        rows.push(block("pr-cut-row", row));
    }
}

/// Roughly how much there is to set.
fn length(card: &Card) -> usize {
    let table = if card.table().is_some() || damage_of(card).is_some() { TABLE_LENGTH } else { 0 };
    card.text.iter().map(String::len).sum::<usize>() + card.flavour.len() + card.ruling.len() + table
}

fn face(title: &str, when: &str, body: Vec<View>) -> Vec<View> {
    vec![block("pr-card-head", vec![text("pr-title", title), text("pr-when", when)]), block("pr-card-body", body)]
}

fn power(sheet: &Sheet, card: &Card, row: Option<&Damage>) -> Vec<View> {
    let joint = if card.timing.is_empty() { "" } else { " · " };
    let mut parts = vec![text("pr-aside", &card.flavour)];
    parts.extend(paragraphs(sheet, card).iter().map(|paragraph| text("pr-text", paragraph)));
    parts.extend(card.stats.iter().filter_map(|id| sheet.stat(id)).map(stat));
    if let Some(roll) = card.table() {
        let reachable = roll.row_odds(NextDie::default()).into_iter().filter(|row| row.percent > 0);
        parts.push(block("pr-results", reachable.map(|row| fact(&row.totals, &row.text)).collect()));
    }
    parts.extend(row.filter(damage::has_row).map(damage::short_row));
    parts.push(text("pr-aside", card.ruling));
    let limited = card.uses();
    for uses in &limited {
        let label = if limited.len() == 1 && card.title.contains(&*uses.label) { "Used" } else { &uses.label };
        parts.push(boxes(label, uses.count, uses.count - sheet.standing.uses_left(uses)));
    }
    face(&card.title, &[card.usage.label(), joint, card.timing].concat(), parts)
}

fn ally(ally: &Ally) -> Vec<View> {
    let now = if ally.hp < ally.max_hp { ally.hp.to_string() } else { String::new() };
    let mut parts: Vec<View> = ally.facts.iter().map(|each| fact(each.label, &each.text)).collect();
    parts.extend(ally_damage(ally).filter(damage::has_row).map(damage::short_row));
    parts.push(pair("pr-write", &format!("Hit points, of {}", ally.max_hp), &now));
    face(&format!("Your {}", ally.name), "Ally", parts)
}

/// The card that calls up creatures has no room left for their damage and their wounds.
fn called(card: &Card) -> Option<Vec<View>> {
    let mut parts = vec![damage::short_row(card.called_damage.as_ref().filter(damage::has_row)?)];
    parts.extend((0..3).map(|_| pair("pr-write", "Hit points", "")));
    Some(face(&format!("Called by {}", card.title), "Ally", parts))
}

fn damage_of(card: &Card) -> Option<&Damage> {
    card.damage().or(card.called_damage.as_ref())
}

fn ally_damage(ally: &Ally) -> impl Iterator<Item = &Damage> {
    ally.moves.iter().filter_map(|each| match &each.roll.as_ref()?.test {
        Test::Attack(attack) => attack.damage.as_ref(),
        Test::Rows(_) => None,
    })
}
