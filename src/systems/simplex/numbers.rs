//! Simplex's arithmetic. Each number comes with its breakdown.

use super::build::Build;
use super::powers::vocabulary::{Circumstance, Deed, When};
use super::powers::{Clause, Due, Power};
use super::terms::{Armor, Defense, Skill, TRAINING_BONUS};
use crate::play::state::PlayState;
use crate::rules::condition::{Condition, kind};
use crate::rules::damage::DamageType;
use crate::rules::effect::{Afflictions, add_bonuses};
use crate::rules::health::{Recovery, Vitals};
use crate::rules::modifier::target::{ATTACKS, CHECKS, DAMAGE, DEFENSES, SAVES};
use crate::rules::modifier::{Line, Modifiers, Total};
use crate::rules::named::Named;
use crate::systems::aim::Aim;
use crate::systems::own;

const BASE_DAMAGE: i32 = 4;

pub struct Numbers<'a> {
    pub build: &'a Build<'a>,
    pub powers: Vec<Power<'a>>,
    pub play: &'a PlayState,
    pub modifiers: Modifiers,
    pub afflictions: Afflictions,
    pub max_hp: Total,
    pub vitals: Vitals,
}

impl<'a> Numbers<'a> {
    pub fn new(build: &'a Build<'a>, play: &'a PlayState) -> Self {
        let mut numbers = Numbers {
            build,
            powers: build.powers(),
            play,
            modifiers: Modifiers::default(),
            afflictions: Afflictions::default(),
            max_hp: Total::default(),
            vitals: Vitals::default(),
        };
        own::modifiers::add_lines(build.data, &mut numbers.modifiers);
        add_bonuses(&play.effects, &mut numbers.modifiers);
        // Some bonuses depend on being bloodied or on a condition, so health is settled before those.
        numbers.add_standing_bonuses(false);
        numbers.max_hp = numbers.health();
        let max_hp = numbers.max_hp.value();
        numbers.vitals = Vitals {
            max_hp,
            bloodied: max_hp / 2,
            surge_value: (max_hp / 4).max(1),
            max_surges: 0,
            dies_at: build.data.get("table/death_by_damage").flag().then_some(-(max_hp / 2)),
            recovery: Recovery::Freely,
        };
        numbers.afflictions = Afflictions::new(&play.effects, play.health.status(&numbers.vitals).is_down());
        numbers.afflictions.add_lines(&mut numbers.modifiers);
        numbers.add_standing_bonuses(true);
        numbers
    }

    fn add_standing_bonuses(&mut self, after_health: bool) {
        use Circumstance::{Advantage, Bloodied, Unbloodied};
        let is_due =
            |clause: &&Clause| matches!(clause.only_if, Some(Bloodied | Unbloodied | Advantage)) == after_health;
        for power in &self.powers {
            for clause in power.clauses.iter().filter(is_due) {
                let stands = clause.when == When::Always && clause.deed == Deed::Bonus && clause.who.includes_hero();
                if stands && self.applies(power, clause) {
                    self.modifiers.add(
                        clause.to,
                        Line { passing: clause.only_if.is_some(), ..Line::new(clause.amount, power.name.to_owned()) },
                    );
                }
            }
        }
    }

