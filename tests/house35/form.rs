//! Building through the inputs, as the page does.

use second_wind::play::Action;
use second_wind::sheet::form::{Control, Drawer, Input};
use serde_json::json;

use crate::content::CLASSES;
use crate::support::{Player, assert_says};
use crate::{departures, hero, hild};

/// Every input, with every drawer open.
pub fn inputs(player: &Player) -> Vec<Input> {
    let mut all = (player.hero.system.form)(&player.hero);
    let mut next = 0;
    while let Some(input) = all.get(next) {
        let inner = match input.control {
            Control::Drawer(Drawer(fill)) => fill(&player.hero, &input.path),
            _ => input.children().to_vec(),
        };
        let mut paths: Vec<_> = inner.iter().map(|input| &input.path).collect();
        paths.sort();
        assert!(paths.windows(2).all(|pair| pair[0] != pair[1]), "the page keys neighbours by path: {paths:?}");
        all.extend(inner);
        next += 1;
    }
    all
}

/// Presses the button with this label, or one of its chips.
#[track_caller]
fn press(player: &mut Player, label: &str, chip: &str) {
    let edits = inputs(player).into_iter().filter(|input| input.label == label).find_map(|input| match input.control {
        Control::Button(edits) => Some(edits),
        Control::Chips(chips) => chips.into_iter().find(|each| each.label == chip).map(|chip| chip.edits),
        _ => None,
    });
    let edits = edits.unwrap_or_else(|| panic!("no {label} {chip}"));
    player.act(Action::Edit(edits.into_iter().map(|edit| edit.on_day(|| "2016-05-01".to_owned())).collect()), &[]);
}

#[test]
fn a_rolled_score_is_given_out_only_as_often_as_it_was_rolled() {
    let mut player = hero(&[], json!({ "rolled": [15, 14, 14, 12, 10, 8] }));
    for (ability, score) in [("Strength", "14"), ("Dexterity", "14"), ("Constitution", "15"), ("Constitution", "14")] {
        press(&mut player, ability, score);
    }
    assert_eq!(player.hero.data["scores"], json!({ "str": 14, "dex": 15, "con": 14 }));
}

#[test]
fn a_level_is_one_step_with_all_that_it_asks() {
    let mut player = hero(&[("rogue", 3)], json!({ "feats": ["run", "alertness"] }));
    player.set("scores", hild().hero.data["scores"].clone());
    player.set(
        "levels/0/skills",
        json!({ "hide": 6, "spot": 6, "listen": 6, "bluff": 6, "climb": 6, "jump": 6, "swim": 6, "search": 6 }),
    );
    assert_eq!(player.notices(), [""; 0]);
    press(&mut player, "Take level 4 as", "Rogue");
    assert_eq!(
        player.notices(),
        ["Unfinished: Roll the hit die of level 4. Raise an ability at level 4. Spend 8 skill points as a rogue."]
    );
    player.make("hit-die/3", &[3]);
    press(&mut player, "Raise an ability by 1", "Str");
    press(&mut player, "Spend them for me", "");
    assert_eq!(player.notices(), [""; 0]);
    assert_eq!(player.value("skill-climb"), 7 + 3);
}

#[test]
fn the_first_award_is_dated_and_keeps_the_xp_of_the_level() {
    let mut hild = hild();
    press(&mut hild, "Add an entry for", "Seeker Chronicles");
    assert_eq!(hild.value("xp"), 6_250);
    assert_eq!(hild.hero.data["xp"][1], json!({ "for": "chronicles", "amount": 250, "date": "2016-05-01" }));
}

#[test]
fn feats_are_offered_by_whether_they_can_be_taken() {
    let hild = hild();
    let offers = (hild.hero.system.offers)(&hild.hero, "find/feats");
    let offer = |id: &str| offers.iter().find(|offer| offer.id == id).expect("a core feat");
    assert_eq!([offer("power-attack").group, offer("cleave").group], ["Combat (fighter)", "Prerequisites not met"]);
    assert_says(offer("great-cleave").pitch, "Needs Str 13, Cleave, Power Attack, base attack 4.");
    assert!(offer("tower-shield-proficiency").exhausted, "a fighter has it");
}

#[test]
fn a_set_can_be_assigned_to_suit_a_class() {
    let mut player = hero(&[], json!({ "rolled": [10, 14, 8, 17, 12, 14] }));
    press(&mut player, "To suit a", "Wizard");
    assert_eq!(player.values(["int", "dex", "con", "wis", "cha", "str"]), [17, 14, 14, 12, 10, 8]);
    assert_eq!(departures(&player), "");
}

#[test]
fn each_feat_needs_a_slot_from_a_level_that_qualified_for_it() {
    let with = |classes: &[(&str, usize)], feats| departures(&hero(classes, json!({ "feats": feats })));
    let focus = json!({ "id": "weapon-focus", "choice": "dagger" });
    // A rogue has base attack +1 only from level 2, so the feat of level 1 can be neither of these.
    assert_says(
        &with(&[("rogue", 3)], json!(["weapon-finesse", focus])),
        "since level 1 for those out of reach then: Weapon Finesse, Weapon Focus (dagger).",
    );
    assert_eq!(with(&[("rogue", 3)], json!(["weapon-finesse", "run"])), "");
    assert_eq!(with(&[("rogue", 6)], json!(["weapon-finesse", focus, "run"])), "");
    assert_eq!(with(&[("ranger", 1), ("rogue", 2)], json!(["weapon-finesse", focus])), "");
    // Craft Wand needs caster level 5, which the wizard's bonus feat meets. A sorcerer has no such feat.
    assert_eq!(with(&[("wizard", 5)], json!(["craft-wand", "brew-potion", "run"])), "");
    assert_says(&with(&[("sorcerer", 5)], json!(["craft-wand", "run"])), "since level 3");
}

#[test]
fn any_class_can_have_its_skill_points_spent_for_it() {
    for class in CLASSES {
        let mut player = hero(&[(class, 1)], json!({ "scores": { "int": 14 } }));
        press(&mut player, "Spend them for me", "");
        assert!(!player.notices().concat().contains("skill point"), "{class}: {:?}", player.notices());
        assert_eq!(departures(&player), "", "{class}");
    }
}
