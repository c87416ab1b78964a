//! What the GM may rule when a track degenerates again.

use serde_json::Value;

use super::track::Track;
use super::{Eden, death};
use crate::play::edit::Edit;
use crate::play::{Halt, Scene};
use crate::save::limits;
use crate::sheet::form::{GroupStyle, Input};
use crate::sheet::moves::{Move, Outcome, Question};
use crate::sheet::rule::Cue;
use crate::systems::own;

pub(super) const RULING_DUE: &str = "ruling_due";

pub(super) fn question(eden: &Eden, track: &Track) -> Question {
    let mut targets = (eden.footing.targets)();
    // The rules' own example, a lost surge, comes first where the game has surges.
    if let Some(usual) = ["max-surges", "max-hp"].iter().find_map(|id| targets.iter().position(|(to, _)| to == id)) {
        targets.swap(0, usual);
    }
    let chosen = targets.iter().find(|(id, _)| *id == eden.aim.node("lasting_to").text()).or(targets.first());
    let (to, label) = chosen.copied().unwrap_or_default();
    let (amount, title) = (eden.aim.node("lasting_amount").int_or(-1), track.title());
    let name: String = format!("lasting {title}").chars().take(limits::NAME).collect();
    let mut modifier = Value::Null;
    modifier["to"] = to.into();
    modifier["name"] = name.into();
    modifier["amount"] = amount.into();
    let answer = |id: &'static str, label: &'static str| {
        Move::new(id, label).then(Outcome::Edit(vec![track.set(RULING_DUE, Value::Null)]))
    };
    let answers = vec![
        answer("eden/lasting/modifier", "Add it as an own modifier")
            .titled(format!("A lasting effect: {label} {amount:+}"))
            .then(Outcome::Edit(vec![Edit::Push(own::modifiers::KEY.to_owned(), modifier)])),
        answer("eden/lasting/death", "It is fatal").then(Outcome::rule(succumb, "")),
        answer("eden/lasting/no", "Nothing lasting").titled(""),
    ];
    let fields = vec![
        eden.aim.menu("lasting_to", "Lasting effect on", targets),
        eden.aim.number("lasting_amount", "Changed by", Some(amount)),
    ];
    let text = format!("{title} has degenerated again. Does your GM rule a lasting effect?");
    let mut question = Question::new("eden/lasting", text, answers);
    question.inputs.push(Input::group(GroupStyle::Row, "lasting", "", fields));
    question
}

/// Only a death by damage or by a death save can be cheated.
fn succumb(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    scene.change_health(&|health, _| health.dead = true);
    death::forgo(scene, cue)
}
