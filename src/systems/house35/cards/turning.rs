//! Turning undead, and the domain powers that work like it.

use crate::play::{Halt, Scene};
use crate::sheet::card::Card;
use crate::sheet::moves::{Outcome, Roll, RollKind, Row};
use crate::sheet::rule::Cue;
use crate::systems::house35::dice::Dice;
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::srd::abilities::Ability;
use crate::systems::house35::srd::classes::Class;
use crate::systems::house35::text::{append, number};

/// The turning check, whose numbers it adds to the card.
pub fn roll(numbers: &Numbers, undead: bool, card: &mut Card) -> Roll {
    let (build, charisma) = (&numbers.build, numbers.modifier(Ability::Cha));
    let paladin = if undead { (build.level_of(Class::Paladin) - 3).max(0) } else { 0 };
    let synergy = if undead && build.ranks("knowledge-religion") >= 5 { 2 } else { 0 };
    let level = build.level_of(Class::Cleric) + paladin + i32::from(build.has("improved-turning"));
    let bonus = numbers.ability_check(Ability::Cha).plus(synergy, "synergy");
    card.text.push(format!(
        "A turning check of d20{:+} at level {level}, against 2d6{:+} Hit Dice of them.",
        bonus.value(),
        level + charisma
    ));
    Roll::rows(RollKind::Other, bonus, vec![Row::new(0, "").then(Outcome::rule(turn, format!("{level} {charisma}")))])
}

fn turn(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let (level, charisma) = cue.about.split_once(' ').unwrap_or_default();
    let (level, charisma) = (number(level), number(charisma));
    let strongest = level + (cue.total - 10).div_euclid(3).clamp(-4, 4);
    let (sum, shown) = Dice { count: 2, sides: 6 }.roll(scene, "Turning damage")?;
    let hit_dice = sum + level + charisma;
    append!(scene.headline, ", ", "{} Hit Dice in all, none above {}", hit_dice.max(0), strongest.max(0));
    scene.say(format!("{shown} + {level} level {charisma:+} Cha = {hit_dice}"));
    if level > 1 {
        scene.say(format!("Those of up to {} Hit Dice are destroyed, or commanded.", level / 2));
    }
    Ok(())
}
