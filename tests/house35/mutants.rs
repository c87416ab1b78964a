//! A sound hero with a few slips in its file is refused, or else can be built on and played at random.

use proptest::prelude::*;
use second_wind::play::{Action, apply};
use second_wind::rules::damage::DamageType;
use second_wind::rules::dice::Fair;
use second_wind::rules::named::Named;
use second_wind::save::{file, import};
use second_wind::sheet::form::Control;
use second_wind::sheet::markdown;
use serde_json::{Value, json};

use crate::form::inputs;
use crate::support::{Player, seeded, words};
use crate::{hero, item};

fn sound_hero(dice: &mut Fair) -> Value {
    let veteran = hero(
        &[("barbarian", 7), ("monk", 7), ("paladin", 4), ("sorcerer", 2)],
        json!({
            "scores": { "str": 17, "dex": 15, "con": 14, "wis": 14, "cha": 16 },
            "rolled": [17, 16, 15, 14, 14, 10],
            "feats": ["power-attack", "two-weapon-fighting", "endurance", "diehard", { "id": "own", "uses": 2 }],
            "weapons": [{ "id": "quarterstaff", "extra_dice": "1d6 fire" }, { "id": "composite-longbow", "strength": 2 }],
            "items": [item("Belt", "con", 4, "enhancement"), { "name": "Wand", "charges": 2, "weight": "1/2" }],
            "spells": ["bless", "magic-missile", "enlarge-person"],
            "xp": [{ "for": "start", "amount": 190_000 }],
            "track": { "nonlethal": 5, "negative_levels": 1, "ability_damage": { "con": 2 } },
            "aim": { "weapon": 0, "ac": 20, "power_attack": 3, "two_weapons": true, "flurry": true, "gift": "haste" },
        }),
    );
    let hero = if dice.below(2) == 0 { veteran.hero } else { veteran.hero.system.random_hero(dice) };
    serde_json::from_str(&file::write(&hero)).unwrap()
}

/// Changes one place, at any depth. Most slips keep the type, so that most files still load.
fn slip(value: &mut Value, dice: &mut Fair) {
    const NUMBERS: [i64; 12] = [-99, -1, 0, 1, 2, 3, 9, 19, 20, 60, 99, 9_999];
    const TEXTS: [&str; 12] =
        ["", "own", "wizard", "cleric", "monk", "net", "size", "20d100", "1/0", "65535.99", "Rage", "é–𝔡"];
    let roll = dice.below(12);
    match value {
        Value::Object(keys) if !keys.is_empty() => {
            let key = keys.keys().nth(dice.below(keys.len())).unwrap().clone();
            if roll == 0 { drop(keys.remove(&key)) } else { slip(&mut keys[&key], dice) }
        }
        Value::Array(items) if !items.is_empty() => {
            let position = dice.below(items.len());
            match roll {
                0 | 1 => drop(items.remove(position)),
                2 | 3 => items.extend(vec![items[position].clone(); 1 + dice.below(19)]),
                4 => items.reverse(),
                _ => slip(&mut items[position], dice),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(_) if roll > 0 => *value = json!(dice.pick(&NUMBERS)),
        _ => *value = json!(dice.pick(&TEXTS)),
    }
}

fn any_action(player: &Player, dice: &mut Fair) -> Action {
    let amount = *dice.pick(&[1, 5, 12, 50, 9_999]);
    match dice.below(10) {
        0 => Action::Damage { amount, kind: *dice.pick(&DamageType::all().collect::<Vec<_>>()), ally: None },
        1 => Action::Heal { amount, ally: None },
        2 => Action::Gain(dice.pick(&player.sheet.conditions).clone()),
        3 => {
            let presses = inputs(player).into_iter().flat_map(|input| match input.control {
                Control::Button(edits) => vec![edits],
                Control::Chips(chips) => chips.into_iter().map(|chip| chip.edits).collect(),
                _ => Vec::new(),
            });
            Action::Edit(dice.pick(&presses.collect::<Vec<_>>()).clone())
        }
        _ => {
            let moves = player.moves().into_iter().filter(|each| player.sheet.stat(&each.id).is_none());
            Action::Use(dice.pick(&moves.collect::<Vec<_>>()).id.to_string())
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn what_loads_can_be_played(seed: u64) {
        let mut words = words(seed);
        let dice = &mut Fair(&mut words);
        let mut data = sound_hero(dice);
        let mut player = Player::load(&data.to_string());
        for _ in 0..12 {
            let mut mutant = data.clone();
            slip(&mut mutant, dice);
            if let Ok(mut heroes) = import::read(&mutant.to_string()) {
                (data, player) = (mutant, Player::new(heroes.remove(0)));
            }
        }
        inputs(&player);
        for _ in 0..20 {
            if let Ok(step) = apply(&player.hero, &player.sheet, &any_action(&player, dice), dice) {
                player = Player::new(step.hero);
            }
        }
        prop_assert_eq!(markdown::stat_block(&player.reloaded().sheet), markdown::stat_block(&player.sheet));
    }
}
