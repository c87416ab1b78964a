//! Short ways to write a change to the hero.

use serde_json::{Map, Value};

use crate::play::edit::Edit;
use crate::sheet::moves::Outcome;

pub fn set(path: &str, value: impl Into<Value>) -> Edit {
    Edit::Set(path.to_owned(), value.into())
}

pub fn clear(path: &str) -> Edit {
    set(path, Value::Null)
}

/// `None` removes the key.
pub fn setting(path: &str, number: Option<i32>) -> Outcome {
    Outcome::Edit(vec![set(path, number)])
}

/// An entry for a list. The loader reads numbers and flags from their texts, and drops a key whose text is empty.
pub fn entry(keys: &[(&str, &str)]) -> Value {
    let mut entry = Map::new();
    for &(key, text) in keys {
        entry.insert(key.to_owned(), text.into());
    }
    entry.into()
}

pub fn push(list: &str, keys: &[(&str, &str)]) -> Vec<Edit> {
    vec![Edit::Push(list.to_owned(), entry(keys))]
}
