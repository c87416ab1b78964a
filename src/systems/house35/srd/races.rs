//! The seven races.

use super::Menu;

pub struct Race {
    pub id: &'static str,
    pub name: &'static str,
    /// In the order of `Ability`.
    pub scores: [i32; 6],
    /// Steps from Medium.
    pub size: i32,
    pub speed: i32,
    /// Skills and saves, with their racial bonuses.
    pub bonuses: &'static [(&'static str, i32)],
    /// Weapons that every member can use.
    pub weapons: &'static str,
    /// Exotic weapons that count as martial.
    pub familiar_weapons: &'static str,
    /// Bonuses to saves that depend on the threat.
    pub saves: &'static str,
    pub summary: &'static str,
}

const HUMAN: Race = Race {
    id: "human",
    name: "Human",
    scores: [0; 6],
    size: 0,
    speed: 30,
    bonuses: &[],
    weapons: "",
    familiar_weapons: "",
    saves: "",
    summary: "One more feat, and one more skill point a level (four at the first).",
};
const ELVEN_SAVES: &str = "+2 against enchantments. Magic cannot put you to sleep.";

pub static ALL: [Race; 7] = [
    HUMAN,
    Race {
        id: "dwarf",
        name: "Dwarf",
        scores: [0, 0, 2, 0, 0, -2],
        speed: 20,
        familiar_weapons: "dwarven-waraxe dwarven-urgrosh",
        saves: "+2 against poison, and +2 against spells.",
        summary: "+2 Con, −2 Cha. Speed 20 in any armor or load. Darkvision 60 feet. +1 to hit orcs and goblinoids, +4 dodge AC against giants, +4 against bull rush and trip, +2 on checks about stone and metal.",
        ..HUMAN
    },
    Race {
        id: "elf",
        name: "Elf",
        scores: [0, 2, -2, 0, 0, 0],
        bonuses: &[("skill-listen", 2), ("skill-search", 2), ("skill-spot", 2)],
        weapons: "longsword rapier longbow shortbow",
        saves: ELVEN_SAVES,
        summary: "+2 Dex, −2 Con. Low-light vision. +2 to Listen, Search and Spot, and you may notice secret doors in passing. Trained with longsword, rapier and bows.",
        ..HUMAN
    },
    Race {
        id: "gnome",
        name: "Gnome",
        scores: [-2, 0, 2, 0, 0, 0],
        size: -1,
        speed: 20,
        bonuses: &[("skill-listen", 2)],
        familiar_weapons: "gnome-hooked-hammer",
        saves: "+2 against illusions.",
        summary: "+2 Con, −2 Str. Small. Low-light vision. +2 to Listen and Craft (alchemy), +1 to your illusions' DCs, +1 to hit kobolds and goblinoids, +4 dodge AC against giants. Once a day each: speak with burrowing mammals and, with Cha 10, dancing lights, ghost sound and prestidigitation.",
        ..HUMAN
    },
    Race {
        id: "half-elf",
        name: "Half-elf",
        bonuses: &[
            ("skill-listen", 1),
            ("skill-search", 1),
            ("skill-spot", 1),
            ("skill-diplomacy", 2),
            ("skill-gather-information", 2),
        ],
        saves: ELVEN_SAVES,
        summary: "Low-light vision. +1 to Listen, Search and Spot, and +2 to Diplomacy and Gather Information.",
        ..HUMAN
    },
    Race {
        id: "half-orc",
        name: "Half-orc",
        scores: [2, 0, 0, -2, 0, -2],
        summary: "+2 Str, −2 Int, −2 Cha. Darkvision 60 feet.",
        ..HUMAN
    },
    Race {
        id: "halfling",
        name: "Halfling",
        scores: [-2, 2, 0, 0, 0, 0],
        size: -1,
        speed: 20,
        bonuses: &[
            ("saving-throws", 1),
            ("skill-climb", 2),
            ("skill-jump", 2),
            ("skill-listen", 2),
            ("skill-move-silently", 2),
        ],
        saves: "+2 (morale) against fear.",
        summary: "+2 Dex, −2 Str. Small. +1 to all saves and to attacks with slings and thrown weapons. +2 to Climb, Jump, Listen and Move Silently.",
        ..HUMAN
    },
];

/// What stands in until a race is chosen: Medium, with nothing special.
pub static NONE: Race = Race { id: "", name: "", summary: "", ..HUMAN };

pub fn menu() -> Menu {
    ALL.iter().map(|race| (race.id, race.name)).collect()
}

pub const ALIGNMENTS: [(&str, &str); 9] = [
    ("lawful-good", "Lawful good"),
    ("neutral-good", "Neutral good"),
    ("chaotic-good", "Chaotic good"),
    ("lawful-neutral", "Lawful neutral"),
    ("neutral", "Neutral"),
    ("chaotic-neutral", "Chaotic neutral"),
    ("lawful-evil", "Lawful evil"),
    ("neutral-evil", "Neutral evil"),
    ("chaotic-evil", "Chaotic evil"),
];
