//! What happens when a power is used or set off. Its circumstances are judged as they were when the button was pressed.

use super::vocabulary::{Deed, When, Who};
use super::words::sentence;
use super::{Clause, Due, Power};
use crate::play::state::{AllyState, PlayState};
use crate::play::{Halt, Scene};
use crate::rules::condition::Condition;
use crate::rules::dice::D20;
use crate::rules::effect::{Breaker, Effect, Until};
use crate::rules::named::Named;
use crate::rules::turn::Cost;
use crate::sheet::rule::Cue;
use crate::sheet::standing::question_about;
use crate::systems::simplex::build::Build;
use crate::systems::simplex::numbers::Numbers;

/// Ends the id of the move that gives to an ally what a power offers to "you or one ally".
pub const FOR_ALLY: &str = "/ally";

/// The id of the question that asks whether an attack hit.
pub fn verdict_question(power: &Power) -> String {
    [&power.key, "/verdict"].concat()
}

fn with_numbers(scene: &mut Scene, run: &dyn Fn(&mut Scene, &Numbers)) -> Result<(), Halt> {
    let hero = scene.hero.clone();
    let (build, play) = (Build::read(hero.node()), hero.play());
    run(scene, &Numbers::new(&build, &play));
    Ok(())
}

/// Follows the roll, if there is one, of the move whose id the cue is about.
pub fn used(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    with_numbers(scene, &|scene, numbers| {
        let key = cue.about.trim_end_matches(FOR_ALLY);
        let Some(power) = numbers.power(key) else { return };
        if power.attack.is_some() {
            follow_attack(scene, numbers, power);
        }
        let mut due = numbers.due(std::slice::from_ref(power), When::Use);
        for (_, clause) in due.iter_mut().filter(|(_, clause)| clause.who == Who::Friend) {
            clause.who = if key == cue.about { Who::You } else { Who::Ally };
        }
        carry_out(scene, due);
        if power.clauses.is_empty() && power.attack.is_none() {
            scene.say(power.node.get("text").text().chars().take(500).collect());
        }
    })
}

/// The player's word on an attack whose target's defense was unknown. The cue is about "hit" or "miss", and a key.
pub fn judged(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    with_numbers(scene, &|scene, numbers| {
        let (verdict, key) = cue.about.split_once(' ').unwrap_or_default();
        let mut due = numbers.power(key).map(|power| numbers.riders(power)).unwrap_or_default();
        due.retain(|(_, clause)| clause.when.id() == verdict);
        carry_out(scene, due);
    })
}

/// The cue is about the id of a `When`. Nothing sets off the powers of a hero who is down.
pub fn set_off(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    with_numbers(scene, &|scene, numbers| {
        let is_up = !scene.play.health.status(&numbers.vitals).is_down();
        if let Some(when) = When::from_id(cue.about).filter(|_| is_up) {
            carry_out(scene, numbers.due(&numbers.powers, when));
        }
    })
}

fn follow_attack(scene: &mut Scene, numbers: &Numbers, power: &Power) {
    let dice = scene.last_roll.as_ref().map(|roll| roll.d20s.clone()).unwrap_or_default();
    let is_known = numbers.aim().defense.is_some() || dice.iter().all(|die| die.face == 1 || die.face == D20);
    let is_even = dice.first().is_some_and(|die| die.face % 2 == 0);
    let (mut due, mut open) = (Due::new(), Due::new());
    for rider in numbers.riders(power) {
        let happened = match rider.1.when {
            When::Hit | When::Miss if !is_known => {
                open.push(rider);
                false
            }
            When::Hit => dice.iter().any(|die| !die.failed),
            When::Miss => dice.iter().any(|die| die.failed),
            When::Critical => dice.iter().any(|die| die.face == D20),
            When::Even => is_even,
            When::Odd => !is_even,
            _ => false,
        };
        if happened {
            due.push(rider);
        }
    }
    carry_out(scene, due);
    if open.iter().any(|(_, clause)| clause.is_tracked()) {
        scene.ask(&verdict_question(power));
    } else {
        for (source, clause) in open {
            scene.say(format!("{}: {}", clause.when.label(), sentence(source, &clause)));
        }
    }
}

