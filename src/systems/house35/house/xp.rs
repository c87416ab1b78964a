//! The XP ledger: play, the eight awards, absence and the metagame penalty.

use serde_json::Value;

use crate::hero::Node;
use crate::play::edit::Edit;
use crate::systems::Levels;
use crate::systems::house35::edits::{self, set};
use crate::systems::house35::shape::MOST_XP;
use crate::systems::house35::srd::Menu;
use crate::systems::house35::srd::classes::{MOST_LEVELS, least_xp};
use crate::systems::house35::text::{append, grouped};

pub struct Award {
    pub id: &'static str,
    pub name: &'static str,
    /// The least and the most that the rules give for it, if they say.
    pub range: Option<(i32, i32)>,
}

pub const PLAY: &str = "play";
pub const START: &str = "start";
pub const LEVEL_LOST: &str = "level-lost";
const PENALTY: &str = "metagame-penalty";
const OPEN: Option<(i32, i32)> = Some((50, 250));

pub static AWARDS: [Award; 12] = [
    Award { id: PLAY, name: "Game session", range: None },
    Award { id: "portal-update", name: "Portal statistics", range: Some((100, 100)) },
    Award { id: "portal-upkeep", name: "Portal upkeep", range: Some((250, 250)) },
    Award { id: "battle-sheet", name: "Battle Sheet", range: Some((250, 250)) },
    Award { id: "chronicles", name: "Seeker Chronicles", range: Some((250, 250)) },
    Award { id: "history", name: "Character history", range: OPEN },
    Award { id: "art", name: "Campaign art", range: OPEN },
    Award { id: "journal", name: "Journal entry", range: OPEN },
    Award { id: "merit-token", name: "Merit token", range: OPEN },
    Award { id: PENALTY, name: "Metagame penalty", range: None },
    Award { id: LEVEL_LOST, name: "Lost level", range: None },
    Award { id: START, name: "Starting XP", range: None },
];

/// A table gives starting XP, and the player takes the levels that it earns.
pub const LEVELS: Levels = Levels {
    top: MOST_LEVELS,
    of: |hero| {
        let taken = hero.node().get("levels").items().len() as i32;
        taken.max(Ledger::read(hero.node(), 1).earned)
    },
    start_at: |level| set("xp", (level > 1).then(|| vec![entry(START, Some(least_xp(level)), "")])),
};

pub const ATTENDANCE: [(&str, &str); 3] =
    [("present", "I was there"), ("played-by-another", "Played by another: half"), ("limbo", "In limbo: none")];

pub fn award_menu() -> Menu {
    AWARDS.iter().map(|award| (award.id, award.name)).collect()
}

pub struct Entry<'a> {
    pub node: Node<'a>,
    pub award: &'static Award,
    pub amount: i32,
}

impl<'a> Entry<'a> {
    pub fn read(node: Node<'a>) -> Self {
        let award = AWARDS.iter().find(|award| award.id == node.get("for").text()).unwrap_or(&AWARDS[0]);
        Self { node, award, amount: node.get("amount").int_or(award.range.map_or(0, |(least, _)| least)) }
    }

    pub fn earned(&self) -> i32 {
        match (self.award.id, self.node.get("attendance").text()) {
            (PENALTY | LEVEL_LOST, _) => -self.amount.abs(),
            (PLAY, "played-by-another") => self.amount.div_euclid(2),
            (PLAY, "limbo") => 0,
            _ => self.amount,
        }
    }

    pub fn is_out_of_range(&self) -> bool {
        self.award.range.is_some_and(|(least, most)| !(least..=most).contains(&self.amount))
    }
}

pub struct Ledger {
    pub total: i32,
    /// The level that the total earns.
    pub earned: i32,
    pub is_empty: bool,
}

impl Ledger {
    /// With no entry, a hero has the least XP of their level.
    pub fn read(data: Node, level: i32) -> Self {
        let entries = data.get("xp").items();
        let is_empty = entries.len() == 0;
        let sum: i64 = entries.map(|node| i64::from(Entry::read(node).earned())).sum();
        let total = if is_empty { least_xp(level) } else { sum.clamp(0, MOST_XP) as i32 };
        Self { total, earned: level_at(total), is_empty }
    }

    /// "6,500 XP earns level 4. Level 5 needs 3,500 more."
    pub fn text(&self) -> String {
        let next = self.earned + 1;
        let mut text = format!("{} XP earns level {}.", grouped(self.total), self.earned);
        if next <= MOST_LEVELS {
            append!(text, " ", "Level {next} needs {} more.", grouped(least_xp(next) - self.total));
        }
        text
    }

    /// The first entry brings along the XP that the hero had without a ledger.
    pub fn add(&self, award: &Award) -> Vec<Edit> {
        let mut edits = Vec::new();
        let mut add = |id, amount| edits.push(Edit::PushDated("xp".to_owned(), entry(id, amount, "")));
        if self.is_empty && self.total > 0 && award.id != START {
            add(START, Some(self.total));
        }
        add(award.id, award.range.map(|(least, _)| least));
        edits
    }
}

pub fn level_at(xp: i32) -> i32 {
    (2..=MOST_LEVELS).take_while(|&level| least_xp(level) <= xp).last().unwrap_or(1)
}

pub fn entry(award: &str, amount: Option<i32>, note: &str) -> Value {
    let amount = amount.map_or(String::new(), |amount| amount.to_string());
    edits::entry(&[("for", award), ("amount", &amount), ("note", note)])
}
