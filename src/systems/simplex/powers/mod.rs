//! Powers and traits, read from data. `cards` shows them, `words` words them and `perform` carries them out.

pub mod attack;
pub mod cards;
pub mod perform;
mod summons;
pub mod vocabulary;
mod words;

use self::vocabulary::{Circumstance, Deed, Growth, When, Who};
use super::build::Pick;
use super::terms::Defense;
use crate::hero::Node;
use crate::rules::condition::Condition;
use crate::rules::damage::DamageType;
use crate::rules::effect::Until;
use crate::rules::modifier::target::ATTACKS;
use crate::rules::named::Named;
use crate::rules::turn::Cost;
use crate::sheet::card::Usage;
use crate::sheet::moves::Outcome;

pub struct Power<'a> {
    /// Of its card and of its move.
    pub key: String,
    pub node: Node<'a>,
    /// A hero's own powers and the basic attack have none.
    pub source: Option<&'a Pick<'a>>,
    pub name: &'a str,
    pub usage: Usage,
    pub cost: Cost,
    pub attack: Option<Defense>,
    pub dice: i32,
    pub most_targets: usize,
    pub needs: Option<Circumstance>,
    /// The name of the stance, form or song that it enters or depends on.
    pub state: &'a str,
    /// The name of the uses that it shares with other powers, or nothing.
    pub pool: &'a str,
    pub clauses: Vec<Clause>,
}

/// One of a power's `effects`, with its defaults filled in and its amount at the hero's level.
#[derive(Clone, Copy)]
pub struct Clause {
    pub when: When,
    pub only_if: Option<Circumstance>,
    pub who: Who,
    pub deed: Deed,
    pub amount: i32,
    /// The id of the number that a bonus reaches.
    pub to: &'static str,
    pub condition: Condition,
    pub damage_type: Option<DamageType>,
    pub until: Until,
}

/// Clauses that apply just now, each with its power.
pub type Due<'a> = Vec<(&'a Power<'a>, Clause)>;

impl<'a> Power<'a> {
    pub fn read(node: Node<'a>, key: String, source: Option<&'a Pick<'a>>, level: i32) -> Self {
        let usage: Usage = node.get("usage").id().unwrap_or_default();
        let attack = node.get("attack").id().filter(|_| usage != Usage::Always);
        let usual = match (usage, attack) {
            (Usage::Always, _) => When::Always,
            (_, Some(_)) => When::Hit,
            (_, None) => When::Use,
        };
        let name = node.get("name").text_or("Unnamed power");
        Power {
            key,
            node,
            source,
            name,
            usage,
            cost: node.get("action").id().unwrap_or(if usage == Usage::Always { Cost::Free } else { Cost::Standard }),
            attack,
            dice: node.get("dice").int_or(1),
            most_targets: node.get("targets").int_or(1) as usize,
            needs: node.get("needs").id(),
            state: node.get("state").text_or(name),
            pool: node.get("pool").text().trim(),
            clauses: node.get("effects").items().map(|effect| Clause::read(effect, usual, level)).collect(),
        }
    }

    /// An attack that the hero can make on any turn, with no need to prepare.
    pub fn is_plain_attack(&self) -> bool {
        let harms = self.attack.is_some() && self.dice > 0;
        let is_ready = matches!(self.needs, None | Some(Circumstance::NoState));
        harms && is_ready && self.usage == Usage::AtWill && self.cost == Cost::Standard
    }

    pub fn is_limited(&self) -> bool {
        matches!(self.usage, Usage::Encounter | Usage::Daily)
    }

    pub fn depends_on(&self, needed: Circumstance) -> bool {
        self.needs == Some(needed) || self.clauses.iter().any(|clause| clause.only_if == Some(needed))
    }

    /// Uses go by name, so that copying a class or removing another power does not hand them on.
    pub fn uses_id(&self) -> String {
        match self.pool {
            "" => format!("{}/{}", self.source.map_or("own", |pick| pick.slot.id()), self.name),
            pool => ["pool/", pool].concat(),
        }
    }

    /// Whether its clauses about attacks apply to an attack made with `used`.
    pub fn rides_on(&self, used: &Power) -> bool {
        self.attack.is_none() || self.key == used.key
    }
}

impl Clause {
    fn read(node: Node, usual: When, level: i32) -> Self {
        let deed: Deed = node.get("does").id().unwrap_or_default();
        let when = match node.get("when").id().unwrap_or(usual) {
            _ if deed.shapes_an_attack() || deed.amends() => When::Always,
            When::Always if !deed.can_stand() => When::Use,
            when => when,
        };
        let growth = node.get("plus").id().map_or(0, |growth: Growth| growth.at(level));
        let amount = node.get("amount").int_or(0) + growth;
        let is_signed = matches!(deed, Deed::Bonus | Deed::Accuracy | Deed::ExtraDamage | Deed::Boost);
        let usual_until = match deed {
            Deed::Ongoing => Until::SaveEnds,
            Deed::Enter | Deed::Toggle => Until::Rest,
            _ => Until::EndOfTurn,
        };
        Clause {
            when,
            only_if: node.get("if").id(),
            who: node.get("who").id().filter(|_| !deed.is_personal()).unwrap_or(deed.usual_subject()),
            deed,
            amount: if is_signed { amount } else { amount.max(i32::from(deed == Deed::Summon)) },
            to: node.get("to").0.as_str().and_then(super::terms::target).map_or(ATTACKS, |(id, _)| id),
            condition: node.get("condition").id().unwrap_or_default(),
            damage_type: node.get("damage_type").id().filter(|&kind| kind != DamageType::Untyped),
            until: node.get("until").id().unwrap_or(usual_until),
        }
    }

    /// It lies on an enemy until that enemy saves, so the sheet keeps a reminder with the save's button.
    pub fn foe_saves(&self) -> bool {
        self.who.is_foe() && self.deed.has_duration() && self.until == Until::SaveEnds
    }

    /// What a button does to the hero's hit points. It is on the move itself, where the fight simulator can read it.
    pub fn plain_outcome(&self) -> Option<Outcome> {
        match self.deed {
            _ if !self.who.includes_hero() => None,
            Deed::Heal => Some(Outcome::Heal(self.amount)),
            Deed::Temporary => Some(Outcome::Temporary(self.amount)),
            _ => None,
        }
    }

    /// It changes the hero's sheet, and is not just something to tell the table.
    pub fn is_tracked(&self) -> bool {
        let is_on_the_map = matches!(self.deed, Deed::Shift | Deed::Teleport | Deed::Strike | Deed::Nudge);
        self.foe_saves() || (self.who.includes_hero() && !is_on_the_map)
    }
}
