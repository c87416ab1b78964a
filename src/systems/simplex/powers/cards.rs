//! Turns powers into cards, with their questions and triggers.

use super::vocabulary::{Circumstance, Deed, When, Who};
use super::{Clause, Power, perform, summons, words};
use crate::rules::named::Named;
use crate::sheet::Sheet;
use crate::sheet::card::{Card, Usage};
use crate::sheet::form::{Control, Form, Input};
use crate::sheet::moves::{Change, Move, Outcome, Question, Roll, Uses, damage_formula};
use crate::sheet::rule::Moment;
use crate::systems::aim;
use crate::systems::own::paragraphs;
use crate::systems::simplex::build::MAIN_ATTACK;
use crate::systems::simplex::numbers::Numbers;

const MOMENTS: [(When, Moment); 3] = [
    (When::Initiative, Moment::Initiative),
    (When::TurnStart, Moment::TurnStarted),
    (When::Bloodied, Moment::Bloodied),
];

pub fn write(numbers: &Numbers, form: &Form, sheet: &mut Sheet) {
    let powers = &numbers.powers;
    let aim_form = form.under(aim::KEY);
    let mut named = Vec::new();
    // What can be used comes before what is always on.
    for usage in Usage::all() {
        for power in powers.iter().filter(|power| power.usage == usage) {
            let mut card = card(numbers, power, &aim_form);
            if needs_verdict(numbers, power) {
                sheet.questions.push(verdict(power));
            }
            if let Some(ally) = summons::ally(numbers, power) {
                sheet.allies.push(ally);
            }
            if power.key == MAIN_ATTACK {
                sheet.attack = card;
                continue;
            }
            // The first card of each starter pick stands for it.
            if let Some(id) = power.source.and_then(|pick| pick.starter).filter(|id| !named.contains(id)) {
                card.power = Some(id);
                named.push(id);
            }
            sheet.cards.push(card);
        }
    }
    for (when, moment) in MOMENTS {
        if let Some(outcome) = trigger(numbers, when) {
            sheet.triggers.push((moment, outcome));
        }
    }
    sheet.aim = numbers.aim().inputs(form, Vec::new(), Vec::new());
    let mut switches = 0;
    for needed in Circumstance::all() {
        if let Some((key, label)) = needed.switch()
            && powers.iter().any(|power| power.depends_on(needed))
        {
            sheet.aim.insert(switches, aim_form.switch(key, label));
            switches += 1;
        }
    }
}

/// What a moment sets off, if any power waits for it.
pub fn trigger(numbers: &Numbers, when: When) -> Option<Outcome> {
    (!numbers.due(&numbers.powers, when).is_empty()).then(|| Outcome::rule(perform::set_off, when.id()))
}

fn card(numbers: &Numbers, power: &Power, aim_form: &Form) -> Card {
    let (roll, uses) = (numbers.power_roll(power), uses(numbers, power));
    let mut text = Vec::new();
    let trigger = power.node.get("trigger").text().trim().trim_end_matches('.');
    if !trigger.is_empty() {
        text.push(format!("Trigger: {trigger}."));
    }
    if let Some(needed) = power.needs {
        text.push(format!("Only if {}.", words::circumstance(power, needed)));
    }
    if let Some(uses) = uses.as_ref().filter(|_| !power.pool.is_empty()) {
        text.push(format!("It spends 1 of your {} {}.", uses.count, uses.label));
    }
    if let Some(roll) = &roll {
        text.push(format!("{}: {}.", numbers.area(power), roll.strike(damage_formula)));
    }
    text.append(&mut words::paragraphs(numbers, power));
    if power.clauses.iter().any(|clause| clause.deed == Deed::Summon) {
        text.push(summons::described(numbers));
    }
    text.extend(paragraphs(power.node.get("text").text()));

    let moves = moves(numbers, power, roll, uses);
    Card {
        key: power.key.clone(),
        title: power.name.to_owned(),
        flavour: power.source.map_or("", |pick| pick.name).to_owned(),
        usage: power.usage,
        timing: if moves.is_empty() { "" } else { power.cost.label() },
        text,
        inputs: target_count(numbers, power, aim_form),
        moves,
        ..Card::default()
    }
}

