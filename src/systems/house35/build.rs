//! A hero's choices, read once: race, levels, skill ranks, feats and the features that follow.

use super::srd::abilities::{Ability, modifier};
use super::srd::armory::{Weapon, family};
use super::srd::classes::{Class, GRANTED_FEATS, STYLE_FEATS};
use super::srd::feats::{self, Feat};
use super::srd::features::{self, Feature};
use super::srd::races::{self, Race};
use super::srd::skills::{self, Skill};
use super::srd::spells::{DOMAINS, Domain};
use super::srd::{label_in, lists, words};
use super::text::{append, capitalised};
use super::worn::Worn;
use crate::hero::Node;
use crate::rules::named::Named;

pub struct Build<'a> {
    pub data: Node<'a>,
    pub race: &'static Race,
    pub levels: Vec<Level>,
    /// In the order first taken, each with its number of levels.
    pub classes: Vec<(Class, i32)>,
    pub domains: Vec<&'static Domain>,
    /// By the skill's position in its table.
    pub half_ranks: [i32; skills::COUNT],
    /// The core feats. A player's own are read with their items.
    pub feats: Vec<Pick<'a>>,
    pub features: Vec<Gained>,
    /// The armor and then the shield, as far as there are any.
    pub worn: Vec<Worn>,
}

pub struct Level {
    pub class: Class,
    pub hit_die: Option<i32>,
    pub increase: Option<Ability>,
    pub points_spent: i32,
}

pub struct Pick<'a> {
    pub feat: &'static Feat,
    pub choice: &'a str,
    /// Its place in the file. A feat that a class gives has none.
    pub position: Option<usize>,
    /// It is set aside for now, as a combat style is in medium armor.
    pub dormant: bool,
}

pub struct Gained {
    pub feature: &'static Feature,
    /// The levels of the classes that give it.
    pub level: i32,
    pub times: i32,
}

pub fn take_level(classes: &mut Vec<(Class, i32)>, class: Class) {
    match classes.iter_mut().find(|(held, _)| *held == class) {
        Some((_, count)) => *count += 1,
        None => classes.push((class, 1)),
    }
}

pub fn level_in(classes: &[(Class, i32)], wanted: Class) -> i32 {
    classes.iter().find(|(class, _)| *class == wanted).map_or(0, |(_, level)| *level)
}

impl<'a> Build<'a> {
    pub fn read(data: Node<'a>) -> Self {
        let race = data.get("race").text();
        let mut build = Build {
            data,
            race: races::ALL.iter().find(|each| each.id == race).unwrap_or(&races::NONE),
            levels: Vec::new(),
            classes: Vec::new(),
            domains: Vec::new(),
            half_ranks: [0; skills::COUNT],
            feats: Vec::new(),
            features: Vec::new(),
            worn: Vec::new(),
        };
        for key in ["armor", "shield"] {
            if let Some(worn) = Worn::read(data, key) {
                build.worn.push(worn);
            }
        }
        if data.get("levels").items().any(|level| level.get("class").id() == Some(Class::Cleric)) {
            let ids = data.get("domains");
            let chosen = |domain: &&Domain| ids.items().any(|id| id.text() == domain.id);
            build.domains = DOMAINS.iter().filter(chosen).collect();
        }
        data.get("levels").items().for_each(|level| build.add_level(level));
        build.add_feats();
        build.features = features::ALL.iter().filter_map(|feature| build.gained(feature)).collect();
        build
    }

    fn add_level(&mut self, level: Node) {
        let class: Class = level.get("class").id().unwrap_or_default();
        take_level(&mut self.classes, class);
        let mut points_spent = 0;
        for (id, points) in level.get("skills").0.as_object().into_iter().flatten() {
            let (Some(skill), points) = (skills::position(id), Node(points).int_or(0)) else { continue };
            points_spent += points;
            self.half_ranks[skill] += points * if self.is_class_skill(&skills::ALL[skill], class) { 2 } else { 1 };
        }
        let (hit_die, increase) = (level.get("hit_die").int(), level.get("increase").id());
        self.levels.push(Level { class, hit_die, increase, points_spent });
    }

    fn add_feats(&mut self) {
        for (position, pick) in self.data.get("feats").items().enumerate() {
            if let Some(feat) = feats::find(pick.get("id").text()) {
                let choice = family(pick.get("choice").text());
                // A choice that does not suit the feat counts as none, and the notices ask for one.
                let choice =
                    if choice.is_empty() || label_in(&feat.choices(), choice).is_empty() { "" } else { choice };
                self.feats.push(Pick { feat, choice, position: Some(position), dormant: false });
            }
        }
        for &(class, level, id) in &GRANTED_FEATS {
            self.grant(class, level, id, false);
        }
        if let style @ ("archery" | "two-weapon") = self.data.get("combat_style").text() {
            let hampered = self.armor().is_some_and(Worn::slows);
            for &(level, ids) in &STYLE_FEATS {
                self.grant(Class::Ranger, level, ids[usize::from(style != "archery")], hampered);
            }
        }
    }

    fn grant(&mut self, class: Class, level: i32, id: &str, dormant: bool) {
        if self.level_of(class) >= level
            && !self.has(id)
            && let Some(feat) = feats::find(id)
        {
            self.feats.push(Pick { feat, choice: "", position: None, dormant });
        }
    }

    fn gained(&self, feature: &'static Feature) -> Option<Gained> {
        let mut gained = Gained { feature, level: 0, times: 0 };
        if self.has_domain(feature.domain) {
            (gained.level, gained.times) = (self.level_of(Class::Cleric), 1);
        }
        for (class, steps) in &feature.classes {
            let level = self.level_of(*class);
            if level >= steps[0] {
                gained.level += level;
                gained.times += steps.iter().filter(|&&step| step <= level).count() as i32;
            }
        }
        (gained.times > 0).then_some(gained)
    }

