//! 3.5 with one table's house rules. `srd` holds the core facts, under their own licence, and `house` the rules on top.

mod advice;
mod aim;
mod aim_inputs;
mod attack;
mod boosts;
mod build;
mod cards;
mod casting;
mod dice;
mod edits;
mod feats;
mod form;
mod house;
mod inputs;
mod load;
mod notices;
mod numbers;
mod offers;
mod own;
mod random;
mod rounds;
mod routine;
mod shape;
mod srd;
mod standing;
mod state;
mod stats;
mod steps;
mod text;
mod weapons;
mod worn;

use self::build::Build;
use self::house::xp::Ledger;
use self::house::{bag, breath, checks, dying, fumble, hit_dice, scores, successor};
use self::numbers::Numbers;
use self::srd::{label_in, races, skills};
use self::state::State;
use super::{System, story};
use crate::hero::Hero;
use crate::parts::{Part, Slot};
use crate::sheet::form::Form;
use crate::sheet::{Fact, Sheet, counted};

static REFERENCE: &str =
    concat!(include_str!("house/rules.md"), include_str!("srd/reference.md"), include_str!("srd/OGL.md"));

pub static SLOT: Slot<&System> = Slot::new(Part::House35);

pub fn install() {
    SLOT.fill(&HOUSE35);
}

static HOUSE35: System = System {
    id: "house35",
    name: "House 3.5",
    shape: shape::HERO,
    check: |_| Ok(()),
    sheet,
    form: form::inputs,
    offers: offers::offers,
    blurb: |hero| title(&Build::read(hero.node())),
    targets: boosts::targets,
    ready_made: include_str!("ready-made.json"),
    random: random::random_hero,
    reference: REFERENCE,
    blank_lines: &["Race", "Classes", "Alignment", "XP"],
    monsters: None,
    levels: house::xp::LEVELS,
};

fn sheet(hero: &Hero) -> Sheet {
    let (data, play, form) = (hero.node(), hero.play(), Form::new(hero));
    let mut numbers = Numbers::new(data, &play.effects);
    let state = State::new(&numbers, &play);
    numbers.helpless |= state.helpless;
    let (build, aim, threats) = (&numbers.build, form.under("aim"), stats::situational_saves(&numbers));
    let (casters, ledger) = (casting::all(&numbers), Ledger::read(data, build.level()));
    let mut sheet = Sheet {
        name: hero.name().to_owned(),
        summary: format!("{} · {}", title(build), HOUSE35.name),
        story: story(build),
        notes: hero.notes.clone(),
        notices: notices::notices(&numbers, &casters, &ledger),
        stats: stats::stats(&numbers, &state, &casters, &ledger, &threats),
        difficulties: vec![("average", 10), ("tough", 15), ("challenging", 20)],
        ..Sheet::default()
    };
    add_fact(&mut sheet.traits, "Saves", &threats);
    hit_dice::add_moves(build, &mut sheet.tools);
    sheet.tools.push(scores::roll_move());
    successor::add_retirement(build, &ledger, &mut sheet.tools);
    dying::write(&form, &numbers, &state, &ledger, &mut sheet);
    fumble::add_questions(&numbers, &mut sheet.questions);
    attack::write(&aim, &numbers, state.freedom, &mut sheet);
    cards::write(&form, &numbers, &casters, &mut sheet.cards);
    cards::gift_card(&aim, &mut sheet.cards);
    checks::against_dc(&aim, &mut sheet);
    checks::mortal_wounds(&mut sheet);
    breath::card(&numbers, &mut sheet.cards);
    bag::card(data, &aim, &mut sheet.cards);
    standing::complete(hero, &play, &numbers, &state, &mut sheet);
    rounds::write(&mut sheet);
    sheet
}

fn title(build: &Build) -> String {
    build.title() + if build.data.get("retired").flag() { ", retired" } else { "" }
}

fn story(build: &Build) -> Vec<Fact> {
    let mut facts = story::facts(build.data);
    add_fact(&mut facts, "Alignment", label_in(&races::ALIGNMENTS, build.data.get("alignment").text()));
    let languages = match (build.data.get("languages").text(), build.ranks(skills::LANGUAGES)) {
        ("", learnt @ 1..) => format!("{} learnt with skill points", counted(learnt, "language")),
        (named, _) => named.to_owned(),
    };
    add_fact(&mut facts, "Languages", &languages);
    facts
}

fn add_fact(facts: &mut Vec<Fact>, label: &'static str, text: &str) {
    if !text.trim().is_empty() {
        facts.push(Fact { label, text: text.to_owned() });
    }
}
