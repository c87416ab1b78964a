//! The core sheet: multiclassing, stacking, armor, load, skills, feats and conditions.

use second_wind::rules::effect::Until;
use serde_json::{Value, json};

use crate::support::{Player, assert_says};
use crate::{departures, hero, hild, item};

#[test]
fn each_class_has_its_own_base_attack_and_saves() {
    let ids = ["base-attack", "fortitude", "reflex", "will"];
    assert_eq!(hero(&[("cleric", 1), ("rogue", 1), ("wizard", 1), ("monk", 1)], json!({})).values(ids), [0, 4, 4, 6]);
    assert_eq!(hero(&[("fighter", 20)], json!({})).values(ids), [20, 12, 6, 6]);
    assert_eq!(hero(&[("bard", 13), ("sorcerer", 7)], json!({})).values(ids), [12, 6, 10, 13]);
    assert_eq!(hero(&[("ranger", 16)], json!({})).stat("base-attack").aside, "/+11/+6/+1");
    assert_eq!(hero(&[("paladin", 2)], json!({ "scores": { "cha": 16 } })).values(ids), [2, 6, 3, 3]);
}

#[test]
fn every_level_gives_at_least_1_hit_point() {
    assert_eq!(hero(&[("fighter", 3)], json!({ "scores": { "con": 3 } })).value("max-hp"), 6 + 1 + 1);
    assert_eq!(hild().with("feats", json!(["toughness", "toughness"])).value("max-hp"), 44);
}

#[test]
fn bonuses_of_one_type_are_outranked_and_dodge_adds() {
    let items = [
        ("Ring", 1, "deflection"),
        ("Better ring", 2, "deflection"),
        ("Bracers", 4, "armor"),
        ("Boots", 1, "dodge"),
        ("Sash", 1, "dodge"),
        ("Hide", 2, "natural-armor"),
        ("Curse", -1, "luck"),
        ("Hex", -2, "luck"),
        ("Clover", 1, "luck"),
    ];
    let mut hild = hild().with("items", items.map(|(name, amount, kind)| item(name, "ac", amount, kind)).to_vec());
    assert_eq!(hild.values(["ac", "touch", "flat-footed"]), [19 + 5, 12 + 3, 17 + 3]);
    let struck: Vec<&str> =
        hild.stat("ac").total.lines().iter().filter(|line| !line.counts).map(|line| &*line.label).collect();
    assert_eq!(struck, ["Ring (deflection)", "Bracers (armor)", "Curse (luck)"]);
    hild.set("items/1/off", true);
    assert_eq!(hild.value("ac"), 23);
}

#[test]
fn flat_footed_keeps_a_dex_penalty_and_uncanny_dodge_the_bonus() {
    let guard = |class: &str, level: usize, dex: i32| {
        hero(&[(class, level)], json!({ "scores": { "dex": dex } })).value("flat-footed")
    };
    assert_eq!(
        [guard("fighter", 4, 6), guard("rogue", 3, 16), guard("rogue", 4, 16), guard("barbarian", 2, 16)],
        [8, 10, 13, 13]
    );
}

#[test]
fn armor_and_load_hinder_by_the_worse_of_them() {
    let laden = |armor: &str, pounds: Value| {
        let keys = json!({ "scores": { "dex": 18 }, "armor": armor, "items": [{ "weight": pounds, "count": 2 }] });
        hero(&[("fighter", 1)], keys).values(["ac", "speed", "check-penalty", "skill-swim", "load"])
    };
    // Str 10 carries 33, 66 and 100 pounds.
    assert_eq!(laden("leather", json!(9)), [16, 30, 0, 0, 33]);
    assert_eq!(laden("leather", json!(9.5)), [15, 20, -3, -6, 34]);
    assert_eq!(laden("breastplate", json!("1/2")), [18, 20, -4, -8, 31]);
    assert_eq!(laden("breastplate", json!("20 lb")), [16, 20, -6, -12, 70]);
    assert_eq!(laden("full-plate", json!(30)), [18, 5, -6, -12, 110]);
    assert_says(
        &hild().with("items", json!([{ "name": "Anvil", "weight": "lots" }])).notices().join(" "),
        "weight of Anvil",
    );
}

