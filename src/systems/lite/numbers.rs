//! Lite's arithmetic. Each number comes with its breakdown.

use super::build::Build;
use super::content::{Ability, Defense, SKILLS, Style};
use super::powers::{self, Power};
use crate::play::state::PlayState;
use crate::rules::damage::{Damage, DamageType};
use crate::rules::effect::{Afflictions, add_bonuses};
use crate::rules::health::{Health, Recovery, Vitals};
use crate::rules::modifier::target::{ATTACKS, CHECKS, DAMAGE, DEFENSES, SAVES};
use crate::rules::modifier::{Line, Modifiers, Total};
use crate::rules::named::Named;
use crate::systems::damage_table::{own_row, stand_in_row};
use crate::systems::own;

const GROWTH: &str = "growth (our stand-in)";
pub const SKILL_SPECIALIST_BONUS: i32 = 5;
pub const INITIATIVE_BONUS: i32 = 4;
pub const TOUGHNESS_HIT_POINTS: i32 = 5;

pub struct Numbers<'a> {
    pub build: &'a Build<'a>,
    pub health: Health,
    pub modifiers: Modifiers,
    pub abilities: [Total; 6],
    pub afflictions: Afflictions,
    pub vitals: Vitals,
}

impl<'a> Numbers<'a> {
    pub fn new(build: &'a Build<'a>, play: &PlayState) -> Self {
        let mut modifiers = Modifiers::default();
        own::modifiers::add_lines(build.data, &mut modifiers);
        add_bonuses(&play.effects, &mut modifiers);
        let mut numbers = Numbers {
            build,
            health: play.health,
            modifiers,
            abilities: Default::default(),
            afflictions: Afflictions::default(),
            vitals: Vitals::default(),
        };
        for ability in Ability::all() {
            let total = Total::of(build.base(ability), "assigned").plus(numbers.grown(build.level / 2), GROWTH);
            numbers.abilities[ability as usize] = numbers.modifiers.onto(total, &[ability.id()]);
        }
        let max_hp = numbers.max_hp().value();
        let bloodied = numbers.bloodied(max_hp).value();
        numbers.vitals = Vitals {
            max_hp,
            bloodied,
            surge_value: numbers.surge_value().value(),
            max_surges: numbers.max_surges().value(),
            dies_at: build.death_by_damage.then_some(-bloodied),
            recovery: Recovery::Surges,
        };
        numbers.afflictions = Afflictions::new(&play.effects, play.health.status(&numbers.vitals).is_down());
        numbers.afflictions.add_lines(&mut numbers.modifiers);
        numbers
    }

    fn grown(&self, amount: i32) -> i32 {
        if self.build.growth { amount } else { 0 }
    }

    fn with_power(&self, total: Total, power: &Power, each: i32) -> Total {
        total.plus(each * self.build.count(power), power.name)
    }

    pub fn ability(&self, ability: Ability) -> Total {
        Total::of(self.abilities[ability as usize].value(), ability.short())
    }

    /// The first of the highest among some abilities, alone.
    pub fn best(&self, among: &[Ability]) -> Total {
        let highest = among.iter().rev().max_by_key(|&&ability| self.abilities[ability as usize].value());
        highest.map(|&ability| self.ability(ability)).unwrap_or_default()
    }

    /// Hit points by the starting Constitution, and growth.
    fn natural_hp(&self) -> Total {
        let con = self.build.base(Ability::Con);
        let row = match con {
            ..=1 => 23,
            2 => 27,
            3..=5 => 31,
            _ => 35,
        };
        Total::of(row, format!("for Con {con:+}")).plus(self.grown(5 * (self.build.level - 1)), GROWTH)
    }

    pub fn max_hp(&self) -> Total {
        let total = self.with_power(self.natural_hp(), &powers::BRUTAL_TOUGHNESS, TOUGHNESS_HIT_POINTS);
        self.modifiers.onto(total, &["max-hp"]).at_least(1)
    }

    pub fn bloodied(&self, max_hp: i32) -> Total {
        self.modifiers.onto(Total::of(max_hp / 2, format!("as half of {max_hp}")), &["bloodied"]).at_least(0)
    }

    pub fn surge_value(&self) -> Total {
        let natural = self.natural_hp().value();
        self.modifiers.onto(Total::of(natural / 4, format!("as a quarter of {natural}")), &["surge-value"]).at_least(1)
    }

    pub fn max_surges(&self) -> Total {
        self.modifiers
            .onto(self.with_power(Total::of(7, "base"), &powers::BRUTAL_TOUGHNESS, 1), &["max-surges"])
            .at_least(0)
    }

