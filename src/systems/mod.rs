//! The rule sets. Each turns a hero's choices into a `Sheet` and describes its inputs as data.

pub mod aim;
pub mod damage_table;
mod eden;
pub mod house35;
pub mod layer;
pub mod lite;
mod own;
pub mod simplex;
pub mod story;

use std::fmt;

use serde_json::Value;

use crate::hero::Hero;
use crate::parts::Part;
use crate::play::edit::Edit;
use crate::play::log::Log;
use crate::rules::dice::Fair;
use crate::save::error::LoadError;
use crate::save::file;
use crate::save::shape::Shape;
use crate::sheet::Sheet;
use crate::sheet::form::{Input, Offer};

/// Each rule set's id and name, known before it is fetched.
pub const MENU: [(&str, &str); 3] = [("lite", "4e Lite"), ("simplex", "Simplex"), ("house35", "House 3.5")];

pub struct System {
    pub id: &'static str,
    pub name: &'static str,
    /// The keys of its hero file, beyond those that `save::file` reads itself.
    pub shape: Shape,
    /// What a shape cannot say, such as which choices go with which power.
    pub check: fn(&Value) -> Result<(), LoadError>,
    pub sheet: fn(&Hero) -> Sheet,
    pub form: fn(&Hero) -> Vec<Input>,
    /// What the catalog input with this path lists.
    pub offers: fn(&Hero, &str) -> Vec<Offer>,
    /// A line for a list of heroes, without working out the sheet.
    pub blurb: fn(&Hero) -> String,
    /// The numbers that a modifier can reach: id and name.
    pub targets: fn() -> Vec<(&'static str, &'static str)>,
    /// A JSON list of `{ "pitch", "hero" }`.
    pub ready_made: &'static str,
    pub random: fn(&mut Fair) -> Value,
    /// Read by `sheet::reference::topics`.
    pub reference: &'static str,
    /// What a blank sheet has a line for, beyond the name, the level, the story and the traits.
    pub blank_lines: &'static [&'static str],
    /// With none, the GM types a monster's numbers, and fights are not simulated.
    pub monsters: Option<QuickMonsters>,
    pub levels: Levels,
}

/// How a table starts its heroes at a level.
pub struct Levels {
    pub top: i32,
    /// The level that a hero has, or has earned.
    pub of: fn(&Hero) -> i32,
    pub start_at: fn(i32) -> Edit,
}

impl Levels {
    /// The level is a number that the player sets.
    pub const CHOSEN: Self = Self {
        top: 30,
        of: |hero| hero.node().get("level").int_or(1),
        start_at: |level| Edit::Set("level".to_owned(), level.into()),
    };
}

/// Where `table::quick` gets a monster's numbers from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuickMonsters {
    /// From level 1, and what the ready-made heroes have gained since.
    FollowHeroes,
    /// From its level alone. There is no AC.
    ByLevel,
}

pub struct ReadyMade {
    pub hero: Hero,
    /// How it plays.
    pub pitch: String,
}

pub fn ids() -> Vec<&'static str> {
    MENU.iter().map(|(id, _)| *id).collect()
}

/// The rule set, or the part to fetch for it.
pub fn find(id: &str) -> Option<Result<&'static System, Part>> {
    match id {
        "lite" => Some(lite::SLOT.get()),
        "simplex" => Some(simplex::SLOT.get()),
        "house35" => Some(house35::SLOT.get()),
        _ => None,
    }
}

/// The rule set of a table that has chosen none.
pub fn first() -> Result<&'static System, Part> {
    lite::SLOT.get()
}

/// The rule sets that are here. Outside a browser that is all of them.
pub fn fetched() -> Vec<&'static System> {
    MENU.iter().filter_map(|(id, _)| find(id)?.ok()).collect()
}

pub fn require_all() -> Result<(), Part> {
    MENU.iter().filter_map(|(id, _)| find(id)).try_for_each(|found| found.map(drop))
}

impl System {
    /// A hero from the rule set's own content, as yet without an identity.
    fn hero(&'static self, data: Value) -> Hero {
        let data = file::validate(self, data).expect("built-in heroes are valid");
        Hero { id: String::new(), revision: 0, system: self, data, notes: Default::default(), log: Log::default() }
    }

    pub fn blank(&'static self) -> Hero {
        self.hero(Value::Object(Default::default()))
    }

    pub fn random_hero(&'static self, dice: &mut Fair) -> Hero {
        self.hero((self.random)(dice))
    }

    pub fn ready_made_heroes(&'static self) -> Vec<ReadyMade> {
        let Ok(Value::Array(entries)) = crate::save::json::parse(self.ready_made) else {
            unreachable!("built-in heroes are a JSON list")
        };
        let read = |mut entry: Value| ReadyMade {
            hero: self.hero(entry["hero"].take()),
            pitch: entry["pitch"].as_str().unwrap_or_default().to_owned(),
        };
        entries.into_iter().map(read).collect()
    }
}

impl PartialEq for System {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for System {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}
