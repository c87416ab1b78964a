//! The numbers that follow from a build and from what is in force just now.

use super::aim::Aim;
use super::boosts::{Boost, Boosts};
use super::build::{Build, Gained};
use super::house::hit_dice;
use super::load::{Burden, Load};
use super::own::{Thing, things};
use super::srd::abilities::{Ability, modifier};
use super::srd::classes::Class;
use super::srd::formula::Scope;
use super::srd::skills::{self, SYNERGIES, SYNERGY_RANKS};
use super::text::append;
use super::worn::Worn;
use crate::hero::Node;
use crate::rules::effect::Effect;
use crate::rules::modifier::target::{ATTACKS, CHECKS, SAVES};
use crate::rules::modifier::{Line, Total};
use crate::rules::named::Named;

pub const SAVES_BY: [(&str, &str, Ability); 3] =
    [("fortitude", "Fortitude", Ability::Con), ("reflex", "Reflex", Ability::Dex), ("will", "Will", Ability::Wis)];

#[derive(Clone, Copy, PartialEq)]
pub enum Guard {
    Whole,
    Touch,
    FlatFooted,
}

pub struct Numbers<'a> {
    pub build: Build<'a>,
    pub things: Vec<Thing<'a>>,
    pub boosts: Boosts<'a>,
    pub scores: [Total; 6],
    /// Steps from Medium.
    pub size: i32,
    pub load: Load,
    pub base_attack: Total,
    pub aim: Aim,
    /// By a condition. The sheet adds what follows from wounds and from scores of 0.
    pub helpless: bool,
}

impl<'a> Numbers<'a> {
    pub fn new(data: Node<'a>, effects: &'a [Effect]) -> Self {
        let (build, things) = (Build::read(data), things(data));
        let boosts = Boosts::gather(&build, &things, effects);
        let scores = std::array::from_fn(|position| {
            let ability = <Ability as strum::VariantArray>::VARIANTS[position];
            let lost = if ability == Ability::Con { data.get("con_lost").int_or(0) } else { 0 };
            let [base, racial, raised] = build.natural_score(ability, usize::MAX);
            let score = Total::of(base, "base")
                .plus(racial, build.race.id)
                .plus(raised, "from levels")
                .plus(-lost, "lost for good");
            let damage = data.get("track/ability_damage").get(ability.id()).int_or(0);
            let score = boosts.onto(score, &[ability.id()]);
            if damage > 0 { score.with(Line::new(-damage, "ability damage").passing()) } else { score }.at_least(0)
        });
        let size = (build.race.size + boosts.sum("size")).clamp(-2, 1);
        let load = Load::new(&build, &things, Total::value(&scores[Ability::Str as usize]));
        let base_attack = base_attack(&build, boosts.has("warrior"));
        let aim = Aim::read(&build, base_attack.value());
        let helpless = boosts.has("helpless");
        let mut numbers = Self { build, things, boosts, scores, size, load, base_attack, aim, helpless };
        numbers.add_dependent_boosts();
        numbers
    }

    /// The bonuses that depend on a score, the load or a toggle.
    fn add_dependent_boosts(&mut self) {
        let charisma = self.modifier(Ability::Cha).max(0);
        let (monk, unhindered) = (self.build.level_of(Class::Monk), self.is_unhindered());
        let Self { build, boosts, .. } = self;
        if build.has_feature("divine-grace") {
            boosts.add(SAVES, charisma, "", "divine grace");
        }
        if monk > 0 && unhindered {
            boosts.add("speed", monk / 3 * 10, "enhancement", "monk");
        }
        for worn in &build.worn {
            if !build.can_wear(worn.base.class) {
                for target in [ATTACKS, "physical-checks"] {
                    boosts.add(target, worn.check_penalty, "", &format!("{}, untrained", worn.name));
                }
            }
            boosts.add(ATTACKS, if worn.class == "tower" { -2 } else { 0 }, "", "tower shield");
        }
        self.aim.add_defenses(build, boosts);
    }

    /// No armor, and a light load.
    pub fn is_unhindered(&self) -> bool {
        self.build.armor().is_none() && self.load.burden == Burden::Light
    }

    pub fn score(&self, ability: Ability) -> i32 {
        self.scores[ability as usize].value()
    }

    pub fn modifier(&self, ability: Ability) -> i32 {
        modifier(self.score(ability))
    }

    pub fn plus_ability(&self, total: Total, ability: Ability) -> Total {
        total.plus(self.modifier(ability), ability.short())
    }

