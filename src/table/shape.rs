//! The keys of a saved table, with their limits.

use super::challenge::{Challenge, FAILURES, MOST_COMPLEXITY};
use super::fight::{MOST_COMBATANTS, Waiting};
use super::monster::Defense;
use crate::play::state::{AMOUNT, BONUS, PLAY};
use crate::rules::named::Named;
use crate::save::file::TABLE_VERSION;
use crate::save::limits;
use crate::save::shape::{Field, Shape, field};

pub const FORMAT: i64 = 1;
const MOST_PREPARED: usize = 100;

const NAME: Shape = Shape::Text(limits::NAME);
const COUNT: Shape = Shape::Int(0, 999_999);
const DEFENSE: Shape = Shape::Int(0, limits::BONUS);
const FEW: Shape = Shape::Int(1, 10);

pub const MONSTER: Shape = Shape::Object(&[
    field("name", NAME).required(),
    field("count", Shape::Int(1, MOST_COMBATANTS as i64)),
    field("note", Shape::Text(limits::PARAGRAPH)),
    field("hp", Shape::Int(1, limits::AMOUNT)).required(),
    field("ac", DEFENSE),
    field("fortitude", DEFENSE),
    field("reflex", DEFENSE),
    field("will", DEFENSE),
    field("initiative", BONUS),
    field("attack", BONUS),
    field("against", Shape::Id("a defense", Defense::ids)),
    field("attacks", FEW),
    field("targets", FEW),
    field("damage", NAME),
    field("row", Shape::List(&AMOUNT, 20)),
    field("saves", BONUS),
    field("action_points", Shape::Int(0, 10)),
    field("xp", COUNT),
]);
pub const MONSTERS: Field = field("monsters", Shape::List(&MONSTER, MOST_COMBATANTS));
const TIMER: &[Field] = &[
    field("effect", Shape::Text(3 * limits::NAME)),
    field("source", COUNT),
    field("rounds", COUNT),
    field("fresh", Shape::Flag),
];
const COMBATANT: &[Field] = &[
    field("key", COUNT).required(),
    field("name", Shape::Text(limits::NAME + 10)),
    field("hero", NAME),
    // Its place among the fight's monsters, from 1.
    field("monster", COUNT),
    field("initiative", Shape::Int(-999_999, 999_999)),
    field("waiting", Shape::Id("a way to wait", Waiting::ids)),
    PLAY,
    field("timers", Shape::List(&Shape::Object(TIMER), 200)),
];
const FIGHT: &[Field] = &[
    field("round", COUNT),
    field("turn", COUNT),
    MONSTERS,
    field("combatants", Shape::List(&Shape::Object(COMBATANT), MOST_COMBATANTS)),
];
const CHALLENGE: &[Field] = &[
    field("complexity", Shape::Int(1, MOST_COMPLEXITY as i64)),
    field("successes", Shape::Int(0, Challenge::needed(MOST_COMPLEXITY) as i64)),
    field("failures", Shape::Int(0, FAILURES as i64)),
];
pub const TABLE: Shape = Shape::Object(&[
    field(TABLE_VERSION, Shape::Int(FORMAT, FORMAT)),
    field("pattern", Shape::Text(limits::HERO_BYTES)),
    field("absent", Shape::List(&NAME, limits::ENTRIES)),
    field("fight", Shape::Object(FIGHT)),
    field("prepared", Shape::List(&Shape::Object(&[field("name", NAME).required(), MONSTERS]), MOST_PREPARED)),
    field("challenge", Shape::Object(CHALLENGE)),
]);
