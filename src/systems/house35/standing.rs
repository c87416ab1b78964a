//! Where play in 3.5 differs from the shared standing: its conditions, rests and counters, and who can act.

use super::boosts::targets;
use super::cards::HEALS_SELF;
use super::house::{dying, rests};
use super::inputs::{fields, row};
use super::numbers::Numbers;
use super::srd::effects::{self, Source};
use super::state::State;
use crate::hero::Hero;
use crate::play::state::PlayState;
use crate::rules::damage::DamageType;
use crate::rules::effect::{Afflictions, Effect, Until};
use crate::rules::health::Status;
use crate::rules::modifier::Total;
use crate::rules::turn::Cost;
use crate::sheet::Sheet;
use crate::sheet::card::Card;
use crate::sheet::form::{Form, Input};
use crate::sheet::moves::Outcome;
use crate::sheet::standing::Footing;

const DURATIONS: &[Until] = &[Until::Rest, Until::StartOfTurn, Until::EndOfTurn, Until::ExtendedRest, Until::Removed];
/// A weapon's damage is the untyped one, so that damage reduction can take from it alone.
const DAMAGE_TYPES: &[(&str, &str)] = &[
    ("untyped", "Weapon"),
    ("acid", "Acid"),
    ("cold", "Cold"),
    ("lightning", "Electricity"),
    ("fire", "Fire"),
    ("thunder", "Sonic"),
    ("force", "Force or other"),
];

pub fn complete(hero: &Hero, play: &PlayState, numbers: &Numbers, state: &State, sheet: &mut Sheet) {
    for known in effects::ALL.iter().filter(|known| known.source == Source::Condition) {
        sheet.conditions.push(Effect::new(known.name, Until::Rest));
    }
    (sheet.durations, sheet.damage_types) = (DURATIONS, DAMAGE_TYPES);
    if let Some(reduction) = numbers.damage_reduction() {
        sheet.resistances.push((DamageType::Untyped, reduction));
    }
    sheet.counters.push(Input::drawer("counters", "Nonlethal and ability damage", counters));
    if state.status == Status::Disabled {
        add_strain(&mut sheet.attack);
        sheet.cards.iter_mut().for_each(add_strain);
    }

    let play = &PlayState { health: state.health, ..play.clone() };
    let afflictions = &Afflictions::default();
    Footing { hero, play, vitals: state.vitals, afflictions, save_bonus: &Total::default(), targets }.complete(sheet);
    let standing = &mut sheet.standing;
    (standing.status, standing.freedom) = (state.status, state.freedom);
    standing.actions_left = play.turn.left(state.freedom);
    // This game has no minor action.
    standing.actions_left.retain(|&cost| cost != Cost::Minor);
    standing.turn_moves.retain(|each| each.cost != Cost::Minor);
    standing.rests = rests::moves(rests::natural_healing(numbers).value(), state.status);
    for effect in &mut standing.effects {
        if let Some(known) = effects::named(&effect.name).filter(|_| effect.text.is_empty()) {
            effect.text = known.text().to_owned();
        }
    }
}

fn add_strain(card: &mut Card) {
    for strenuous in card.moves.iter_mut().filter(|each| each.cost == Cost::Standard && !each.id.ends_with(HEALS_SELF))
    {
        strenuous.outcomes.push(Outcome::rule(dying::strain, ""));
    }
}

fn counters(hero: &Hero, _: &str) -> Vec<Input> {
    const KEYS: [(&str, &str); 8] = [
        ("nonlethal", "Nonlethal damage"),
        ("negative_levels", "Negative levels"),
        ("ability_damage/str", "Str damage"),
        ("ability_damage/dex", "Dex damage"),
        ("ability_damage/con", "Con damage"),
        ("ability_damage/int", "Int damage"),
        ("ability_damage/wis", "Wis damage"),
        ("ability_damage/cha", "Cha damage"),
    ];
    vec![row("all", fields(&Form::new(hero).under("track"), &KEYS))]
}