    pub fn scope(&self, gained: &Gained) -> Scope {
        let mut modifiers = std::array::from_fn(|position| modifier(self.scores[position].value()));
        // The length of a rage counts the Constitution from before it.
        modifiers[Ability::Con as usize] = modifier(self.scores[Ability::Con as usize].lasting());
        Scope { level: gained.level, times: gained.times, modifiers }
    }

    /// To AC and attacks.
    pub fn size_modifier(&self) -> i32 {
        -self.size
    }

    pub fn max_hp(&self) -> Total {
        let constitution = self.modifier(Ability::Con);
        let dice = self.build.levels.iter().enumerate().map(|(position, level)| hit_dice::counted(position, level));
        let (rolled, gained) =
            dice.fold((0, 0), |(rolled, gained), die| (rolled + die, gained + (die + constitution).max(1)));
        let from_con = constitution * self.build.levels.len() as i32;
        let total = Total::default()
            .plus(rolled, "hit dice")
            .plus(from_con, format!("Con, {constitution:+} a level"))
            .plus(gained - rolled - from_con, "as each level gives at least 1");
        self.boosts.onto(total, &["max-hp"]).at_least(1)
    }

    /// `save` counts Fortitude, Reflex, Will.
    pub fn save(&self, save: usize) -> Total {
        let (id, _, ability) = SAVES_BY[save];
        let add = |total: Total, &(class, level): &(Class, i32)| total.plus(class.base_save(save, level), class.id());
        let base = self.build.classes.iter().fold(Total::default(), add);
        self.boosts.onto(self.plus_ability(base, ability), &[id, SAVES])
    }

    pub fn armor_class(&self, guard: Guard) -> Total {
        let (helpless, monk) = (self.helpless, self.build.level_of(Class::Monk));
        let surprised = guard == Guard::FlatFooted || self.boosts.has("flat-footed");
        let no_dex = helpless
            || self.boosts.has("no-dex")
            || self.load.burden == Burden::Overloaded
            || surprised && !self.build.has_feature("uncanny-dodge");
        let dexterity = if helpless { modifier(0) } else { self.modifier(Ability::Dex) };
        let worn = self.build.worn.iter().filter_map(|worn| worn.most_dex);
        let most = if no_dex { Some(0) } else { worn.chain(self.load.burden.most_dex()).min() };
        let mut total = match most.filter(|&most| most < dexterity) {
            Some(most) => Total::of(10, "base")
                .with(Line::new(dexterity, "Dex").outranked())
                .plus(most, "Dex, the most that armor and load allow"),
            None => Total::of(10, "base").plus(dexterity, if helpless { "helpless, as with Dex 0" } else { "Dex" }),
        };
        if monk > 0 && self.is_unhindered() && self.build.shield().is_none() && !helpless {
            total = total.plus(self.modifier(Ability::Wis).max(0), "Wis, as a monk").plus(monk / 5, "monk");
        }
        // An enhancement bonus to AC is one to natural armor: armor and shields hold theirs in their own bonus.
        let counts = |boost: &Boost| match boost.kind {
            "armor" | "shield" | "natural-armor" | "enhancement" => guard != Guard::Touch,
            "dodge" => !no_dex || boost.line.amount < 0,
            _ => true,
        };
        self.boosts.some_onto(total.plus(self.size_modifier(), "size"), &["ac"], &counts)
    }

    pub fn ability_check(&self, ability: Ability) -> Total {
        let physical = if ability <= Ability::Dex { "physical-checks" } else { CHECKS };
        self.boosts.onto(self.plus_ability(Total::default(), ability), &[CHECKS, physical])
    }

    pub fn initiative(&self) -> Total {
        self.boosts.onto(self.ability_check(Ability::Dex), &["initiative"])
    }

    /// With a spell: by Strength for a touch, and by Dexterity for a ray.
    pub fn touch_attack(&self, melee: bool) -> Total {
        let (ability, target) = if melee { (Ability::Str, "melee-attack") } else { (Ability::Dex, "ranged-attack") };
        let total = self.plus_ability(Total::of(self.base_attack.value(), "base attack"), ability);
        self.boosts.onto(total.plus(self.size_modifier(), "size"), &[ATTACKS, target])
    }

    pub fn grapple(&self) -> Total {
        let total = self.plus_ability(Total::of(self.base_attack.value(), "base attack"), Ability::Str);
        self.boosts.onto(total.plus(4 * self.size, "size"), &["grapple"])
    }

