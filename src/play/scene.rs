//! One action in progress: the play state as it changes, and the words for the log.

use super::edit::{self, Edit};
use super::state::{AllyState, LastRoll, MOST_EDITED, MOST_SPENT_ACTIONS, PlayState, with_play};
use super::{Halt, Step};
use crate::hero::Hero;
use crate::rules::condition::Condition;
use crate::rules::dice::{D20, Dice};
use crate::rules::effect::{Bonus, Breaker, Effect};
use crate::rules::named::Named;
use crate::rules::turn::Cost;
use crate::sheet::Sheet;
use crate::sheet::moves::{Change, Move, Outcome};
use crate::sheet::rule::{Cue, Moment};
use crate::sheet::standing::question_about;

pub struct Scene<'a> {
    /// With the edits so far. Its play state is the one from before the action: read `play`.
    pub hero: Hero,
    pub sheet: &'a Sheet,
    pub dice: &'a mut dyn Dice,
    pub play: PlayState,
    pub headline: String,
    pub details: Vec<String>,
    pub last_roll: Option<LastRoll>,
    /// The move takes one of a turn's actions, so it is the hero's turn even if they did not say so.
    acting: bool,
    /// What has happened and may yet set off a trigger, each with its amount.
    pub moments: Vec<(Moment, i32)>,
    pub successor: Option<Hero>,
}

impl<'a> Scene<'a> {
    pub fn new(hero: &Hero, sheet: &'a Sheet, dice: &'a mut dyn Dice) -> Self {
        let mut play = hero.play();
        play.prompts.retain(|id| sheet.question(id).is_some());
        Self {
            hero: hero.clone(),
            sheet,
            dice,
            play,
            headline: String::new(),
            details: Vec::new(),
            last_roll: None,
            acting: false,
            moments: Vec::new(),
            successor: None,
        }
    }

    pub fn finish(mut self) -> Result<Step, Halt> {
        self.follow_moments()?;
        let can_amend = self.sheet.cards.iter().flat_map(|card| &card.moves).any(|each| each.amends.is_some());
        let mut hero = with_play(&self.hero, &self.play, self.last_roll.as_ref().filter(|_| can_amend))?;
        let lines: Vec<String> =
            std::iter::once(self.headline).chain(self.details).filter(|line| !line.is_empty()).collect();
        let event = (!lines.is_empty()).then(|| lines.join("\n"));
        if let Some(event) = &event {
            hero.log = hero.log.with(event);
        }
        Ok(Step { hero, event, successor: self.successor })
    }

    /// What a trigger itself brings about sets off no other.
    fn follow_moments(&mut self) -> Result<(), Halt> {
        let sheet = self.sheet;
        for (moment, total) in std::mem::take(&mut self.moments) {
            for (_, outcome) in sheet.triggers.iter().filter(|(when, _)| *when == moment) {
                self.resolve(outcome, Cue { total, ..Cue::default() })?;
            }
        }
        self.moments.clear();
        Ok(())
    }

    pub fn edit(&mut self, edits: &[Edit]) -> Result<(), Halt> {
        self.hero = edit::apply(&self.hero, edits)?;
        Ok(())
    }

    pub fn make(mut self, id: &str) -> Result<Self, Halt> {
        let chosen = self.sheet.find_move(id).filter(|found| found.amends.is_none()).ok_or_else(not_on_sheet)?;
        if let Some(obstacle) = self.sheet.obstacle(&chosen) {
            return Err(Halt::Refused(format!("{}: {obstacle}", chosen.label)));
        }
        match chosen.outcomes[..] {
            [Outcome::Amend { die, change }] => self.amend(&chosen, die, change)?,
            _ => self.perform(&chosen, LastRoll::default())?,
        }
        Ok(self)
    }

