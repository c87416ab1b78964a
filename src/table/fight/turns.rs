//! The order of turns, and what happens as each starts and ends.

use std::mem;

use super::referee::{Done, Referee};
use super::{Combatant, Key, Timer, Waiting};
use crate::play::Action;
use crate::rules::dice::D20;
use crate::rules::effect::{Effect, Until, ongoing_damage};
use crate::rules::named::Named;
use crate::sheet::moves::SAVE_DIFFICULTY;
use crate::table::party::Member;

impl Referee<'_, '_> {
    /// After all who have the same initiative or a higher one.
    pub(super) fn place(&mut self, combatant: Combatant) {
        let combatants = &mut self.fight.combatants;
        let at = combatants.iter().position(|each| each.initiative < combatant.initiative);
        combatants.insert(at.unwrap_or(combatants.len()), combatant);
    }

    /// Heroes are placed first, so that a tie with a monster goes to the hero.
    pub(super) fn start(&mut self, party: &[Member], rolled: &[(String, i32)]) -> Done {
        if self.fight.is_running() {
            return Err("This fight has already started.".to_owned());
        }
        let groups = self.fight.groups();
        let monsters = mem::take(&mut self.fight).combatants;
        for member in party {
            self.join(member, rolled.iter().find(|(id, _)| *id == member.hero.id).map(|&(_, total)| total))?;
        }
        let mut key = party.len() as Key;
        for group in groups {
            let initiative = self.dice.face(D20) + group.monster.initiative;
            for each in monsters.iter().filter(|each| group.includes(each)) {
                key += 1;
                self.place(Combatant { key, initiative, ..each.clone() });
            }
        }
        if self.fight.combatants.is_empty() {
            return Err("A fight needs a hero or a monster.".to_owned());
        }
        self.lines.clear();
        self.fight.round = 1;
        self.pass_turn(0)
    }

    pub(super) fn set_initiative(&mut self, at: usize, initiative: i32) -> Done {
        self.tell(at, &format!("initiative {initiative}"));
        let combatant = self.fight.combatants.remove(at);
        self.place(Combatant { initiative, ..combatant });
        Ok(())
    }

    pub(super) fn active(&self) -> Result<usize, String> {
        self.fight.position(self.fight.turn).ok_or_else(|| "First roll initiative.".to_owned())
    }

    pub(super) fn next_turn(&mut self) -> Done {
        let Ok(at) = self.active() else { return self.pass_turn(0) };
        self.end_turn(at)?;
        self.pass_turn(at + 1)
    }

    /// A delayed turn stays open, so what ends with it waits too.
    pub(super) fn wait(&mut self, waiting: Waiting) -> Done {
        let at = self.active()?;
        self.tell(at, &waiting.label().to_ascii_lowercase());
        if waiting == Waiting::Readied {
            self.end_turn(at)?;
        }
        self.fight.combatants[at].waiting = Some(waiting);
        self.pass_turn(at + 1)
    }

