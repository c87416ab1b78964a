//! What can follow a death: a successor, or coming back.

use super::xp::{self, Ledger};
use super::{deed, successor};
use crate::play::edit::Edit;
use crate::play::state::PlayState;
use crate::play::{Halt, Scene};
use crate::sheet::moves::Question;
use crate::sheet::rule::Cue;
use crate::sheet::standing::DEAD_QUESTION;
use crate::systems::house35::build::Build;
use crate::systems::house35::edits::{clear, set};
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::srd::abilities::Ability;
use crate::systems::house35::srd::classes::least_xp;
use crate::systems::house35::text::append;

pub fn question(build: &Build, ledger: &Ledger) -> Question {
    let price = if build.levels.len() > 1 { "You lose a level" } else { "You lose 2 Constitution" };
    let mut answers = successor::after_death(build, ledger);
    for (id, label) in [("raised", "Raised"), ("resurrected", "Resurrected"), ("revive", "Restored")] {
        let price = if id == "revive" { "Nothing is lost" } else { price };
        answers.push(deed(id, label, price.into(), come_back, id.into()));
    }
    Question::new(DEAD_QUESTION, "This hero is dead. Start a successor, or wait for magic to bring them back.", answers)
        .pressing()
}

/// Raise dead leaves a hit point for each level, and the greater spells all of them.
fn come_back(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let data = scene.hero.node();
    let level = data.get("levels").items().len() as i32;
    let mut edits = vec![clear("track")];
    if cue.about != "revive" && level > 1 {
        let ledger = Ledger::read(data, level);
        let midway = (least_xp(level - 1) + least_xp(level)) / 2;
        let (award, amount) =
            if ledger.is_empty { (xp::START, midway) } else { (xp::LEVEL_LOST, (midway - ledger.total).min(0)) };
        edits.push(Edit::Remove(format!("levels/{}", level - 1)));
        edits.push(Edit::Push("xp".to_owned(), xp::entry(award, Some(amount), "Back from the dead")));
        scene.say(format!("Level {level} is lost. Review your feats and spells in Build."));
    } else if cue.about != "revive" {
        edits.push(set("con_lost", (data.get("con_lost").int_or(0) + 2).min(99)));
        scene.say("With no level to lose, 2 Constitution is lost for good.".to_owned());
    }
    scene.edit(&edits)?;
    let numbers = Numbers::new(scene.hero.node(), &[]);
    if numbers.score(Ability::Con) == 0 {
        return Err(Halt::Refused(
            "No one lives with a Constitution of 0. Change the score in Build first.".to_owned(),
        ));
    }
    let max_hp = numbers.max_hp().value();
    let hp = if cue.about == "raised" { numbers.build.level().min(max_hp) } else { max_hp };
    let used = std::mem::take(&mut scene.play.used);
    scene.play = PlayState::default();
    (scene.play.used, scene.play.health.damage) = (used, max_hp - hp);
    append!(scene.headline, ": ", "alive, with {hp} of {max_hp} hit points");
    Ok(())
}
