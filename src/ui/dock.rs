//! What stays in view: an explanation, a die to type, the last result and what the rules are waiting for.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::cards::buttons;
use super::fields::{Keyboard, local_field, number_in};
use super::form;
use super::reference::with_terms;
use super::session::{Session, Subject};
use super::stats::{breakdown, with_minus};
use super::view::{View, element};
use super::widgets::{
    announced, block, button, details, fold, group, heading, keyed, landmark, live, memo, named_button, nothing, para,
    plain, span, when,
};
use crate::rules::dice::D20;
use crate::sheet::Sheet;
use crate::sheet::changes::JOINT;

/// More would cover the choices that come next. A sheet lists its main numbers first.
const CHANGES_IN_VIEW: usize = 6;

pub fn dock(parts: Vec<View>) -> View {
    landmark("aside", "dock", "Results").holding(parts)
}

pub fn explanation(session: Session) -> View {
    let content = live(move || {
        let (title, sum, text) = match session.explained.get() {
            None => return nothing(),
            Some(Subject::Topic(topic)) => (topic.title.to_owned(), nothing(), topic.text),
            Some(Subject::Stat(id)) => {
                let sheet = session.sheet.get();
                let Some(stat) = sheet.stat(id) else { return nothing() };
                (
                    format!("{} {}", stat.label, with_minus(&stat.text())),
                    group(vec![breakdown(&stat.total), para("", stat.note.clone())]),
                    stat.ruling,
                )
            }
        };
        let close = named_button("close", "×", "Close explanation".to_owned(), move || session.explained.set(None));
        block("note", vec![close, heading(2, plain(title)), sum, para("hint", text)])
    });
    announced(content)
}

/// All that a new level changed. It stays until it is closed, or until the next edit or roll.
pub fn advance(session: Session) -> View {
    announced(live(move || {
        let text = session.changed.read();
        let Some((words, numbers)) = text.rsplit_once('\n') else { return nothing() };
        let mut numbers: Vec<View> =
            numbers.split_terminator(JOINT).map(|change| span("change", with_minus(change))).collect();
        if numbers.len() > CHANGES_IN_VIEW + 2 {
            let rest = block("", numbers.split_off(CHANGES_IN_VIEW));
            numbers.push(details("fold", plain("More changes"), RwSignal::new(false), rest));
        }
        let close = named_button("close", "×", "Close changes".to_owned(), move || session.changed.set(String::new()));
        block("note", vec![close, event(words), block("", numbers)])
    }))
}

/// A headline, then its arithmetic.
pub fn event(text: &str) -> View {
    group(
        text.lines()
            .enumerate()
            .map(|(position, line)| para(if position == 0 { "headline" } else { "detail" }, with_minus(line)))
            .collect(),
    )
}

/// The one live region for rolls and hit points, so that each is announced once.
pub fn result(session: Session) -> View {
    let shown = move || !session.event.read().is_empty();
    let close =
        move || named_button("close", "×", "Close result".to_owned(), move || session.event.set(String::new()));
    let text = element("div").attr("role", "status").around(live(move || event(&session.event.read())));
    block(
        "note result",
        vec![
            when(shown, close),
            when(
                move || !shown(),
                || {
                    para(
                        "hint idle",
                        "Rolls and their arithmetic appear here. Tap any number to see where it comes from.",
                    )
                },
            ),
            text,
            amendments(session),
        ],
    )
}

/// Each die of a roll has its own buttons, so many of them are folded away.
fn amendments(session: Session) -> View {
    let many = session.part(|sheet| sheet.standing.amendments.len() > 2);
    let offers = move || buttons(session, |sheet| sheet.standing.amendments.clone());
    live(move || if many.get() { fold("fold", plain("Change this roll"), offers) } else { untrack(offers) })
}

pub fn prompts(session: Session) -> View {
    let ids = |sheet: &Sheet| {
        let mut ids: Vec<String> = Vec::new();
        for id in &sheet.standing.prompts {
            if !ids.iter().any(|listed| listed == id) {
                ids.push(id.to_string());
            }
        }
        ids
    };
    session.numbers.rows(ids, move |id| {
        let (same_id, form_id) = (id.clone(), id.clone());
        let inputs = session
            .part(move |sheet| sheet.question(&form_id).map(|question| question.inputs.clone()).unwrap_or_default());
        let text = memo(move || {
            let sheet = session.sheet.read();
            let text = sheet.question(&id).map(|question| question.text.to_string()).unwrap_or_default();
            match sheet.standing.prompts.iter().filter(|open| **open == id).count() {
                ..=1 => text,
                times => format!("{text} ({times} to go)"),
            }
        });
        let answers = buttons(session, move |sheet| {
            sheet.question(&same_id).map(|question| question.answers.clone()).unwrap_or_default()
        });
        block(
            "note prompt",
            vec![live(move || with_terms(session, &with_minus(&text.read()))), form::inputs(session, inputs), answers],
        )
    })
}

/// Asks for the face of a real die, by a tap or by typing.
pub fn die_pad(session: Session) -> View {
    let step = move || {
        session.waiting.read().iter().map(|waiting| format!("{}/{}", waiting.faces.len(), waiting.purpose)).collect()
    };
    lend_focus(session);
    keyed(step, move |_| {
        let Some(waiting) = session.waiting.get() else { return nothing() };
        let (sides, typed) = (waiting.sides, RwSignal::new(String::new()));
        // A d100 is typed.
        let faces = (1..=sides)
            .filter(|_| sides <= D20)
            .map(|face| button("", face.to_string(), move || session.enter_die(face)))
            .collect();
        let submit = move |event: web_sys::Event| {
            event.prevent_default();
            match number_in(&typed.get_untracked()).filter(|face| (1..=sides).contains(face)) {
                Some(face) => session.enter_die(face),
                None => session.app.error.set(format!("A d{sides} shows a number from 1 to {sides}.")),
            }
        };
        let form = element("form").class("row").on("submit", Box::new(submit)).holding(vec![
            local_field("Or type the die", Keyboard::Digits, typed),
            element("button").around(plain("Enter")),
        ]);
        let close = named_button("close", "×", "Cancel the roll".to_owned(), move || session.waiting.set(None));
        block(
            "note pad",
            vec![close, heading(2, plain(format!("{}: your d{sides}?", waiting.purpose))), block("faces", faces), form],
        )
    })
}

/// With a keyboard at hand, the die can be typed at once, and the focus then returns to the button that rolled.
/// On a touch screen that would raise a keypad over the pad's own faces.
fn lend_focus(session: Session) {
    let focus = |element: Option<web_sys::Element>| element.map(|it| it.unchecked_into::<HtmlElement>().focus());
    Effect::new(move |lender: Option<Option<web_sys::Element>>| {
        let lender = lender.flatten();
        if session.waiting.read().is_none() {
            focus(lender);
            return None;
        }
        window().match_media("(pointer: fine)").ok()?.filter(|query| query.matches())?;
        request_animation_frame(move || _ = focus(document().query_selector(".pad input").ok().flatten()));
        lender.or_else(|| document().active_element())
    });
}
