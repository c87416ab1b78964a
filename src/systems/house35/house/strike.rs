//! Rolling an attack: the chain from a hit to a critical and an instant kill.

use super::fumble;
use crate::hero::Node;
use crate::play::state::MOST_SPENT_ACTIONS;
use crate::play::{Halt, Scene};
use crate::rules::dice::D20;
use crate::rules::effect::Breaker;
use crate::rules::modifier::Total;
use crate::rules::odds::hits;
use crate::rules::turn::Cost;
use crate::sheet::rule::Cue;
use crate::systems::house35::dice::Dice;
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::text::append;
use crate::systems::house35::weapons::{self, Swing};

pub const SINGLE: &str = "single-attack";
pub const FULL: &str = "full-attack";
pub const TOUCH: &str = "melee-touch";
pub const RAY: &str = "ranged-touch";

pub fn attack(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let (data, effects) = (scene.hero.data.clone(), scene.play.effects.clone());
    let numbers = Numbers::new(Node(&data), &effects);
    let (swings, aim) = (numbers.declared(&weapons::all(Node(&data)), cue.about == FULL), &numbers.aim);
    let turn = &mut scene.play.turn;
    if turn.running && (cue.about == FULL || aim.charge) && turn.spent.len() < MOST_SPENT_ACTIONS {
        turn.spent.push(Cost::Move);
    }
    let (mut verdicts, mut rolled, mut dealt) = (String::new(), 0, 0);
    for swing in &swings {
        rolled += 1;
        let label = if swings.len() > 1 { format!("Attack {rolled}, {}", swing.weapon) } else { swing.weapon.clone() };
        let mut strike = Strike { scene, swing, ac: aim.ac, brief: swings.len() > 1, dealt: 0 };
        let Some(verdict) = strike.resolve(label, aim.immune)? else {
            append!(verdicts, "; ", "natural 1, a fumble");
            if rolled < swings.len() {
                scene.say("The rest of the attack is lost.".to_owned());
            }
            scene.ask(&fumble::question_id(cue.about));
            break;
        };
        dealt += strike.dealt;
        append!(verdicts, "; ", "{verdict}");
    }
    if aim.ac.is_some() && rolled > 1 {
        append!(verdicts, "; ", "{dealt} damage in all");
    }
    append!(scene.headline, ": ", "{verdicts}");
    scene.break_effects(Breaker::Attacking);
    Ok(())
}

/// Whether a spell lands. Casting it takes the action and rolls the damage.
pub fn touch(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let (data, effects) = (scene.hero.data.clone(), scene.play.effects.clone());
    let numbers = Numbers::new(Node(&data), &effects);
    let (melee, aim) = (cue.about == TOUCH, &numbers.aim);
    let attack = numbers
        .touch_attack(melee)
        .plus(2 * i32::from(melee && aim.flanking), "flanking")
        .plus(-4 * i32::from(aim.cover), "cover")
        .plus(i32::from(!melee && aim.point_blank), "Point Blank Shot")
        .plus(aim.other, "other");
    let face = scene.die(D20, "Touch attack".to_owned())?;
    let total = face + attack.value();
    scene.say(format!("{face} (d20){} = {total}", attack.terms()));
    match face {
        1 => {
            scene.headline += ": natural 1, a fumble";
            scene.ask(&fumble::question_id(SINGLE));
        }
        D20 => scene.headline += ": natural 20 hits. Roll again: a hit makes it a critical",
        _ => append!(scene.headline, ": ", "hits touch AC {total} or less"),
    }
    scene.break_effects(Breaker::Attacking);
    Ok(())
}

struct Strike<'s, 'a> {
    scene: &'s mut Scene<'a>,
    swing: &'s Swing,
    ac: Option<i32>,
    /// It is one of several, so the log gives each sum without its terms.
    brief: bool,
    /// The damage, if all that may have hit did.
    dealt: i32,
}

/// A d20 and the attack bonus.
#[derive(Clone, Copy)]
struct Throw {
    face: i32,
    total: i32,
    /// With the AC unknown, anything but a natural 1 may hit.
    may_hit: bool,
    is_certain: bool,
}

