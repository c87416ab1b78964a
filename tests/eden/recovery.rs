//! Recovery tracks, for injuries, diseases and taboos.

use second_wind::rules::health::Status;
use serde_json::json;

use crate::support::{Player, assert_says};
use crate::{hero, injured, progress, tracks, with_tracks};

const FIRST: &str = "eden/recovery/0";

/// An extended rest, and a check on the first track. Brakka's Endurance is +6, so 6 passes DC 12.
fn night(player: &mut Player, face: i32) -> String {
    player.make("extended-rest", &[]);
    player.make(FIRST, &[face])
}

#[test]
fn four_successes_cure_all_of_an_injurys_effects() {
    let mut brakka = injured("brakka", &["general", "muscle"]);
    for face in [6, 5, 19, 6] {
        night(&mut brakka, face);
        assert!(brakka.prompts().is_empty(), "one check a rest");
    }
    assert_eq!(progress(&brakka, 0), [3, 1, 0]);
    assert_says(&night(&mut brakka, 6), "is cured");
    assert!(tracks(&brakka).is_empty() && brakka.stat("reflex").aside.is_empty());
}

#[test]
fn only_an_extended_rest_asks_and_the_question_waits() {
    let mut brakka = injured("brakka", &["general"]);
    brakka.make("short-rest", &[]);
    assert!(brakka.prompts().is_empty());
    brakka.make("extended-rest", &[]);
    brakka.make("attack", &[1]);
    assert_eq!(brakka.reloaded().prompts(), ["eden/recovery"]);
    brakka.make("Skip this check", &[]);
    assert_eq!((brakka.prompts().len(), progress(&brakka, 0)), (0, [0; 3]));
}

#[test]
fn at_two_successes_of_four_a_natural_20_cures() {
    let mut brakka = with_tracks("brakka", json!([{ "effects": "general", "successes": 2 }]));
    assert_says(&night(&mut brakka, 20), "is cured");
    let mut hopeless = with_tracks("brakka", json!([{ "effects": "general", "dc": 40 }]));
    night(&mut hopeless, 20);
    assert_eq!(progress(&hopeless, 0), [2, 0, 0], "whatever the DC");
    let mut easy = with_tracks("brakka", json!([{ "effects": "general", "dc": 7 }]));
    night(&mut easy, 1);
    assert_eq!(progress(&easy, 0), [1, 0, 0], "a natural 1 is nothing special");
}

#[test]
fn the_last_failure_degenerates_every_effect_and_successes_stay() {
    let mut brakka =
        with_tracks("brakka", json!([{ "effects": ["general", "muscle"], "successes": 2, "failures": 2 }]));
    assert_says(&night(&mut brakka, 5), "degenerates");
    assert_eq!(progress(&brakka, 0), [2, 0, 1]);
    assert_eq!((&*brakka.stat("reflex").aside, brakka.prompts().len()), ("enemies +6", 0));
}

#[test]
fn a_second_degeneration_asks_for_a_lasting_effect() {
    let mut brakka = with_tracks("brakka", json!([{ "effects": "general", "failures": 2, "degenerations": 1 }]));
    night(&mut brakka, 1);
    assert_eq!((brakka.prompts(), &*brakka.stat("ac").aside), (vec!["eden/lasting"], "enemies +2"));

    let mut fatal = brakka.clone();
    fatal.make("It is fatal", &[]);
    assert!(fatal.status() == Status::Dead && !fatal.can("cheat-death"));
    let mut lame = brakka.clone().with("eden/aim/lasting_to", "will").with("eden/aim/lasting_amount", -2);
    lame.make("Add it as an own modifier", &[]);
    assert_eq!(lame.values(["will", "max-surges"]), [11, 8]);

    brakka.make("Add it as an own modifier", &[]);
    brakka.make("End General Injury", &[]);
    assert_eq!((brakka.value("max-surges"), brakka.prompts().len()), (7, 0), "it outlasts the injury");
}

#[test]
fn the_player_picks_one_track_and_bleeding_has_an_extra_check() {
    let bleeding = json!({ "effects": "bleeding", "accompanies": true });
    let mut brakka = with_tracks("brakka", json!([{ "effects": "upper" }, bleeding, { "effects": "lower" }]));
    brakka.make("extended-rest", &[]);
    brakka.make("Roll Endurance check for Lower Injury", &[10]);
    assert!(!brakka.can("Roll Endurance check for Upper Injury"));
    brakka.make("Roll Endurance check", &[2]);
    assert_eq!([0, 1, 2].map(|track| progress(&brakka, track)), [[0, 0, 0], [0, 1, 0], [1, 0, 0]]);
    assert!(brakka.prompts().is_empty());

    night(&mut brakka, 10);
    assert_says(&brakka.clone().make("eden/recovery/1", &[2]), "Bleeding Injury degenerates");
    assert_says(&brakka.make("eden/recovery/1", &[6]), "Bleeding Injury is cured");
}

#[test]
fn a_cure_leaves_the_bleedings_check_in_place() {
    let bleeding = json!({ "effects": "bleeding", "accompanies": true });
    let mut brakka = with_tracks("brakka", json!([{ "effects": "upper", "successes": 3 }, bleeding]));
    night(&mut brakka, 10);
    brakka.make("Roll Endurance check", &[10]);
    assert!(tracks(&brakka).is_empty());
}

