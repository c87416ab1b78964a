//! Weapons, armor, shields and common gear.

use std::sync::LazyLock;

use super::formula::{Grant, grants};
use super::{Columns, Menu, lists, table};

#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    Light,
    OneHanded,
    TwoHanded,
    Ranged,
}

pub struct Weapon {
    pub id: &'static str,
    pub name: &'static str,
    /// `simple`, `martial` or `exotic`.
    pub training: &'static str,
    pub grip: Grip,
    /// For a Medium wielder. A double weapon's second end comes second.
    pub damage: [&'static str; 2],
    pub threat: i32,
    pub multiplier: [i32; 2],
    pub range: i32,
    pub pounds: &'static str,
    pub harm: &'static str,
    traits: &'static str,
}

pub struct Armor {
    pub id: &'static str,
    pub name: &'static str,
    /// `light`, `medium`, `heavy`, `shield` or `tower`.
    pub class: &'static str,
    pub bonus: i32,
    pub most_dex: Option<i32>,
    pub check_penalty: i32,
    pub spell_failure: i32,
    pub pounds: i32,
}

pub struct Gear {
    pub id: &'static str,
    pub name: &'static str,
    pub group: &'static str,
    pub pounds: &'static str,
    pub bonuses: Vec<Grant>,
    pub grades: &'static str,
}

pub const UNARMED: &str = "unarmed-strike";

pub static WEAPONS: LazyLock<Vec<Weapon>> = LazyLock::new(|| table(include_str!("weapons.txt"), weapon));

pub static ARMOR: LazyLock<Vec<Armor>> = LazyLock::new(|| {
    let read = |row: &Columns| Armor {
        id: row.id(),
        name: row.0[0],
        class: row.0[1],
        bonus: row.number(2),
        most_dex: row.0[3].parse().ok(),
        check_penalty: row.number(4),
        spell_failure: row.number(5),
        pounds: row.number(6),
    };
    table(include_str!("armor.txt"), read)
});

pub static GEAR: LazyLock<Vec<Gear>> = LazyLock::new(|| {
    let read = |row: &Columns| {
        let [name, group, pounds, bonuses, grades, ..] = row.0;
        Gear { id: row.id(), name, group, pounds, bonuses: grants(bonuses), grades }
    };
    table(include_str!("gear.txt"), read)
});

fn weapon(row: &Columns) -> Weapon {
    let [name, training, grip, damage, _, multiplier, _, pounds, harm, traits] = row.0;
    let ends = |column: &'static str| column.split_once('/').map_or([column; 2], <[&str; 2]>::from);
    Weapon {
        id: row.id(),
        name,
        training: match training {
            "s" => "simple",
            "m" => "martial",
            _ => "exotic",
        },
        grip: match grip {
            "light" => Grip::Light,
            "one" => Grip::OneHanded,
            "two" => Grip::TwoHanded,
            _ => Grip::Ranged,
        },
        damage: ends(damage),
        threat: row.0[4].parse().unwrap_or(20),
        multiplier: ends(multiplier).map(|times| times.parse().unwrap_or(2)),
        range: row.number(6),
        pounds,
        harm,
        traits,
    }
}

impl Weapon {
    pub fn is(&self, wanted: &str) -> bool {
        lists(self.traits, wanted)
    }

    pub fn family(&self) -> &'static str {
        family(self.id)
    }

    pub fn shoots(&self) -> bool {
        ["bow", "composite", "crossbow", "sling"].iter().any(|kind| self.is(kind))
    }
}

impl Armor {
    pub fn is_shield(&self) -> bool {
        matches!(self.class, "shield" | "tower")
    }
}

/// For feats and proficiency, a composite bow is the plain one.
pub fn family(id: &str) -> &str {
    id.strip_prefix("composite-").unwrap_or(id)
}

pub fn find_weapon(id: &str) -> Option<&'static Weapon> {
    WEAPONS.iter().find(|weapon| weapon.id == id)
}

pub fn weapon_menu(wanted: fn(&Weapon) -> bool) -> Menu {
    WEAPONS.iter().filter(|weapon| wanted(weapon)).map(|weapon| (weapon.id, weapon.name)).collect()
}

pub fn armor_menu(shields: bool) -> Menu {
    ARMOR.iter().filter(|armor| armor.is_shield() == shields).map(|armor| (armor.id, armor.name)).collect()
}

/// A Medium weapon's dice for a wielder so many sizes larger.
pub fn resized(medium: &'static str, size: i32) -> &'static str {
    const STEPS: [[&str; 3]; 11] = [
        ["1", "1d2", "1d3"],
        ["1d2", "1d3", "1d4"],
        ["1d3", "1d4", "1d6"],
        ["1d4", "1d6", "1d8"],
        ["1d6", "1d8", "2d6"],
        ["1d8", "1d10", "2d8"],
        ["1d10", "1d12", "3d6"],
        ["1d6", "2d4", "2d6"],
        ["1d10", "2d6", "3d6"],
        ["2d6", "2d8", "3d8"],
        ["2d8", "2d10", "4d8"],
    ];
    (0..size.abs()).fold(medium, |dice, _| {
        STEPS.iter().find(|step| step[1] == dice).map_or(dice, |step| step[if size < 0 { 0 } else { 2 }])
    })
}

pub fn monk_damage(level: i32) -> &'static str {
    ["1d6", "1d8", "1d10", "2d6", "2d8", "2d10"][level as usize / 4]
}

/// For bags of holding of types I to IV: the name, its weight, and the pounds that it holds.
pub const BAGS: [(&str, &str, i32, i32); 4] =
    [("i", "Type I", 15, 250), ("ii", "Type II", 25, 500), ("iii", "Type III", 35, 1000), ("iv", "Type IV", 60, 1500)];