    /// Dice already in `roll` are kept, and the rest are rolled.
    fn perform(&mut self, chosen: &Move, roll: LastRoll) -> Result<(), Halt> {
        let (before, choices) = (self.play.clone(), self.hero.data.clone());
        self.headline = chosen.title.to_string();
        self.acting = chosen.cost.takes_a_slot();
        self.close_prompt(chosen);
        self.play.used.extend(chosen.uses.iter().map(|uses| uses.id.to_string()));
        let had_action = self.spend_action(chosen.cost);
        if let Some(test) = &chosen.roll {
            let rolled = self.roll(test, roll)?;
            self.last_roll = Some(LastRoll { move_id: chosen.id.to_string(), kind: test.kind, before, ..rolled });
        }
        for outcome in &chosen.outcomes {
            self.resolve(outcome, Cue::default())?;
        }
        if let Some(last) = &mut self.last_roll {
            last.edited = edit::reversal(&choices, &self.hero.data);
        }
        self.last_roll.take_if(|last| last.edited.len() > MOST_EDITED);
        if !had_action {
            self.say(format!("No {} was left this turn.", chosen.cost.label().to_ascii_lowercase()));
        }
        Ok(())
    }

    /// Goes back to before the last roll, pays for the power, and makes the same move with the changed die.
    fn amend(&mut self, power: &Move, die: usize, change: Change) -> Result<(), Halt> {
        let mut last = LastRoll::of(&self.hero).ok_or_else(not_on_sheet)?;
        let d20 = last.d20s.get_mut(die).ok_or_else(not_on_sheet)?;
        let note = match change {
            Change::Reroll => format!("{} rerolled a {}.", power.title, std::mem::take(&mut d20.face)),
            Change::Add(amount) => {
                d20.added.push(Bonus { to: power.title.to_string(), amount });
                format!("{} changed the roll.", power.title)
            }
            Change::TurnDamageDie(amount) => {
                let face = last.damage_dice.first_mut().ok_or_else(not_on_sheet)?;
                let rolled = std::mem::replace(face, (*face + amount).clamp(1, D20));
                format!("{} turned the damage die from {rolled} to {face}.", power.title)
            }
        };
        if change == Change::Reroll && die == 0 {
            // A fixed face was spent on the first die, so its reroll is a real one.
            last.before.take_fixed_d20();
        }
        last.before.used.extend(power.uses.iter().map(|uses| uses.id.to_string()));
        let earlier = with_play(&edit::reverse(&self.hero, &last.edited)?, &last.before, None)?;
        let sheet = earlier.sheet();
        let original = sheet.find_move(&last.move_id).ok_or_else(not_on_sheet)?;
        let mut replay = Scene::new(&earlier, &sheet, self.dice);
        replay.perform(&original, last)?;
        replay.follow_moments()?;
        replay.say(note);
        self.hero = replay.hero;
        (self.play, self.headline, self.details, self.last_roll) =
            (replay.play, replay.headline, replay.details, replay.last_roll);
        Ok(())
    }

    /// An answer closes its question. Any other move lets the passing offers lapse.
    fn close_prompt(&mut self, chosen: &Move) {
        let answered = |id: &String| {
            self.sheet.question(id).is_some_and(|question| question.answers.iter().any(|answer| answer.id == chosen.id))
        };
        match self.play.prompts.iter().position(answered) {
            Some(position) => drop(self.play.prompts.remove(position)),
            None => self.let_offers_lapse(),
        }
    }

    pub fn let_offers_lapse(&mut self) {
        self.play.prompts.retain(|id| self.sheet.question(id).is_some_and(|question| question.lasting));
    }

    /// Whether the turn had such an action left. Having none is noted, never refused: the table is in charge.
    fn spend_action(&mut self, cost: Cost) -> bool {
        let turn = &mut self.play.turn;
        if !turn.running || !cost.takes_a_slot() {
            return true;
        }
        let had_one = self.sheet.standing.actions_left.iter().any(|&slot| slot >= cost);
        if had_one && turn.spent.len() < MOST_SPENT_ACTIONS {
            turn.spent.push(cost);
        }
        had_one
    }

