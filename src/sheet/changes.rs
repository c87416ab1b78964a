//! What differs between two heroes: for previews, for the last edit, and for an import that meets its older self.

use super::card::Card;
use super::stat::{Group, Stat};
use super::{Fact, Sheet, listed};
use crate::hero::Hero;
use crate::play::edit::{self, Edit};

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub label: String,
    pub before: String,
    pub after: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    pub numbers: Vec<Difference>,
    /// The new cards, as they would read for this hero.
    pub cards: Vec<Card>,
}

impl Difference {
    pub fn moved(&self) -> String {
        format!("{} {} → {}", self.label, self.before, self.after)
    }
}

fn difference(label: &str, before: String, after: String) -> Option<Difference> {
    (before != after).then(|| Difference { label: label.to_owned(), before, after })
}

/// The numbers of the build that differ, in the sheet's order.
pub fn numbers(before: &Sheet, after: &Sheet) -> Vec<Difference> {
    let moved = |(place, stat): (usize, &Stat)| {
        let old = before.stat_near(place, stat.id)?;
        let counts = !matches!(stat.group, Group::Now | Group::Detail) && old.total.value() != stat.total.value();
        counts.then(|| Difference { label: stat.label.to_owned(), before: old.text(), after: stat.text() })
    };
    after.stats.iter().enumerate().filter_map(moved).collect()
}

/// What parts the entries of a summary.
pub const JOINT: &str = " · ";

/// One line: the numbers that an edit moved, and what is left to choose. A new level or class takes several:
/// a headline, the powers that are new or read differently, what is left to choose, and last the numbers.
pub fn summary(before: &Sheet, after: &Sheet) -> String {
    let mut parts: Vec<String> = numbers(before, after).iter().map(Difference::moved).collect();
    let next = (before.notices != after.notices).then(|| {
        let new = after.notices.iter().find(|notice| !before.notices.contains(notice));
        new.or(after.notices.first()).map_or("Ready to play.", |notice| &notice.text).to_owned()
    });
    if before.summary == after.summary {
        parts.extend(next);
        return parts.join(JOINT);
    }
    let mut lines = vec![after.summary.clone()];
    for (lead, is_new) in [("New:", true), ("New text on", false)] {
        let wanted = |card: &&Card| {
            // The cards that every hero has on a shelf would crowd out the hero's own.
            let reworded = |old: &Card| old.text != card.text && (card.shelf.is_empty() || card.personal);
            !card.screen_only && before.card(&card.key).map_or(is_new, |old| !is_new && reworded(old))
        };
        let titles: Vec<&str> = after.all_cards().filter(wanted).map(|card| card.title.as_str()).collect();
        if !titles.is_empty() {
            lines.push(format!("{lead} {}.", listed(&titles, "and")));
        }
    }
    lines.extend(next);
    lines.push(parts.join(JOINT));
    lines.join("\n")
}

pub fn preview(hero: &Hero, sheet: &Sheet, edits: &[Edit]) -> Preview {
    let Ok(changed) = edit::apply(hero, edits) else { return Preview::default() };
    let after = changed.sheet();
    let is_new = |card: &&Card| sheet.all_cards().all(|old| old.title != card.title);
    Preview { numbers: numbers(sheet, &after), cards: after.all_cards().filter(is_new).cloned().collect() }
}

/// Everything that a player would lose or gain by replacing `old` with `new`.
pub fn between(old: &Hero, new: &Hero) -> Vec<Difference> {
    let (before, after) = (old.sheet(), new.sheet());
    let (old_facts, new_facts) = (described(&before), described(&after));
    let text_in = |facts: &[Fact], label: &str| {
        facts.iter().find(|fact| fact.label == label).map(|fact| fact.text.clone()).unwrap_or_default()
    };
    let only_old = old_facts.iter().filter(|fact| new_facts.iter().all(|other| other.label != fact.label));
    let labels = new_facts.iter().chain(only_old).map(|fact| fact.label);
    let mut found: Vec<Difference> = labels
        .filter_map(|label| difference(label, text_in(&old_facts, label), text_in(&new_facts, label)))
        .map(excerpt)
        .collect();
    found.extend(numbers(&before, &after));
    if found.is_empty() && old.data != new.data {
        found.extend(difference("Settings, wording or play state", "as saved".to_owned(), "changed".to_owned()));
    }
    found
}

fn described(sheet: &Sheet) -> Vec<Fact> {
    let fact = |label: &'static str, text: String| Fact { label, text };
    let cards: Vec<&str> = sheet
        .cards
        .iter()
        .filter(|card| card.shelf.is_empty() || card.personal)
        .map(|card| card.title.as_str())
        .collect();
    let effects: Vec<&str> = sheet.standing.effects.iter().map(|effect| effect.name.as_str()).collect();
    let mut facts = vec![
        fact("Name", sheet.name.clone()),
        fact("Rules", sheet.summary.clone()),
        fact("Powers", cards.join(", ")),
        fact("Effects", effects.join(", ")),
        fact("Notes", sheet.notes.to_string()),
    ];
    facts.extend(sheet.stats_in(Group::Now).map(|stat| fact(stat.label, stat.text())));
    facts.extend(sheet.story.iter().chain(&sheet.traits).cloned());
    facts
}

/// Of two long texts, the stretch where they part.
fn excerpt(Difference { label, before, after }: Difference) -> Difference {
    const LEAD: usize = 40;
    const LENGTH: usize = 160;
    let shared = before.chars().zip(after.chars()).take_while(|(old, new)| old == new).count();
    let start = if shared > LENGTH - LEAD { shared - LEAD } else { 0 };
    let cut = |text: String| {
        let middle: String = text.chars().skip(start).take(LENGTH).collect();
        let more = text.chars().nth(start + LENGTH).is_some();
        format!("{}{middle}{}", if start > 0 { "…" } else { "" }, if more { "…" } else { "" })
    };
    Difference { label, before: cut(before), after: cut(after) }
}
