//! Turns picks into cards, and adds the moves that every Lite hero has.

use super::build::{Build, Pick};
use super::content::Defense;
use super::numbers::Numbers;
use super::powers::{self, Choice};
use super::{aim, allies};
use crate::hero::Hero;
use crate::play::state::PlayState;
use crate::rules::condition::Condition;
use crate::rules::damage::Damage;
use crate::rules::modifier::{Label, Total};
use crate::rules::named::Named;
use crate::rules::turn::Cost;
use crate::sheet::Sheet;
use crate::sheet::card::{Card, Usage};
use crate::sheet::form::Form;
use crate::sheet::moves::{Attack, Move, Outcome, Question, Roll, Test, stated_damage};
use crate::systems::aim::Aim;
use crate::systems::damage_table::own_row;
use crate::systems::layer;

/// All that a power may want to know of the hero.
pub struct Writer<'a> {
    pub form: Form<'a>,
    pub build: &'a Build<'a>,
    pub numbers: &'a Numbers<'a>,
    pub play: &'a PlayState,
    pub aim: Aim<'a>,
}

/// A card as its power writes it.
pub struct Draft<'a> {
    pub card: Card,
    /// What this pick gave.
    pub choices: &'a [Choice],
    pub questions: &'a mut Vec<Question>,
}

impl Draft<'_> {
    pub fn say(&mut self, paragraph: impl Into<String>) {
        self.card.text.push(paragraph.into());
    }

    pub fn offer(&mut self, button: Move) {
        self.card.moves.push(button);
    }

    /// The card's main move, with its name, id and cost.
    pub fn main(&self, verb: &str, cost: Cost) -> Move {
        let title = &self.card.title;
        Move::new(self.card.key.clone(), format!("{verb} {title}")).titled(title.clone()).costing(cost)
    }

    pub fn offer_roll(&mut self, cost: Cost, roll: Roll) {
        self.offer(Move { roll: Some(roll), ..self.main("Roll", cost) });
    }
}

impl<'a> Writer<'a> {
    pub fn new(hero: &'a Hero, build: &'a Build<'a>, numbers: &'a Numbers<'a>, play: &'a PlayState) -> Self {
        Self {
            form: Form::new(hero),
            build,
            numbers,
            play,
            aim: Aim::read(build.data, &numbers.afflictions, aim::WEAPON),
        }
    }

    pub fn write(&self, sheet: &mut Sheet) {
        for (position, pick) in self.build.picks.iter().enumerate().filter(|(_, pick)| pick.joins.is_none()) {
            let card = self.card(position, pick, &mut sheet.questions);
            sheet.cards.push(card);
        }
        sheet.attack = self.plain_attack();
        sheet.aim = aim::inputs(&self.aim, &self.form, self.build);
        sheet.allies = allies::allies(self);
        sheet.gifts = powers::gifts();
        let cost = if self.build.chose(&powers::RACIAL_LINEAGE, "dwarf") { Cost::Minor } else { Cost::Standard };
        let second_wind = Move::new("second-wind", "Second Wind")
            .costing(cost)
            .once_an_encounter("second-wind", "Second Wind")
            .then(Outcome::Surge);
        let action_point = Move::new("action-point", "Spend action point")
            .titled("Action point")
            .costing(Cost::Free)
            .once_an_encounter("action-point", "Action point")
            .then(Outcome::ExtraAction)
            .saying("Take one more standard, move or minor action this turn.");
        sheet.reserves = vec![second_wind, action_point];
    }

    fn card(&self, position: usize, pick: &Pick, questions: &mut Vec<Question>) -> Card {
        let power = pick.power;
        let sharing = || self.build.picks.iter().filter(|other| other.joins == Some(position));
        let choices = if pick.gained.is_empty() { &pick.choices } else { &pick.gained };
        let mut title = powers::title(power, choices);
        if let repeats @ 1.. = sharing().count() {
            title = format!("{title} ×{}", repeats + 1);
        }
        let mut all = std::iter::once(pick).chain(sharing());
        if let Some(named) = all.clone().find(|each| !each.name.trim().is_empty()) {
            title = format!("{} ({title})", named.name);
        }
        let card = Card {
            key: std::iter::once(power.id).chain(choices.iter().map(|choice| choice.id)).collect::<Vec<_>>().join("+"),
            power: Some(power.id),
            title,
            flavour: all.find(|each| !each.flavour.is_empty()).map_or("", |each| each.flavour).to_owned(),
            usage: power.usage,
            timing: power.timing,
            ruling: power.ruling,
            ..Card::default()
        };
        let mut draft = Draft { card, choices: &pick.gained, questions };
        if choices.is_empty() && !power.options().is_empty() {
            draft.say("Nothing is chosen for this power yet.");
        } else {
            (power.write)(self, &mut draft);
        }
        if draft.card.usage == Usage::Always && !draft.card.uses().is_empty() {
            draft.card.usage = Usage::Encounter;
        }
        draft.card
    }

    fn plain_attack(&self) -> Card {
        let roll = self.attack(Defense::Ac, true, 1);
        Card {
            key: "attack".to_owned(),
            title: "Attack".to_owned(),
            timing: Cost::Standard.label(),
            text: vec![format!("Strike or shoot one enemy: {}. A natural 20 deals the most.", self.strike(&roll))],
            ruling: match own_row(self.build.data, self.numbers.severity().value()) {
                Some(_) => "Damage comes from your table's own row.",
                None => "",
            },
            moves: vec![Move::new("attack", "Roll attack").costing(Cost::Standard).rolling("Attack", roll)],
            ..Card::default()
        }
    }

    /// One of the hero's own attacks. Whatever rides on a hit comes with those that deal damage.
    pub fn attack(&self, defense: Defense, harms: bool, targets: usize) -> Roll {
        let style = aim::style(&self.aim);
        let bonus = self.aim.onto(self.numbers.attack(style), true);
        self.roll_of(bonus, defense.label(), harms.then(|| self.numbers.damage_bonus(style)), targets)
    }

    pub fn roll_of(&self, bonus: Total, defense: &'static str, damage_bonus: Option<Total>, targets: usize) -> Roll {
        let damage = damage_bonus.map(|bonus| Damage {
            halved: self.numbers.afflictions.has(Condition::Weakened),
            kind: aim::damage_type(&self.aim, self.build),
            ..self.numbers.damage(self.numbers.severity().value(), bonus)
        });
        let on_hit = if damage.is_some() { powers::riders(self.build) } else { Vec::new() };
        let attack = Attack { defense, against: self.aim.defense, targets, damage, on_hit, by_ally: false };
        layer::attack(self.build.data, Roll::attack(bonus, attack))
    }

    /// An attack, with one more question to ask after a hit.
    pub fn attack_then(&self, defense: Defense, harms: bool, question: impl Into<Label>) -> Roll {
        let mut roll = self.attack(defense, harms, 1);
        if let Test::Attack(attack) = &mut roll.test {
            attack.on_hit.push(question.into());
        }
        roll
    }

    /// "+6 against AC, for 10 to 19 damage".
    pub fn strike(&self, roll: &Roll) -> String {
        roll.strike(stated_damage)
    }
}
