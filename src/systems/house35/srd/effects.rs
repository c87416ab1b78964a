//! What conditions, spells and class features do to the numbers while they last. An effect is known by its name.

use std::sync::LazyLock;

use super::formula::{Grant, Scope, grants};
use super::{Columns, table};
use crate::rules::effect::{Bonus, Breaker, Effect, Until};
use crate::sheet::reference;
use crate::systems::house35::REFERENCE;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Condition,
    Feature,
    Spell,
    /// A spell that always reaches its caster.
    Personal,
}

pub struct Known {
    pub id: &'static str,
    pub name: &'static str,
    pub source: Source,
    lasts: &'static str,
    pub bonuses: Vec<Grant>,
    pub traits: &'static str,
}

pub static ALL: LazyLock<Vec<Known>> = LazyLock::new(|| table(include_str!("effects.txt"), read));

fn read(row: &Columns) -> Known {
    let [name, source, lasts, bonuses, traits, ..] = row.0;
    let source = match source {
        "c" => Source::Condition,
        "f" => Source::Feature,
        "s" => Source::Spell,
        _ => Source::Personal,
    };
    Known { id: row.id(), name, source, lasts, bonuses: grants(bonuses), traits }
}

pub fn named(name: &str) -> Option<&'static Known> {
    ALL.iter().find(|known| known.name == name)
}

/// The effect of a spell. The class feature called Rage is not the spell of that name.
pub fn of_spell(name: &str) -> Option<&'static Known> {
    named(name).filter(|known| matches!(known.source, Source::Spell | Source::Personal))
}

impl Known {
    /// A condition's entry in the reference.
    pub fn text(&self) -> &'static str {
        let topics = reference::read(REFERENCE);
        topics.iter().find(|topic| topic.title == self.name).map_or("", |topic| topic.text)
    }

    /// Its amounts are fixed now, by the level of whoever gives it.
    pub fn effect(&self, scope: &Scope) -> Effect {
        let (until, rounds) = match self.lasts {
            "r" => (Until::StartOfTurn, 0),
            "d" => (Until::ExtendedRest, 0),
            "a" | "e" => (Until::Rest, 0),
            sum => (Until::Rest, scope.value(sum)),
        };
        let bonus = |grant: &Grant| Bonus { to: grant.to.to_owned(), amount: scope.value(grant.amount) };
        let mut effect = Effect::new(self.name, until);
        effect.rounds = rounds;
        effect.bonuses = self.bonuses.iter().map(bonus).collect();
        (effect.breaker, effect.sole) = ((self.lasts == "a").then_some(Breaker::Attacking), true);
        effect
    }
}
