//! A Lite hero's choices, read into types.

use super::content::{Ability, Language, PICKS};
use super::powers::{self, Choice, Power, Repeat};
use crate::hero::Node;
use crate::rules::named::Named;

pub struct Build<'a> {
    pub data: Node<'a>,
    pub level: i32,
    pub abilities: [Option<i32>; 6],
    pub picks: Vec<Pick<'a>>,
    pub language: Option<Language>,
    pub growth: bool,
    pub death_by_damage: bool,
}

pub struct Pick<'a> {
    pub power: &'static Power,
    /// As chosen, in order.
    pub choices: Vec<Choice>,
    /// Those that no earlier pick gave already.
    pub gained: Vec<Choice>,
    /// The position of the pick whose card it shares, if it has none of its own.
    pub joins: Option<usize>,
    pub name: &'a str,
    pub flavour: &'a str,
}

impl<'a> Build<'a> {
    pub fn read(data: Node<'a>) -> Self {
        let mut build = Build {
            data,
            level: data.get("level").int_or(1),
            abilities: [None; 6],
            picks: Vec::new(),
            language: data.get("language").id(),
            growth: data.get("table/growth").flag(),
            death_by_damage: data.get("table/death_by_damage").flag(),
        };
        for ability in Ability::all() {
            build.abilities[ability as usize] = data.get("abilities").get(ability.id()).int();
        }
        for entry in data.get("powers").items() {
            let pick = build.read_pick(entry);
            build.picks.extend(pick);
        }
        build
    }

    fn read_pick(&self, entry: Node<'a>) -> Option<Pick<'a>> {
        let power = powers::find(entry.get("id").text())?;
        let ids: Vec<&str> = entry.get("choices").items().map(Node::text).collect();
        let choices = power.choices_from(&ids);
        let mut gained: Vec<Choice> = Vec::new();
        for choice in &choices {
            if power.repeat == Repeat::Adds || !self.chose(power, choice.id) {
                gained.push(*choice);
            }
        }
        let shares_card = |earlier: &Pick| {
            let nothing_new = gained.is_empty() && !choices.is_empty() && earlier.gained.contains(&choices[0]);
            earlier.power == power && (earlier.choices == choices || nothing_new)
        };
        let joins = self.picks.iter().position(shares_card);
        Some(Pick {
            power,
            choices,
            gained,
            joins,
            name: entry.get("name").text(),
            flavour: entry.get("flavour").text(),
        })
    }

    pub fn allowed_picks(&self) -> i32 {
        PICKS + if self.growth { self.level / 2 } else { 0 }
    }

    pub fn base(&self, ability: Ability) -> i32 {
        self.abilities[ability as usize].unwrap_or(0)
    }

    pub fn count(&self, power: &Power) -> i32 {
        self.picks.iter().filter(|pick| pick.power == power).count() as i32
    }

    pub fn has(&self, power: &Power) -> bool {
        self.count(power) > 0
    }

    /// What the hero's picks of a power gave, a repeat that adds as often as it was picked.
    pub fn gained(&self, power: &'a Power) -> impl Iterator<Item = &Choice> {
        self.picks.iter().filter(move |pick| pick.power == power).flat_map(|pick| &pick.gained)
    }

    pub fn times_chosen(&self, power: &Power, choice: &str) -> i32 {
        self.gained(power).filter(|gained| gained.id == choice).count() as i32
    }

    pub fn chose(&self, power: &Power, choice: &str) -> bool {
        self.times_chosen(power, choice) > 0
    }
}
