//! Between 0 hit points and death: the threshold, stabilising and mortal wounds.

use super::checks::{MORTAL_WOUNDS_DC, skill_roll};
use super::xp::Ledger;
use super::{death, forget, gamble, save};
use crate::play::{Halt, Scene};
use crate::rules::effect::{Effect, Until};
use crate::rules::health::Status;
use crate::rules::modifier::Total;
use crate::sheet::Sheet;
use crate::sheet::form::Form;
use crate::sheet::moves::{Move, Outcome, Question, Row};
use crate::sheet::rule::{Cue, Moment, Procedure};
use crate::sheet::standing::DEATH_SAVE_QUESTION;
use crate::systems::house35::build::Build;
use crate::systems::house35::edits::set;
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::srd::abilities::Ability;
use crate::systems::house35::state::{NONLETHAL, State};
use crate::systems::house35::text::{append, number};

const MASSIVE_DAMAGE: i32 = 50;
const MASSIVE_QUESTION: &str = "massive-damage";
/// The effect of a stable hero who has come to, below 0 hit points.
pub const AWAKE: &str = "Awake below 0";

pub fn death_at(numbers: &Numbers) -> Total {
    let constitution = numbers.score(Ability::Con);
    if constitution < 10 {
        Total::of(-10, "as Constitution is below 10")
    } else {
        Total::of(-constitution, "Constitution score")
    }
}

pub fn stabilise(numbers: &Numbers) -> Total {
    Total::of(10, "base").plus(numbers.modifier(Ability::Con).max(0), "Con")
}

/// The triggers, the questions and what an ally can do for a dying hero.
pub fn write(form: &Form, numbers: &Numbers, state: &State, ledger: &Ledger, sheet: &mut Sheet) {
    sheet.triggers.push((Moment::Damaged, Outcome::rule(after_damage, "")));
    sheet.triggers.push((Moment::Struck, Outcome::rule(after_blow, "")));
    sheet.triggers.push((Moment::Healed, Outcome::rule(after_healing, "")));
    let hp = state.health.hp(&state.vitals);
    match state.status {
        Status::Dead => return sheet.questions.push(death::question(&numbers.build, ledger)),
        Status::Dying => {
            sheet.questions.push(dying(stabilise(numbers).value(), hp, death_at(numbers).value()));
            add_treatments(form, sheet);
        }
        Status::Unconscious if hp < 0 => sheet.questions.push(stable()),
        _ => {}
    }
    let rows = vec![Row::new(0, "you die").then(Outcome::rule(die, "")), Row::new(15, "you live")];
    let answer = Move::new("massive-damage/save", "Roll Fortitude against massive damage")
        .rolling("Massive damage, Fortitude DC 15", save(numbers.save(0), rows));
    let massive = Question::new(MASSIVE_QUESTION, "One blow of 50 or more: save at DC 15, or die.", vec![answer]);
    sheet.questions.push(massive.or_not("It was not one blow").lasting());
}

fn after_damage(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    scene.end_effects(&|effect| effect.name == AWAKE);
    let health = scene.play.health;
    if !health.dead && health.hp(&scene.sheet.standing.vitals) < 0 && Build::read(scene.hero.node()).has("diehard") {
        if !scene.hero.play().effects.iter().any(Effect::is_prone) {
            forget(scene, "Prone");
        }
        scene.say("Diehard keeps you stable and on your feet, disabled.".to_owned());
    }
    Ok(())
}

/// The total is what damage reduction has left.
fn after_blow(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    if cue.total >= MASSIVE_DAMAGE && !scene.play.health.dead {
        scene.ask(MASSIVE_QUESTION);
    }
    Ok(())
}

