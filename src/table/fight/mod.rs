//! A fight: who is in it, in what order and in what state. `Referee` is the only way that it changes.

mod blows;
mod heroes;
mod referee;
mod roster;
mod turns;

use std::sync::Arc;

pub use self::referee::Referee;
use super::monster::{Defense, Defenses, Monster};
use super::party::{self, Member};
use crate::rules::damage::DamageType;
use crate::rules::effect::{Afflictions, Effect, Until, add_bonuses};
use crate::rules::health::{Health, Status, Vitals};
use crate::rules::modifier::target::DEFENSES;
use crate::rules::modifier::{Modifiers, Total};
use crate::rules::named::{Named, named};
use crate::sheet::counted;

pub const MOST_COMBATANTS: usize = 120;
pub const MOST_HEROES: usize = 20;
pub const MOST_ROUNDS: i32 = 999;

/// Tells the combatants of one fight apart, wherever they are in the order.
pub type Key = i32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fight {
    /// In the order of their turns. Heroes join when initiative is rolled.
    pub combatants: Vec<Combatant>,
    /// 0 until initiative is rolled.
    pub round: i32,
    pub turn: Key,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Combatant {
    pub key: Key,
    pub name: String,
    /// The id of a saved hero, unless it is a monster.
    pub hero: String,
    pub monster: Option<Arc<Monster>>,
    pub initiative: i32,
    pub waiting: Option<Waiting>,
    /// For a hero, what the fight last knew. It differs from the saved hero's once a link has brought other news.
    pub health: Health,
    /// For a hero, only those that the GM gave. Their own come and go with their sheet.
    pub effects: Vec<Effect>,
    pub timers: Vec<Timer>,
}

named! {
    Waiting {
        Delayed: "Delaying",
        Readied: "Action readied",
    }
}

/// Ends an effect by the turns of another combatant, its source.
#[derive(Clone, Debug, PartialEq)]
pub struct Timer {
    pub effect: String,
    pub source: Key,
    /// How many more times the source's turn starts before it ends. With 0, it ends as the source's next turn does.
    pub rounds: i32,
    /// It was set in the source's present turn, whose end is not yet the "next" one.
    pub fresh: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub monster: Arc<Monster>,
    pub count: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Add(Group),
    /// Gives every monster like the first the second's numbers.
    Revise(Arc<Monster>, Arc<Monster>),
    Remove(Vec<Key>),
    /// With the totals that players rolled themselves, by hero id.
    Start(Vec<(String, i32)>),
    Join(String),
    SetInitiative(Vec<Key>, i32),
    NextTurn,
    Wait(Waiting),
    /// Whoever delayed or readied acts now.
    StepIn(Key),
    Damage(Vec<Key>, i32, DamageType),
    Heal(Vec<Key>, i32),
    Temporary(Vec<Key>, i32),
    Afflict(Vec<Key>, Effect),
    /// For so many rounds from the present turn.
    AfflictFor(Vec<Key>, Effect, i32),
    /// Ends the effect with this key.
    Relieve(Key, String),
    /// The monster whose turn it is attacks each once.
    Attack(Vec<Key>),
    /// A hero makes the move with this id, such as a death save.
    Answer(Key, String),
    /// Whose hit points stand: the fight's if true, else the saved hero's.
    Settle(Key, bool),
    End,
}

impl Fight {
    pub fn is_running(&self) -> bool {
        self.round > 0
    }

    pub fn position(&self, key: Key) -> Option<usize> {
        self.combatants.iter().position(|each| each.key == key)
    }

    pub fn get(&self, key: Key) -> Option<&Combatant> {
        Some(&self.combatants[self.position(key)?])
    }

    pub fn active(&self) -> Option<&Combatant> {
        self.get(self.turn).filter(|_| self.is_running())
    }

    pub fn has(&self, member: &Member) -> bool {
        self.combatants.iter().any(|each| each.hero == member.hero.id)
    }

    /// Those whose hit points the GM must settle, each with what the fight last knew.
    pub fn disputes(&self, saved: &[Member]) -> Vec<(Key, Health, Member)> {
        let dispute = |each: &Combatant| {
            let member = each.member(saved).filter(|member| each.is_disputed(member))?;
            Some((each.key, each.health, member.clone()))
        };
        self.combatants.iter().filter_map(dispute).collect()
    }

    /// Its monsters, with those that are alike together.
    pub fn groups(&self) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        for monster in self.combatants.iter().filter_map(|each| each.monster.as_ref()) {
            match groups.iter_mut().find(|group| group.is_of(monster)) {
                Some(group) => group.count += 1,
                None => groups.push(Group { monster: monster.clone(), count: 1 }),
            }
        }
        groups
    }

    pub fn xp(&self) -> i32 {
        self.combatants.iter().filter_map(|each| each.monster.as_ref()).map(|monster| monster.xp).sum()
    }
}

