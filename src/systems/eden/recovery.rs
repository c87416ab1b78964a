//! The checks of an extended rest, and the cure or degeneration that they lead to.

use serde_json::Value;

use super::lasting::{self, RULING_DUE};
use super::shape::MOST_COUNTED;
use super::stunts::VISION;
use super::track::{self, Kind, Track, failing_faces};
use super::{AIM, Eden};
use crate::play::edit::Edit;
use crate::play::{Halt, Scene};
use crate::rules::dice::D20;
use crate::rules::health::Status;
use crate::rules::modifier::Total;
use crate::rules::named::{Named, named};
use crate::sheet::Sheet;
use crate::sheet::form::{Chip, Control, GroupStyle, Input};
use crate::sheet::moves::{Move, Outcome, Question, Roll, RollKind, Row};
use crate::sheet::rule::{Cue, Moment};
use crate::systems::layer::Talent;

pub const ATTENDED: i32 = 2;
const CHECK_DUE: &str = "check_due";
const ALLY_TOTAL: &str = "ally_total";
const ALLY_NATURAL_20: &str = "ally_natural_20";

named! {
    Help {
        Alone: "Alone",
        Attended: "Attended +2",
        Ally: "Ally rolls",
    }
}

pub(super) fn add(eden: &Eden, sheet: &mut Sheet) {
    if eden.tracks.is_empty() || eden.status == Status::Dead {
        return;
    }
    sheet.triggers.push((Moment::ExtendedRest, Outcome::rule(call_for_checks, "")));
    // One question at a time, since they share their inputs.
    let due = |key| eden.tracks.iter().find(|track| track.node.get(key).flag());
    let mut question = match (due(RULING_DUE), due(CHECK_DUE)) {
        (Some(track), _) => lasting::question(eden, track),
        (_, Some(first)) => check_question(eden, sheet, first),
        _ => return,
    };
    // Answering is still part of the rest, so the rest's offer of a vision must not lapse.
    if eden.has_open(VISION) {
        question.answers.iter_mut().for_each(|answer| answer.outcomes.push(Outcome::Ask(VISION.into())));
    }
    sheet.questions.push(question.pressing());
}

fn call_for_checks(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    let tracks = track::read(scene.hero.node());
    let edits: Vec<Edit> = tracks.iter().map(|track| track.set(CHECK_DUE, true.into())).collect();
    scene.edit(&edits)
}

/// The tracks that compete for the same check. Bleeding that accompanies an injury has one to itself.
fn sharing_check<'t, 'a>(tracks: &'t [Track<'a>], with: &Track) -> Vec<&'t Track<'a>> {
    let shares = |track: &&Track| track.position == with.position || !(track.accompanies || with.accompanies);
    tracks.iter().filter(shares).collect()
}

fn close_check(tracks: &[Track], with: &Track) -> Vec<Edit> {
    let mut edits = Vec::new();
    for track in sharing_check(tracks, with) {
        edits.push(track.set(CHECK_DUE, Value::Null));
    }
    for key in [ALLY_TOTAL, ALLY_NATURAL_20] {
        edits.push(Edit::Set([AIM, "/", key].concat(), Value::Null));
    }
    edits
}

fn check_question(eden: &Eden, sheet: &Sheet, first: &Track) -> Question {
    let help: Help = eden.aim.node("help").id().unwrap_or_default();
    let chip = |each: Help| Chip::setting(each.label().into(), each == help, eden.aim.path("help"), each.id().into());
    let mut inputs = vec![Input::new("help", "Who tends you?", Control::Chips(Help::all().map(chip).collect()))];
    if help == Help::Ally {
        let numbers = vec![
            eden.aim.number("ally_bonus", "Ally's bonus", Some(0)),
            eden.aim.number(ALLY_TOTAL, "Or their result", None),
        ];
        inputs.push(Input::group(GroupStyle::Row, "ally", "", numbers));
        inputs.push(Input::new("trained", "", Control::Note).hint("Your ally must be trained in the skill."));
        if eden.aim.node(ALLY_TOTAL).int().is_some() {
            inputs.push(eden.aim.switch(ALLY_NATURAL_20, "It was a natural 20"));
        }
    }
    let tracks = sharing_check(&eden.tracks, first);
    let text = match tracks[..] {
        [_] if first.accompanies => format!("An extra recovery check, for {}: {}.", first.title(), first.progress()),
        [_] => format!("A recovery check for {}: {}.", first.title(), first.progress()),
        _ => "This rest gives you one recovery check. Choose its track.".to_owned(),
    };
    let mut answers: Vec<Move> = tracks.iter().map(|track| check(eden, sheet, track, help, tracks.len() > 1)).collect();
    let skip = Move::new("eden/recovery/no", "Skip this check").titled("");
    answers.push(skip.then(Outcome::Edit(close_check(&eden.tracks, first))));
    let mut question = Question::new("eden/recovery", text, answers);
    question.inputs = inputs;
    question
}