    pub fn speed(&self, disabled: bool) -> Total {
        let (build, burden) = (&self.build, self.load.burden);
        let in_heavy_armor = build.armor().is_some_and(|armor| armor.class == "heavy");
        let fast = build.has_feature("fast-movement") && !in_heavy_armor && burden < Burden::Heavy;
        let base = Total::of(build.race.speed, "base").plus(10 * i32::from(fast), "fast movement");
        let mut speed = self.boosts.onto(base, &["speed"]).at_least(0);
        let free = speed.value();
        if burden == Burden::Overloaded {
            return speed.plus(free.min(5) - free, "overloaded");
        }
        let in_slow_armor = build.armor().is_some_and(Worn::slows);
        if (in_slow_armor || burden > Burden::Light) && build.race.id != "dwarf" {
            speed = speed.plus(-(free / 15 * 5), if in_slow_armor { "armor" } else { burden.label() });
        }
        for (halved, label) in [(self.boosts.has("half-speed"), "half speed"), (disabled, "disabled")] {
            if halved {
                let cut = Line::new(speed.value() / 10 * 5 - speed.value(), label).passing();
                speed = speed.with(cut);
            }
        }
        speed
    }

    /// How many a full attack has by base attack alone.
    pub fn attacks(&self) -> i32 {
        ((self.base_attack.value() + 4) / 5).clamp(1, 4)
    }

    pub fn damage_reduction(&self) -> Option<Total> {
        self.build.feature("damage-reduction").map(|gained| Total::of(gained.times, gained.feature.name))
    }

    /// That of armor and shield together, or of the load if it is worse.
    pub fn check_penalty(&self) -> Total {
        let worn = self.build.worn.iter();
        let worn = worn.fold(Total::default(), |total, worn| total.plus(worn.check_penalty, worn.name.clone()));
        let burden = self.load.burden;
        if burden.check_penalty() < worn.value() { Total::of(burden.check_penalty(), burden.label()) } else { worn }
    }

    pub fn spell_failure(&self, class: Class) -> Total {
        let counts = |worn: &&Worn| class.is_arcane() && (class != Class::Bard || worn.class != "light");
        let worn = self.build.worn.iter().filter(counts);
        worn.fold(Total::default(), |total, worn| total.plus(worn.spell_failure, worn.name.clone()))
    }

    /// The bonus, and a note of the synergies that hold only at times.
    pub fn skill(&self, position: usize) -> (Total, String) {
        let (skill, mut note) = (&skills::ALL[position], String::new());
        let mut total =
            self.plus_ability(Total::default().plus(self.build.half_ranks[position] / 2, "ranks"), skill.ability);
        for &(from, to, when) in &SYNERGIES {
            if to == skill.id && self.build.ranks(from) >= SYNERGY_RANKS {
                let from = skills::position(from).map_or("", |from| skills::ALL[from].name);
                if when.is_empty() {
                    total = total.plus(2, format!("synergy with {from}"));
                } else {
                    append!(note, "", "+2 {when}, from {from}. ");
                }
            }
        }
        let hindered = skill.is_hindered;
        if hindered {
            total = total.plus(self.check_penalty().value() * if skill.id == "swim" { 2 } else { 1 }, "check penalty");
        }
        total = match skill.id {
            "hide" => total.plus(-4 * self.size, "size"),
            "craft" | "craft-2" if self.build.race.id == "gnome" => {
                let field = self.build.data.get("skill_fields").get(skill.id).text();
                total.plus(if field.trim().eq_ignore_ascii_case("alchemy") { 2 } else { 0 }, "Gnome (racial)")
            }
            "jump" => {
                let pace = (self.speed(false).lasting() - 30) / 10;
                total.plus(pace * if pace < 0 { 6 } else { 4 }, "speed")
            }
            _ => total,
        };
        let targets = [skill.stat, "skills", CHECKS, "physical-skills", "physical-checks"];
        // Untrained armor hinders the Str and Dex skills that the check penalty does not reach already.
        let reached = if skill.ability > Ability::Dex { 3 } else { 5 - usize::from(hindered) };
        (self.boosts.onto(total, &targets[..reached]), note)
    }
}

fn base_attack(build: &Build, as_warrior: bool) -> Total {
    let add = |total: Total, &(class, level): &(Class, i32)| total.plus(class.base_attack(level), class.id());
    let total = build.classes.iter().fold(Total::default(), add);
    match build.level() - total.value() {
        short @ 1.. if as_warrior => total.with(Line::new(short, "raised to your level by a spell").passing()),
        _ => total,
    }
}
