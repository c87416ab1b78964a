//! The part of a sheet that follows from play, in the same way for every rule set:
//! health, effects, the turn, open prompts and what can still change the last roll.

use super::moves::{Change, Move, Outcome, Question, Roll, RollKind, Row, SAVE_DIFFICULTY, Uses};
use super::{Fact, Sheet, counted};
use crate::hero::Hero;
use crate::play::state::{LastRoll, PlayState};
use crate::rules::condition::Condition;
use crate::rules::dice::D20;
use crate::rules::effect::{Afflictions, Effect, Until};
use crate::rules::health::{FATAL_FAILURES, Health, Status, Vitals};
use crate::rules::modifier::{Label, Total};
use crate::rules::named::Named;
use crate::rules::odds::NextDie;
use crate::rules::turn::{Cost, Freedom};

pub const SURGES_QUESTION: &str = "surges";
pub const DEATH_SAVE_QUESTION: &str = "death-save";
pub const DEAD_QUESTION: &str = "dead";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub vitals: Vitals,
    pub health: Health,
    pub status: Status,
    pub freedom: Freedom,
    pub at_will_only: bool,
    pub grants_advantage: bool,
    pub next_die: NextDie,
    pub used: Vec<String>,
    pub effects: Vec<ActiveEffect>,
    pub in_turn: bool,
    pub actions_left: Vec<Cost>,
    pub turn_moves: Vec<Move>,
    pub rests: Vec<Move>,
    /// The ids of the open questions, in the order to answer them.
    pub prompts: Vec<Label>,
    pub amendments: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ActiveEffect {
    pub name: String,
    pub lasts: String,
    pub text: String,
    pub moves: Vec<Move>,
}

/// A companion or a summoned creature.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ally {
    pub key: String,
    pub name: String,
    pub hp: i32,
    pub max_hp: i32,
    /// It stays on the sheet when slain. Any other vanishes.
    pub returns: bool,
    pub facts: Vec<Fact>,
    pub moves: Vec<Move>,
}

/// The id of the question that an effect raises at the start or end of a turn.
pub fn question_about(effect: &Effect) -> String {
    format!("effect/{}", effect.key())
}

impl Standing {
    pub fn uses_left(&self, uses: &Uses) -> i32 {
        (uses.count - self.used.iter().filter(|id| **id == uses.id).count() as i32).max(0)
    }

    /// What the hero may do on a turn, in words.
    pub fn allowance(&self) -> &'static str {
        match self.freedom {
            Freedom::Full if !self.in_turn && !self.actions_left.contains(&Cost::Minor) => {
                "A standard and a move action each turn, or one full-round action."
            }
            Freedom::Full => "A standard, a move and a minor action each turn.",
            Freedom::OneAction => "Only one action each turn, and no immediate actions.",
            Freedom::NoActions => "You can take no actions.",
        }
    }
}

/// What a rule set tells the shared part.
pub struct Footing<'a> {
    pub hero: &'a Hero,
    pub play: &'a PlayState,
    pub vitals: Vitals,
    pub afflictions: &'a Afflictions,
    pub save_bonus: &'a Total,
    /// Ids of bonus targets, with their names.
    pub targets: fn() -> Vec<(&'static str, &'static str)>,
}

