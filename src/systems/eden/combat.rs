//! The combat options: the magic basic attack, Trip and Withhold.

use super::track::{self, worst_wounds};
use super::{ACTIONS, AIM, Eden, card};
use crate::hero::Node;
use crate::rules::modifier::{Line, Total};
use crate::rules::named::Named;
use crate::rules::turn::Cost;
use crate::sheet::Sheet;
use crate::sheet::card::Card;
use crate::sheet::form::Control;
use crate::sheet::moves::{Move, Roll, Test, damage_formula};
use crate::sheet::stat::{Group, Stat};
use crate::systems::layer::{Strike, Talent};

const MAGIC: &str = "magic-basic-attack";
const TRIP: &str = "trip";
const WITHHOLD: &str = "withhold";
const STANDING_TRIP: &str = "standing_trip";

/// Withhold and an Upper Injury reach every attack of the hero's that deals damage.
pub fn adjust_attack(data: Node, roll: &mut Roll) {
    let Test::Attack(attack) = &mut roll.test else { return };
    let Some(damage) = &mut attack.damage else { return };
    if data.get(AIM).get(WITHHOLD).flag() {
        (attack.damage, attack.targets) = (None, 1);
        toggle(&mut roll.bonus, 2, "withheld");
        return;
    }
    for wound in worst_wounds(&track::read(data)).iter().filter(|wound| wound.resisted() > 0) {
        toggle(&mut damage.bonus, -wound.resisted(), "Upper Injury");
    }
}

fn toggle(total: &mut Total, amount: i32, label: &'static str) {
    *total = std::mem::take(total).with(Line::new(amount, label).passing());
}

pub(super) fn add(eden: &Eden, sheet: &mut Sheet) {
    magic_basic_attack(eden, sheet);
    trip(eden, sheet);

    let switch = eden.aim.switch(WITHHOLD, "Withhold: +2, no damage");
    let before_groups = sheet.aim.iter().take_while(|input| matches!(input.control, Control::Switch(_))).count();
    sheet.aim.insert(before_groups, switch);
    let text = "Hold back a damaging attack before you know if it hits: +2, one target, no damage and no secondary attack. All else still happens, ongoing damage too.";
    let mut card = card(ACTIONS, WITHHOLD, "Withhold", Cost::Free.label(), text.to_owned());
    card.inputs.push(eden.aim.switch(WITHHOLD, "Hold back my attacks").hint("It stays on until you turn it off."));
    sheet.cards.push(card);
}

fn magic_basic_attack(eden: &Eden, sheet: &mut Sheet) {
    const TITLE: &str = "Magic Basic Attack";
    let (bonus, mut roll) =
        (eden.host.strike)(&Strike { abilities: &[Talent::Wis], defense: "Reflex", implement: true });
    if let Test::Attack(attack) = &mut roll.test
        && let Some(damage) = &mut attack.damage
    {
        (damage.dice, damage.faces, damage.stand_in) =
            (if eden.host.level >= 21 { 2 } else { 1 }, (1..=6).collect(), false);
    }
    let text =
        format!("With an implement that you can use, attack in melee or at range 5: {}.", roll.strike(damage_formula));
    let wielded = eden.host.implement.unwrap_or(eden.form.node("implement").flag());
    let attack = Move::new(MAGIC, "Roll magic basic attack").costing(Cost::Standard).rolling(TITLE, roll);
    let mut card = card(ACTIONS, MAGIC, TITLE, Cost::Standard.label(), text);
    card.moves.push(attack.unless(!wielded, "It needs an implement in your hand."));
    if eden.host.implement.is_none() {
        card.inputs.push(eden.form.switch("implement", "I wield an implement"));
    }
    card.ruling = "On a natural 20, each damage die shows 6.";
    add_attack(sheet, card, TITLE, bonus);
}

fn trip(eden: &Eden, sheet: &mut Sheet) {
    let strike = Strike { abilities: &[Talent::Str, Talent::Dex], defense: "Fortitude", implement: false };
    let (bonus, mut roll) = (eden.host.strike)(&strike);
    let text = format!(
        "Move 1 square or more, then attack an adjacent creature at most one size larger than you: {:+} against Fortitude, or {:+} if you have not moved. A hit knocks it prone.",
        roll.bonus.value(),
        roll.bonus.value() - 2
    );
    if eden.aim.node(STANDING_TRIP).flag() {
        toggle(&mut roll.bonus, -2, "without moving");
    }
    let attack = Move::new(TRIP, "Roll Trip").costing(Cost::Standard).rolling("Trip", roll);
    let mut card = card(ACTIONS, TRIP, "Trip", Cost::Standard.label(), text);
    card.moves.push(attack.saying("A hit knocks the target prone."));
    card.inputs.push(eden.aim.switch(STANDING_TRIP, "Without moving first −2"));
    card.ruling = "No weapon adds to it, and it deals no damage.";
    add_attack(sheet, card, "Trip", bonus);
}

/// The card's stat is the bonus before any toggle, and has the card's id.
fn add_attack(sheet: &mut Sheet, mut card: Card, label: &'static str, bonus: Total) {
    let id = card.power.unwrap_or_default();
    sheet.stats.push(Stat::new(Group::OnCard, id, label, bonus, card.ruling).signed().short("Attack bonus"));
    card.stats.push(id);
    sheet.cards.push(card);
}