/// All powers share one count, and each takes as many as it can.
fn target_count(numbers: &Numbers, power: &Power, aim_form: &Form) -> Vec<Input> {
    let most = power.most_targets as i32;
    if power.attack.is_none() || most == 1 {
        return Vec::new();
    }
    let value = Some(most.min(numbers.aim().targets as i32));
    vec![Input::new(aim_form.path("targets"), "Targets", Control::Number { value, least: 1, most, optional: false })]
}

fn moves(numbers: &Numbers, power: &Power, roll: Option<Roll>, uses: Option<Uses>) -> Vec<Move> {
    let unmet = |needed: Option<Circumstance>| needed.filter(|&needed| !numbers.holds(power, needed));
    let button = |id: String, label: String, only_if: Option<Circumstance>| {
        let mut button = Move::new(id, label).titled(power.name.to_owned());
        (button.cost, button.uses) = (power.cost, uses.clone());
        button.obstacle = unmet(power.needs).or(unmet(only_if)).map(Circumstance::lacking);
        button
    };
    let mut moves = Vec::new();
    for (position, clause) in power.clauses.iter().enumerate().filter(|(_, clause)| clause.deed.amends()) {
        let change = if clause.deed == Deed::Reroll { Change::Reroll } else { Change::Add(clause.amount) };
        let (kinds, roll_name) = words::amended_rolls(clause);
        let (id, label) = (format!("{}/amend-{position}", power.key), format!("{} on {roll_name}", power.name));
        moves.push(button(id, label, clause.only_if).amending(kinds, false, change));
    }
    let acts = roll.is_some() || power.clauses.iter().any(|clause| clause.when == When::Use);
    if !acts && (power.usage == Usage::Always || !moves.is_empty()) {
        return moves;
    }
    let verb = if roll.is_some() { "Roll" } else { "Use" };
    let due = numbers.due(std::slice::from_ref(power), When::Use);
    let ways: &[_] = match due.iter().any(|(_, clause)| clause.who == Who::Friend) {
        true => &[(perform::FOR_ALLY, " on an ally"), ("", " on myself")],
        false => &[("", "")],
    };
    for &(suffix, whom) in ways {
        let id = [&power.key, suffix].concat();
        let mut main = button(id.clone(), [verb, " ", power.name, whom].concat(), None);
        main.roll = roll.clone();
        main.outcomes.push(Outcome::rule(perform::used, id));
        for (_, clause) in &due {
            if let Some(outcome) = clause.plain_outcome().filter(|_| suffix.is_empty() || clause.who != Who::Friend) {
                main.outcomes.push(outcome);
            }
        }
        moves.push(main);
    }
    moves
}

/// A pool is as large as the most that any of its powers says, so it grows as they arrive.
fn uses(numbers: &Numbers, power: &Power) -> Option<Uses> {
    let count_of = |power: &Power| power.node.get("uses").int_or(1);
    let pool = power.pool;
    let sharing = numbers.powers.iter().filter(|other| !pool.is_empty() && other.pool == pool);
    power.is_limited().then(|| Uses {
        id: power.uses_id().into(),
        label: if pool.is_empty() { power.name } else { pool }.to_owned().into(),
        count: sharing.map(count_of).max().unwrap_or(count_of(power)),
        usage: power.usage,
    })
}

/// Whether a hit or a miss would change the sheet.
fn needs_verdict(numbers: &Numbers, power: &Power) -> bool {
    let hinges = |clause: &Clause| matches!(clause.when, When::Hit | When::Miss) && clause.is_tracked();
    power.attack.is_some()
        && numbers.powers.iter().any(|other| other.rides_on(power) && other.clauses.iter().any(hinges))
}

/// Asked if the target's defense was not given.
fn verdict(power: &Power) -> Question {
    let mut question = Question::new(perform::verdict_question(power), format!("Did {} hit?", power.name), Vec::new());
    for (when, verb, label) in [(When::Hit, " hit", "It hit"), (When::Miss, " missed", "It missed")] {
        let judged = Outcome::rule(perform::judged, [when.id(), " ", &power.key].concat());
        let answer = Move::new([&question.id, "/", when.id()].concat(), label);
        question.answers.push(answer.titled([power.name, verb].concat()).then(judged));
    }
    question
}
