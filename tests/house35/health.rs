//! Dying, stabilising, death and coming back.

use second_wind::play::Action;
use second_wind::rules::damage::DamageType;
use second_wind::rules::health::Status;
use serde_json::json;

use crate::support::{Player, assert_says};
use crate::{hero, hild};

fn hild_at(hp: i32) -> Player {
    let mut hild = hild();
    hild.hurt(20);
    hild.hurt(18 - hp);
    hild
}

fn state(player: &Player) -> (i32, Status) {
    (player.hp(), player.status())
}

#[test]
fn a_standard_action_at_0_starts_the_dying() {
    let mut hild = hild_at(0);
    assert_eq!((hild.status(), hild.value("speed"), hild.can("Full attack")), (Status::Disabled, 10, false));
    hild.make("Single attack", &[10, 2]);
    assert_eq!(state(&hild), (-1, Status::Dying));
}

#[test]
fn hild_stabilises_on_13_and_bleeds_on_14() {
    let mut hild = hild_at(-14);
    hild.make("Roll to stabilise", &[14]);
    assert_eq!(state(&hild), (-15, Status::Dying));
    let mut lucky = hild.clone();
    lucky.make("Roll to stabilise", &[13]);
    assert_eq!(state(&lucky), (-15, Status::Unconscious));
    hild.make("Roll to stabilise", &[100]);
    assert_eq!(state(&hild), (-16, Status::Dead));
}

#[test]
fn healing_counts_up_from_below_0_and_the_stable_may_wake() {
    let mut hild = hild_at(-8);
    hild.heal(3);
    hild.make("An hour alone", &[11]);
    assert_eq!(state(&hild), (-6, Status::Unconscious));
    hild.make("An hour, tended", &[10]);
    assert_eq!(state(&hild), (-6, Status::Disabled));
    hild.make("Extended rest", &[]);
    assert_eq!((state(&hild), hild.effects()), ((1, Status::Standing), vec![]));
}

#[test]
fn heal_dc_25_stops_mortal_wounds_and_has_skill_criticals() {
    let treated = |treatment: &str, bonus: i32, face: i32| {
        let mut hild = hild_at(-9).with("aim/healer", bonus);
        hild.make(treatment, &[face]);
        state(&hild)
    };
    assert_eq!(treated("Ally stops mortal wounds", 8, 16), (-9, Status::Dying));
    assert_eq!(treated("Ally stops mortal wounds", 8, 17), (0, Status::Disabled));
    assert_eq!(treated("Ally stops mortal wounds", 0, 20), (0, Status::Disabled));
    assert_eq!(treated("Ally's first aid", 14, 1), (-9, Status::Dying));
    assert_eq!(treated("Ally's first aid", 0, 15), (-9, Status::Unconscious));
}

#[test]
fn care_doubles_natural_healing_again() {
    let mut hild = hild_at(1).with("track/ability_damage/str", 5).with("track/nonlethal", 1);
    hild.make("Short rest", &[]);
    assert_eq!(hild.hp(), 1);
    hild.make("Tended bed rest", &[]);
    assert_eq!(hild.values(["hp", "str", "nonlethal"]), [29, 15, 0]);
}

#[test]
fn nonlethal_damage_staggers_and_then_knocks_out() {
    assert!(!hild_at(10).with("track/nonlethal", 10).can("Full attack"));
    let mut hild = hild_at(10).with("track/nonlethal", 11);
    assert_eq!(hild.status(), Status::Unconscious);
    hild.heal(2);
    assert_eq!((state(&hild), hild.value("nonlethal")), ((12, Status::Standing), 9));
}

#[test]
fn the_hit_points_of_a_rage_go_with_it() {
    let mut barbarian = hero(&[("barbarian", 5)], json!({}));
    barbarian.make("Use Rage", &[]);
    assert_eq!(barbarian.values(["max-hp", "str", "will", "ac", "death-at"]), [38, 14, 3, 8, -14]);
    assert_says(&barbarian.text("rage"), "For 5 rounds");
    let mut doomed = barbarian.clone();
    barbarian.make("End Rage", &[]);
    assert_eq!((barbarian.effects(), barbarian.value("str")), (vec!["Fatigued"], 8));
    doomed.hurt(38);
    doomed.make("End Rage", &[]);
    assert_eq!(state(&doomed), (-10, Status::Dead));
    assert!(doomed.attempt(&Action::Heal { amount: 5, ally: None }, &[]).is_err());
}

