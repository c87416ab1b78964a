//! The feats picked so far, and a player's own feats and effects.

use super::{add, add_drawers, catalog, note, own_inputs, position_in, remove};
use crate::hero::Hero;
use crate::sheet::form::{Form, Input};
use crate::systems::house35::build::Build;
use crate::systems::house35::feats::{Slots, lacking};
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::shape::OWN;
use crate::systems::house35::text::append;

pub fn section(numbers: &Numbers, slots: &Slots) -> Input {
    let mut hint = String::new();
    for pick in &numbers.build.feats {
        append!(hint, ", ", "{}", pick.title());
    }
    for own in numbers.things.iter().filter(|thing| thing.list == "feats") {
        append!(hint, ", ", "{}", own.name);
    }
    hint += if hint.is_empty() { "None yet." } else { "." };
    let open = slots.open_text();
    if !open.is_empty() {
        append!(hint, " ", "Still to pick: {open}.");
    }
    let own = format!("Your own effects: {}", numbers.build.data.get("effects").items().len());
    let inputs = vec![Input::drawer("feats", "Change your feats", feats), Input::drawer("effects", own, effects)];
    super::section("feats", "Feats and effects", inputs, hint)
}

fn feats(hero: &Hero, _: &str) -> Vec<Input> {
    let mut inputs = Vec::new();
    for pick in &Build::read(hero.node()).feats {
        if let Some(position) = pick.position {
            inputs.push(Input::drawer(format!("feats/{position}"), pick.title(), feat));
        }
    }
    add_drawers(hero, "feats", feat, &mut inputs);
    inputs.push(catalog("find/feats", "Find a feat"));
    inputs.push(add("Add a feat of your own", "feats", &[("id", OWN)]));
    inputs
}

fn feat(hero: &Hero, path: &str) -> Vec<Input> {
    let (numbers, entry) = (Numbers::new(hero.node(), &[]), Form::new(hero).under(path));
    let Some(pick) = numbers.build.feats.iter().find(|pick| pick.position == Some(position_in(path))) else {
        return own_inputs(&entry, path, "this feat", vec![entry.text("name", "Feat name")]);
    };
    let mut inputs = vec![note("summary", pick.feat.summary)];
    let lacking = lacking(&numbers, pick.feat, pick.choice);
    if !lacking.is_empty() {
        inputs.push(note("lacking", format!("Unless a class gives it, it needs {lacking}.")));
    }
    if pick.feat.has_choice() {
        inputs.push(entry.optional_menu("choice", "It is for", "Choose one", pick.feat.choices()));
    }
    inputs.push(remove(path, &pick.title()));
    inputs
}

fn effects(hero: &Hero, _: &str) -> Vec<Input> {
    let about = "A boon, a curse, a wild shape or a spell from another book. Switch it on and off in Play.";
    let mut inputs = vec![note("about", about)];
    add_drawers(hero, "effects", effect, &mut inputs);
    inputs.push(add("Add an effect", "effects", &[]));
    inputs
}

fn effect(hero: &Hero, path: &str) -> Vec<Input> {
    let entry = Form::new(hero).under(path);
    own_inputs(&entry, path, "this effect", vec![entry.text("name", "Effect name")])
}
