//! The inputs that build a Lite hero.

use serde_json::{Value, json};

use super::build::{Build, Pick};
use super::content::{self, ARRAY, Ability, Language};
use super::numbers::Numbers;
use super::offers::{add_pick, choice_ids};
use super::powers::{self, Power};
use crate::hero::Hero;
use crate::play::edit::Edit;
use crate::play::state::PlayState;
use crate::rules::named::Named;
use crate::sheet::form::GroupStyle::{Entry, Fold, Row, Section};
use crate::sheet::form::{Chip, Control, Form, Input};
use crate::systems::damage_table::stand_in_row;
use crate::systems::{layer, own, story};

pub fn inputs(hero: &Hero) -> Vec<Input> {
    let (form, build) = (Form::new(hero), Build::read(hero.node()));
    let who = vec![form.text("name", "Name"), form.number("level", "Level", Some(1))];
    let language =
        form.optional_menu("language", "Second language", "Choose one", Language::menu()).hint(content::SPEAKERS);
    vec![
        Input::group(Section, "hero", "Hero", vec![Input::group(Row, "who", "", who)]),
        Input::group(Section, "abilities", "Abilities", abilities(&form, &build))
            .hint("Share out +6, +3, +3, +2, +2 and +0. You attack with whichever is best, so any can be the +6."),
        Input::group(Section, "powers", "Powers", picks(&form, &build)).hint(format!(
            "{} of {} picked. Armor counts as one.",
            build.picks.len(),
            build.allowed_picks()
        )),
        Input::group(Section, "story", "Story", story::inputs(&form, Some(language), Vec::new())),
        Input::group(Section, "extras", "Your own rules", extras(&form, &build)),
    ]
}

fn abilities(form: &Form, build: &Build) -> Vec<Input> {
    let mut values = ARRAY.to_vec();
    values.dedup();
    let row = |ability: Ability| {
        let chip = |&value: &i32| Chip {
            label: format!("{value:+}").into(),
            chosen: build.abilities[ability as usize] == Some(value),
            edits: assign(build, ability, value),
        };
        Input::new(ability.id(), ability.label(), Control::Chips(values.iter().map(chip).collect()))
            .hint(ability.purpose())
    };
    let typed =
        |ability: Ability| form.under("abilities").number(ability.id(), format!("{} bonus", ability.label()), Some(0));
    let other = Input::group(Fold, "other", "Type other bonuses", Ability::all().map(typed).collect());
    Ability::all().map(row).chain([other]).collect()
}

/// A value that is used up is swapped with an ability that holds it.
fn assign(build: &Build, ability: Ability, value: i32) -> Vec<Edit> {
    let set = |ability: Ability, value: Option<i32>| Edit::Set(["abilities/", ability.id()].concat(), value.into());
    let held = build.abilities[ability as usize];
    let holders: Vec<Ability> =
        Ability::all().filter(|&other| build.abilities[other as usize] == Some(value)).collect();
    let used_up = holders.len() >= ARRAY.iter().filter(|&&each| each == value).count();
    // People fill the rows from the top, so the last holder is the least likely to be settled.
    let partner = holders.last().filter(|_| used_up && held != Some(value));
    std::iter::once(set(ability, Some(value))).chain(partner.map(|&other| set(other, held))).collect()
}

fn picks(form: &Form, build: &Build) -> Vec<Input> {
    let entries = build.picks.iter().enumerate().map(|(position, pick)| entry(form, position, pick));
    std::iter::once(armor(build))
        .chain(entries)
        .chain([Input::new("catalog", "Find a power", Control::Catalog)])
        .collect()
}

