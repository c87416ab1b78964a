//! The inputs with which the GM changes a track.

use super::injury::Injury;
use super::onset;
use super::track::{self, Kind, TRACKS, Track};
use crate::hero::Hero;
use crate::play::edit::Edit;
use crate::rules::named::Named;
use crate::sheet::form::{Chip, Control, Form, GroupStyle, Input};

/// A drawer is given only the hero and its path, so the path carries the host's DC.
pub(super) fn drawer(track: &Track, default_dc: i32) -> Input {
    Input::drawer(format!("{}/{default_dc}", track.position), "The GM's adjustments", inputs)
}

fn inputs(hero: &Hero, path: &str) -> Vec<Input> {
    let (position, default_dc) = path.split_once('/').unwrap_or_default();
    let track = &track::find(hero.node(), position);
    let form = Form::new(hero).under(&track.path());
    let number = |(key, label, default): (&str, &'static str, i32)| form.number(key, label, Some(default));
    let mut inputs = vec![form.text("name", "What it is called"), form.long_text("text", "In the GM's words")];
    if track.is_only_bleeding() || track.accompanies {
        inputs.push(form.switch("accompanies", "Accompanies another injury"));
    }
    if !track.accompanies && (track.kind != Kind::Disease || !track.wounds.is_empty()) {
        let bleeds_apart = track::read(hero.node()).iter().any(|other| other.accompanies);
        let offered = Injury::all().filter(|&injury| injury != Injury::Bleeding || !bleeds_apart || track.has(injury));
        let chips = offered.map(|injury| effect_chip(track, injury)).collect();
        inputs.push(Input::new("effects", "Effects on this track", Control::Chips(chips)));
    }
    for (position, wound) in track.wounds.iter().enumerate() {
        let (effect, name) = (form.under(&format!("effects/{position}")), wound.injury.label());
        let mut row = Vec::new();
        if wound.injury.has_amounts() {
            row.push(effect.number("raised", format!("Raise {name} by"), Some(0)));
        }
        row.push(effect.text("limit", ["Limit on ", name].concat()));
        inputs.push(Input::group(GroupStyle::Row, effect.path(name), "", row));
    }
    let numbers = [
        [("dc", "Recovery DC", default_dc.parse().unwrap_or_default()), ("degenerations", "Times degenerated", 0)],
        [("successes", "Successes so far", 0), ("cured_at", "Successes to cure", track.cured_at)],
        [("failures", "Failures so far", 0), ("degenerates_at", "Failures to degenerate", track.degenerates_at)],
    ];
    for [left, right] in numbers {
        inputs.push(Input::group(GroupStyle::Row, left.0, "", vec![number(left), number(right)]));
    }
    inputs
}

fn effect_chip(track: &Track, injury: Injury) -> Chip {
    let effects = format!("{}/effects", track.path());
    let held = track.wounds.iter().position(|wound| wound.injury == injury);
    let edits = match held {
        Some(position) => vec![Edit::Remove(format!("{effects}/{position}"))],
        // Bleeding never shares a track.
        None if injury == Injury::Bleeding && !track.wounds.is_empty() => {
            vec![Edit::Push(TRACKS.to_owned(), onset::new_track(track.kind, &[injury], true))]
        }
        None if track.is_only_bleeding() => vec![
            track.set("accompanies", true.into()),
            Edit::Push(TRACKS.to_owned(), onset::new_track(track.kind, &[injury], false)),
        ],
        None => vec![Edit::Push(effects, onset::new_effect(injury))],
    };
    Chip { label: injury.label().into(), chosen: held.is_some(), edits }
}