    pub fn armor(&self) -> Option<&Worn> {
        self.worn.first().filter(|worn| !worn.base.is_shield())
    }

    pub fn shield(&self) -> Option<&Worn> {
        self.worn.last().filter(|worn| worn.base.is_shield())
    }

    /// A hero with no class yet counts as level 1.
    pub fn level(&self) -> i32 {
        self.levels.len().max(1) as i32
    }

    pub fn level_of(&self, wanted: Class) -> i32 {
        level_in(&self.classes, wanted)
    }

    /// "Dwarf fighter 3 / rogue 1".
    pub fn title(&self) -> String {
        let mut title = self.race.name.to_owned();
        for (position, (class, level)) in self.classes.iter().enumerate() {
            append!(title, if position == 0 { " " } else { " / " }, "{} {level}", class.id());
        }
        if title.is_empty() { "Level 1".to_owned() } else { capitalised(title) }
    }

    /// The score in the file, what race adds, and the increases of the first so many levels.
    pub fn natural_score(&self, ability: Ability, levels: usize) -> [i32; 3] {
        let base = self.data.get("scores").get(ability.id()).int_or(10);
        // No race takes Intelligence below 3.
        let floor = if ability == Ability::Int { (3 - base).min(0) } else { -base };
        let increases = self.levels.iter().take(levels).filter(|level| level.increase == Some(ability)).count();
        [base, self.race.scores[ability as usize].max(floor), increases as i32]
    }

    /// What the level at this position gives. A later rise in Intelligence adds nothing to it.
    pub fn skill_points(&self, position: usize) -> i32 {
        let intelligence = modifier(self.natural_score(Ability::Int, position + 1).iter().sum());
        let each = (self.levels[position].class.chassis().skill_points + intelligence).max(1);
        (each + i32::from(self.race.id == "human")) * if position == 0 { 4 } else { 1 }
    }

    /// Points of one class can be spent at any of its levels.
    pub fn points_left(&self, class: Class) -> i32 {
        let of_class = self.levels.iter().enumerate().filter(|(_, level)| level.class == class);
        of_class.map(|(position, level)| self.skill_points(position) - level.points_spent).sum()
    }

    pub fn is_class_skill(&self, skill: &Skill, class: Class) -> bool {
        let by_domain = |domain: &&Domain| words(domain.skills).any(|start| skill.id.starts_with(start));
        skill.classes.contains(class.chassis().letter) || class == Class::Cleric && self.domains.iter().any(by_domain)
    }

    pub fn most_half_ranks(&self, skill: &Skill) -> i32 {
        let in_class = self.classes.iter().any(|(class, _)| self.is_class_skill(skill, *class));
        (self.level() + 3) * if in_class { 2 } else { 1 }
    }

    pub fn ranks(&self, id: &str) -> i32 {
        skills::position(id).map_or(0, |skill| self.half_ranks[skill] / 2)
    }

    pub fn has_domain(&self, id: &str) -> bool {
        self.domains.iter().any(|domain| domain.id == id)
    }

    pub fn count(&self, id: &str) -> i32 {
        self.feats.iter().filter(|pick| pick.feat.id == id && !pick.dormant).count() as i32
    }

    pub fn has(&self, id: &str) -> bool {
        self.count(id) > 0
    }

    /// Whether an earlier pick is the same, so that this one adds nothing.
    pub fn is_repeat(&self, index: usize) -> bool {
        let pick = &self.feats[index];
        !pick.feat.repeats
            && self.feats[..index].iter().any(|other| other.feat.id == pick.feat.id && other.choice == pick.choice)
    }

    pub fn has_for(&self, id: &str, choice: &str) -> bool {
        self.feats.iter().any(|pick| pick.feat.id == id && pick.choice == choice)
    }

    pub fn feature(&self, id: &str) -> Option<&Gained> {
        self.features.iter().find(|gained| gained.feature.id == id)
    }

    pub fn has_feature(&self, id: &str) -> bool {
        self.feature(id).is_some()
    }

    /// `class` is `light`, `medium`, `heavy`, `shield` or `tower`.
    pub fn can_wear(&self, class: &str) -> bool {
        self.classes.iter().any(|(held, _)| lists(held.chassis().armor, class))
            || self.feats.iter().any(|pick| pick.feat.trains_armor() == Some(class))
    }

    pub fn can_wield(&self, weapon: &Weapon, in_both_hands: bool) -> bool {
        let id = weapon.family();
        let as_martial =
            lists(self.race.familiar_weapons, id) || in_both_hands && matches!(id, "bastard-sword" | "dwarven-waraxe");
        let training = if as_martial { "martial" } else { weapon.training };
        let by_class =
            |(class, _): &(Class, i32)| words(class.chassis().weapons).any(|word| word == id || word == training);
        matches!(id, "unarmed-strike" | "gauntlet")
            || self.classes.iter().any(by_class)
            || lists(self.race.weapons, id)
            || training == "simple" && self.has("simple-weapon-proficiency")
            || self.has_for("martial-weapon-proficiency", id)
            || self.has_for("exotic-weapon-proficiency", id)
    }
}

impl Pick<'_> {
    /// "Weapon Focus (longsword)".
    pub fn title(&self) -> String {
        if self.choice.is_empty() {
            return self.feat.name.to_owned();
        }
        let mut choice = label_in(&self.feat.choices(), self.choice).to_owned();
        if self.feat.id != "skill-focus" {
            choice.make_ascii_lowercase();
        }
        format!("{} ({choice})", self.feat.name)
    }
}