/// Armor is a pick like any other: these chips and the list edit the same entries.
fn armor(build: &Build) -> Input {
    let is_armor = |power: &Power| power == &powers::LIGHT_ARMOR || power == &powers::HEAVY_ARMOR;
    let worn: Vec<(usize, &Pick)> = build.picks.iter().enumerate().filter(|(_, pick)| is_armor(pick.power)).collect();
    let chip = |(label, power): (&'static str, Option<&Power>)| {
        let others = worn.iter().rev().filter(|(_, pick)| Some(pick.power) != power);
        let mut edits: Vec<Edit> = others.map(|(position, _)| Edit::Remove(format!("powers/{position}"))).collect();
        edits.extend(power.filter(|power| !build.has(power)).map(|power| add_pick(power, &[])));
        Chip { label: label.into(), chosen: power.map_or(worn.is_empty(), |power| build.has(power)), edits }
    };
    let chips =
        [("None", None), ("Light", Some(&powers::LIGHT_ARMOR)), ("Heavy", Some(&powers::HEAVY_ARMOR))].map(chip);
    Input::new("armor", "Armor", Control::Chips(chips.into()))
}

fn entry(form: &Form, position: usize, pick: &Pick) -> Input {
    let path = format!("powers/{position}");
    let form = form.under(&path);
    let title = powers::title(pick.power, &pick.choices);
    let mut inputs =
        vec![Input::new("remove", format!("Remove {title}"), Control::Button(vec![Edit::Remove(path.clone())]))];
    let mut more = vec![form.text("name", "Your name for it"), form.text("flavour", "A line of flavour")];
    let most = pick.power.choices_a_pick();
    if most > 0 {
        let chip = |option: &powers::Choice| {
            let chosen = pick.choices.contains(option);
            let mut next: Vec<powers::Choice> = pick.choices.iter().filter(|held| *held != option).copied().collect();
            if !chosen || next.is_empty() {
                next.drain(..(next.len() + 1).saturating_sub(most));
                next.push(*option);
            }
            Chip { label: option.label.into(), chosen, edits: vec![Edit::Set(form.path("choices"), choice_ids(&next))] }
        };
        let label = if most > 1 { "Choose one or two" } else { "Choose one" };
        let chips = Input::new("choices", label, Control::Chips(pick.power.offered().iter().map(chip).collect()));
        // A choice that is missing, or that may grow, stays in view.
        let settled = most == 1 && pick.choices.first().is_some_and(|choice| choice.id != powers::ELEMENTAL);
        if settled { more.insert(0, chips) } else { inputs.push(chips) }
    }
    inputs.push(Input::group(Fold, "more", if most == 1 { "Change or rename" } else { "Rename" }, more));
    Input::group(Entry, path, title, inputs)
}

fn extras(form: &Form, build: &Build) -> Vec<Input> {
    let attacks = vec![
        ("ac", "An attack on AC"),
        ("fortitude", "An attack on Fortitude"),
        ("reflex", "An attack on Reflex"),
        ("will", "An attack on Will"),
    ];
    let table = form.under("table");
    let severity = Numbers::new(build, &PlayState::default()).severity().value().min(99);
    let new_row: Value = json!({ "severity": severity, "values": stand_in_row(severity) });
    let mut rules = vec![
        table.switch("growth", "Growth").hint("Our stand-in for advancement: each level adds 5 hit points, and every second one a pick and +1 to all abilities."),
        table.switch("death_by_damage", "Death by damage").hint("A hero dies at minus their bloodied value."),
        layer::switch(form),
        Input::new("about-damage", "", Control::Note).hint("If your table owns the original damage table, enter the 20 values of a severity to replace our stand-in."),
    ];
    rules.extend(table.list("damage", "damage row", new_row, &|row| {
        vec![row.number("severity", "Severity", Some(1)), row.numbers("values", "Damage for d20 rolls of 1 to 20")]
    }));
    vec![
        Input::group(Fold, "modifiers", "Own modifiers", own::modifiers::inputs(form, content::targets))
            .hint("A magic item, a boon or a curse that changes a number."),
        Input::group(
            Fold,
            "cards",
            "Own power cards",
            own::cards::inputs(form, &attacks, &content::checks(), content::targets),
        )
        .hint("A power of your own, with uses, a roll and an effect."),
        Input::group(Fold, "table", "Table rules", rules),
    ]
}
