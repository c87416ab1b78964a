//! Starter content as lists to choose from.

use serde_json::Value;

use super::build::{Build, Pick};
use super::facts;
use super::starter::{self, Entry};
use super::terms::{Quality, Role, Slot, WeaponKind};
use crate::hero::{Hero, Node};
use crate::play::edit::Edit;
use crate::rules::named::Named;
use crate::sheet::form::Offer;

/// `path` is the key of a slot.
pub fn offers(hero: &Hero, path: &str) -> Vec<Offer> {
    let build = Build::read(hero.node());
    let Some(slot) = Slot::from_id(path) else { return Vec::new() };
    starter::entries(slot).iter().map(|entry| offer(&build, build.pick(slot), entry)).collect()
}

fn offer(build: &Build, held: &Pick, entry: &'static Entry) -> Offer {
    let (node, slot) = (entry.node(), held.slot);
    let chosen = held.starter == Some(entry.id);
    let mut edits = vec![Edit::Set(slot.id().to_owned(), entry.id.into())];
    // Gear follows the class until the player chooses some of their own.
    for (key, suggestion) in [("weapon", "suggested_weapon"), ("armor", "suggested_armor")] {
        let gear: &Value = build.data.get(key).0;
        if slot == Slot::Class && (gear.is_null() || gear == held.node.get(suggestion).0) {
            edits.push(Edit::Set(key.to_owned(), node.get(suggestion).0.clone()));
        }
    }
    Offer {
        id: entry.id,
        name: node.get("name").text(),
        group: group(slot, node),
        pitch: node.get("pitch").text(),
        details: vec![facts::numbers_of(&Pick::new(slot, node, None)), facts::still_to_come(node, build.level)],
        taken: chosen.into(),
        exhausted: chosen,
        edits,
        ..Offer::default()
    }
}

fn group(slot: Slot, node: Node) -> &'static str {
    match slot {
        Slot::Class => match node.get("role").id().unwrap_or_default() {
            Role::Controller => "Controllers hinder enemies",
            Role::Defender => "Defenders protect allies",
            Role::Leader => "Leaders heal and help",
            Role::Striker => "Strikers deal the most damage",
        },
        Slot::Archetype => node.get("quality").id::<Quality>().unwrap_or_default().label(),
        Slot::Weapon => node.get("kind").id::<WeaponKind>().unwrap_or_default().label(),
        Slot::Artifact => match node.get("level").int_or(1) {
            ..=1 => "Level 1",
            2..=5 => "Levels 2 to 5",
            _ => "Levels 6 to 10",
        },
    }
}
