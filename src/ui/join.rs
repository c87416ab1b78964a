//! What a player sees who opens a table link.

use std::rc::Rc;

use leptos::prelude::*;

use super::app::App;
use super::fields::switch;
use super::view::View;
use super::widgets::{alert, block, heading, link, memo, para, plain, section, span};
use super::{home, route};
use crate::browser::page;
use crate::hero::Hero;
use crate::parts::Part;
use crate::save::error::LoadError;
use crate::save::link as hero_link;
use crate::table::invitation;

pub fn page(app: App, code: &str) -> Result<View, Part> {
    page::set_title("Join the table · Second Wind");
    let pattern = match hero_link::read(code) {
        Ok(pattern) => pattern,
        Err(LoadError::Unfetched(part)) => return Err(part),
        Err(error) => {
            let failure = alert(vec![para("", format!("This table link did not open. {error}"))]);
            return Ok(block(
                "home",
                vec![failure, block("row", vec![link("button", route::HOME, "Go to the home page")])],
            ));
        }
    };
    let (system, terms) = (pattern.system, invitation::terms(&pattern).join(" · "));
    let declined: RwSignal<Vec<String>> = RwSignal::default();
    let offer = |(key, name): (String, String)| {
        let (label, own) = (format!("Take the table's {key}: {name}"), key.clone());
        let set = move |taken: bool| match taken {
            true => declined.write().retain(|other| *other != key),
            false => declined.write().push(key.clone()),
        };
        switch(label, memo(move || !declined.read().contains(&own)), Box::new(set))
    };
    let offers = block("row", invitation::offers(&pattern).into_iter().map(offer).collect());
    let start = move |hero: Hero| {
        let taken =
            declined.with_untracked(|keys| pattern.without(&keys.iter().map(String::as_str).collect::<Vec<_>>()));
        match invitation::seat(&hero, &taken) {
            Ok(hero) => app.open(&app.add_as_new(hero)),
            Err(error) => app.error.set(format!("That hero does not fit this table. {error}")),
        }
    };
    let advice = "Any hero you take here starts with those settings. When yours is ready, press Share and send the link to your GM.";
    let welcome = vec![heading(1, plain("Join the table")), block("summary", vec![span("", terms)]), para("", advice)];
    let choices = section("stack", "Your hero", vec![offers, home::ways_to_start(app, system, Rc::new(start))]);
    Ok(block("home", vec![block("welcome", welcome), choices]))
}
