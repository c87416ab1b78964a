//! The inputs for a table's own class, archetype, weapon, artifact and powers.

use serde_json::Value;

use super::build::{Build, Pick, Weapon};
use super::powers::vocabulary::{Circumstance, Deed, Growth, When, Who};
use super::powers::{Clause, Power};
use super::terms::{self, Defense, Quality, Role, Skill, Slot, WeaponKind};
use crate::hero::Hero;
use crate::play::edit::Edit;
use crate::rules::condition::Condition;
use crate::rules::damage::DamageType;
use crate::rules::modifier::target::{ATTACKS, CHECKS, SAVES};
use crate::rules::named::Named;
use crate::sheet::card::Usage;
use crate::sheet::form::GroupStyle::{Fold, Row};
use crate::sheet::form::{Chip, Control, Form, Input};

/// Middling numbers to start from.
fn blank(slot: Slot) -> Value {
    parsed(match slot {
        Slot::Class => r#"{"name":"My class","health":12,"health_bonus":3,"fortitude":7,"reflex":7,"will":7}"#,
        Slot::Archetype => r#"{"name":"My archetype","health":6,"health_bonus":2,"fortitude":5,"reflex":5,"will":5}"#,
        Slot::Weapon => r#"{"name":"My weapon","accuracy":4,"die":8}"#,
        Slot::Artifact => r#"{"name":"My artifact"}"#,
    })
}

fn parsed(text: &str) -> Value {
    crate::save::json::parse(text).unwrap_or_default()
}

fn row(first: Input, second: Input) -> Input {
    Input::group(Row, first.path.clone(), "", vec![first, second])
}

/// `path` is the key of a slot, and a slash.
pub fn slot(hero: &Hero, path: &str) -> Vec<Input> {
    let slot = Slot::from_id(path.trim_end_matches('/')).unwrap_or_default();
    let (form, pick, key) = (Form::new(hero), Pick::read(hero.node(), slot), slot.id());
    let button = |id, label, value| Input::new(id, label, Control::Button(vec![Edit::Set(key.to_owned(), value)]));
    let mut inputs = Vec::new();
    if pick.is_own() {
        inputs = fields(&form.under(key), slot);
    } else {
        if pick.is_made() {
            inputs.push(button("copy", ["Copy and edit ", pick.name].concat(), pick.node.0.clone()));
        }
        inputs.push(button("write", format!("Write a new {key}"), blank(slot)));
    }
    inputs.push(form.reuse(key, format!("Take {} from another hero", slot.one())));
    inputs
}

fn fields(form: &Form, slot: Slot) -> Vec<Input> {
    let noun = slot.label();
    let number = |key: &str, label: &str, default| form.number(key, format!("{noun} {label}"), Some(default));
    let mut inputs = vec![form.text("name", format!("{noun} name")), form.text("pitch", format!("{noun} in a line"))];
    match slot {
        Slot::Class | Slot::Archetype => {
            let defense = |defense: Defense| number(defense.id(), defense.label(), 0);
            inputs.push(row(number("health", "health", 0), number("health_bonus", "health a level", 0)));
            inputs.push(row(defense(Defense::Fortitude), defense(Defense::Reflex)));
            inputs
                .push(row(defense(Defense::Will), form.optional_menu("trains", "It trains", "Nothing", Skill::menu())));
            inputs.push(form.optional_menu("quality", "Quality", "None", Quality::menu()));
            if slot == Slot::Class {
                inputs.push(form.optional_menu("role", "Role", "None", Role::menu()));
            }
        }
        Slot::Weapon => {
            inputs.push(row(number("accuracy", "accuracy", 0), number("die", "die, in sides", Weapon::DEFAULT_DIE)));
            inputs.push(row(number("range", "range", 1), form.menu("kind", "Kind of weapon", WeaponKind::menu())));
            inputs.push(form.switch("heavy", "Heavy"));
        }
        Slot::Artifact => inputs.push(number("level", "level", 1)),
    }
    inputs.extend(powers(form));
    inputs
}

pub fn own_powers(hero: &Hero, _: &str) -> Vec<Input> {
    let (form, build) = (Form::new(hero), Build::read(hero.node()));
    let mut inputs = powers(&form);
    let copy = |power: &Power| {
        let mut copy = power.node.0.clone();
        copy["name"] = format!("My {}", power.name.chars().take(70).collect::<String>()).into();
        Chip { label: power.name.to_owned().into(), chosen: false, edits: vec![Edit::Push("powers".to_owned(), copy)] }
    };
    let mut chips: Vec<Chip> = Vec::new();
    for power in &build.powers() {
        if power.source.is_some() && chips.iter().all(|chip| chip.label != power.name) {
            chips.push(copy(power));
        }
    }
    inputs.push(Input::new("copy", "Or copy and edit one", Control::Chips(chips)));
    inputs.push(form.reuse("powers", "Take a power from another hero"));
    inputs
}

