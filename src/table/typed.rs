//! A monster as the GM types it.

use serde_json::Value;

use super::fight::Group;
use super::format::read_group;
use super::monster::{MOST_DICE, MOST_SIDES, Monster, dice_in};
use super::shape::MONSTER;
use crate::hero::Node;
use crate::save::conform::conform;

/// Keys of `shape::MONSTER`, with their labels.
pub const FIELDS: [(&str, &str); 17] = [
    ("name", "Its name"),
    ("count", "Number of them"),
    ("hp", "Hit points"),
    ("initiative", "Initiative bonus"),
    ("ac", "AC"),
    ("fortitude", "Fortitude"),
    ("reflex", "Reflex"),
    ("will", "Will"),
    ("attack", "Attack bonus"),
    ("against", "Against"),
    ("damage", "Damage dice"),
    ("attacks", "Attacks a turn"),
    ("targets", "Targets of each"),
    ("action_points", "Action points"),
    ("saves", "Save bonus"),
    ("xp", "XP"),
    ("note", "Notes on it"),
];

/// `draft` has the text of each field under its key. The error names the field at fault.
/// A row of damage stays as `old` has it for as long as its description does.
pub fn group(draft: &Value, old: Option<&Monster>) -> Result<Group, String> {
    let mut clean = Value::Null;
    for (key, label) in FIELDS {
        let value = draft[key].as_str().map_or_else(|| draft[key].clone(), |text| text.trim().into());
        if let Some(shape) = MONSTER.at(key).filter(|_| !value.is_null() && value != "") {
            clean[key] = conform(value, shape).map_err(|error| format!("{label}: {error}"))?;
        }
    }
    if clean["name"].is_null() || clean["hp"].is_null() {
        return Err("A monster needs a name and hit points.".to_owned());
    }
    match old.filter(|old| clean["damage"] == old.damage.as_str()) {
        Some(old) => clean["row"] = old.row.iter().copied().collect(),
        None if clean["damage"].as_str().is_none_or(|damage| dice_in(damage).is_some()) => {}
        None => {
            return Err(format!(
                "Damage dice: type a number, or dice such as 2d6 + 3, up to {MOST_DICE}d{MOST_SIDES}."
            ));
        }
    }
    Ok(read_group(Node(&clean)))
}
