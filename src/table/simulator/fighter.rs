//! A hero or a monster as the plain numbers that a simulated turn needs.

use crate::rules::damage::Damage;
use crate::rules::health::{Health, Vitals};
use crate::rules::named::Named;
use crate::table::monster::{Defense, Defenses, Monster};

/// The limited uses that one fighter can keep count of. The first stands for "at will".
pub const POOLS: usize = 32;

#[derive(Default)]
pub struct Fighter {
    pub vitals: Vitals,
    pub health: Health,
    pub defenses: [i32; 4],
    pub initiative: i32,
    pub saves: i32,
    /// Monsters deal untyped damage, and resist nothing.
    pub resistance: i32,
    pub attacks: i32,
    pub action_points: i32,
    pub strikes: Vec<Strike>,
    pub cures: Vec<Cure>,
    pub pools: [i32; POOLS],
}

pub struct Strike {
    pub bonus: i32,
    pub against: Defense,
    pub targets: usize,
    pub damage: Damage,
    pub mean_in_tenths: i32,
    /// It takes a minor or a move action.
    pub quick: bool,
    pub pool: usize,
}

#[derive(Default)]
pub struct Cure {
    pub surge: bool,
    pub amount: i32,
    /// What it adds to each defense, up to the hero's next turn.
    pub guard: i32,
    pub takes_the_attack: bool,
    pub reaches_allies: bool,
    pub pool: usize,
}

/// A defense that the creature lacks is met by one that it has.
pub fn values(defenses: Defenses) -> Option<[i32; 4]> {
    let mut values = [0; 4];
    for defense in Defense::all() {
        values[defense as usize] = defenses.against(defense)?.1;
    }
    Some(values)
}

impl Fighter {
    pub fn monster(monster: &Monster, health: Health) -> Option<Self> {
        let Monster { attack: bonus, against, initiative, attacks, action_points, .. } = *monster;
        let targets = monster.targets as usize;
        let strike =
            Strike { bonus, against, targets, damage: monster.harm()?, mean_in_tenths: 0, quick: false, pool: 0 };
        Some(Self {
            vitals: monster.vitals(),
            health,
            defenses: values(monster.defenses)?,
            initiative,
            attacks,
            action_points,
            strikes: vec![strike],
            ..Self::default()
        })
    }
}