fn carry_out(scene: &mut Scene, due: Due) {
    // A power's bonuses and reminders that last equally long are one effect.
    let mut lasting: Vec<Effect> = Vec::new();
    for (power, mut clause) in due {
        if clause.deed == Deed::Toggle {
            let is_active = scene.play.effects.iter().any(|effect| effect.name == power.state);
            clause.deed = if is_active { Deed::Leave } else { Deed::Enter };
        }
        let clause = &clause;
        let told = sentence(power, clause);
        let Some(effect) = lasting_effect(power, clause, &told) else {
            // What the power's own button led to needs no name.
            scene.say(if scene.headline.starts_with(power.name) { told } else { format!("{}: {told}", power.name) });
            if clause.who.includes_hero() {
                change_hero(scene, power, clause);
            }
            continue;
        };
        match lasting.iter_mut().find(|held| (&held.name, held.until) == (&effect.name, effect.until)) {
            Some(held) => {
                held.bonuses.extend(effect.bonuses);
                held.note = [held.note.as_str(), &effect.note].join(" ").trim().to_owned();
            }
            None => lasting.push(effect),
        }
        scene.say(told);
    }
    for effect in lasting {
        // The sentences above say more than the line that gaining an effect adds.
        let said = scene.details.len();
        if effect.foe_saves {
            scene.gain_another(effect)
        } else {
            scene.gain(effect)
        }
        scene.details.remove(said);
    }
}

fn lasting_effect(power: &Power, clause: &Clause, told: &str) -> Option<Effect> {
    let Clause { until, amount, condition, .. } = *clause;
    if clause.foe_saves() {
        let reminder = Effect::new(format!("{} on an enemy", power.name), Until::Rest);
        return Some(Effect { foe_saves: true, ..reminder.noted(told) });
    }
    let state = |until| Effect { sole: true, breaker: Some(Breaker::Dropping), ..Effect::new(power.state, until) };
    Some(match clause.deed {
        _ if !clause.who.includes_hero() => return None,
        Deed::Bonus => Effect::new(power.name, until).giving(amount, &[clause.to]),
        // `Numbers::resistances` looks for an effect with the power's name.
        Deed::Resist => Effect::new(power.name, until).noted(format!("Resist {amount}.")),
        Deed::Ongoing => Effect::ongoing(amount, clause.damage_type.unwrap_or_default(), until),
        Deed::Condition => Effect {
            breaker: (condition == Condition::Invisible).then_some(Breaker::Attacking),
            ..Effect::condition(condition, if condition == Condition::Prone { Until::Rest } else { until })
        },
        Deed::Enter => state(until),
        Deed::Sustain => Effect { sustain: Some(Cost::Minor), ..state(Until::EndOfTurn) },
        _ => return None,
    })
}

/// The question about the oldest effect that a save can end, of those not asked about already.
pub fn next_save(play: &PlayState) -> Option<String> {
    let savable = play.effects.iter().filter(|effect| effect.until == Until::SaveEnds);
    savable.map(question_about).find(|id| !play.prompts.contains(id))
}

fn change_hero(scene: &mut Scene, power: &Power, clause: &Clause) {
    let amount = clause.amount;
    match clause.deed {
        // See `Clause::plain_outcome`.
        Deed::Heal | Deed::Temporary if clause.when == When::Use => {}
        Deed::Heal => scene.change_health(&|health, vitals| health.heal(amount, vitals)),
        Deed::Temporary => scene.change_health(&|health, _| health.gain_temporary(amount)),
        Deed::Damage => scene.take_damage(amount, clause.damage_type.unwrap_or_default(), ""),
        Deed::Action => scene.play.turn.extra = true,
        Deed::Save => next_save(&scene.play).iter().for_each(|question| scene.ask(question)),
        Deed::Leave => {
            let said = scene.details.len();
            scene.end_effects(&|effect| effect.name == power.state);
            scene.details.truncate(said);
        }
        Deed::Regain => {
            let id = power.uses_id();
            if let Some(spent) = scene.play.used.iter().position(|used| *used == id) {
                scene.play.used.remove(spent);
            }
        }
        Deed::Summon => {
            scene.play.allies.retain(|ally| ally.key != power.key);
            scene.play.allies.push(AllyState {
                key: power.key.clone(),
                until: Some(Until::Rest),
                ..AllyState::default()
            });
        }
        _ => {}
    }
}