impl Footing<'_> {
    /// Completes a sheet whose stats, cards and own questions are in place.
    pub fn complete(&self, sheet: &mut Sheet) {
        let Footing { play, vitals, .. } = *self;
        let status = play.health.status(&vitals);
        let freedom = self.afflictions.freedom();
        sheet.questions.extend(play.effects.iter().filter_map(|effect| self.effect_question(effect)));
        // A rule set's own question takes the place of the shared one with the same id.
        let shared = self.health_question(status).filter(|question| sheet.question(&question.id).is_none());
        sheet.questions.extend(shared);
        sheet.standing = Standing {
            vitals,
            health: play.health,
            status,
            freedom,
            at_will_only: self.afflictions.has(Condition::Dominated),
            grants_advantage: self.afflictions.grants_advantage(),
            next_die: self.next_die(),
            used: play.used.clone(),
            effects: play.effects.iter().map(|effect| self.active(effect)).collect(),
            in_turn: play.turn.running,
            actions_left: play.turn.left(freedom),
            turn_moves: turn_moves(play.turn.running),
            rests: rests(status),
            ..Standing::default()
        };
        let pressing = sheet.questions.iter().filter(|question| question.pressing);
        let open = pressing.chain(play.prompts.iter().filter_map(|id| sheet.question(id)));
        let open = open.filter(|question| sheet.is_worth_asking(question));
        sheet.standing.prompts = open.map(|question| question.id.clone()).collect();
        if let Some(last) = LastRoll::of(self.hero) {
            sheet.standing.amendments = amendments(sheet, &last);
        }
    }

    pub fn next_die(&self) -> NextDie {
        NextDie { fixed: self.play.effects.iter().map(|effect| effect.fixed_d20).find(|&face| face > 0) }
    }

    fn active(&self, effect: &Effect) -> ActiveEffect {
        let end = |id: &str, label: String| {
            Move::new(format!("{id}/{}", effect.key()), label).then(Outcome::End(effect.key()))
        };
        let mut moves = Vec::new();
        if effect.is_prone() {
            moves.push(end("stand", "Stand up".to_owned()).costing(Cost::Move));
        }
        if effect.foe_saves {
            let roll = Roll::foe_save(Total::default(), Row::new(0, "it holds"), vec![Outcome::End(effect.key())]);
            moves.push(
                Move::new(format!("foe/{}", effect.key()), "Roll the target's save").rolling(effect.name.clone(), roll),
            );
        }
        moves.push(end("end", format!("End {}", effect.name)).titled(""));

        let names = if effect.bonuses.is_empty() { Vec::new() } else { (self.targets)() };
        let name_of = |target: &str| names.iter().find(|(id, _)| *id == target).map_or("", |(_, name)| name);
        let bonuses: Vec<String> =
            effect.bonuses.iter().map(|bonus| format!("{:+} {}", bonus.amount, name_of(&bonus.to))).collect();
        let text =
            [effect.condition.map_or("", |condition| condition.hindrance().text), &bonuses.join(", "), &effect.note];
        let early = effect.breaker.map(|breaker| format!(", or you {}", breaker.label())).unwrap_or_default();
        ActiveEffect {
            name: effect.name.clone(),
            lasts: effect.lasts() + &early,
            text: text.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "),
            moves,
        }
    }

    fn effect_question(&self, effect: &Effect) -> Option<Question> {
        let (id, key, name) = (question_about(effect), effect.key(), &effect.name);
        let answer = |label: String| Move::new(format!("{id}/yes"), label);
        let question = if let Some(cost) = effect.sustain {
            let keep = answer(format!("Sustain {name}")).costing(cost).then(Outcome::Sustain(key.clone()));
            let mut lapse = Move::new(format!("{id}/no"), "Let it lapse").titled("");
            if effect.until == Until::StartOfTurn || !self.play.turn.running {
                lapse = lapse.then(Outcome::End(key));
            }
            Question::new(
                id.clone(),
                format!("Keep {name} going? It takes a {}.", cost.label().to_ascii_lowercase()),
                vec![keep, lapse],
            )
        } else if effect.until == Until::SaveEnds {
            let roll = Roll::save(self.save_bonus.clone(), vec![Outcome::End(key)]);
            let save = answer(format!("Roll save against {name}")).rolling(format!("Save against {name}"), roll);
            Question::new(id.clone(), format!("A saving throw can end {name}."), vec![save])
        } else if effect.until == Until::EndOfTheirTurn {
            let end = answer("It has ended".to_owned()).titled("").then(Outcome::End(key));
            Question::new(id.clone(), format!("{name} ends with its source's next turn, unless sustained."), vec![end])
                .or_not("It goes on")
        } else {
            return None;
        };
        Some(question.lasting())
    }

    fn health_question(&self, status: Status) -> Option<Question> {
        let (health, vitals) = (&self.play.health, &self.vitals);
        let surges = health.surges(vitals);
        match status {
            Status::Dead => {
                let revive = Move::new("revive", "Bring back to life").then(Outcome::Revive);
                Some(
                    Question::new(DEAD_QUESTION, "This hero is dead. Only your GM can say otherwise.", vec![revive])
                        .pressing(),
                )
            }
            Status::Dying => {
                let mut rows =
                    vec![Row::new(0, "a failure").then(Outcome::FailDeathSave), Row::new(SAVE_DIFFICULTY, "no change")];
                if health.can_rally(vitals) {
                    rows.push(Row::new(20, "you wake").then(Outcome::Rally));
                }
                let roll = Roll::rows(RollKind::Save, self.save_bonus.clone(), rows);
                let left = counted(FATAL_FAILURES - health.failed_saves, "more failure");
                let text = format!(
                    "You are dying. Roll one death save on each of your turns: {left} and you die. Any healing wakes you."
                );
                Some(
                    Question::new(
                        DEATH_SAVE_QUESTION,
                        text,
                        vec![Move::new("death-save", "Roll death save").rolling("Death save", roll)],
                    )
                    .pressing(),
                )
            }
            _ if health.damage > 0 && surges > 0 => {
                let spend = Move::new("rest-surge", "Spend a surge")
                    .then(Outcome::Surge)
                    .then(Outcome::Ask(SURGES_QUESTION.into()));
                let text = format!(
                    "While you rest, each surge heals {}. You are at {} of {}, with {} left.",
                    vitals.surge_value,
                    health.hp(vitals),
                    vitals.max_hp,
                    counted(surges, "surge")
                );
                Some(Question::new(SURGES_QUESTION, text, vec![spend]).or_not("Done resting"))
            }
            _ => None,
        }
    }
}