#[test]
fn massive_damage_asks_for_a_save() {
    let mut fighter = hero(&[("fighter", 20)], json!({}));
    fighter.hurt(49);
    assert_eq!(fighter.prompts(), [""; 0]);
    fighter.heal(49);
    fighter.hurt(50);
    fighter.make("Roll Fortitude against massive damage", &[2]);
    assert_eq!(fighter.status(), Status::Dead);
}

#[test]
fn diehard_stays_up_below_0() {
    let mut ranger = hero(&[("ranger", 3)], json!({ "feats": ["diehard"] }));
    ranger.hurt(20);
    assert_eq!((state(&ranger), ranger.effects(), ranger.prompts()), ((-4, Status::Disabled), vec![], vec![]));
}

#[test]
fn being_raised_costs_a_level_or_2_constitution() {
    for ledger in [json!([]), json!([{ "amount": 9_000 }])] {
        let mut hild = hild_at(-16).with("xp", ledger);
        hild.make("Raised", &[]);
        assert_eq!(hild.values(["hp", "max-hp", "xp"]), [3, 31, 4_500]);
    }
    let mut novice = hero(&[("fighter", 1)], json!({}));
    novice.hurt(20);
    novice.make("Resurrected", &[]);
    assert_eq!(novice.values(["con", "hp"]), [8, 9]);
}

#[test]
fn lay_on_hands_is_a_daily_pool() {
    let mut paladin = hero(&[("paladin", 3)], json!({ "scores": { "cha": 16 }, "aim": { "portion": 6 } }));
    paladin.hurt(10);
    paladin.make("Heal yourself for 6", &[]);
    paladin.make("Heal another for 3", &[]);
    assert_eq!((paladin.hp(), paladin.can("lay-on-hands/another")), (14, false));
    paladin.make("Extended rest", &[]);
    assert!(paladin.can("Heal another for 6"));
}

#[test]
fn damage_reduction_takes_from_weapons_alone_and_before_massive_damage() {
    // 2/— from level 10, and 12 + 19 × 4 hit points.
    let mut barbarian = hero(&[("barbarian", 10), ("fighter", 10)], json!({}));
    assert_says(&barbarian.hurt(10), "you lose 8 hit points");
    assert_says(&barbarian.hurt(2), "you lose 0 hit points");
    assert_says(&barbarian.take(10, DamageType::Fire), "you lose 10 hit points");
    assert_says(&barbarian.clone().take(1, DamageType::Lightning), "1 electricity damage");
    assert_eq!(barbarian.sheet.resistance_facts()[0].text, "weapon 2");
    let asked = |amount| {
        let mut struck = barbarian.clone();
        struck.hurt(amount);
        struck.prompts().len()
    };
    assert_eq!([asked(51), asked(52)], [0, 1]);
    assert!(barbarian.sheet.damage_menu().iter().all(|(id, _)| !["radiant", "necrotic", "psychic"].contains(id)));
}

#[test]
fn the_unconscious_are_helpless() {
    // Dex +2 becomes −5.
    assert_eq!(hild_at(-1).values(["ac", "touch", "flat-footed"]), [12, 5, 12]);
    assert_eq!(hild_at(0).value("ac"), 19);
    let mut monk = hero(&[("monk", 5)], json!({ "scores": { "wis": 16 } }));
    assert_eq!(monk.value("ac"), 14);
    monk.set("track/ability_damage/str", 10);
    assert_eq!(monk.value("ac"), 5);
}

#[test]
fn rest_heals_the_level_in_nonlethal_damage_each_hour() {
    let left_after = |rest: &str| {
        let mut novice = hero(&[("fighter", 1)], json!({ "track": { "nonlethal": 30 } }));
        novice.make(rest, &[]);
        novice.value("nonlethal")
    };
    assert_eq!(["Short rest", "Extended rest", "Full bed rest"].map(left_after), [30, 22, 6]);
}
