//! Monsters and heroes joining a fight.

use std::sync::Arc;

use super::referee::{Done, Referee};
use super::{Combatant, Group, MOST_COMBATANTS, check_party_size};
use crate::play::{self, Action};
use crate::rules::dice::{D20, Typed};
use crate::sheet::rule::Moment;
use crate::table::monster::Monster;
use crate::table::party::{self, Member};

impl Referee<'_, '_> {
    pub fn add(&mut self, group: &Group) -> Done {
        // Monsters of a kind act together.
        let initiative = if self.fight.is_running() { self.dice.face(D20) + group.monster.initiative } else { 0 };
        for _ in 0..group.count {
            let name = self.free_name(&group.monster.name, group.count > 1);
            self.enter(Combatant { name, monster: Some(group.monster.clone()), initiative, ..Combatant::default() })?;
        }
        self.say(format!("Added: {}", group.text()));
        Ok(())
    }

    fn free_name(&self, name: &str, one_of_several: bool) -> String {
        let namesakes = self.fight.combatants.iter().filter_map(|each| match each.name.strip_prefix(name)? {
            "" => Some(1),
            number => number.strip_prefix(' ')?.parse::<u16>().ok().map(i32::from),
        });
        match namesakes.max().unwrap_or(0) {
            0 if !one_of_several => name.to_owned(),
            highest => format!("{name} {}", highest + 1),
        }
    }

    fn enter(&mut self, combatant: Combatant) -> Done {
        if self.fight.combatants.len() == MOST_COMBATANTS {
            return Err(format!("A fight holds at most {MOST_COMBATANTS} creatures."));
        }
        let key = self.fight.combatants.iter().map(|each| each.key).max().unwrap_or(0) + 1;
        self.place(Combatant { key, ..combatant });
        Ok(())
    }

    pub(super) fn join(&mut self, member: &Member, rolled: Option<i32>) -> Done {
        if self.fight.has(member) {
            return Ok(());
        }
        check_party_size(1 + self.fight.combatants.iter().filter(|each| each.monster.is_none()).count())?;
        let bonus = party::value_of(member.sheet(), "initiative");
        let initiative = rolled.unwrap_or_else(|| self.dice.face(D20) + bonus);
        let member = &self.set_off_initiative(member, initiative.saturating_sub(bonus));
        self.say(format!("{} joins at {initiative}", member.hero.name()));
        self.enter(Combatant {
            name: member.hero.name().to_owned(),
            hero: member.hero.id.clone(),
            initiative,
            health: member.play.health,
            ..Combatant::default()
        })
    }

    /// Some powers wait for initiative. A hero who has one makes the roll on their sheet too, with the same die.
    fn set_off_initiative(&mut self, member: &Member, face: i32) -> Member {
        let waits = member.sheet().triggers.iter().any(|(moment, _)| *moment == Moment::Initiative);
        let roll = Action::Use("initiative".to_owned());
        let step = waits.then(|| play::apply(&member.hero, member.sheet(), &roll, &mut Typed(&[face.clamp(1, D20)])));
        let Some(Ok(step)) = step else { return member.clone() };
        let rolled = Member::new(step.hero);
        self.keep(rolled.clone());
        rolled
    }

    pub(super) fn revise(&mut self, old: &Arc<Monster>, new: Arc<Monster>) -> Done {
        for each in self.fight.combatants.iter_mut().filter(|each| each.monster.as_ref() == Some(old)) {
            each.name = [&new.name, each.name.strip_prefix(&old.name).unwrap_or_default()].concat();
            each.health.dead = each.health.damage >= new.hp;
            each.monster = Some(new.clone());
        }
        self.say(format!("Changed: {}", new.name));
        Ok(())
    }
}