fn after_healing(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    if scene.sheet.standing.status == Status::Dead {
        return Err(Halt::Refused("The dead are not healed.".to_owned()));
    }
    if scene.play.health.hp(&scene.sheet.standing.vitals) >= 0 {
        forget(scene, AWAKE);
    }
    let nonlethal = scene.hero.node().get(NONLETHAL).int_or(0);
    if nonlethal > 0 {
        let left = (nonlethal - cue.total).max(0);
        scene.say(format!("Nonlethal damage {nonlethal} → {left}"));
        scene.edit(&[set(NONLETHAL, left)])?;
    }
    Ok(())
}

/// A standard action while disabled costs a hit point.
pub fn strain(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    scene.say("Acting while disabled costs 1 hit point.".to_owned());
    lose_hit_point(scene);
    after_damage(scene, Cue::default())
}

/// Temporary hit points do not stop it.
fn lose_hit_point(scene: &mut Scene) {
    scene.change_health(&|health, vitals| {
        let temporary = std::mem::take(&mut health.temporary);
        health.take(1, 0, vitals);
        health.temporary = temporary;
    });
}

fn dying(chance: i32, hp: i32, dies_at: i32) -> Question {
    let odds = format!("{chance}% stable, or else lose 1 hit point");
    let roll = gamble("stabilise", "Roll to stabilise", odds.into(), roll_to_stabilise, chance.to_string().into());
    let text = format!(
        "You are dying at {hp} hit points, and die at {dies_at}. Roll once a round. Any healing stabilises you."
    );
    Question::new(DEATH_SAVE_QUESTION, text, vec![roll]).pressing()
}

fn add_treatments(form: &Form, sheet: &mut Sheet) {
    let bonus = form.node("aim/healer").int_or(0);
    let mut treat = |id: &'static str, label: &'static str, dc: i32, success: &'static str, run: Procedure| {
        let success = Row::new(dc, success).then(Outcome::rule(run, ""));
        let roll = skill_roll(Total::default().plus(bonus, "ally's Heal"), "no change", success);
        sheet.reserves.push(Move::new(id, label).rolling(format!("{label}, Heal DC {dc}"), roll));
    };
    treat("first-aid", "Ally's first aid", 15, "stable", become_stable);
    treat("mortal-wounds", "Ally stops mortal wounds", MORTAL_WOUNDS_DC, "0 hit points", come_to_zero);
    sheet.counters.push(form.number("aim/healer", "Ally's Heal bonus", Some(0)));
}

fn roll_to_stabilise(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let chance = number(cue.about);
    let face = scene.die(100, "Stabilising".to_owned())?;
    scene.headline = format!(
        "Stabilising: {face} on the d100, needing {chance} or less: {}",
        if face <= chance { "stable" } else { "still bleeding" }
    );
    if face <= chance {
        return become_stable(scene, cue);
    }
    lose_hit_point(scene);
    Ok(())
}

fn become_stable(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    scene.play.health.rallied = true;
    Ok(())
}

fn come_to_zero(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    scene.change_health(&|health, vitals| (health.damage, health.rallied) = (vitals.max_hp, false));
    Ok(())
}

fn die(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    scene.change_health(&|health, _| health.dead = true);
    Ok(())
}

fn stable() -> Question {
    let hour = |id: &'static str, label, odds: &'static str| gamble(id, label, odds.into(), wake, id.into());
    let answers = vec![
        hour("wake/tended", "An hour, tended", "10% to wake"),
        hour("wake/alone", "An hour alone", "10% to wake, or else lose 1 hit point"),
    ];
    Question::new("stable", "You are stable but unconscious. Each hour you may wake, disabled.", answers).pressing()
}

fn wake(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let face = scene.die(100, "Waking".to_owned())?;
    append!(scene.headline, ": ", "{face} on the d100, {}", if face <= 10 { "you wake" } else { "you sleep on" });
    if face <= 10 {
        scene.gain(Effect::new(AWAKE, Until::Removed).noted("You are disabled until you are healed above 0."));
    } else if cue.about == "wake/alone" {
        lose_hit_point(scene);
        scene.play.health.rallied = true;
    }
    Ok(())
}
