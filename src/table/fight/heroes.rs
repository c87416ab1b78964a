//! The saved heroes behind the combatants. A hero changes through `play::apply`, exactly as on their own page.

use super::referee::{Done, Referee};
use crate::play::state::{PlayState, with_play};
use crate::play::{self, Action, Halt};
use crate::rules::effect::Effect;
use crate::table::party::Member;

impl Referee<'_, '_> {
    fn latest(&self, at: usize) -> Option<Member> {
        let combatant = &self.fight.combatants[at];
        combatant.member(&self.changed).or(combatant.member(self.saved)).cloned()
    }

    /// The hero at this place in the order, with the effects that the GM gave them.
    pub(super) fn member(&mut self, at: usize) -> Result<Option<Member>, String> {
        let Some(member) = self.latest(at) else { return Ok(None) };
        let combatant = &self.fight.combatants[at];
        if combatant.is_disputed(&member) {
            return Err(format!("First choose whose hit points stand for {}.", member.hero.name()));
        }
        let effects = combatant.all_effects(Some(&member));
        if effects.len() == member.play.effects.len() {
            return Ok(Some(member));
        }
        self.rewrite(&member, &PlayState { effects, ..member.play.clone() }).map(Some)
    }

    /// A hero acts. What their log says of it is told, from line `from` on.
    pub(super) fn act(&mut self, at: usize, action: &Action, from: usize) -> Done {
        let Some(member) = self.member(at)? else { return Ok(()) };
        let event = self.play(&member, action).map_err(|reason| format!("{}: {reason}", member.hero.name()))?;
        let told: Vec<&str> = event.lines().skip(from).collect();
        self.tell(at, &told.join(" · "));
        Ok(())
    }

    pub(super) fn play(&mut self, member: &Member, action: &Action) -> Result<String, String> {
        match play::apply(&member.hero, member.sheet(), action, self.dice) {
            Ok(step) => {
                self.keep(Member::new(step.hero));
                Ok(step.event.unwrap_or_default())
            }
            Err(Halt::Refused(reason)) => Err(reason),
            Err(_) => {
                Err("That needs a part of the program which has not arrived. Try it on the hero's own page.".to_owned())
            }
        }
    }

    pub(super) fn rewrite(&mut self, member: &Member, play: &PlayState) -> Result<Member, String> {
        let member = Member::new(with_play(&member.hero, play, None).map_err(|error| error.to_string())?);
        self.keep(member.clone());
        Ok(member)
    }

    pub(super) fn keep(&mut self, member: Member) {
        if let Some(combatant) = self.fight.combatants.iter_mut().find(|each| each.hero == member.hero.id) {
            combatant.name = member.hero.name().to_owned();
            combatant.health = member.play.health;
            let is_given = |effect: &&Effect| combatant.effects.iter().any(|given| given.key() == effect.key());
            combatant.effects = member.play.effects.iter().filter(is_given).cloned().collect();
        }
        self.changed.retain(|other| other.hero.id != member.hero.id);
        self.changed.push(member);
    }

    pub(super) fn settle(&mut self, at: usize, ours: bool) -> Done {
        let Some(member) = self.latest(at) else { return Ok(()) };
        let combatant = &self.fight.combatants[at];
        let mut play = PlayState { effects: combatant.all_effects(Some(&member)), ..member.play.clone() };
        if ours {
            // Only the player keeps count of surges.
            play.health = combatant.health;
            play.health.surges_spent = member.play.health.surges_spent;
        }
        self.rewrite(&member, &play)?;
        self.tell(at, &format!("{} hit points stand", play.health.hp(&member.sheet().standing.vitals)));
        Ok(())
    }
}
