//! The hero on screen: its sheet, its undo history, and the one door through which the page changes it.

mod ledger;

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use self::ledger::Ledger;
use super::app::App;
use super::view::View;
use super::watchers::Watchers;
use super::widgets::memo;
use crate::browser::storage::LocalStore;
use crate::browser::{device, page};
use crate::hero::Hero;
use crate::parts::Part;
use crate::play::edit::Edit;
use crate::play::history::History;
use crate::play::{self, Action, Halt, Step};
use crate::rules::dice::Typed;
use crate::save::library::{Saved, Store};
use crate::sheet::reference::{self, Topic};
use crate::sheet::{Sheet, changes};
use crate::systems::{System, layer};

/// The storage key that is there while this device rolls real dice.
pub const REAL_DICE: &str = "second-wind/real-dice";

/// What the player asked to have explained.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Stat(&'static str),
    Topic(Topic),
}

/// An action that waits for a real die.
#[derive(Clone, PartialEq)]
pub struct Waiting {
    action: Action,
    pub faces: Vec<i32>,
    pub sides: i32,
    pub purpose: String,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub app: App,
    pub system: &'static System,
    pub hero: RwSignal<Hero>,
    /// What the form shows. A keystroke is in its field already, so the form and the cards follow it just after the numbers.
    pub form_hero: RwSignal<Hero>,
    /// Notified when typing is overruled before the form has seen it, so that fields drop their drafts.
    pub overruled: Trigger,
    pub sheet: Memo<Arc<Sheet>>,
    pub topics: Memo<Vec<Topic>>,
    /// What just happened in play, and what the last edit changed.
    pub event: RwSignal<String>,
    pub changed: RwSignal<String>,
    pub explained: RwSignal<Option<Subject>>,
    pub waiting: RwSignal<Option<Waiting>>,
    pub real_dice: RwSignal<bool>,
    pub numbers: Watchers,
    /// Told at the same time as the form.
    pub cards: Watchers,
    ledger: StoredValue<Ledger, LocalStorage>,
}

impl Session {
    pub fn new(app: App, Saved { hero, shelf }: Saved) -> Self {
        app.shown.set(Some(hero.clone()));
        let ledger = Ledger::new(&hero.id, shelf);
        let (system, event) = (hero.system, hero.log.entries().last().map(ToString::to_string).unwrap_or_default());
        let (form_hero, hero) = (RwSignal::new(hero.clone()), RwSignal::new(hero));
        // Each reader compares its own part, so comparing the whole would be done twice.
        let sheet = Memo::new_with_compare(move |_| Arc::new(hero.read().sheet()), |_, _| true);
        let layered = memo(move || layer::part_for(hero.read().node()).is_some());
        let topics = memo(move || {
            let of_layer = if layered.get() { layer::topics().unwrap_or_default() } else { Vec::new() };
            [reference::topics(system.reference), of_layer].concat()
        });
        Session {
            app,
            system,
            hero,
            form_hero,
            overruled: Trigger::new(),
            sheet,
            topics,
            event: RwSignal::new(event),
            changed: RwSignal::default(),
            explained: RwSignal::new(None),
            waiting: RwSignal::new(None),
            real_dice: RwSignal::new(LocalStore.get(REAL_DICE).is_some()),
            numbers: Watchers::new(sheet.get_untracked()),
            cards: Watchers::new(sheet.get_untracked()),
            ledger: StoredValue::new_local(ledger),
        }
    }

