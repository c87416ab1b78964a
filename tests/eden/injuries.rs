//! The ten effects at both stages, the GM's adjustments, and what they add to a blow.

use second_wind::play::Action;
use second_wind::rules::damage::DamageType;
use second_wind::rules::effect::{Effect, Until};
use serde_json::json;

use crate::support::{Player, assert_says};
use crate::{hero, injured, opened, press_chip, tracks, with_tracks};

const DEFENSES: [&str; 4] = ["ac", "fortitude", "reflex", "will"];
const TAKE_MORE: &str = "eden/blow/yes";

/// Brakka, with the injury normal and degenerated.
fn stages(injury: &str) -> [Player; 2] {
    [0, 1].map(|times| with_tracks("brakka", json!([{ "effects": injury, "degenerations": times }])))
}

/// The "enemies + N" beside each defense.
fn beside(player: &Player) -> [i32; 4] {
    DEFENSES.map(|id| player.stat(id).aside.strip_prefix("enemies ").map_or(0, |amount| amount.parse().unwrap()))
}

fn lines(player: &Player) -> Vec<String> {
    assert_eq!(player.prompts(), ["eden/blow"]);
    player.sheet.question("eden/blow").unwrap().inputs.iter().map(|input| input.label.to_string()).collect()
}

/// What the injury's line adds to a blow, once ticked.
fn extra(player: &Player, injury: &str, faces: &[i32]) -> i32 {
    let mut player = player.clone();
    player.hurt(1);
    player.set(&format!("eden/aim/blow/ticked/{injury}"), true);
    let before = player.hp();
    player.make(TAKE_MORE, faces);
    before - player.hp()
}

fn effect(player: &Player) -> String {
    player.card("eden/tracks/0").text[0].clone()
}

#[test]
fn general() {
    for (player, amount) in stages("general").iter().zip([1, 2]) {
        assert_eq!((beside(player), extra(player, "general", &[])), ([amount; 4], amount));
        assert_eq!(player.values(DEFENSES), [18, 16, 12, 13], "the defenses stay as they are");
    }
}

#[test]
fn crippling() {
    let [normal, worse] = stages("crippling");
    assert_eq!((beside(&normal), extra(&normal, "crippling", &[])), ([0; 4], 2));
    assert_eq!([1, 4].map(|face| extra(&worse, "crippling", &[face])), [1, 4]);
    assert!(effect(&normal).contains("slide you 1 square") && !effect(&normal).contains("prone"));
    assert_says(&effect(&worse), "prone");
}

#[test]
fn wearying() {
    let [normal, worse] = stages("wearying");
    assert!(effect(&normal).contains("combat advantage") && !effect(&normal).contains("critical"));
    assert_says(&effect(&worse), "18 to 20");
    for mut player in [normal, worse] {
        assert_eq!(beside(&player), [2; 4]);
        player.suffer("Dazed", Until::Rest);
        assert_eq!(beside(&player), [0; 4], "combat advantage counts once");
    }
}

#[test]
fn slowing() {
    let [mut normal, worse] = stages("slowing");
    assert!(effect(&normal).contains("difficult terrain") && !effect(&normal).contains("shift"));
    assert_says(&effect(&worse), "a shift provokes");
    assert_says(&worse.stat("speed").aside, "beside enemies");
    assert_eq!((normal.value("speed"), beside(&worse)), (hero("brakka").value("speed"), [0; 4]));
    normal.hurt(5);
    assert!(normal.prompts().is_empty());
}

#[test]
fn upper() {
    // Unhurt, Brakka's damage roll of 13 deals 16.
    for (mut player, dealt) in stages("upper").into_iter().zip([14, 12]) {
        assert_says(&player.make("attack", &[10, 13]), &format!("for {dealt} damage"));
        assert_says(&player.stat("damage-bonus").aside, &format!("enemies resist {}", 16 - dealt));
        assert_eq!(beside(&player), [0; 4]);
    }
    assert_says(&injured("tam", &["upper"]).text("magic-basic-attack"), "1d6 + 4");
    assert_says(&injured("oru", &["upper"]).odds("ally/companion"), "7 to 11");
}

#[test]
fn lower() {
    for (player, amount) in stages("lower").iter().zip([1, 3]) {
        assert_eq!((beside(player), extra(player, "lower", &[])), ([0; 4], amount));
        assert_says(&effect(player), "prone");
    }
}

fn weakens(injury: &str, defense: usize) {
    for (player, (attack, damage)) in stages(injury).iter().zip([(2, 1), (4, 2)]) {
        let mut expected = [0; 4];
        expected[defense] = attack;
        assert_eq!((beside(player), extra(player, injury, &[])), (expected, damage));
    }
}

#[test]
fn organ() {
    weakens("organ", 1);
}

#[test]
fn muscle() {
    weakens("muscle", 2);
}

#[test]
fn mental() {
    weakens("mental", 3);
}

#[test]
fn bleeding() {
    for (mut player, amount) in stages("bleeding").into_iter().zip([1, 2]) {
        assert_eq!(beside(&player), [0; 4]);
        player.hurt(20);
        assert!(player.prompts().is_empty(), "she was not yet bloodied when the blow fell");
        assert_eq!((beside(&player), extra(&player, "bleeding", &[])), ([amount; 4], amount));
    }
}

#[test]
fn a_card_says_what_degeneration_would_bring() {
    let text = injured("brakka", &["muscle", "crippling", "upper", "lower"]).text("eden/tracks/0");
    assert_says(&text, "+4 to hit and +2 damage; +1d4 damage, and a slide or prone; resist 4; +3 damage.");
}

