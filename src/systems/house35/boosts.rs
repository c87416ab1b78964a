//! Every bonus and penalty that reaches a number from elsewhere, and how 3.5 stacks them.

use std::sync::LazyLock;

use super::build::Build;
use super::own::Thing;
use super::srd::abilities::Ability;
use super::srd::classes::FAMILIARS;
use super::srd::formula::{Grant, Scope};
use super::srd::{Menu, effects, skills, words};
use super::text::spaced;
use crate::rules::effect::{Breaker, Effect};
use crate::rules::modifier::target::{ATTACKS, CHECKS, DAMAGE, SAVES};
use crate::rules::modifier::{Label, Line, Total};
use crate::rules::named::Named;

pub const KINDS: [(&str, &str); 19] = [
    ("untyped", "Untyped"),
    ("alchemical", "Alchemical"),
    ("armor", "Armor"),
    ("circumstance", "Circumstance"),
    ("competence", "Competence"),
    ("deflection", "Deflection"),
    ("dodge", "Dodge"),
    ("enhancement", "Enhancement"),
    ("inherent", "Inherent"),
    ("insight", "Insight"),
    ("luck", "Luck"),
    ("morale", "Morale"),
    ("natural-armor", "Natural armor"),
    ("profane", "Profane"),
    ("racial", "Racial"),
    ("resistance", "Resistance"),
    ("sacred", "Sacred"),
    ("shield", "Shield"),
    ("size", "Size"),
];

/// The numbers that a bonus can reach. The loader asks for them once for each bonus.
pub fn targets() -> Menu {
    static ALL: LazyLock<Menu> = LazyLock::new(list_targets);
    ALL.clone()
}

fn list_targets() -> Menu {
    const COMBAT: &[(&str, &str)] = &[
        ("ac", "AC"),
        (ATTACKS, "Attacks"),
        ("melee-attack", "Melee attacks"),
        ("ranged-attack", "Ranged attacks"),
        (DAMAGE, "Weapon damage"),
        ("melee-damage", "Melee damage"),
        ("ranged-damage", "Ranged damage"),
        (SAVES, "All saves"),
        ("fortitude", "Fortitude"),
        ("reflex", "Reflex"),
        ("will", "Will"),
    ];
    const OTHER: &[(&str, &str)] = &[
        ("max-hp", "Hit points"),
        ("initiative", "Initiative"),
        ("speed", "Speed"),
        ("grapple", "Grapple"),
        ("size", "Size, in steps"),
        ("spell-dc", "Spell save DCs"),
        ("caster-level", "Caster level"),
        ("spell-penetration", "Against spell resistance"),
        (CHECKS, "Skill and ability checks"),
        ("skills", "All skills"),
        ("physical-skills", "Str and Dex skills"),
    ];
    let mut menu = [COMBAT, &Ability::menu(), OTHER].concat();
    for skill in skills::ALL.iter().filter(|skill| skill.id != skills::LANGUAGES) {
        menu.push((skill.stat, skill.name));
    }
    menu
}

pub struct Boost<'a> {
    to: &'a str,
    pub kind: &'static str,
    pub line: Line,
    /// It is spent by the first attack.
    pub once: bool,
}

#[derive(Default)]
pub struct Boosts<'a> {
    all: Vec<Boost<'a>>,
    /// The traits of the effects in force, such as `half-speed`.
    traits: Vec<&'static str>,
}

