//! What a class lets a hero choose, at any of its levels.

use super::{choose, choose_some, note};
use crate::hero::Hero;
use crate::sheet::form::{Form, Input};
use crate::systems::house35::build::Build;
use crate::systems::house35::edits::entry;
use crate::systems::house35::shape::familiar_menu;
use crate::systems::house35::srd::classes::{COMBAT_STYLES, Class};
use crate::systems::house35::srd::spells;
use crate::systems::house35::steps::banned_schools_due;
use crate::systems::house35::text::append;

pub fn add(form: &Form, build: &Build, class: Class, inputs: &mut Vec<Input>) {
    match class {
        Class::Cleric => {
            let mut names = String::new();
            for domain in &build.domains {
                append!(names, ", ", "{}", domain.name);
            }
            let label = format!("Domains: {}", if build.domains.len() < 2 { "choose two" } else { &names });
            inputs.push(Input::drawer("domains", label, domains));
        }
        Class::Ranger => {
            if build.has_feature("combat-style") {
                inputs.push(choose(form, "combat_style", "Combat style", &COMBAT_STYLES));
            }
            let due = build.feature("favored-enemy").map_or(0, |gained| gained.times);
            let label = format!("Favored enemies: {} of {due}", form.node("favored_enemies").items().len());
            inputs.push(Input::drawer("enemies", label, favored_enemies));
        }
        Class::Wizard => {
            inputs.push(form.optional_menu("school", "Specialist school", "None", spells::school_menu()));
            if let due @ 1.. = banned_schools_due(build) {
                let (school, mut others) = (form.node("school").text(), spells::school_menu());
                others.retain(|&(id, _)| id != school && id != "divination");
                inputs.push(choose_some(form, "prohibited", "Schools given up", &others, due as usize));
            }
        }
        _ => {}
    }
    if matches!(class, Class::Sorcerer | Class::Wizard) {
        inputs.push(form.optional_menu("familiar", "Familiar", "None", familiar_menu()));
    }
}

fn domains(hero: &Hero, _: &str) -> Vec<Input> {
    vec![choose_some(&Form::new(hero), "domains", "Two domains", &spells::domain_menu(), 2)]
}

fn favored_enemies(hero: &Hero, _: &str) -> Vec<Input> {
    let mut inputs = Form::new(hero).list("favored_enemies", "favored enemy", entry(&[]), &|enemy| {
        vec![enemy.text("name", "Kind of creature"), enemy.number("bonus", "Bonus against it", Some(2))]
    });
    inputs.insert(0, note("rule", "Each new enemy starts at +2, and lets you raise any one of them by 2."));
    inputs
}
