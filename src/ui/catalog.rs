//! The folds of a form that open a list of offers.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::offers::LONG_LIST;
use super::parts::{HOME, later};
use super::session::Session;
use super::view::{View, element};
use super::widgets::{details, live_text, memo, plain, when};
use crate::rules::modifier::Label;
use crate::sheet::{Notice, NoticeKind};

/// Takes the input's path, the search field's label, and what closes a list that allows one choice.
pub type List = fn(Session, Label, &str, Option<Callback<()>>) -> View;

/// `label` is the search field's, "Find a power". The list starts open if a notice asks for such a thing and it is not long.
pub fn catalog(session: Session, path: Label, label: String) -> View {
    let what = label.trim_start_matches("Find ");
    let noun = what.split_once(' ').map_or(what, |(_, noun)| noun);
    let asks = |notice: &Notice| notice.kind == NoticeKind::Unfinished && notice.text.contains(noun);
    let wanted = session.sheet.read_untracked().notices.iter().any(asks)
        && (session.system.offers)(&session.hero.read_untracked(), &path).len() <= LONG_LIST;
    let (open, title) = (RwSignal::new(wanted), plain(["Add ", what].concat()));
    details(
        "fold catalog",
        title,
        open,
        when(move || open.get(), move || list(session, path.clone(), label.clone(), None)),
    )
}

/// `state` is the prompt, and whether the rule set wants the list open.
pub fn pick_one(session: Session, path: Label, label: String, state: Memo<(String, bool)>) -> View {
    let (open, wanted) = (RwSignal::new(state.read_untracked().1), memo(move || state.read().1));
    Effect::new(move || open.set(wanted.get()));
    let id = format!("pick-{path}");
    let prompt = element("span").text_attr("id", Some(id.clone())).around(live_text(move || state.read().0.clone()));
    // The list takes the focus and the reader's place with it as it closes, so both return to its heading.
    let close = Callback::new(move |()| {
        open.set(false);
        let summary = document().get_element_by_id(&id).and_then(|prompt| prompt.parent_element());
        request_animation_frame(move || _ = summary.map(|summary| summary.unchecked_into::<HtmlElement>().focus()));
    });
    let content = when(move || open.get(), move || list(session, path.clone(), label.clone(), Some(close)));
    details("fold catalog", prompt, open, content)
}

fn list(session: Session, path: Label, label: String, close: Option<Callback<()>>) -> View {
    later(move || Ok((HOME.get()?.offers)(session, path.clone(), &label, close)))
}
