//! An action that is one check against a number that the player fills in.

use super::{ACTIONS, Eden, card, check, fails, passes};
use crate::rules::modifier::Total;
use crate::rules::turn::Cost;
use crate::sheet::card::Card;
use crate::sheet::moves::{Move, Outcome, Roll};
use crate::sheet::rule::Procedure;
use crate::sheet::{Sheet, listed};
use crate::systems::layer::Talent;

pub(super) struct Action {
    pub id: &'static str,
    pub title: &'static str,
    pub timing: &'static str,
    pub cost: Cost,
    /// The best of them is rolled.
    pub talents: &'static [Talent],
    pub trained_only: bool,
    /// `@` stands for the talent and its bonus.
    pub text: &'static str,
}

pub(super) struct Attempt {
    pub action: Action,
    /// The number's key in `eden/aim`, and its label.
    pub asks: (&'static str, &'static str),
    pub dc: Dc,
    pub success: End,
    pub failure: End,
}

/// What the number is, and how the DC follows from it.
pub(super) enum Dc {
    Plus(i32),
    OfLevel(fn(i32) -> i32),
}

pub(super) enum End {
    Say(&'static str),
    Run(Procedure),
}

impl End {
    fn outcome(&self) -> Outcome {
        match *self {
            End::Say(text) => Outcome::Say(text.into()),
            End::Run(procedure) => Outcome::rule(procedure, ""),
        }
    }
}

impl Attempt {
    pub fn card(&self, eden: &Eden, sheet: &Sheet) -> Card {
        let (mut card, bonus) = self.action.card(eden, sheet);
        let (key, label) = self.asks;
        let usual = if matches!(self.dc, Dc::Plus(_)) { eden.host.default_dc } else { eden.host.level };
        let number = eden.aim.node(key).int_or(usual);
        let dc = match self.dc {
            Dc::Plus(more) => number + more,
            Dc::OfLevel(dc) => dc(number),
        };
        card.inputs.push(eden.aim.number(key, label, Some(usual)));
        let roll = check(bonus, fails(dc).then(self.failure.outcome()), passes(dc).then(self.success.outcome()));
        card.moves.push(self.action.button(roll));
        self.action.lock(eden, sheet, &mut card);
        card
    }
}

impl Action {
    /// A card with its text, and the bonus to roll.
    pub fn card(&self, eden: &Eden, sheet: &Sheet) -> (Card, Total) {
        let rank = |talent| (self.trained_only && eden.is_trained(talent), eden.talent(sheet, talent).1.value());
        let mut best = self.talents[0];
        for &other in &self.talents[1..] {
            if rank(other) > rank(best) {
                best = other;
            }
        }
        let (name, bonus) = eden.talent(sheet, best);
        let (before, after) = self.text.split_once('@').unwrap_or_default();
        let text = format!("{before}{name} {:+}{after}", bonus.value());
        (card(ACTIONS, self.id, self.title, self.timing, text), bonus)
    }

    pub fn button(&self, roll: Roll) -> Move {
        Move::new(self.id, ["Roll ", self.title].concat()).costing(self.cost).rolling(self.title, roll)
    }

    /// If it takes training that the hero lacks, bars the card's moves and says what would unlock them.
    pub fn lock(&self, eden: &Eden, sheet: &Sheet, card: &mut Card) {
        if !self.trained_only || self.talents.iter().any(|&skill| eden.is_trained(skill)) {
            return;
        }
        let mut names = Vec::new();
        for &skill in self.talents {
            let name = eden.talent(sheet, skill).0;
            if !names.contains(&name) {
                names.push(name);
            }
        }
        card.text.insert(0, format!("Trained only: to unlock it, {} {}.", eden.host.training, listed(&names, "or")));
        for each in &mut card.moves {
            each.obstacle = Some("Only the trained can do this.");
        }
    }
}