fn powers(form: &Form) -> Vec<Input> {
    form.titled_list("powers", "power", parsed(r#"{"name":"New power"}"#), &|entry, _| {
        let name = entry.node("name").text_or("Unnamed power");
        let title = format!("{name} · level {}", entry.node("level").int_or(1));
        (title, vec![Input::drawer(entry.path(""), format!("Edit {name}"), power)])
    })
}

fn power(hero: &Hero, path: &str) -> Vec<Input> {
    let form = Form::new(hero).under(path.trim_end_matches('/'));
    let power = Power::read(form.here(), String::new(), None, 1);
    let mut usages = Usage::menu();
    usages.retain(|(id, _)| *id != Usage::Ritual.id());
    let mut inputs = vec![
        form.text("name", "Power name"),
        row(form.number("level", "Gained at level", Some(1)), form.menu("usage", "How often", usages)),
    ];
    if power.is_limited() {
        inputs.push(form.number("uses", "Number of uses", Some(1)));
    }
    if power.usage != Usage::Always {
        inputs.push(form.named("action", "It takes", power.cost));
        inputs.push(form.optional_menu("attack", "It attacks", "Nothing", Defense::menu()));
    }
    if power.attack.is_some() {
        inputs.push(row(form.number("dice", "Weapon dice", Some(1)), form.number("targets", "Most targets", Some(1))));
        inputs.push(form.menu("damage_type", "Its damage is", DamageType::menu()));
        inputs.push(form.text("area", "Whom it attacks").hint("Leave it empty for the weapon's range."));
    }
    inputs.push(form.long_text("text", "Further text"));
    let rare = vec![
        form.text("trigger", "Trigger"),
        form.optional_menu("needs", "Usable only if", "Always usable", Circumstance::menu()),
        form.text("state", "Name of its state")
            .hint("A stance, a form or a summons. Powers that name the same one share it."),
        form.text("pool", "Name of its pool").hint("Powers that name the same pool share their uses."),
    ];
    inputs.push(Input::group(Fold, "more", "Trigger, state and pool", rare));
    inputs.extend(form.titled_list("effects", "effect", parsed(r#"{"does":"temporary","amount":5}"#), &|entry, at| {
        (format!("Effect {}", at + 1), effect(entry, &power.clauses[at]))
    }));
    inputs
}

/// Only what the kind of effect has use for.
fn effect(form: &Form, clause: &Clause) -> Vec<Input> {
    let deed = clause.deed;
    let mut inputs = vec![form.menu("does", "It brings", Deed::menu())];
    if !deed.is_personal() {
        inputs.push(form.named::<Who>("who", "For whom", clause.who));
    }
    if deed.has_amount() {
        inputs.push(form.number("amount", "How much", Some(0)));
        inputs.push(form.optional_menu("plus", "Plus", "Nothing", Growth::menu()));
    }
    match deed {
        Deed::Bonus => inputs.push(form.menu("to", "Applies to", terms::targets())),
        Deed::Reroll | Deed::Boost => {
            let rolls = [ATTACKS, CHECKS, SAVES, "initiative"].into_iter().filter_map(terms::target).collect();
            inputs.push(form.menu("to", "Applies to", rolls));
        }
        Deed::Condition => inputs.push(form.menu("condition", "Which condition", Condition::menu())),
        Deed::Damage | Deed::Ongoing => inputs.push(form.menu("damage_type", "Of the type", DamageType::menu())),
        Deed::Resist => {
            inputs.push(form.optional_menu("damage_type", "Against", "All damage", DamageType::menu().split_off(1)))
        }
        _ => {}
    }
    if !deed.shapes_an_attack() && !deed.amends() {
        let mut when = form.named("when", "It happens", clause.when);
        if let (Control::Menu { options, .. }, false) = (&mut when.control, deed.can_stand()) {
            options.retain(|(id, _)| *id != When::Always.id());
        }
        inputs.push(when);
    }
    if deed.has_duration() && clause.when != When::Always {
        inputs.push(form.named("until", "It lasts", clause.until));
    }
    inputs.push(form.optional_menu("if", "Only if", "No matter what", Circumstance::menu()));
    inputs
}
