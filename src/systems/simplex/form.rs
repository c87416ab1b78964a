//! The inputs that build a Simplex hero.

use serde_json::Value;
use strum::VariantArray;

use super::build::{Build, Pick};
use super::terms::{self, Armor, MOST_RANKS, RANKS, Skill, Slot, TRAINING_BONUS};
use super::{editor, facts};
use crate::hero::Hero;
use crate::play::edit::Edit;
use crate::rules::named::Named;
use crate::sheet::counted;
use crate::sheet::form::GroupStyle::{Entry, Fold, Row, Section};
use crate::sheet::form::{Chip, Control, Form, Input};
use crate::systems::{layer, own, story};

pub fn inputs(hero: &Hero) -> Vec<Input> {
    let (form, build) = (Form::new(hero), Build::read(hero.node()));
    let who = vec![form.text("name", "Name"), form.number("level", "Level", Some(1))];
    let section = |slot: Slot, hint: &'static str| {
        Input::group(Section, slot.id(), slot.label(), choice(&build, build.pick(slot))).hint(hint)
    };
    vec![
        Input::group(Section, "hero", "Hero", vec![Input::group(Row, "who", "", who)]),
        section(
            Slot::Class,
            "How you fight. The rules only name the twelve: their numbers and powers are our starter content.",
        ),
        section(Slot::Archetype, "What you are like. Any goes with any class. These too are our starter content."),
        Input::group(Section, "skills", "Skills", skills(&form, &build))
            .hint(format!("{} of {RANKS} ranks spent, at most {MOST_RANKS} in one skill.", build.ranks_spent())),
        Input::group(Section, "armor", "Armor", vec![armor(&build)]),
        section(
            Slot::Weapon,
            "It sets the accuracy, die and range of your attacks. The weapons are our starter content.",
        ),
        section(Slot::Artifact, "One, of your level or lower. The artifacts are our starter content."),
        Input::group(Section, "story", "Story", story::inputs(&form, None, Vec::new())),
        Input::group(Section, "extras", "Your own rules", extras(&form)),
    ]
}

fn choice(build: &Build, pick: &Pick) -> Vec<Input> {
    let (key, noun) = (pick.slot.id(), pick.slot.one());
    let mut inputs = Vec::new();
    if pick.is_made() {
        let remove = Control::Button(vec![Edit::Set(key.to_owned(), Value::Null)]);
        let mut about = vec![Input::new("remove", ["Remove ", pick.name].concat(), remove)];
        let mut note = |id: &'static str, text: String| {
            if !text.is_empty() {
                about.push(Input::new(id, "", Control::Note).hint(text));
            }
        };
        note("pitch", pick.node.get("pitch").text().to_owned());
        note("numbers", facts::numbers_of(pick));
        note("later", facts::still_to_come(pick.node, build.level));
        inputs.push(Input::group(Entry, "chosen", pick.name.to_owned(), about));
    }
    // One list at a time opens by itself, which leads a new player down the page.
    let is_next = build.picks.iter().find(|each| !each.is_made()).is_some_and(|each| each.slot == pick.slot);
    let prompt = if pick.is_made() { format!("Choose another {key}") } else { format!("Choose {noun}") };
    inputs.push(Input::new(key, format!("Find {noun}"), Control::PickOne { prompt: prompt.into(), open: is_next }));

    let title = if pick.is_own() { format!("Edit this {key}") } else { format!("Your table's own {key}") };
    inputs
        .push(Input::drawer([key, "/"].concat(), title, editor::slot).hint("It travels in this hero's file and link."));
    inputs
}

fn skills(form: &Form, build: &Build) -> Vec<Input> {
    let ranks = form.under("ranks");
    let rank =
        |skill: Skill| ranks.number(skill.id(), format!("{} ranks", skill.label()), Some(0)).hint(skill.purpose());
    // The skills come in pairs: strong, quick and smart.
    let mut inputs = Vec::new();
    for pair in Skill::VARIANTS.chunks(2) {
        inputs.push(Input::group(Row, pair[0].id(), "", vec![rank(pair[0]), rank(pair[1])]));
    }

    let (held, allowed) = (build.own_training(), build.training_allowed());
    let chip = |skill: Skill| {
        let chosen = held.contains(&skill);
        let mut next: Vec<&str> = held.iter().filter(|&&other| other != skill).map(|other| other.id()).collect();
        if !chosen {
            // With every choice made, a new one replaces the oldest.
            next.drain(..usize::from(next.len() >= allowed));
            next.push(skill.id());
        }
        Chip::setting(skill.label().into(), chosen, "trained".to_owned(), next.into())
    };
    let chips = Skill::all().filter(|&skill| build.trainer(skill).is_none()).map(chip).collect();
    let mut hint = String::new();
    for pick in build.calling() {
        if let Some(skill) = pick.trains {
            hint += &[pick.name, " trains ", skill.label(), ". "].concat();
        }
    }
    hint += &format!(
        "You train {}: {} chosen. Each gives +{TRAINING_BONUS}.",
        counted(allowed as i32, "skill"),
        held.len()
    );
    inputs.push(Input::new("trained", "Training", Control::Chips(chips)).hint(hint));
    inputs
}

fn armor(build: &Build) -> Input {
    let chip = |armor: Armor| {
        let label = [armor.label(), ": ", armor.effect()].concat();
        Chip::setting(label.into(), build.armor == Some(armor), "armor".to_owned(), armor.id().into())
    };
    Input::new("armor", "Wear one", Control::Chips(Armor::all().map(chip).collect()))
}

fn extras(form: &Form) -> Vec<Input> {
    let table = form.under("table");
    let rules = vec![
        table.switch("death_by_damage", "Death by damage").hint("A hero dies at minus their bloodied value."),
        layer::switch(form),
    ];
    vec![
        Input::group(Fold, "modifiers", "Own modifiers", own::modifiers::inputs(form, terms::targets))
            .hint("A boon or a curse that changes a number."),
        Input::drawer("powers", "Own powers", editor::own_powers)
            .hint("A power beyond those of your class and archetype."),
        Input::group(Fold, "table", "Table rules", rules),
    ]
}
