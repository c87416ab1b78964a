//! A power's effects as sentences, with this hero's numbers.

use std::borrow::Cow;

use super::vocabulary::{Circumstance, Deed, When, Who};
use super::{Clause, Power};
use crate::rules::condition::Condition;
use crate::rules::effect::Until;
use crate::rules::modifier::target::{CHECKS, SAVES};
use crate::rules::named::Named;
use crate::sheet::card::Usage;
use crate::sheet::moves::{RollKind, damage_text};
use crate::systems::simplex::numbers::Numbers;
use crate::systems::simplex::terms::target_in_words;

/// Effects that follow one another with the same moment and circumstance share a paragraph.
pub fn paragraphs(numbers: &Numbers, power: &Power) -> Vec<String> {
    // What always changes the power's own attack is in that line's numbers.
    let in_attack_line =
        |clause: &Clause| power.attack.is_some() && clause.deed.shapes_an_attack() && clause.only_if.is_none();
    let (mut paragraphs, mut last_run, mut has_amended) = (Vec::<String>::new(), None, false);
    let mut last_subject = "";
    for clause in power.clauses.iter().filter(|clause| !in_attack_line(clause)) {
        let (lead, mut told) = (lead(power, clause), sentence(power, clause));
        if has_amended && (clause.deed.amends() || clause.deed == Deed::Nudge) {
            // One use changes one roll.
            told = format!("Or {}{}", told[..1].to_ascii_lowercase(), &told[1..]);
        }
        has_amended |= clause.deed.amends();
        let is_a_number = clause.deed == Deed::Bonus || clause.deed.shapes_an_attack();
        if is_a_number && clause.when == When::Always && clause.who.includes_hero() && numbers.applies(power, clause) {
            told.insert_str(told.len() - 1, " (in your numbers)");
        }
        let run = (clause.when, clause.only_if);
        // "One ally", said twice, could be two.
        let subject = if clause.deed.shapes_an_attack() { attack_meant(power) } else { clause.who.label() };
        let predicate = told.strip_prefix(subject);
        match (paragraphs.last_mut().filter(|_| last_run == Some(run)), predicate) {
            (Some(paragraph), Some(predicate)) if last_subject == subject => {
                paragraph.pop();
                *paragraph += &[", and", predicate].concat();
            }
            (Some(paragraph), _) => *paragraph += &[" ", &told].concat(),
            (None, _) => paragraphs.push([lead.as_str(), &told].concat()),
        }
        (last_run, last_subject) = (Some(run), if predicate.is_some() { subject } else { "" });
    }
    paragraphs
}

fn attack_meant(power: &Power) -> &'static str {
    if power.attack.is_some() { "This attack" } else { "Each of your attacks" }
}

fn lead(power: &Power, clause: &Clause) -> String {
    let moment = match (clause.when, power.attack) {
        (When::Always, _) | (When::Use, None) => "",
        (When::Use, Some(_)) => "Hit or miss",
        (When::Hit, None) => "When you hit with any attack",
        (When::Miss, None) => "When you miss with any attack",
        (when, _) => when.label(),
    };
    let stands = clause.when == When::Always && clause.deed.can_stand();
    let Some(needed) = clause.only_if else {
        let moment = if stands && power.usage != Usage::Always { "Always" } else { moment };
        return if moment.is_empty() { String::new() } else { [moment, ": "].concat() };
    };
    let joint = match moment {
        "" if stands => "While ",
        "" => "If ",
        _ => ", if ",
    };
    [moment, joint, &circumstance(power, needed), ": "].concat()
}

pub fn circumstance(power: &Power, needed: Circumstance) -> String {
    match needed {
        Circumstance::State => [power.state, " is active"].concat(),
        Circumstance::NoState => [power.state, " is not active"].concat(),
        _ => needed.label().to_owned(),
    }
}

/// The rolls that a reroll or a boost can change, and their name.
pub fn amended_rolls(clause: &Clause) -> (&'static [RollKind], &'static str) {
    match clause.to {
        SAVES => (&[RollKind::Save], "a saving throw"),
        CHECKS => (&[RollKind::Check], "a check"),
        "initiative" => (&[RollKind::Initiative], "initiative"),
        _ => (&[RollKind::Attack], "an attack"),
    }
}

