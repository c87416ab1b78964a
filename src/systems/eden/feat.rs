//! Feat of Endurance: an action point now, for a harder recovery.

use super::shape::MOST_COUNTED;
use super::{AFFLICTIONS, Eden, ask, card, check, fails, once_a_day, passes, track};
use crate::play::{Halt, Scene};
use crate::rules::effect::{Effect, Until};
use crate::rules::turn::Cost;
use crate::sheet::Sheet;
use crate::sheet::card::Usage;
use crate::sheet::form::{Chip, Control, Input};
use crate::sheet::moves::{Move, Outcome, Question};
use crate::sheet::rule::{Cue, Moment};
use crate::systems::layer::Talent;

const FEAT: &str = "feat-of-endurance";
const USE: &str = "daily/feat-of-endurance";
const TITLE: &str = "Feat of Endurance";
/// Among the encounter's uses after a failure.
const FAILED: &str = "feat-of-endurance/failed";
/// The name of the effect that the action point is held as.
const POINT: &str = "Extra action point (Eden)";
const STRAIN: i32 = 2;

pub(super) fn add(eden: &Eden, sheet: &mut Sheet) {
    let (skill, bonus) = eden.talent(sheet, Talent::Endurance);
    let text = format!(
        "With an injury, disease or taboo, roll {skill} {:+} against your GM's DC, once an encounter. Success gives an extra action point, lost if you are bloodied or rest, and +2 to your next recovery DC.",
        bonus.value()
    );
    let (dc, named) =
        (eden.aim.node("feat_dc").int_or(eden.host.default_dc), eden.aim.node("feat_track").int_or(0) as usize);
    let named = if named < eden.tracks.len() { named } else { 0 };
    let success = passes(dc).then(Outcome::rule(succeed, named.to_string()));
    let roll = check(bonus, fails(dc).then(Outcome::rule(fail, "")), success);
    let attempt = once_a_day(Move::new(FEAT, "Roll Feat of Endurance").rolling(TITLE, roll), USE, TITLE)
        .unless(eden.tracks.is_empty(), "It needs an injury, a disease or a taboo.")
        .unless(eden.status.is_down(), "You are down and cannot act.");

    let mut inputs = vec![eden.aim.number("feat_dc", "Feat DC", Some(dc))];
    if eden.tracks.len() > 1 {
        let chip = |track: &track::Track| {
            let label = format!("{}. {}", track.position + 1, track.title());
            Chip::setting(label.into(), track.position == named, eden.aim.path("feat_track"), track.position.into())
        };
        inputs.push(Input::new("track", "It strains", Control::Chips(eden.tracks.iter().map(chip).collect())));
    }
    let offer = if eden.is_bloodied() {
        "You could try a Feat of Endurance, but you are bloodied and would lose its action point at once."
    } else {
        "Try a Feat of Endurance? Success gives an extra action point, and adds 2 to your next recovery DC."
    };
    ask(sheet, Question::new(FEAT, offer, vec![attempt.clone()]).or_not("No feat"), inputs.clone());
    let point = point().key();
    sheet.triggers.push((Moment::Initiative, Outcome::rule(open_encounter, "")));
    sheet.triggers.push((Moment::Bloodied, Outcome::End(point.clone())));

    let mut card = card(AFFLICTIONS, FEAT, TITLE, "With initiative", text);
    (card.usage, card.ruling, card.inputs) = (Usage::Daily, "Only a success uses it up.", inputs);
    card.moves.push(attempt.unless(eden.has_spent(FAILED), "You failed it in this encounter."));
    sheet.cards.push(card);
    if eden.footing.play.effects.iter().any(|effect| effect.key() == point) {
        let spend = Move::new("feat-of-endurance/point", "Spend extra action point")
            .titled(TITLE)
            .costing(Cost::Free)
            .then(Outcome::ExtraAction)
            .saying("Take one more standard, move or minor action this turn.")
            .then(Outcome::End(point));
        sheet.reserves.push(spend.unless(eden.is_bloodied(), "You are bloodied."));
    }
}

fn point() -> Effect {
    Effect::new(POINT, Until::Rest).noted("From your Feat of Endurance. You lose it on becoming bloodied.")
}

fn open_encounter(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    scene.play.used.retain(|id| id != FAILED);
    scene.ask(FEAT);
    Ok(())
}

fn fail(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    scene.play.used.retain(|id| id != USE);
    scene.play.used.push(FAILED.to_owned());
    scene.say("It costs nothing, and you may try again next encounter.".to_owned());
    Ok(())
}

fn succeed(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let vitals = &scene.sheet.standing.vitals;
    if scene.play.health.hp(vitals) <= vitals.bloodied {
        scene.say("You are bloodied, so the action point is lost.".to_owned());
    } else {
        scene.gain(point());
    }
    let track = track::find(scene.hero.node(), cue.about);
    let edit = track.set("strain", (track.strain + STRAIN).min(MOST_COUNTED).into());
    scene.say(format!("{}: its next recovery DC is {STRAIN} higher.", track.title()));
    scene.edit(&[edit])
}
