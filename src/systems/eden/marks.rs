//! Where injuries show on the host's own sheet: beside the numbers that they touch, and among the traits.

use super::Eden;
use super::injury::{Injury, Wound};
use super::track::{Track, worst_wounds};
use crate::rules::modifier::target::DAMAGE;
use crate::rules::named::Named;
use crate::sheet::stat::{Group, Stat};
use crate::sheet::{Fact, Sheet};

const COMBAT_ADVANTAGE: i32 = 2;

pub(super) fn add(eden: &Eden, sheet: &mut Sheet) {
    let text = format!("You die at −{} hit points, but may cheat death once a day.", eden.footing.vitals.bloodied);
    sheet.traits.push(Fact { label: "Spirits of Eden", text });
    if !eden.tracks.is_empty() {
        let text = eden.tracks.iter().map(summary).collect::<Vec<_>>().join("; ");
        sheet.traits.push(Fact { label: "Suffers from", text });
    }
    let wounds = worst_wounds(&eden.tracks);
    for stat in &mut sheet.stats {
        if stat.group == Group::Defense {
            mark_defense(eden, &wounds, stat);
        }
        for wound in &wounds {
            let aside = match (wound.injury, stat.id) {
                (Injury::Upper, DAMAGE) => format!("enemies resist {}", wound.resisted()),
                (Injury::Slowing, "speed") => "half beside enemies".to_owned(),
                _ => continue,
            };
            stat.aside = aside.into();
            annotate(stat, &wound.sentence());
        }
    }
}

fn summary(track: &Track) -> String {
    track.title() + if track.degenerations > 0 { ", degenerated" } else { "" }
}

/// An injury changes the enemy's roll, so the defense itself stays as it is.
fn mark_defense(eden: &Eden, wounds: &[Wound], stat: &mut Stat) {
    let mut sum = 0;
    for wound in wounds {
        let amount = match wound.injury {
            Injury::Bleeding if !eden.is_bloodied() => 0,
            Injury::Wearying if !eden.footing.afflictions.grants_advantage() => COMBAT_ADVANTAGE,
            injury if injury.defense().is_some_and(|defense| defense.id() != stat.id) => 0,
            _ => wound.attack(),
        };
        if amount > 0 {
            let unless = if wound.injury == Injury::Wearying { ", unless an ally has marked them" } else { "" };
            annotate(stat, &format!("{}{}: enemies +{amount} to hit{unless}.", wound.name(), wound.proviso()));
            sum += amount;
        }
    }
    if sum > 0 {
        stat.aside = format!("enemies +{sum}").into();
    }
}

pub(super) fn annotate(stat: &mut Stat, sentence: &str) {
    let note = stat.note.to_mut();
    if !note.is_empty() {
        note.push(' ');
    }
    note.push_str(sentence);
}
