//! One number on the sheet, with its breakdown and ruling.

use super::moves::{Move, Naturals, Roll, RollKind};
use crate::rules::modifier::{Label, Total};

/// Where on the sheet a stat stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    /// Hit points and surges as they are now.
    Now,
    Health,
    Defense,
    Combat,
    Ability,
    Skill,
    /// Numbers that only some tables or moments ask for.
    Detail,
    /// Shown only by a card that names it.
    OnCard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub id: &'static str,
    pub label: &'static str,
    /// For a narrow place.
    pub short: &'static str,
    pub group: Group,
    pub total: Total,
    pub signed: bool,
    /// One of the few that stay in view on a phone.
    pub headline: bool,
    pub ruling: &'static str,
    /// A few words that are always beside the number.
    pub aside: Label,
    /// More for its explanation.
    pub note: Label,
    pub naturals: Naturals,
    /// What a tap on its die rolls: the kind of roll, and what is added to the d20.
    pub roll: Option<(RollKind, Total)>,
}

impl Stat {
    pub fn new(group: Group, id: &'static str, label: &'static str, total: Total, ruling: &'static str) -> Self {
        Self {
            id,
            label,
            short: label,
            group,
            total,
            signed: false,
            headline: false,
            ruling,
            aside: Label::default(),
            note: Label::default(),
            naturals: Naturals::Plain,
            roll: None,
        }
    }

    pub fn signed(self) -> Self {
        Self { signed: true, ..self }
    }

    pub fn short(self, short: &'static str) -> Self {
        Self { short, ..self }
    }

    pub fn headline(self, short: &'static str) -> Self {
        Self { headline: true, ..self.short(short) }
    }

    pub fn rolled(self, kind: RollKind) -> Self {
        Self { roll: Some((kind, self.total.clone())), ..self.signed() }
    }

    /// An id is nearly always the very same text, which is quicker to see than equal letters.
    pub fn is(&self, id: &str) -> bool {
        std::ptr::eq(self.id, id) || self.id == id
    }

    pub fn text(&self) -> String {
        let value = self.total.value();
        if self.signed { format!("{value:+}") } else { value.to_string() }
    }

    pub fn as_roll(&self, difficulties: &[(&str, i32)]) -> Option<Roll> {
        let (kind, bonus) = self.roll.clone()?;
        let roll = match kind {
            RollKind::Check => Roll::check(bonus, difficulties),
            RollKind::Save => Roll::save(bonus, Vec::new()),
            _ => Roll::rows(kind, bonus, Vec::new()),
        };
        Some(Roll { naturals: self.naturals, ..roll })
    }

    pub fn as_move(&self, difficulties: &[(&str, i32)]) -> Option<Move> {
        Some(Move::new(self.id, format!("Roll {}", self.label)).rolling(self.label, self.as_roll(difficulties)?))
    }
}