    pub fn light_armor(&self) -> Total {
        Total::of(13, "light armor")
            .with_best(vec![self.ability(Ability::Dex)])
            .plus((self.build.level - 1) / 2, "level")
    }

    pub fn heavy_armor(&self) -> Total {
        Total::of(17, "heavy armor").plus(self.build.level, "level")
    }

    pub fn defense(&self, defense: Defense) -> Total {
        let better_of = |pair: [Ability; 2]| {
            let total = Total::of(10, "base").with_best(pair.map(|ability| self.ability(ability)).into());
            total.plus(self.build.times_chosen(&powers::SUPERIOR_DEFENSE, defense.id()), powers::SUPERIOR_DEFENSE.name)
        };
        let total = match defense {
            Defense::Ac => {
                let mut armors = Vec::new();
                armors.extend(self.build.has(&powers::HEAVY_ARMOR).then(|| self.heavy_armor()));
                armors.extend(self.build.has(&powers::LIGHT_ARMOR).then(|| self.light_armor()));
                // Light armor always beats none, so none is worth showing only without it.
                if !self.build.has(&powers::LIGHT_ARMOR) {
                    armors.push(Total::of(10, "unarmored").with_best(vec![self.ability(Ability::Dex)]));
                }
                Total::default().with_best(armors)
            }
            Defense::Fortitude => better_of([Ability::Str, Ability::Con]),
            Defense::Reflex => better_of([Ability::Dex, Ability::Int]),
            Defense::Will => better_of([Ability::Wis, Ability::Cha]),
        };
        self.modifiers.onto(total, &[defense.id(), DEFENSES])
    }

    pub fn attack(&self, style: Style) -> Total {
        self.modifiers.onto(self.best(style.abilities()), &[ATTACKS, style.stat().0])
    }

    pub fn deadly_attack(&self) -> i32 {
        match self.build.count(&powers::DEADLY_ATTACK) {
            0 => 0,
            picks => 3 + 2 * (picks - 1),
        }
    }

    pub fn damage_bonus(&self, style: Style) -> Total {
        self.modifiers
            .onto(self.best(style.abilities()).plus(self.deadly_attack(), powers::DEADLY_ATTACK.name), &[DAMAGE])
    }

    pub fn severity(&self) -> Total {
        self.modifiers.onto(Total::of(2, "base").plus(self.build.level / 3, "level"), &["severity"]).at_least(1)
    }

    /// One d20, read from the table's own row for the severity, or else from ours.
    pub fn damage(&self, severity: i32, bonus: Total) -> Damage {
        let own = own_row(self.build.data, severity);
        let stand_in = own.is_none();
        let faces = own.unwrap_or_else(|| stand_in_row(severity));
        Damage { dice: 1, faces, stand_in, bonus, halved: false, kind: DamageType::Untyped }
    }

    pub fn check(&self, ability: Total) -> Total {
        self.modifiers.onto(ability, &[CHECKS])
    }

    pub fn skill(&self, id: &str) -> Total {
        let Some(skill) = SKILLS.iter().find(|skill| skill.id() == id) else { return Total::default() };
        let specialist = SKILL_SPECIALIST_BONUS * self.build.times_chosen(&powers::SKILL_SPECIALIST, id);
        self.modifiers
            .onto(self.ability(skill.ability).plus(specialist, powers::SKILL_SPECIALIST.name), &[skill.stat, CHECKS])
    }

    pub fn saves(&self) -> Total {
        self.modifiers.onto(Total::default(), &[SAVES])
    }

    pub fn initiative(&self) -> Total {
        let improved = if self.build.has(&powers::IMPROVED_INITIATIVE) { INITIATIVE_BONUS } else { 0 };
        self.modifiers
            .onto(self.ability(Ability::Dex).plus(improved, powers::IMPROVED_INITIATIVE.name), &["initiative"])
    }

    pub fn speed(&self) -> Total {
        let speed = self.modifiers.onto(self.with_power(Total::of(6, "base"), &powers::SWIFT, 1), &["speed"]);
        self.afflictions.cap_speed(speed.at_least(0))
    }

    pub fn resistances(&self) -> Vec<(DamageType, Total)> {
        let against = |kind: DamageType| {
            let gained = self.build.picks.iter().flat_map(|pick| &pick.gained);
            let lines = gained.flat_map(|choice| {
                choice
                    .resists
                    .iter()
                    .filter(move |(resisted, _)| *resisted == kind)
                    .map(|&(_, amount)| Line::new(amount, choice.label))
            });
            let total = self.afflictions.add_resistance(lines.fold(Total::default(), Total::with));
            (!total.lines().is_empty()).then_some((kind, total))
        };
        DamageType::all().filter_map(against).collect()
    }
}
