//! Changes to a hero's choices, by path: keys and list positions joined by slashes.

use serde_json::{Map, Value};

use crate::hero::Hero;
use crate::save::conform::conform;
use crate::save::error::LoadError;
use crate::save::{file, json};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Null or an empty text removes the key.
    Set(String, Value),
    Push(String, Value),
    /// Adds an entry whose `date` is today, once the page has said what day it is.
    PushDated(String, Value),
    /// Removes the list entry at the path.
    Remove(String),
}

impl Edit {
    /// Whether this edit, made while looking at `shown`, would write over something that has changed since.
    pub fn is_stale(&self, shown: &Hero, now: &Hero) -> bool {
        let (Edit::Set(path, _) | Edit::Remove(path)) = self else { return false };
        // A position means something only while its whole list is the same.
        let list = path.as_bytes().windows(2).position(|pair| pair[0] == b'/' && pair[1].is_ascii_digit());
        let path = &path[..list.unwrap_or(path.len())];
        if path == file::NOTES.key {
            shown.notes != now.notes
        } else {
            shown.node().get(path).0 != now.node().get(path).0
        }
    }

    pub fn on_day(self, today: fn() -> String) -> Self {
        match self {
            Self::PushDated(path, mut entry) => {
                entry["date"] = today().into();
                Self::Push(path, entry)
            }
            other => other,
        }
    }
}

pub fn apply(hero: &Hero, edits: &[Edit]) -> Result<Hero, LoadError> {
    let mut changed = hero.clone();
    let mut data = Value::clone(&hero.data);
    // A roll can be amended only on the sheet that it was made from.
    put(&mut data, "last_roll", Value::Null);
    for edit in edits {
        match edit {
            Edit::Set(path, text) if path == file::NOTES.key => {
                let notes = conform(text.clone(), file::NOTES.shape).map_err(|error| error.within(path))?;
                changed.notes = notes.as_str().unwrap_or_default().into();
            }
            Edit::Set(path, value) => *slot(&mut data, path)? = value.clone(),
            Edit::Push(path, value) | Edit::PushDated(path, value) => match slot(&mut data, path)? {
                Value::Array(list) => list.push(value.clone()),
                missing => *missing = Value::Array(vec![value.clone()]),
            },
            Edit::Remove(path) => {
                slot(&mut data, path)?;
                let (list, position) = path.rsplit_once('/').ok_or_else(gone)?;
                let list = slot(&mut data, list)?.as_array_mut().ok_or_else(gone)?;
                list.remove(position.parse().map_err(|_| gone())?);
            }
        }
    }
    changed.data = file::validate(hero.system, data)?;
    Ok(changed)
}

/// What [`reverse`] needs to undo the edits between two states of a hero's data. Empty if there were none.
pub(super) fn reversal(before: &Value, after: &Value) -> String {
    let mut earlier = Value::Null;
    for data in [before, after].into_iter().filter(|_| !std::ptr::eq(before, after)) {
        for key in data.as_object().into_iter().flat_map(Map::keys) {
            if key != "last_roll" && before[key] != after[key] {
                earlier[key] = before[key].clone();
            }
        }
    }
    if earlier.is_null() { String::new() } else { serde_json::to_string(&earlier).unwrap_or_default() }
}

pub(super) fn reverse(hero: &Hero, reversal: &str) -> Result<Hero, LoadError> {
    if reversal.is_empty() {
        return Ok(hero.clone());
    }
    let mut edits = Vec::new();
    for (key, value) in json::parse(reversal)?.as_object().into_iter().flatten() {
        edits.push(Edit::Set(key.clone(), value.clone()));
    }
    apply(hero, &edits)
}

/// Leaves no null behind, so that an object that was clean takes the loader's quick path.
pub(super) fn put(object: &mut Value, key: &str, value: Value) {
    match (object, value) {
        (Value::Object(map), Value::Null) => drop(map.shift_remove(key)),
        (object, value) => object[key] = value,
    }
}

/// Missing objects on the way are made. A missing list entry is an error.
fn slot<'a>(data: &'a mut Value, path: &str) -> Result<&'a mut Value, LoadError> {
    path.split('/').try_fold(data, |value, step| {
        if let Ok(position) = step.parse::<usize>() {
            return value.get_mut(position).ok_or_else(gone);
        }
        if value.is_null() {
            *value = Value::Object(Map::new());
        }
        Ok(value.as_object_mut().ok_or_else(gone)?.entry(step).or_insert(Value::Null))
    })
}

fn gone() -> LoadError {
    LoadError::invalid("That entry is no longer there.")
}
