//! The switch, saving, and play at random.

use proptest::prelude::*;
use second_wind::play::{Action, apply};
use second_wind::rules::damage::DamageType;
use second_wind::rules::dice::Fair;
use second_wind::rules::health::Status;
use second_wind::sheet::changes;
use second_wind::sheet::form::{Control, Input};
use serde_json::{Value, json};

use crate::support::{Player, seeded, words};
use crate::{hero, injured, opened, with_tracks};

#[test]
fn turning_it_off_hides_everything_and_loses_nothing() {
    let mut on = with_tracks("ilse", json!([{ "effects": ["upper", "general"], "successes": 2 }]));
    on.set("eden/aim/withhold", true);
    on.make("extended-rest", &[]);
    let mut off = on.clone().with("table/eden", Value::Null);
    assert_eq!(off.sheet, hero("ilse").with("table/eden", false).sheet);

    off.hurt(3);
    off.make("extended-rest", &[]);
    assert_eq!(off.reloaded().with("table/eden", true).sheet, on.sheet);
}

#[test]
fn its_daily_uses_wait_for_an_extended_rest_while_it_is_off() {
    let mut ilse = injured("ilse", &["general"]);
    ilse.make("feat-of-endurance", &[20]);
    ilse.hurt(40);
    ilse.make("cheat-death", &[]);
    for (rest, back) in [("short-rest", false), ("extended-rest", true)] {
        let mut rested = ilse.clone().with("table/eden", false);
        rested.make(rest, &[]);
        rested.set("table/eden", true);
        assert_eq!(rested.can("feat-of-endurance"), back, "{rest}");
        rested.hurt(99);
        assert_eq!(rested.can("cheat-death"), back, "{rest}");
    }
}

#[test]
fn its_effects_are_hidden_and_idle_while_it_is_off() {
    let skills = ["athletics", "bluff"].map(|skill| json!({ "id": "skill-specialist", "choices": [skill] }));
    let mut on = injured("brakka", &["general"]).with("powers", json!(skills));
    on.make("feat-of-endurance", &[20]);
    on.make("wall-run/leap", &[]);
    on.make("activate-magic-item", &[1]);
    on.make("gift/haste", &[]);
    assert_eq!((on.effects().len(), on.value("attack")), (4, 7));
    let off = on.clone().with("table/eden", false);
    assert_eq!((off.effects(), off.value("attack")), (vec!["Haste"], 6));
    assert_eq!(off.with("table/eden", true).effects(), on.effects());
}

#[test]
fn death_by_damage_applies_only_while_it_is_on() {
    for (eden, status) in [(true, Status::Dead), (false, Status::Dying)] {
        let mut ilse = hero("ilse").with("table", json!({ "eden": eden, "death_by_damage": false }));
        ilse.hurt(40);
        assert_eq!(ilse.status(), status);
    }
}

#[test]
fn its_cards_are_all_shelved() {
    let (on, off) = (injured("wren", &["lower"]), hero("wren").with("table/eden", false));
    assert!(on.sheet.cards_on("").eq(&off.sheet.cards));
    assert_eq!(on.sheet.shelves(), ["Eden: injuries and taboos", "Eden: actions"]);
}

#[test]
fn an_injury_stays_on_a_fresh_sheet() {
    let fresh = injured("ilse", &["muscle"]).hero.fresh().sheet();
    assert!(fresh.traits.iter().any(|fact| fact.text.contains("Muscle")));
}

#[test]
fn the_switch_may_be_typed_at_the_top_of_a_file() {
    let player = Player::of("lite", json!({ "eden": true }));
    assert_eq!(player.hero.data["table"]["eden"], true);
    let player =
        Player::of("lite", json!({ "table": { "eden": "yes" }, "eden": { "tracks": { "effects": "Upper" } } }));
    assert_eq!(
        (player.card("Upper Injury").timing, player.notices().iter().any(|n| n.starts_with("Kept"))),
        ("Injury", false)
    );
}

#[test]
fn a_bad_track_is_refused_by_name() {
    for (track, named) in [(json!({ "effects": "sprain" }), "sprain"), (json!({ "cured_at": 0 }), "cured_at")] {
        let file = json!({ "format": 1, "system": "lite", "eden": { "tracks": [track] } });
        let error = second_wind::save::import::read(&file.to_string()).unwrap_err().to_string();
        assert!(error.contains(named), "{error}");
    }
}

fn chip_presses(player: &Player, inputs: &[Input], found: &mut Vec<Action>) {
    for input in inputs {
        if let Control::Chips(chips) = &input.control {
            found.extend(chips.iter().map(|chip| Action::Edit(chip.edits.clone())));
        }
        chip_presses(player, &opened(player, input), found);
    }
}

/// What a player might press next: mostly an answer, else a rest, a blow, or something on an injury's card.
fn choices(player: &Player, dice: &mut Fair) -> Vec<Action> {
    let sheet = &player.sheet;
    let mut actions = vec![Action::Use("initiative".into())];
    let mut moves = Vec::new();
    match dice.below(6) {
        0 => {
            for card in sheet.cards_on("Eden: injuries and taboos") {
                chip_presses(player, &card.inputs, &mut actions);
                moves.extend(&card.moves);
            }
        }
        1 => moves.extend(&sheet.standing.rests),
        2 if player.status() != Status::Dead => {
            return vec![Action::Damage { amount: 1 + dice.below(45) as i32, kind: DamageType::Untyped, ally: None }];
        }
        _ => moves.extend(sheet.standing.prompts.iter().flat_map(|id| &sheet.question(id).unwrap().answers)),
    }
    let allowed = moves.into_iter().filter(|each| sheet.obstacle(each).is_none());
    actions.extend(allowed.map(|each| Action::Use(each.id.to_string())));
    actions
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn whatever_is_offered_can_be_done_and_saved(seed: u64) {
        let mut source = words(seed);
        let mut dice = Fair(&mut source);
        let mut player = injured("ilse", &["crippling"]).with("eden/visions", true);
        for _ in 0..100 {
            let actions = choices(&player, &mut dice);
            let action = dice.pick(&actions);
            let step = apply(&player.hero, &player.sheet, action, &mut dice);
            player = Player::new(step.unwrap_or_else(|halt| panic!("{action:?}: {halt:?}")).hero);
        }
        prop_assert_eq!(player.reloaded().sheet, player.sheet);
    }
}

#[test]
fn a_new_level_names_no_reworded_card_of_the_whole_table() {
    let fighter =
        Player::load(r#"{ "format": 1, "system": "simplex", "class": "fighter", "table": { "eden": true } }"#);
    let (before, after) = (&fighter.sheet, &fighter.clone().with("level", 2).sheet);
    let told = changes::summary(before, after);
    let told = told.lines().find(|line| line.starts_with("New text on")).expect("his own powers grow");
    let reworded = after.cards.iter().filter(|card| before.card(&card.key).is_some_and(|old| old.text != card.text));
    let shared: Vec<_> = reworded.filter(|card| !card.shelf.is_empty() && !card.personal).collect();
    assert!(!shared.is_empty());
    assert!(shared.iter().all(|card| !told.contains(&card.title)), "{told}");
}
