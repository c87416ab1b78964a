//! The hero file. Storage and links hold the same JSON, so every hero enters through [`load`].

use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value};

use super::conform::{conform, take};
use super::error::LoadError;
use super::shape::{Field, Shape, field};
use super::{json, limits, misplaced};
use crate::hero::Hero;
use crate::play::log::Log;
use crate::systems::{self, System};

pub const FORMAT: i64 = 1;

pub(super) const VERSION: Field = field("format", Shape::Int(1, limits::COUNTER));
pub(super) const SYSTEM: Field = field("system", Shape::Id("a rule set", systems::ids));
pub(super) const ID: Field = field("id", Shape::Text(limits::NAME));
pub(super) const REVISION: Field = field("revision", Shape::Int(0, limits::COUNTER));
pub const NOTES: Field = field("notes", Shape::Text(limits::NOTES));
pub(super) const LOG: Field = field("log", Shape::List(&Shape::Text(limits::LOG_ENTRY), limits::LOG_ENTRIES));
/// What storage adds to a hero. It means nothing in another browser, so the loader drops it.
pub(super) const SHELF_KEY: &str = "second_wind_shelf";
/// The storage key of the GM's table, the key that marks its file, and its key in a backup.
pub const STORED_TABLE: &str = "second-wind/table";
pub const TABLE_VERSION: &str = "table_format";
pub(super) const BACKED_UP_TABLE: &str = "gm_table";

/// Checks the version, then cleans and validates. A file without an `id` gives a hero with an empty one.
pub fn load(value: Value) -> Result<Hero, LoadError> {
    let Value::Object(mut map) = value else { return Err(LoadError::Foreign) };
    let versioned = check_version(&mut map);
    if let Err(newer @ LoadError::Newer(_)) = versioned {
        return Err(newer);
    }
    let system = take(&mut map, &SYSTEM).map(|id| systems::find(id.as_str().unwrap_or_default()));
    let system = match (versioned, system) {
        (Ok(true), Ok(Some(system))) => system?,
        (Ok(true), Ok(None)) => {
            return Err(LoadError::invalid("\"system\" is missing. It names the rule set, such as \"lite\"."));
        }
        (Ok(false), Ok(Some(_))) => return Err(LoadError::invalid("\"format\" is missing. Add \"format\": 1.")),
        (Ok(true), Err(error)) | (Err(error), Ok(Some(_))) => return Err(error),
        _ => return Err(LoadError::Foreign),
    };
    map.shift_remove(SHELF_KEY);
    let log = take(&mut map, &LOG)?;
    misplaced::gather(&mut map, system.shape)?;
    let hero = Hero {
        id: take(&mut map, &ID)?.as_str().unwrap_or_default().to_owned(),
        revision: take(&mut map, &REVISION)?.as_i64().unwrap_or_default(),
        notes: take(&mut map, &NOTES)?.as_str().unwrap_or_default().into(),
        log: Log::from_entries(log.as_array().into_iter().flatten().filter_map(Value::as_str)),
        data: validate(system, Value::Object(map))?,
        system,
    };
    json::check_nesting(&hero.data)?;
    Ok(hero)
}

/// Whether there is a version at all. When a second format exists, its migration starts here.
pub(super) fn check_version(map: &mut Map<String, Value>) -> Result<bool, LoadError> {
    let version =
        take(map, &VERSION).map_err(|_| LoadError::invalid("\"format\" must be given once, as the number 1."))?;
    match version.as_i64() {
        Some(version) if version > FORMAT => Err(LoadError::Newer(version)),
        version => Ok(version.is_some()),
    }
}

/// Every edit passes through here too, so the page cannot make a hero that the loader would refuse.
pub fn validate(system: &System, data: Value) -> Result<Arc<Value>, LoadError> {
    let data = conform(data, system.shape)?;
    (system.check)(&data)?;
    Ok(Arc::new(data))
}

pub fn write(hero: &Hero) -> String {
    pretty(Written { hero, shelf: None })
}

pub fn write_backup(heroes: &[Hero]) -> String {
    let files: Vec<String> = heroes.iter().map(|hero| write_compact(hero, None)).collect();
    protect(format!("{{\"format\":{FORMAT},\"heroes\":[\n{}\n]}}\n", files.join(",\n")))
}

/// Adds the GM's table to a backup, as the text that storage holds, so that it need not be understood.
pub fn with_table(backup: &str, table: &str) -> String {
    let text = serde_json::to_string(&Value::from(table)).unwrap_or_default();
    protect(format!("{},\n\"{BACKED_UP_TABLE}\":{text}}}\n", backup.strip_suffix("}\n").unwrap_or(backup)))
}

pub(super) fn write_compact(hero: &Hero, shelf: Option<&Value>) -> String {
    serde_json::to_string(&Written { hero, shelf }).expect("a hero has only text keys")
}

fn pretty(file: Written) -> String {
    protect(serde_json::to_string_pretty(&file).expect("a hero has only text keys") + "\n")
}

/// Import reads a bare U+FFFD as a sign of the wrong encoding, so one that a player typed is escaped.
pub(super) fn protect(json: String) -> String {
    json.replace('\u{fffd}', "\\ufffd")
}

/// The hero's name without what file systems forbid, short enough for all of them.
pub fn file_name(hero: &Hero) -> String {
    let safe = |c: char| if c.is_control() || "/\\:*?\"<>|".contains(c) { '_' } else { c };
    let stem: String = hero.name().chars().map(safe).take(60).collect();
    let stem = stem.trim_matches(['.', ' ']);
    format!("{}.json", if stem.is_empty() { "hero" } else { stem })
}

struct Written<'a> {
    hero: &'a Hero,
    shelf: Option<&'a Value>,
}

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Written { hero, shelf } = *self;
        let mut file = serializer.serialize_map(None)?;
        file.serialize_entry(VERSION.key, &FORMAT)?;
        file.serialize_entry(SYSTEM.key, hero.system.id)?;
        file.serialize_entry(ID.key, hero.id.as_str())?;
        file.serialize_entry(REVISION.key, &hero.revision)?;
        for (key, value) in hero.data.as_object().into_iter().flatten() {
            file.serialize_entry(key.as_str(), value)?;
        }
        if !hero.notes.is_empty() {
            file.serialize_entry(NOTES.key, &*hero.notes)?;
        }
        if !hero.log.entries().is_empty() {
            file.serialize_entry(LOG.key, hero.log.entries())?;
        }
        if let Some(shelf) = shelf {
            file.serialize_entry(SHELF_KEY, shelf)?;
        }
        file.end()
    }
}
