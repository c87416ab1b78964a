//! The inputs that build a 3.5 hero. The step at hand is in the open, and long lists are in drawers.

mod class_choices;
mod feats;
mod gear;
mod ledger;
mod levels;
mod scores;
mod skills;
mod spells;
use serde_json::Value;

use super::boosts::{KINDS, targets};
use super::edits::{entry, push, set};
use super::feats::Slots;
use super::house::xp::Ledger;
use super::inputs::{Chips, fields, row};
use super::numbers::Numbers;
use super::own::things;
use super::srd::races;
use super::{casting, steps};
use crate::hero::Hero;
use crate::play::edit::Edit;
use crate::rules::modifier::Label;
use crate::sheet::form::GroupStyle::Section;
use crate::sheet::form::{Control, Form, Input};
use crate::systems::story;

pub fn inputs(hero: &Hero) -> Vec<Input> {
    let (form, numbers) = (Form::new(hero), Numbers::new(hero.node(), &[]));
    let build = &numbers.build;
    let (slots, casters, ledger) =
        (Slots::fill(&numbers), casting::all(&numbers), Ledger::read(build.data, build.level()));
    let steps = steps::steps(build, &slots, &casters, &ledger);
    let next = steps.first().map_or("Nothing is left to choose.".to_owned(), |step| format!("Next: {step}"));
    let who = vec![
        form.text("name", "Name"),
        choose(&form, "race", "Race", &races::menu()),
        note("about-race", build.race.summary),
    ];
    let mut sections = vec![section("hero", "Hero", who, next)];
    sections.push(scores::section(&form, build));
    sections.push(levels::section(&form, &numbers, &slots, &ledger));
    sections.push(feats::section(&numbers, &slots));
    spells::add_section(&casters, &mut sections);
    sections.push(gear::section(&form, &numbers));
    sections.push(ledger::section(&ledger));
    sections.push(section("story", "Story", about(&form), String::new()));
    sections
}

fn section(key: &'static str, title: &'static str, inputs: Vec<Input>, hint: String) -> Input {
    Input::group(Section, key, title, inputs).hint(hint)
}

fn about(form: &Form) -> Vec<Input> {
    let alignment = form.optional_menu("alignment", "Alignment", "Not chosen", races::ALIGNMENTS.to_vec());
    story::inputs(form, Some(alignment), vec![form.text("languages", "Languages")])
}

fn note(key: &'static str, text: impl Into<Label>) -> Input {
    let text: Label = text.into();
    // A note's view is made anew when its path changes, which an empty one needs to gain its text.
    Input::new(if text.is_empty() { format!("{key}/empty").into() } else { Label::from(key) }, "", Control::Note)
        .hint(text)
}

fn button(key: &'static str, label: impl Into<Label>, edits: Vec<Edit>) -> Input {
    Input::new(key, label, Control::Button(edits))
}

fn add(label: &'static str, list: &str, keys: &[(&str, &str)]) -> Input {
    button("add", label, push(list, keys))
}

fn catalog(path: &'static str, label: &'static str) -> Input {
    Input::new(path, label, Control::Catalog)
}

fn remove(path: &str, name: &str) -> Input {
    button("remove", format!("Remove {name}"), vec![Edit::Remove(path.to_owned())])
}

/// The position in a drawer's path, such as `levels/3`.
fn position_in(path: &str) -> usize {
    path.split('/').find_map(|step| step.parse().ok()).unwrap_or(0)
}

/// One of a few ids, all in view.
fn choose(form: &Form, key: &str, label: &'static str, options: &[(&'static str, &'static str)]) -> Input {
    let (path, held, mut chips) = (form.path(key), form.node(key).text(), Chips::default());
    for &(id, name) in options {
        chips.add(name, id == held, vec![set(&path, id)]);
    }
    chips.input(&path, label)
}

/// Up to `most` ids in a list. One more pushes out the oldest.
fn choose_some(
    form: &Form,
    key: &str,
    label: &'static str,
    options: &[(&'static str, &'static str)],
    most: usize,
) -> Input {
    let (held, mut chips) = (form.node(key), Chips::default());
    for &(id, name) in options {
        let chosen = held.items().any(|each| each.text() == id);
        let pushed_out = if chosen { 0 } else { (held.items().len() + 1).saturating_sub(most) };
        let mut next = Vec::new();
        for each in held.items().skip(pushed_out).filter(|each| each.text() != id) {
            next.push(each.0.clone());
        }
        if !chosen {
            next.push(id.into());
        }
        chips.add(name, chosen, vec![set(key, Value::Array(next))]);
    }
    chips.input(key, label)
}

/// Adds what a player's own feat, item and effect have in common to the inputs that are their own.
fn own_inputs(own: &Form, path: &str, noun: &str, mut inputs: Vec<Input>) -> Vec<Input> {
    inputs.push(own.long_text("text", "What it does"));
    inputs.append(&mut own.list("bonuses", "bonus", entry(&[("to", "ac"), ("amount", "1")]), &|bonus| {
        vec![
            bonus.number("amount", "Bonus or penalty", Some(0)),
            bonus.menu("to", "Applies to", targets()),
            bonus.menu("type", "Bonus type", KINDS.to_vec()),
        ]
    }));
    inputs.push(own.number("uses", "Uses a day", Some(0)));
    inputs.push(row("ticks", fields(own, &[("off", "Switched off"), ("approved", "DM approved")])));
    inputs.push(remove(path, noun));
    inputs
}

/// Adds a drawer for each of the player's own things in a list.
fn add_drawers(hero: &Hero, list: &str, fill: fn(&Hero, &str) -> Vec<Input>, inputs: &mut Vec<Input>) {
    for thing in things(hero.node()).iter().filter(|thing| thing.list == list) {
        inputs.push(Input::drawer(thing.path(), thing.name.to_owned(), fill));
    }
}
