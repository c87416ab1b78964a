//! A card for each injury, disease and taboo.

use super::injury::Wound;
use super::recovery::ATTENDED;
use super::track::{Kind, Track};
use super::{AFFLICTIONS, Eden, adjustments};
use crate::play::edit::Edit;
use crate::rules::named::Named;
use crate::sheet::Sheet;
use crate::sheet::card::{Card, Usage};
use crate::sheet::moves::{Move, Outcome};
use crate::systems::layer::Talent;
use crate::systems::own::paragraphs;

pub(super) fn add(eden: &Eden, sheet: &mut Sheet) {
    for track in &eden.tracks {
        let (key, title) = (track.path(), track.title());
        let end = Move::new(format!("{key}/end"), format!("End {title}"))
            .titled(format!("{title} ends"))
            .then(Outcome::Edit(vec![Edit::Remove(key.clone())]));
        let card = Card {
            inputs: vec![adjustments::drawer(track, eden.host.default_dc)],
            moves: vec![end],
            text: text(eden, sheet, track),
            key,
            title,
            usage: Usage::Always,
            timing: if track.degenerations > 0 { "Degenerated" } else { track.kind.label() },
            shelf: AFFLICTIONS,
            ..Card::default()
        };
        sheet.cards.push(card);
    }
}

fn text(eden: &Eden, sheet: &Sheet, track: &Track) -> Vec<String> {
    let mut text: Vec<String> = track.wounds.iter().map(Wound::sentence).collect();
    text.extend(paragraphs(track.node.get("text").text()));
    if text.is_empty() {
        text.push("Your GM says what it does.".to_owned());
    }
    if track.kind == Kind::Taboo {
        text.push("Others notice it with Religion DC 13. Your GM may lift it.".to_owned());
    }
    let (skill, bonus) = eden.talent(sheet, Talent::Endurance);
    let (bonus, default_dc) = (bonus.value(), eden.host.default_dc);
    let dc = track.dc(default_dc);
    let strained =
        if track.strain > 0 { format!(" ({} for the next check)", dc + track.strain) } else { String::new() };
    text.push(format!(
        "Successes {} · Failures {}",
        pips(track.successes, track.cured_at),
        pips(track.failures, track.degenerates_at)
    ));
    text.push(format!(
        "{} {skill} {bonus:+} against DC {dc}{strained}. Cured before it degenerates: {}, or {} if attended.",
        if track.accompanies { "An extra check each extended rest:" } else { "Recovery:" },
        track.cure_chance(bonus, default_dc),
        track.cure_chance(bonus + ATTENDED, default_dc),
    ));
    if track.degenerations > 0 {
        text.push("Degenerating again may leave a lasting effect.".to_owned());
    } else if !track.wounds.is_empty() {
        let worse: Vec<String> = track.wounds.iter().map(Wound::worsening).collect();
        text.push(format!("If it degenerates: {}.", worse.join("; ")));
    }
    text
}

/// "●○○○ 1 of 4": on paper, the player fills in the rest.
fn pips(filled: i32, count: i32) -> String {
    format!("{}{} {filled} of {count}", "●".repeat(filled as usize), "○".repeat((count - filled) as usize))
}
