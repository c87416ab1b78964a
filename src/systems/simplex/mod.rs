//! Simplex: a class, an archetype, three defenses and six skills.

mod build;
mod editor;
mod facts;
mod form;
mod host;
mod notices;
mod numbers;
mod offers;
mod powers;
mod random;
mod recovery;
mod shape;
mod starter;
mod stats;
mod terms;

use strum::VariantArray;

use self::build::Build;
use self::numbers::Numbers;
use super::{QuickMonsters, System, layer, story};
use crate::hero::Hero;
use crate::parts::{Part, Slot};
use crate::rules::effect::{self, Until};
use crate::sheet::Sheet;
use crate::sheet::form::Form;
use crate::sheet::standing::Footing;

pub static SLOT: Slot<&System> = Slot::new(Part::Simplex);

pub fn install() {
    SLOT.fill(&SIMPLEX);
}

pub static SIMPLEX: System = System {
    id: "simplex",
    name: "Simplex",
    shape: shape::HERO,
    check: layer::check,
    sheet,
    form: form::inputs,
    offers: offers::offers,
    blurb: |hero| facts::blurb(&Build::read(hero.node())),
    monsters: Some(QuickMonsters::ByLevel),
    levels: super::Levels::CHOSEN,
    targets: terms::targets,
    ready_made: include_str!("ready-made.json"),
    random: random::random_hero,
    reference: concat!(include_str!("reference.md"), include_str!("../fourth-edition.md")),
    blank_lines: &["Class", "Archetype"],
};

fn sheet(hero: &Hero) -> Sheet {
    let (build, play) = (Build::read(hero.node()), layer::play(hero));
    let numbers = Numbers::new(&build, &play);
    let mut sheet = Sheet {
        name: hero.name().to_owned(),
        summary: facts::blurb(&build),
        story: story::facts(hero.node()),
        notes: hero.notes.clone(),
        notices: notices::notices(&build),
        stats: numbers.stats(),
        difficulties: terms::difficulties(build.level),
        resistances: numbers.resistances(),
        conditions: effect::conditions(),
        durations: Until::VARIANTS,
        ..Sheet::default()
    };
    sheet.traits = facts::traits(&build, sheet.resistance_facts());
    powers::cards::write(&numbers, &Form::new(hero), &mut sheet);
    recovery::write(&numbers, &mut sheet);

    let footing = Footing {
        hero,
        play: &play,
        vitals: numbers.vitals,
        afflictions: &numbers.afflictions,
        save_bonus: &numbers.saves(),
        targets: terms::targets,
    };
    host::complete(&numbers, footing, &mut sheet);
    recovery::offer_to_the_dying(&numbers, &mut sheet);
    sheet
}
