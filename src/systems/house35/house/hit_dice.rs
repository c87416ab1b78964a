//! Hit dice: full at first level, never a 1, and at least half up to level 5.

use super::gamble;
use crate::play::{Halt, Scene};
use crate::sheet::moves::Move;
use crate::sheet::rule::Cue;
use crate::systems::house35::build::{Build, Level};
use crate::systems::house35::edits::set;
use crate::systems::house35::text::number;

/// The lowest roll that the rule keeps. `position` is the character level less 1.
pub fn least(position: usize, sides: i32) -> i32 {
    match position + 1 {
        1 => sides,
        2..=5 => (sides / 2).max(2),
        _ => 2,
    }
}

/// Until it is rolled, a die counts as the least that it can be.
pub fn counted(position: usize, level: &Level) -> i32 {
    level.hit_die.unwrap_or(least(position, level.class.chassis().hit_die))
}

pub fn is_rejected(position: usize, level: &Level) -> bool {
    let sides = level.class.chassis().hit_die;
    level.hit_die.is_some_and(|face| !(least(position, sides)..=sides).contains(&face))
}

pub fn move_id(position: usize) -> String {
    format!("hit-die/{position}")
}

/// One for each level after the first.
pub fn add_moves(build: &Build, moves: &mut Vec<Move>) {
    for (position, level) in build.levels.iter().enumerate().skip(1) {
        let sides = level.class.chassis().hit_die;
        let label = if level.hit_die.is_some() { "Roll the hit die again" } else { "Roll the hit die" };
        let odds = format!("d{sides}, until it shows {} or more", least(position, sides));
        moves.push(gamble(&move_id(position), label, odds.into(), roll, position.to_string().into()));
    }
}

fn roll(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let position = number(cue.about) as usize;
    let sides = Build::read(scene.hero.node()).levels.get(position).map_or(4, |level| level.class.chassis().hit_die);
    let title = format!("Hit die for level {}", position + 1);
    let mut purpose = title.clone();
    let kept = loop {
        let face = scene.die(sides, purpose)?;
        if face >= least(position, sides) {
            break face;
        }
        purpose = format!("A {face} is rolled again");
        scene.say(format!("{purpose}."));
    };
    scene.headline = format!("{title}: {kept} on the d{sides}");
    scene.edit(&[set(&format!("levels/{position}/hit_die"), kept)])
}
