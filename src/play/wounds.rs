//! Damage and healing, for the hero and their allies, with the words that explain them.

use super::Halt;
use super::scene::Scene;
use super::state::AllyState;
use crate::rules::damage::DamageType;
use crate::rules::effect::{Breaker, Effect, Until};
use crate::rules::health::{FATAL_FAILURES, Health, Status, Vitals};
use crate::rules::modifier::Total;
use crate::rules::named::Named;
use crate::sheet::counted;
use crate::sheet::rule::Moment;

impl Scene<'_> {
    pub fn damage(mut self, amount: i32, kind: DamageType) -> Result<Self, Halt> {
        self.refuse_if_dead("The dead take no more damage.")?;
        self.let_offers_lapse();
        self.take_damage(amount, kind, "");
        let resistance = self.sheet.resistances.iter().find(|(resisted, _)| *resisted == kind);
        self.moments.push((Moment::Struck, amount - resistance.map_or(0, |(_, total)| total.value())));
        Ok(self)
    }

    pub fn heal(mut self, amount: i32) -> Result<Self, Halt> {
        self.refuse_if_dead("The dead are not healed.")?;
        self.headline = format!("Healing of {amount}");
        self.change_health(&|health, vitals| health.heal(amount, vitals));
        self.moments.push((Moment::Healed, amount));
        Ok(self)
    }

    pub fn temporary(mut self, amount: i32) -> Result<Self, Halt> {
        self.refuse_if_dead("The dead gain no hit points.")?;
        self.headline = counted(amount, "temporary hit point");
        if self.play.health.temporary > 0 {
            self.say("You keep only the larger amount of temporary hit points.".to_owned());
        }
        self.change_health(&|health, _| health.gain_temporary(amount));
        Ok(self)
    }

    fn refuse_if_dead(&self, reason: &str) -> Result<(), Halt> {
        if self.play.health.dead { Err(Halt::Refused(reason.to_owned())) } else { Ok(()) }
    }

    pub fn take_damage(&mut self, amount: i32, kind: DamageType, source: &str) {
        let sheet = self.sheet;
        let none = Total::default();
        let resistance =
            sheet.resistances.iter().find(|(resisted, _)| *resisted == kind).map_or(&none, |(_, total)| total);
        let mut after = self.play.health;
        let blow = after.take(amount, resistance.value(), &sheet.standing.vitals);
        self.say(format!("{source}{}: you lose {}", sheet.damage_text(amount, kind), counted(blow.lost, "hit point")));
        if blow.lost != amount {
            let reasons = resistance.lines().iter().fold(Total::default(), |total, line| {
                let why = if line.amount < 0 { "vulnerable" } else { "resisted" };
                total.plus(-line.amount, format!("{why} ({})", line.label))
            });
            self.say(format!(
                "{amount}{} = {}",
                reasons.plus(-blow.absorbed, "temporary hit points").terms(),
                blow.lost
            ));
        }
        self.change_health(&|health, _| *health = after);
        self.moments.push((Moment::Damaged, amount));
        if blow.lost + blow.absorbed > 0 {
            if !self.play.hurt_by.contains(&kind) {
                self.play.hurt_by.push(kind);
            }
            for question in sheet.questions.iter().filter(|question| question.after_damage) {
                if !after.status(&sheet.standing.vitals).is_down()
                    && !self.play.prompts.iter().any(|id| *id == question.id)
                {
                    self.ask(&question.id);
                }
            }
        }
    }

    /// Makes a change and reports whatever it moved.
    pub fn change_health(&mut self, change: &dyn Fn(&mut Health, &Vitals)) {
        let vitals = &self.sheet.standing.vitals;
        let before = self.play.health;
        change(&mut self.play.health, vitals);
        let after = self.play.health;
        let moved = [
            ("Hit points", before.hp(vitals), after.hp(vitals)),
            ("Temporary", before.temporary, after.temporary),
            ("Surges", before.surges(vitals), after.surges(vitals)),
        ];
        let mut parts: Vec<String> = moved
            .iter()
            .filter(|(_, old, new)| old != new)
            .map(|(label, old, new)| format!("{label} {old} → {new}"))
            .collect();
        if after.failed_saves > before.failed_saves {
            parts.push(format!("Failure {} of {FATAL_FAILURES}", after.failed_saves));
        }
        let (was, is) = (before.status(vitals), after.status(vitals));
        if was.is_down() && !is.is_down() {
            parts.push("Conscious".to_owned());
        } else if is > was {
            parts.push(is.label().to_owned());
        }
        self.say(parts.join(" · "));
        if was == Status::Standing && is > was {
            self.moments.push((Moment::Bloodied, 0));
        }
        if is.is_down() && !was.is_down() {
            self.drop_down();
        }
    }

    pub fn drop_down(&mut self) {
        self.break_effects(Breaker::Dropping);
        if !self.play.effects.iter().any(Effect::is_prone) {
            let prone = self.sheet.conditions.iter().find(|condition| condition.is_prone());
            self.play.effects.extend(prone.map(|prone| Effect { until: Until::Rest, ..prone.clone() }));
        }
    }

    pub fn change_ally(mut self, key: &str, hit_points: i32) -> Result<Self, Halt> {
        let ally = self.sheet.allies.iter().find(|ally| ally.key == key && ally.hp > 0);
        let ally = ally.ok_or_else(|| Halt::Refused("That ally is slain or gone.".to_owned()))?;
        let hp = (ally.hp + hit_points).clamp(0, ally.max_hp);
        self.headline = format!("{}: hit points {} → {hp}", ally.name, ally.hp);
        match self.play.allies.iter_mut().find(|state| state.key == key) {
            Some(state) => state.damage = ally.max_hp - hp,
            None => self.play.allies.push(AllyState {
                key: key.to_owned(),
                damage: ally.max_hp - hp,
                ..AllyState::default()
            }),
        }
        if hp == 0 {
            self.say(if ally.returns { "It is slain." } else { "It vanishes." }.to_owned());
            self.play.allies.iter_mut().filter(|state| state.key == key).for_each(|state| state.slain = true);
            self.play.allies.retain(|state| state.key != key || ally.returns);
        }
        Ok(self)
    }
}
