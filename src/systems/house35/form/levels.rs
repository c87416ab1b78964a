//! Levelling up as one step: class, hit die, skill points, increase and feat.

use super::{catalog, choose, class_choices, note, position_in, remove, skills};
use crate::hero::Hero;
use crate::rules::named::Named;
use crate::sheet::form::GroupStyle::Entry;
use crate::sheet::form::{Control, Form, Input};
use crate::sheet::{counted, listed};
use crate::systems::house35::advice;
use crate::systems::house35::build::Build;
use crate::systems::house35::edits::push;
use crate::systems::house35::feats::Slots;
use crate::systems::house35::house::hit_dice;
use crate::systems::house35::house::xp::Ledger;
use crate::systems::house35::inputs::{Chips, row};
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::srd::classes::{Class, MOST_LEVELS};
use crate::systems::house35::srd::features;
use crate::systems::house35::text::append;

pub fn section(form: &Form, numbers: &Numbers, slots: &Slots, ledger: &Ledger) -> Input {
    let build = &numbers.build;
    let taken = build.levels.len();
    let mut inputs = Vec::new();
    if taken > 1 {
        inputs.push(Input::drawer("earlier", "Earlier levels", earlier));
    }
    if let Some(last) = taken.checked_sub(1) {
        let path = format!("levels/{last}");
        let mut step = vec![remove(&path, &format!("level {taken}"))];
        add_level_inputs(form, build, last, &mut step);
        let open = slots.open_text();
        // It stays through the level that gave the feat, so that picking one does not pull the list away.
        if !open.is_empty() || gives_feat(build) {
            let hint = if open.is_empty() { "Your feats are picked.".to_owned() } else { format!("Pick {open}.") };
            step.push(catalog("find/feats", "Find a feat for this level").hint(hint));
        }
        inputs.push(Input::group(Entry, path, format!("Level {taken}: {}", build.levels[last].class.label()), step));
    }
    if (taken as i32) < MOST_LEVELS {
        // Until a level is earned the buttons are folded, or they read as a way to change the class.
        if ledger.earned > taken as i32 {
            inputs.append(&mut next_level(build));
        } else {
            // Its path changes with the level, so it closes and leaves the new level in view.
            inputs.push(Input::drawer(format!("level-up/{taken}"), "Level up", |hero, _| {
                next_level(&Build::read(hero.node()))
            }));
        }
    }
    let hint = match ledger.earned - taken as i32 {
        due @ 2.. if taken == 0 => format!("Your XP earns {due} levels. Take them one at a time."),
        _ if taken == 0 => "Choose the class of your first level.".to_owned(),
        due @ 1.. => format!("{}. Your XP earns {} more.", build.title(), counted(due, "level")),
        _ => build.title() + ".",
    };
    super::section("levels", "Levels", inputs, hint)
}

/// The classes that the hero has come first.
fn next_level(build: &Build) -> Vec<Input> {
    let mut chips = Chips::default();
    let mut add = |class: Class| chips.add(class.label(), false, push("levels", &[("class", class.id())]));
    build.classes.iter().for_each(|&(class, _)| add(class));
    Class::all().filter(|&class| build.level_of(class) == 0).for_each(add);
    let label = match build.levels.len() {
        0 => "Class".to_owned(),
        taken => format!("Take level {} as", taken + 1),
    };
    vec![chips.input("next", label), Input::drawer("guide", "What each class is like", guide)]
}

fn guide(_: &Hero, _: &str) -> Vec<Input> {
    let mut inputs = Vec::new();
    for class in Class::all() {
        let (name, die, points) = (class.label(), class.chassis().hit_die, class.chassis().skill_points);
        inputs.push(note(
            class.id(),
            format!("{name}. {}: d{die} hit points, {points} skill points.", advice::pitch(class)),
        ));
    }
    inputs
}

fn gives_feat(build: &Build) -> bool {
    let fighter = build.levels.last().is_some_and(|level| level.class == Class::Fighter)
        && build.level_of(Class::Fighter) % 2 == 0;
    build.level() == 1 || build.level() % 3 == 0 || fighter
}

