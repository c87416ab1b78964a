//! Labelled controls. A focused field owns its draft: it is written to only when its value really differs.

use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, FileList, HtmlInputElement, HtmlOptionElement};

use super::view::{View, element};
use super::widgets::{block, keyed, memo, named_button, nothing, plain, span};
use crate::save::conform::whole_number;

#[derive(Clone, Copy, PartialEq)]
pub enum Keyboard {
    Line,
    Paragraphs,
    Digits,
    Search,
}

pub struct TextField {
    pub label: String,
    pub keyboard: Keyboard,
    pub value: Memo<String>,
    /// Whether a draft already stands for the value, as `+6` does for 6.
    pub agrees: fn(&str, &str) -> bool,
    pub on_input: Box<dyn Fn(String)>,
    pub on_leave: Box<dyn Fn()>,
    /// Makes the field look at its value again, even if that is unchanged.
    pub recheck: Option<Trigger>,
    /// What stands before and after it.
    pub beside: Option<(View, View)>,
}

fn fresh_id() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// Text areas and menus have the same `value` and `select` as an input.
fn field_of(event: &Event) -> HtmlInputElement {
    event_target(event)
}

fn labelled(class: &'static str, id: String, label: String, control: View) -> View {
    block(class, vec![element("label").text_attr("for", Some(id)).around(plain(label)), control])
}

impl TextField {
    pub fn new(
        label: impl Into<String>,
        keyboard: Keyboard,
        value: Memo<String>,
        on_input: Box<dyn Fn(String)>,
    ) -> Self {
        Self {
            label: label.into(),
            keyboard,
            value,
            agrees: str::eq,
            on_input,
            on_leave: Box::new(|| ()),
            recheck: None,
            beside: None,
        }
    }

    pub fn view(self) -> View {
        let Self { label, keyboard, value, agrees, on_input, on_leave, recheck, beside } = self;
        let id = fresh_id();
        let tag = if keyboard == Keyboard::Paragraphs { "textarea" } else { "input" };
        let keep_in_step = move |field: &web_sys::Element| {
            recheck.inspect(Track::track);
            let field: &HtmlInputElement = field.unchecked_ref();
            value.with(|value| {
                if !agrees(&field.value(), value) {
                    field.set_value(value);
                }
            });
        };
        // A number is replaced far more often than it is edited.
        let entered = move |event| {
            if keyboard == Keyboard::Digits {
                field_of(&event).select();
            }
        };
        let left = move |event| {
            // A half-typed number gives way to the value. Text is kept, even if it was refused.
            if let (Keyboard::Digits, Some(value)) = (keyboard, value.try_get_untracked()) {
                field_of(&event).set_value(&value);
            }
            on_leave();
        };
        let control = element(tag)
            .text_attr("id", Some(id.clone()))
            .attr("dir", if keyboard == Keyboard::Digits { "ltr" } else { "auto" })
            .attr("autocomplete", "off")
            .attr("inputmode", ["text", "text", "numeric", "search"][keyboard as usize])
            .on("input", Box::new(move |event| on_input(field_of(&event).value())))
            .on("focus", Box::new(entered))
            .on("blur", Box::new(left))
            .follow("value", Box::new(keep_in_step))
            .empty();
        let (before, after) = beside.unwrap_or_else(|| (nothing(), nothing()));
        let class = ["field", "field long", "field number", "field search"][keyboard as usize];
        labelled(class, id, label, block("control", vec![before, control, after]))
    }
}

/// A field that only this view cares about.
pub fn local_field(label: &str, keyboard: Keyboard, text: RwSignal<String>) -> View {
    TextField::new(label, keyboard, memo(move || text.get()), Box::new(move |typed| text.set(typed))).view()
}

