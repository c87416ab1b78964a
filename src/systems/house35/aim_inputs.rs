//! The inputs on the attack card: only those that this hero can use with this weapon, and any that is on and changes AC.

use super::edits::set;
use super::inputs::{Chips, fields};
use super::numbers::Numbers;
use super::srd::armory::Grip;
use super::text::append;
use super::weapons::{Wielded, can_pair};
use crate::sheet::form::GroupStyle::Fold;
use crate::sheet::form::{Control, Form, Input};

/// `form` is the one under `aim`.
pub fn inputs(form: &Form, numbers: &Numbers, weapons: &[Wielded]) -> Vec<Input> {
    let (build, aim, held) = (&numbers.build, &numbers.aim, numbers.held(weapons));
    let weapon = &weapons[held];
    let melee = weapon.is_melee(aim);
    let pick = |path: &str, label: &'static str, chosen: usize, paired: bool| {
        let mut chips = Chips::default();
        for (position, weapon) in weapons.iter().enumerate() {
            if !paired || can_pair(weapons, held, position) {
                chips.add(&weapon.name, position == chosen, vec![set(path, position as i32)]);
            }
        }
        chips.input(path, label)
    };
    let mut inputs = Vec::new();
    if weapons.len() > 1 {
        inputs.push(pick("aim/weapon", "Weapon", held, false));
    }
    let mut switch = |key, label, shown: bool| {
        if shown {
            inputs.push(form.switch(key, label));
        }
    };
    let can_wield_two = weapon.has_free_hand() && (weapons.len() > 1 || weapon.base.is("double"));
    switch("charge", "Charging", melee || aim.charge);
    switch("flanking", "Flanking", melee);
    switch("cover", "Foe has cover", true);
    switch("defensive", "Fight defensively", true);
    switch("sneak", "Sneak attack", build.has_feature("sneak-attack"));
    switch("flurry", "Flurry of blows", build.has_feature("flurry-of-blows") && weapon.base.is("monk"));
    switch("two_weapons", "Two weapons", can_wield_two || aim.two_weapons);
    switch("thrown", "Thrown", weapon.base.grip != Grip::Ranged && weapon.base.range > 0);
    switch("point_blank", "Within 30 feet", !melee && build.has("point-blank-shot"));
    switch("rapid_shot", "Rapid Shot", !melee && build.has("rapid-shot"));
    switch("manyshot", "Manyshot", weapon.is_bow() && build.has("manyshot"));
    switch("dodge", "Dodging this foe", build.has("dodge"));
    if let Some(off_hand) = numbers.off_hand(weapons, held) {
        inputs.push(pick("aim/off_hand", "Off hand", off_hand, true));
    }
    let mut trade = |path: &'static str, label: &'static str, value, most| {
        inputs.push(Input::new(path, label, Control::Number { value: Some(value), least: 0, most, optional: false }));
    };
    if melee && build.has("power-attack") {
        trade("aim/power_attack", "Power Attack", aim.power_attack, numbers.base_attack.value());
    }
    if build.has("combat-expertise") {
        trade("aim/combat_expertise", "Combat Expertise", aim.combat_expertise, numbers.base_attack.value().min(5));
    }
    let enemies = build.data.get("favored_enemies").items();
    if build.has_feature("favored-enemy") && enemies.len() > 0 {
        let mut chips = Chips::default();
        for (position, enemy) in (0..).zip(enemies) {
            // Pressing the chosen one clears it.
            let chosen = form.node("favored").int() == Some(position);
            chips.add(
                enemy.get("name").text_or("Unnamed"),
                chosen,
                vec![set("aim/favored", (!chosen).then_some(position))],
            );
        }
        inputs.push(chips.input("aim/favored", "Favored enemy"));
    }
    inputs.push(target(form, numbers, melee));
    inputs
}

fn target(form: &Form, numbers: &Numbers, melee: bool) -> Input {
    const KEYS: [(&str, &str); 3] = [
        ("immune", "Immune to critical hits"),
        ("other", "Other modifier"),
        ("increments", "Range increments beyond the first"),
    ];
    let mut inputs = fields(form, &KEYS[..if melee { 2 } else { 3 }]);
    inputs
        .insert(0, form.number("ac", "Target AC", None).hint("With it you see the odds, and hits are judged for you."));
    let aim = &numbers.aim;
    let mut title = aim.ac.map_or("Target: AC unknown".to_owned(), |ac| format!("Target: AC {ac}"));
    if aim.immune {
        title += ", immune to critical hits";
    }
    if aim.other != 0 {
        append!(title, ", ", "{:+} to hit", aim.other);
    }
    Input::group(Fold, "target", title, inputs)
}
