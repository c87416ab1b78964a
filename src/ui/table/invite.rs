//! The GM sets the table's terms, and gets one link for all the players.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::desk::Desk;
use crate::browser::{device, files, page};
use crate::hero::Hero;
use crate::parts::Part;
use crate::save::error::LoadError;
use crate::save::library::{Saved, Shelf};
use crate::save::{file, link};
use crate::sheet::form::{Control, Input};
use crate::systems::{self, System};
use crate::table::{Order, invitation};
use crate::ui::fields::{number_field, read_only};
use crate::ui::form;
use crate::ui::route;
use crate::ui::session::Session;
use crate::ui::share::{copy_button, scannable};
use crate::ui::view::View;
use crate::ui::widgets::{
    alert, block, button, chip, fold, heading, keyed, live, memo, named_block, nothing, para, plain, section, when,
};

/// The table's pattern, or the first rule set's blank hero if there is none that opens.
pub fn pattern(desk: Desk) -> Result<Memo<Hero>, Part> {
    if let Err(LoadError::Unfetched(part)) = link::read(&desk.table.read_untracked().pattern) {
        return Err(part);
    }
    let first = systems::first()?;
    let code = memo(move || desk.table.read().pattern.clone());
    let fetched = Trigger::new();
    Ok(memo(move || {
        fetched.track();
        let read = link::read(&code.read());
        // A table that was loaded since, or changed in another tab, can name other rules.
        if let Err(LoadError::Unfetched(part)) = read {
            desk.app.once_fetched(part, Box::new(move || fetched.notify()));
        }
        read.unwrap_or_else(|_| first.blank())
    }))
}

fn set_pattern(desk: Desk, hero: Hero) {
    let seen = desk.table.read_untracked().pattern.clone();
    if let Err(error @ LoadError::Unfetched(_)) = link::read(&seen) {
        // The page shows a stand-in meanwhile, which must not replace the real one.
        return desk.app.error.set(error.to_string());
    }
    desk.order(Order::Pattern(seen, link::write(&Hero { id: String::new(), revision: 0, ..hero })));
}

pub fn page(desk: Desk) -> Result<View, Part> {
    systems::require_all()?;
    let pattern = pattern(desk)?;
    let choice = |system: &'static System| {
        let chosen = memo(move || pattern.read().system == system);
        let choose = move || {
            if !chosen.get_untracked() {
                set_pattern(desk, system.blank());
            }
        };
        chip(system.name.to_owned(), chosen, Box::new(choose))
    };
    let choices: Vec<View> = systems::fetched().into_iter().map(choice).collect();
    let rule_sets = named_block("chips rule-sets", "group", "Rule set".to_owned()).holding(choices);
    let columns = keyed(move || vec![pattern.read().system.id.to_owned()], move |_| terms(desk, pattern));
    let unreadable = live(move || {
        // It changes when a part that was awaited arrives.
        pattern.track();
        let code = desk.table.read().pattern.clone();
        match link::read(&code) {
            Err(error) if !code.is_empty() && !matches!(error, LoadError::Unfetched(_)) => {
                alert(vec![para("", format!("Your earlier table link does not open. {error}"))])
            }
            _ => nothing(),
        }
    });
    Ok(block("gm-page", vec![heading(1, plain("Start a table")), unreadable, rule_sets, columns]))
}

/// The rule set's own inputs, over a hero that has no id and so is never saved among the heroes.
fn terms(desk: Desk, pattern: Memo<Hero>) -> View {
    let session = Session::new(desk.app, Saved { hero: pattern.get_untracked(), shelf: Shelf::default() });
    Effect::new(move || {
        let edited = session.hero.get();
        desk.app.shown.set(None);
        if !edited.same_state(&pattern.read_untracked()) {
            set_pattern(desk, edited);
        }
    });
    // Undo, or another tab.
    Effect::new(move || {
        let kept = pattern.get();
        if kept.system == session.system && !kept.same_state(&session.hero.read_untracked()) {
            session.take_in(kept);
        }
    });
    let everything = move || {
        let hint = "Whatever you choose here goes to each hero who has made no such choice yet.";
        block(
            "stack",
            vec![para("hint", hint), form::inputs(session, memo(move || (session.system.form)(&session.hero.read())))],
        )
    };
    // Most tables need only the switches, so the link comes before the rest.
    let shared = |switches: bool| {
        let wanted = move |input: &Input| matches!(input.control, Control::Switch(_)) == switches;
        form::inputs(
            session,
            memo(move || invitation::inputs(&session.hero.read()).into_iter().filter(wanted).collect()),
        )
    };
    let levels = &session.system.levels;
    let set_level = move |level: Option<i32>, typed| match level {
        Some(level) if (1..=levels.top).contains(&level) => session.edit(vec![(levels.start_at)(level)], typed),
        Some(_) => desk.app.error.set(format!("A level is a whole number from 1 to {}.", levels.top)),
        None => {}
    };
    let level = memo(move || invitation::level(&session.hero.read()).to_string());
    let level = number_field("Level".to_owned(), level, (1, levels.top), Rc::new(set_level)).view();
    let own = vec![shared(false), fold("fold", plain("Anything else"), everything)];
    let columns = vec![
        section("panel stack", "Your table", vec![level, shared(true)]),
        sending(desk, pattern),
        section("panel stack", "Your own content", own),
    ];
    block("gm-columns", columns)
}

fn sending(desk: Desk, pattern: Memo<Hero>) -> View {
    let address = memo(move || {
        let code = link::write_with_parts(&pattern.read());
        if page::has_address() { page::address_of(&format!("{}{code}", &route::JOIN[1..])) } else { code }
    });
    let mut actions = vec![copy_button(desk.app, "Copy table link", address)];
    if device::has_share_sheet() && page::has_address() {
        let send = move || spawn_local(async move { device::share("Join my table", &address.get_untracked()).await });
        actions.push(button("", "Send with an app", send));
    }
    let about = match page::has_address() {
        true => "Every hero made from it starts with your level, switches and own content. No server sees it.",
        false => {
            "This page was opened from a file, so this is a code alone. Pasted under Bring a hero, it gives a blank hero for your table."
        }
    };
    let too_long = move || {
        let advice = "Some chats will cut a link this long. Send it by mail, or send a file, which imports as a blank hero for your table.";
        let download = move || files::download("second-wind-new-hero.json", &file::write(&pattern.read_untracked()));
        block("notice row", vec![para("", advice), button("", "Download as a file", download)])
    };
    section(
        "panel stack gm-invitation",
        "Invite your players",
        vec![
            live(move || para("summary", invitation::terms(&pattern.read()).join(" · "))),
            read_only("Table link", address, false),
            block("row", actions),
            when(move || address.read().len() > link::CHAT_LENGTH, too_long),
            scannable(address),
            para("hint", about),
        ],
    )
}
