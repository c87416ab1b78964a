//! What a hero's picks come to, in words.

use super::build::{Build, Pick, Weapon};
use super::terms::{Defense, Quality, Role, Skill, Slot};
use crate::hero::Node;
use crate::rules::named::Named;
use crate::sheet::Fact;
use crate::sheet::card::Usage;

/// "Level 4 Stalwart Fighter · Simplex".
pub fn blurb(build: &Build) -> String {
    let mut names = String::new();
    for pick in build.calling().iter().rev().filter(|pick| pick.is_made()) {
        names = names + " " + pick.name;
    }
    format!("Level {}{} · Simplex", build.level, if names.is_empty() { " hero" } else { &names })
}

/// A pick's own numbers, in a line.
pub fn numbers_of(pick: &Pick) -> String {
    let mut parts = Vec::new();
    match pick.slot {
        Slot::Class | Slot::Archetype => {
            let quality = pick.node.get("quality").id().map_or("", Quality::label);
            let kind = [quality, pick.node.get("role").id().map_or("", Role::id)].join(" ");
            if kind != " " {
                parts.push(kind.trim().to_owned());
            }
            parts.push(format!("Health {} and {} a level", pick.number("health"), pick.number("health_bonus")));
            for defense in Defense::all() {
                parts.push(format!("{} {}", defense.label(), pick.number(defense.id())));
            }
            if let Some(skill) = pick.trains {
                parts.push(["Trains ", skill.label()].concat());
            }
        }
        Slot::Weapon => {
            let weapon = Weapon::read(pick);
            let weight = if pick.node.get("heavy").flag() { "heavy" } else { "light" };
            let (kind, accuracy, die, range) = (weapon.kind.id(), weapon.accuracy, weapon.die, weapon.range);
            parts.push(format!("{weight} {kind}, accuracy {accuracy:+}, d{die}, range {range}"));
        }
        Slot::Artifact => parts.push(format!("level {}", pick.node.get("level").int_or(1))),
    }
    parts.join(" · ")
}

/// The powers that later levels bring, or nothing.
pub fn still_to_come(source: Node, level: i32) -> String {
    let mut later = Vec::new();
    for power in source.get("powers").items() {
        let gained = power.get("level").int_or(1);
        if gained > level {
            let usage = power.get("usage").id::<Usage>().unwrap_or_default().label().to_ascii_lowercase();
            later.push(format!("{} ({usage}) at level {gained}", power.get("name").text_or("a power")));
        }
    }
    if later.is_empty() { String::new() } else { format!("Still to come: {}.", later.join(", ")) }
}

/// `resistances` go between the gear and what is not the book's, which a print or a stat block must say.
pub fn traits(build: &Build, mut resistances: Vec<Fact>) -> Vec<Fact> {
    let fact = |label, text: String| Fact { label, text: if text.is_empty() { "None".to_owned() } else { text } };
    let mut facts = Vec::new();
    // The summary names those that are chosen. A blank sheet gets its lines to write on from these.
    for pick in build.calling().iter().filter(|pick| !pick.is_made()) {
        facts.push(fact(pick.slot.label(), String::new()));
    }
    let trained: Vec<&str> = Skill::all().filter(|&skill| build.is_trained(skill)).map(Skill::label).collect();
    facts.push(fact("Trained", trained.join(", ")));
    let described = |name: &str, about: &str| [name, " (", about, ")"].concat();
    facts.push(fact("Armor", build.armor.map(|armor| described(armor.label(), armor.effect())).unwrap_or_default()));
    for pick in &build.picks[Slot::Weapon as usize..] {
        let text = if pick.is_made() { described(pick.name, &numbers_of(pick)) } else { String::new() };
        facts.push(fact(pick.slot.label(), text));
    }
    facts.append(&mut resistances);
    let ours: Vec<&str> = build.picks.iter().filter(|pick| pick.starter.is_some()).map(|pick| pick.name).collect();
    if !ours.is_empty() {
        facts.push(fact("Starter content", ours.join(", ") + ": numbers and powers are ours."));
    }
    if build.data.get("table/death_by_damage").flag() {
        facts.push(fact("Table rules", "Death by damage".to_owned()));
    }
    facts
}
