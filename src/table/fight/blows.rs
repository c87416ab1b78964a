//! Damage, healing and effects, and a monster's attack.

use super::referee::{Done, Referee};
use super::{Key, Timer, points_text};
use crate::play::Action;
use crate::rules::condition::{Condition, kind};
use crate::rules::damage::DamageType;
use crate::rules::dice::D20;
use crate::rules::effect::{Effect, Until};
use crate::rules::health::Status;
use crate::rules::modifier::target::{ATTACKS, DAMAGE};
use crate::rules::modifier::{Line, Total};
use crate::rules::named::Named;
use crate::rules::odds::hits;
use crate::save::limits;
use crate::sheet::counted;
use crate::sheet::moves::damage_text;

impl Referee<'_, '_> {
    /// `action` is damage, healing or temporary hit points.
    pub(super) fn wound(&mut self, keys: &[Key], action: &Action) -> Done {
        let (amount, headline) = match *action {
            Action::Damage { amount, kind, .. } => (amount, self.damage_text(amount, kind)),
            Action::Heal { amount, .. } => (amount, format!("Healing of {amount}")),
            Action::Temporary(amount) => (amount, counted(amount, "temporary hit point")),
            _ => return Ok(()),
        };
        if !(1..=limits::AMOUNT).contains(&amount.into()) {
            return Err(format!("First type an amount: a whole number from 1 to {}.", limits::AMOUNT));
        }
        self.say(headline);
        self.each(keys, &|referee, at| referee.wound_one(at, action))
    }

    /// In the words of the game that the fight's first hero plays.
    pub(super) fn damage_text(&self, amount: i32, kind: DamageType) -> String {
        match self.fight.combatants.iter().find_map(|each| each.member(self.saved)) {
            Some(member) => member.sheet().damage_text(amount, kind),
            None => damage_text(amount, kind),
        }
    }

    fn wound_one(&mut self, at: usize, action: &Action) -> Done {
        let combatant = &self.fight.combatants[at];
        if combatant.monster.is_some() {
            self.wound_monster(at, action, "");
        } else if combatant.health.dead {
            // One dead hero in a blast must not spare the others.
            self.tell(at, "already dead");
        } else {
            self.act(at, action, 1)?;
        }
        Ok(())
    }

    /// `cause` starts what is told of it.
    pub(super) fn wound_monster(&mut self, at: usize, action: &Action, cause: &str) {
        let combatant = &mut self.fight.combatants[at];
        let Some(vitals) = combatant.vitals(None) else { return };
        let resistance = combatant.afflictions().add_resistance(Total::default()).value();
        let health = &mut combatant.health;
        let before = health.hp(&vitals);
        match *action {
            Action::Damage { amount, .. } => {
                health.take(amount, resistance, &vitals);
                health.damage = health.damage.min(vitals.max_hp);
            }
            Action::Heal { amount, .. } => {
                // The GM's word raises a monster.
                health.dead = false;
                health.heal(amount, &vitals);
            }
            Action::Temporary(amount) => health.gain_temporary(amount),
            _ => return,
        }
        let state = match health.status(&vitals) {
            Status::Standing => "",
            Status::Bloodied => " · Bloodied",
            _ => " · Defeated",
        };
        let told = format!("{cause}Hit points {before} → {}{state}", points_text(health, &vitals));
        self.tell(at, &told);
    }

    pub(super) fn afflict(&mut self, at: usize, mut effect: Effect, rounds: i32) -> Done {
        if let Some(member) = self.member(at)? {
            // Each game has its own condition of that name.
            if let Some(own) = member.sheet().conditions.iter().find(|own| own.name == effect.name) {
                effect = Effect { until: effect.until, ..own.clone() };
            }
            self.act(at, &Action::Gain(effect.clone()), usize::MAX)?;
            if let Some(member) = self.member(at)? {
                self.fight.combatants[at].effects.push(effect.clone());
                self.keep(member);
            }
        } else {
            let combatant = &mut self.fight.combatants[at];
            combatant.effects.retain(|held| held.key() != effect.key() && !(effect.sole && held.name == effect.name));
            combatant.effects.push(Effect { fresh: combatant.key == self.fight.turn, ..effect.clone() });
        }
        let (source, key) = (self.fight.turn, effect.key());
        let timers = &mut self.fight.combatants[at].timers;
        timers.retain(|timer| timer.effect != key);
        if rounds > 0 || effect.until == Until::EndOfTheirTurn {
            timers.push(Timer { effect: key, source, rounds, fresh: true });
        }
        self.tell(at, &self.fight.combatants[at].describe(&effect));
        Ok(())
    }

    pub(super) fn relieve(&mut self, at: usize, key: &str) -> Done {
        let member = self.member(at)?;
        let combatant = &mut self.fight.combatants[at];
        let mut effects = combatant.all_effects(member.as_ref());
        let Some(position) = effects.iter().position(|effect| effect.key() == key) else { return Ok(()) };
        let ended = effects.remove(position);
        combatant.timers.retain(|timer| timer.effect != key);
        combatant.effects.retain(|effect| effect.key() != key);
        if member.is_some() {
            self.act(at, &Action::Use(format!("end/{key}")), usize::MAX)?;
        }
        self.tell(at, &format!("{} ends", ended.name));
        Ok(())
    }

    /// Where creatures stand is not known, so flanking, cover and range are left to the GM.
    pub(super) fn attack(&mut self, at: usize) -> Done {
        let attacker = self.fight.combatants[self.active()?].clone();
        let Some((monster, mut damage)) = attacker.monster.as_ref().and_then(|kind| Some((kind, kind.harm()?))) else {
            return Err(format!("{} has no damage to roll.", attacker.name));
        };
        let member = self.member(at)?;
        let target = &self.fight.combatants[at];
        let Some((defense, value)) = target.defenses(member.as_ref()).against(monster.against) else {
            return Err(format!("{} has no defense to attack.", target.name));
        };
        let (modifiers, afflictions) = (attacker.modifiers(), attacker.afflictions());
        let mut bonus = modifiers.onto(Total::of(monster.attack, "attack"), &[ATTACKS]);
        // What a natural 20 does in another game is left to the GM.
        let has_criticals = member.as_ref().is_none_or(|member| member.hero.system.monsters.is_some());
        let exposed =
            member.map_or(target.afflictions().grants_advantage(), |hero| hero.sheet().standing.grants_advantage);
        if exposed && !afflictions.denies(kind::ADVANTAGE) {
            bonus = bonus.with(Line::new(2, "advantage").of_kind(kind::ADVANTAGE));
        }
        let (name, face) = (target.name.clone(), self.dice.face(D20));
        let sum =
            format!("{face} (d20){} = {} against {} {value}", bonus.terms(), face + bonus.value(), defense.label());
        if !hits(face, bonus.value(), value) {
            self.say(format!("{} misses {name}\n{sum}", attacker.name));
            return Ok(());
        }
        damage.bonus = modifiers.onto(damage.bonus, &[DAMAGE]);
        damage.halved = afflictions.has(Condition::Weakened);
        let sides = damage.sides();
        let faces: Vec<i32> = (0..damage.dice)
            .map(|_| if face == D20 && has_criticals { sides } else { self.dice.face(sides) })
            .collect();
        let amount = damage.dealt(damage.worth(&faces)).min(limits::AMOUNT as i32);
        self.say(format!("{} hits {name} for {}\n{sum}", attacker.name, self.damage_text(amount, damage.kind)));
        if amount > 0 { self.wound_one(at, &Action::Damage { amount, kind: damage.kind, ally: None }) } else { Ok(()) }
    }
}
