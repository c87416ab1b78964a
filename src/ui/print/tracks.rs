//! What changes in play: room to write hit points and conditions, and boxes to tick.

use super::parts::{boxes, fact, pair, text};
use crate::rules::health::{FATAL_FAILURES, Recovery};
use crate::rules::named::Named;
use crate::sheet::Sheet;
use crate::sheet::stat::Group;
use crate::ui::view::View;
use crate::ui::widgets::block;

/// A blank sheet has boxes for more surges than most heroes get.
const SPARE_SURGES: i32 = 3;

pub fn tracks(sheet: &Sheet, filled: bool) -> View {
    let standing = &sheet.standing;
    let (health, vitals) = (&standing.health, &standing.vitals);
    let written = |shown: bool, number: i32| if shown { number.to_string() } else { String::new() };

    let mut ticks = Vec::new();
    if vitals.max_surges > 0 {
        let surges = vitals.max_surges + if filled { 0 } else { SPARE_SURGES };
        ticks.push(boxes("Surges spent", surges, health.surges_spent));
    }
    for uses in sheet.reserves.iter().filter_map(|each| each.uses.as_ref()) {
        ticks.push(boxes(&uses.label, uses.count, uses.count - standing.uses_left(uses)));
    }
    if vitals.recovery != Recovery::Slowly {
        ticks.push(boxes("Death saves failed", FATAL_FAILURES, health.failed_saves));
    }

    let mut conditions = vec![text("pr-key", "Conditions and effects")];
    let status = health.status(vitals);
    if status.is_down() {
        conditions.push(fact(status.label(), ""));
    }
    conditions.extend(
        standing.effects.iter().map(|effect| fact(&effect.name, &format!("({}) {}", effect.lasts, effect.text))),
    );

    let mut room = vec![
        pair("pr-room pr-wide", "Hit points now", &written(health.damage > 0, health.hp(vitals))),
        pair("pr-room", "Temporary", &written(health.temporary > 0, health.temporary)),
    ];
    // Surges have their boxes. Any other count that changes in play needs room too.
    for stat in sheet.stats_in(Group::Now).filter(|stat| !["hp", "surges"].contains(&stat.id)) {
        room.push(pair("pr-room", stat.label, &written(stat.total.value() != 0, stat.total.value())));
    }
    room.push(block("pr-room pr-wide", conditions));
    block("pr-tracks", vec![block("pr-rooms", room), block("pr-tick-row", ticks)])
}
