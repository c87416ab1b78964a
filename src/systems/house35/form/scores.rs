//! Rolling, assigning and trading ability scores.

use super::{button, note};
use crate::hero::Hero;
use crate::rules::named::Named;
use crate::sheet::form::GroupStyle::Fold;
use crate::sheet::form::{Control, Form, Input};
use crate::systems::house35::advice;
use crate::systems::house35::build::Build;
use crate::systems::house35::edits::{clear, set};
use crate::systems::house35::house::scores::{self, Trade, dice_text, flaw, is_whole_set, set_of};
use crate::systems::house35::inputs::{Chips, row};
use crate::systems::house35::srd::abilities::Ability;
use crate::systems::house35::srd::classes::Class;
use crate::systems::house35::steps::unset_scores;
use crate::systems::house35::text::append;

/// The roller is in the open until the hero has scores and a class.
pub fn section(form: &Form, build: &Build) -> Input {
    let complete = unset_scores(build) == 0;
    let title = if complete { "Trade or change scores" } else { "Type finished scores" };
    let mut inputs = match complete && !build.levels.is_empty() {
        true => vec![Input::drawer("roller", "Roll again or reassign", |hero, _| roller(&Form::new(hero)))],
        false => roller(form),
    };
    // Typing a score must not move its drawer, which would lose the focus.
    inputs.insert(if build.levels.is_empty() { inputs.len() } else { 0 }, Input::drawer("trade", title, trading));
    let mut hint = String::new();
    if complete {
        for ability in Ability::all() {
            append!(hint, " · ", "{} {}", ability.short(), form.node("scores").get(ability.id()).int_or(10));
        }
    }
    hint += if complete { ", before race and levels." } else { "Roll six scores, then give one to each ability." };
    super::section("abilities", "Ability scores", inputs, hint)
}

fn roller(form: &Form) -> Vec<Input> {
    let (rolled, dice) = (scores::numbers(form.node("rolled")), scores::numbers(form.node("rolled_dice")));
    let verdict = match flaw(&rolled) {
        _ if !is_whole_set(&rolled) => "Six numbers from 3 to 18, with spaces between.".to_owned(),
        Some(flaw) => format!("Roll this set again: {flaw}."),
        None => "This set stands.".to_owned(),
    };
    let mut inputs = vec![Input::new("roll", "", Control::Moves(vec![scores::ROLL.into()]))];
    if !dice.is_empty() && set_of(&dice) == rolled {
        inputs.push(note("dice", dice_text(&dice)));
    }
    inputs.push(Input::group(
        Fold,
        "typed",
        "Type a set from real dice",
        vec![form.numbers("rolled", "Your six rolls").hint(verdict)],
    ));
    if is_whole_set(&rolled) {
        inputs.push(Input::drawer("arrange", "Assign them for me", arrangements));
        for ability in Ability::all() {
            inputs.push(assignment(form, &rolled, ability));
        }
    }
    inputs
}

fn arrangements(hero: &Hero, _: &str) -> Vec<Input> {
    let (rolled, mut chips) = (scores::numbers(hero.node().get("rolled")), Chips::default());
    for class in Class::all().filter(|_| is_whole_set(&rolled)) {
        let scores = advice::scores(&rolled, class);
        chips.add(class.label(), false, vec![set("scores", scores.clone()), set("before_trading", scores)]);
    }
    vec![chips.input("for", "To suit a")]
}

/// A value that is used up is swapped with an ability that holds it.
fn assignment(form: &Form, rolled: &[i32], ability: Ability) -> Input {
    let held = |ability: Ability| form.node("before_trading").get(ability.id()).int();
    let mut chips = Chips::default();
    for value in (scores::LEAST..scores::MOST + 1).rev() {
        let mut free = rolled.iter().filter(|&&each| each == value).count() as i32;
        if free == 0 {
            continue;
        }
        let (chosen, mut edits) = (held(ability) == Some(value), Vec::new());
        let mut assign = |ability: Ability, value: Option<i32>| {
            for key in ["scores/", "before_trading/"] {
                edits.push(set(&[key, ability.id()].concat(), value));
            }
        };
        assign(ability, Some(value));
        for holder in Ability::all().filter(|&other| held(other) == Some(value)) {
            free -= 1;
            if free == 0 && !chosen {
                assign(holder, held(ability));
            }
        }
        chips.add(&value.to_string(), chosen, edits);
    }
    chips.input(ability.id(), ability.label()).hint(ability.purpose())
}

fn trading(hero: &Hero, _: &str) -> Vec<Input> {
    let form = Form::new(hero);
    let is_trading = form.node("before_trading").0.as_object().is_some_and(|held| !held.is_empty());
    let field = |ability: Ability| {
        let value = form.node("scores").get(ability.id()).int();
        let control = Control::Number { value, least: scores::LEAST, most: scores::MOST, optional: true };
        Input::new(["scores/", ability.id()].concat(), ability.label(), control)
    };
    let mut inputs = vec![row("scores", Ability::all().map(field).collect())];
    if is_trading {
        inputs.push(note("balance", Trade::read(hero.node()).text()));
        inputs.push(note("prices", "A step up costs 2 points as far as 16, then 3 for 17 and 4 for 18."));
        inputs.push(button("untraded", "Keep these, without trading", vec![clear("before_trading")]));
    } else {
        inputs.push(button(
            "trade",
            "Start trading from these scores",
            vec![set("before_trading", form.node("scores").0.clone())],
        ));
    }
    inputs
}
