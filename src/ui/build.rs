//! The Build view: the inputs beside the live sheet.

use leptos::prelude::*;

use super::session::Session;
use super::view::View;
use super::widgets::{block, heading, link, live, live_text, memo, nothing, para, section, when};
use super::{cards, dock, form, route, stats};
use crate::sheet::standing::Standing;
use crate::sheet::stat::Group;

pub fn build(session: Session) -> View {
    session.changed.set(String::new());
    session.event.set(String::new());
    let inputs = form::inputs(session, memo(move || (session.system.form)(&session.form_hero.read())));
    let play = link(
        "button primary",
        route::to_hero(&session.hero.read_untracked().id, route::Tab::Play),
        "Ready: go and play",
    );
    let inputs = block("inputs stack", vec![inputs, play]);
    block(
        "build",
        vec![
            stats::strip(session),
            block("columns", vec![inputs, sheet(session)]),
            dock::dock(vec![
                dock::explanation(session),
                dock::die_pad(session),
                dock::result(session),
                dock::advance(session),
            ]),
        ],
    )
}

pub fn title(session: Session) -> View {
    let name = heading(1, session.text(|sheet| sheet.name.clone()));
    let summary = block("summary", vec![session.text(|sheet| sheet.summary.clone())]);
    block("title-block", vec![name, summary, stats::notices(session)])
}

pub fn notes(session: Session) -> View {
    let notes = session.part(|sheet| sheet.notes.clone());
    when(move || !notes.read().is_empty(), move || block("notes", vec![live_text(move || notes.read().to_string())]))
}

/// Wounds and effects, since the numbers below include them.
fn state_of_play(session: Session) -> View {
    let line = session.part(|sheet| {
        let Standing { health, vitals, effects, .. } = &sheet.standing;
        let wounds = (health.damage > 0).then(|| format!("{} of {} hit points", health.hp(vitals), vitals.max_hp));
        wounds.into_iter().chain(effects.iter().map(|effect| effect.name.clone())).collect::<Vec<_>>().join(" · ")
    });
    live(move || para("in-play", line.get()))
}

pub fn sheet(session: Session) -> View {
    let tiles = |class, wanted| stats::tiles(session, class, wanted, false);
    let attack = cards::card(session, session.sheet.read_untracked().attack.key.clone(), false, nothing());
    block(
        "sheet panel",
        vec![
            title(session),
            state_of_play(session),
            tiles("shields", Group::Defense),
            block("two", vec![tiles("tiles-4", Group::Health), tiles("tiles-4", Group::Combat)]),
            tiles("tiles-6", Group::Ability),
            section("", "Powers", vec![attack, cards::cards(session, false)]),
            section(
                "",
                "Skills",
                vec![tiles("list", Group::Skill), tiles("list now", Group::Now), stats::more_numbers(session, false)],
            ),
            section(
                "",
                "About",
                vec![
                    stats::facts(session, |sheet| &sheet.traits),
                    stats::facts(session, |sheet| &sheet.story),
                    notes(session),
                ],
            ),
            stats::changed(session),
        ],
    )
}
