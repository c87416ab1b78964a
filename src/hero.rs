//! A hero: choices and what play has cost, never a derived number.

use std::sync::Arc;

use serde_json::Value;

use crate::play::log::Log;
use crate::play::state::PlayState;
use crate::play::stored::Stored;
use crate::rules::dice::Fair;
use crate::rules::named::Named;
use crate::sheet::Sheet;
use crate::systems::{System, layer};

#[derive(Clone, Debug, PartialEq)]
pub struct Hero {
    pub id: String,
    pub revision: i64,
    pub system: &'static System,
    /// The rest of the file, conformed to the system's shape. Keys that we do not know stay in it.
    pub data: Arc<Value>,
    /// Kept apart from `data` so that undo steps share one copy.
    pub notes: Arc<str>,
    pub log: Log,
}

impl Hero {
    pub fn node(&self) -> Node<'_> {
        Node(&self.data)
    }

    pub fn name(&self) -> &str {
        self.node().get("name").text_or("Unnamed hero")
    }

    pub fn play(&self) -> PlayState {
        PlayState::read(self.node().get("play"))
    }

    pub fn sheet(&self) -> Sheet {
        (self.system.sheet)(self)
    }

    /// The hero as at the start of a day: unhurt, nothing spent, no toggles.
    pub fn fresh(&self) -> Hero {
        let mut hero = self.without(&["play", "last_roll", "aim", "track"]);
        // A layer keeps its own toggles, as `aim` within its object.
        if let Some(Value::Object(layer)) = Arc::make_mut(&mut hero.data).get_mut(layer::STATE.key) {
            layer.retain(|key, _| key != "aim");
        }
        hero
    }

    pub fn without(&self, keys: &[&str]) -> Hero {
        let mut hero = self.clone();
        if let Value::Object(data) = Arc::make_mut(&mut hero.data) {
            data.retain(|key, _| !keys.contains(&key.as_str()));
        }
        hero
    }

    pub fn without_notes(&self) -> Hero {
        Hero { notes: Arc::default(), ..self.clone() }
    }

    /// The same choices as a hero of their own.
    pub fn with_new_identity(self, random: &mut Fair) -> Hero {
        const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789";
        let id = (0..10).map(|_| char::from(*random.pick(ALPHABET))).collect();
        Hero { id, revision: 0, ..self }
    }

    /// Whether the two agree in all but revision and log.
    pub fn same_state(&self, other: &Hero) -> bool {
        self.system == other.system && self.data == other.data && self.notes == other.notes
    }
}

/// Reads conformed data, in which a missing key takes its default.
#[derive(Clone, Copy)]
pub struct Node<'a>(pub &'a Value);

impl<'a> Node<'a> {
    /// `path` is keys and list positions joined by slashes.
    pub fn get(self, path: &str) -> Node<'a> {
        let (mut value, mut rest) = (self.0, path.as_bytes());
        // A sheet asks hundreds of times, mostly for what is not there.
        while !matches!(value, Value::Null) {
            let mut end = 0;
            while end < rest.len() && rest[end] != b'/' {
                end += 1;
            }
            value = Self::child(value, &rest[..end]).unwrap_or(&Value::Null);
            let Some(more) = rest.get(end + 1..) else { break };
            rest = more;
        }
        Node(value)
    }

    fn child(value: &'a Value, step: &[u8]) -> Option<&'a Value> {
        match value {
            // Known keys come first and are few, so looking through them is quicker than hashing.
            Value::Object(map) => map.iter().find(|(key, _)| key.as_bytes() == step).map(|(_, child)| child),
            Value::Array(items) => items.get(str::from_utf8(step).ok()?.parse::<usize>().ok()?),
            _ => None,
        }
    }

    pub fn int(self) -> Option<i32> {
        self.0.as_i64().map(|number| number as i32)
    }

    pub fn int_or(self, default: i32) -> i32 {
        self.int().unwrap_or(default)
    }

    pub fn flag(self) -> bool {
        self.0.as_bool().unwrap_or_default()
    }

    pub fn text(self) -> &'a str {
        self.0.as_str().unwrap_or_default()
    }

    pub fn text_or(self, default: &'a str) -> &'a str {
        if self.text().trim().is_empty() { default } else { self.text() }
    }

    pub fn id<T: Named>(self) -> Option<T> {
        T::from_id(self.0.as_str()?)
    }

    pub fn items(self) -> impl ExactSizeIterator<Item = Node<'a>> {
        self.0.as_array().map_or(&[][..], Vec::as_slice).iter().map(Node)
    }
}
