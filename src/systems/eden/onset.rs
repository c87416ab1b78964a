//! Taking an injury, a disease or a taboo.

use serde_json::Value;

use super::injury::Injury;
use super::track::{self, Kind, TRACKS, injury_title};
use super::{AFFLICTIONS, AIM, Eden, card};
use crate::hero::Node;
use crate::play::edit::Edit;
use crate::play::{Halt, Scene};
use crate::rules::named::Named;
use crate::sheet::Sheet;
use crate::sheet::card::Usage;
use crate::sheet::form::{Chip, Control, Input};
use crate::sheet::moves::{Move, Outcome};
use crate::sheet::rule::Cue;

const NEW_EFFECTS: &str = "new_effects";

pub(super) fn add(eden: &Eden, sheet: &mut Sheet) {
    let text = "An injury may follow a coup de grace, or a disastrous roll in a physical challenge or on a trap above your level. A taboo follows an act against your nature or a horror that you witness, and carries an injury or a disease.";
    let mut card =
        card(AFFLICTIONS, "new-affliction", "A new injury, disease or taboo", "When your GM says", text.to_owned());
    (card.usage, card.screen_only) = (Usage::Always, true);
    card.inputs.push(effect_chips(eden));
    card.ruling = "For a disease, or a taboo that carries one, choose no effect and enter your GM's words on its card.";
    let take = |kind: Kind, label: String| {
        Move::new(["eden/take/", kind.id()].concat(), label)
            .titled(["A new ", kind.id()].concat())
            .then(Outcome::rule(suffer, kind.id()))
    };
    card.moves = vec![
        take(Kind::Injury, format!("Take {}", chosen_title(eden))),
        take(Kind::Taboo, "Take a taboo".to_owned()),
        take(Kind::Disease, "Take a disease".to_owned()),
    ];
    sheet.cards.push(card);
}

fn chosen(data: Node) -> Vec<Injury> {
    let ticked = data.get(AIM).get(NEW_EFFECTS);
    Injury::all().filter(|injury| ticked.items().any(|id| id.text() == injury.id())).collect()
}

/// An injury needs an effect, and General is the plainest.
fn or_general(injuries: Vec<Injury>) -> Vec<Injury> {
    if injuries.is_empty() { vec![Injury::General] } else { injuries }
}

pub(super) fn chosen_title(eden: &Eden) -> String {
    injury_title(&or_general(chosen(eden.footing.hero.node())))
}

pub(super) fn effect_chips(eden: &Eden) -> Input {
    let (chosen, path) = (chosen(eden.footing.hero.node()), eden.aim.path(NEW_EFFECTS));
    let chip = |injury: Injury| {
        let next = Injury::all().filter(|other| chosen.contains(other) != (*other == injury));
        let next = next.map(|injury| Value::from(injury.id())).collect();
        Chip::setting(injury.label().into(), chosen.contains(&injury), path.clone(), next)
    };
    Input::new(NEW_EFFECTS, "Your GM picks one or more effects", Control::Chips(Injury::all().map(chip).collect()))
}

pub(super) fn new_track(kind: Kind, injuries: &[Injury], accompanies: bool) -> Value {
    let mut track = Value::Null;
    track["kind"] = kind.id().into();
    track["effects"] = injuries.iter().copied().map(new_effect).collect();
    if accompanies {
        track["accompanies"] = true.into();
    }
    track
}

pub(super) fn new_effect(injury: Injury) -> Value {
    let mut effect = Value::Null;
    effect["id"] = injury.id().into();
    effect
}

/// Starts a track of the kind that the cue is about, with the chosen effects.
pub(super) fn suffer(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let (kind, data) = (Kind::from_id(cue.about).unwrap_or_default(), scene.hero.node());
    let mut injuries = match kind {
        Kind::Injury => or_general(chosen(data)),
        Kind::Taboo => chosen(data),
        Kind::Disease => Vec::new(),
    };
    let earlier = track::read(data);
    let injured = earlier.iter().any(|track| !track.wounds.is_empty() && !track.is_only_bleeding());
    let accompanied = injuries.contains(&Injury::Bleeding) && (injuries.len() > 1 || injured);
    injuries.retain(|&injury| injury != Injury::Bleeding || !accompanied);

    let mut edits = vec![Edit::Set(format!("{AIM}/{NEW_EFFECTS}"), Value::Null)];
    if !injuries.is_empty() || !accompanied {
        edits.push(Edit::Push(TRACKS.to_owned(), new_track(kind, &injuries, false)));
    }
    if accompanied {
        edits.push(Edit::Push(TRACKS.to_owned(), new_track(kind, &[Injury::Bleeding], true)));
    }
    let count = earlier.len();
    scene.edit(&edits)?;
    for track in &track::read(scene.hero.node())[count..] {
        track.wounds.iter().for_each(|wound| scene.details.push(wound.sentence()));
    }
    Ok(())
}
