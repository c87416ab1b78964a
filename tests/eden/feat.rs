//! Feat of Endurance.

use serde_json::json;

use crate::support::{Player, assert_says};
use crate::{hero, injured, press_chip, tracks, with_tracks};

const FEAT: &str = "feat-of-endurance";
const POINT: &str = "Spend extra action point";

fn is_offered_with_initiative(player: &mut Player) -> bool {
    player.make("initiative", &[10]);
    player.prompts().contains(&FEAT)
}

fn after_a_feat() -> Player {
    let mut brakka = injured("brakka", &["upper"]);
    assert!(is_offered_with_initiative(&mut brakka));
    assert_eq!(brakka.odds(FEAT), "passes DC 12: 75%");
    brakka.make(FEAT, &[6]);
    brakka
}

#[test]
fn it_is_offered_only_with_an_injury_a_disease_or_a_taboo() {
    assert!(!is_offered_with_initiative(&mut hero("brakka")));
    for kind in ["injury", "disease", "taboo"] {
        assert!(is_offered_with_initiative(&mut with_tracks("brakka", json!([{ "kind": kind }]))), "{kind}");
    }
}

#[test]
fn the_point_is_extra_and_is_spent_once() {
    let mut brakka = after_a_feat().reloaded();
    brakka.make("start-turn", &[]);
    brakka.make(POINT, &[]);
    assert_eq!(brakka.sheet.standing.actions_left.len(), 4);
    assert!(!brakka.can(POINT) && brakka.can("action-point"));
}

#[test]
fn the_point_lasts_until_the_hero_is_bloodied_or_rests() {
    let mut brakka = after_a_feat();
    brakka.hurt(19);
    assert!(brakka.can(POINT));
    brakka.hurt(1);
    brakka.heal(20);
    assert!(!brakka.can(POINT));

    let mut rested = after_a_feat();
    rested.make("short-rest", &[]);
    assert!(!rested.can(POINT));
}

#[test]
fn a_hero_who_is_already_bloodied_is_warned_and_gains_no_point() {
    let mut brakka = injured("brakka", &["upper"]);
    brakka.hurt(20);
    assert!(is_offered_with_initiative(&mut brakka));
    assert_says(&brakka.sheet.question(FEAT).unwrap().text, "you are bloodied");
    brakka.make(FEAT, &[15]);
    brakka.heal(20);
    assert!(!brakka.can(POINT));
}

#[test]
fn a_success_uses_the_days_feat() {
    let mut brakka = after_a_feat();
    brakka.make("short-rest", &[]);
    assert!(!is_offered_with_initiative(&mut brakka));
    brakka.make("extended-rest", &[]);
    assert!(is_offered_with_initiative(&mut brakka));
}

#[test]
fn a_failure_costs_nothing_and_waits_for_the_next_encounter() {
    let mut brakka = injured("brakka", &["upper"]);
    let before = tracks(&brakka).to_vec();
    brakka.make("initiative", &[10]);
    brakka.make(FEAT, &[5]);
    assert!(!brakka.can(FEAT) && !brakka.can(POINT));
    assert_eq!(tracks(&brakka), before);
    assert!(is_offered_with_initiative(&mut brakka) && brakka.can(FEAT));
}

#[test]
fn brakka_attended_passes_85_percent_and_75_for_one_check_after_a_feat() {
    let mut fresh = injured("brakka", &["upper"]).with("eden/aim/help", "attended");
    fresh.make("extended-rest", &[]);
    assert_says(&fresh.find("eden/recovery/0").odds, "+8 passes DC 12: 85%");
    assert_says(&fresh.clone().make("eden/recovery/0", &[4]), "passes");
    assert_says(&fresh.make("eden/recovery/0", &[3]), "fails");

    let mut brakka = after_a_feat().with("eden/aim/help", "attended");
    brakka.make("extended-rest", &[]);
    assert_says(&brakka.find("eden/recovery/0").odds, "+8 passes DC 14: 75%");
    assert_says(&brakka.clone().make("eden/recovery/0", &[6]), "passes");
    assert_says(&brakka.make("eden/recovery/0", &[5]), "fails");
    brakka.make("extended-rest", &[]);
    assert_says(&brakka.find("eden/recovery/0").odds, "+8 passes DC 12: 85%");
}

#[test]
fn the_player_names_the_track_that_is_strained() {
    let mut brakka = with_tracks("brakka", json!([{ "effects": "upper" }, { "effects": "lower" }]));
    brakka.make("initiative", &[10]);
    let inputs = brakka.sheet.question(FEAT).unwrap().inputs.clone();
    press_chip(&mut brakka, &inputs, "2. Lower Injury");
    brakka.make(FEAT, &[15]);
    brakka.make("extended-rest", &[]);
    assert_says(&brakka.find("eden/recovery/0").odds, "DC 12");
    assert_says(&brakka.find("eden/recovery/1").odds, "DC 14");
}

#[test]
fn chaos_that_spoils_a_feat_takes_back_its_point_and_its_strain() {
    let mut brakka =
        injured("brakka", &["upper"]).with("powers", json!([{ "id": "alignment-champion", "choices": ["chaos"] }]));
    brakka.make(FEAT, &[6]);
    assert_eq!(tracks(&brakka)[0]["strain"], 2);
    brakka.make("Chaos: take off 5", &[]);
    assert!(tracks(&brakka)[0]["strain"].is_null() && !brakka.can(POINT));
}
