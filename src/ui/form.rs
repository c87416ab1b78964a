//! Renders a rule set's inputs. Each keeps its DOM, and so its focus and draft, while the hero changes.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use serde_json::Value;

use super::cards::buttons;
use super::catalog;
use super::fields::{Keyboard, TextField, menu, number_field, number_in, switch};
use super::session::Session;
use super::view::{View, element};
use super::watchers::gated;
use super::widgets::{
    block, button, chip, fold, heading, keyed, live, live_text, memo, named_block, nothing, para, plain, pressable,
};
use crate::play::edit::Edit;
use crate::rules::modifier::Label;
use crate::sheet::form::{Chip, Control, Drawer, GroupStyle, Input, reusable};

/// What an input's view is built from. When it changes, the view is made anew.
fn identity(input: &Input) -> String {
    let label = if matches!(input.control, Control::Group { .. } | Control::Drawer(_) | Control::Button(_)) {
        ""
    } else {
        &input.label
    };
    format!("{}|{label}", input.path)
}

pub fn inputs(session: Session, list: Memo<Vec<Input>>) -> View {
    let row = move |key: String| {
        let path = key.split('|').next().unwrap_or_default().to_owned();
        let read = move || list.read().iter().find(|input| input.path == path).cloned().unwrap_or_default();
        one(session, memo(read))
    };
    keyed(move || list.read().iter().map(identity).collect(), row)
}

fn one(session: Session, input: Memo<Input>) -> View {
    let first = input.get_untracked();
    let (path, label) = (first.path.to_string(), first.label.to_string());
    let set = move |value: Value, typed: bool| session.edit(vec![Edit::Set(path.clone(), value)], typed);
    let value = move || memo(move || text_of(&input.read().control));
    let typing = |field: TextField| {
        TextField { on_leave: Box::new(move || session.stop_typing()), recheck: Some(session.overruled), ..field }
            .view()
    };
    let hint = move || live(move || para("hint", input.read().hint.clone()));
    let has_hint = !first.hint.is_empty();
    let control = match first.control {
        Control::Group { style, .. } => {
            return grouped(session, input, style, if has_hint { hint() } else { nothing() });
        }
        Control::Drawer(Drawer(fill)) => {
            // The path is held here, since `input` turns blank just before a removed drawer's view goes.
            let content =
                move |path: Label| inputs(session, gated(Arc::new(move || fill(&session.form_hero.read(), &path))));
            let title = live_text(move || input.read().label.to_string());
            return fold("fold", title, move || block("stack", vec![hint(), content(first.path.clone())]));
        }
        Control::Chips(_) => return chips(session, input, label, hint()),
        Control::Reuse(path) => fold("fold", plain(label), move || reuse(session, path.clone())),
        Control::Catalog => catalog::catalog(session, first.path, label),
        Control::PickOne { .. } => {
            let state = memo(move || match &input.read().control {
                Control::PickOne { prompt, open } => (prompt.to_string(), *open),
                _ => Default::default(),
            });
            catalog::pick_one(session, first.path, label, state)
        }
        Control::Moves(_) => buttons(session, move |sheet| match &input.read().control {
            Control::Moves(ids) => sheet.tools.iter().filter(|tool| ids.contains(&tool.id)).cloned().collect(),
            _ => Vec::new(),
        }),
        Control::Note => nothing(),
        Control::Text { long, .. } => {
            let keyboard = if long { Keyboard::Paragraphs } else { Keyboard::Line };
            typing(TextField::new(label, keyboard, value(), Box::new(move |text| set(text.into(), true))))
        }
        Control::Number { least, most, optional, .. } => {
            let change = move |number: Option<i32>, typed| {
                if optional || number.is_some() {
                    set(number.into(), typed);
                }
            };
            typing(number_field(label, value(), (least, most), Rc::new(change)))
        }
        Control::Numbers(_) => {
            let change = Box::new(move |text: String| set(entries(&text).map(Value::from).collect(), true));
            let agrees = |draft: &str, value: &str| entries(draft).map(number_in).eq(entries(value).map(number_in));
            typing(TextField { agrees, ..TextField::new(label, Keyboard::Paragraphs, value(), change) })
        }
        Control::Switch(_) => {
            let on = memo(move || input.read().control == Control::Switch(true));
            switch(label, on, Box::new(move |on| set(if on { true.into() } else { Value::Null }, false)))
        }
        Control::Menu { .. } => {
            let options = move || {
                if let Control::Menu { options, .. } = &input.read().control { options.clone() } else { Vec::new() }
            };
            menu(label, options, value(), Box::new(move |id| set(id.into(), false)))
        }
        Control::Button(_) => {
            let press = move || {
                if let Control::Button(edits) = input.get_untracked().control {
                    session.edit(edits, false);
                }
            };
            let class = if first.path == "remove" { "remove" } else { "add" };
            pressable(class, None, block("", vec![live_text(move || input.read().label.to_string())]), Box::new(press))
        }
    };
    if has_hint { block("hinted", vec![control, hint()]) } else { control }
}

/// The library is read once, as the fold opens.
fn reuse(session: Session, path: Label) -> View {
    let others = session.app.saved_heroes();
    let found = memo(move || reusable(&session.hero.read(), &others, &path));
    let take = move |Chip { label, edits, .. }| {
        button("", format!("Take {label}"), move || session.edit(edits.clone(), false))
    };
    live(move || match found.get() {
        none if none.is_empty() => para("hint", "No other hero saved here has one that this hero lacks."),
        some => block("row", some.into_iter().map(take).collect()),
    })
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|entry| !entry.is_empty())
}

fn text_of(control: &Control) -> String {
    match control {
        Control::Text { value, .. } => value.to_string(),
        Control::Number { value: Some(value), .. } => value.to_string(),
        Control::Numbers(values) => values.iter().map(i32::to_string).collect::<Vec<_>>().join(" "),
        Control::Menu { value, .. } => value.clone(),
        _ => String::new(),
    }
}

fn grouped(session: Session, input: Memo<Input>, style: GroupStyle, hint: View) -> View {
    let title = live_text(move || input.read().label.to_string());
    let children = move || inputs(session, gated(Arc::new(move || input.read().children().to_vec())));
    match style {
        GroupStyle::Section => {
            element("section").class("panel stack").holding(vec![heading(2, title), hint, children()])
        }
        GroupStyle::Row => block("pair", vec![children()]),
        GroupStyle::Entry => block("entry", vec![live(move || para("title", input.read().label.clone())), children()]),
        GroupStyle::Fold => {
            fold("fold", title, move || block("stack", vec![para("hint", input.read().hint.clone()), children()]))
        }
    }
}

fn chips(session: Session, input: Memo<Input>, label: String, hint: View) -> View {
    let find = move |label: &str| match &input.read().control {
        Control::Chips(chips) => chips.iter().find(|chip| chip.label == label).cloned(),
        _ => None,
    };
    let labels = move || match &input.read().control {
        Control::Chips(chips) => chips.iter().map(|chip| chip.label.to_string()).collect(),
        _ => Vec::new(),
    };
    let one = move |label: String| {
        let (read, pressed) = (label.clone(), label.clone());
        let press = move || {
            if let Some(Chip { edits, .. }) = untrack(|| find(&pressed)) {
                session.edit(edits, false);
            }
        };
        chip(label, memo(move || find(&read).is_some_and(|chip| chip.chosen)), Box::new(press))
    };
    let title = block("title", vec![plain(label.clone()), hint]);
    named_block("choice", "group", label).holding(vec![title, block("chips", vec![keyed(labels, one)])])
}
