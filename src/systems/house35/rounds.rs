//! Effects that last so many rounds, counted down as the hero's turns end, the fatigue that follows a rage,
//! and the end of a charge.

use serde_json::Value;

use super::build::Build;
use super::srd::classes::Class;
use crate::play::edit::Edit;
use crate::play::{Halt, Scene};
use crate::rules::effect::{Effect, Until};
use crate::sheet::Sheet;
use crate::sheet::moves::Outcome;
use crate::sheet::rule::{Cue, Moment};

const RAGE: &str = "Rage";

/// It needs the sheet's standing.
pub fn write(sheet: &mut Sheet) {
    sheet.triggers.push((Moment::TurnEnded, Outcome::rule(count_down, "")));
    sheet.triggers.push((Moment::TurnStarted, Outcome::rule(end_charge, "")));
    for moment in [Moment::TurnStarted, Moment::TurnEnded] {
        sheet.triggers.push((moment, Outcome::rule(tire, "")));
    }
    for rage in sheet.standing.effects.iter_mut().filter(|effect| effect.name == RAGE) {
        if let Some(end) = rage.moves.last_mut() {
            end.outcomes.push(Outcome::rule(tire, ""));
        }
    }
}

/// The last round runs until the next turn starts. A player who does not press Start turn loses the effect now,
/// or it would still be on their next attack.
fn count_down(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    if !scene.sheet.standing.in_turn {
        scene.end_effects(&|effect| effect.rounds == 1);
    }
    for effect in scene.play.effects.iter_mut().filter(|effect| effect.rounds > 0) {
        effect.rounds -= 1;
        if effect.rounds == 0 {
            effect.until = Until::StartOfTurn;
        }
    }
    Ok(())
}

/// End turn also starts a turn that was not started, and the foes have then yet to act.
fn end_charge(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    const SWITCH: &str = "aim/charge";
    if scene.play.turn.running && scene.hero.node().get(SWITCH).flag() {
        scene.say("Your charge is over, and its −2 AC with it.".to_owned());
        scene.edit(&[Edit::Set(SWITCH.to_owned(), Value::Null)])?;
    }
    Ok(())
}

/// If this action has ended a rage, a barbarian below level 17 is fatigued.
fn tire(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    let has = |name: &str| scene.play.effects.iter().any(|effect| effect.name == name);
    let ended = scene.sheet.standing.effects.iter().any(|effect| effect.name == RAGE) && !has(RAGE);
    if ended && !has("Fatigued") && (1..17).contains(&Build::read(scene.hero.node()).level_of(Class::Barbarian)) {
        scene.gain(Effect::new("Fatigued", Until::Rest));
    }
    Ok(())
}
