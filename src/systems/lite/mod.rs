//! 4e Lite: six bonuses, five powers and one d20.

mod aim;
mod allies;
mod build;
mod cards;
mod content;
mod form;
mod host;
mod notices;
mod numbers;
mod offers;
mod powers;
mod random;
mod shape;
mod stats;

use strum::VariantArray;

use self::build::Build;
use self::cards::Writer;
use self::numbers::Numbers;
use super::own::cards::{Kit, add_cards};
use super::{System, layer, story};
use crate::hero::Hero;
use crate::parts::{Part, Slot};
use crate::rules::effect::{self, Until};
use crate::rules::named::Named;
use crate::sheet::standing::Footing;
use crate::sheet::{Fact, Sheet};

pub static SLOT: Slot<&System> = Slot::new(Part::Lite);

pub fn install() {
    SLOT.fill(&LITE);
}

pub static LITE: System = System {
    id: "lite",
    name: "4e Lite",
    shape: shape::HERO,
    check: |data| shape::check_choices(data).and(layer::check(data)),
    sheet,
    form: form::inputs,
    offers: |hero, _| offers::offers(hero),
    blurb,
    targets: content::targets,
    ready_made: include_str!("ready-made.json"),
    random: random::random_hero,
    reference: concat!(include_str!("reference.md"), include_str!("../fourth-edition.md")),
    blank_lines: &[],
    monsters: Some(super::QuickMonsters::FollowHeroes),
    levels: super::Levels::CHOSEN,
};

fn sheet(hero: &Hero) -> Sheet {
    let build = Build::read(hero.node());
    let play = layer::play(hero);
    let numbers = Numbers::new(&build, &play);
    let mut sheet = Sheet {
        name: hero.name().to_owned(),
        summary: format!("Level {} · {}", build.level, LITE.name),
        story: story::facts(hero.node()),
        notes: hero.notes.clone(),
        notices: notices::notices(&build),
        stats: numbers.stats(),
        difficulties: content::DIFFICULTIES.to_vec(),
        resistances: numbers.resistances(),
        conditions: effect::conditions(),
        durations: Until::VARIANTS,
        ..Sheet::default()
    };
    sheet.traits = [vec![languages(&build)], sheet.resistance_facts()].concat();
    sheet.traits.extend(table_rules(&build));

    let writer = Writer::new(hero, &build, &numbers, &play);
    writer.write(&mut sheet);
    let attack = |id: &str, harms: bool| content::Defense::from_id(id).map(|defense| writer.attack(defense, harms, 1));
    add_cards(hero.node(), &Kit { attack: &attack, targets: content::targets }, &mut sheet);

    let footing = Footing {
        hero,
        play: &play,
        vitals: numbers.vitals,
        afflictions: &numbers.afflictions,
        save_bonus: &numbers.saves(),
        targets: content::targets,
    };
    host::complete(&writer, footing, &mut sheet);
    sheet
}

fn languages(build: &Build) -> Fact {
    let all = build.has(&powers::POLYGLOT);
    let others = content::Language::all().filter(|&language| all || build.language == Some(language));
    Fact {
        label: "Languages",
        text: std::iter::once("Common").chain(others.map(Named::label)).collect::<Vec<_>>().join(", "),
    }
}

/// So that a print or a stat block says why its numbers differ from the book's.
fn table_rules(build: &Build) -> Option<Fact> {
    let switches = [(build.growth, "Growth (our stand-in)"), (build.death_by_damage, "Death by damage")];
    let on: Vec<&str> = switches.into_iter().filter_map(|(on, name)| on.then_some(name)).collect();
    (!on.is_empty()).then(|| Fact { label: "Table rules", text: on.join(", ") })
}

fn blurb(hero: &Hero) -> String {
    let data = hero.node();
    let powers: Vec<&str> =
        data.get("powers").items().filter_map(|pick| Some(powers::find(pick.get("id").text())?.name)).collect();
    let level = format!("Level {} {}", data.get("level").int_or(1), data.get("story/occupation").text_or("hero"));
    if powers.is_empty() { level } else { format!("{level} · {}", powers.join(", ")) }
}
