//! The GM's pages.

mod afflictions;
mod arrivals;
mod challenge;
mod controls;
mod desk;
mod fight;
mod invite;
mod line_up;
mod monsters;
mod odds;
mod order;
mod party;
mod prepared;
mod setting;
mod typed;

use std::rc::Rc;

use leptos::prelude::*;

use self::desk::Desk;
use super::app::App;
use super::fields::number_field;
use super::view::{View, element};
use super::widgets::{block, button_if, group, landmark, memo, plain};
use super::{parts, shell};
use crate::browser::page;
use crate::parts::Part;

struct Tab {
    path: &'static str,
    label: &'static str,
    view: fn(Desk) -> Result<View, Part>,
}

static TABS: [Tab; 4] = [
    Tab { path: "invite", label: "Invite", view: invite::page },
    Tab { path: "party", label: "Party", view: |desk| Ok(party::page(desk)) },
    Tab { path: "fight", label: "Fight", view: fight::page },
    Tab { path: "challenge", label: "Challenge", view: |desk| Ok(challenge::page(desk)) },
];

/// `path` is what follows `#/table/`. One that names no page gives the party.
pub fn page(app: App, path: &str) -> View {
    let open = TABS.iter().find(|tab| tab.path == path).unwrap_or(&TABS[1]);
    let desk = Desk::open(app);
    page::set_title(&format!("{} · Second Wind", open.label));
    let tab_link = |tab: &Tab| {
        let current = (tab.path == open.path).then_some("page");
        element("a")
            .text_attr("href", Some(format!("#/table/{}", tab.path)))
            .text_attr("aria-current", current.map(str::to_owned))
            .around(plain(tab.label))
    };
    let travel = |label: &'static str, back: bool| {
        button_if("quiet", label, memo(move || desk.can_travel(back)), Box::new(move || desk.travel(back)))
    };
    let mut thumb: Vec<View> = TABS.iter().map(tab_link).collect();
    thumb.push(travel("Undo", true));
    let tabs = landmark("nav", "tabs gm-tabs", "The GM's table").holding(thumb);
    let content = move || {
        // Heroes' moves are in that part.
        parts::REST.get()?;
        (open.view)(desk)
    };
    let tools = vec![tabs, block("tools", vec![travel("Redo", false)])];
    shell::frame(app, tools, group(vec![desk.trouble_view(), parts::later(content)]))
}

/// A number that only this view cares about. It is empty while the field is.
fn stepper(label: &str, value: RwSignal<Option<i32>>, range: (i32, i32)) -> View {
    let text = memo(move || value.get().map(|number| number.to_string()).unwrap_or_default());
    number_field(label.to_owned(), text, range, Rc::new(move |number, _| value.set(number))).view()
}

/// A bar that is filled by `part` in `whole`.
fn gauge(class: &'static str, part: i32, whole: i32) -> View {
    let filled = format!("{}%", (i64::from(part) * 100 / i64::from(whole.max(1))).clamp(0, 100));
    element("span").class(class).styled("--filled", Box::new(move || filled.clone())).empty()
}
