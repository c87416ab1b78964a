//! Cheating death: an injury in its place, once a day.

use super::track::{self, Kind};
use super::{AFFLICTIONS, Eden, ask, card, once_a_day, onset};
use crate::play::{Halt, Scene};
use crate::rules::health::{Health, Recovery, Status};
use crate::rules::named::Named;
use crate::sheet::Sheet;
use crate::sheet::card::Usage;
use crate::sheet::counted;
use crate::sheet::form::{GroupStyle, Input};
use crate::sheet::moves::{Move, Outcome, Question};
use crate::sheet::rule::Cue;
use crate::sheet::standing::DEAD_QUESTION;

const CHEAT_DEATH: &str = "cheat-death";
const USE: &str = "daily/cheat-death";
const TITLE: &str = "Cheating Death";

pub(super) fn add(eden: &Eden, sheet: &mut Sheet) {
    let (play, vitals) = (eden.footing.play, &eden.footing.vitals);
    let survive = |id: String, label: String| {
        once_a_day(Move::new(id, label), USE, TITLE).titled("You cheat death").then(Outcome::rule(rise, ""))
    };
    let injured = survive(CHEAT_DEATH.to_owned(), format!("Cheat death: take {}", onset::chosen_title(eden)))
        .then(Outcome::rule(onset::suffer, Kind::Injury.id()));

    let (dead, can_pay) = (eden.status == Status::Dead, play.health.can_rally(vitals));
    let price = if vitals.recovery == Recovery::Freely { "" } else { "spend a surge and " };
    let terms = format!("{price}take an injury to fight on with {}", counted(vitals.surge_value, "hit point"));
    let text = format!(
        "The first time between extended rests that you would die, you may {terms}. A success from a track can pay in place of the injury."
    );
    let on_card = injured.clone().unless(!dead, "It is offered at the moment that you would die.");
    let mut card = card(AFFLICTIONS, CHEAT_DEATH, TITLE, "No action", text);
    (card.usage, card.ruling) = (Usage::Daily, "It clears your failed death saves.");
    card.moves.push(on_card.unless(!can_pay, "No healing surge is left."));
    sheet.cards.push(card);

    if !dead || !can_pay || eden.has_spent(USE) {
        return;
    }
    let mut answers = vec![injured];
    for track in eden.tracks.iter().filter(|track| track.successes > 0) {
        let label = format!("Cheat death: lose a success on {}", track.title());
        let relapse = Outcome::rule(relapse, track.position.to_string());
        answers.push(survive(format!("{CHEAT_DEATH}/{}", track.position), label).then(relapse));
    }
    // Only the day's first death can be cheated, so declining spends the chance too.
    let decline = Move::new("cheat-death/no", "Accept death").titled("You die");
    answers.push(decline.then(Outcome::rule(forgo, "")));
    let question = Question::new(DEAD_QUESTION, format!("You would die. Once a day, you may {terms}."), answers);
    // Folded, so that the answers stay in view on a phone.
    let choice = Input::group(GroupStyle::Fold, "injury", "Choose the injury", vec![onset::effect_chips(eden)]);
    ask(sheet, question.pressing(), vec![choice]);
}

fn rise(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    scene.change_health(&|health, vitals| {
        *health = Health { dead: false, failed_saves: 0, damage: vitals.max_hp, ..*health };
        health.use_surge(vitals);
    });
    Ok(())
}

pub(super) fn forgo(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    scene.play.used.push(USE.to_owned());
    Ok(())
}

fn relapse(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let track = track::find(scene.hero.node(), cue.about);
    let left = track.successes - 1;
    let (edit, words) =
        (track.set("successes", left.into()), format!("{}: successes {} → {left}", track.title(), track.successes));
    scene.say(words);
    scene.edit(&[edit])
}
