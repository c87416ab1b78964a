//! The attack: its toggles, the critical and instant kill chain, and fumbles.

use second_wind::rules::effect::Until;
use second_wind::rules::turn::Cost;
use serde_json::{Value, json};

use crate::support::{Player, assert_says};
use crate::{hero, hild};

/// +6 to hit for 1d8+3, with a threat on 19.
fn swordsman() -> Player {
    hild().with("weapons", json!(["longsword"]))
}

fn fighter(level: usize, feats: Value, weapons: Value) -> Player {
    hero(&[("fighter", level)], json!({ "scores": { "str": 16, "dex": 18 }, "feats": feats, "weapons": weapons }))
}

fn against_18(faces: &[i32]) -> String {
    swordsman().with("aim/ac", 18).make("Single attack", faces)
}

#[test]
fn a_threat_must_hit_and_be_confirmed() {
    assert_says(&against_18(&[11]), "17 misses AC 18");
    assert_says(&against_18(&[12, 5]), "18 hits AC 18 for 8");
    assert_says(&against_18(&[19, 11, 5]), "for 8, not a critical");
    assert_says(&against_18(&[19, 12, 5, 2]), "a critical hit for 13");
    assert_says(&swordsman().with("aim/ac", 30).make("Single attack", &[19]), "25 misses AC 30");
}

#[test]
fn two_natural_20s_threaten_an_instant_kill() {
    assert_says(
        &against_18(&[20, 20, 12, 5, 2]),
        "an instant kill: the target drops to −5 hit points, or lower if 13 damage",
    );
    assert_says(&against_18(&[20, 20, 20, 5, 2]), "its soul is destroyed");
    for ordinary in [&[20, 20, 11, 5, 2][..], &[20, 20, 1, 5, 2], &[19, 20, 5, 2], &[20, 19, 5, 2]] {
        let log = against_18(ordinary);
        assert!(log.lines().next().is_some_and(|headline| headline.ends_with("a critical hit for 13")), "{log}");
    }
}

#[test]
fn with_the_ac_unknown_each_step_says_what_it_needs() {
    assert_says(
        &swordsman().make("Single attack", &[19, 9, 5, 2]),
        "hits AC 25 or less for 8, or against AC 15 or less a critical hit for 13",
    );
    assert_says(&swordsman().make("Single attack", &[20, 20, 7, 5, 2]), "against AC 13 or less an instant kill");
}

#[test]
fn immunity_stops_criticals_and_sneak_attack() {
    let sneaky = swordsman().with("aim/sneak", true);
    assert_says(&sneaky.clone().make("Single attack", &[20, 19, 5, 6, 2]), "a critical hit for 19");
    assert_says(&sneaky.with("aim/immune", true).make("Single attack", &[20, 5]), "natural 20 hits for 8");
}

#[test]
fn the_odds_cover_the_whole_chain() {
    // 12 or more hits: 45%. Two faces threaten: 10% × 45%. Two 20s and a hit: 0.25% × 45%.
    let odds = swordsman().with("aim/ac", 18).odds("Single attack");
    assert_eq!(odds, "+6 (1d8+3) · hits 45% · critical 4.5% · instant kill 0.11% · fumble 5%");
    assert_says(&fighter(6, json!([]), json!(["longsword"])).odds("Full attack"), "fumble 9.75%");
}

#[test]
fn a_1_on_a_confirmation_is_only_a_miss() {
    let mut hild = swordsman();
    assert_says(&hild.make("Single attack", &[20, 1, 5]), "not a critical");
    assert_eq!(hild.prompts(), [""; 0]);
}

#[test]
fn a_fumble_ends_the_attack_and_a_save_keeps_a_step_or_a_move() {
    let mut full = fighter(11, json!([]), json!(["longsword"]));
    assert_says(&full.make("Full attack", &[10, 4, 1]), "The rest of the attack is lost.");
    let mut full = full.reloaded();
    // Reflex +7.
    assert_says(&full.make("Roll Reflex against the fumble", &[8]), "only a 5-foot step");
    assert_eq!((full.effects(), full.prompts()), (vec![], vec![]));

    let mut single = swordsman();
    single.make("Single attack", &[1]);
    assert_says(&single.make("Roll Reflex against the fumble", &[10]), "a move action");
}

#[test]
fn a_failed_save_costs_this_round_and_a_natural_1_the_next_too() {
    for (face, turns_lost, counts_turns) in [(9, 1, true), (9, 1, false), (1, 2, true), (1, 2, false)] {
        // However high the bonus, a natural 1 fails.
        let mut hild =
            swordsman().with("items", json!([crate::item("Charm", "reflex", if face == 1 { 20 } else { 0 }, "luck")]));
        let start = |hild: &mut Player| drop(counts_turns.then(|| hild.make("Start turn", &[])));
        start(&mut hild);
        hild.make("Single attack", &[1]);
        hild.make("Roll Reflex against the fumble", &[face]);
        for _ in 0..turns_lost {
            assert!(!hild.can("Single attack") && !hild.can("Stand up"));
            hild.make("End turn", &[]);
            start(&mut hild);
        }
        assert_eq!((hild.effects(), hild.value("attack")), (vec!["Prone"], 6 - 4));
        hild.make("Stand up", &[]);
        assert_eq!(hild.value("attack"), 6);
    }
}