impl Strike<'_, '_> {
    /// The verdict, or `None` for a fumble.
    fn resolve(&mut self, label: String, immune: bool) -> Result<Option<String>, Halt> {
        let first = self.throw(label, self.brief)?;
        if first.face == 1 {
            return Ok(None);
        }
        let opening = match self.ac {
            _ if first.face == D20 => "natural 20 hits".to_owned(),
            Some(ac) if !first.may_hit => return Ok(Some(format!("{} misses AC {ac}", first.total))),
            Some(ac) => format!("{} hits AC {ac}", first.total),
            None => format!("hits AC {} or less", first.total),
        };
        if self.swing.dice.count == 0 {
            return Ok(Some(opening));
        }
        let threatens = first.face >= self.swing.threat && !immune;
        let second = if threatens { Some(self.throw("Confirming the critical".to_owned(), true)?) } else { None };
        let third = match second {
            Some(second) if first.face == D20 && second.face == D20 => {
                Some(self.throw("Confirming the instant kill".to_owned(), true)?)
            }
            _ => None,
        };
        let ordinary = self.ordinary_damage()?;
        self.dealt = ordinary;
        let Some(second) = second.filter(|second| second.may_hit) else {
            let ending = match (threatens, self.brief) {
                (true, _) => ", not a critical",
                (false, true) => "",
                (false, false) => " damage",
            };
            return Ok(Some(format!("{opening} for {ordinary}{ending}")));
        };
        let critical = ordinary + self.weapon_damage(self.swing.multiplier - 1, "Critical damage, added")?;
        self.dealt = critical;
        let kill = format!("the target drops to −5 hit points, or lower if {critical} damage takes it there");
        Ok(Some(match third {
            Some(Throw { face: D20, .. }) => format!("three natural 20s: {kill}, and its soul is destroyed"),
            Some(third) if third.may_hit && third.is_certain => format!("an instant kill: {kill}"),
            Some(third) if third.may_hit => {
                format!("a critical hit for {critical}, and against AC {} or less an instant kill: {kill}", third.total)
            }
            _ if second.is_certain => format!("{opening}, a critical hit for {critical}"),
            _ => format!(
                "{opening} for {ordinary}, or against AC {} or less a critical hit for {critical}",
                second.total
            ),
        }))
    }

    fn throw(&mut self, label: String, brief: bool) -> Result<Throw, Halt> {
        let attack = &self.swing.attack;
        let face = self.scene.die(D20, label.clone())?;
        let total = face + attack.value();
        self.scene.say(format!("{label}: {face} (d20){} = {total}", terms(attack, brief)));
        let may_hit = hits(face, attack.value(), self.ac.unwrap_or(i32::MIN));
        Ok(Throw { face, total, may_hit, is_certain: self.ac.is_some() || face == D20 })
    }

    fn ordinary_damage(&mut self) -> Result<i32, Halt> {
        let swing = self.swing;
        let mut damage = self.weapon_damage(1, "Damage")?;
        if swing.more_arrows > 0 {
            damage += self.weapon_damage(swing.more_arrows, "The other arrows")?;
        }
        for (dice, name) in &swing.extra {
            let (sum, shown) = dice.roll(self.scene, name)?;
            self.scene.say(format!("Plus {name}: {shown}"));
            damage += sum;
        }
        Ok(damage)
    }

    fn weapon_damage(&mut self, times: i32, label: &str) -> Result<i32, Halt> {
        let Swing { dice, bonus, .. } = self.swing;
        let (sum, shown) = Dice { count: dice.count * times, ..*dice }.roll(self.scene, label)?;
        let damage = (sum + times * bonus.value()).max(times);
        let added = if times > 1 { format!(" + {times} × {}", bonus.value()) } else { terms(bonus, self.brief) };
        self.scene.say(format!("{label}: {shown}{added} = {damage}"));
        Ok(damage)
    }
}

fn terms(total: &Total, brief: bool) -> String {
    match total.value() {
        _ if !brief => total.terms(),
        0 => String::new(),
        value => format!(" {} {}", if value < 0 { '−' } else { '+' }, value.abs()),
    }
}
