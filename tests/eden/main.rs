//! The Spirits of Eden variants. Expected values come from the rule text and `docs/eden.md`.

mod actions;
mod combat;
mod death;
mod feat;
mod injuries;
mod layer;
mod recovery;
#[path = "../support/mod.rs"]
mod support;

use second_wind::play::Action;
use second_wind::sheet::form::{Control, Input};
use serde_json::{Value, json};
use support::Player;

/// A hero of `tests/heroes/`, at a table that plays with Eden.
fn hero(name: &str) -> Player {
    let text = std::fs::read_to_string(format!("tests/heroes/{name}.json")).unwrap();
    Player::load(&text).with("table/eden", true)
}

fn with_tracks(name: &str, tracks: Value) -> Player {
    hero(name).with("eden/tracks", tracks)
}

/// With one injury that has these effects.
fn injured(name: &str, effects: &[&str]) -> Player {
    with_tracks(name, json!([{ "effects": effects }]))
}

fn trained(name: &str, skill: &str) -> Player {
    hero(name).with("powers", json!([{ "id": "skill-specialist", "choices": [skill] }]))
}

fn tracks(player: &Player) -> &[Value] {
    player.hero.data["eden"]["tracks"].as_array().map_or(&[], Vec::as_slice)
}

/// A track's successes, failures and degenerations.
fn progress(player: &Player, track: usize) -> [i64; 3] {
    ["successes", "failures", "degenerations"].map(|key| tracks(player)[track][key].as_i64().unwrap_or(0))
}

/// What a fold or a drawer holds.
fn opened(player: &Player, input: &Input) -> Vec<Input> {
    match input.control {
        Control::Drawer(drawer) => drawer.0(&player.hero, &input.path),
        _ => input.children().to_vec(),
    }
}

/// Presses the chip with this label, wherever it is among the inputs.
#[track_caller]
fn press_chip(player: &mut Player, inputs: &[Input], label: &str) {
    let all = inputs.iter().chain(inputs.iter().flat_map(Input::children));
    let mut chips = all.flat_map(|input| if let Control::Chips(chips) = &input.control { &chips[..] } else { &[] });
    let chip = chips.find(|chip| chip.label == label).expect("a chip with that label");
    player.act(Action::Edit(chip.edits.clone()), &[]);
}
