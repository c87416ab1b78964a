//! Skill criticals, and a check against any DC with its exact odds.

use super::tool;
use crate::rules::modifier::Total;
use crate::rules::named::Named;
use crate::sheet::Sheet;
use crate::sheet::form::Form;
use crate::sheet::moves::{Move, Naturals, Roll, RollKind, Row};
use crate::sheet::stat::{Group, Stat};
use crate::systems::house35::inputs::row;
use crate::systems::house35::numbers::SAVES_BY;
use crate::systems::house35::srd::abilities::Ability;
use crate::systems::house35::srd::{Menu, skills};

pub const SKILL_CRITICALS: Naturals = Naturals::CountAs(-10, 30);
pub const MORTAL_WOUNDS_DC: i32 = 25;
const USUAL_DC: i32 = 15;

/// The ids of the stats that can be rolled against a DC.
pub fn ids() -> Vec<&'static str> {
    let mut ids: Vec<_> = skills::ALL.iter().map(|skill| skill.stat).collect();
    ids.extend_from_slice(&SAVES_BY.map(|(id, ..)| id));
    ids.extend_from_slice(&Ability::ids());
    ids
}

/// A skill check with two results.
pub fn skill_roll(bonus: Total, failure: &'static str, success: Row) -> Roll {
    let mut roll = Roll::rows(RollKind::Other, bonus, vec![Row::new(0, failure), success]);
    roll.naturals = SKILL_CRITICALS;
    roll
}

pub fn against_dc(aim: &Form, sheet: &mut Sheet) {
    let mut options = Menu::new();
    for group in [Group::Defense, Group::Skill, Group::Ability] {
        for stat in sheet.stats.iter().filter(|stat| stat.group == group && stat.roll.is_some()) {
            options.push((stat.id, stat.label));
        }
    }
    let chosen = sheet.stat(aim.node("check").text()).or(sheet.stat(options[0].0));
    let Some(&Stat { label, naturals, roll: Some((_, ref bonus)), .. }) = chosen else { return };
    let dc = aim.node("dc").int_or(USUAL_DC);
    let title = format!("{label} against DC {dc}");
    let mut roll = skill_roll(bonus.clone(), "fails", Row::new(dc, "succeeds"));
    roll.naturals = naturals;
    let mut moves = vec![Move::new("check/roll", "Roll against the DC").rolling(title.clone(), roll)];
    if naturals != Naturals::Decide {
        for (id, label, taken) in [("check/10", "Take 10", 10), ("check/20", "Take 20", 20)] {
            let total = taken + bonus.value();
            let verdict = format!("{total}, {}", if total >= dc { "succeeds" } else { "fails" });
            let sum = format!("{taken} (taken){} = {total}", bonus.terms());
            let mut take = Move::new(id, label).titled(format!("{title}: {verdict}")).saying(sum);
            take.remark = verdict.into();
            moves.push(take);
        }
    }
    let text = "On a skill roll the die is worth 30 on a 20 and −10 on a 1. Taking 10 or 20 is never critical.";
    let card = tool(&mut sheet.cards, "check", "Beat a DC", text);
    let inputs = vec![aim.menu("check", "Check or save", options), aim.number("dc", "DC", Some(USUAL_DC))];
    card.inputs.push(row("pair", inputs));
    card.moves = moves;
}

pub fn mortal_wounds(sheet: &mut Sheet) {
    let Some(heal) = sheet.stat("skill-heal") else { return };
    let success = Row::new(MORTAL_WOUNDS_DC, "they are at 0 hit points, disabled");
    let roll = skill_roll(heal.total.clone(), "they are still dying", success);
    let text = "As a full-round action, a Heal check at DC 25 brings a dying creature to 0 hit points.";
    let card = tool(&mut sheet.cards, "mortal-wounds", "Stop mortal wounds", text);
    card.moves.push(Move::new("treat-ally", "Treat a dying ally").rolling("Heal against DC 25", roll));
}
