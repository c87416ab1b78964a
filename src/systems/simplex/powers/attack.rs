//! The roll of an attack power, with all that the hero's other powers add to it.

use super::vocabulary::Deed;
use super::{Due, Power};
use crate::rules::condition::Condition;
use crate::rules::damage::{Damage, DamageType};
use crate::rules::modifier::Total;
use crate::rules::named::Named;
use crate::sheet::counted;
use crate::sheet::moves::{Attack, Roll};
use crate::systems::layer;
use crate::systems::simplex::numbers::Numbers;
use crate::systems::simplex::shape::MOST_DICE;
use crate::systems::simplex::terms::Defense;

impl Numbers<'_> {
    /// The clauses that bear on an attack with `used` just now.
    pub fn riders(&self, used: &Power) -> Due<'_> {
        let mut riders = Vec::new();
        for power in self.powers.iter().filter(|power| power.rides_on(used)) {
            for clause in &power.clauses {
                if (clause.deed.shapes_an_attack() || clause.when.follows_an_attack()) && self.applies(power, clause) {
                    riders.push((power, *clause));
                }
            }
        }
        riders
    }

    pub fn power_roll(&self, power: &Power) -> Option<Roll> {
        let defense = power.attack?;
        let (mut bonus, mut extra) = (self.attack(), self.damage_bonus());
        let mut dice = power.dice + self.tier();
        for (source, clause) in self.riders(power) {
            match clause.deed {
                Deed::Accuracy => bonus = bonus.plus(clause.amount, source.name.to_owned()),
                Deed::ExtraDamage => extra = extra.plus(clause.amount, source.name.to_owned()),
                Deed::ExtraDice => dice += clause.amount,
                _ => {}
            }
        }
        let kind = power.node.get("damage_type").id().unwrap_or_default();
        let damage = (power.dice > 0).then(|| self.damage(dice, self.build.weapon.die, extra, kind));
        Some(self.attack_roll(bonus, defense, self.aim().targets.min(power.most_targets), damage, true))
    }

    pub fn damage(&self, dice: i32, sides: i32, bonus: Total, kind: DamageType) -> Damage {
        let halved = self.afflictions.has(Condition::Weakened);
        Damage { dice: dice.min(MOST_DICE), faces: (1..=sides).collect(), stand_in: false, bonus, halved, kind }
    }

    pub fn attack_roll(
        &self,
        bonus: Total,
        on: Defense,
        targets: usize,
        damage: Option<Damage>,
        by_hero: bool,
    ) -> Roll {
        let aim = self.aim();
        let attack = Attack {
            defense: on.label(),
            against: aim.defense,
            targets,
            damage,
            on_hit: Vec::new(),
            by_ally: !by_hero,
        };
        let roll = Roll::attack(aim.onto(bonus, by_hero), attack);
        if by_hero { layer::attack(self.build.data, roll) } else { roll }
    }

    /// Whom a power attacks.
    pub fn area(&self, power: &Power) -> String {
        let enemies = match power.most_targets {
            1 => "One enemy".to_owned(),
            most => format!("Up to {most} enemies"),
        };
        match (power.node.get("area").text().trim(), self.build.weapon.range) {
            ("", 1) => enemies + " next to you",
            ("", range) => format!("{enemies} within {}", counted(range, "square")),
            (area, _) => area.to_owned(),
        }
    }
}
