//! The GM's side: the party, monsters, fights and the simulator.
//!
//! `Order` → `apply` → `Table` and changed heroes → `Keeper` (storage and undo).

pub mod budget;
pub mod challenge;
pub mod fight;
pub mod format;
pub mod invitation;
pub mod keeper;
pub mod monster;
pub mod party;
pub mod quick;
mod shape;
pub mod simulator;
pub mod typed;

use std::sync::Arc;

use self::challenge::{Challenge, Mark};
use self::fight::{Fight, Group, Referee};
use self::party::Member;
use crate::rules::dice::Fair;

/// All that the GM's pages keep. The heroes themselves are in the library.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// The link code of the hero that the table's new heroes are patterned on.
    pub pattern: Arc<str>,
    /// The ids of the saved heroes who are not in the party, so that a newcomer is in it.
    pub absent: Arc<[String]>,
    pub fight: Fight,
    pub prepared: Arc<[Prepared]>,
    pub challenge: Challenge,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prepared {
    pub name: String,
    pub groups: Vec<Group>,
}

/// Each says what to change rather than what the table should be, so a tab that missed another's order loses nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// The pattern that the GM was looking at, and the new one.
    Pattern(Arc<str>, String),
    /// Whether the heroes with these ids are in the party.
    Attend(Vec<String>, bool),
    /// Each of the party takes the rest whose move has this id.
    Rest(&'static str),
    Fight(fight::Order),
    /// Keeps the fight's monsters under this name, in place of any others of that name.
    Prepare(String),
    /// Adds the monsters of the prepared fight with this name.
    Stage(String),
    Discard(String),
    Challenge(Mark),
    Replace(Box<Table>),
}

pub struct Step {
    pub table: Table,
    /// The heroes that it changed, as they are now.
    pub changed: Vec<Member>,
    /// What happened: a headline, then a line for each detail.
    pub event: String,
}

impl Table {
    pub fn party(&self, saved: &[Member]) -> Vec<Member> {
        saved.iter().filter(|member| !self.absent.contains(&member.hero.id)).cloned().collect()
    }
}

/// `saved` is every saved hero. The error says why nothing happened.
pub fn apply(before: &Table, saved: &[Member], order: Order, dice: &mut Fair) -> Result<Step, String> {
    let mut table = before.clone();
    let mut referee = Referee::new(std::mem::take(&mut table.fight), saved, dice);
    let others = |name: &str| before.prepared.iter().filter(|each| each.name != name).cloned().collect::<Vec<_>>();
    match order {
        Order::Pattern(seen, code) if seen == before.pattern => table.pattern = code.into(),
        Order::Pattern(..) => return Err("Another tab has changed the table link. Make your change again.".to_owned()),
        Order::Attend(ids, here) => {
            let mut absent: Vec<String> = before.absent.iter().filter(|id| !ids.contains(id)).cloned().collect();
            if !here {
                absent.extend(ids);
            }
            table.absent = absent.into();
        }
        Order::Rest(id) => referee.rest(&before.party(saved), id)?,
        Order::Fight(order) => referee.follow(order, &before.party(saved))?,
        Order::Prepare(name) => {
            let (name, groups) = (name.trim().to_owned(), before.fight.groups());
            if name.is_empty() || groups.is_empty() {
                return Err("To save a fight, add its monsters and give it a name.".to_owned());
            }
            referee.say(format!("Saved for later: {name}"));
            table.prepared = [others(&name), vec![Prepared { name, groups }]].concat().into();
        }
        Order::Stage(name) => {
            for group in before.prepared.iter().filter(|each| each.name == name).flat_map(|each| &each.groups) {
                referee.add(group)?;
            }
        }
        Order::Discard(name) => {
            referee.say(format!("Deleted: {name}"));
            table.prepared = others(&name).into();
        }
        Order::Challenge(mark) => table.challenge = before.challenge.after(mark),
        Order::Replace(table) => {
            return Ok(Step { table: *table, changed: Vec::new(), event: "The table is loaded.".to_owned() });
        }
    }
    Ok(referee.finish(table))
}
