//! Numbers. Each can be tapped for its breakdown.

use std::sync::Arc;

use leptos::prelude::*;

use super::session::{Session, Subject};
use super::view::{View, element};
use super::watchers::Comparison;
use super::widgets::{block, clickable, details, group, live, named_button, para, plain, rows_of, span};
use crate::rules::modifier::Total;
use crate::rules::named::Named;
use crate::sheet::moves::{Roll, Test};
use crate::sheet::stat::{Group, Stat};
use crate::sheet::{Fact, Sheet};

/// What the last edit changed, if that is one line. A longer account is the dock's.
pub fn changed(session: Session) -> View {
    live(move || para("changed", Some(session.changed.get()).filter(|text| !text.contains('\n')).unwrap_or_default()))
}

fn finder(session: Session, id: &'static str) -> impl Fn(&Sheet) -> Option<&Stat> + Copy {
    let place = session.sheet.read_untracked().stats.iter().position(|stat| stat.id == id).unwrap_or_default();
    move |sheet| sheet.stat_near(place, id)
}

/// Turns the hyphen of "-3" or "1d8-1" into a minus, and leaves that of "2-3" or "half-orc".
pub fn with_minus(text: &str) -> String {
    let (mut set, mut may_be_sign, mut in_die) = (String::with_capacity(text.len()), true, false);
    for (at, letter) in text.char_indices() {
        let is_sign = letter == '-' && may_be_sign && text.as_bytes().get(at + 1).is_some_and(u8::is_ascii_digit);
        set.push(if is_sign { '−' } else { letter });
        (may_be_sign, in_die) = match letter {
            '0'..='9' => (in_die, in_die),
            _ => (matches!(letter, ' ' | '(' | '/'), letter == 'd'),
        };
    }
    set
}

pub fn number(id: Option<&str>, value: View) -> View {
    element("b").text_attr("data-stat", id.map(str::to_owned)).around(value)
}

/// `marked` is false for a number that the same view shows elsewhere too.
pub fn tile(session: Session, id: &'static str, label: &'static str, marked: bool) -> View {
    let find = finder(session, id);
    let same = move |agree: fn(&Stat, &Stat) -> bool| -> Comparison {
        Box::new(move |before, after| find(before).zip(find(after)).is_some_and(|(old, new)| agree(old, new)))
    };
    let text = |same, write: fn(&Stat) -> String| {
        session.numbers.text(same, Box::new(move |sheet| find(sheet).map(write).unwrap_or_default()))
    };
    let value = text(same(|old, new| old.total.value() == new.total.value()), Stat::text);
    let aside = text(same(|old, new| old.aside == new.aside), |stat| stat.aside.to_string());
    let explain = move || {
        let subject = Some(Subject::Stat(id));
        session.explained.update(|shown| *shown = if *shown == subject { None } else { subject });
    };
    clickable("stat", Box::new(explain)).holding(vec![
        span("label", label),
        number(marked.then_some(id), value),
        element("small").around(aside),
    ])
}

/// In `play`, whatever can be rolled has its die and its odds.
pub fn tiles(session: Session, class: &'static str, wanted: Group, play: bool) -> View {
    let ids = move |sheet: &Sheet| sheet.stats_in(wanted).map(|stat| stat.id.to_owned()).collect();
    let one = move |id: String| {
        let sheet = session.sheet.get();
        let Some(stat) = sheet.stat(&id) else { return plain("") };
        let tile =
            tile(session, stat.id, if wanted == Group::Ability && !play { stat.short } else { stat.label }, true);
        match stat.roll {
            Some(_) if play => block("rollable", vec![tile, die(session, stat)]),
            _ => tile,
        }
    };
    let same = move |before: &Sheet, after: &Sheet| {
        let mut old = before.stats_in(wanted);
        after.stats_in(wanted).all(|new| old.next().is_some_and(|old| old.is(new.id))) && old.next().is_none()
    };
    block(class, vec![rows_of(session.numbers.part(Box::new(same), ids), Arc::new(one))])
}

fn die(session: Session, stat: &Stat) -> View {
    let (id, find) = (stat.id, finder(session, stat.id));
    let same = move |before: &Sheet, after: &Sheet| {
        let bonus = |sheet: &Sheet| Some(find(sheet)?.roll.as_ref()?.1.value());
        bonus(before) == bonus(after)
            && before.standing.next_die == after.standing.next_die
            && before.difficulties == after.difficulties
    };
    let odds = block("odds", vec![session.numbers.text(Box::new(same), Box::new(move |sheet| short_odds(sheet, id)))]);
    group(vec![odds, named_button("die", "", format!("Roll {}", stat.label), move || session.make(id))])
}

/// The chance of reaching each row but the lowest.
fn short_odds(sheet: &Sheet, id: &str) -> String {
    let roll = sheet.stat(id).and_then(|stat| stat.as_roll(&sheet.difficulties));
    let Some(roll @ Roll { test: Test::Rows(rows), .. }) = &roll else { return String::new() };
    let chances = (1..rows.len()).map(|row| format!("{}%", roll.chance_from(rows, row, sheet.standing.next_die)));
    chances.collect::<Vec<_>>().join(" · ")
}

pub fn more_numbers(session: Session, play: bool) -> View {
    details("fold", plain("More numbers"), RwSignal::new(false), tiles(session, "list", Group::Detail, play))
}

/// The numbers that stay in view on a phone, and what the last edit changed.
pub fn strip(session: Session) -> View {
    let sheet = session.sheet.get_untracked();
    let tiles =
        sheet.stats.iter().filter(|stat| stat.headline).map(|stat| tile(session, stat.id, stat.short, false)).collect();
    block("strip", vec![block("numbers", tiles), changed(session)])
}

pub fn breakdown(total: &Total) -> View {
    let lines = total.lines().iter().enumerate().map(|(position, line)| {
        let amount = if position == 0 && line.amount >= 0 { line.amount.to_string() } else { line.term() };
        let text = format!("{amount} {}", line.label);
        let term = match line.counts {
            true => span("", text),
            false => element("s").holding(vec![plain(text), span("unseen", " (outranked)")]),
        };
        group(vec![term, plain(" ")])
    });
    if total.lines().is_empty() { para("sum", "Nothing adds to it.") } else { block("sum", lines.collect()) }
}

pub fn fact_list(facts: &[Fact]) -> View {
    block(
        "facts",
        facts
            .iter()
            .map(|fact| block("fact", vec![span("label", fact.label), plain(" "), span("", fact.text.clone())]))
            .collect(),
    )
}

pub fn facts(session: Session, read: fn(&Sheet) -> &[Fact]) -> View {
    let facts = session.part(move |sheet| read(sheet).to_vec());
    live(move || fact_list(&facts.read()))
}

pub fn notices(session: Session) -> View {
    let notices = session.part(|sheet| {
        sheet
            .notices
            .iter()
            .map(|notice| Fact { label: notice.kind.label(), text: notice.text.clone() })
            .collect::<Vec<_>>()
    });
    block("notices", vec![live(move || fact_list(&notices.read()))])
}