#[test]
fn power_attack_goes_by_the_grip_and_stops_at_base_attack() {
    let armed = fighter(4, json!(["power-attack"]), json!(["greatsword", "longsword", "dagger", "longbow"]));
    let with = |weapon: i32| {
        armed.clone().with("aim/weapon", weapon).with("aim/power_attack", 9).values(["attack", "damage-bonus"])
    };
    assert_eq!([0, 1, 2, 3, 4].map(with), [[3, 4 + 8], [3, 3 + 4], [3, 3], [8, 0], [3, 3 + 4]]);
    assert_eq!(swordsman().with("aim/power_attack", 3).value("attack"), 6, "without the feat");
}

#[test]
fn charging_and_fighting_defensively_move_attack_and_ac() {
    let numbers = |hild: Player| hild.values(["attack", "ac", "touch", "flat-footed"]);
    assert_eq!(numbers(swordsman().with("aim/charge", true)), [8, 17, 10, 15]);
    assert_eq!(numbers(swordsman().with("aim/defensive", true)), [2, 21, 14, 17]);
    assert_eq!(numbers(swordsman().with("aim/defensive", true).with("levels/3/skills/tumble", 5)), [2, 22, 15, 17]);
    assert!(!swordsman().with("aim/charge", true).can("Full attack"));
}

#[test]
fn a_charge_lowers_ac_until_the_next_turn_starts() {
    for starts_turns in [true, false] {
        let mut charger = swordsman();
        if starts_turns {
            charger.make("Start turn", &[]);
        }
        charger.set("aim/charge", true);
        charger.make("End turn", &[]);
        assert_eq!(charger.value("ac"), 19 - 2);
        assert_says(&charger.make("Start turn", &[]), "Your charge is over");
        assert_eq!(charger.value("ac"), 19);
    }
}

#[test]
fn a_full_attack_takes_the_move_action_too() {
    for (attack, faces, can_move) in [("Single attack", &[2][..], true), ("Full attack", &[2, 2], false)] {
        let mut veteran = fighter(6, json!([]), json!(["longsword"])).with("aim/ac", 30);
        veteran.make("Start turn", &[]);
        veteran.make(attack, faces);
        assert_eq!(veteran.sheet.standing.actions_left.contains(&Cost::Move), can_move, "{attack}");
    }
}

#[test]
fn damage_goes_by_how_each_weapon_is_used() {
    let damage = |weapon: Value| fighter(1, json!([]), json!([weapon])).value("damage-bonus");
    // Strength +3, and half as much again in two hands, which a light weapon does not gain.
    assert_eq!(damage(json!({ "id": "longsword", "two_handed": true })), 4);
    assert_eq!(damage(json!({ "id": "dagger", "two_handed": true })), 3);

    let close = |weapon| fighter(1, json!(["point-blank-shot"]), json!([weapon])).with("aim/point_blank", true);
    assert_eq!(close("longbow").value("damage-bonus"), 1);
    assert_eq!(close("longsword").value("damage-bonus"), 3);

    let paired = fighter(1, json!([]), json!(["longsword", "dagger", "battleaxe"])).with("aim/two_weapons", true);
    assert_says(&paired.with("aim/off_hand", 2).odds("Full attack"), "(1d8+3) and -6 (1d8+1)");
    let fists = fighter(1, json!([]), json!(["longsword", "unarmed-strike"])).with("aim/two_weapons", true);
    assert_says(&fists.with("aim/off_hand", 1).odds("Full attack"), "(1d3+1)");
}

#[test]
fn a_double_weapons_second_end_has_its_own_die() {
    let odds = fighter(1, json!([]), json!(["dwarven-urgrosh"])).with("aim/two_weapons", true).odds("Full attack");
    assert_says(&odds, "(1d8+3) and ");
    assert_says(&odds, "(1d6+1)");
}

#[test]
fn manyshot_costs_2_for_each_arrow() {
    // Base attack +11 and Dexterity +4 give three arrows at −6.
    let archer = fighter(11, json!(["point-blank-shot", "rapid-shot", "manyshot"]), json!(["longbow"]));
    assert_eq!(archer.with("aim/manyshot", true).value("attack"), 11 + 4 - 6);
}

#[test]
fn two_weapons_take_the_penalties_of_the_table() {
    let routine =
        |feats: Value, weapons: Value| fighter(6, feats, weapons).with("aim/two_weapons", true).odds("Full attack");
    let trained = || json!(["two-weapon-fighting", "improved-two-weapon-fighting"]);
    assert_says(&routine(json!([]), json!(["longsword", "battleaxe"])), "+3/-2 (1d8+3) and -1 (1d8+1)");
    assert_says(&routine(json!([]), json!(["longsword", "dagger"])), "+5/+0 (1d8+3) and +1 (1d4+1)");
    assert_says(&routine(trained(), json!(["longsword", "battleaxe"])), "+5/+0 (1d8+3) and +5/+0 (1d8+1)");
    assert_says(&routine(trained(), json!(["longsword", "longbow", "greataxe", "dagger"])), "and +7/+2 (1d4+1)");
    assert_says(&routine(trained(), json!(["quarterstaff"])), "+7/+2 (1d6+3) and +7/+2 (1d6+1)");
}

