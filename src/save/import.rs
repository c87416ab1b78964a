//! Whatever a player drops or pastes: a hero file, a backup, links or bare link codes.

use serde_json::Value;

use super::error::LoadError;
use super::{file, json, limits, link, tidy};
use crate::hero::Hero;

/// All the heroes in `text`, or none of them and the reason.
pub fn read(text: &str) -> Result<Vec<Hero>, LoadError> {
    if text.len() > limits::FILE_BYTES {
        return Err(LoadError::TooLarge(limits::FILE_BYTES));
    }
    let text = unwrapped(text);
    let start = text.trim_start();
    if start.is_empty() {
        return Err(LoadError::Empty);
    }
    if start.starts_with("{\\rtf") {
        return Err(LoadError::invalid("It is rich text (RTF). Save it as plain text."));
    }
    if !is_meant_as_json(start) {
        return link::read_all(start);
    }
    if let Some(at) = text.find('\u{fffd}').or_else(|| text.find('\0')) {
        return Err(LoadError::Encoding(text[..at].matches('\n').count() + 1));
    }
    heroes_in(parse_leniently(text)?)
}

/// The text of the GM's table, if `text` is a backup that holds one.
pub fn table_in(text: &str) -> Option<String> {
    // Most texts have none, and are then parsed only once.
    text.find(file::BACKED_UP_TABLE)?;
    parse_leniently(unwrapped(text)).ok()?[file::BACKED_UP_TABLE].as_str().map(str::to_owned)
}

fn parse_leniently(text: &str) -> Result<Value, LoadError> {
    match json::parse(text) {
        Err(LoadError::Syntax(_)) => json::parse(&tidy::tidied(text)),
        parsed => parsed,
    }
}

/// Decided before parsing, so that a broken file never opens as a link in its notes.
fn is_meant_as_json(text: &str) -> bool {
    // Chat lines and Markdown links start with a bracket too.
    let opening = text.strip_prefix('[').unwrap_or(text).trim_start();
    ["{", "[", "]", "//", "/*", "\0"].iter().any(|start| opening.starts_with(start))
        || opening.is_empty()
        || (text.contains("\"format\"") && text.contains("\"system\""))
}

fn heroes_in(mut value: Value) -> Result<Vec<Hero>, LoadError> {
    if !value[file::TABLE_VERSION].is_null() {
        return Err(LoadError::invalid("It is a GM's table, not a hero. Give it to Load a table, on the Fight page."));
    }
    if let Value::Object(backup) = &mut value
        && !backup.contains_key("system")
        && let Some(heroes) = backup.shift_remove("heroes")
    {
        if !file::check_version(backup)? {
            return Err(LoadError::Foreign);
        }
        value = heroes;
    }
    match value {
        Value::Array(heroes) if heroes.is_empty() => Err(LoadError::Empty),
        Value::Array(heroes) => {
            let load = |(position, hero): (usize, Value)| {
                file::load(hero).map_err(|error| error.within(&format!("hero {}", position + 1)))
            };
            heroes.into_iter().enumerate().map(load).collect()
        }
        hero => Ok(vec![file::load(hero)?]),
    }
}

/// Without a byte order mark or a chat's code fence. The fence's line break stays, so that line numbers are right.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    match text.trim().strip_prefix("```") {
        Some(fenced) => {
            let after_language = fenced.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
            let is_language = after_language.trim_start().starts_with(['{', '[', '/']);
            if is_language { after_language } else { fenced }.trim_end_matches('`')
        }
        None => text,
    }
}
