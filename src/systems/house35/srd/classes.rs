//! The eleven classes, and the choices that come with some of them.

use super::abilities::Ability;
use crate::rules::named::named;

named! {
    Class {
        Barbarian: "Barbarian",
        Bard: "Bard",
        Cleric: "Cleric",
        Druid: "Druid",
        Fighter: "Fighter",
        Monk: "Monk",
        Paladin: "Paladin",
        Ranger: "Ranger",
        Rogue: "Rogue",
        Sorcerer: "Sorcerer",
        Wizard: "Wizard",
    }
}

pub const MOST_LEVELS: i32 = 20;

pub struct Chassis {
    /// How the tables of skills and spells name the class.
    pub letter: char,
    pub hit_die: i32,
    /// Base attack for every four levels.
    attack: i32,
    /// Fortitude, Reflex and Will.
    good_saves: [bool; 3],
    pub skill_points: i32,
    /// Proficiency: `simple`, `martial` and ids of weapons.
    pub weapons: &'static str,
    /// Proficiency: weights of armor, `shield` and `tower`.
    pub armor: &'static str,
}

const fn chassis(
    letter: char,
    [hit_die, attack, skill_points]: [i32; 3],
    saves: &[u8; 3],
    weapons: &'static str,
    armor: &'static str,
) -> Chassis {
    let good_saves = [saves[0] != b'-', saves[1] != b'-', saves[2] != b'-'];
    Chassis { letter, hit_die, attack, good_saves, skill_points, weapons, armor }
}

static CHASSIS: [Chassis; 11] = [
    chassis('a', [12, 4, 4], b"F--", "simple martial", "light medium shield"),
    chassis('b', [6, 3, 6], b"-RW", "simple longsword rapier sap short-sword shortbow whip", "light shield"),
    chassis('c', [8, 3, 2], b"F-W", "simple", "light medium heavy shield"),
    chassis(
        'd',
        [8, 3, 4],
        b"F-W",
        "club dagger dart quarterstaff scimitar sickle shortspear sling spear",
        "light medium shield",
    ),
    chassis('f', [10, 4, 2], b"F--", "simple martial", "light medium heavy shield tower"),
    chassis(
        'm',
        [8, 3, 4],
        b"FRW",
        "club light-crossbow heavy-crossbow dagger handaxe javelin kama nunchaku quarterstaff sai shuriken siangham sling",
        "",
    ),
    chassis('p', [10, 4, 2], b"F--", "simple martial", "light medium heavy shield"),
    chassis('r', [8, 4, 6], b"FR-", "simple martial", "light shield"),
    chassis('o', [6, 3, 8], b"-R-", "simple hand-crossbow rapier sap shortbow short-sword", "light"),
    chassis('s', [4, 2, 2], b"--W", "simple", ""),
    chassis('w', [4, 2, 2], b"--W", "club dagger heavy-crossbow light-crossbow quarterstaff", ""),
];

impl Class {
    pub fn chassis(self) -> &'static Chassis {
        &CHASSIS[self as usize]
    }

    pub fn base_attack(self, level: i32) -> i32 {
        self.chassis().attack * level / 4
    }

    /// `save` counts Fortitude, Reflex, Will.
    pub fn base_save(self, save: usize, level: i32) -> i32 {
        if self.chassis().good_saves[save] { 2 + level / 2 } else { level / 3 }
    }

    pub fn casts_with(self) -> Option<Ability> {
        match self {
            Self::Bard | Self::Sorcerer => Some(Ability::Cha),
            Self::Cleric | Self::Druid | Self::Paladin | Self::Ranger => Some(Ability::Wis),
            Self::Wizard => Some(Ability::Int),
            _ => None,
        }
    }

    pub fn caster_level(self, level: i32) -> i32 {
        match self {
            Self::Paladin | Self::Ranger if level >= 4 => level / 2,
            Self::Bard | Self::Cleric | Self::Druid | Self::Sorcerer | Self::Wizard => level,
            _ => 0,
        }
    }

    /// It knows a few spells and prepares none.
    pub fn is_spontaneous(self) -> bool {
        matches!(self, Self::Bard | Self::Sorcerer)
    }

    pub fn is_arcane(self) -> bool {
        self.is_spontaneous() || self == Self::Wizard
    }

    pub fn allows(self, alignment: &str) -> bool {
        match self {
            Self::Barbarian | Self::Bard => !alignment.starts_with("lawful"),
            Self::Druid => alignment.contains("neutral"),
            Self::Monk => alignment.starts_with("lawful"),
            Self::Paladin => alignment == "lawful-good",
            _ => true,
        }
    }
}

pub fn least_xp(level: i32) -> i32 {
    500 * level * (level - 1)
}

/// Feats that a class gives outright, and at which level.
pub const GRANTED_FEATS: [(Class, i32, &str); 4] = [
    (Class::Monk, 1, "improved-unarmed-strike"),
    (Class::Ranger, 1, "track"),
    (Class::Ranger, 3, "endurance"),
    (Class::Wizard, 1, "scribe-scroll"),
];

/// A monk picks one of each pair at that level, without its prerequisites.
pub const MONK_FEATS: [(i32, &str); 3] = [
    (1, "improved-grapple stunning-fist"),
    (2, "combat-reflexes deflect-arrows"),
    (6, "improved-disarm improved-trip"),
];

pub const COMBAT_STYLES: [(&str, &str); 2] = [("archery", "Archery"), ("two-weapon", "Two weapons")];
/// The ranger level, and the feat that each style then gives.
pub const STYLE_FEATS: [(i32, [&str; 2]); 3] = [
    (2, ["rapid-shot", "two-weapon-fighting"]),
    (6, ["manyshot", "improved-two-weapon-fighting"]),
    (11, ["improved-precise-shot", "greater-two-weapon-fighting"]),
];

/// Id, name, and the bonus that its master gains.
pub const FAMILIARS: [(&str, &str, &str, i32); 10] = [
    ("bat", "Bat: +3 Listen", "skill-listen", 3),
    ("cat", "Cat: +3 Move Silently", "skill-move-silently", 3),
    ("hawk", "Hawk: +3 Spot in bright light", "", 0),
    ("lizard", "Lizard: +3 Climb", "skill-climb", 3),
    ("owl", "Owl: +3 Spot in shadows", "", 0),
    ("rat", "Rat: +2 Fortitude", "fortitude", 2),
    ("raven", "Raven: +3 Appraise", "skill-appraise", 3),
    ("snake", "Snake: +3 Bluff", "skill-bluff", 3),
    ("toad", "Toad: +3 hit points", "max-hp", 3),
    ("weasel", "Weasel: +2 Reflex", "reflex", 2),
];
