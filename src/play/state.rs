//! What play adds to a hero, and its shape in the file.

use serde_json::Value;

use super::edit::put;
use super::stored::Stored;
use crate::hero::Hero;
use crate::rules::condition::Condition;
use crate::rules::damage::DamageType;
use crate::rules::effect::{Bonus, Breaker, Effect, Until};
use crate::rules::health::{FATAL_FAILURES, Health, MOST_DAMAGE};
use crate::rules::named::Named;
use crate::rules::turn::{Cost, Turn};
use crate::save::error::LoadError;
use crate::save::shape::{Field, Shape, field};
use crate::save::{file, limits};
use crate::sheet::moves::RollKind;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayState {
    pub health: Health,
    /// The id of each limited use, once for each time it was spent.
    pub used: Vec<String>,
    pub effects: Vec<Effect>,
    pub allies: Vec<AllyState>,
    /// The ids of the questions that wait for an answer.
    pub prompts: Vec<String>,
    pub turn: Turn,
    /// The types of damage taken since the hero's last turn ended.
    pub hurt_by: Vec<DamageType>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AllyState {
    pub key: String,
    pub damage: i32,
    pub slain: bool,
    /// Extended rests since it was slain.
    pub rests: i32,
    /// How long a summons serves, in words and as the moment it leaves. A companion has neither.
    pub lasts: String,
    pub until: Option<Until>,
}

/// The roll just made, and the state before it, so that a power can change the die and replay what followed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LastRoll {
    pub move_id: String,
    pub kind: RollKind,
    pub d20s: Vec<RolledDie>,
    pub damage_dice: Vec<i32>,
    pub before: PlayState,
    /// The top-level keys that the roll edited, with their values before it, as JSON. Most rolls edit none.
    pub edited: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RolledDie {
    /// 0 until it is rolled.
    pub face: i32,
    pub failed: bool,
    /// Each names the power that gave it.
    pub added: Vec<Bonus>,
}

impl PlayState {
    /// Uses up the effect that fixes the next d20, if there is one.
    pub fn take_fixed_d20(&mut self) -> Option<Effect> {
        let position = self.effects.iter().position(|effect| effect.fixed_d20 > 0)?;
        Some(self.effects.remove(position))
    }
}

impl LastRoll {
    pub fn of(hero: &Hero) -> Option<Self> {
        Stored::read(hero.node().get(LAST_ROLL.key))
    }
}

pub const MOST_TARGETS: usize = 25;
pub const MOST_SPENT_ACTIONS: usize = 10;
pub const MOST_EDITED: usize = 100_000;

const KEY: Shape = Shape::Text(3 * limits::NAME);
const COUNT: Shape = Shape::Int(0, MOST_DAMAGE as i64);
const FACE: Shape = Shape::Int(0, 20);
pub const AMOUNT: Shape = Shape::Int(0, limits::AMOUNT);
pub const BONUS: Shape = Shape::Int(-limits::BONUS, limits::BONUS);
pub const CONDITION: Shape = Shape::Id("a condition", Condition::ids);
pub const COST: Shape = Shape::Id("a kind of action", Cost::ids);
pub const DAMAGE_TYPE: Shape = Shape::Id("a damage type", DamageType::ids);
pub const UNTIL: Shape = Shape::Id("a duration", Until::ids);
const BONUSES: Shape =
    Shape::List(&Shape::Object(&[field("to", Shape::Text(limits::NAME)), field("amount", BONUS)]), 10);

const HEALTH: &[Field] = &[
    field("damage", COUNT),
    field("temporary", AMOUNT),
    field("surges_spent", COUNT),
    field("failed_saves", Shape::Int(0, FATAL_FAILURES as i64)),
    field("rallied", Shape::Flag),
    field("dead", Shape::Flag),
];
const EFFECT: &[Field] = &[
    field("name", Shape::Text(limits::NAME)),
    field("note", KEY),
    field("until", UNTIL),
    field("condition", CONDITION),
    field("bonuses", BONUSES),
    field("ongoing", AMOUNT),
    field("damage_type", DAMAGE_TYPE),
    field("fixed_d20", FACE),
    field("sustain", COST),
    field("foe_saves", Shape::Flag),
    field("breaker", Shape::Id("an event", Breaker::ids)),
    field("sole", Shape::Flag),
    field("fresh", Shape::Flag),
    field("rounds", AMOUNT),
];
const ALLY: &[Field] = &[
    field("key", Shape::Text(limits::NAME)),
    field("damage", COUNT),
    field("slain", Shape::Flag),
    field("rests", COUNT),
    field("lasts", Shape::Text(limits::NAME)),
    field("until", UNTIL),
];
const TURN: &[Field] = &[
    field("running", Shape::Flag),
    field("spent", Shape::List(&COST, MOST_SPENT_ACTIONS)),
    field("extra", Shape::Flag),
];
const STATE: Shape = Shape::Object(&[
    field("health", Shape::Object(HEALTH)),
    field("used", Shape::List(&Shape::Text(limits::NAME + 20), 600)),
    field("effects", Shape::List(&Shape::Object(EFFECT), 50)),
    field("allies", Shape::List(&Shape::Object(ALLY), 50)),
    field("prompts", Shape::List(&KEY, 200)),
    field("turn", Shape::Object(TURN)),
    field("hurt_by", Shape::List(&DAMAGE_TYPE, 20)),
]);
const DIE: &[Field] = &[field("face", FACE), field("failed", Shape::Flag), field("added", BONUSES)];

pub const PLAY: Field = field("play", STATE);
pub const LAST_ROLL: Field = field(
    "last_roll",
    Shape::Object(&[
        field("move_id", KEY),
        field("kind", Shape::Id("a kind of roll", RollKind::ids)),
        field("d20s", Shape::List(&Shape::Object(DIE), MOST_TARGETS)),
        field("damage_dice", Shape::List(&FACE, 10)),
        field("before", STATE),
        field("edited", Shape::Text(MOST_EDITED)),
    ]),
);

pub fn with_play(hero: &Hero, play: &PlayState, last_roll: Option<&LastRoll>) -> Result<Hero, LoadError> {
    let mut data = Value::clone(&hero.data);
    let old = data.get_mut(PLAY.key).map(Value::take).unwrap_or_default();
    put(&mut data, PLAY.key, overlay(old, play.write()));
    put(&mut data, LAST_ROLL.key, overlay(Value::Null, last_roll.map(Stored::write).unwrap_or_default()));
    Ok(Hero { data: file::validate(hero.system, data)?, ..hero.clone() })
}

/// Writes `new` over `old`, keeping the keys that only `old` has. Defaults are left out.
fn overlay(old: Value, new: Value) -> Value {
    match new {
        Value::Object(fields) => {
            let mut merged = if let Value::Object(old) = old { old } else { Default::default() };
            for (key, value) in fields {
                let old = merged.iter_mut().find(|(held, _)| **held == key).map(|(_, old)| old.take());
                match (old.is_some(), overlay(old.unwrap_or_default(), value)) {
                    (false, Value::Null) => {}
                    (true, Value::Null) => drop(merged.shift_remove(&key)),
                    (_, value) => drop(merged.insert(key, value)),
                }
            }
            if merged.is_empty() { Value::Null } else { Value::Object(merged) }
        }
        Value::Array(items) if !items.is_empty() => {
            let mut olds = if let Value::Array(olds) = old { olds } else { Vec::new() };
            let entry = |item: Value| {
                let same =
                    |old: &Value| ["name", "key", "to"].iter().all(|key| old[key] == item[key] || item[key] == "");
                let old = olds.iter().position(same).map(|position| olds.remove(position));
                match overlay(old.unwrap_or_default(), item) {
                    Value::Null => Value::Object(Default::default()),
                    kept => kept,
                }
            };
            items.into_iter().map(entry).collect()
        }
        Value::Array(_) => Value::Null,
        default if default == false || default == 0 || default == "" => Value::Null,
        value => value,
    }
}