fn earlier(hero: &Hero, _: &str) -> Vec<Input> {
    let (build, mut inputs) = (Build::read(hero.node()), Vec::new());
    for (position, level) in build.levels.iter().enumerate().take(build.levels.len().saturating_sub(1)) {
        let mut label = format!("Level {}: {}, ", position + 1, level.class.label());
        if position > 0 && level.hit_die.is_none() || position % 4 == 3 && level.increase.is_none() {
            label += "unfinished";
        } else {
            append!(label, "", "hit die {}", hit_dice::counted(position, level));
        }
        inputs.push(Input::drawer(format!("levels/{position}"), label, earlier_level));
    }
    inputs
}

fn earlier_level(hero: &Hero, path: &str) -> Vec<Input> {
    let (form, build, position) = (Form::new(hero), Build::read(hero.node()), position_in(path));
    let mut inputs = Vec::new();
    if position < build.levels.len() {
        inputs.push(form.under(path).menu("class", "Class", Class::menu()));
        add_level_inputs(&form, &build, position, &mut inputs);
    }
    inputs
}

fn add_level_inputs(hero: &Form, build: &Build, position: usize, inputs: &mut Vec<Input>) {
    let (level, form) = (&build.levels[position], hero.under(&format!("levels/{position}")));
    let sides = level.class.chassis().hit_die;
    inputs.push(note("gains", gains(build, position)));
    if position > 0 || hit_dice::is_rejected(position, level) {
        let least = hit_dice::least(position, sides);
        let hint = match level.hit_die {
            None => format!("Roll it, or type a real d{sides}. Until then it counts as {least}."),
            Some(_) if hit_dice::is_rejected(position, level) => {
                format!("Kept, but the house rule allows only {least} to {sides}.")
            }
            Some(_) => format!("The house rule keeps {least} to {sides}."),
        };
        let typed = Control::Number { value: level.hit_die, least: 1, most: sides, optional: true };
        let roll = Input::new("roll", "", Control::Moves(vec![hit_dice::move_id(position).into()]));
        inputs.push(row("hit-die", vec![Input::new(form.path("hit_die"), "Hit die", typed).hint(hint), roll]));
    }
    let points = match build.points_left(level.class) {
        0 => "all spent".to_owned(),
        left @ 1.. => format!("{left} to spend"),
        over => format!("{} too many", -over),
    };
    inputs.push(Input::drawer(form.path("skills"), format!("Skill points: {points}"), skills::of_class));
    if position % 4 == 3 || level.increase.is_some() {
        const OPTIONS: [(&str, &str); 7] = [
            ("str", "Str"),
            ("dex", "Dex"),
            ("con", "Con"),
            ("int", "Int"),
            ("wis", "Wis"),
            ("cha", "Cha"),
            ("", "None"),
        ];
        inputs.push(choose(
            &form,
            "increase",
            "Raise an ability by 1",
            &OPTIONS[..if position % 4 == 3 { 6 } else { 7 }],
        ));
    }
    class_choices::add(hero, build, level.class, inputs);
}

/// "A d12 and 4 skill points. New or better: Rage."
fn gains(build: &Build, position: usize) -> String {
    let class = build.levels[position].class;
    let level = build.levels[..=position].iter().filter(|level| level.class == class).count() as i32;
    let is_new = |feature: &&features::Feature| {
        feature.classes.iter().any(|(giver, steps)| *giver == class && steps.contains(&level))
    };
    let names: Vec<&str> = features::ALL.iter().filter(is_new).map(|feature| feature.name).collect();
    let (article, die) = (if position == 0 { "The full" } else { "A" }, class.chassis().hit_die);
    let mut text = format!("{article} d{die} and {}.", counted(build.skill_points(position), "skill point"));
    if !names.is_empty() {
        append!(text, " ", "New or better: {}.", listed(&names, "and"));
    }
    text
}
