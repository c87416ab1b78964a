//! The spell lists, the domains, and how many spells each class has.

use std::sync::LazyLock;

use super::classes::Class;
use super::{Columns, Menu, rows, table, words};
use crate::rules::named::Named;

pub const SCHOOLS: [(&str, &str); 9] = [
    ("abjuration", "Abjuration"),
    ("conjuration", "Conjuration"),
    ("divination", "Divination"),
    ("enchantment", "Enchantment"),
    ("evocation", "Evocation"),
    ("illusion", "Illusion"),
    ("necromancy", "Necromancy"),
    ("transmutation", "Transmutation"),
    ("universal", "Universal"),
];

pub struct Spell {
    pub id: &'static str,
    pub name: &'static str,
    pub school: &'static str,
    levels: &'static str,
    /// School, casting time, range, duration and save, as far as they are plain.
    pub facts: String,
    pub has_save: bool,
    pub dice: Option<&'static SpellDice>,
}

/// What a spell rolls. `count` and `added` are sums over the caster level.
pub struct SpellDice {
    name: &'static str,
    pub count: &'static str,
    pub sides: i32,
    pub added: &'static str,
    pub what: &'static str,
}

static DICE: LazyLock<Vec<SpellDice>> = LazyLock::new(|| {
    let read = |row: &Columns| SpellDice {
        name: row.0[0],
        count: row.0[1],
        sides: row.number(2),
        added: row.0[3],
        what: row.0[4],
    };
    table(include_str!("spell-dice.txt"), read)
});

pub struct Domain {
    pub id: &'static str,
    pub name: &'static str,
    spells: &'static str,
    /// Ids of skills, or how they begin.
    pub skills: &'static str,
}

pub static ALL: LazyLock<Vec<Spell>> = LazyLock::new(|| table(include_str!("spells.txt"), read));

pub static DOMAINS: LazyLock<Vec<Domain>> = LazyLock::new(|| {
    let read = |row: &Columns| Domain { id: row.id(), name: row.0[0], spells: row.0[1], skills: row.0[2] };
    table(include_str!("domains.txt"), read)
});

fn read(row: &Columns) -> Spell {
    let [name, _, levels, range, duration, save, time, ..] = row.0;
    let school = SCHOOLS[row.number(1) as usize].0;
    let mut facts = String::with_capacity(64) + school;
    for (lead, fact) in [(", casting time ", time), (", ", range), (", ", duration), (", ", save)] {
        if !fact.is_empty() {
            facts += lead;
            facts += fact;
        }
    }
    Spell {
        id: row.id(),
        name,
        school,
        levels,
        facts,
        has_save: !save.is_empty(),
        dice: DICE.iter().find(|dice| dice.name == name),
    }
}

pub fn find(id: &str) -> Option<&'static Spell> {
    ALL.binary_search_by(|spell| spell.id.cmp(id)).ok().map(|position| &ALL[position])
}

/// The schools that one can specialize or focus in.
pub fn school_menu() -> Menu {
    SCHOOLS[..8].to_vec()
}

pub fn domain_menu() -> Menu {
    DOMAINS.iter().map(|domain| (domain.id, domain.name)).collect()
}

impl Spell {
    pub fn level_for(&self, class: Class) -> Option<i32> {
        let pair = self.levels.as_bytes().chunks(2).find(|pair| char::from(pair[0]) == class.chassis().letter)?;
        Some(i32::from(pair[1] - b'0'))
    }
}

impl Domain {
    pub fn level_of(&self, spell: &Spell) -> Option<i32> {
        words(self.spells).position(|id| id == spell.id).map(|position| position as i32 + 1)
    }
}

/// A class's entry in the table `day` or `known` at one of its levels, from 1: a digit for each spell level.
pub struct Counts(&'static str);

impl Counts {
    pub fn read(class: Class, table: &str, level: i32) -> Self {
        static TABLES: LazyLock<Vec<Columns>> = LazyLock::new(|| rows(include_str!("slots.txt")));
        let found = TABLES.iter().find(|row| level > 0 && row.0[0] == class.id() && row.0[1] == table);
        Self(found.and_then(|row| words(row.0[2]).nth(level as usize - 1)).unwrap_or_default())
    }

    /// `None` if the class has no spells of that level yet.
    pub fn of(&self, spell_level: i32) -> Option<i32> {
        self.0
            .as_bytes()
            .get(spell_level as usize)
            .filter(|digit| digit.is_ascii_digit())
            .map(|digit| i32::from(digit - b'0'))
    }
}

pub fn bonus_spells(modifier: i32, spell_level: i32) -> i32 {
    if spell_level > 0 && modifier >= spell_level { (modifier - spell_level) / 4 + 1 } else { 0 }
}
