//! The notices: what is still to choose, and where a build departs from the rules. Nothing is blocked.

use super::build::Build;
use super::casting::Casting;
use super::dice::Dice;
use super::feats::{Slots, lacking, out_of_order};
use super::house::hit_dice;
use super::house::scores::{self, Trade};
use super::house::xp::{Entry, Ledger};
use super::load::pounds;
use super::numbers::Numbers;
use super::shape::{self, OWN};
use super::srd::abilities::Ability;
use super::srd::armory::BAGS;
use super::srd::classes::Class;
use super::srd::skills;
use super::steps::{banned_schools_due, steps};
use super::text::{append, spaced};
use crate::rules::named::Named;
use crate::sheet::{Notice, NoticeKind, counted};
use crate::systems::own::unused_keys;

pub fn notices(numbers: &Numbers, casters: &[Casting], ledger: &Ledger) -> Vec<Notice> {
    let (slots, mut departures, mut notices) = (Slots::fill(numbers), Vec::new(), Vec::new());
    score_departures(&numbers.build, &mut departures);
    level_departures(&numbers.build, ledger, &mut departures);
    pick_departures(numbers, &slots, &mut departures);
    spell_departures(&numbers.build, casters, &mut departures);
    add(&mut notices, NoticeKind::Unfinished, steps(&numbers.build, &slots, casters, ledger));
    add(&mut notices, NoticeKind::HouseRuled, departures);
    add(&mut notices, NoticeKind::Kept, unread(numbers));
    notices.extend(unused_keys(numbers.build.data, shape::HERO));
    notices
}

fn add(notices: &mut Vec<Notice>, kind: NoticeKind, parts: Vec<String>) {
    const SHOWN: usize = 8;
    let mut text = String::new();
    for (position, part) in parts.iter().enumerate() {
        if position == SHOWN && parts.len() > SHOWN + 1 {
            append!(text, " ", "And {} more.", parts.len() - SHOWN);
            break;
        }
        append!(text, " ", "{part}");
    }
    if !text.is_empty() {
        notices.push(Notice { kind, text });
    }
}

fn score_departures(build: &Build, found: &mut Vec<String>) {
    let data = build.data;
    for ability in Ability::all() {
        if let Some(score) =
            data.get("scores").get(ability.id()).int().filter(|score| !(scores::LEAST..=scores::MOST).contains(score))
        {
            found.push(format!("{} {score} is outside 3 to 18.", ability.label()));
        }
    }
    let rolled = scores::numbers(data.get("rolled"));
    if let Some(flaw) = scores::flaw(&rolled).filter(|_| scores::is_whole_set(&rolled)) {
        found.push(format!("The set of scores should be rolled again, as {flaw}."));
    }
    let Trade { freed, cost } = Trade::read(data);
    if cost > freed {
        found.push(format!("Trading is {} short.", counted(cost - freed, "point")));
    }
}

fn level_departures(build: &Build, ledger: &Ledger, found: &mut Vec<String>) {
    for (position, level) in build.levels.iter().enumerate() {
        if hit_dice::is_rejected(position, level) {
            found.push(format!(
                "The rule would not keep the hit die of {} at level {}.",
                hit_dice::counted(position, level),
                position + 1
            ));
        }
        if level.increase.is_some() && position % 4 != 3 {
            found.push(format!("Level {} gives no ability increase.", position + 1));
        }
    }
    let alignment = build.data.get("alignment").text();
    for &(class, _) in &build.classes {
        if let over @ 1.. = -build.points_left(class) {
            found.push(format!("{} too many as a {}.", counted(over, "skill point"), class.id()));
        }
        if !alignment.is_empty() && !class.allows(alignment) {
            found.push(format!("A {} cannot be {}.", class.id(), spaced(alignment)));
        }
    }
    for (skill, &half_ranks) in skills::ALL.iter().zip(&build.half_ranks) {
        if half_ranks > 0 && half_ranks > build.most_half_ranks(skill) {
            found.push(format!("{} has more ranks than your level allows.", skill.name));
        }
    }
    if build.domains.len() > 2 {
        found.push("A cleric has only two domains.".to_owned());
    }
    if let Some(gained) = build.feature("favored-enemy") {
        let total: i32 = build.data.get("favored_enemies").items().map(|enemy| enemy.get("bonus").int_or(2)).sum();
        if total > 4 * gained.times - 2 {
            found.push("Your favored enemy bonuses add up to too much.".to_owned());
        }
    }
    if ledger.earned < build.level() {
        found.push(format!("The ledger earns only level {}.", ledger.earned));
    }
    for entry in build.data.get("xp").items().map(Entry::read).filter(Entry::is_out_of_range) {
        found.push(format!("{} XP is not the award for {}.", entry.amount, entry.award.name));
    }
}