#[test]
fn a_monk_flurries_as_the_class_table_says() {
    for (level, routine) in [
        (1, "-2/-2 (1d6)"),
        (5, "+2/+2 (1d8)"),
        (8, "+5/+5/+0 (1d10)"),
        (11, "+8/+8/+8/+3 (1d10)"),
        (20, "+15/+15/+15/+10/+5 (2d10)"),
    ] {
        assert_says(&hero(&[("monk", level)], json!({ "aim": { "flurry": true } })).odds("Full attack"), routine);
    }
}

#[test]
fn ranged_weapons_add_strength_by_their_kind() {
    let weapons = json!(["longbow", { "id": "composite-longbow", "strength": 2 }, { "id": "composite-longbow", "strength": 4 }, "light-crossbow", "javelin"]);
    let archer = fighter(6, json!(["point-blank-shot", "rapid-shot", "manyshot"]), weapons);
    let with = |weapon: i32| archer.clone().with("aim/weapon", weapon).values(["attack", "damage-bonus"]);
    assert_eq!([0, 1, 2, 3, 4].map(with), [[10, 0], [10, 2], [8, 3], [10, 0], [10, 3]]);
    assert_says(&archer.text("attack"), "Light crossbow: +10 to hit, 1d8");
    assert_says(
        &archer.clone().with("aim/manyshot", true).make("Single attack", &[10, 3, 4]),
        "hits AC 16 or less for 7",
    );
}

#[test]
fn a_smite_is_spent_on_the_first_attack_alone() {
    let mut paladin = hero(&[("paladin", 6)], json!({ "scores": { "cha": 16 }, "weapons": ["longsword"] }));
    paladin.make("Use Smite evil", &[]);
    assert_says(&paladin.make("Full attack", &[10, 4, 10, 4]), "hits AC 19 or less for 10; hits AC 11 or less for 4");
    paladin.make("Use Smite evil", &[]);
    assert!(!paladin.can("Use Smite evil"));
}

#[test]
fn feats_and_training_reach_the_weapon() {
    let feats = json!(["weapon-finesse", { "id": "improved-critical", "choice": "rapier" }]);
    let duelist = fighter(
        8,
        feats,
        json!([{ "id": "rapier", "keen": true }, "bastard-sword", { "id": "bastard-sword", "two_handed": true }]),
    );
    for line in [
        "Rapier: +12/+7 to hit, 1d6+3 piercing, critical 15–20/×2",
        "sword: +7/+2 to hit, 1d10+3",
        "sword: +11/+6 to hit, 1d10+4",
    ] {
        assert_says(&duelist.text("attack"), line);
    }
    let mut wizard =
        hero(&[("wizard", 2)], json!({ "race": "gnome", "armor": "chain-shirt", "weapons": ["longsword"] }));
    // Base attack 1, Str −1, size 1, untrained sword −4, untrained armor −2.
    assert_says(&wizard.text("attack"), "Longsword: -5 to hit, 1d6-1");
    assert_says(&wizard.make("Single attack", &[10, 1]), "for 1");
    wizard.suffer("Stunned", Until::Rest);
    assert!(!wizard.can("Single attack"));
}

#[test]
fn a_full_attack_on_a_known_ac_adds_up_its_damage() {
    let mut fighter = fighter(11, json!([]), json!(["longsword"])).with("aim/ac", 20);
    assert_says(&fighter.make("Full attack", &[10, 4, 2, 19, 18, 1, 2]), "a critical hit for 9; 16 damage in all");
}

#[test]
fn a_caster_has_touch_attacks() {
    // Base attack +2, Small +1, Str 8 and Dex 16.
    let wizard = hero(&[("wizard", 4)], json!({ "race": "halfling", "scores": { "dex": 14 } }));
    assert_says(&wizard.text("attack"), "touch attack: +2 in melee, +6 at range.");
    let mut wizard = wizard.with("aim", json!({ "flanking": true, "cover": true }));
    assert_says(&wizard.make("Spell touch", &[10]), "hits touch AC 10 or less");
    assert_says(&wizard.make("Spell ray", &[10]), "hits touch AC 12 or less");
    assert_says(&wizard.make("Spell ray", &[20]), "natural 20 hits");
    assert_says(&wizard.make("Spell ray", &[1]), "a fumble");
}

#[test]
fn cover_is_worth_4_but_not_against_improved_precise_shot() {
    let aim = |weapon: usize| json!({ "weapon": weapon, "flanking": true, "cover": true });
    let ranger = hero(&[("ranger", 11)], json!({ "combat_style": "archery", "weapons": ["longsword", "longbow"] }));
    assert_eq!([0, 1].map(|weapon| ranger.clone().with("aim", aim(weapon)).value("attack")), [11 + 2 - 4, 11]);
}