    /// A part of the sheet, whose readers run again only when that part changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Sheet) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.numbers.part(Box::new(|_, _| false), read)
    }

    pub fn text(self, read: impl Fn(&Sheet) -> String + 'static) -> View {
        self.numbers.text(Box::new(|_, _| false), Box::new(read))
    }

    pub fn act(self, action: Action) {
        self.attempt(action, Vec::new(), false);
    }

    pub fn make(self, move_id: &str) {
        self.act(Action::Use(move_id.to_owned()));
    }

    /// Edits that are `typed` into one field are one undo step.
    pub fn edit(self, edits: Vec<Edit>, typed: bool) {
        let edits = edits.into_iter().map(|edit| edit.on_day(page::today)).collect();
        self.attempt(Action::Edit(edits), Vec::new(), typed);
    }

    pub fn stop_typing(self) {
        self.ledger.try_update_value(|ledger| ledger.history.stop_typing());
        self.refresh_form();
    }

    fn refresh_form(self) {
        let Some(hero) = self.hero.try_get_untracked() else { return };
        if hero != *self.form_hero.read_untracked() {
            self.form_hero.set(hero);
            self.cards.tell(self.sheet.get_untracked());
        }
    }

    pub fn enter_die(self, face: i32) {
        if let Some(Waiting { action, mut faces, .. }) = self.waiting.get_untracked() {
            faces.push(face);
            self.attempt(action, faces, false);
        }
    }

    fn attempt(self, action: Action, faces: Vec<i32>, typed: bool) {
        let shown = self.hero.get_untracked();
        if !self.catch_up() {
            return;
        }
        let (hero, sheet) = (self.hero.get_untracked(), self.sheet.get_untracked());
        if matches!(&action, Action::Edit(edits) if edits.iter().any(|edit| edit.is_stale(&shown, &hero))) {
            return self.app.news.set("Another tab had changed that. This is how it stands now.".to_owned());
        }
        let result = match self.real_dice.get_untracked() {
            true => play::apply(&hero, &sheet, &action, &mut Typed(&faces)),
            false => device::with_dice(|dice| play::apply(&hero, &sheet, &action, dice)),
        };
        match result {
            Err(Halt::NeedsDie { sides, purpose }) => self.waiting.set(Some(Waiting { action, faces, sides, purpose })),
            Err(Halt::NeedsPart(part)) => self.once_fetched(part, Box::new(move || self.attempt(action, faces, typed))),
            Err(Halt::Refused(reason)) => self.app.error.set(reason),
            Ok(step) => {
                let step = self.ledger.write_value().history.record(&hero, &action, step, typed);
                let before = self.commit(step);
                let follow = move || self.follow_up(before);
                // A pressed control of the form may name a list position, so it must not outlast the edit.
                if typed || !matches!(action, Action::Edit(_)) { set_timeout(follow, Duration::ZERO) } else { follow() }
            }
        }
    }

    /// What can wait until the numbers are shown. With the sheet from `before` an edit, it says what that changed.
    fn follow_up(self, before: Option<Arc<Sheet>>) {
        if let (Some(before), Some(after)) = (before, self.sheet.try_get_untracked()) {
            self.changed.set(changes::summary(&before, &after));
        }
        self.refresh_form();
    }

    fn once_fetched(self, part: Part, then: Box<dyn FnOnce()>) {
        let if_still_open = move || {
            if !self.hero.is_disposed() {
                then();
            }
        };
        self.app.once_fetched(part, Box::new(if_still_open));
    }

    pub fn can_travel(self, back: bool) -> bool {
        self.hero.track();
        self.ledger.with_value(|ledger| if back { ledger.history.can_undo() } else { ledger.history.can_redo() })
    }

    /// Undo, or redo.
    pub fn travel(self, back: bool) {
        if self.catch_up() {
            self.overrule_typing();
            let now = self.hero.get_untracked();
            let travel = if back { History::undo } else { History::redo };
            let step = travel(&mut self.ledger.write_value().history, &now);
            self.follow_up(self.commit(step));
        }
    }

    /// Shows and saves a step. If no event tells of it, gives the sheet from before.
    fn commit(self, step: Option<Step>) -> Option<Arc<Sheet>> {
        if !self.app.error.read_untracked().is_empty() {
            self.app.error.set(String::new());
        }
        if self.waiting.read_untracked().is_some() {
            self.waiting.set(None);
        }
        let Step { hero, event, successor } = step?;
        let before = event.is_none().then(|| self.sheet.get_untracked());
        self.show(hero.clone());
        if let Some(event) = event {
            self.event.set(event);
            self.changed.set(String::new());
            self.explained.maybe_update(|subject| subject.take().is_some());
        }
        // One without an id is the pattern for a table's heroes, which the GM's page keeps itself.
        if !hero.id.is_empty() {
            self.save(hero);
        }
        if let Some(successor) = successor {
            self.app.open(&self.app.add_as_new(successor));
        }
        before
    }

    /// Shows a change that was made and saved elsewhere.
    pub fn take_in(self, hero: Hero) {
        self.overrule_typing();
        self.show(hero);
        self.refresh_form();
    }

    fn overrule_typing(self) {
        if *self.hero.read_untracked() != *self.form_hero.read_untracked() {
            self.overruled.notify();
        }
    }

    fn show(self, hero: Hero) {
        self.app.shown.set(Some(hero.clone()));
        self.hero.set(hero);
        self.numbers.tell(self.sheet.get_untracked());
    }
}
