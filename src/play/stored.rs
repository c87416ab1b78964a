//! Play state to and from conformed JSON. The `Shape` has checked it already, so reading cannot fail.
//! serde's derives would do the same in far more bytes of download.

use serde_json::Value;

use super::state::{AllyState, LastRoll, PlayState, RolledDie};
use crate::hero::Node;
use crate::rules::effect::{Bonus, Effect};
use crate::rules::health::Health;
use crate::rules::named::Named;
use crate::rules::turn::Turn;

pub trait Stored {
    /// What is missing takes its default.
    fn read(node: Node) -> Self;
    fn write(&self) -> Value;
}

macro_rules! scalars {
    ($($kind:ty: $read:expr,)*) => {$(
        impl Stored for $kind {
            fn read(node: Node) -> Self {
                $read(node)
            }

            fn write(&self) -> Value {
                self.clone().into()
            }
        }
    )*};
}

scalars! {
    bool: Node::flag,
    i32: |node: Node| node.int_or(0),
    String: |node: Node| node.text().to_owned(),
}

impl<T: Named + Default> Stored for T {
    fn read(node: Node) -> Self {
        node.id().unwrap_or_default()
    }

    fn write(&self) -> Value {
        self.id().into()
    }
}

impl<T: Stored> Stored for Option<T> {
    fn read(node: Node) -> Self {
        (!node.0.is_null()).then(|| T::read(node))
    }

    fn write(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::write)
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn read(node: Node) -> Self {
        node.items().map(T::read).collect()
    }

    fn write(&self) -> Value {
        self.iter().map(T::write).collect()
    }
}

fn object(fields: &mut [(&str, Value)]) -> Value {
    Value::Object(fields.iter_mut().map(|(key, value)| ((*key).to_owned(), value.take())).collect())
}

/// A field's name is its key. One that is left out does not compile.
macro_rules! structs {
    ($($name:ident { $($field:ident),* })*) => {$(
        impl Stored for $name {
            fn read(node: Node) -> Self {
                Self { $($field: Stored::read(node.get(stringify!($field)))),* }
            }

            fn write(&self) -> Value {
                object(&mut [$((stringify!($field), self.$field.write())),*])
            }
        }
    )*};
}

structs! {
    PlayState { health, used, effects, allies, prompts, turn, hurt_by }
    Health { damage, temporary, surges_spent, failed_saves, rallied, dead }
    Effect { name, note, until, condition, bonuses, ongoing, damage_type, fixed_d20, sustain, foe_saves, breaker, sole, fresh, rounds }
    Bonus { to, amount }
    AllyState { key, damage, slain, rests, lasts, until }
    Turn { running, spent, extra }
    LastRoll { move_id, kind, d20s, damage_dice, before, edited }
    RolledDie { face, failed, added }
}
