//! The table in storage, with its undo history. It never writes over a save that it has not read.

use std::collections::VecDeque;
use std::sync::Arc;

use serde_json::Value;

use super::party::{self, Member};
use super::{Step, Table, format};
use crate::hero::Hero;
use crate::play::history::STEPS;
use crate::play::log::headline;
use crate::save::error::LoadError;
pub use crate::save::file::STORED_TABLE as KEY;
use crate::save::library::{Store, StoreError};
use crate::save::link::checksum;

/// Why the table on the page is not the one in storage.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Refused(StoreError),
    Unreadable(LoadError),
}

struct Past {
    table: Table,
    /// Each hero that the step changed: their id, and their data before and after it.
    heroes: Vec<(String, Arc<Value>, Arc<Value>)>,
    event: String,
}

pub struct Keeper {
    store: Box<dyn Store>,
    table: Table,
    /// The stored text as it was last read or written.
    seen: Option<String>,
    trouble: Option<Trouble>,
    unsaved: bool,
    undo: VecDeque<Past>,
    redo: VecDeque<Past>,
}

impl Keeper {
    pub fn new(store: Box<dyn Store>) -> Self {
        let (table, undo, redo) = Default::default();
        let mut keeper = Self { store, table, seen: None, trouble: None, unsaved: false, undo, redo };
        keeper.catch_up();
        keeper
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    pub fn stored_text(&self) -> &str {
        self.seen.as_deref().unwrap_or_default()
    }

    /// Takes in what another tab saved, and says whether there was anything.
    pub fn catch_up(&mut self) -> bool {
        let stored = self.store.get(KEY);
        if stored == self.seen {
            return false;
        }
        self.seen = stored;
        match self.seen.as_deref().map(format::read) {
            Some(Ok(table)) => {
                // Undoing would write over the other tab's steps. Only what this tab never saved stays within reach.
                let ours = std::mem::replace(&mut self.table, table);
                (self.undo, self.redo, self.trouble) = Default::default();
                if std::mem::take(&mut self.unsaved) {
                    let event = "the other tab's table, which replaced this tab's unsaved one".to_owned();
                    self.undo.push_back(Past { table: ours, heroes: Vec::new(), event });
                }
            }
            Some(Err(error)) => self.trouble = Some(Trouble::Unreadable(error)),
            None => self.trouble = None,
        }
        true
    }

    /// `saved` is the heroes as they were before the step. Saving those that it changed is the caller's part.
    pub fn commit(&mut self, step: &Step, saved: &[Member]) -> Result<(), LoadError> {
        let text = format::write(&step.table)?;
        if step.changed.is_empty() && step.table == self.table {
            return Ok(());
        }
        let states = |after: &Member| {
            let id = &after.hero.id;
            Some((id.clone(), party::find(saved, id)?.hero.data.clone(), after.hero.data.clone()))
        };
        self.undo.push_back(Past {
            table: std::mem::replace(&mut self.table, step.table.clone()),
            heroes: step.changed.iter().filter_map(states).collect(),
            event: headline(&step.event).to_owned(),
        });
        if self.undo.len() > STEPS {
            self.undo.pop_front();
        }
        self.redo.clear();
        self.store(text);
        Ok(())
    }

    pub fn can_travel(&self, back: bool) -> bool {
        !if back { &self.undo } else { &self.redo }.is_empty()
    }

    /// Undo, or redo. A hero who has changed since, as by a link, is left alone.
    pub fn travel(&mut self, back: bool, saved: &[Member]) -> Option<Step> {
        let (from, to) = if back { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        let Past { table, heroes, event } = from.pop_back()?;
        let restored = |(id, before, after): &(String, Arc<Value>, Arc<Value>)| -> Option<Hero> {
            let (wanted, left) = if back { (before, after) } else { (after, before) };
            let now = &party::find(saved, id)?.hero;
            (now.data == *left).then(|| Hero { data: wanted.clone(), ..now.clone() })
        };
        let changed = heroes.iter().filter_map(restored).map(Member::new).collect();
        let told = if event.is_empty() {
            String::new()
        } else {
            [if back { "Undone: " } else { "Redone: " }, &event].concat()
        };
        to.push_back(Past { table: std::mem::replace(&mut self.table, table.clone()), heroes, event });
        self.retry();
        Some(Step { table, changed, event: told })
    }

    pub fn retry(&mut self) {
        if let Ok(text) = format::write(&self.table) {
            self.store(text);
        }
    }

    /// Moves a save that does not open to a key of its own, so that the table can be saved again.
    pub fn set_aside(&mut self) -> Result<(), StoreError> {
        let text = self.seen.clone().unwrap_or_default();
        self.store.set(&format!("{KEY}-damaged-{}", checksum(text.as_bytes())), &text)?;
        self.trouble = None;
        self.retry();
        Ok(())
    }

    fn store(&mut self, text: String) {
        self.unsaved = true;
        if matches!(self.trouble, Some(Trouble::Unreadable(_))) {
            return;
        }
        match self.store.set(KEY, &text) {
            Ok(()) => (self.seen, self.trouble, self.unsaved) = (Some(text), None, false),
            Err(error) => self.trouble = Some(Trouble::Refused(error)),
        }
    }
}