fn check(eden: &Eden, sheet: &Sheet, track: &Track, help: Help, among_others: bool) -> Move {
    let (title, default_dc) = (track.title(), eden.host.default_dc);
    let (id, dc) = (format!("eden/recovery/{}", track.position), track.dc(default_dc) + track.strain);
    let (mut skill, mut bonus) = eden.talent(sheet, Talent::Endurance);
    let mut whose = "";
    match help {
        Help::Alone => {}
        Help::Attended => bonus = bonus.plus(ATTENDED, "attended"),
        Help::Ally => {
            skill = eden.talent(sheet, if track.kind == Kind::Taboo { Talent::Religion } else { Talent::Heal }).0;
            bonus = Total::of(eden.aim.node("ally_bonus").int_or(0), format!("ally's {skill}"));
            whose = "ally's ";
        }
    }
    let which = if among_others { [" for ", &title].concat() } else { String::new() };
    let outcome = |passed: bool| Outcome::rule(if passed { succeed } else { fail }, track.position.to_string());
    let verdict = |passed: bool| format!("{} DC {dc}", if passed { "passes" } else { "fails" });
    let headline = format!("Recovery from {title}");

    if let Some(total) = eden.aim.node(ALLY_TOTAL).int().filter(|_| help == Help::Ally) {
        let natural_20 = eden.aim.node(ALLY_NATURAL_20).flag();
        let passed = natural_20 || total >= dc;
        return Move::new(id, format!("Use ally's {skill} {total}{which}"))
            .titled(format!("{headline}: {total}, {}", verdict(passed)))
            .then(if natural_20 { Outcome::rule(succeed_twice, track.position.to_string()) } else { outcome(passed) });
    }
    let progress = if among_others { track.progress() + " · " } else { String::new() };
    let odds = format!(
        "{progress}{:+} passes DC {dc}: {}% · cured before it degenerates {}",
        bonus.value(),
        eden.footing.next_die().chance(&|face| face > failing_faces(bonus.value(), dc)),
        track.cure_chance(bonus.value(), default_dc)
    );
    // Only a natural 20 reaches the highest total, and it succeeds whatever the DC.
    let highest = bonus.value() + D20;
    let rows = vec![
        Row::new(0, verdict(false)).then(outcome(false)),
        Row::new(dc.min(highest), verdict(true)).then(outcome(true)),
        Row::new(highest, "a natural 20").then(Outcome::rule(succeed_twice, track.position.to_string())),
    ];
    let roll = Roll::rows(if help == Help::Ally { RollKind::Other } else { RollKind::Check }, bonus, rows);
    let mut check = Move::new(id, format!("Roll {whose}{skill} check{which}")).rolling(headline, roll);
    check.odds = odds.into();
    check
}

fn succeed(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    record(scene, cue.about, 1)
}

fn succeed_twice(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    scene.say("A natural 20 counts as two successes.".to_owned());
    record(scene, cue.about, 2)
}

fn fail(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    record(scene, cue.about, 0)
}

/// Enters a check's result. No successes is a failure.
fn record(scene: &mut Scene, about: &str, successes: i32) -> Result<(), Halt> {
    let data = scene.hero.node();
    let mut track = track::find(data, about);
    let mut edits = close_check(&track::read(data), &track);
    track.successes += successes;
    track.failures += i32::from(successes == 0);
    let title = track.title();
    if track.successes >= track.cured_at {
        edits.push(Edit::Remove(track.path()));
        scene.say(format!("{title} is cured."));
        return scene.edit(&edits);
    }
    if track.failures == track.degenerates_at {
        track.failures = 0;
        edits.push(track.set("degenerations", (track.degenerations + 1).min(MOST_COUNTED).into()));
        edits.push(track.set(RULING_DUE, (track.degenerations > 0).into()));
        scene.details.push(format!("{title} degenerates."));
        for wound in track.wounds.iter_mut().filter(|wound| !wound.degenerated) {
            wound.degenerated = true;
            scene.details.push(wound.sentence());
        }
    }
    for (key, number) in [("successes", track.successes), ("failures", track.failures), ("strain", 0)] {
        edits.push(track.set(key, number.into()));
    }
    scene.say(format!("Now {}.", track.progress()));
    scene.edit(&edits)
}