    /// A readied action comes before the present turn from now on. A delayed turn ends the present one and follows it.
    pub(super) fn step_in(&mut self, at: usize) -> Done {
        let Some(waiting) = self.fight.combatants[at].waiting.take() else { return Ok(()) };
        let (active, delayed) = (self.active()?, waiting == Waiting::Delayed);
        if active == at {
            return Ok(());
        }
        if delayed {
            self.end_turn(active)?;
        }
        let initiative = self.fight.combatants[active].initiative;
        let combatant = Combatant { initiative, ..self.fight.combatants.remove(at) };
        let at = self.active()? + usize::from(delayed);
        self.fight.combatants.insert(at, combatant);
        if delayed {
            self.announce(at)
        } else {
            self.tell(at, "takes the readied action")
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, at: usize) -> Done {
        self.tell(at, "leaves the fight");
        let key = self.fight.combatants.remove(at).key;
        self.run_timers(key, true)?;
        // The rounds that it counted go on, from the next place in the order.
        let heir = self.fight.combatants.get(at).or(self.fight.combatants.first()).map_or(0, |next| next.key);
        let timers = self.fight.combatants.iter_mut().flat_map(|each| &mut each.timers);
        timers.filter(|timer| timer.source == key).for_each(|timer| timer.source = heir);
        if self.fight.combatants.is_empty() {
            self.fight = Default::default();
        }
        if self.fight.is_running() && self.fight.turn == key { self.pass_turn(at) } else { Ok(()) }
    }

    /// To the first from this place on who is alive. With none, the turn stays where it was.
    fn pass_turn(&mut self, from: usize) -> Done {
        let count = self.fight.combatants.len();
        for step in from..from + count {
            let at = step % count;
            self.fight.round += i32::from(step == count);
            if self.fight.combatants[at].waiting.take() == Some(Waiting::Delayed) {
                self.tell(at, "the delayed turn is lost");
                self.end_turn(at)?;
            }
            self.count_round(self.fight.combatants[at].key)?;
            if !self.fight.combatants[at].health.dead {
                self.start_turn(at)?;
            }
            let Combatant { key, health, .. } = self.fight.combatants[at];
            if !health.dead {
                self.announce(at);
                return Ok(());
            }
            self.run_timers(key, true)?;
        }
        Ok(())
    }

    fn announce(&mut self, at: usize) {
        let Combatant { key, name, .. } = &self.fight.combatants[at];
        self.fight.turn = *key;
        self.lines.insert(0, format!("Round {}: {name}", self.fight.round));
    }

    fn start_turn(&mut self, at: usize) -> Done {
        if let Some(member) = self.member(at)? {
            // A link may have caught the hero in the middle of a turn.
            let mut play = member.play.clone();
            if mem::take(&mut play.turn).running {
                self.rewrite(&member, &play)?;
            }
            return self.act(at, &Action::Use("start-turn".to_owned()), 1);
        }
        self.fight.combatants[at].effects.iter_mut().for_each(|effect| effect.fresh = false);
        self.expire(at, &|effect| effect.until == Until::StartOfTurn);
        for (kind, amount) in ongoing_damage(&self.fight.combatants[at].effects) {
            let cause = format!("Ongoing {} · ", self.damage_text(amount, kind));
            self.wound_monster(at, &Action::Damage { amount, kind, ally: None }, &cause);
        }
        Ok(())
    }

    fn end_turn(&mut self, at: usize) -> Done {
        let combatant = &self.fight.combatants[at];
        let (key, alive) = (combatant.key, !combatant.health.dead);
        if let Some(monster) = combatant.monster.clone().filter(|_| alive) {
            self.expire(at, &|effect| effect.until == Until::EndOfTurn && !effect.fresh);
            self.roll_saves(at, monster.saves);
            self.fight.combatants[at].effects.iter_mut().for_each(|effect| effect.fresh = false);
        } else if let Some(member) = self.member(at)? {
            // The turn has had its start here, whatever a link since then says.
            let mut play = member.play.clone();
            if !mem::replace(&mut play.turn.running, true) {
                self.rewrite(&member, &play)?;
            }
            self.act(at, &Action::Use("end-turn".to_owned()), 1)?;
        }
        self.run_timers(key, false)
    }

    fn expire(&mut self, at: usize, due: &dyn Fn(&Effect) -> bool) {
        for effect in mem::take(&mut self.fight.combatants[at].effects) {
            match due(&effect) {
                true => self.tell(at, &format!("{} ends", effect.name)),
                false => self.fight.combatants[at].effects.push(effect),
            }
        }
    }

    fn roll_saves(&mut self, at: usize, bonus: i32) {
        for effect in mem::take(&mut self.fight.combatants[at].effects) {
            if effect.until == Until::SaveEnds {
                let total = self.dice.face(D20) + bonus;
                let verdict = if total >= SAVE_DIFFICULTY { "saves" } else { "fails to save" };
                self.tell(at, &format!("{verdict} against {} with {total}", effect.name));
                if total >= SAVE_DIFFICULTY {
                    continue;
                }
            }
            self.fight.combatants[at].effects.push(effect);
        }
    }

    /// A turn of `source` has ended or, if it is `gone`, would have.
    fn run_timers(&mut self, source: Key, gone: bool) -> Done {
        self.tick(&|timer| timer.source == source && timer.rounds == 0 && (gone || !mem::take(&mut timer.fresh)))
    }

    fn count_round(&mut self, source: Key) -> Done {
        self.tick(&|timer| {
            let counts = timer.source == source && timer.rounds > 0;
            timer.rounds -= i32::from(counts);
            counts && timer.rounds == 0
        })
    }

    fn tick(&mut self, runs_out: &dyn Fn(&mut Timer) -> bool) -> Done {
        for at in 0..self.fight.combatants.len() {
            for mut timer in mem::take(&mut self.fight.combatants[at].timers) {
                if runs_out(&mut timer) {
                    self.relieve(at, &timer.effect)?;
                } else {
                    self.fight.combatants[at].timers.push(timer);
                }
            }
        }
        Ok(())
    }
}
