//! What the GM's pages share, and the one door through which they change the table.

use std::cell::RefCell;
use std::sync::Once;

use leptos::prelude::*;

use crate::browser::storage::{self, LocalStore};
use crate::browser::{device, files, page};
use crate::save::library::{Saved, Shelf};
use crate::table::keeper::{Keeper, Trouble};
use crate::table::party::{self, Member};
use crate::table::{self, Order, Step, Table, fight, format};
use crate::ui::app::App;
use crate::ui::view::View;
use crate::ui::widgets::{alert, block, button, live, memo, nothing, para};

thread_local! {
    /// It outlasts each page, and with it the undo history and whatever could not be saved.
    static KEEPER: RefCell<Keeper> = {
        let leaving = |event: web_sys::Event| {
            if KEEPER.with_borrow(Keeper::is_unsaved) {
                event.prevent_default();
            }
        };
        page::listen("beforeunload", Box::new(leaving));
        RefCell::new(Keeper::new(Box::new(LocalStore)))
    };
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub app: App,
    pub table: RwSignal<Table>,
    /// Every saved hero, and those of them who are in the party.
    pub saved: RwSignal<Vec<Member>>,
    pub party: Memo<Vec<Member>>,
    pub event: RwSignal<String>,
    /// The library's last change is already in `saved`, so it need not be read again.
    in_step: StoredValue<bool>,
}

impl Desk {
    pub fn open(app: App) -> Self {
        KEEPER.with_borrow_mut(Keeper::catch_up);
        let table = RwSignal::new(KEEPER.with_borrow(|keeper| keeper.table().clone()));
        let saved = RwSignal::new(party::gather(app.saved_heroes(), &[]));
        let party = memo(move || table.read().party(&saved.read()));
        let desk = Desk { app, table, saved, party, event: RwSignal::default(), in_step: StoredValue::new(true) };
        Effect::new(move || {
            app.library_changed.track();
            if !desk.in_step.get_value() {
                desk.catch_up();
                desk.read_heroes();
            }
            desk.in_step.set_value(false);
        });
        let listener = window_event_listener_untyped("storage", move |_| _ = desk.catch_up());
        on_cleanup(move || listener.remove());
        desk
    }

    fn read_heroes(self) {
        let members = party::gather(self.app.saved_heroes(), &self.saved.read_untracked());
        self.saved.set(members);
    }

    fn catch_up(self) -> bool {
        let changed = KEEPER.with_borrow_mut(Keeper::catch_up);
        if changed {
            self.event.set(String::new());
            self.show_table();
        }
        changed
    }

    fn show_table(self) {
        self.table.set(KEEPER.with_borrow(|keeper| keeper.table().clone()));
    }

    /// Whether it was carried out. If not, the page says why.
    pub fn order(self, order: Order) -> bool {
        self.catch_up();
        let attempt = || {
            let (table, saved) = (self.table.read_untracked(), self.saved.read_untracked());
            device::with_dice(|dice| table::apply(&table, &saved, order.clone(), dice))
        };
        let mut result = attempt().map(|step| (self.shelves(&step), step));
        // A frozen tab hears of another's edits late or never.
        if matches!(result, Ok((None, _))) {
            self.read_heroes();
            result = attempt().map(|step| (self.shelves(&step), step));
        }
        let kept = result.and_then(|(shelves, step)| {
            let shelves = shelves.ok_or("Another tab is changing these heroes. Try again.")?;
            let done = KEEPER.with_borrow_mut(|keeper| keeper.commit(&step, &self.saved.read_untracked()));
            done.map_err(|error| format!("That is more than a table holds. {error}"))?;
            self.show(step, shelves);
            static ASKED: Once = Once::new();
            ASKED.call_once(storage::ask_to_persist);
            Ok(())
        });
        kept.map_err(|reason| self.app.error.set(reason)).is_ok()
    }

    pub fn in_fight(self, order: fight::Order) -> bool {
        self.order(Order::Fight(order))
    }