impl Group {
    pub fn is_of(&self, monster: &Arc<Monster>) -> bool {
        Arc::ptr_eq(&self.monster, monster) || self.monster == *monster
    }

    pub fn includes(&self, combatant: &Combatant) -> bool {
        combatant.monster.as_ref().is_some_and(|monster| self.is_of(monster))
    }

    pub fn text(&self) -> String {
        format!("{} × {}", self.count, self.monster.name)
    }
}

impl Combatant {
    /// `None` for a monster, and for a hero who is no longer saved.
    pub fn member<'a>(&self, saved: &'a [Member]) -> Option<&'a Member> {
        self.monster.is_none().then(|| party::find(saved, &self.hero))?
    }

    pub fn vitals(&self, member: Option<&Member>) -> Option<Vitals> {
        member.map(|member| member.sheet().standing.vitals).or(self.monster.as_deref().map(Monster::vitals))
    }

    /// Whether the saved hero's hit points are not the fight's, which the GM must settle.
    pub fn is_disputed(&self, member: &Member) -> bool {
        let points = |health: &Health| (health.damage, health.temporary, health.dead);
        points(&self.health) != points(&member.play.health)
    }

    /// A hero has the effects on their sheet, and also those that the GM gave them.
    pub fn all_effects(&self, member: Option<&Member>) -> Vec<Effect> {
        let mut effects = member.map(|member| member.play.effects.clone()).unwrap_or_default();
        for effect in &self.effects {
            if !effects.iter().any(|held| held.key() == effect.key()) {
                effects.push(effect.clone());
            }
        }
        effects
    }

    /// "Dazed, save ends" or "Blessed, 3 rounds left".
    pub fn describe(&self, effect: &Effect) -> String {
        let timer = self.timers.iter().find(|timer| timer.rounds > 0 && timer.effect == effect.key());
        match timer.map_or(effect.rounds, |timer| timer.rounds) {
            0 => format!("{}, {}", effect.name, lasting(effect.until)),
            rounds => format!("{}, {} left", effect.name, counted(rounds, "round")),
        }
    }

    /// A sheet knows of more than hit points, such as nonlethal damage.
    pub fn status(&self, member: Option<&Member>) -> Status {
        match member.filter(|member| !self.is_disputed(member)) {
            Some(member) => member.sheet().standing.status,
            None => self.vitals(member).map(|vitals| self.health.status(&vitals)).unwrap_or_default(),
        }
    }

    pub fn afflictions(&self) -> Afflictions {
        Afflictions::new(&self.effects, false)
    }

    /// What its conditions and effects add to a monster's numbers.
    fn modifiers(&self) -> Modifiers {
        let mut modifiers = Modifiers::default();
        add_bonuses(&self.effects, &mut modifiers);
        self.afflictions().add_lines(&mut modifiers);
        modifiers
    }

    pub fn defenses(&self, member: Option<&Member>) -> Defenses {
        let Some(monster) = &self.monster else {
            return member.map(|member| Defenses::of(member.sheet())).unwrap_or_default();
        };
        let (mut defenses, modifiers) = (monster.defenses, self.modifiers());
        for (value, defense) in defenses.0.iter_mut().zip(Defense::all()) {
            *value = value.map(|base| base + modifiers.onto(Total::default(), &[defense.id(), DEFENSES]).value());
        }
        defenses
    }
}

pub fn check_party_size(heroes: usize) -> Result<(), String> {
    match heroes <= MOST_HEROES {
        true => Ok(()),
        false => Err(format!("A fight holds at most {MOST_HEROES} heroes. On the Party page, choose who is here.")),
    }
}

/// "21 + 5 temporary".
pub fn points_text(health: &Health, vitals: &Vitals) -> String {
    match health.temporary {
        0 => health.hp(vitals).to_string(),
        temporary => format!("{} + {temporary} temporary", health.hp(vitals)),
    }
}

/// A duration as the GM says it, of someone else.
pub fn lasting(until: Until) -> &'static str {
    match until {
        Until::SaveEnds => "save ends",
        Until::StartOfTurn => "until its next turn starts",
        Until::EndOfTurn => "until its next turn ends",
        Until::Removed => "until removed",
        other => other.label(),
    }
}
