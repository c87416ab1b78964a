//! Rolling ability scores, and trading points between them.

use super::gamble;
use crate::hero::Node;
use crate::play::{Halt, Scene};
use crate::rules::named::Named;
use crate::sheet::counted;
use crate::sheet::moves::Move;
use crate::sheet::rule::Cue;
use crate::systems::house35::edits::{clear, set};
use crate::systems::house35::srd::abilities::{Ability, modifier};
use crate::systems::house35::text::append;

pub const ROLL: &str = "roll-scores";
pub const LEAST: i32 = 3;
pub const MOST: i32 = 18;

pub fn numbers(list: Node) -> Vec<i32> {
    list.items().filter_map(Node::int).collect()
}

/// Four dice, less the lowest.
fn score_of(dice: &[i32]) -> i32 {
    dice.iter().sum::<i32>() - dice.iter().min().unwrap_or(&0)
}

/// Why a set of six must be rolled again, if it must.
pub fn flaw(set: &[i32]) -> Option<&'static str> {
    if set.iter().all(|&score| score <= 13) {
        Some("its highest score is 13 or less")
    } else if set.iter().map(|&score| modifier(score)).sum::<i32>() <= 0 {
        Some("its modifiers add up to 0 or less")
    } else {
        None
    }
}

pub fn is_whole_set(set: &[i32]) -> bool {
    set.len() == 6 && set.iter().all(|score| (LEAST..=MOST).contains(score))
}

/// The points that the step up to this score takes from others.
fn step_cost(to: i32) -> i32 {
    (to - 14).clamp(2, 4)
}

/// What trading has taken from some scores, and what the steps up of others cost.
pub struct Trade {
    pub freed: i32,
    pub cost: i32,
}

impl Trade {
    pub fn read(data: Node) -> Self {
        let mut trade = Self { freed: 0, cost: 0 };
        for id in Ability::all().map(Ability::id) {
            if let (Some(was), Some(is)) = (data.get("before_trading").get(id).int(), data.get("scores").get(id).int())
            {
                trade.freed += (was - is).max(0);
                trade.cost += (was + 1..=is).map(step_cost).sum::<i32>();
            }
        }
        trade
    }

    pub fn text(&self) -> String {
        let Self { freed, cost } = *self;
        let balance = match freed - cost {
            0 if cost == 0 => return "To trade, lower one score and raise another.".to_owned(),
            0 => "The trade is even.".to_owned(),
            left @ 1.. => format!("{} left to spend.", counted(left, "point")),
            short => format!("Take {} more from other scores.", -short),
        };
        format!("You gave up {} and your steps up cost {cost}. {balance}", counted(freed, "point"))
    }
}

/// The six scores that 24 dice make.
pub fn set_of(dice: &[i32]) -> Vec<i32> {
    dice.chunks(4).map(score_of).collect()
}

/// "15 (6 + 5 + 4, dropping 2) · 9 (…)". A line breaks only between scores.
pub fn dice_text(dice: &[i32]) -> String {
    let mut text = String::new();
    for four in dice.chunks(4) {
        let (score, mut kept) = (score_of(four), String::new());
        let lowest = four.iter().sum::<i32>() - score;
        let mut dropped = false;
        for &face in four {
            if face == lowest && !dropped {
                dropped = true;
            } else {
                append!(kept, "\u{a0}+\u{a0}", "{face}");
            }
        }
        append!(text, " · ", "{score}\u{a0}({kept},\u{a0}dropping\u{a0}{lowest})");
    }
    text
}

pub fn roll_move() -> Move {
    gamble(ROLL, "Roll scores", "4d6 less the lowest, six times. A poor set is rolled again.".into(), roll, "".into())
}

fn roll(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    loop {
        let mut dice = Vec::new();
        for position in 0..24 {
            dice.push(scene.die(6, format!("Score {}, die {} of 4", position / 4 + 1, position % 4 + 1))?);
        }
        let (set_of_six, mut listed) = (set_of(&dice), String::new());
        for score in &set_of_six {
            append!(listed, ", ", "{score}");
        }
        if let Some(flaw) = flaw(&set_of_six) {
            scene.say(format!("{listed} was rolled again, as {flaw}."));
            continue;
        }
        scene.headline = format!("Scores: {listed}");
        return scene.edit(&[
            set("rolled", set_of_six),
            set("rolled_dice", dice),
            clear("scores"),
            clear("before_trading"),
        ]);
    }
}