    pub fn resolve(&mut self, outcome: &Outcome, cue: Cue) -> Result<(), Halt> {
        match outcome {
            Outcome::Say(text) => self.say(text.to_string()),
            Outcome::Gain(effect) => self.gain(effect.clone()),
            Outcome::GainAnother(effect) => self.gain_another(effect.clone()),
            Outcome::GainRolled(effect) => {
                self.gain_another(effect.clone().noted(format!("{} {}.", effect.note, cue.total)));
            }
            Outcome::End(key) => self.end_effects(&|effect| effect.key() == *key),
            Outcome::Sustain(key) => self.sustain(key),
            Outcome::Ask(id) => self.ask(id),
            Outcome::Heal(amount) => self.change_health(&|health, vitals| health.heal(*amount, vitals)),
            Outcome::Temporary(amount) => self.change_health(&|health, _| health.gain_temporary(*amount)),
            Outcome::Surge => self.change_health(&|health, vitals| health.use_surge(vitals)),
            Outcome::FailDeathSave => self.change_health(&|health, _| health.fail_death_save()),
            Outcome::Rally => {
                self.drop_down();
                self.change_health(&|health, vitals| health.rally(vitals));
            }
            Outcome::Revive => self.change_health(&|health, vitals| health.revive(vitals)),
            Outcome::ExtraAction => self.play.turn.extra = true,
            Outcome::Summon { lasts, until } => {
                let taken = |key: &String| self.play.allies.iter().any(|ally| ally.key == *key);
                let key = (1..).map(|number: u32| number.to_string()).find(|key| !taken(key)).unwrap_or_default();
                self.play.allies.push(AllyState {
                    key,
                    lasts: (*lasts).to_owned(),
                    until: Some(*until),
                    ..AllyState::default()
                });
            }
            Outcome::Release(key) => self.play.allies.retain(|ally| ally.key != *key),
            Outcome::StartTurn => self.start_turn(),
            Outcome::EndTurn => self.end_turn(),
            Outcome::ShortRest => self.short_rest(),
            Outcome::ExtendedRest => self.extended_rest(),
            Outcome::Edit(edits) => self.edit(edits)?,
            Outcome::Rule(rule) => (rule.run)(self, Cue { about: &rule.about, ..cue })?,
            Outcome::Amend { .. } => {}
        }
        Ok(())
    }

    pub fn say(&mut self, detail: String) {
        self.details.push(detail);
    }

    pub fn ask(&mut self, id: &str) {
        if self.sheet.question(id).is_some_and(|question| self.sheet.is_worth_asking(question)) {
            self.play.prompts.push(id.to_owned());
        }
    }

    /// An effect that the player enters.
    pub fn suffer(mut self, effect: Effect) -> Self {
        self.gain(effect);
        self
    }

    pub fn gain(&mut self, mut effect: Effect) {
        self.say(format!("{}, {}.", effect.name, effect.lasts()));
        effect.fresh |= self.acting || self.play.turn.running;
        let condition = effect.condition;
        self.hold(effect);
        match condition {
            Some(Condition::Unconscious) => self.drop_down(),
            // Stone is unconscious, but stays on its feet.
            Some(Condition::Petrified) => self.break_effects(Breaker::Dropping),
            _ => {}
        }
    }

    /// Takes the lowest number that sets it apart from its like, unless there can be only one.
    pub fn gain_another(&mut self, mut effect: Effect) {
        let (name, mut number) = (effect.name.clone(), 1);
        while !effect.sole && self.play.effects.iter().any(|held| held.name == effect.name) {
            number += 1;
            effect.name = format!("{name} ({number})");
        }
        self.gain(effect);
    }

    fn hold(&mut self, effect: Effect) {
        if effect.sustain.is_some() {
            // Using a power anew settles whether to sustain it.
            self.play.prompts.retain(|id| *id != question_about(&effect));
        }
        let key = effect.key();
        self.play.effects.retain(|held| held.key() != key && !(effect.sole && held.name == effect.name));
        self.play.effects.push(effect);
    }

    /// With no turn running, the answer is to the turn just ended, so the coming one is already the "next".
    fn sustain(&mut self, key: &str) {
        let Some(position) = self.play.effects.iter().position(|effect| effect.key() == key) else { return };
        let effect = self.play.effects.remove(position);
        self.hold(Effect { fresh: self.play.turn.running, ..effect.sustained() });
    }

    pub fn end_effects(&mut self, ends: &dyn Fn(&Effect) -> bool) {
        for effect in std::mem::take(&mut self.play.effects) {
            if ends(&effect) {
                self.play.prompts.retain(|id| *id != question_about(&effect));
                self.say(format!("{} ends.", effect.name));
            } else {
                self.play.effects.push(effect);
            }
        }
    }

    pub fn break_effects(&mut self, breaker: Breaker) {
        self.end_effects(&|effect| effect.breaker == Some(breaker));
    }
}

fn not_on_sheet() -> Halt {
    Halt::Refused("That is no longer on the sheet.".to_owned())
}
