//! Sending a hero: a link, its QR code, and a stat block for chat.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app::App;
use super::fields::{read_only, switch};
use super::qr::qr_code;
use super::session::Session;
use super::view::View;
use super::widgets::{block, button, fold, live, memo, named_button, nothing, para, plain, section, when};
use crate::browser::{device, page};
use crate::save::link;
use crate::sheet::markdown;

pub fn share(session: Session, open: RwSignal<bool>) -> View {
    let with_notes = RwSignal::new(true);
    let address = memo(move || {
        let hero = session.hero.get();
        page::address_of(&link::write_with_parts(&if with_notes.get() { hero } else { hero.without_notes() }))
    });
    let mut actions = vec![copy_button(session.app, "Copy link", address)];
    if device::has_share_sheet() && page::has_address() {
        let send = move || {
            spawn_local(
                async move { device::share(session.hero.get_untracked().name(), &address.get_untracked()).await },
            )
        };
        actions.push(button("", "Send with an app", send));
    }
    let notes = move || {
        switch("Include notes".to_owned(), memo(move || with_notes.get()), Box::new(move |on| with_notes.set(on)))
    };
    actions.push(when(move || !session.hero.read().notes.is_empty(), notes));

    let about = match page::has_address() {
        true => "The whole hero is in the link, as it is now. No server sees it.",
        false => {
            "This page was opened from a file, so this is the hero's code alone. Paste it under Bring a hero, in any copy of Second Wind."
        }
    };
    let too_long = live(move || {
        let length = address.read().len();
        if length <= link::CHAT_LENGTH {
            return nothing();
        }
        let advice = if with_notes.get() && !session.hero.read().notes.is_empty() {
            "Leave out the notes, or send"
        } else {
            "Send"
        };
        let warning = format!("At {length} characters, some chats will cut this link. {advice} the hero as a file.");
        block(
            "notice row",
            vec![
                para("", warning),
                button("", "Download as a file", move || session.app.export(&session.hero.get_untracked())),
            ],
        )
    });
    let stat_block = move || {
        let text = session.part(markdown::stat_block);
        block("stack", vec![read_only("Stat block", text, true), copy_button(session.app, "Copy stat block", text)])
    };
    let text = vec![
        read_only("Link", address, false),
        block("row", actions),
        too_long,
        para("hint", about),
        fold("fold", plain("As text, for chat and forums"), stat_block),
    ];
    let close = named_button("close", "×", "Close sharing".to_owned(), move || open.set(false));
    section("panel share", "Send this hero", vec![close, block("stack", text), scannable(address)])
}

pub fn copy_button(app: App, label: &'static str, text: Memo<String>) -> View {
    let copy = move || async move {
        let news = match device::copy(&text.get_untracked()).await {
            true => "Copied.",
            false => "This browser would not copy it. Select the text and copy it yourself.",
        };
        app.news.set(news.to_owned());
    };
    button("primary", label, move || spawn_local(copy()))
}

pub fn scannable(address: Memo<String>) -> View {
    live(move || qr_code(&address.read()).unwrap_or_else(|| para("hint", "This link is too long for a QR code.")))
}
