//! Natural healing, and the end of an encounter.

use super::deed;
use crate::play::{Halt, Scene};
use crate::rules::effect::Until;
use crate::rules::health::Status;
use crate::rules::modifier::Total;
use crate::rules::named::Named;
use crate::rules::turn::Turn;
use crate::sheet::moves::Move;
use crate::sheet::rule::{Cue, Moment};
use crate::systems::house35::edits::{clear, set};
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::srd::abilities::{Ability, modifier};

/// Id, label, what it is, how many days' healing it gives, and its hours.
const RESTS: [(&str, &str, &str, i32, i32); 4] = [
    ("extended-rest", "Extended rest", "A night's sleep", 1, 8),
    ("bed-rest", "Full bed rest", "A day in bed", 2, 24),
    ("tended-rest", "Tended rest", "A night in long-term care", 2, 8),
    ("tended-bed-rest", "Tended bed rest", "A day in long-term care", 4, 24),
];
/// The toggles that end with an encounter.
const STANCES: [&str; 6] =
    ["aim/charge", "aim/cover", "aim/defensive", "aim/combat_expertise", "aim/dodge", "aim/flanking"];
/// What a night's rest clears.
const DAILY: [&str; 3] = ["track/breath", "track/lay-on-hands", "track/wholeness-of-body"];

/// By the Constitution that lasts the night: a rage does not.
pub fn natural_healing(numbers: &Numbers) -> Total {
    let damage = numbers.build.data.get("track/ability_damage/con").int_or(0);
    let constitution = numbers.scores[Ability::Con as usize].lasting() - damage;
    Total::of(numbers.build.level(), "level").plus(modifier(constitution).max(0), "Con")
}

pub fn moves(daily: i32, status: Status) -> Vec<Move> {
    let mut moves =
        vec![deed("short-rest", "Short rest", "The encounter's effects end".into(), end_encounter, "".into())];
    for &(id, label, what, times, _) in &RESTS {
        moves.push(deed(id, label, format!("{what}: heals {}", daily * times).into(), rest, id.into()));
    }
    for each in &mut moves {
        each.obstacle = (status >= Status::Dying).then_some("The dying and the dead cannot rest.");
    }
    moves
}

fn clear_all(scene: &mut Scene, paths: &[&str]) -> Result<(), Halt> {
    for path in paths {
        if !scene.hero.node().get(path).0.is_null() {
            scene.edit(&[clear(path)])?;
        }
    }
    Ok(())
}

fn end_encounter(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    scene.end_effects(&|effect| effect.until <= Until::Rest);
    scene.play.prompts.clear();
    scene.play.turn = Turn::default();
    clear_all(scene, &STANCES)
}

fn rest(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let &(.., times, hours) = RESTS.iter().find(|rest| rest.0 == cue.about).unwrap_or(&RESTS[0]);
    let healed = times * scene.sheet.stat("natural-healing").map_or(0, |stat| stat.total.value());
    end_encounter(scene, cue)?;
    scene.extended_rest();
    scene.say(format!("Natural healing restores up to {healed}."));
    scene.change_health(&|health, vitals| health.heal(healed, vitals));
    // What follows healing takes this much off nonlethal damage: the level for each hour.
    let level = scene.hero.node().get("levels").items().len().max(1) as i32;
    scene.moments.push((Moment::Healed, level * hours));
    for ability in Ability::all() {
        let path = ["track/ability_damage/", ability.id()].concat();
        if let damage @ 1.. = scene.hero.node().get(&path).int_or(0) {
            let left = (damage - times).max(0);
            scene.say(format!("{} damage {damage} → {left}", ability.label()));
            scene.edit(&[set(&path, left)])?;
        }
    }
    clear_all(scene, &DAILY)
}
