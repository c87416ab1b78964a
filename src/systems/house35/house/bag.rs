//! A creature in a bag of holding: who fits, the risk of a rupture, and the air.

use super::{gamble, tool};
use crate::hero::Node;
use crate::play::{Halt, Scene};
use crate::sheet::card::Card;
use crate::sheet::form::{Control, Form, Input};
use crate::sheet::moves::Move;
use crate::sheet::rule::Cue;
use crate::systems::house35::edits::{set, setting};
use crate::systems::house35::srd::Menu;
use crate::systems::house35::srd::armory::BAGS;
use crate::systems::house35::text::append;

const AIR_MINUTES: i32 = 10;
const RUPTURE_PERCENT: i32 = 5;
const MINUTES: &str = "track/bag_minutes";

pub const PASSENGERS: [(&str, &str); 5] = [
    ("small", "Small, without gear"),
    ("small-laden", "Small, in armor or with gear"),
    ("slim", "Human or elf, without gear"),
    ("slim-laden", "Human or elf, with gear"),
    ("broad", "Dwarf, or other large frame"),
];

pub fn menu() -> Menu {
    BAGS.iter().map(|&(id, name, ..)| (id, name)).collect()
}

pub fn card(data: Node, aim: &Form, cards: &mut Vec<Card>) {
    let bag = aim.node("bag").text_or(data.get("bag").text_or("iii"));
    let passenger = aim.node("passenger").text_or("small");
    let (fits, verdict) = match (passenger, bag) {
        ("broad" | "slim-laden", _) => (false, "They cannot pass the two-foot opening."),
        (_, "i" | "ii") => (false, "No creature fits in a bag below type III."),
        (_, "iii") => (true, "One fits."),
        ("slim", _) => (true, "Two fit."),
        _ => (true, "Three fit."),
    };
    let card = tool(cards, "bag", "Ride in a bag of holding", "");
    if let Some(minutes) = data.get(MINUTES).int() {
        let air = |minutes: i32| match AIR_MINUTES - minutes {
            left @ 1.. => format!("Air for {left} of {AIR_MINUTES} minutes is left"),
            _ => "The air is gone: whoever is inside suffocates".to_owned(),
        };
        let wait = Move::new("bag/wait", "A minute passes").titled(air(minutes + 1));
        card.moves.push(wait.then(setting(MINUTES, Some((minutes + 1).min(AIR_MINUTES)))));
        card.moves.push(Move::new("bag/leave", "Pull them out").then(setting(MINUTES, None)));
        append!(card.text[0], "", "{}.", air(minutes));
    } else {
        let risky = passenger == "small-laden";
        let odds = if risky && fits { "The bag ruptures 5% of the time" } else { "" };
        let enter = gamble("bag/enter", "Climb in", odds.into(), enter, if risky { "risky" } else { "" }.into());
        card.moves.push(enter.unless(!fits, verdict));
        card.text[0] += verdict;
    }
    card.text[0] += " A creature inside is paralyzed, and no item works there.";
    card.inputs.push(Input::new("aim/bag", "Which bag", Control::Menu { value: bag.to_owned(), options: menu() }));
    card.inputs.push(aim.menu("passenger", "Who climbs in", PASSENGERS.to_vec()));
}

fn enter(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    if !cue.about.is_empty() {
        let face = scene.die(100, "Does the bag rupture".to_owned())?;
        scene.say(format!("{face} (d100). It ruptures on {RUPTURE_PERCENT} or less."));
        if face <= RUPTURE_PERCENT {
            scene.headline += ": the bag ruptures";
            return Ok(());
        }
    }
    scene.headline += ": inside, paralyzed, with air for 10 minutes";
    scene.edit(&[set(MINUTES, 0)])
}
