//! A random hero of level 1 within the rules.

use serde_json::Value;

use super::starter::{self, Entry};
use super::terms::{MOST_RANKS, RANKS, Skill, Slot, TRAINED_SKILLS};
use crate::rules::dice::Fair;
use crate::rules::named::Named;

const NAME_STARTS: [&str; 10] = ["Ash", "Bran", "Dov", "Gil", "Iv", "Kest", "Lor", "Nim", "Rud", "Tes"];
const NAME_ENDS: [&str; 8] = ["ald", "ard", "el", "en", "ida", "ny", "ona", "ry"];

pub fn random_hero(dice: &mut Fair) -> Value {
    let (class, archetype) = (dice.pick(starter::entries(Slot::Class)), dice.pick(starter::entries(Slot::Archetype)));
    let artifacts: Vec<&Entry> =
        starter::entries(Slot::Artifact).iter().filter(|entry| entry.node().get("level").int_or(1) == 1).collect();

    let mut untrained = Skill::ids();
    untrained.retain(|&id| [class, archetype].iter().all(|entry| entry.node().get("trains").text() != id));
    let mut trained = Vec::new();
    while Skill::all().count() - untrained.len() < TRAINED_SKILLS {
        trained.push(untrained.remove(dice.below(untrained.len())));
    }
    // Ranks go in twos, which gives a hero clear strengths.
    let mut ranks = [0; 6];
    for _ in 0..RANKS / 2 {
        let open: Vec<usize> = (0..ranks.len()).filter(|&skill| ranks[skill] < MOST_RANKS).collect();
        ranks[*dice.pick(&open)] += 2;
    }
    let mut hero = Value::Null;
    hero["name"] = [*dice.pick(&NAME_STARTS), *dice.pick(&NAME_ENDS)].concat().into();
    for skill in Skill::all() {
        hero["ranks"][skill.id()] = ranks[skill as usize].into();
    }
    hero["trained"] = trained.into();
    for (key, id) in [
        ("class", class.id),
        ("archetype", archetype.id),
        ("armor", class.node().get("suggested_armor").text()),
        ("weapon", class.node().get("suggested_weapon").text()),
        ("artifact", dice.pick(&artifacts).id),
    ] {
        hero[key] = id.into();
    }
    hero
}