#[test]
fn carrying_follows_the_table_and_size() {
    for (race, strength, limits) in [
        ("human", 11, "38, 76 and 115"),
        ("human", 18, "100, 200 and 300"),
        ("human", 31, "613, 1226 and 1840"),
        ("halfling", 12, "25, 50 and 75"),
    ] {
        assert_says(&hero(&[], json!({ "race": race, "scores": { "str": strength } })).text("equipment"), limits);
    }
    assert_eq!(hero(&[], json!({ "coins": { "gp": 400, "cp": 100 } })).value("load"), 10);
}

#[test]
fn speed_and_size_follow_race_and_class() {
    let speed = |class: &str, level: usize, armor: &str| {
        hero(&[(class, level)], json!({ "scores": { "str": 18 }, "armor": armor })).value("speed")
    };
    assert_eq!(
        [speed("barbarian", 1, ""), speed("barbarian", 1, "hide"), speed("barbarian", 1, "full-plate")],
        [40, 30, 20]
    );
    assert_eq!([speed("monk", 9, ""), speed("monk", 9, "padded")], [60, 30]);
    let halfling = hero(&[("rogue", 1)], json!({ "race": "halfling" }));
    assert_eq!(halfling.values(["ac", "grapple", "will", "skill-hide", "skill-jump"]), [12, -5, 1, 5, -5]);
    assert_eq!(
        hero(&[("monk", 10)], json!({ "scores": { "wis": 16 } })).values(["ac", "touch", "flat-footed"]),
        [15; 3]
    );
    assert_eq!(hero(&[], json!({ "race": "half-orc", "scores": { "int": 4 } })).value("int"), 3);
}

#[test]
fn a_point_buys_half_a_rank_outside_the_class_of_its_level() {
    let hild = hild()
        .with("levels/0/skills/tumble", 3)
        .with("levels/3/skills/tumble", 4)
        .with("levels/0/skills/spellcraft", 8);
    // 5½ ranks, Dex +2, chainmail and shield −7. Five ranks give Balance its synergy.
    assert_eq!(hild.values(["skill-tumble", "skill-balance"]), [0, -3]);
    assert_eq!(departures(&hild), "House-ruled: Spellcraft has more ranks than your level allows.");
    assert_says(&hild.notices()[0], "Spend 1 skill point as a fighter. Spend 4 skill points as a rogue.");
    assert!(hild.sheet.stat("skill-open-lock").is_none(), "it needs training");
    let trickster = hero(&[("cleric", 1)], json!({ "domains": ["trickery", "luck"] }));
    assert_eq!(trickster.with("levels/0/skills/bluff", 4).value("skill-bluff"), 4);
}

#[test]
fn a_later_rise_in_intelligence_gives_no_earlier_points() {
    let wizard =
        hero(&[("wizard", 5)], json!({ "race": "human", "scores": { "int": 15 } })).with("levels/3/increase", "int");
    assert_says(&wizard.notices()[0], &format!("Spend {} skill points", 5 * 4 + 5 + 5 + 6 + 6));
}

#[test]
fn feats_are_counted_by_their_source_and_checked() {
    let notices =
        |classes: &[(&str, usize)], feats: Value| hero(classes, json!({ "feats": feats })).notices().join("\n");
    assert_says(&notices(&[("fighter", 4), ("wizard", 5)], json!([])), "Pick 4 feats, 3 fighter feats, 1 wizard feat.");
    assert_says(&notices(&[("fighter", 1)], json!(["toughness", "run"])), "1 feat too many.");
    assert_says(&notices(&[("fighter", 1)], json!(["cleave"])), "Cleave needs Str 13, Power Attack.");
    let mismatched =
        json!([{ "id": "weapon-focus", "choice": "longbow" }, { "id": "weapon-specialization", "choice": "rapier" }]);
    assert_says(&notices(&[("fighter", 4)], mismatched), "needs Weapon Focus (rapier).");
    assert_says(
        &notices(&[("fighter", 1)], json!([{ "id": "skill-focus", "choice": "rapier" }])),
        "Say what Skill Focus is for.",
    );
    assert_says(
        &notices(&[("fighter", 1)], json!([{ "id": "own", "name": "Leap" }])),
        "Leap awaits the DM's approval.",
    );
    assert_eq!(departures(&hero(&[("monk", 2)], json!({ "feats": ["stunning-fist", "deflect-arrows", "run"] }))), "");
    assert_eq!(hild().with("feats", json!(["iron-will", "iron-will"])).value("will"), 4);
}