pub fn number_in(text: &str) -> Option<i32> {
    whole_number(text).map(|number| number.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

/// With steppers, since a phone's keypad has no minus. `set` hears whether the number was typed.
pub fn number_field(
    label: String,
    value: Memo<String>,
    range: (i32, i32),
    set: Rc<dyn Fn(Option<i32>, bool)>,
) -> TextField {
    let step = |face: &str, verb: &str, by: i32| {
        let set = Rc::clone(&set);
        let next =
            move || number_in(&value.get_untracked()).map_or(10, |now| now.saturating_add(by)).clamp(range.0, range.1);
        named_button("step", face, format!("{verb} {}", label.to_ascii_lowercase()), move || set(Some(next()), false))
    };
    let beside = Some((step("−", "Lower", -1), step("+", "Raise", 1)));
    let typed = move |text: String| match number_in(&text) {
        None if !text.trim().is_empty() => {}
        number => set(number, true),
    };
    let agrees = |draft: &str, value: &str| number_in(draft) == number_in(value);
    TextField { agrees, beside, ..TextField::new(label, Keyboard::Digits, value, Box::new(typed)) }
}

pub type Options = Vec<(&'static str, &'static str)>;

pub fn menu(
    label: String,
    options: impl Fn() -> Options + Send + Sync + 'static,
    value: Memo<String>,
    on_change: Box<dyn Fn(String)>,
) -> View {
    fn shared(label: String, options: Memo<Options>, value: Memo<String>, on_change: Box<dyn Fn(String)>) -> View {
        let id = fresh_id();
        let ids = move || options.with(|options| options.iter().map(|(id, _)| (*id).to_owned()).collect());
        let option = move |id: String| {
            let text =
                options.with(|options| options.iter().find(|(each, _)| *each == id).map_or("", |(_, text)| text));
            let own = id.clone();
            let select_if_chosen = move |option: &web_sys::Element| {
                option.unchecked_ref::<HtmlOptionElement>().set_selected(*value.read() == own);
            };
            element("option")
                .text_attr("value", Some(id))
                .follow("selected", Box::new(select_if_chosen))
                .around(plain(text))
        };
        let select = element("select")
            .text_attr("id", Some(id.clone()))
            .on("change", Box::new(move |event| on_change(field_of(&event).value())))
            .around(keyed(ids, option));
        labelled("field", id, label, select)
    }
    shared(label, memo(options), value, on_change)
}

pub fn local_menu(label: &str, options: Options, chosen: RwSignal<String>) -> View {
    menu(label.to_owned(), move || options.clone(), memo(move || chosen.get()), Box::new(move |id| chosen.set(id)))
}

pub fn switch(label: String, on: Memo<bool>, on_change: Box<dyn Fn(bool)>) -> View {
    let check = element("input")
        .attr("type", "checkbox")
        .follow("checked", Box::new(move |field| field.unchecked_ref::<HtmlInputElement>().set_checked(on.get())))
        .on("change", Box::new(move |event| on_change(field_of(&event).checked())));
    element("label").class("switch").holding(vec![check.empty(), span("", label)])
}

pub fn file_button(label: &str, several: bool, on_choose: Box<dyn Fn(Option<FileList>)>) -> View {
    let chosen = move |event| {
        let field = field_of(&event);
        on_choose(field.files());
        // Choosing the same file again must count as a change.
        field.set_value("");
    };
    // No `accept`: phones grey out files whose type they do not recognise.
    let field = element("input").attr("type", "file").text_attr("multiple", several.then(String::new));
    element("label").class("button file").holding(vec![plain(label), field.on("change", Box::new(chosen)).empty()])
}

/// A text to select and copy.
pub fn read_only(label: &str, text: Memo<String>, long: bool) -> View {
    let id = fresh_id();
    let control = element(if long { "textarea" } else { "input" })
        .text_attr("id", Some(id.clone()))
        .attr("readonly", "")
        .on("focus", Box::new(|event| field_of(&event).select()))
        .follow("value", Box::new(move |field| field.unchecked_ref::<HtmlInputElement>().set_value(&text.read())))
        .empty();
    labelled("field", id, label.to_owned(), control)
}
