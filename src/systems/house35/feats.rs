//! Which feats a hero may take, and how many.

use super::build::{Build, Pick};
use super::numbers::Numbers;
use super::srd::abilities::Ability;
use super::srd::armory::find_weapon;
use super::srd::classes::{Class, MONK_FEATS};
use super::srd::feats::{self, Feat};
use super::srd::{lists, skills, words};
use super::text::{append, number, spaced};
use crate::rules::named::Named;
use crate::sheet::counted;

/// Feats still to pick from one source.
struct Slot {
    noun: &'static str,
    left: i32,
    takes: Takes,
}

enum Takes {
    /// One of these, whatever its prerequisites.
    Listed(&'static str),
    /// Feats of these kinds.
    Kinds(&'static [u8]),
}

pub struct Slots {
    slots: Vec<Slot>,
    pub excess: i32,
    /// The positions of the picks that need no prerequisites.
    pub waived: Vec<usize>,
}

impl Slots {
    /// Each pick takes the narrowest slot that it fits, so that the open ones are as free as they can be.
    pub fn fill(numbers: &Numbers) -> Self {
        let build = &numbers.build;
        let level = |class| build.level_of(class);
        let mut slots = Vec::new();
        let mut add = |noun, left, takes| {
            if left > 0 {
                slots.push(Slot { noun, left, takes });
            }
        };
        let (war, fighter) = (i32::from(build.has_domain("war")), level(Class::Fighter));
        add("War domain Weapon Focus", war, Takes::Listed("weapon-focus"));
        add("", war, Takes::Listed("martial-weapon-proficiency"));
        for &(from, pair) in &MONK_FEATS {
            add("monk feat", i32::from(level(Class::Monk) >= from), Takes::Listed(pair));
        }
        add("wizard feat", level(Class::Wizard) / 5, Takes::Kinds(b"MI"));
        add("fighter feat", fighter.min(1) + fighter / 2, Takes::Kinds(b"F"));
        add("feat", 1 + build.level() / 3 + i32::from(build.race.id == "human"), Takes::Kinds(b"GFMI"));
        add("rogue special ability or feat", (level(Class::Rogue) - 7) / 3, Takes::Kinds(b"GFMIR"));
        let mut filled = Self { slots, excess: 0, waived: Vec::new() };
        for pick in &build.feats {
            let Some(position) = pick.position else { continue };
            match filled.slots.iter_mut().find(|slot| slot.left > 0 && slot.fits(pick.feat)) {
                Some(slot) => {
                    slot.left -= 1;
                    filled.waived.extend(matches!(slot.takes, Takes::Listed(_)).then_some(position));
                }
                None => filled.excess += 1,
            }
        }
        // The DM says what kind a player's own feat is, so it fits any slot that is not a fixed list.
        for _ in numbers.things.iter().filter(|thing| thing.list == "feats") {
            match filled.slots.iter_mut().rev().find(|slot| slot.left > 0 && matches!(slot.takes, Takes::Kinds(_))) {
                Some(slot) => slot.left -= 1,
                None => filled.excess += 1,
            }
        }
        filled
    }

    /// "2 feats, 1 fighter feat", or nothing.
    pub fn open_text(&self) -> String {
        let mut text = String::new();
        for slot in self.slots.iter().rev().filter(|slot| slot.left > 0 && !slot.noun.is_empty()) {
            match slot.takes {
                Takes::Listed(ids) if slot.noun == "monk feat" => {
                    for (feat, joint) in words(ids).filter_map(feats::find).zip([", ", " or "]) {
                        append!(text, joint, "{}", feat.name);
                    }
                }
                _ => append!(text, ", ", "{}", counted(slot.left, slot.noun)),
            }
        }
        text
    }

    pub fn is_free(&self, feat: &Feat) -> bool {
        self.slots.iter().any(|slot| slot.left > 0 && matches!(slot.takes, Takes::Listed(_)) && slot.fits(feat))
    }
}

impl Slot {
    fn fits(&self, feat: &Feat) -> bool {
        match self.takes {
            Takes::Listed(ids) => lists(ids, feat.id),
            Takes::Kinds(kinds) => kinds.contains(&if feat.id == "spell-mastery" { b'M' } else { feat.kind }),
        }
    }
}

/// The prerequisites in words: all of them, or only those that the hero lacks. With no choice, any choice will do.
pub fn needs(numbers: &Numbers, feat: &Feat, choice: &str, all: bool) -> String {
    let heavy = feat.id == "exotic-weapon-proficiency" && matches!(choice, "bastard-sword" | "dwarven-waraxe");
    let mut text = String::new();
    for need in words(if heavy { "bab:1 str:13" } else { feat.needs }) {
        let (words, met) = prerequisite(numbers, need, choice);
        if all || !met {
            append!(text, ", ", "{words}");
        }
    }
    text
}

pub fn lacking(numbers: &Numbers, feat: &Feat, choice: &str) -> String {
    needs(numbers, feat, choice, false)
}

fn prerequisite(numbers: &Numbers, need: &str, choice: &str) -> (String, bool) {
    let build = &numbers.build;
    let Some((what, amount)) = need.split_once(':') else { return other_feat(build, need, choice) };
    if what == "has" {
        return (spaced(amount), build.has_feature(amount));
    }
    let (label, has) = if let Some(ability) = Ability::from_id(what) {
        (ability.short().to_owned(), numbers.scores[ability as usize].lasting())
    } else if let Some(class) = Class::from_id(what) {
        (format!("{what} level"), build.level_of(class))
    } else if let Some(skill) = skills::ALL.iter().find(|skill| skill.stat == what) {
        (format!("{} ranks", skill.name), build.ranks(skill.id))
    } else if what == "caster" {
        let levels = build.classes.iter().map(|(class, level)| class.caster_level(*level));
        ("caster level".to_owned(), levels.max().unwrap_or(0))
    } else if what == "bab" {
        ("base attack".to_owned(), numbers.base_attack.lasting())
    } else {
        ("level".to_owned(), build.level())
    };
    (format!("{label} {amount}"), has >= number(amount))
}

fn other_feat(build: &Build, need: &str, choice: &str) -> (String, bool) {
    let (id, choice) = need.split_once('/').unwrap_or((need, choice));
    let Some(feat) = feats::find(id) else {
        return (
            "proficiency with the weapon".to_owned(),
            find_weapon(choice).is_none_or(|weapon| build.can_wield(weapon, true)),
        );
    };
    let met = match feat.trains_armor() {
        Some(class) => build.can_wear(class),
        None if feat.has_choice() && !choice.is_empty() => build.has_for(id, choice),
        None => build.feats.iter().any(|pick| pick.feat.id == id),
    };
    (Pick { feat, choice: if feat.has_choice() { choice } else { "" }, position: None, dormant: false }.title(), met)
}