#[test]
fn an_allys_heal_replaces_endurance_rolled_or_typed() {
    let mut ilse = injured("ilse", &["general"]).with("eden/aim/help", "ally").with("eden/aim/ally_bonus", 11);
    ilse.make("extended-rest", &[]);
    assert_says(&ilse.find(FIRST).odds, "+11 passes DC 12: 100%");
    assert_says(&ilse.make("Roll ally's Heal check", &[1]), "12, passes");

    for (total, natural_20, expected) in [(11, false, [1, 1, 0]), (12, false, [2, 0, 0]), (31, true, [3, 0, 0])] {
        let mut ilse = ilse.clone();
        ilse.make("extended-rest", &[]);
        ilse.set("eden/aim/ally_total", total);
        ilse.set("eden/aim/ally_natural_20", natural_20);
        ilse.make(FIRST, &[]);
        assert_eq!(progress(&ilse, 0), expected);
        ilse.make("extended-rest", &[]);
        assert!(ilse.find(FIRST).roll.is_some(), "a result is good for one check");
    }
}

#[test]
fn a_taboo_carries_an_injury_is_tended_with_religion_and_can_be_lifted() {
    let mut tam = hero("tam").with("eden/aim/new_effects", "mental").with("eden/aim/help", "ally");
    tam.make("Take a taboo", &[]);
    assert_eq!(tam.stat("will").aside, "enemies +2");
    assert_says(&tam.text("Taboo (Mental Injury)"), "Religion DC 13");
    tam.make("extended-rest", &[]);
    assert!(tam.can("Roll ally's Religion check"));
    tam.make("End Taboo (Mental Injury)", &[]);
    assert!(tam.stat("will").aside.is_empty() && tam.prompts().is_empty());
}

#[test]
fn a_disease_is_the_gms_words_on_the_gms_track() {
    let mut brakka = hero("brakka");
    brakka.make("Take a disease", &[]);
    for (key, value) in [("name", json!("Marsh fever")), ("text", json!("You shiver.")), ("cured_at", json!(2))] {
        brakka.set(&format!("eden/tracks/0/{key}"), value);
    }
    assert_says(&brakka.text("Marsh fever"), "You shiver.");
    night(&mut brakka, 10);
    assert_says(&night(&mut brakka, 10), "Marsh fever is cured");
}

/// Of the 20^n ways for the next n checks to fall, those that cure first.
fn curing_ways(needed: i32, allowed: i32, lowest_passing: i32, strain: i32, checks: u32) -> u64 {
    if needed <= 0 || allowed == 0 {
        return if needed <= 0 { 20u64.pow(checks) } else { 0 };
    }
    let after = |face: i32| match face {
        20 => (needed - 2, allowed),
        _ if face >= lowest_passing + strain => (needed - 1, allowed),
        _ => (needed, allowed - 1),
    };
    (1..=20).map(after).map(|(needed, allowed)| curing_ways(needed, allowed, lowest_passing, 0, checks - 1)).sum()
}

#[test]
fn the_chance_of_a_cure_agrees_with_counting_every_run_of_dice() {
    for (needed, allowed, dc, strain) in [(4, 2, 12, 0), (3, 3, 18, 2), (1, 2, 12, 0), (2, 1, 30, 0), (2, 3, 15, 4)] {
        let track =
            json!({ "cured_at": 4, "successes": 4 - needed, "failures": 3 - allowed, "dc": dc, "strain": strain });
        let brakka = with_tracks("brakka", json!([track]));
        let [alone, attended] = [6, 8].map(|bonus| {
            let tenths = (curing_ways(needed, allowed, dc - bonus, strain, 5) * 1000 + 1_600_000) / 3_200_000;
            format!("{}.{}%", tenths / 10, tenths % 10)
        });
        assert_says(&brakka.text("eden/tracks/0"), &format!(": {alone}, or {attended} if"));
    }
    // Two tries at 75%.
    assert_says(&with_tracks("brakka", json!([{ "accompanies": true }])).text("eden/tracks/0"), "93.8%");
}

#[test]
fn a_chance_is_never_rounded_to_certainty() {
    let chance = |track| with_tracks("brakka", json!([track])).text("eden/tracks/0");
    assert_says(&chance(json!({ "dc": 7 })), ": 100.0%,");
    assert_says(&chance(json!({ "dc": 8, "cured_at": 1 })), "over 99.9%,");
    assert_says(&chance(json!({ "dc": 99, "cured_at": 12 })), "under 0.1%,");
}

#[test]
fn chaos_takes_back_what_a_check_did_to_its_track() {
    let champion = |track| {
        with_tracks("brakka", json!([track]))
            .with("powers", json!([{ "id": "alignment-champion", "choices": ["chaos"] }]))
    };
    let mut brakka = champion(json!({ "effects": "general", "failures": 2 }));
    assert_says(&night(&mut brakka, 1), "degenerates");
    brakka = brakka.reloaded();
    assert_says(&brakka.make("Chaos: add 5", &[]), "12, passes DC 12");
    assert_eq!((progress(&brakka, 0), brakka.prompts().len()), ([1, 2, 0], 0));
    assert!(!brakka.can("Chaos: take off 5"));

    let mut brakka = champion(json!({ "effects": "general", "successes": 3 }));
    assert_says(&night(&mut brakka, 6), "is cured");
    brakka.make("Chaos: take off 5", &[]);
    assert_eq!(progress(&brakka, 0), [3, 1, 0]);
}
