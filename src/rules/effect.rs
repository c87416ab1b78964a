//! Something that lasts for a while: a condition, ongoing damage, a bonus, a power kept up.

use super::condition::{Condition, kind};
use super::damage::DamageType;
use super::modifier::{Line, Modifiers, Total};
use super::named::{Named, named};
use super::turn::{Cost, Freedom};

named! {
    /// Durations, those that a short rest ends first.
    Until {
        SaveEnds: "until you save",
        StartOfTurn: "until your next turn starts",
        EndOfTurn: "until your next turn ends",
        EndOfTheirTurn: "until its source's next turn ends",
        Rest: "until the encounter ends",
        ExtendedRest: "until an extended rest",
        Removed: "until you end it",
    }
}

named! {
    /// What ends an effect early.
    Breaker {
        Attacking: "attack",
        Dropping: "fall unconscious",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bonus {
    pub to: String,
    pub amount: i32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Effect {
    pub name: String,
    pub note: String,
    pub until: Until,
    /// The rounds left, for a rule set that counts them down itself, or 0.
    pub rounds: i32,
    pub condition: Option<Condition>,
    pub bonuses: Vec<Bonus>,
    /// Damage at the start of each turn.
    pub ongoing: i32,
    pub damage_type: Option<DamageType>,
    /// The face that the next d20 shows, or 0.
    pub fixed_d20: i32,
    pub sustain: Option<Cost>,
    /// It lies on an enemy, whose saving throw ends it.
    pub foe_saves: bool,
    pub breaker: Option<Breaker>,
    /// It replaces any effect of the same name.
    pub sole: bool,
    /// It began in the present turn, so this turn's end is not yet the "next" one.
    pub fresh: bool,
}

impl Effect {
    pub fn new(name: impl Into<String>, until: Until) -> Self {
        Self { name: name.into(), until, ..Self::default() }
    }

    pub fn condition(condition: Condition, until: Until) -> Self {
        Self { condition: Some(condition), sole: condition == Condition::Marked, ..Self::new(condition.label(), until) }
    }

    pub fn ongoing(amount: i32, kind: DamageType, until: Until) -> Self {
        Self::ongoing_called(kind.id(), amount, kind, until)
    }

    pub fn ongoing_called(word: &str, amount: i32, kind: DamageType, until: Until) -> Self {
        let name = format!("Ongoing {amount} {word} damage");
        Self { ongoing: amount, damage_type: Some(kind), ..Self::new(name, until) }
    }

    /// By name, since each game has its own condition for it.
    pub fn is_prone(&self) -> bool {
        self.name == Condition::Prone.label()
    }

    /// "until you save", or "for 5 more rounds".
    pub fn lasts(&self) -> String {
        match self.rounds {
            0 => self.until.label().to_owned(),
            1 => "for 1 more round".to_owned(),
            rounds => format!("for {rounds} more rounds"),
        }
    }

    pub fn noted(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn giving(mut self, amount: i32, targets: &[&str]) -> Self {
        self.bonuses.extend(targets.iter().map(|&to| Bonus { to: to.to_owned(), amount }));
        self
    }

    /// What a foe can shake off with a save is sustained to the end of the next turn. The rest keep their duration.
    pub fn sustained(self) -> Self {
        Self { until: if self.foe_saves { Until::EndOfTurn } else { self.until }, ..self }
    }

    /// Gaining an effect with the same key renews it rather than adds a second.
    pub fn key(&self) -> String {
        let first = self.bonuses.first().map(|bonus| format!("{}{:+}", bonus.to, bonus.amount));
        format!("{}/{}/{}", self.name, self.until.id(), first.unwrap_or_default())
    }
}

/// The conditions of 4th edition, for a player to add.
pub fn conditions() -> Vec<Effect> {
    Condition::all().map(|condition| Effect::condition(condition, Until::default())).collect()
}

/// What a creature's effects come to, together.
#[derive(Debug, Default)]
pub struct Afflictions(Vec<Condition>);

impl Afflictions {
    pub fn new(effects: &[Effect], is_down: bool) -> Self {
        let held = |condition: &Condition| {
            (is_down && *condition == Condition::Unconscious)
                || effects.iter().any(|effect| effect.condition == Some(*condition))
        };
        Self(Condition::all().filter(held).collect())
    }

    pub fn has(&self, condition: Condition) -> bool {
        self.0.contains(&condition)
    }

    pub fn freedom(&self) -> Freedom {
        self.0.iter().map(|condition| condition.hindrance().freedom).max().unwrap_or_default()
    }

    pub fn grants_advantage(&self) -> bool {
        self.0.iter().any(|condition| condition.hindrance().grants_advantage)
    }

    pub fn add_lines(&self, modifiers: &mut Modifiers) {
        for condition in &self.0 {
            for &(target, amount, kind) in condition.hindrance().modifiers {
                let line = Line::new(amount, condition.id()).of_kind(kind).passing();
                modifiers.add(target, if self.denies(kind) { line.outranked() } else { line });
            }
        }
    }

    /// Whether modifiers of this kind do nothing: the blind never have combat advantage.
    pub fn denies(&self, modifier_kind: &str) -> bool {
        modifier_kind == kind::ADVANTAGE && self.has(Condition::Blinded)
    }

    pub fn cap_speed(&self, speed: Total) -> Total {
        self.0.iter().fold(speed, |speed, condition| match condition.hindrance().top_speed {
            Some(top) if top < speed.value() => {
                let cut = Line::new(top - speed.value(), condition.id()).passing();
                speed.with(cut)
            }
            _ => speed,
        })
    }

    pub fn add_resistance(&self, resistance: Total) -> Total {
        self.0.iter().fold(resistance, |total, condition| total.plus(condition.hindrance().resists_all, condition.id()))
    }
}

/// Bonuses from effects of the same name do not add.
pub fn add_bonuses(effects: &[Effect], modifiers: &mut Modifiers) {
    for effect in effects {
        for bonus in &effect.bonuses {
            let line = Line::new(bonus.amount, effect.name.clone()).of_kind(effect.name.clone());
            modifiers.add(bonus.to.clone(), line.passing());
        }
    }
}

/// The ongoing damage due at the start of a turn: of each type, only the highest.
pub fn ongoing_damage(effects: &[Effect]) -> Vec<(DamageType, i32)> {
    let highest = |kind: DamageType| {
        let of_kind = effects.iter().filter(|effect| effect.damage_type.unwrap_or_default() == kind);
        of_kind.map(|effect| effect.ongoing).max().filter(|&amount| amount > 0).map(|amount| (kind, amount))
    };
    DamageType::all().filter_map(highest).collect()
}