pub fn sentence(power: &Power, clause: &Clause) -> String {
    let mut told = String::with_capacity(128);
    let mut rest = template(power, clause);
    while let Some((words, after)) = rest.split_once('{') {
        let (blank, after) = after.split_once('}').unwrap_or_default();
        told += words;
        told += &filling(power, clause, blank);
        rest = after;
    }
    told + rest + "."
}

/// The words in braces are those of [`filling`].
fn template(power: &Power, clause: &Clause) -> &'static str {
    match clause.deed {
        Deed::Bonus if clause.amount < 0 => "{who} take{s} −{size} to {number}{until}",
        Deed::Bonus => "{who} gain{s} +{size} to {number}{until}",
        Deed::Heal => "{who} regain{s} {size} hit point{plural}",
        Deed::Temporary => "{who} gain{s} {size} temporary hit point{plural}",
        Deed::Resist if clause.damage_type.is_some() => "{who} resist{s} {damage}{until}",
        Deed::Resist => "{who} resist{s} {size} of all damage{until}",
        Deed::Save => "{who} make{s} a saving throw against one effect at once",
        Deed::Shift => "{who} can shift {size} square{plural}",
        Deed::Teleport => "{who} can teleport {size} square{plural}",
        Deed::Strike if clause.amount == 0 => "{who} make{s} a basic attack at once",
        Deed::Strike => "{who} make{s} a basic attack at once, with +{size} to damage",
        Deed::Action => "{who} take{s} one extra action at once",
        Deed::Nudge => "{who} add{s} {size} to a d20 roll just made",
        Deed::Damage => "{who} take{s} {damage}",
        Deed::Ongoing => "{who} take{s} ongoing {damage}{until}",
        Deed::Condition => match clause.condition {
            Condition::Prone => "{who} fall{s} prone",
            Condition::Invisible if clause.who == Who::You => "You are invisible{until}, or you attack",
            _ => "{who} {is} {condition}{until}",
        },
        Deed::Push => "{who} {is} pushed {size} square{plural}",
        Deed::Pull => "{who} {is} pulled {size} square{plural}",
        Deed::Slide => "{who} {is} slid {size} square{plural}",
        Deed::Accuracy => "{attack} has {sign}{size} to hit",
        Deed::ExtraDamage => "{attack} has {sign}{size} to damage",
        Deed::ExtraDice if clause.amount == 1 => "{attack} rolls 1 more damage die",
        Deed::ExtraDice => "{attack} rolls {size} more damage dice",
        Deed::Reroll => "Reroll {roll} that you just rolled, and keep the new die",
        Deed::Boost if clause.amount < 0 => "Take {size} off {roll} that you just rolled",
        Deed::Boost => "Add {size} to {roll} that you just rolled",
        Deed::Enter => "{state} is active{until}",
        Deed::Sustain => "{state} is active for as long as you sustain it with a minor action each turn",
        Deed::Toggle => "You enter {state}, or leave it",
        Deed::Leave => "{state} ends",
        Deed::Regain if power.pool.is_empty() => "You regain one use of this power",
        Deed::Regain => "You regain 1 {pool}",
        Deed::Summon => {
            "{state} appears within 5 squares, with {size} hit point{plural}, and fights for you until the encounter ends"
        }
    }
}

fn filling<'a>(power: &Power<'a>, clause: &Clause, blank: &str) -> Cow<'a, str> {
    let Clause { who, amount, .. } = *clause;
    let either = |first: bool, one, other| if first { one } else { other };
    Cow::Borrowed(match blank {
        "who" => who.label(),
        "s" => either(who.includes_hero(), "", "s"),
        "is" => either(who.includes_hero(), "are", "is"),
        "sign" => either(amount < 0, "−", "+"),
        "size" => return amount.abs().to_string().into(),
        "plural" => either(amount == 1, "", "s"),
        "damage" => return damage_text(amount, clause.damage_type.unwrap_or_default()).into(),
        "number" => return target_in_words(clause.to).into(),
        "until" if clause.when == When::Always => "",
        "until" if clause.until == Until::SaveEnds && !who.includes_hero() => " until it saves",
        "until" => return [" ", clause.until.label()].concat().into(),
        "condition" => clause.condition.id(),
        "attack" => attack_meant(power),
        "roll" => amended_rolls(clause).1,
        "state" => power.state,
        "pool" => power.pool,
        _ => unreachable!("no template has such a blank"),
    })
}
