//! The heroes at the table, read only through their sheets.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::invitation;
use super::monster::Defense;
use crate::hero::Hero;
use crate::play::state::PlayState;
use crate::rules::health::Status;
use crate::rules::named::Named;
use crate::sheet::moves::Move;
use crate::sheet::stat::{Group, Stat};
use crate::sheet::{Sheet, listed};
use crate::systems::System;

/// A saved hero. Copies share one sheet, which is worked out when first read.
#[derive(Clone, Debug)]
pub struct Member(Arc<Known>);

#[derive(Debug)]
pub struct Known {
    pub hero: Hero,
    pub play: PlayState,
    sheet: OnceLock<Sheet>,
}

impl Member {
    pub fn new(hero: Hero) -> Self {
        Self(Arc::new(Known { play: hero.play(), hero, sheet: OnceLock::new() }))
    }

    pub fn sheet(&self) -> &Sheet {
        self.0.sheet.get_or_init(|| self.hero.sheet())
    }

    pub fn defenses_text(&self) -> String {
        let each = self
            .sheet()
            .stats
            .iter()
            .filter(|stat| is_defense(stat))
            .map(|stat| format!("{}\u{a0}{}", stat.short, stat.text()));
        each.collect::<Vec<_>>().join(" · ")
    }

    /// The answers that a GM gives for the hero: saves and the like, but no passing offer.
    pub fn answers(&self) -> Vec<&Move> {
        let (sheet, mut answers) = (self.sheet(), Vec::new());
        for question in sheet.standing.prompts.iter().filter_map(|id| sheet.question(id)) {
            let whole = question.pressing || !question.inputs.is_empty();
            answers.extend(question.answers.iter().filter(|each| whole || each.roll.is_some()));
        }
        answers
    }

    /// What ails or helps the hero just now.
    pub fn conditions(&self) -> Vec<&str> {
        let standing = &self.sheet().standing;
        let status = (standing.status != Status::Standing).then(|| standing.status.label());
        status.into_iter().chain(standing.effects.iter().map(|effect| effect.name.as_str())).collect()
    }
}

impl Deref for Member {
    type Target = Known;

    fn deref(&self) -> &Known {
        &self.0
    }
}

impl PartialEq for Member {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Saving throws count too, in a game that rolls its Fortitude, Reflex and Will.
pub fn is_defense(stat: &Stat) -> bool {
    stat.group == Group::Defense || Defense::from_id(stat.id).is_some()
}

pub fn value_of(sheet: &Sheet, stat: &str) -> i32 {
    sheet.stat(stat).map_or(0, |stat| stat.total.value())
}

pub fn find<'a>(members: &'a [Member], id: &str) -> Option<&'a Member> {
    members.iter().find(|member| member.hero.id == id)
}

/// The heroes in order of name. One who is unchanged keeps the sheet already worked out.
pub fn gather(heroes: Vec<Hero>, known: &[Member]) -> Vec<Member> {
    fn rank(hero: &Hero) -> impl Iterator<Item = u8> {
        hero.name().bytes().map(|byte| byte.to_ascii_lowercase()).chain([0]).chain(hero.id.bytes())
    }
    let mut members: Vec<Member> = Vec::new();
    for hero in heroes {
        let at = members.partition_point(|member| rank(&member.hero).lt(rank(&hero)));
        let same = find(known, &hero.id).filter(|member| member.hero == hero).cloned();
        members.insert(at, same.unwrap_or_else(|| Member::new(hero)));
    }
    members
}

/// The party by rule set, the largest group first. Numbers of different games do not compare.
pub fn by_system(party: &[Member]) -> Vec<(&'static System, Vec<Member>)> {
    let mut groups: Vec<(&'static System, Vec<Member>)> = Vec::new();
    for member in party {
        match groups.iter().position(|(system, _)| *system == member.hero.system) {
            Some(at) => {
                groups[at].1.push(member.clone());
                if groups[at].1.len() > groups[0].1.len() {
                    groups.swap(0, at);
                }
            }
            None => groups.push((member.hero.system, vec![member.clone()])),
        }
    }
    groups
}

/// Whom monsters are made for: a blank hero with the switches of the party's main rule set, and the mean level of those
/// who play it. With no party, the table link's pattern stands in. A wound changes neither.
pub fn model(party: &[Member], pattern: &Hero) -> (Hero, i32) {
    let groups = by_system(party);
    let (hero, level) = groups.first().map_or((pattern, invitation::level(pattern)), |(_, members)| {
        let (sum, count) =
            (members.iter().map(|each| invitation::level(&each.hero)).sum::<i32>(), members.len() as i32);
        (&members[0].hero, (sum + count / 2) / count)
    });
    let blank = hero.system.blank();
    (invitation::at_table(&blank, hero, level).unwrap_or(blank), level)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    pub skill: &'static str,
    pub bonus: i32,
    pub who: String,
}

/// Who is best at each skill, among heroes of one rule set.
pub fn best_at_skills(members: &[Member]) -> Vec<Best> {
    const MOST_NAMES: usize = 3;
    let mut skills: Vec<(&'static str, i32, Vec<&str>)> = Vec::new();
    for sheet in members.iter().map(Member::sheet) {
        for stat in sheet.stats_in(Group::Skill) {
            let bonus = stat.total.value();
            match skills.iter_mut().find(|(label, ..)| *label == stat.label) {
                Some((_, best, names)) if bonus == *best => names.push(&sheet.name),
                Some((_, best, names)) if bonus > *best => (*best, *names) = (bonus, vec![sheet.name.as_str()]),
                Some(_) => {}
                None => skills.push((stat.label, bonus, vec![&sheet.name])),
            }
        }
    }
    let who = |names: &[&str]| match names.len() {
        count @ 2.. if count == members.len() => "everyone".to_owned(),
        ..=MOST_NAMES => listed(names, "and"),
        count => format!("{} and {} more", names[..MOST_NAMES - 1].join(", "), count + 1 - MOST_NAMES),
    };
    skills.into_iter().map(|(skill, bonus, names)| Best { skill, bonus, who: who(&names) }).collect()
}
