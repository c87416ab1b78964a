//! Lets hundreds of views each follow their own part of the sheet.
//!
//! If each subscribed to the sheet, an edit would wake them all, and that took more time than the rules do.
//! So one plain loop compares the parts, and wakes only the views whose part has changed.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::view::View;
use super::widgets::{memo, rows_of};
use crate::sheet::Sheet;

/// A question about the sheet before and after a change.
pub type Comparison = Box<dyn Fn(&Sheet, &Sheet) -> bool>;

/// A memo whose readers sleep until its value changes. Those of a plain memo are all woken to check.
pub fn gated<T: PartialEq + Send + Sync + 'static>(read: Arc<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
    let (changed, reader) = (Trigger::new(), Arc::clone(&read));
    let value = memo(move || {
        changed.track();
        untrack(|| reader())
    });
    Effect::new(move || {
        if read() != *value.read_untracked() {
            changed.notify();
        }
    });
    value
}

#[derive(Clone, Copy)]
pub struct Watchers {
    /// The sheet that they were last told of.
    sheet: StoredValue<Arc<Sheet>>,
    /// Each answers whether its view is still there.
    all: StoredValue<Vec<Comparison>, LocalStorage>,
}

impl Watchers {
    pub fn new(sheet: Arc<Sheet>) -> Self {
        Self { sheet: StoredValue::new(sheet), all: StoredValue::new_local(Vec::new()) }
    }

    /// For a part that is dear to work out, `untouched` sees quickly that it cannot have changed.
    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        untouched: Comparison,
        read: impl Fn(&Sheet) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.watch(untouched, Arc::new(read))
    }

    /// A text that is written straight into the page, with no signal between. Most of a sheet is such texts.
    pub fn text(self, untouched: Comparison, read: Box<dyn Fn(&Sheet) -> String>) -> View {
        View::Reactive(Box::new(move || {
            let node = Rc::new(RefCell::new(read(&self.sheet.read_value()).build()));
            let shown = Rc::downgrade(&node);
            self.all.write_value().push(Box::new(move |before, after| {
                let Some(node) = shown.upgrade() else { return false };
                if !untouched(before, after) {
                    read(after).rebuild(&mut node.borrow_mut());
                }
                true
            }));
            Box::new(node)
        }))
    }

    /// One row for each key on the sheet.
    pub fn rows(
        self,
        keys: impl Fn(&Sheet) -> Vec<String> + Send + Sync + 'static,
        row: impl Fn(String) -> View + Send + Sync + 'static,
    ) -> View {
        rows_of(self.part(Box::new(|_, _| false), keys), Arc::new(row))
    }

    fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        untouched: Comparison,
        read: Arc<dyn Fn(&Sheet) -> T + Send + Sync>,
    ) -> Memo<T> {
        let changed = Trigger::new();
        let reader = Arc::clone(&read);
        let part = memo(move || {
            changed.track();
            reader(&self.sheet.get_value())
        });
        self.all.write_value().push(Box::new(move |before, after| {
            if untouched(before, after) {
                return !changed.is_disposed();
            }
            let differs = part.try_read_untracked().map(|shown| *shown != read(after));
            if differs == Some(true) {
                changed.notify();
            }
            differs.is_some()
        }));
        part
    }

    /// In the order that they were made, so a part is up to date before those that read it.
    pub fn tell(self, after: Arc<Sheet>) {
        let before = std::mem::replace(&mut *self.sheet.write_value(), Arc::clone(&after));
        untrack(|| self.all.write_value().retain(|watcher| watcher(&before, &after)));
    }
}
