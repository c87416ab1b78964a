//! What follows a natural 1 on an attack.

use super::strike::{FULL, SINGLE};
use super::{forget, save};
use crate::play::{Halt, Scene};
use crate::rules::effect::{Effect, Until};
use crate::sheet::moves::{Move, Outcome, Question, Row};
use crate::sheet::rule::Cue;
use crate::systems::house35::numbers::Numbers;

/// The effect that takes a fumbler's actions away.
pub const FUMBLED: &str = "Fumbled";
const DC: i32 = 15;
/// Below any total, so that only a natural 1 takes the row before it.
const ANY_TOTAL: i32 = -9_999_999;

pub fn question_id(declared: &str) -> String {
    ["fumble/", declared].concat()
}

/// One for each kind of attack that can be declared.
pub fn add_questions(numbers: &Numbers, questions: &mut Vec<Question>) {
    let kinds = [
        (SINGLE, "You may still take a move action, if you have one left."),
        (FULL, "You may take only a 5-foot step."),
    ];
    for (declared, left) in kinds {
        let rows = vec![
            Row::new(0, "prone, and next round lost too").then(Outcome::rule(fall, "")),
            Row::new(ANY_TOTAL, "prone").then(Outcome::rule(fall, "")),
            Row::new(DC, "you keep your feet").then(Outcome::Say(left.into())),
        ];
        let id = question_id(declared);
        let answer = Move::new(format!("{id}/save"), "Roll Reflex against the fumble")
            .rolling("Fumble, Reflex DC 15", save(numbers.save(1), rows));
        let text = "A fumble ends your attack. Make a Reflex save at DC 15, or fall.";
        questions.push(Question::new(id, text, vec![answer]).lasting());
    }
}

fn fall(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let (until, note) = match cue.face {
        1 => (Until::EndOfTurn, "You lose the rest of this round, and all of the next."),
        _ => (Until::StartOfTurn, "You lose the rest of this round."),
    };
    scene.say(note.to_owned());
    scene.drop_down();
    forget(scene, FUMBLED);
    let mut fumbled = Effect::new(FUMBLED, until).noted(note);
    // A fresh effect outlasts the end of this turn.
    fumbled.fresh = cue.face == 1;
    scene.play.effects.push(fumbled);
    Ok(())
}
