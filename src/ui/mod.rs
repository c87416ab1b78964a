//! The page. It renders a `Sheet` and a rule set's inputs, and never asks which game they belong to.

mod app;
mod arrivals;
mod build;
mod cards;
mod catalog;
mod dock;
mod fields;
mod form;
mod hero_page;
mod home;
mod imports;
mod join;
mod library;
mod offers;
mod parts;
mod play;
mod print;
mod qr;
mod reference;
mod rehearsal;
mod rivals;
mod route;
mod session;
mod share;
mod shell;
mod stats;
mod table;
mod view;
mod watchers;
mod widgets;

use leptos::prelude::*;

pub use self::parts::{install_home, install_rest, install_table};

pub fn start(fetch: parts::Fetch) {
    parts::FETCH.get_or_init(|| fetch);
    crate::browser::crash::install();
    let root = document().get_element_by_id("app").expect("index.html has the root");
    root.set_text_content(None);
    leptos::mount::mount_to_renderer(&root, shell::shell).forget();
}
