//! The spells that a caster knows or prepares, level by level.

use super::{button, catalog, note, position_in, remove, section};
use crate::hero::Hero;
use crate::rules::named::Named;
use crate::sheet::form::GroupStyle::{Entry, Fold};
use crate::sheet::form::{Control, Form, Input};
use crate::systems::house35::casting::{self, Casting};
use crate::systems::house35::edits::push;
use crate::systems::house35::inputs::{fields, row};
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::shape::OWN;
use crate::systems::house35::srd::classes::Class;
use crate::systems::house35::text::append;

pub fn add_section(casters: &[Casting], sections: &mut Vec<Input>) {
    let mut inputs = Vec::new();
    let mut hint = String::new();
    for casting in casters.iter().filter(|casting| casting.caster_level.lasting() > 0 || !casting.tiers.is_empty()) {
        let (class, id) = (casting.class, casting.class.id());
        append!(hint, " ", "A {id} casts by {}, which must reach 10 + the spell's level.", casting.ability.label());
        for tier in &casting.tiers {
            let ((filled, room), verb) = (tier.filled(), if tier.known.is_some() { "known" } else { "prepared" });
            let label = format!("{} level {}: {filled} of {room} {verb}", class.label(), tier.level);
            inputs.push(Input::drawer(format!("{id}/{}", tier.level), label, tier_inputs));
        }
        inputs.push(Input::new(format!("find/{id}"), format!("Find a {id} spell"), Control::Catalog));
        if class == Class::Cleric {
            inputs.push(catalog("find/domain", "Find a domain spell"));
        }
    }
    if !inputs.is_empty() {
        sections.push(section("spells", "Spells", inputs, hint));
    }
}

/// `path` is the class and the spell level.
fn tier_inputs(hero: &Hero, path: &str) -> Vec<Input> {
    let (form, numbers, level) = (Form::new(hero), Numbers::new(hero.node(), &[]), position_in(path) as i32);
    let casters = casting::all(&numbers);
    let Some(casting) = casters.iter().find(|casting| path.starts_with(casting.class.id())) else { return Vec::new() };
    let Some(tier) = casting.tiers.iter().find(|tier| tier.level == level) else { return Vec::new() };
    let mut inputs = vec![note("slots", tier.text())];
    for spell in &tier.spells {
        let path = format!("spells/{}", spell.position);
        let entry = form.under(&path);
        let mut parts = vec![remove(&path, spell.name)];
        if tier.known.is_none() {
            parts.push(entry.number("prepared", "Times prepared", Some(1)));
        }
        let mut more = fields(&entry, &[("name", "Spell name"), ("text", "Your notes on it")]);
        let slot =
            vec![entry.number("level", "Slot level", Some(spell.level)), entry.switch("approved", "DM approved")];
        more.push(row("slot", slot));
        parts.push(Input::group(Fold, "more", "Notes and metamagic", more));
        inputs.push(Input::group(Entry, path, spell.title(), parts));
    }
    let own = push("spells", &[("id", OWN), ("class", casting.class.id()), ("level", &level.to_string())]);
    inputs.push(button("add", format!("Add a level {level} spell of your own"), own));
    inputs
}
