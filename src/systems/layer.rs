//! The joint between a rule set and the variants that a table lays over it.
//!
//! Variants are written in the terms of full 4th edition. A rule set says in a [`Host`] how it reads those terms,
//! and calls this module in a few places. It never learns what the variants are.

use serde_json::Value;

use super::eden;
use crate::hero::{Hero, Node};
use crate::parts::{Part, Slot};
use crate::play::state::PlayState;
use crate::rules::modifier::Total;
use crate::rules::named::named;
use crate::save::error::LoadError;
use crate::save::shape::{Field, Shape, field};
use crate::sheet::Sheet;
use crate::sheet::form::{Form, Input};
use crate::sheet::moves::Roll;
use crate::sheet::reference::{self, Topic};
use crate::sheet::standing::Footing;

/// For the host's `table` object.
pub const SWITCH: Field = field(eden::KEY, Shape::Flag);
/// For the top of the host's shape.
pub const STATE: Field = field(eden::KEY, eden::shape::STATE);

static SLOT: Slot<&Layer> = Slot::new(Part::Eden);

/// What is fetched only for a table that plays with it.
struct Layer {
    lay_over: fn(&Host, &mut Footing, &mut Sheet),
    adjust_attack: fn(Node, &mut Roll),
    reference: &'static str,
}

pub fn install() {
    SLOT.fill(&Layer {
        lay_over: eden::lay_over,
        adjust_attack: eden::adjust_attack,
        reference: include_str!("eden/reference.md"),
    });
}

named! {
    /// The skills and abilities of 4th edition that a layer may ask about.
    Talent {
        Acrobatics: "Acrobatics",
        Arcana: "Arcana",
        Athletics: "Athletics",
        Bluff: "Bluff",
        Endurance: "Endurance",
        Heal: "Heal",
        Nature: "Nature",
        Religion: "Religion",
        Stealth: "Stealth",
        Str: "Strength",
        Dex: "Dexterity",
        Int: "Intelligence",
        Wis: "Wisdom",
        Cha: "Charisma",
    }
}

/// An attack on one creature, made with an ability and no weapon.
pub struct Strike {
    /// The best of them counts.
    pub abilities: &'static [Talent],
    /// "Fortitude", "Reflex" or "Will".
    pub defense: &'static str,
    /// It is made through an implement and deals damage. Any other is made with the bare body and deals none.
    pub implement: bool,
}

/// How a rule set reads the terms of 4th edition, for one hero.
pub struct Host<'a> {
    pub level: i32,
    /// For a check whose DC the GM has yet to set.
    pub default_dc: i32,
    /// The id of the stat that is rolled for a talent.
    pub stat: fn(Talent) -> &'static str,
    /// Whether the hero is trained in the skill with this stat id.
    pub trained: &'a dyn Fn(&str) -> bool,
    /// What makes a hero trained, to go before a skill's name: "pick Skill Specialist in".
    pub training: &'static str,
    /// The attack bonus before the player's toggles, and the roll with them. The layer sets the damage dice.
    pub strike: &'a dyn Fn(&Strike) -> (Total, Roll),
    /// Whether the hero wields an implement. With `None`, the player says.
    pub implement: Option<bool>,
    /// The id of the hero's class, in a game that has classes.
    pub class: Option<&'a str>,
}

fn in_use(data: &Value) -> Option<Result<&'static Layer, Part>> {
    (data["table"][eden::KEY] == true).then(|| SLOT.get())
}

/// For the host's `System::check`, so that no hero reaches its sheet before the layer is fetched.
pub fn check(data: &Value) -> Result<(), LoadError> {
    Ok(in_use(data).transpose().map(drop)?)
}

/// The part that this hero needs beside their rule set's, if any.
pub fn part_for(data: Node) -> Option<Part> {
    in_use(data.0).map(|_| Part::Eden)
}

/// The layer's part of the rules reference.
pub fn topics() -> Result<Vec<Topic>, Part> {
    Ok(reference::read(SLOT.get()?.reference))
}

/// For the table rules in the host's form.
pub fn switch(form: &Form) -> Input {
    form.under("table")
        .switch(eden::KEY, "Spirits of Eden")
        .hint("More skill actions and attacks, injuries and taboos. It includes death by damage.")
}

/// The play state for the host's sheet. A layer that is switched off keeps its effects, but they do nothing.
pub fn play(hero: &Hero) -> PlayState {
    let mut play = hero.play();
    if in_use(&hero.data).is_none() {
        play.effects.retain(|effect| !effect.name.ends_with(eden::EFFECT_MARK));
    }
    play
}

/// Each attack of the hero's own passes through here, before its card is worded.
pub fn attack(data: Node, mut roll: Roll) -> Roll {
    if let Some(Ok(layer)) = in_use(data.0) {
        (layer.adjust_attack)(data, &mut roll);
    }
    roll
}

/// Takes the place of `Footing::complete`.
pub fn complete(host: &Host, mut footing: Footing, sheet: &mut Sheet) {
    if let Some(Ok(layer)) = in_use(&footing.hero.data) {
        (layer.lay_over)(host, &mut footing, sheet);
    }
    footing.complete(sheet);
}
