//! The 3.5 rule set. Expected values come from the rules.

#[allow(dead_code)]
#[path = "../saves/shaped.rs"]
mod shaped;
#[path = "../support/mod.rs"]
mod support;

mod any_hero;
mod attacks;
mod content;
mod examples;
mod form;
mod health;
mod mutants;
mod numbers;
mod published;
mod rounds;
mod spells;
mod tools;

use serde_json::{Value, json};
use support::Player;

fn hild() -> Player {
    Player::load(include_str!("../heroes/hild.json"))
}

/// A half-elf with 10 in every score, unless `keys` say otherwise. Every hit die after the first shows 4.
fn hero(classes: &[(&str, usize)], mut keys: Value) -> Player {
    let each = classes.iter().flat_map(|&(class, levels)| vec![class; levels]);
    let level = |(position, class)| json!({ "class": class, "hit_die": (position > 0).then_some(4) });
    keys["levels"] = each.enumerate().map(level).collect();
    if keys["race"].is_null() {
        keys["race"] = "half-elf".into();
    }
    Player::of("house35", keys)
}

/// An own item with one bonus.
fn item(name: &str, to: &str, amount: i32, kind: &str) -> Value {
    json!({ "name": name, "bonuses": [{ "to": to, "amount": amount, "type": kind }] })
}

/// Where the build departs from the rules.
fn departures(player: &Player) -> String {
    player.notices().into_iter().filter(|notice| notice.starts_with("House-ruled")).collect()
}
