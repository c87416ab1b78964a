//! Keeps the keyboard's place when a pressed control leaves the page. Browsers would drop the focus to `<body>`.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlElement, Node, NodeList};

const CONTROLS: &str = "a[href], button, input, select, textarea, summary";
/// These open for a control elsewhere, and their close buttons lead back to it.
const PANELS: &str = ".dock, .share, .messages, .gm-controls";
/// A view follows a press at once, after a list's pause, or once its part has been fetched.
const LOOKS_MS: [u64; 3] = [30, 250, 1500];

struct Press {
    control: Element,
    /// The page's controls just before it.
    controls: NodeList,
    /// The last control that was pressed outside the panels.
    opener: Element,
}

thread_local! {
    static LAST: RefCell<Option<Press>> = const { RefCell::new(None) };
}

pub fn keep() {
    let pressed: Box<dyn Fn(web_sys::Event)> = Box::new(|event| LAST.set(note_press(&event)));
    // While capturing, the control's own handler has not yet changed the page.
    let pressed = Closure::wrap(pressed).into_js_value();
    _ = window().add_event_listener_with_callback_and_bool("click", pressed.unchecked_ref(), true);
}

/// `None` for a finger or a mouse, whose user needs no focus.
fn note_press(event: &web_sys::Event) -> Option<Press> {
    // Enter in a form's field clicks the form's button.
    event.target()?.unchecked_into::<Element>().closest(":focus-visible, form").ok()??;
    let control = document().query_selector(":focus-visible").ok()??;
    let opener = match (LAST.take(), control.closest(PANELS)) {
        (Some(last), Ok(Some(_))) => last.opener,
        _ => control.clone(),
    };
    for delay in LOOKS_MS {
        set_timeout(|| _ = LAST.with_borrow(|last| restore(last.as_ref()?)), Duration::from_millis(delay));
    }
    Some(Press { control, controls: document().query_selector_all(CONTROLS).ok()?, opener })
}

/// The focus goes to whatever now follows the nearest earlier control that is still there.
fn restore(press: &Press) -> Option<()> {
    let has_focus = || document().query_selector(":focus:not(:disabled)").is_ok_and(|found| found.is_some());
    let try_on = |node: &Node| node.unchecked_ref::<HtmlElement>().focus().is_ok() && has_focus();
    if has_focus() || press.control.class_name() == "close" && try_on(&press.opener) {
        return None;
    }
    let mut earlier = None;
    for at in 0..place_of(&press.control, &press.controls)? {
        earlier = press.controls.get(at).filter(Node::is_connected).or(earlier);
    }
    let Some(earlier) = earlier else {
        // A whole new page.
        let find = |selector| document().query_selector(selector).ok().flatten();
        try_on(find(".tabs > [aria-current]").or_else(|| find(".brand"))?.as_ref());
        return None;
    };
    let controls = document().query_selector_all(CONTROLS).ok()?;
    let mut next = place_of(&earlier, &controls)? + 1;
    while let Some(control) = controls.get(next) {
        if try_on(&control) {
            return None;
        }
        next += 1;
    }
    try_on(&earlier);
    None
}

fn place_of(control: &Node, controls: &NodeList) -> Option<u32> {
    (0..controls.length()).find(|&at| controls.get(at).as_ref() == Some(control))
}
