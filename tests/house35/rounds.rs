//! Effects that last a number of rounds.

use serde_json::json;

use crate::support::{Player, assert_says};
use crate::{hero, hild};

fn whole_turns(player: &mut Player, count: usize) {
    for _ in 0..count {
        player.make("End turn", &[]);
        player.make("Start turn", &[]);
    }
}

#[test]
fn a_rage_ends_as_the_turn_after_its_last_round_starts_and_tires() {
    // Con 14 rages as 18: 3 + 4 rounds.
    let mut barbarian = hero(&[("barbarian", 1)], json!({ "scores": { "con": 14 } }));
    barbarian.make("Start turn", &[]);
    assert_says(&barbarian.make("Use Rage", &[]), "Rage, for 7 more rounds.");
    whole_turns(&mut barbarian, 6);
    let mut barbarian = barbarian.reloaded();
    barbarian.make("End turn", &[]);
    assert_eq!(barbarian.value("str"), 14, "the foes still act in the seventh round");
    barbarian.make("Start turn", &[]);
    assert_eq!((barbarian.effects(), barbarian.value("str")), (vec!["Fatigued"], 8));
}

#[test]
fn a_tireless_rage_leaves_no_fatigue() {
    for (level, after) in [(16, vec!["Fatigued"]), (17, vec![])] {
        let mut barbarian = hero(&[("barbarian", level)], json!({}));
        barbarian.make("Use Rage", &[]);
        // A greater rage gives Con 16: 3 + 3 rounds.
        for _ in 0..6 {
            assert_eq!(barbarian.effects(), ["Rage"]);
            barbarian.make("End turn", &[]);
        }
        assert_eq!(barbarian.effects(), after);
    }
}

#[test]
fn haste_lasts_a_round_for_each_caster_level_and_bless_the_encounter() {
    let mut hild = hild().with("aim/gift_level", 5);
    for gift in ["haste", "bless"] {
        hild.set("aim/gift", gift);
        hild.make("gift", &[]);
    }
    hild.make("Start turn", &[]);
    whole_turns(&mut hild, 4);
    assert_eq!((hild.sheet.standing.effects[0].lasts.as_str(), hild.value("ac")), ("for 1 more round", 20));
    whole_turns(&mut hild, 1);
    assert_eq!((hild.effects(), hild.value("ac")), (vec!["Bless"], 19));
}