fn turn_moves(running: bool) -> Vec<Move> {
    let mut moves = if running {
        let mark = |id: &'static str, label: &'static str, cost: Cost| Move::new(id, label).costing(cost);
        vec![mark("turn-move", "Move", Cost::Move), mark("turn-minor", "Other minor action", Cost::Minor)]
    } else {
        vec![Move::new("start-turn", "Start turn").titled("Your turn starts").then(Outcome::StartTurn)]
    };
    moves.push(Move::new("end-turn", "End turn").titled("Your turn ends").then(Outcome::EndTurn));
    moves
}

fn rests(status: Status) -> Vec<Move> {
    let rest = |id: &'static str, label: &'static str, outcome: Outcome| {
        Move::new(id, label).then(outcome).unless(status >= Status::Dying, "The dying and the dead cannot rest.")
    };
    vec![
        rest("short-rest", "Short rest", Outcome::ShortRest),
        rest("extended-rest", "Extended rest", Outcome::ExtendedRest),
    ]
}

/// One button for each power that can still change each d20 of the last roll.
fn amendments(sheet: &Sheet, last: &LastRoll) -> Vec<Move> {
    let mut offers = Vec::new();
    for power in sheet.cards.iter().flat_map(|card| &card.moves) {
        let Some(amendment) = power.amends.filter(|amendment| amendment.kinds.contains(&last.kind)) else { continue };
        if sheet.obstacle(power).is_some() {
            continue;
        }
        let mut offer = |id: &str, which: &str, die: usize, change: Change| {
            offers.push(Move {
                id: format!("{}/{id}", power.id).into(),
                label: format!("{}{which}", power.label).into(),
                outcomes: vec![Outcome::Amend { die, change }],
                amends: None,
                ..power.clone()
            });
        };
        for (die, _) in last.d20s.iter().enumerate().filter(|(_, d20)| d20.failed || !amendment.only_failed) {
            let target = if last.d20s.len() > 1 { format!(", target {}", die + 1) } else { String::new() };
            offer(&die.to_string(), &target, die, amendment.change);
        }
        if let Change::Add(amount) = amendment.change
            && amendment.damage_too
            && rolled_damage_d20(sheet, last)
        {
            offer("damage", ", damage die", 0, Change::TurnDamageDie(amount));
        }
    }
    offers
}

/// A miss rolls no damage, and neither does a natural 20.
fn rolled_damage_d20(sheet: &Sheet, last: &LastRoll) -> bool {
    let sides = || Some(sheet.find_move(&last.move_id)?.roll?.damage()?.sides());
    !last.damage_dice.is_empty() && last.d20s.iter().any(|die| !die.failed && die.face != D20) && sides() == Some(D20)
}
