//! The table's house rules, each as a tool. `rules.md` states them for the page.

pub mod bag;
pub mod breath;
pub mod checks;
pub mod death;
pub mod dying;
pub mod fumble;
pub mod hit_dice;
pub mod rests;
pub mod scores;
pub mod strike;
pub mod successor;
pub mod xp;

use crate::play::Scene;
use crate::rules::modifier::{Label, Total};
use crate::sheet::card::{Card, Usage};
use crate::sheet::moves::{Move, Naturals, Outcome, Roll, RollKind, Row};
use crate::sheet::rule::Procedure;

/// Adds a card that is a tool for the table, and no part of the hero.
pub fn tool<'c>(cards: &'c mut Vec<Card>, key: &str, title: &str, text: &str) -> &'c mut Card {
    let card = super::cards::add(cards, key, title, "Table tools", text.to_owned());
    (card.usage, card.personal, card.screen_only) = (Usage::AtWill, false, true);
    card
}

/// A button that runs a procedure which rolls dice, with its odds under it.
pub fn gamble(id: &str, label: &'static str, odds: Label, run: Procedure, about: Label) -> Move {
    let mut button = Move::new(id.to_owned(), label).then(Outcome::rule(run, about));
    button.odds = odds;
    button
}

/// A button that runs a procedure with no dice, with a remark under it.
pub fn deed(id: &str, label: &'static str, remark: Label, run: Procedure, about: Label) -> Move {
    let mut button = gamble(id, label, Label::default(), run, about);
    button.remark = remark;
    button
}

/// A saving throw, in which a natural 1 takes the first row and a natural 20 the last.
pub fn save(bonus: Total, rows: Vec<Row>) -> Roll {
    let mut roll = Roll::rows(RollKind::Save, bonus, rows);
    roll.naturals = Naturals::Decide;
    roll
}

/// Ends the effects of this name, with no word in the log.
pub fn forget(scene: &mut Scene, name: &str) {
    scene.play.effects.retain(|effect| effect.name != name);
}
