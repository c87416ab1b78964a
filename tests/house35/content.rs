//! The tables hold together, and whatever they offer can be taken and used.

use second_wind::play::{Action, Halt, apply};
use second_wind::rules::dice::Fair;
use second_wind::rules::effect::Until;
use second_wind::sheet::form::Offer;
use second_wind::sheet::{markdown, reference};
use serde_json::json;

use crate::form::inputs;
use crate::support::{Player, assert_says, words};
use crate::{hero, hild};

pub const CLASSES: [&str; 11] =
    ["barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue", "sorcerer", "wizard"];

fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("{}/src/systems/house35/srd/{name}.txt", env!("CARGO_MANIFEST_DIR")));
    text.unwrap().lines().skip(1).map(|line| line.split('|').map(str::to_owned).collect()).collect()
}

fn offers(player: &Player, list: &str) -> Vec<Offer> {
    (player.hero.system.offers)(&player.hero, &format!("find/{list}"))
}

fn master(class: &str) -> Player {
    hero(
        &[(class, 20)],
        json!({ "scores": { "int": 19, "wis": 19, "cha": 19 }, "combat_style": "two-weapon", "weapons": ["quarterstaff"] }),
    )
}

#[test]
fn every_bonus_and_prerequisite_in_the_tables_names_something_real() {
    let targets = (hild().hero.system.targets)();
    for (name, column) in [("feats", 4), ("features", 4), ("effects", 3), ("gear", 3)] {
        for bonus in table(name).iter().filter_map(|row| row.get(column)).flat_map(|cell| cell.split_whitespace()) {
            assert!(targets.iter().any(|(id, _)| bonus.starts_with(&format!("{id}="))), "{name}: {bonus}");
        }
    }
    let feats = offers(&hild(), "feats");
    for need in table("feats").iter().flat_map(|row| row[3].split_whitespace()).filter(|need| !need.contains(':')) {
        assert!(need == "proficient" || feats.iter().any(|feat| need.split('/').next() == Some(feat.id)), "{need}");
    }
}

#[test]
fn the_spell_lists_are_whole() {
    assert_eq!(table("spells").len(), 605);
    let ids: Vec<String> =
        table("spells").iter().map(|row| row[0].to_lowercase().replace('\'', "").replace([' ', '/'], "-")).collect();
    for row in table("spell-dice").iter().chain(table("effects").iter().filter(|row| "sp".contains(&row[1]))) {
        assert!(row[0].starts_with("Inspire") || table("spells").iter().any(|spell| spell[0] == row[0]), "{}", row[0]);
    }
    assert!(ids.is_sorted(), "a spell is found by bisection");
    let level = |class: &str, id: &str| {
        offers(&master(class), class).iter().find(|offer| offer.id == id).map(|offer| offer.group)
    };
    assert_eq!(
        ["bard", "cleric", "wizard", "druid"].map(|class| level(class, "hold-person")),
        [Some("Level 2"), Some("Level 2"), Some("Level 3"), None]
    );
    for domain in table("domains") {
        let cleric = master("cleric").with("domains", json!([domain[0]]));
        assert_eq!(offers(&cleric, "domain").len(), 9, "{}", domain[0]);
        cleric.card(&format!("{} domain", domain[0]));
    }
}

#[test]
fn every_feat_weapon_and_item_can_be_taken() {
    let hild = hild();
    for list in ["feats", "weapons", "gear"] {
        for offer in offers(&hild, list) {
            let mut taker = hild.clone();
            taker.act(Action::Edit(offer.options.first().unwrap_or(&offer).edits.clone()), &[]);
            assert_says(&markdown::stat_block(&taker.sheet), offer.name);
            assert!(!taker.notices().join(" ").contains("Kept"), "{}", offer.name);
        }
    }
}

#[test]
fn every_class_at_level_20_can_press_every_button() {
    let mut words = words(1);
    for class in CLASSES {
        let mut player = master(class);
        let spells = offers(&player, class).into_iter().step_by(9).flat_map(|offer| offer.edits).collect();
        player.act(Action::Edit(spells), &[]);
        assert!(!markdown::stat_block(&player.sheet).contains(['{', '}']), "{class}");
        inputs(&player);
        for each in player.moves().iter().filter(|each| player.sheet.obstacle(each).is_none()) {
            let step = apply(&player.hero, &player.sheet, &Action::Use(each.id.to_string()), &mut Fair(&mut words));
            assert_eq!(step.err(), None::<Halt>, "{class}: {}", each.label);
        }
    }
}

#[test]
fn every_condition_is_explained() {
    for condition in hild().sheet.conditions {
        let mut hild = hild();
        hild.suffer(&condition.name, Until::Rest);
        assert!(hild.sheet.standing.effects[0].text.ends_with('.'), "{}", condition.name);
    }
}

#[test]
fn ready_made_and_random_heroes_are_finished_and_legal() {
    let system = hild().hero.system;
    for ready in system.ready_made_heroes() {
        assert_eq!(Player::new(ready.hero.clone()).notices(), [""; 0], "{}", ready.hero.name());
    }
    let mut words = words(2);
    for _ in 0..300 {
        let player = Player::new(system.random_hero(&mut Fair(&mut words)));
        assert_eq!(player.notices(), [""; 0], "{}", player.hero.data);
    }
}

#[test]
fn the_reference_has_the_licence_and_no_4th_edition_conditions() {
    let topics = reference::topics(hild().hero.system.reference);
    let licence: Vec<_> = topics.iter().filter(|topic| topic.chapter == "Open Game License").collect();
    assert_eq!(licence.len(), 2 + 15);
    assert_says(licence[16].text, "System Reference Document Copyright 2000-2003");
    assert!(topics.iter().all(|topic| !topic.text.contains("combat advantage")));
}

#[test]
fn the_file_in_the_docs_is_a_finished_legal_hero() {
    let example = include_str!("../../docs/house35.md").split("```").nth(1).expect("an example");
    let cleric = Player::load(example.trim_start_matches("json"));
    assert_eq!((cleric.notices(), cleric.values(["ac", "attack"])), (vec![], [17, 5]));
}