#[test]
fn a_combat_style_works_only_in_light_armor() {
    let ranger = hero(
        &[("ranger", 2)],
        json!({ "combat_style": "archery", "weapons": ["longbow"], "aim": { "rapid_shot": true } }),
    );
    assert!(ranger.odds("Full attack").starts_with("+0/+0 "));
    assert!(ranger.with("armor", "hide").odds("Full attack").starts_with("-1 "));
}

#[test]
fn conditions_and_ability_damage_reach_all_that_follows() {
    let suffering = |names: &[&str]| {
        let mut hild = hild();
        names.iter().for_each(|name| drop(hild.suffer(name, Until::Rest)));
        hild.values(["attack", "ac", "reflex", "speed"])
    };
    assert_eq!(suffering(&["Shaken", "Frightened", "Sickened"]), [2, 19, 1, 20]);
    assert_eq!(suffering(&["Fatigued", "Exhausted"]), [3, 16, 2, 10]);
    assert_eq!(suffering(&["Blinded"]), [6, 15, 5, 10]);
    assert_eq!(suffering(&["Paralyzed"])[1], 12);
    assert_eq!(hild().with("track/ability_damage/con", 4).values(["max-hp", "fortitude", "death-at"]), [30, 4, -12]);
    assert_eq!(hild().with("track/negative_levels", 2).values(["max-hp", "will", "attack"]), [28, 0, 4]);
    assert_eq!(Player::new(hild().with("track/negative_levels", 2).hero.fresh()).value("max-hp"), 38);
}

#[test]
fn class_features_have_their_uses_a_day() {
    let uses = |classes: &[(&str, usize)], card: &str| {
        hero(classes, json!({ "scores": { "cha": 14 }, "feats": ["extra-turning", "stunning-fist"] })).card(card).uses()
            [0]
        .count
    };
    assert_eq!([1, 4, 20].map(|level| uses(&[("barbarian", level)], "rage")), [1, 2, 6]);
    assert_eq!([5, 7, 13, 18].map(|level| uses(&[("druid", level)], "wild-shape")), [1, 3, 4, 6]);
    assert_eq!([uses(&[("bard", 7)], "inspire-courage"), uses(&[("cleric", 1)], "turn-undead")], [7, 9]);
    assert_eq!(uses(&[("monk", 3), ("fighter", 8)], "Stunning Fist"), 5);
}

#[test]
fn turning_reads_the_check_from_the_table() {
    let cleric = hero(&[("cleric", 4), ("paladin", 5)], json!({ "scores": { "cha": 14 } }));
    for (face, strongest) in [(1, 3), (8, 6), (10, 6), (11, 7), (20, 10)] {
        assert_says(
            &cleric.clone().make("Use Turn undead", &[face, 3, 4]),
            &format!("15 Hit Dice in all, none above {strongest}"),
        );
    }
}

#[test]
fn mithral_takes_10_off_spell_failure() {
    let failure = |quality: Value| {
        hero(&[("wizard", 1)], json!({ "armor": "chain-shirt", "armor_quality": quality }))
            .value("spell-failure-wizard")
    };
    assert_eq!([failure(json!({})), failure(json!({ "mithral": true }))], [20, 10]);
}

#[test]
fn only_a_gnome_has_a_nose_for_alchemy() {
    let craft = |race| {
        hero(&[("fighter", 1)], json!({ "race": race, "skill_fields": { "craft": "Alchemy" } })).value("skill-craft")
    };
    assert_eq!([craft("gnome"), craft("half-elf")], [2, 0]);
}
