//! The damage or healing that a spell rolls, at its caster's level.

use super::healing::heal_self;
use crate::play::{Halt, Scene};
use crate::sheet::moves::Outcome;
use crate::sheet::rule::Cue;
use crate::systems::house35::dice::Dice;
use crate::systems::house35::srd::formula::Scope;
use crate::systems::house35::srd::spells::{self, Spell};
use crate::systems::house35::text::{append, number};

const HEALING: &str = "healing";
const TEMPORARY: &str = "temporary hit points";

pub struct SpellRoll {
    spell: &'static Spell,
    level: i32,
    dice: Dice,
    added: i32,
    what: &'static str,
}

impl SpellRoll {
    pub fn of(spell: &'static Spell, caster_level: i32) -> Option<Self> {
        let (table, scope) = (spell.dice?, Scope::at_level(caster_level.max(1)));
        let dice = Dice { count: scope.value(table.count), sides: table.sides };
        Some(Self { spell, level: scope.level, dice, added: scope.value(table.added), what: table.what })
    }

    /// "1d8+3 healing".
    pub fn text(&self) -> String {
        match (self.dice.count, self.added) {
            (0, added) => format!("{added} {}", self.what),
            (_, 0) => format!("{} {}", self.dice, self.what),
            (_, added) => format!("{}+{added} {}", self.dice, self.what),
        }
    }

    pub fn helps(&self) -> bool {
        matches!(self.what, HEALING | TEMPORARY)
    }

    pub fn outcome(&self, on_self: bool) -> Outcome {
        Outcome::rule(if on_self { roll_on_self } else { roll_only }, format!("{} {}", self.spell.id, self.level))
    }
}

/// The total, and what it is. The cue names the spell and the caster level.
fn roll(scene: &mut Scene, cue: Cue) -> Result<(i32, &'static str), Halt> {
    let cast = cue.about.split_once(' ').and_then(|(id, level)| SpellRoll::of(spells::find(id)?, number(level)));
    let Some(SpellRoll { spell, dice, added, what, .. }) = cast else { return Ok((0, "")) };
    let (sum, shown) = dice.roll(scene, spell.name)?;
    append!(scene.headline, ": ", "{} {what}", sum + added);
    if dice.count > 0 {
        scene.say(if added > 0 { format!("{shown} + {added} = {}", sum + added) } else { shown });
    }
    Ok((sum + added, what))
}

fn roll_only(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    roll(scene, cue).map(drop)
}

fn roll_on_self(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    match roll(scene, cue)? {
        (amount, HEALING) => heal_self(scene, Cue { about: &amount.to_string(), ..cue }),
        (amount, _) => scene.resolve(&Outcome::Temporary(amount), cue),
    }
}
