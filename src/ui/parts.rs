//! Views that wait for a part of the program, and what the parts bring to the page.

use std::pin::Pin;
use std::sync::OnceLock;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app::App;
use super::session::Session;
use super::view::View;
use super::widgets::{alert, block, button, live, para};
use super::{catalog, home, imports, join, offers, play, print, reference, rivals, share, table};
use crate::hero::Hero;
use crate::parts::{Part, Slot};
use crate::rules::named::Named;
use crate::save::error::LoadError;

/// Fetches a part and fills its slots. The answer says whether it arrived.
pub type Fetch = fn(Part) -> Pin<Box<dyn Future<Output = bool>>>;

pub static FETCH: OnceLock<Fetch> = OnceLock::new();
pub static HOME: Slot<&Home> = Slot::new(Part::Home);
pub static REST: Slot<&Rest> = Slot::new(Part::Rest);
pub static TABLE: Slot<fn(App, &str) -> View> = Slot::new(Part::Table);

/// The ways to a new hero, which a link to a finished one does not need.
pub struct Home {
    pub page: fn(App) -> View,
    pub join: fn(App, &str) -> Result<View, Part>,
    pub offers: catalog::List,
    pub import: fn(App, Vec<web_sys::File>),
}

/// What is not needed to show a hero and edit them. It is fetched as soon as the first view is up.
pub struct Rest {
    pub play: fn(Session) -> View,
    pub print: fn(Signal<Hero>) -> View,
    pub print_many: fn() -> View,
    pub serve_printer: fn(App),
    pub share: fn(Session, RwSignal<bool>) -> View,
    pub rules: fn() -> View,
    pub rivals: fn(App) -> View,
}

pub fn install_home() {
    HOME.fill(&Home { page: home::home, join: join::page, offers: offers::list, import: imports::import_files });
}

pub fn install_rest() {
    crate::play::install();
    crate::browser::focus::keep();
    REST.fill(&Rest {
        play: play::play,
        print: print::hero_view,
        print_many: print::table_view,
        serve_printer: print::install,
        share: share::share,
        rules: reference::page,
        rivals: rivals::rivals,
    });
}

pub fn install_table() {
    TABLE.fill(table::page);
}

pub async fn fetch(part: Part) -> bool {
    FETCH.get().expect("set at the start")(part).await
}

/// Tries again after each part that `attempt` asks for.
pub async fn patiently<T>(attempt: &dyn Fn() -> Result<T, LoadError>) -> Result<T, LoadError> {
    loop {
        match attempt() {
            Err(LoadError::Unfetched(part)) if fetch(part).await => {}
            done => return done,
        }
    }
}

/// Shows the view once it asks for no more parts.
pub fn later(render: impl Fn() -> Result<View, Part> + Send + Sync + 'static) -> View {
    shared(Box::new(render))
}

fn shared(render: Box<dyn Fn() -> Result<View, Part> + Send + Sync>) -> View {
    let failed = RwSignal::new(false);
    live(move || match (failed.get(), untrack(&render)) {
        (_, Ok(view)) => view,
        (true, Err(part)) => {
            let again = button("", "Try again", move || failed.set(false));
            block("unfetched", vec![alert(vec![para("", LoadError::Unfetched(part).to_string()), again])])
        }
        (false, Err(part)) => {
            spawn_local(async move { _ = failed.try_set(!fetch(part).await) });
            para("hint unfetched", format!("{}: loading…", part.label()))
        }
    })
}

/// Runs `then` under the present owner once the part is there.
pub fn upon(part: Part, then: Box<dyn FnOnce()>) {
    let owner = Owner::current().unwrap_or_default();
    spawn_local(async move {
        if fetch(part).await {
            owner.with(then);
        }
    });
}