    pub fn power(&self, key: &str) -> Option<&Power<'a>> {
        self.powers.iter().find(|power| power.key == key)
    }

    pub fn aim(&self) -> Aim<'_> {
        Aim::read(self.build.data, &self.afflictions, &[])
    }

    fn has_effect(&self, name: &str) -> bool {
        self.play.effects.iter().any(|effect| effect.name == name)
    }

    pub fn holds(&self, power: &Power, needed: Circumstance) -> bool {
        let is_on = |key| self.aim().node.get(key).flag();
        let bloodied = self.play.health.hp(&self.vitals) <= self.vitals.bloodied;
        match needed {
            Circumstance::Bloodied => bloodied,
            Circumstance::Unbloodied => !bloodied,
            Circumstance::State => self.has_effect(power.state),
            Circumstance::NoState => !self.has_effect(power.state),
            Circumstance::Advantage => {
                (is_on("advantage") || self.afflictions.has(Condition::Invisible))
                    && !self.afflictions.denies(kind::ADVANTAGE)
            }
            _ => needed.switch().is_some_and(|(key, _)| is_on(key)),
        }
    }

    pub fn applies(&self, power: &Power, clause: &Clause) -> bool {
        clause.only_if.is_none_or(|needed| self.holds(power, needed))
    }

    /// The clauses of some powers that a moment would set off just now.
    pub fn due<'p>(&self, powers: &'p [Power<'p>], when: When) -> Due<'p> {
        let mut due = Vec::new();
        for power in powers {
            for clause in &power.clauses {
                if clause.when == when && self.applies(power, clause) {
                    due.push((power, *clause));
                }
            }
        }
        due
    }

    pub fn level(&self) -> Total {
        Total::of(self.build.level, "level")
    }

    /// The damage dice that level adds: one at 11 and another at 21.
    pub fn tier(&self) -> i32 {
        (self.build.level - 1) / 10
    }

    /// The class's and the archetype's number under one key.
    fn calling(&self, key: &str) -> Total {
        self.build
            .calling()
            .iter()
            .fold(Total::default(), |total, pick| total.plus(pick.number(key), pick.name.to_owned()))
    }

    fn health(&self) -> Total {
        let level = self.build.level;
        let total = self.build.calling().iter().fold(self.calling("health"), |total, pick| {
            let bonus = pick.number("health_bonus");
            total.plus(level * bonus, format!("as level {level} × {bonus} {}", pick.name))
        });
        self.modifiers.onto(total, &["max-hp"]).at_least(1)
    }

    pub fn defense(&self, defense: Defense) -> Total {
        let mut total = self.calling(defense.id()).plus(self.build.level, "level");
        if let Some(armor) = self.build.armor.filter(|armor| armor.guards(defense)) {
            total = total.with(Line::new(1, armor.id()).of_kind("armor"));
        }
        self.modifiers.onto(total, &[defense.id(), DEFENSES])
    }

    pub fn attack(&self) -> Total {
        let weapon = &self.build.weapon;
        self.modifiers.onto(self.level().plus(weapon.accuracy, weapon.name.to_owned()), &[ATTACKS])
    }

    pub fn damage_bonus(&self) -> Total {
        self.modifiers.onto(self.level().plus(BASE_DAMAGE, "base"), &[DAMAGE])
    }

    pub fn skill(&self, skill: Skill) -> Total {
        let build = self.build;
        let mut total = Total::default().plus(build.ranks(skill), "ranks").plus(build.level, "level");
        let [class, archetype, ..] = &build.picks;
        let sources = [
            (class.trains == Some(skill), class.name),
            (archetype.trains == Some(skill), archetype.name),
            (build.chose_to_train(skill), "your choice"),
        ];
        for (trains, source) in sources {
            if trains {
                total = total.with(Line::new(TRAINING_BONUS, format!("trained ({source})")).of_kind("training"));
            }
        }
        self.modifiers.onto(total, &[skill.stat(), CHECKS])
    }

    pub fn saves(&self) -> Total {
        self.modifiers.onto(Total::default(), &[SAVES])
    }

    pub fn initiative(&self) -> Total {
        self.modifiers.onto(self.level(), &["initiative"])
    }

    pub fn speed(&self) -> Total {
        let burden = if self.build.armor == Some(Armor::Plate) { -2 } else { 0 };
        let speed = self.modifiers.onto(Total::of(6, "base").plus(burden, Armor::Plate.id()), &["speed"]);
        self.afflictions.cap_speed(speed.at_least(0))
    }

    pub fn resistances(&self) -> Vec<(DamageType, Total)> {
        let mut held = Vec::new();
        for power in &self.powers {
            for clause in
                power.clauses.iter().filter(|clause| clause.deed == Deed::Resist && clause.who.includes_hero())
            {
                let in_force =
                    if clause.when == When::Always { self.applies(power, clause) } else { self.has_effect(power.name) };
                if in_force {
                    held.push((clause, power.name));
                }
            }
        }
        let mut resistances = Vec::new();
        for kind in DamageType::all() {
            let mut total = Total::default();
            for &(clause, name) in &held {
                if clause.damage_type.is_none_or(|only| only == kind) {
                    total = total.plus(clause.amount, name.to_owned());
                }
            }
            total = self.afflictions.add_resistance(total);
            if !total.lines().is_empty() {
                resistances.push((kind, total));
            }
        }
        resistances
    }
}
