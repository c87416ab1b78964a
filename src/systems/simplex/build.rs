//! A Simplex hero's choices, read into types. From here on, starter content and a table's own are alike.

use super::powers::Power;
use super::starter;
use super::terms::{Armor, Skill, Slot, TRAINED_SKILLS, WeaponKind};
use crate::hero::Node;
use crate::rules::named::Named;

/// What fills a slot.
#[derive(Clone, Copy)]
pub struct Pick<'a> {
    pub slot: Slot,
    pub node: Node<'a>,
    /// The id, if it is starter content.
    pub starter: Option<&'static str>,
    pub name: &'a str,
    pub trains: Option<Skill>,
}

impl<'a> Pick<'a> {
    pub fn read(data: Node<'a>, slot: Slot) -> Self {
        let held = data.get(slot.id());
        match starter::find(slot, held.text()) {
            Some(entry) => Self::new(slot, entry.node(), Some(entry.id)),
            None => Self::new(slot, held, None),
        }
    }

    pub fn new(slot: Slot, node: Node<'a>, starter: Option<&'static str>) -> Self {
        Pick { slot, node, starter, name: node.get("name").text_or(slot.label()), trains: node.get("trains").id() }
    }

    pub fn is_made(&self) -> bool {
        self.node.0.is_object()
    }

    pub fn is_own(&self) -> bool {
        self.is_made() && self.starter.is_none()
    }

    pub fn number(&self, key: &str) -> i32 {
        self.node.get(key).int_or(0)
    }
}

pub struct Weapon<'a> {
    pub name: &'a str,
    pub kind: WeaponKind,
    pub accuracy: i32,
    pub die: i32,
    pub range: i32,
}

impl<'a> Weapon<'a> {
    pub const DEFAULT_DIE: i32 = 4;

    pub fn read(pick: &Pick<'a>) -> Self {
        Weapon {
            name: if pick.is_made() { pick.name } else { "Bare hands" },
            kind: pick.node.get("kind").id().unwrap_or_default(),
            accuracy: pick.number("accuracy"),
            die: pick.node.get("die").int_or(Self::DEFAULT_DIE),
            range: pick.node.get("range").int_or(1),
        }
    }
}

pub struct Build<'a> {
    pub data: Node<'a>,
    pub level: i32,
    pub picks: [Pick<'a>; 4],
    pub armor: Option<Armor>,
    pub weapon: Weapon<'a>,
}

pub const MAIN_ATTACK: &str = "attack";

impl<'a> Build<'a> {
    pub fn read(data: Node<'a>) -> Self {
        let level = data.get("level").int_or(1);
        let picks = [Slot::Class, Slot::Archetype, Slot::Weapon, Slot::Artifact].map(|slot| Pick::read(data, slot));
        let weapon = Weapon::read(&picks[Slot::Weapon as usize]);
        Build { data, level, picks, armor: data.get("armor").id(), weapon }
    }

    /// Those that the hero's level has reached. One of them has the key `MAIN_ATTACK`.
    pub fn powers(&self) -> Vec<Power<'_>> {
        let mut powers = Vec::new();
        for pick in self.picks.iter().map(Some).chain([None]) {
            let (holder, prefix) =
                pick.map_or((self.data, "own"), |pick| (pick.node, pick.starter.unwrap_or(pick.slot.id())));
            for (position, node) in holder.get("powers").items().enumerate() {
                if node.get("level").int_or(1) <= self.level {
                    powers.push(Power::read(node, format!("{prefix}/{position}"), pick, self.level));
                }
            }
        }
        powers.push(Power::read(starter::basic_attack(), "basic-attack".to_owned(), None, self.level));
        if let Some(first) = powers.iter_mut().find(|power| power.is_plain_attack()) {
            first.key = MAIN_ATTACK.to_owned();
        }
        powers
    }

    pub fn pick(&self, slot: Slot) -> &Pick<'a> {
        &self.picks[slot as usize]
    }

    /// The class and the archetype.
    pub fn calling(&self) -> &[Pick<'a>] {
        &self.picks[..2]
    }

    pub fn ranks(&self, skill: Skill) -> i32 {
        self.data.get("ranks").get(skill.id()).int_or(0)
    }

    pub fn ranks_spent(&self) -> i32 {
        Skill::all().map(|skill| self.ranks(skill)).sum()
    }

    /// The class or archetype that trains a skill.
    pub fn trainer(&self, skill: Skill) -> Option<&Pick<'a>> {
        self.calling().iter().find(|pick| pick.trains == Some(skill))
    }

    pub fn chose_to_train(&self, skill: Skill) -> bool {
        self.data.get("trained").items().any(|chosen| chosen.text() == skill.id())
    }

    pub fn is_trained(&self, skill: Skill) -> bool {
        self.trainer(skill).is_some() || self.chose_to_train(skill)
    }

    /// The player's choices that add something, in the order that they were made.
    pub fn own_training(&self) -> Vec<Skill> {
        let mut skills: Vec<Skill> = Vec::new();
        for skill in self.data.get("trained").items().filter_map(Node::id) {
            if self.trainer(skill).is_none() && !skills.contains(&skill) {
                skills.push(skill);
            }
        }
        skills
    }

    /// How many skills the player trains. A class or archetype yet to be chosen is taken to bring one.
    pub fn training_allowed(&self) -> usize {
        let to_come = self.calling().iter().filter(|pick| !pick.is_made()).count();
        TRAINED_SKILLS - to_come - Skill::all().filter(|&skill| self.trainer(skill).is_some()).count()
    }
}
