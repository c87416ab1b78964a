//! Each casting class's slots and save DCs, and the spells that fill them.

use super::build::Build;
use super::numbers::Numbers;
use super::srd::abilities::{Ability, modifier};
use super::srd::classes::Class;
use super::srd::spells::{self, Counts, Spell, bonus_spells};
use crate::hero::Node;
use crate::rules::modifier::Total;
use crate::rules::named::Named;
use crate::sheet::counted;

pub struct Casting<'a> {
    pub class: Class,
    pub ability: Ability,
    pub caster_level: Total,
    /// The spell levels that the hero can cast, or has spells of.
    pub tiers: Vec<Tier<'a>>,
}

pub struct Tier<'a> {
    pub level: i32,
    /// Without the domain or school slot.
    pub slots: i32,
    /// `domain`, a specialist's school, or nothing.
    pub extra_slot: &'a str,
    /// How many a bard or a sorcerer knows.
    pub known: Option<i32>,
    pub dc: i32,
    pub spells: Vec<Entry<'a>>,
}

pub struct Entry<'a> {
    pub position: usize,
    pub node: Node<'a>,
    /// A player's own spell has none.
    pub spell: Option<&'static Spell>,
    pub name: &'a str,
    pub class: Class,
    /// The level of the slot that it takes.
    pub level: i32,
    /// Its level on the class's list or in a domain, if it is there.
    pub listed_at: Option<i32>,
    pub prepared: i32,
    pub domain: bool,
}

impl<'a> Entry<'a> {
    pub fn title(&self) -> String {
        [self.name, if self.domain { " (domain)" } else { "" }].concat()
    }

    fn read(build: &Build, position: usize, node: Node<'a>) -> Self {
        let spell = spells::find(node.get("id").text());
        let class = node.get("class").id().filter(|class: &Class| class.casts_with().is_some()).unwrap_or_else(|| {
            let casters = || build.classes.iter().map(|(class, _)| *class).filter(|class| class.casts_with().is_some());
            let listing = casters().find(|&class| spell.is_some_and(|spell| spell.level_for(class).is_some()));
            listing.or(casters().next()).unwrap_or(Class::Wizard)
        });
        let domain = class == Class::Cleric && node.get("domain").flag();
        let listed_at = spell.and_then(|spell| listed_at(build, spell, class, domain));
        Self {
            position,
            node,
            spell,
            name: node.get("name").text_or(spell.map_or("My spell", |spell| spell.name)),
            class,
            level: node.get("level").int().or(listed_at).unwrap_or(1),
            listed_at,
            prepared: node.get("prepared").int_or(1),
            domain,
        }
    }
}

pub fn all<'a>(numbers: &Numbers<'a>) -> Vec<Casting<'a>> {
    let build = &numbers.build;
    let mut all: Vec<Casting> = Vec::new();
    let add = |all: &mut Vec<Casting<'a>>, class, level| all.extend(Casting::new(numbers, class, level));
    for &(class, level) in &build.classes {
        add(&mut all, class, level);
    }
    for (position, node) in build.data.get("spells").items().enumerate() {
        let entry = Entry::read(build, position, node);
        if all.iter().all(|casting| casting.class != entry.class) {
            add(&mut all, entry.class, 0);
        }
        if let Some(casting) = all.iter_mut().find(|casting| casting.class == entry.class) {
            casting.tiers[entry.level as usize].spells.push(entry);
        }
    }
    for casting in &mut all {
        casting.tiers.retain(|tier| tier.all_slots() > 0 || !tier.spells.is_empty());
    }
    all
}

impl<'a> Casting<'a> {
    fn new(numbers: &Numbers<'a>, class: Class, class_level: i32) -> Option<Self> {
        let ability = class.casts_with()?;
        // A spell that raises the score for a while raises DCs, but gives no slots.
        let score = numbers.scores[ability as usize].lasting();
        let (by_day, known) = (Counts::read(class, "day", class_level), Counts::read(class, "known", class_level));
        let dc = 10 + numbers.modifier(ability) + numbers.boosts.sum("spell-dc");
        let tier = |level: i32| {
            let base = by_day.of(level).filter(|_| score >= 10 + level);
            let extra_slot = match class {
                _ if base.is_none() => "",
                Class::Cleric if level > 0 => "domain",
                Class::Wizard => numbers.build.data.get("school").text(),
                _ => "",
            };
            let slots = base.map_or(0, |base| base + bonus_spells(modifier(score), level));
            let known = class.is_spontaneous().then(|| known.of(level).filter(|_| slots > 0).unwrap_or(0));
            Tier { level, slots, extra_slot, known, dc: dc + level, spells: Vec::new() }
        };
        let caster_level =
            numbers.boosts.onto(Total::of(class.caster_level(class_level), class.id()), &["caster-level"]);
        Some(Self { class, ability, caster_level, tiers: (0..10).map(tier).collect() })
    }
}

impl Tier<'_> {
    pub fn all_slots(&self) -> i32 {
        self.slots + i32::from(!self.extra_slot.is_empty())
    }

    /// How many spells are chosen, and how many may be: those known, or those prepared.
    pub fn filled(&self) -> (i32, i32) {
        match self.known {
            Some(known) => (self.spells.len() as i32, known),
            None => (self.spells.iter().map(|entry| entry.prepared).sum(), self.all_slots()),
        }
    }

    /// Whether the spells break the limits, the extra slot taking only what it may.
    pub fn is_overfull(&self) -> bool {
        let (filled, room) = self.filled();
        let count = |wanted: &dyn Fn(&Entry) -> bool| {
            self.spells.iter().filter(|entry| wanted(entry)).map(|entry| entry.prepared).sum::<i32>()
        };
        let suits = count(&|entry| entry.domain || entry.spell.is_none_or(|spell| spell.school == self.extra_slot));
        filled > room
            || self.known.is_none() && (filled - suits.min(1) > self.slots || count(&|entry| entry.domain) > 1)
    }

    /// "3 slots + 1 domain a day. Save DC 14."
    pub fn text(&self) -> String {
        let joint = if self.extra_slot.is_empty() { "" } else { " + 1 " };
        format!("{}{joint}{} a day. Save DC {}.", counted(self.slots, "slot"), self.extra_slot, self.dc)
    }
}

/// A spell's level on the class's list, or else in the hero's domains.
pub fn listed_at(build: &Build, spell: &Spell, class: Class, domain: bool) -> Option<i32> {
    if domain { build.domains.iter().filter_map(|domain| domain.level_of(spell)).min() } else { spell.level_for(class) }
}

/// What feats and race add to the DCs of one school.
pub fn school_bonus(build: &Build, school: &str) -> i32 {
    let sources = [
        build.has_for("spell-focus", school),
        build.has_for("greater-spell-focus", school),
        build.race.id == "gnome" && school == "illusion",
    ];
    sources.into_iter().map(i32::from).sum()
}
