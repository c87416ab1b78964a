//! Our advice to a new player, which no rule gives: how each class plays, and where its scores and skill points go.

use serde_json::Value;

use super::build::Build;
use super::house::scores::{LEAST, MOST};
use super::srd::classes::Class;
use super::srd::{lists, skills, words};

/// For each class: how it plays, its abilities from the one that matters most, and the skills to take first.
static ADVICE: [[&str; 3]; 11] = [
    ["Rages, runs fast and hits hardest", "str con dex wis int cha", "climb intimidate listen survival"],
    ["Sings to aid allies, talks, and casts a little", "cha dex con int str wis", "bluff diplomacy perform"],
    ["Heals and casts in heavy armor", "wis con str cha dex int", "concentration heal knowledge-religion"],
    [
        "Casts, keeps a beast, and later becomes one",
        "wis con dex int str cha",
        "concentration knowledge-nature survival",
    ],
    ["Every weapon and armor, and the most feats", "str con dex wis int cha", "climb intimidate jump"],
    ["Fights fast, with no weapon or armor", "wis dex str con int cha", "jump listen spot tumble"],
    ["A holy knight who smites and heals", "str cha con wis dex int", "diplomacy heal ride"],
    [
        "Tracks and hunts, with a bow or two blades",
        "dex str con wis int cha",
        "hide listen move-silently spot survival",
    ],
    [
        "Sneaks, finds traps and strikes the unwary",
        "dex int con cha wis str",
        "disable-device hide listen move-silently open-lock search spot tumble",
    ],
    ["Frail, and casts a few spells often", "cha dex con wis int str", "concentration spellcraft"],
    [
        "Frail, and prepares any spell from a book",
        "int dex con wis cha str",
        "concentration knowledge-arcana spellcraft",
    ],
];

pub fn pitch(class: Class) -> &'static str {
    ADVICE[class as usize][0]
}

/// A whole set of six as `scores`, the best where the class needs it most.
pub fn scores(set: &[i32], class: Class) -> Value {
    let (mut scores, mut abilities) = (Value::Null, words(ADVICE[class as usize][1]));
    for score in (LEAST..MOST + 1).rev() {
        for _ in set.iter().filter(|&&rolled| rolled == score) {
            scores[abilities.next().unwrap_or_default()] = score.into();
        }
    }
    scores
}

/// The `skills` of the level at this position, with the points that are left spent on class skills:
/// first on those that the hero has, then on the usual ones, and then on any.
pub fn skill_points(build: &Build, position: usize) -> Value {
    let class = build.levels[position].class;
    let (spent, mut left) = (build.data.get(&format!("levels/{position}/skills")), build.points_left(class));
    let mut points = spent.0.clone();
    for pass in 0..3 {
        for (skill, &half_ranks) in skills::ALL.iter().zip(&build.half_ranks) {
            let turn = if half_ranks > 0 { 0 } else { 2 - i32::from(lists(ADVICE[class as usize][2], skill.id)) };
            let more = ((build.most_half_ranks(skill) - half_ranks) / 2).min(left);
            if turn == pass && more > 0 && build.is_class_skill(skill, class) && (pass == 0 || !skill.is_second()) {
                points[skill.id] = (spent.get(skill.id).int_or(0) + more).into();
                left -= more;
            }
        }
    }
    points
}
