//! Carries out the GM's orders, and collects what to tell of them.

use super::{Fight, Key, MOST_ROUNDS, Order};
use crate::play::Action;
use crate::play::state::PlayState;
use crate::rules::dice::Fair;
use crate::rules::effect::{Effect, Until};
use crate::table::party::{self, Member};
use crate::table::{Step, Table};

pub(super) type Done = Result<(), String>;

pub struct Referee<'a, 'dice> {
    pub(super) fight: Fight,
    pub(super) saved: &'a [Member],
    pub(super) changed: Vec<Member>,
    pub(super) lines: Vec<String>,
    pub(super) dice: &'a mut Fair<'dice>,
}

impl<'a, 'dice> Referee<'a, 'dice> {
    pub fn new(fight: Fight, saved: &'a [Member], dice: &'a mut Fair<'dice>) -> Self {
        Self { fight, saved, changed: Vec::new(), lines: Vec::new(), dice }
    }

    pub fn finish(self, table: Table) -> Step {
        Step { table: Table { fight: self.fight, ..table }, changed: self.changed, event: self.lines.join("\n") }
    }

    pub fn say(&mut self, line: String) {
        self.lines.push(line);
    }

    pub(super) fn tell(&mut self, at: usize, what: &str) {
        if !what.is_empty() {
            self.say(format!("{}: {what}", self.fight.combatants[at].name));
        }
    }

    pub fn follow(&mut self, order: Order, party: &[Member]) -> Done {
        match order {
            Order::Add(group) => self.add(&group),
            Order::Revise(old, new) => self.revise(&old, new),
            Order::Remove(keys) => self.each(&keys, &Self::remove),
            Order::Start(rolled) => self.start(party, &rolled),
            Order::Join(id) => self.join(party::find(party, &id).ok_or("That hero is no longer in the party.")?, None),
            Order::SetInitiative(keys, total) => self.each(&keys, &|referee, at| referee.set_initiative(at, total)),
            Order::NextTurn => self.next_turn(),
            Order::Wait(waiting) => self.wait(waiting),
            Order::StepIn(key) => self.each(&[key], &Self::step_in),
            Order::Damage(keys, amount, kind) => self.wound(&keys, &Action::Damage { amount, kind, ally: None }),
            Order::Heal(keys, amount) => self.wound(&keys, &Action::Heal { amount, ally: None }),
            Order::Temporary(keys, amount) => self.wound(&keys, &Action::Temporary(amount)),
            Order::Afflict(keys, effect) => self.each(&keys, &|referee, at| referee.afflict(at, effect.clone(), 0)),
            Order::AfflictFor(keys, effect, rounds @ 1..=MOST_ROUNDS) => self.each(&keys, &|referee, at| {
                referee.afflict(at, Effect { until: Until::Rest, ..effect.clone() }, rounds)
            }),
            Order::AfflictFor(..) => Err(format!("An effect lasts from 1 to {MOST_ROUNDS} rounds.")),
            Order::Relieve(key, effect) => self.each(&[key], &|referee, at| referee.relieve(at, &effect)),
            Order::Attack(keys) => self.each(&keys, &Self::attack),
            Order::Answer(key, id) => self.each(&[key], &|referee, at| referee.act(at, &Action::Use(id.clone()), 0)),
            Order::Settle(key, ours) => self.each(&[key], &|referee, at| referee.settle(at, ours)),
            Order::End => self.end(),
        }
    }

    pub(super) fn each(&mut self, keys: &[Key], deed: &dyn Fn(&mut Self, usize) -> Done) -> Done {
        if keys.is_empty() {
            return Err("First tap whom it is for.".to_owned());
        }
        for &key in keys {
            deed(self, self.fight.position(key).ok_or("That creature has left the fight.")?)?;
        }
        Ok(())
    }

    fn end(&mut self) -> Done {
        let slain = self.fight.combatants.iter().filter(|each| each.health.dead);
        let xp: i32 = slain.filter_map(|each| each.monster.as_ref()).map(|monster| monster.xp).sum();
        let earned = if xp > 0 { format!(" The defeated are worth {xp} XP.") } else { String::new() };
        self.say(format!("The fight is over.{earned}"));
        for at in 0..self.fight.combatants.len() {
            // Nothing will count their rounds from here on.
            for timer in self.fight.combatants[at].timers.clone() {
                self.relieve(at, &timer.effect)?;
            }
            if let Some(member) = self.member(at)?.filter(|member| member.play.turn.running) {
                self.rewrite(&member, &PlayState { turn: Default::default(), ..member.play.clone() })?;
            }
        }
        self.fight = Fight::default();
        Ok(())
    }

    pub fn rest(&mut self, party: &[Member], id: &str) -> Done {
        if self.fight.is_running() {
            return Err("End the fight before the party rests.".to_owned());
        }
        self.say("The party rests.".to_owned());
        for member in party {
            if let Err(reason) = self.play(member, &Action::Use(id.to_owned())) {
                self.say(format!("{} does not. {reason}", member.hero.name()));
            }
        }
        Ok(())
    }
}
