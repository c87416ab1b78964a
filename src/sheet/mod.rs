//! Everything that the page shows of a hero, as plain data. It is a pure function of the hero.

pub mod card;
pub mod changes;
pub mod form;
pub mod markdown;
pub mod moves;
pub mod reference;
pub mod rule;
pub mod standing;
pub mod stat;

use std::sync::Arc;

use self::card::Card;
use self::form::Input;
use self::moves::{Move, Outcome, Question};
use self::rule::Moment;
use self::standing::{Ally, Standing};
use self::stat::{Group, Stat};
use crate::rules::damage::DamageType;
use crate::rules::effect::{Effect, Until};
use crate::rules::modifier::Total;
use crate::rules::named::{Named, named};
use crate::rules::turn::Cost;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub name: String,
    /// Level and rule set.
    pub summary: String,
    pub story: Vec<Fact>,
    /// What is true of the hero but is no number: languages, resistances.
    pub traits: Vec<Fact>,
    pub notes: Arc<str>,
    pub notices: Vec<Notice>,
    pub stats: Vec<Stat>,
    /// The plain attack that every hero has.
    pub attack: Card,
    pub cards: Vec<Card>,
    /// The named totals that a check must reach, easiest first.
    pub difficulties: Vec<(&'static str, i32)>,
    /// Negative for a vulnerability.
    pub resistances: Vec<(DamageType, Total)>,
    /// The ids of the damage types in Play, with this game's names. With none, they are those of 4th edition.
    pub damage_types: &'static [(&'static str, &'static str)],
    /// The toggles and numbers that describe the next attack.
    pub aim: Vec<Input>,
    /// The buttons beside the hit points, such as Second Wind.
    pub reserves: Vec<Move>,
    /// Inputs beside the hit points.
    pub counters: Vec<Input>,
    /// Moves whose buttons are in a form, placed by `Control::Moves`.
    pub tools: Vec<Move>,
    pub triggers: Vec<(Moment, Outcome)>,
    /// The conditions that a player can add, and how long they can last. The first duration is the default.
    pub conditions: Vec<Effect>,
    pub durations: &'static [Until],
    /// What allies can give.
    pub gifts: Vec<Move>,
    pub allies: Vec<Ally>,
    /// All that the rules may come to ask. `standing.prompts` says which are open.
    pub questions: Vec<Question>,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub label: &'static str,
    pub text: String,
}

