//! The skills, whose classes have them, and their synergies.

use super::Menu;
use super::abilities::Ability::{self, Cha, Con, Dex, Int, Str, Wis};

pub struct Skill {
    /// Its key in a hero file.
    pub id: &'static str,
    pub stat: &'static str,
    pub name: &'static str,
    pub ability: Ability,
    pub needs_training: bool,
    /// The armor check penalty applies.
    pub is_hindered: bool,
    /// The letters of the classes that have it.
    pub classes: &'static str,
}

/// `traits` has `T` for trained only, and then `A` for the armor check penalty.
const fn skill(
    stat: &'static str,
    name: &'static str,
    ability: Ability,
    traits: &'static str,
    classes: &'static str,
) -> Skill {
    let (needs_training, is_hindered) =
        (matches!(traits.as_bytes(), [b'T', ..]), matches!(traits.as_bytes(), [.., b'A']));
    Skill { id: stat.split_at("skill-".len()).1, stat, name, ability, needs_training, is_hindered, classes }
}

pub const COUNT: usize = 48;
pub static ALL: [Skill; COUNT] = [
    skill("skill-appraise", "Appraise", Int, "", "bo"),
    skill("skill-balance", "Balance", Dex, "A", "bmo"),
    skill("skill-bluff", "Bluff", Cha, "", "bos"),
    skill("skill-climb", "Climb", Str, "A", "abfmro"),
    skill("skill-concentration", "Concentration", Con, "", "bcdmprsw"),
    skill("skill-craft", "Craft", Int, "", "abcdfmprosw"),
    skill("skill-craft-2", "Second Craft", Int, "T", "abcdfmprosw"),
    skill("skill-decipher-script", "Decipher Script", Int, "T", "bow"),
    skill("skill-diplomacy", "Diplomacy", Cha, "", "bcdmpo"),
    skill("skill-disable-device", "Disable Device", Int, "T", "o"),
    skill("skill-disguise", "Disguise", Cha, "", "bo"),
    skill("skill-escape-artist", "Escape Artist", Dex, "A", "bmo"),
    skill("skill-forgery", "Forgery", Int, "", "o"),
    skill("skill-gather-information", "Gather Information", Cha, "", "bo"),
    skill("skill-handle-animal", "Handle Animal", Cha, "T", "adfpr"),
    skill("skill-heal", "Heal", Wis, "", "cdpr"),
    skill("skill-hide", "Hide", Dex, "A", "bmro"),
    skill("skill-intimidate", "Intimidate", Cha, "", "afo"),
    skill("skill-jump", "Jump", Str, "A", "abfmro"),
    skill("skill-knowledge-arcana", "Knowledge (arcana)", Int, "T", "bwcms"),
    skill("skill-knowledge-architecture", "Knowledge (architecture)", Int, "T", "bw"),
    skill("skill-knowledge-dungeoneering", "Knowledge (dungeoneering)", Int, "T", "bwr"),
    skill("skill-knowledge-geography", "Knowledge (geography)", Int, "T", "bwr"),
    skill("skill-knowledge-history", "Knowledge (history)", Int, "T", "bwc"),
    skill("skill-knowledge-local", "Knowledge (local)", Int, "T", "bwo"),
    skill("skill-knowledge-nature", "Knowledge (nature)", Int, "T", "bwdr"),
    skill("skill-knowledge-nobility", "Knowledge (nobility)", Int, "T", "bwp"),
    skill("skill-knowledge-religion", "Knowledge (religion)", Int, "T", "bwcmp"),
    skill("skill-knowledge-planes", "Knowledge (planes)", Int, "T", "bwc"),
    skill("skill-listen", "Listen", Wis, "", "abdmro"),
    skill("skill-move-silently", "Move Silently", Dex, "A", "bmro"),
    skill("skill-open-lock", "Open Lock", Dex, "T", "o"),
    skill("skill-perform", "Perform", Cha, "", "bmo"),
    skill("skill-perform-2", "Second Perform", Cha, "T", "bmo"),
    skill("skill-profession", "Profession", Wis, "T", "bcdmprosw"),
    skill("skill-profession-2", "Second Profession", Wis, "T", "bcdmprosw"),
    skill("skill-ride", "Ride", Dex, "", "adfpr"),
    skill("skill-search", "Search", Int, "", "ro"),
    skill("skill-sense-motive", "Sense Motive", Wis, "", "bmpo"),
    skill("skill-sleight-of-hand", "Sleight of Hand", Dex, "TA", "bo"),
    skill("skill-speak-language", "Speak Language", Int, "T", "b"),
    skill("skill-spellcraft", "Spellcraft", Int, "T", "bcdsw"),
    skill("skill-spot", "Spot", Wis, "", "dmro"),
    skill("skill-survival", "Survival", Wis, "", "adr"),
    skill("skill-swim", "Swim", Str, "A", "abdfmro"),
    skill("skill-tumble", "Tumble", Dex, "TA", "bmo"),
    skill("skill-use-magic-device", "Use Magic Device", Cha, "T", "bo"),
    skill("skill-use-rope", "Use Rope", Dex, "", "ro"),
];

/// Each rank is a language, and nothing is rolled.
pub const LANGUAGES: &str = "speak-language";
/// Skills that are learnt one field at a time.
pub const WITH_FIELDS: [&str; 6] = ["craft", "craft-2", "perform", "perform-2", "profession", "profession-2"];
pub const SYNERGY_RANKS: i32 = 5;
/// The skill with the ranks, the one that gains +2, and when, if not always.
pub static SYNERGIES: [(&str, &str, &str); 27] = [
    ("bluff", "diplomacy", ""),
    ("bluff", "intimidate", ""),
    ("bluff", "sleight-of-hand", ""),
    ("handle-animal", "ride", ""),
    ("jump", "tumble", ""),
    ("tumble", "balance", ""),
    ("tumble", "jump", ""),
    ("sense-motive", "diplomacy", ""),
    ("survival", "knowledge-nature", ""),
    ("knowledge-arcana", "spellcraft", ""),
    ("knowledge-local", "gather-information", ""),
    ("knowledge-nobility", "diplomacy", ""),
    ("bluff", "disguise", "when acting a part"),
    ("craft", "appraise", "for things of your craft"),
    ("craft-2", "appraise", "for things of your second craft"),
    ("decipher-script", "use-magic-device", "with scrolls"),
    ("spellcraft", "use-magic-device", "with scrolls"),
    ("use-magic-device", "spellcraft", "with scrolls"),
    ("escape-artist", "use-rope", "to bind someone"),
    ("use-rope", "climb", "on a rope"),
    ("use-rope", "escape-artist", "from ropes"),
    ("search", "survival", "to follow tracks"),
    ("knowledge-architecture", "search", "for secret doors"),
    ("knowledge-dungeoneering", "survival", "underground"),
    ("knowledge-geography", "survival", "to keep your way or avoid hazards"),
    ("knowledge-nature", "survival", "above ground"),
    ("knowledge-planes", "survival", "on other planes"),
];

impl Skill {
    /// A second field of the skill before it.
    pub fn is_second(&self) -> bool {
        self.id.ends_with("-2")
    }
}

pub fn position(id: &str) -> Option<usize> {
    ALL.iter().position(|skill| skill.id == id)
}

/// Those that can be rolled.
pub fn menu() -> Menu {
    ALL.iter().filter(|skill| skill.id != LANGUAGES).map(|skill| (skill.id, skill.name)).collect()
}