fn pick_departures(numbers: &Numbers, slots: &Slots, found: &mut Vec<String>) {
    let build = &numbers.build;
    if slots.excess > 0 {
        found.push(format!("{} too many.", counted(slots.excess, "feat")));
    } else if let Some((level, names)) = out_of_order(build, slots) {
        found.push(format!("You have gained too few feats since level {level} for those out of reach then: {names}."));
    }
    for (index, pick) in build.feats.iter().enumerate() {
        if slots.is_checked(pick) {
            let lacking = lacking(numbers, pick.feat, pick.choice);
            if !lacking.is_empty() {
                found.push(format!("{} needs {lacking}.", pick.title()));
            }
        }
        if build.is_repeat(index) {
            found.push(format!("{} counts only once.", pick.title()));
        }
    }
    for feat in numbers.things.iter().filter(|thing| thing.list == "feats" && !thing.node.get("approved").flag()) {
        found.push(format!("{} awaits the DM's approval.", feat.name));
    }
    for worn in &build.worn {
        if !build.levels.is_empty() && !build.can_wear(worn.base.class) && worn.check_penalty < 0 {
            found.push(format!("{}: you lack the proficiency, so attacks take {}.", worn.name, worn.check_penalty));
        }
    }
    if BAGS.iter().any(|bag| bag.0 == build.data.get("bag").text() && pounds(numbers.load.in_bag) > bag.3) {
        found.push("The bag of holding is overloaded.".to_owned());
    }
}

fn spell_departures(build: &Build, casters: &[Casting], found: &mut Vec<String>) {
    for casting in casters {
        let class = casting.class.id();
        for tier in &casting.tiers {
            if tier.is_overfull() {
                found.push(format!("The {class} spells of level {} exceed their slots.", tier.level));
            }
            for entry in &tier.spells {
                let banned = |school| {
                    casting.class == Class::Wizard
                        && banned_schools_due(build) > 0
                        && build.data.get("prohibited").items().any(|each| each.text() == school)
                };
                let fault = match entry.spell {
                    _ if entry.node.get("approved").flag() => continue,
                    _ if entry.node.get("id").text() == OWN => "awaits the DM's approval",
                    Some(spell) if banned(spell.school) => "is of a school that you gave up",
                    _ if entry.listed_at.is_none() => "is not on your list",
                    _ if entry.listed_at > Some(entry.level) => "needs a higher slot",
                    _ => continue,
                };
                found.push(format!("{} {fault}.", entry.name));
            }
        }
    }
}

/// What is in the file but changes no number.
fn unread(numbers: &Numbers) -> Vec<String> {
    let (data, mut found) = (numbers.build.data, Vec::new());
    for item in numbers.things.iter().filter(|thing| thing.weight.is_none()) {
        found.push(format!("The weight of {} is not a number of pounds.", item.name));
    }
    for weapon in data.get("weapons").items() {
        for key in ["dice", "extra_dice"] {
            let dice = weapon.get(key).text();
            if !dice.is_empty() && Dice::read(dice).is_none() {
                found.push(format!("\"{dice}\" is not dice such as 2d6."));
            }
        }
    }
    found
}