named! {
    NoticeKind {
        Unfinished: "Unfinished",
        HouseRuled: "House-ruled",
        Kept: "Kept as it is",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub kind: NoticeKind,
    pub text: String,
}

impl Sheet {
    pub fn stat(&self, id: &str) -> Option<&Stat> {
        self.stats.iter().find(|stat| stat.id == id)
    }

    /// Finds a stat at once, if it has the `place` that it had on an earlier sheet.
    pub fn stat_near(&self, place: usize, id: &str) -> Option<&Stat> {
        self.stats.get(place).filter(|stat| stat.is(id)).or_else(|| self.stat(id))
    }

    pub fn stats_in(&self, group: Group) -> impl Iterator<Item = &Stat> {
        self.stats.iter().filter(move |stat| stat.group == group)
    }

    pub fn card(&self, key: &str) -> Option<&Card> {
        self.all_cards().find(|card| card.key == key)
    }

    pub fn all_cards(&self) -> impl Iterator<Item = &Card> {
        std::iter::once(&self.attack).chain(&self.cards)
    }

    /// The cards on one shelf. Those on none, `""`, are the hero's own powers.
    pub fn cards_on<'a>(&'a self, shelf: &'a str) -> impl Iterator<Item = &'a Card> {
        self.cards.iter().filter(move |card| card.shelf == shelf)
    }

    pub fn shelves(&self) -> Vec<&'static str> {
        let mut shelves = Vec::new();
        for card in self.cards.iter().filter(|card| !card.shelf.is_empty()) {
            if !shelves.contains(&card.shelf) {
                shelves.push(card.shelf);
            }
        }
        shelves
    }

    pub fn damage_menu(&self) -> Vec<(&'static str, &'static str)> {
        if self.damage_types.is_empty() { DamageType::menu() } else { self.damage_types.to_vec() }
    }

    /// This game's word for a damage type, within a sentence.
    pub fn damage_word(&self, kind: DamageType) -> String {
        let own = self.damage_types.iter().find(|(id, _)| *id == kind.id());
        own.map_or(kind.id(), |(_, name)| name).to_ascii_lowercase()
    }

    /// "5 fire damage", in this game's words.
    pub fn damage_text(&self, amount: i32, kind: DamageType) -> String {
        let word = if kind == DamageType::Untyped { String::new() } else { self.damage_word(kind) + " " };
        format!("{amount} {word}damage")
    }

    /// Ongoing damage, named in this game's words.
    pub fn ongoing(&self, amount: i32, kind: DamageType, until: Until) -> Effect {
        Effect::ongoing_called(&self.damage_word(kind), amount, kind, until)
    }

    pub fn question(&self, id: &str) -> Option<&Question> {
        self.questions.iter().find(|question| question.id == id)
    }

    /// Whether the hero can give an answer other than "no".
    pub fn is_worth_asking(&self, question: &Question) -> bool {
        let open = |answer: &Move| !answer.title.is_empty() && self.obstacle(answer).is_none();
        question.lasting || question.pressing || question.answers.iter().any(open)
    }

    /// The move with this id, wherever on the sheet its button is. A question has buttons only while it is open.
    pub fn find_move(&self, id: &str) -> Option<Move> {
        let mut lists: Vec<&[Move]> = vec![
            &self.reserves,
            &self.tools,
            &self.gifts,
            &self.standing.turn_moves,
            &self.standing.rests,
            &self.standing.amendments,
        ];
        lists.extend(self.all_cards().map(|card| card.moves.as_slice()));
        lists.extend(self.allies.iter().map(|ally| ally.moves.as_slice()));
        lists.extend(self.standing.effects.iter().map(|effect| effect.moves.as_slice()));
        let open = self.standing.prompts.iter().filter_map(|id| self.question(id));
        lists.extend(open.map(|question| question.answers.as_slice()));
        let listed = lists.into_iter().flatten().find(|candidate| candidate.id == id);
        listed.cloned().or_else(|| self.stat(id)?.as_move(&self.difficulties))
    }

    /// Why a move cannot be made just now.
    pub fn obstacle(&self, chosen: &Move) -> Option<&'static str> {
        let Standing { health, vitals, freedom, status, .. } = &self.standing;
        if chosen.obstacle.is_some() {
            chosen.obstacle
        } else if chosen.uses.as_ref().is_some_and(|uses| self.standing.uses_left(uses) == 0) {
            Some("It is used up. A rest brings it back.")
        } else if !freedom.allows(chosen.cost) {
            Some(if status.is_down() { "You are down and cannot act." } else { "A condition denies you that action." })
        } else if self.standing.at_will_only && chosen.uses.is_some() && chosen.cost != Cost::NoAction {
            Some("While dominated, you use only what you can do at will.")
        } else if chosen.outcomes.contains(&Outcome::Surge) && !health.can_use_surge(vitals) {
            Some(if health.dead { "The dead are not healed." } else { "No healing surge is left." })
        } else {
            None
        }
    }

    /// Whether any one move would have the same obstacle, uses and odds on both sheets.
    pub fn allows_the_same(&self, other: &Sheet) -> bool {
        let terms = |Standing { health, vitals, freedom, status, at_will_only, next_die, .. }: &Standing| {
            (health.can_use_surge(vitals), *freedom, *status, *at_will_only, *next_die)
        };
        self.standing.used == other.standing.used && terms(&self.standing) == terms(&other.standing)
    }

    /// Resistances and vulnerabilities as the sheet lists them.
    pub fn resistance_facts(&self) -> Vec<Fact> {
        let fact = |(label, sign): (&'static str, i32)| {
            let listed = self.resistances.iter().filter(|(_, total)| total.value().signum() == sign);
            let parts: Vec<String> =
                listed.map(|(kind, total)| format!("{} {}", self.damage_word(*kind), total.value().abs())).collect();
            (!parts.is_empty()).then(|| Fact { label, text: parts.join(", ") })
        };
        [("Resists", 1), ("Vulnerable to", -1)].into_iter().filter_map(fact).collect()
    }
}

/// "1 square", "2 squares".
pub fn counted(count: i32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a, b and c", with `last` as the final joint.
pub fn listed(items: &[&str], last: &str) -> String {
    match items {
        [rest @ .., end] if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}
