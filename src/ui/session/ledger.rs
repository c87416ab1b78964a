//! Keeps the hero on screen and their save in step, whichever tab changes them.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::Session;
use crate::browser::{page, storage};
use crate::hero::Hero;
use crate::play::history::History;
use crate::save::error::LoadError;
use crate::save::library::{Damaged, Saved, Shelf, key_of};

pub(super) struct Ledger {
    pub history: History,
    shelf: Shelf,
    /// The stored text as this page last saw it.
    seen: JsValue,
}

impl Ledger {
    pub fn new(id: &str, shelf: Shelf) -> Self {
        Self { history: History::default(), shelf, seen: storage::fingerprint(&key_of(id)) }
    }
}

impl Session {
    pub(super) fn save(self, hero: Hero) {
        let mut ledger = self.ledger.write_value();
        ledger.shelf = Shelf { edited: page::now(), deleted: false, ..ledger.shelf };
        let key = key_of(&hero.id);
        // `catch_up` has just made sure that the save is this page's own.
        let saved = Saved { hero, shelf: ledger.shelf };
        self.app.change(&mut |library| library.put_over_own(saved.clone()));
        ledger.seen = storage::fingerprint(&key);
    }

    /// Takes in what another tab saved, since a frozen tab hears of it late or never.
    /// Gives false if the save is now one that this version must not write over.
    pub fn catch_up(self) -> bool {
        let id = self.hero.read_untracked().id.clone();
        let stored = storage::fingerprint(&key_of(&id));
        if self.ledger.read_value().seen == stored {
            return true;
        }
        // An unsaved edit hides the stored hero from `find` until it is set aside.
        if self.app.trouble.get_untracked().is_some()
            && !stored.is_undefined()
            && matches!(self.app.find(&id), Some(Ok(_)))
        {
            self.app.written_elsewhere(&id);
        }
        match self.app.find(&id) {
            Some(Err(Damaged { error: LoadError::Unfetched(part), .. })) => {
                self.once_fetched(part, Box::new(move || _ = self.catch_up()));
                return false;
            }
            Some(Err(damaged)) => {
                self.app
                    .error
                    .set(format!("This hero's save was changed elsewhere and is left as it is. {}", damaged.error));
                return false;
            }
            Some(Ok(Saved { hero, shelf })) => {
                self.ledger.write_value().shelf = shelf;
                if hero != *self.hero.read_untracked() {
                    // Undoing past this point would write over the other tab's edit.
                    self.ledger.write_value().history = History::default();
                    self.event.set(String::new());
                    self.take_in(hero);
                }
            }
            None => {}
        }
        self.ledger.write_value().seen = stored;
        true
    }
}
