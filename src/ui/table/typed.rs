//! A monster from a name and numbers, for any game. The same form changes one that is in the fight.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use serde_json::{Value, json};

use super::desk::Desk;
use crate::rules::named::Named;
use crate::table::fight::{Group, Order};
use crate::table::format;
use crate::table::monster::{Defense, Monster};
use crate::table::typed::{self, FIELDS};
use crate::ui::fields::{Keyboard, TextField, menu, number_field};
use crate::ui::view::View;
use crate::ui::widgets::{block, button, details, memo, para, plain};

/// The fields that most monsters need. The others are folded away.
const USUAL: [&str; 8] = ["name", "count", "hp", "initiative", "ac", "attack", "damage", "attacks"];

pub fn form(desk: Desk, old: Option<Arc<Monster>>) -> View {
    let draft = RwSignal::new(match old.clone() {
        Some(monster) => format::write_group(&Group { monster, count: 1 }),
        None => json!({ "count": 1 }),
    });
    let field = |&(key, label): &(&'static str, &str)| {
        let value = memo(move || match &draft.read()[key] {
            Value::String(text) => text.clone(),
            Value::Null if ["initiative", "attack", "saves"].contains(&key) => "0".to_owned(),
            Value::Null => String::new(),
            number => number.to_string(),
        });
        let set = move |text: String| draft.write()[key] = text.into();
        let text = |keyboard| TextField::new(label, keyboard, value, Box::new(set)).view();
        match key {
            "name" | "damage" => text(Keyboard::Line),
            "note" => text(Keyboard::Paragraphs),
            "against" => menu(label.to_owned(), Defense::menu, value, Box::new(set)),
            "initiative" | "attack" | "saves" => {
                let step =
                    move |number: Option<i32>, _| set(number.map(|number| number.to_string()).unwrap_or_default());
                number_field(label.to_owned(), value, (-99, 99), Rc::new(step)).view()
            }
            _ => text(Keyboard::Digits),
        }
    };
    let fields = |usual: bool| {
        let wanted = |key: &str| USUAL.contains(&key) == usual && (old.is_none() || key != "count");
        block("gm-fields", FIELDS.iter().filter(|(key, _)| wanted(key)).map(field).collect())
    };
    let (usual, rest) =
        (fields(true), details("fold", plain("Its other numbers"), RwSignal::new(false), fields(false)));
    let label = if old.is_some() { "Change them all" } else { "Add this monster" };
    let submit = move || match (typed::group(&draft.get_untracked(), old.as_deref()), old.clone()) {
        (Ok(new), Some(old)) => _ = desk.in_fight(Order::Revise(old, new.monster)),
        (Ok(new), None) => desk.add(new),
        (Err(reason), _) => desk.app.error.set(reason),
    };
    let hint = para("hint", "A name and hit points are enough. Damage is a number or dice, such as 2d6 + 3.");
    block("stack", vec![hint, usual, rest, button("primary", label, submit)])
}
