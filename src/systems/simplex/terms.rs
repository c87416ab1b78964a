//! The fixed lists of Simplex: defenses, skills, armor and the four things that a hero picks.

use std::sync::OnceLock;

use crate::rules::modifier::target;
use crate::rules::named::{Named, named};
pub use crate::systems::own::Menu;

pub const RANKS: i32 = 12;
pub const MOST_RANKS: i32 = 6;
pub const TRAINED_SKILLS: usize = 3;
pub const TRAINING_BONUS: i32 = 4;

named! {
    Defense {
        Fortitude: "Fortitude",
        Reflex: "Reflex",
        Will: "Will",
    }
}

named! {
    Skill {
        Athletics: "Athletics",
        Endurance: "Endurance",
        Finesse: "Finesse",
        Perception: "Perception",
        Knowledge: "Knowledge",
        Interaction: "Interaction",
    }
}

impl Skill {
    pub fn stat(self) -> &'static str {
        [
            "skill-athletics",
            "skill-endurance",
            "skill-finesse",
            "skill-perception",
            "skill-knowledge",
            "skill-interaction",
        ][self as usize]
    }

    pub fn purpose(self) -> &'static str {
        [
            "Run, climb, swim",
            "Outlast, forage",
            "Sneak, unlock, jump",
            "Spot, listen, search",
            "Lore and magic",
            "Persuade, bluff",
        ][self as usize]
    }
}

named! {
    Armor {
        Chainmail: "Chainmail",
        Bracers: "Bracers",
        Amulet: "Amulet",
        Plate: "Plate",
    }
}

impl Armor {
    pub fn guards(self, defense: Defense) -> bool {
        self == Armor::Plate || self as usize == defense as usize
    }

    pub fn effect(self) -> &'static str {
        ["+1 Fortitude", "+1 Reflex", "+1 Will", "+1 all defenses, −2 speed"][self as usize]
    }
}

named! {
    /// Each is a key of the file, and holds the id of starter content or a table's own.
    Slot {
        Class: "Class",
        Archetype: "Archetype",
        Weapon: "Weapon",
        Artifact: "Artifact",
    }
}

impl Slot {
    /// "a class", "an archetype".
    pub const fn one(self) -> &'static str {
        ["a class", "an archetype", "a weapon", "an artifact"][self as usize]
    }
}

named! {
    Quality {
        Strong: "Strong",
        Quick: "Quick",
        Smart: "Smart",
    }
}

named! {
    Role {
        Controller: "Controller",
        Defender: "Defender",
        Leader: "Leader",
        Striker: "Striker",
    }
}

named! {
    WeaponKind {
        Melee: "Melee",
        Ranged: "Ranged",
        Implement: "Implement",
    }
}

pub fn difficulties(level: i32) -> Vec<(&'static str, i32)> {
    vec![("easy", 8 + level), ("medium", 12 + level), ("hard", 16 + level)]
}

const GENERAL_TARGETS: [(&str, &str); 8] = [
    (target::ATTACKS, "Attack rolls"),
    (target::DAMAGE, "Damage rolls"),
    (target::DEFENSES, "All defenses"),
    (target::CHECKS, "All checks"),
    (target::SAVES, "Saving throws"),
    ("initiative", "Initiative"),
    ("speed", "Speed"),
    ("max-hp", "Maximum hit points"),
];

/// The numbers that a modifier or a power's bonus can reach.
pub fn targets() -> Menu {
    let mut targets = GENERAL_TARGETS.to_vec();
    Defense::all().for_each(|defense| targets.push((defense.id(), defense.label())));
    Skill::all().for_each(|skill| targets.push((skill.stat(), skill.label())));
    targets
}

pub fn target(id: &str) -> Option<(&'static str, &'static str)> {
    static TARGETS: OnceLock<Menu> = OnceLock::new();
    TARGETS.get_or_init(targets).iter().find(|(known, _)| *known == id).copied()
}

/// A target's name inside a sentence, where only defenses and skills keep their capital.
pub fn target_in_words(id: &str) -> String {
    let name = target(id).map_or("", |(_, name)| name);
    if GENERAL_TARGETS.iter().any(|(general, _)| *general == id) { name.to_ascii_lowercase() } else { name.to_owned() }
}
