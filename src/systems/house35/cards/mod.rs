//! The cards: class features, feats, spells and gear.

mod features;
mod gear;
mod healing;
mod spell_dice;
mod spells;
mod turning;

use super::casting::Casting;
use super::numbers::Numbers;
use crate::rules::modifier::Label;
use crate::sheet::card::{Card, Usage};
use crate::sheet::form::Form;
use crate::sheet::moves::{Move, Uses};

pub use self::spells::gift_card;

/// How the id of a move ends that heals the hero, and so is no strain on them when they are disabled.
pub const HEALS_SELF: &str = "/yourself";

/// What can be used in play is in the open. The rest is shelved, the spells first.
pub fn write(form: &Form, numbers: &Numbers, casters: &[Casting], cards: &mut Vec<Card>) {
    for casting in casters {
        for tier in &casting.tiers {
            spells::write(numbers, casting, tier, cards);
        }
    }
    features::write(form, numbers, cards);
    gear::write(numbers, cards);
}

/// Adds a card of the hero's that is always on, to be filled in further where it lies.
pub fn add<'c>(cards: &'c mut Vec<Card>, key: &str, title: &str, shelf: &'static str, text: String) -> &'c mut Card {
    let (key, title, position) = (key.to_owned(), title.to_owned(), cards.len());
    cards.push(Card { key, title, usage: Usage::Always, shelf, personal: true, text: vec![text], ..Card::default() });
    &mut cards[position]
}

/// Gives a card a button with so many uses a day, which takes it off its shelf.
fn add_daily(card: &mut Card, mut button: Move, uses: Option<Uses>) {
    button.uses = uses;
    card.moves.push(button);
    (card.usage, card.shelf) = (Usage::Daily, "");
}

fn daily(id: &str, label: &str, count: i32) -> Option<Uses> {
    let [id, label] = [id, label].map(|text| Label::from(text.to_owned()));
    Some(Uses { id, label, count: count.clamp(0, 50), usage: Usage::Daily })
}
