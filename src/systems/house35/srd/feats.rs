//! The feats, and a rogue's special abilities, which are picked like them.

use std::sync::LazyLock;

use super::armory::weapon_menu;
use super::formula::{Grant, grants};
use super::{Columns, Menu, skills, spells, table};

pub struct Feat {
    pub id: &'static str,
    pub name: &'static str,
    /// The letter that the table's first line explains.
    pub kind: u8,
    pub repeats: bool,
    choice: &'static str,
    /// Words such as `str:13`, `has:wild-shape`, `dodge` and `spell-focus/conjuration`.
    pub needs: &'static str,
    pub bonuses: Vec<Grant>,
    pub summary: &'static str,
}

pub static ALL: LazyLock<Vec<Feat>> = LazyLock::new(|| {
    let read = |row: &Columns| {
        let [name, kind, choice, needs, bonuses, summary, ..] = row.0;
        let (repeats, bonuses) = (kind.ends_with('*'), grants(bonuses));
        Feat { id: row.id(), name, kind: kind.as_bytes()[0], repeats, choice, needs, bonuses, summary }
    };
    table(include_str!("feats.txt"), read)
});

pub fn find(id: &str) -> Option<&'static Feat> {
    ALL.iter().find(|feat| feat.id == id)
}

impl Feat {
    pub fn has_choice(&self) -> bool {
        !self.choice.is_empty()
    }

    /// The weight of armor, `shield` or `tower`, if it is the proficiency with that.
    pub fn trains_armor(&self) -> Option<&'static str> {
        match self.id {
            "shield-proficiency" => Some("shield"),
            "tower-shield-proficiency" => Some("tower"),
            id => id.strip_prefix("armor-proficiency-"),
        }
    }

    pub fn choices(&self) -> Menu {
        match self.choice {
            "weapon" => weapon_menu(|_| true),
            "martial" => weapon_menu(|weapon| weapon.training == "martial"),
            "exotic" => weapon_menu(|weapon| weapon.training == "exotic"),
            "crossbow" => weapon_menu(|weapon| weapon.is("crossbow")),
            "skill" => skills::menu(),
            "school" => spells::school_menu(),
            _ => Vec::new(),
        }
    }
}

pub fn all_choices() -> Menu {
    [weapon_menu(|_| true), skills::menu(), spells::school_menu()].concat()
}
