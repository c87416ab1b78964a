//! What a player can choose about a print, and the controls for it.

use leptos::prelude::*;

use crate::rules::named::{Named, named};
use crate::ui::fields::{Options, menu, switch};
use crate::ui::view::View;
use crate::ui::widgets::{block, memo};

named! {
    Paper {
        Either: "A4 or Letter",
        A4: "A4",
        Letter: "Letter",
    }
}

named! {
    State {
        Fresh: "Fully rested",
        Current: "As it is now",
    }
}

named! {
    Pages {
        Sheet: "Sheet",
        Cards: "Power cards",
        Both: "Sheet and cards",
    }
}

#[derive(Clone, Copy, Default)]
pub struct Choices {
    pub paper: Paper,
    pub state: State,
    pub pages: Pages,
    pub without_notes: bool,
}

thread_local! {
    /// They outlive the Print view, because the browser's own Print command follows them from any view.
    static CHOICES: ArcRwSignal<Choices> = ArcRwSignal::default();
}

pub fn current() -> Choices {
    CHOICES.with(|choices| choices.get())
}

fn choose(change: &dyn Fn(&mut Choices)) {
    CHOICES.with(|choices| choices.update(change));
}

pub fn controls() -> View {
    let notes = Box::new(|on: bool| choose(&|all| all.without_notes = !on));
    let controls = vec![
        choice(
            "Pages",
            Pages::menu(),
            |all| all.pages.id(),
            |all, id| all.pages = Pages::from_id(id).unwrap_or_default(),
        ),
        choice(
            "Paper",
            Paper::menu(),
            |all| all.paper.id(),
            |all, id| all.paper = Paper::from_id(id).unwrap_or_default(),
        ),
        choice(
            "State",
            State::menu(),
            |all| all.state.id(),
            |all, id| all.state = State::from_id(id).unwrap_or_default(),
        ),
        switch("Include notes".to_owned(), memo(|| !current().without_notes), notes),
    ];
    block("row pr-choices", controls)
}

fn choice(label: &str, options: Options, get: fn(Choices) -> &'static str, set: fn(&mut Choices, &str)) -> View {
    let chosen = memo(move || get(current()).to_owned());
    menu(label.to_owned(), move || options.clone(), chosen, Box::new(move |id| choose(&|all| set(all, &id))))
}
