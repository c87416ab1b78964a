//! The ten injury effects, each normal and degenerated.

use crate::rules::defense::Defense;
use crate::rules::named::{Named, named};

named! {
    Injury {
        General: "General",
        Crippling: "Crippling",
        Wearying: "Wearying",
        Slowing: "Slowing",
        Upper: "Upper",
        Lower: "Lower",
        Muscle: "Muscle",
        Organ: "Organ",
        Mental: "Mental",
        Bleeding: "Bleeding",
    }
}

/// What a degenerated Crippling Injury rolls for its damage.
pub const CRIPPLING_DIE: i32 = 4;

impl Injury {
    /// The one defense that it weakens.
    pub fn defense(self) -> Option<Defense> {
        match self {
            Self::Muscle => Some(Defense::Reflex),
            Self::Organ => Some(Defense::Fortitude),
            Self::Mental => Some(Defense::Will),
            _ => None,
        }
    }

    /// Whether it has amounts for the GM to raise.
    pub fn has_amounts(self) -> bool {
        !matches!(self, Self::Wearying | Self::Slowing)
    }
}

/// One effect as a hero has it.
#[derive(Clone, Copy)]
pub struct Wound<'a> {
    pub injury: Injury,
    pub degenerated: bool,
    /// What the GM adds to each of its amounts.
    pub raised: i32,
    /// The GM's limit on when it applies.
    pub limit: &'a str,
}

impl Wound<'_> {
    fn amount(&self, normal: i32, degenerated: i32) -> i32 {
        self.raised + if self.degenerated { degenerated } else { normal }
    }

    /// What it adds to an enemy's attack roll, where it applies. Combat advantage is not in this.
    pub fn attack(&self) -> i32 {
        match self.injury {
            Injury::General | Injury::Bleeding => self.amount(1, 2),
            Injury::Muscle | Injury::Organ | Injury::Mental => self.amount(2, 4),
            _ => 0,
        }
    }

    /// What it adds to an enemy's damage, where it applies, beside any die.
    pub fn damage(&self) -> i32 {
        match self.injury {
            Injury::Wearying | Injury::Slowing | Injury::Upper => 0,
            Injury::Crippling => self.amount(2, 0),
            Injury::Lower => self.amount(1, 3),
            _ => self.amount(1, 2),
        }
    }

    pub fn rolls_damage(&self) -> bool {
        self.injury == Injury::Crippling && self.degenerated
    }

    /// What comes off the hero's own damage.
    pub fn resisted(&self) -> i32 {
        if self.injury == Injury::Upper { self.amount(2, 4) } else { 0 }
    }

    /// Orders two wounds of the same injury.
    pub fn severity(&self) -> (i32, bool, bool) {
        // The d4 averages a little over 2, and a tie goes to the degenerated one.
        let die = if self.rolls_damage() { 2 } else { 0 };
        (self.attack() + self.damage() + self.resisted() + die, self.degenerated, self.limit.is_empty())
    }

    pub fn name(&self) -> String {
        [self.injury.label(), " Injury"].concat()
    }

    /// "+2", "+1d4+1".
    pub fn damage_text(&self) -> String {
        match (self.rolls_damage(), self.damage()) {
            (true, 0) => "+1d4".to_owned(),
            (true, more) => format!("+1d4+{more}"),
            (false, amount) => format!("+{amount}"),
        }
    }

    /// " (only on the first hit of a round)", or nothing.
    pub fn proviso(&self) -> String {
        if self.limit.is_empty() { String::new() } else { format!(" ({})", self.limit) }
    }

    /// What it does, with its amounts and without a full stop.
    pub fn effect(&self) -> String {
        let (attack, damage) = (self.attack(), self.damage_text());
        let when_worse = |words| if self.degenerated { words } else { "" };
        let bonuses = |when: &str| format!("enemies get +{attack} to hit {when} and {damage} damage");
        match self.injury {
            Injury::General => bonuses("you"),
            Injury::Bleeding => ["while you are bloodied, ", &bonuses("you")].concat(),
            Injury::Muscle | Injury::Organ | Injury::Mental => {
                let defense = self.injury.defense().unwrap_or_default().label();
                format!("an attack on your {defense} gets +{attack} to hit and {damage} damage")
            }
            Injury::Crippling => format!(
                "a hit with combat advantage deals you {damage} damage and may slide you 1 square{}",
                when_worse(" or knock you prone")
            ),
            Injury::Wearying => [
                "you grant combat advantage to every enemy that no ally has marked",
                when_worse(", and a natural 18 to 20 against you is a critical hit"),
            ]
            .concat(),
            Injury::Slowing => [
                "each square beside an enemy is difficult terrain for you",
                when_worse(", and even a shift provokes opportunity attacks"),
            ]
            .concat(),
            Injury::Upper => format!("enemies resist {} of any damage that you deal", self.resisted()),
            Injury::Lower => {
                format!("an attack that pushes, pulls or slides you deals {damage} damage and may leave you prone")
            }
        }
    }

    /// What degeneration would change.
    pub fn worsening(&self) -> String {
        let worse = Wound { degenerated: true, ..*self };
        let damage = worse.damage_text();
        match self.injury {
            Injury::Wearying => "critical hits on 18 to 20".to_owned(),
            Injury::Slowing => "even a shift provokes".to_owned(),
            Injury::Upper => format!("resist {}", worse.resisted()),
            Injury::Crippling => format!("{damage} damage, and a slide or prone"),
            Injury::Lower => format!("{damage} damage"),
            _ => format!("+{} to hit and {damage} damage", worse.attack()),
        }
    }

    /// "Muscle Injury: an attack on your Reflex gets…"
    pub fn sentence(&self) -> String {
        format!("{}{}: {}.", self.name(), self.proviso(), self.effect())
    }
}