#[test]
fn general_and_muscle_add() {
    let brakka = with_tracks("brakka", json!([{ "effects": "general" }, { "effects": "muscle" }]));
    assert_eq!(beside(&brakka), [1, 1, 3, 1]);
    assert_eq!(beside(&brakka.with("eden/tracks/1/degenerations", 1)), [1, 1, 5, 1]);
}

#[test]
fn of_the_same_effect_twice_only_the_worse_counts() {
    let brakka = with_tracks("brakka", json!([{ "effects": "general" }, { "effects": "general", "degenerations": 1 }]));
    assert_eq!((beside(&brakka), extra(&brakka, "general", &[])), ([2; 4], 2));
}

#[test]
fn the_gm_raises_attack_damage_and_resist_amounts() {
    let raised = |id: &str| json!([{ "effects": { "id": id, "raised": 2 } }]);
    let muscle = with_tracks("brakka", raised("muscle"));
    assert_eq!((beside(&muscle), extra(&muscle, "muscle", &[])), ([0, 0, 4, 0], 3));
    assert_says(&with_tracks("brakka", raised("upper")).make("attack", &[10, 13]), "for 12 damage");
    let crippled = with_tracks("brakka", raised("crippling")).with("eden/tracks/0/degenerations", 1);
    assert_eq!(extra(&crippled, "crippling", &[3]), 5);
    assert_eq!(beside(&with_tracks("brakka", raised("wearying"))), [2; 4], "combat advantage is no amount");
}

#[test]
fn a_limit_shows_wherever_the_effect_does_and_is_left_for_the_player_to_tick() {
    let mut brakka = with_tracks("brakka", json!([{ "effects": { "id": "general", "limit": "once a round" } }]));
    assert_says(&effect(&brakka), "(once a round)");
    assert_says(&brakka.stat("ac").note, "(once a round)");
    brakka.hurt(5);
    assert_eq!(lines(&brakka), ["General +1 (once a round)"]);
    assert_eq!(brakka.find(TAKE_MORE).label, "Take 0 more");
}

#[test]
fn a_blow_offers_each_amount_with_the_certain_ones_ticked() {
    let mut brakka = injured("brakka", &["general", "crippling", "upper", "muscle"]);
    brakka.hurt(5);
    assert_eq!(brakka.hp(), 35, "the blow itself lands on one press");
    assert_eq!(lines(&brakka), ["General +1", "Crippling +2, with combat advantage", "Muscle +1, if it hit Reflex"]);
    brakka.set("eden/aim/blow/ticked/muscle", true);
    assert_says(&brakka.make("Take 2 more", &[]), "1 General + 1 Muscle");
    assert_eq!((brakka.hp(), brakka.prompts().len()), (33, 0));

    brakka.suffer("Dazed", Until::Rest);
    brakka.hurt(5);
    brakka.hurt(5);
    assert_eq!((lines(&brakka).len(), &*brakka.find(TAKE_MORE).label), (3, "Take 3 more"));
    brakka.make("Nothing more", &[]);
    assert_eq!(brakka.hp(), 23);
}

#[test]
fn resistance_and_vulnerability_count_once_for_the_whole_blow() {
    // Oru resists 5 necrotic and is vulnerable 5 to fire. The injury adds 2.
    for (amount, kind, lost) in [(8, "necrotic", 5), (4, "necrotic", 1), (2, "necrotic", 0), (8, "fire", 15)] {
        let mut oru = with_tracks("oru", json!([{ "effects": "general", "degenerations": 1 }]));
        oru.take(amount, if kind == "fire" { DamageType::Fire } else { DamageType::Necrotic });
        oru.make(TAKE_MORE, &[]);
        assert_eq!(23 - oru.hp(), lost, "{amount} {kind}");
    }
}

#[test]
fn ongoing_damage_offers_nothing() {
    let mut brakka = injured("brakka", &["general"]);
    brakka.act(Action::Gain(Effect::ongoing(5, DamageType::Fire, Until::Rest)), &[]);
    brakka.make("start-turn", &[]);
    assert_eq!((brakka.hp(), brakka.prompts().len()), (35, 0));
}

#[test]
fn the_extra_can_be_what_would_kill() {
    let mut ilse = injured("ilse", &["general"]);
    ilse.hurt(39);
    ilse.make(TAKE_MORE, &[]);
    ilse.make("cheat-death", &[]);
    assert_eq!((ilse.hp(), ilse.prompts().len()), (6, 0));
}

#[test]
fn bleeding_accompanies_only_when_there_is_another_injury() {
    let take_bleeding = |mut player: Player| {
        player.set("eden/aim/new_effects", "bleeding");
        player.make("Take Bleeding Injury", &[]);
        player.text("Bleeding Injury")
    };
    assert_says(&take_bleeding(hero("brakka")), "○○○○ 0 of 4 · Failures ○○○ 0 of 3");
    assert_says(&take_bleeding(injured("brakka", &["lower"])), "○ 0 of 1 · Failures ○○ 0 of 2");
}

#[test]
fn the_gm_changes_a_tracks_effects_and_bleeding_never_shares_it() {
    let mut brakka = injured("brakka", &["general"]);
    for effect in ["Organ", "General", "Bleeding"] {
        let inputs = opened(&brakka, &brakka.card("eden/tracks/0").inputs[0]);
        press_chip(&mut brakka, &inputs, effect);
    }
    assert_eq!([0, 1].map(|at| &*brakka.card(&format!("eden/tracks/{at}")).title), ["Organ Injury", "Bleeding Injury"]);
    assert_eq!(tracks(&brakka)[1]["accompanies"], true);
}
