//! An armor or a shield as its quality leaves it.

use super::srd::armory::{ARMOR, Armor};
use super::text::capitalised;
use crate::hero::Node;

pub struct Worn {
    pub base: &'static Armor,
    pub name: String,
    pub bonus: i32,
    pub most_dex: Option<i32>,
    /// Zero or less.
    pub check_penalty: i32,
    pub spell_failure: i32,
    /// The weight class for movement and class features.
    pub class: &'static str,
    pub mithral: bool,
}

impl Worn {
    /// `key` is `armor` or `shield`.
    pub fn read(data: Node, key: &str) -> Option<Self> {
        let id = data.get(key).text();
        let base = ARMOR.iter().find(|armor| armor.id == id)?;
        let quality = data.get(&[key, "_quality"].concat());
        let (enhancement, mithral) = (quality.get("enhancement").int_or(0), quality.get("mithral").flag());
        let masterwork = enhancement > 0 || quality.get("masterwork").flag();
        let noun = if base.is_shield() && base.id != "buckler" { " shield" } else { "" };
        let name = [if mithral { "mithral " } else { "" }, &base.name.to_ascii_lowercase(), noun].concat();
        Some(Self {
            base,
            name: graded(&name, enhancement, masterwork && !mithral),
            bonus: base.bonus + enhancement,
            most_dex: base.most_dex.map(|most| most + 2 * i32::from(mithral)),
            check_penalty: (base.check_penalty + if mithral { 3 } else { i32::from(masterwork) }).min(0),
            spell_failure: (base.spell_failure - 10 * i32::from(mithral)).max(0),
            class: match base.class {
                "heavy" if mithral => "medium",
                "medium" if mithral => "light",
                class => class,
            },
            mithral,
        })
    }

    pub fn slows(&self) -> bool {
        matches!(self.class, "medium" | "heavy")
    }
}

/// "+1 longsword", "Masterwork longsword" or "Longsword".
pub fn graded(name: &str, enhancement: i32, masterwork: bool) -> String {
    capitalised(match enhancement {
        1.. => format!("+{enhancement} {name}"),
        _ if masterwork => format!("masterwork {name}"),
        _ => name.to_owned(),
    })
}
