//! Browsers compile each wasm function when it is first called, and that is most of the time that a first hero takes
//! to open. So a page that leads to a hero builds one out of sight, while the player is still reading.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;

use super::app::App;
use super::build;
use super::session::Session;
use crate::hero::Hero;
use crate::save::library::{Saved, Shelf};

/// The page itself is painted first.
const PAUSE: Duration = Duration::from_millis(250);

thread_local! {
    /// The rule sets whose code has run.
    static REHEARSED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// Does nothing if the page is left before then.
pub fn soon(app: App, hero: Hero) {
    if let Ok(timer) = set_timeout_with_handle(move || rehearse(app, hero), PAUSE) {
        on_cleanup(move || timer.clear());
    }
}

fn rehearse(app: App, hero: Hero) {
    let system = hero.system.id;
    if !REHEARSED.with_borrow(|done| done.contains(&system)) {
        REHEARSED.with_borrow_mut(|done| done.push(system));
        Owner::new().with(|| drop(build::build(Session::new(app, Saved { hero, shelf: Shelf::default() })).build()));
        app.shown.set(None);
    }
}