impl<'a> Boosts<'a> {
    /// All that does not depend on the hero's scores or load.
    pub fn gather(build: &Build<'a>, things: &[Thing<'a>], effects: &'a [Effect]) -> Self {
        let mut boosts = Self::default();
        for worn in &build.worn {
            boosts.add("ac", worn.bonus, if worn.base.is_shield() { "shield" } else { "armor" }, &worn.name);
        }
        for &(to, amount) in build.race.bonuses {
            boosts.add(to, amount, "racial", build.race.name);
        }
        boosts.add_picks(build);
        for thing in things.iter().filter(|thing| thing.works()) {
            for bonus in thing.node.get("bonuses").items() {
                let named = bonus.get("type").text();
                let kind = KINDS[1..].iter().find(|(id, _)| *id == named).map_or("", |(id, _)| id);
                boosts.add(bonus.get("to").text(), bonus.get("amount").int_or(0), kind, thing.name);
            }
        }
        effects.iter().for_each(|effect| boosts.add_effect(effect, build.race.speed));
        let drained = build.data.get("track/negative_levels").int_or(0);
        for (to, each) in [(ATTACKS, 1), (SAVES, 1), (CHECKS, 1), ("caster-level", 1), ("max-hp", 5)] {
            boosts.add_passing(to, -each * drained, "", "negative levels");
        }
        boosts
    }

    fn add_picks(&mut self, build: &Build<'a>) {
        for (position, pick) in build.feats.iter().enumerate() {
            if !build.is_repeat(position) {
                self.add_grants(&pick.feat.bonuses, pick.feat.name);
                if let ("skill-focus", Some(skill)) = (pick.feat.id, skills::position(pick.choice)) {
                    self.add(skills::ALL[skill].stat, 3, "", pick.feat.name);
                }
            }
        }
        for gained in &build.features {
            self.add_grants(&gained.feature.bonuses, gained.feature.name);
        }
        let chosen = build.data.get("familiar").text();
        let familiar = FAMILIARS.iter().find(|(id, ..)| *id == chosen);
        if let Some(&(_, _, to, amount)) = familiar.filter(|_| build.has_feature("familiar")) {
            self.add(to, amount, "", "familiar");
            for skill in ["skill-listen", "skill-spot"] {
                self.add(skill, if build.has("alertness") { 0 } else { 2 }, "", "Alertness, from the familiar");
            }
        }
    }

    fn add_grants(&mut self, grants: &[Grant], source: &'static str) {
        for grant in grants {
            self.add(grant.to, Scope::default().value(grant.amount), grant.kind, source);
        }
    }

    /// An effect holds amounts but no types, which come from the table entry of its name. A condition holds neither.
    fn add_effect(&mut self, effect: &'a Effect, base_speed: i32) {
        let known = effects::named(&effect.name);
        let grants = known.map_or(&[][..], |known| &known.bonuses);
        let start = self.all.len();
        if effect.bonuses.is_empty() {
            for grant in grants {
                self.add_passing(grant.to, Scope::at_level(1).value(grant.amount), grant.kind, &effect.name);
            }
        }
        for bonus in &effect.bonuses {
            let kind = grants.iter().find(|grant| grant.to == bonus.to).map_or("", |grant| grant.kind);
            // Haste at most doubles a speed.
            let most = if effect.name == "Haste" && bonus.to == "speed" { base_speed } else { i32::MAX };
            self.add_passing(&bonus.to, bonus.amount.min(most), kind, &effect.name);
        }
        self.all[start..].iter_mut().for_each(|boost| boost.once = effect.breaker == Some(Breaker::Attacking));
        self.traits.extend(words(known.map_or("", |known| known.traits)));
    }

    /// An empty `kind` is untyped.
    pub fn add(&mut self, to: &'a str, amount: i32, kind: &'static str, source: &str) {
        self.push(to, amount, kind, source, false);
    }

    pub fn add_passing(&mut self, to: &'a str, amount: i32, kind: &'static str, source: &str) {
        self.push(to, amount, kind, source, true);
    }

    fn push(&mut self, to: &'a str, amount: i32, kind: &'static str, source: &str, passing: bool) {
        if amount == 0 {
            return;
        }
        let label = if kind.is_empty() { source.to_owned() } else { [source, " (", &spaced(kind), ")"].concat() };
        let rivals: Option<Label> = match kind {
            // The same effect twice is one source.
            "" | "dodge" | "racial" | "circumstance" => passing.then(|| source.to_owned().into()),
            _ => Some(kind.into()),
        };
        let line = Line { label: label.into(), amount, kind: rivals, passing, counts: true };
        self.all.push(Boost { to, kind, line, once: false });
    }

    pub fn has(&self, wanted: &str) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn onto(&self, total: Total, targets: &[&str]) -> Total {
        self.some_onto(total, targets, &|_| true)
    }

    pub fn some_onto(&self, total: Total, targets: &[&str], wanted: &dyn Fn(&Boost) -> bool) -> Total {
        let reaching = self.all.iter().filter(|boost| targets.contains(&boost.to) && wanted(boost));
        reaching.fold(total, |total, boost| total.with(boost.line.clone()))
    }

    pub fn sum(&self, target: &str) -> i32 {
        self.onto(Total::default(), &[target]).value()
    }
}