    /// On a phone the line-up is out of sight, so this is said aloud.
    pub fn add(self, monsters: fight::Group) {
        self.order_aloud(Order::Fight(fight::Order::Add(monsters)));
    }

    /// The shelf of each hero that the step changes, unless storage has a version that this page has not seen.
    fn shelves(self, step: &Step) -> Option<Vec<Shelf>> {
        let shelf = |member: &Member| {
            let Saved { hero, shelf } = self.app.find(&member.hero.id)?.ok()?;
            (!shelf.deleted && party::find(&self.saved.read_untracked(), &hero.id)?.hero == hero).then_some(shelf)
        };
        step.changed.iter().map(shelf).collect()
    }

    pub fn can_travel(self, back: bool) -> bool {
        self.table.track();
        KEEPER.with_borrow(|keeper| keeper.can_travel(back))
    }

    pub fn travel(self, back: bool) {
        self.catch_up();
        self.read_heroes();
        if let Some(step) = KEEPER.with_borrow_mut(|keeper| keeper.travel(back, &self.saved.read_untracked())) {
            let shelves = self.shelves(&step).unwrap_or_default();
            self.show(step, shelves);
        }
    }

    /// A hero's revision stays as it is, so that the player's next link still counts as newer.
    fn show(self, Step { table, changed, event }: Step, shelves: Vec<Shelf>) {
        for (member, shelf) in changed.into_iter().zip(shelves) {
            self.in_step.set_value(true);
            let saved = Saved { hero: member.hero.clone(), shelf: Shelf { edited: page::now(), ..shelf } };
            self.app.change(&mut |library| library.put_over_own(saved.clone()));
            if let Some(held) = self.saved.write().iter_mut().find(|held| held.hero.id == member.hero.id) {
                *held = member;
            }
        }
        for message in [self.app.error, self.app.news] {
            if !message.read_untracked().is_empty() {
                message.set(String::new());
            }
        }
        self.table.set(table);
        self.event.set(event);
    }

    /// For a page that has no place of its own for what just happened.
    pub fn order_aloud(self, order: Order) {
        if self.order(order) {
            // Moved, not copied, so that it is announced once.
            self.app.news.set(std::mem::take(&mut *self.event.write()));
        }
    }

    pub fn export(self) {
        match format::write(&self.table.read_untracked()) {
            Ok(text) => files::download("second-wind-table.json", &text),
            Err(error) => self.app.error.set(error.to_string()),
        }
    }

    pub fn trouble_view(self) -> View {
        let trouble = memo(move || {
            self.table.track();
            KEEPER.with_borrow(|keeper| keeper.trouble().cloned())
        });
        let retry = move || {
            self.catch_up();
            KEEPER.with_borrow_mut(Keeper::retry);
            self.show_table();
        };
        let download =
            || KEEPER.with_borrow(|keeper| files::download("second-wind-damaged-table.txt", keeper.stored_text()));
        let set_aside = move || {
            if !self.catch_up()
                && let Err(error) = KEEPER.with_borrow_mut(Keeper::set_aside)
            {
                self.app.error.set(format!("It was not set aside: {error}."));
            }
            self.show_table();
        };
        live(move || {
            let (advice, actions) = match trouble.get() {
                None => return nothing(),
                Some(Trouble::Refused(error)) => (
                    format!("The table is not saved: {error}. It lasts until you close this page."),
                    vec![
                        button("primary", "Export this table", move || self.export()),
                        button("", "Save the table again", retry),
                    ],
                ),
                Some(Trouble::Unreadable(error)) => (
                    format!(
                        "The saved table does not open, and is kept as it is. {error} What you do here is not saved until you set it aside."
                    ),
                    vec![button("", "Download damaged table", download), button("", "Set it aside", set_aside)],
                ),
            };
            block("gm-trouble", vec![alert(vec![para("", advice), block("row", actions)])])
        })
    }
}
