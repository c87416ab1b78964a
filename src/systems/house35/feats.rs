//! Which feats a hero may take, and how many.

use super::build::{Build, Pick, level_in, take_level};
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
    waived: Vec<usize>,
}

impl Slots {
    /// Those that these levels of the hero's give, the narrowest first.
    fn earned(build: &Build, classes: &[(Class, i32)]) -> Vec<Slot> {
        let level = |class| level_in(classes, class);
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
        add("feat", 1 + total_level(classes) / 3 + i32::from(build.race.id == "human"), Takes::Kinds(b"GFMI"));
        add("rogue special ability or feat", (level(Class::Rogue) - 7) / 3, Takes::Kinds(b"GFMIR"));
        slots
    }

    /// Each pick takes the narrowest slot that it fits, so that the open ones are as free as they can be.
    pub fn fill(numbers: &Numbers) -> Self {
        let build = &numbers.build;
        let mut filled = Self { slots: Self::earned(build, &build.classes), excess: 0, waived: Vec::new() };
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

    /// Whether a pick must meet its prerequisites: no class gives it.
    pub fn is_checked(&self, pick: &Pick) -> bool {
        pick.position.is_some_and(|position| !self.waived.contains(&position))
    }

    pub fn is_free(&self, feat: &Feat) -> bool {
        self.slots.iter().any(|slot| slot.left > 0 && matches!(slot.takes, Takes::Listed(_)) && slot.fits(feat))
    }
}

fn total_level(classes: &[(Class, i32)]) -> i32 {
    classes.iter().map(|(_, level)| level).sum()
}

/// A file does not say when each feat was taken. But those that a level could not yet qualify for must fit into the
/// slots that came later. This gives the first level at which they do not, and their names.
pub fn out_of_order(build: &Build, slots: &Slots) -> Option<(usize, String)> {
    let count = |classes: &[(Class, i32)]| -> i32 {
        Slots::earned(build, classes)
            .iter()
            .filter(|slot| matches!(slot.takes, Takes::Kinds(_)))
            .map(|slot| slot.left)
            .sum()
    };
    let (all, mut classes) = (count(&build.classes), Vec::new());
    for (reached, level) in (1..).zip(&build.levels) {
        take_level(&mut classes, level.class);
        let came_later = |need: &str| {
            let (what, amount) = need.split_once(':').unwrap_or_default();
            let reaches = |classes| by_levels(what, classes).is_some_and(|(_, has)| has >= number(amount));
            !reaches(&classes) && reaches(&build.classes)
        };
        let (mut late, mut names) = (0, String::new());
        for pick in build.feats.iter().filter(|pick| slots.is_checked(pick) && words(pick.feat.needs).any(came_later)) {
            late += 1;
            append!(names, ", ", "{}", pick.title());
        }
        match late {
            0 => break,
            _ if late > all - count(&classes) => return Some((reached, names)),
            _ => {}
        }
    }
    None
}

/// A prerequisite that levels alone decide: its name, and how much of it these classes have.
fn by_levels(what: &str, classes: &[(Class, i32)]) -> Option<(&'static str, i32)> {
    let each = classes.iter();
    Some(match what {
        "bab" => ("base attack", each.map(|&(class, level)| class.base_attack(level)).sum()),
        "caster" => ("caster level", each.fold(0, |most, &(class, level)| most.max(class.caster_level(level)))),
        "level" => ("level", total_level(classes)),
        _ => ("", level_in(classes, Class::from_id(what)?)),
    })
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
    } else if let Some(skill) = skills::ALL.iter().find(|skill| skill.stat == what) {
        (format!("{} ranks", skill.name), build.ranks(skill.id))
    } else {
        let (label, has) = by_levels(what, &build.classes).unwrap_or_default();
        (if label.is_empty() { format!("{what} level") } else { label.to_owned() }, has)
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
