//! Magic that takes one action.

use super::{Power, STANDARD, Want};
use crate::rules::condition::Condition::{self, *};
use crate::rules::effect::{Breaker, Effect, Until};
use crate::rules::modifier::Total;
use crate::rules::named::Named;
use crate::rules::turn::Cost;
use crate::sheet::moves::{Move, Outcome, Question, Roll, RollKind, Row};
use crate::sheet::{counted, listed};
use crate::systems::lite::cards::{Draft, Writer};
use crate::systems::lite::content::{Defense, Style};

const MAGIC: Power = Power { want: Want::Magic, ..STANDARD };

pub static CANTRIPS: Power = Power {
    id: "cantrips",
    name: "Cantrips",
    pitch: "Lights, sounds, a ghostly hand and small tricks.",
    timing: "",
    write: |_, card| {
        card.say("Light (minor action): a 2×2 area within 5 squares glows for five minutes, one light at a time. Sound (standard): a noise within 10 squares.");
        card.say("Hand (minor, and a minor to sustain): within 5 squares it handles up to 20 pounds, and a move action sends it 5 squares.");
        card.say("Trick (standard, 2 squares): colour, clean or soil a cubic foot; light or snuff a small fire; warm, chill or flavour a pound, or leave a mark, for an hour; conjure or hide a trinket until your next turn ends; make sparks, a breeze or a smell. No cantrip harms, hinders or serves as a tool or weapon.");
        let hand = Effect { sustain: Some(Cost::Minor), ..Effect::new("Magic hand", Until::StartOfTurn) };
        card.card.moves.extend([
            Move::new("cantrips/light", "Make a light")
                .costing(Cost::Minor)
                .then(Outcome::Gain(Effect::new("Magic light", Until::Rest))),
            Move::new("cantrips/sound", "Make a sound").costing(Cost::Standard),
            Move::new("cantrips/hand", "Make a hand").costing(Cost::Minor).then(Outcome::Gain(hand)),
            Move::new("cantrips/trick", "Do a trick").costing(Cost::Standard),
        ]);
    },
    ..MAGIC
};

const CURSES: [(i32, &[Condition]); 5] = [
    (1, &[Dazed, Marked, Prone, Slowed]),
    (3, &[Blinded, Deafened, Weakened]),
    (5, &[Immobilized, Stunned]),
    (7, &[Restrained, Dominated]),
    (9, &[Petrified, Helpless, Unconscious]),
];

/// An effect that lies on an enemy, begun on the hero's turn.
fn on_enemy(name: impl Into<String>) -> Effect {
    Effect { fresh: true, ..Effect::new(name, Until::StartOfTurn) }
}

pub static CURSE: Power = Power {
    id: "curse",
    name: "Curse",
    pitch: "Daze, slow or floor an enemy; far worse as you rise.",
    ruling: "Worse conditions open at levels 3, 5, 7 and 9. The same one twice is no worse.",
    write: |hero, card| {
        let reached = CURSES.iter().filter(|(level, _)| hero.build.level >= *level);
        let names: Vec<&str> =
            reached.flat_map(|(_, conditions)| *conditions).map(|condition| condition.id()).collect();
        let roll = hero.attack_then(Defense::Will, false, CURSE.id);
        card.say(format!(
            "Attack one creature within 10 squares: {}. On a hit it is {}, as you choose, until your next turn starts. A minor action sustains it until your next turn ends, unless the target saves.",
            hero.strike(&roll),
            listed(&names, "or")
        ));
        card.offer_roll(Cost::Standard, roll);
        let mut answers = Vec::new();
        for condition in names {
            let (name, id) = (["Curse: enemy ", condition].concat(), ["curse/", condition].concat());
            let curse = |name: &str| Effect { sustain: Some(Cost::Minor), foe_saves: true, ..on_enemy(name) };
            let mut whom = "it";
            // The sheet cannot tell enemies apart, so the player says whether it is one already so cursed.
            for (position, held) in hero.play.effects.iter().enumerate() {
                if let Some(number) = held.name.strip_prefix(&name) {
                    let renew =
                        Move::new(format!("{id}/{position}"), format!("Keep the same enemy {condition}{number}"));
                    answers
                        .push(renew.titled(CURSE.name).then(Outcome::Gain(Effect { sole: true, ..curse(&held.name) })));
                    whom = "another enemy";
                }
            }
            let inflict = Move::new(id, format!("Make {whom} {condition}"));
            answers.push(inflict.titled(CURSE.name).then(Outcome::GainAnother(curse(&name))));
        }
        card.questions
            .push(Question::new(CURSE.id, "If the curse hit, choose its condition.", answers).or_not("It missed"));
    },
    ..MAGIC
};

pub static BINDING: Power = Power {
    id: "binding",
    name: "Binding",
    pitch: "Make a creature do as you say for a turn.",
    write: |hero, card| {
        let control = "You choose its one action, from what it can do at will. It grants combat advantage, and cannot flank or act out of turn.";
        let roll = hero.attack_then(Defense::Will, false, BINDING.id);
        card.say(format!(
            "Attack one creature within 10 squares: {}. On a hit it is dominated until your next turn starts. {control}",
            hero.strike(&roll)
        ));
        card.offer_roll(Cost::Standard, roll);
        let bind = Move::new("binding/hit", "Dominate it")
            .titled(BINDING.name)
            .then(Outcome::GainAnother(on_enemy("Binding: enemy dominated").noted(control)));
        card.questions.push(
            Question::new(BINDING.id, "If the binding hit, the target is yours.", vec![bind]).or_not("It missed"),
        );
    },
    ..MAGIC
};

/// Two buttons for a save that is easier for a target of the hero's level or higher. Gives the rule in words.
fn save_by_level(hero: &Writer, card: &mut Draft, cost: Cost, failure: Row) -> String {
    let level = hero.build.level;
    for (id, who, bonus) in
        [("peer", format!("level {level} or higher"), 5), ("lesser", "a lower level".to_owned(), -5)]
    {
        let roll = Roll::foe_save(Total::of(bonus, "for its level"), failure.clone(), Vec::new());
        let button = Move::new(format!("{}/{id}", card.card.key), format!("Roll save of {who}"));
        card.offer(button.costing(cost).rolling(card.card.title.clone(), roll));
    }
    format!("it needs 5 or more if it is level {level} or higher, and otherwise 15")
}

pub static CHARM: Power = Power {
    id: "charm",
    name: "Charm",
    pitch: "Make a stranger your friend for hours.",
    ruling: "It lasts d20 ÷ 5 hours, rounded up.",
    write: |hero, card| {
        let needs = save_by_level(
            hero,
            card,
            Cost::Standard,
            Row::new(0, "the target is charmed").then(Outcome::Ask(CHARM.id.into())),
        );
        let bluff = hero.numbers.skill("bluff").value() + 5;
        card.say(format!("One creature within 10 squares makes a saving throw: {needs}. One of your level or higher that saves knows what you tried."));
        card.say(format!(
            "If it fails, it is your friend for 1 to 4 hours, or until your side attacks its side. It answers truthfully, helps short of risking life or goods, and later forgets the charm. You Bluff it at {bluff:+}."
        ));
        let hours = |hours: i32| {
            let lasts = counted(hours, "hour");
            let charmed = Effect::new("Charm on a creature", Until::ExtendedRest)
                .noted(format!("It lasts {lasts}. You Bluff it at {bluff:+}."));
            Row::new(5 * hours - 4, lasts).then(Outcome::GainAnother(charmed))
        };
        let roll = Roll::rows(RollKind::Other, Total::default(), (1..=4).map(hours).collect());
        let how_long = Move::new("charm/hours", "Roll how long").rolling("Length of the charm", roll);
        card.questions.push(Question::new(CHARM.id, "The charm took hold.", vec![how_long]).or_not("Skip"));
    },
    ..MAGIC
};

pub static EVOCATION: Power = Power {
    id: "evocation",
    name: "Evocation",
    pitch: "Force hidden creatures into view.",
    write: |hero, card| {
        card.offer(
            card.main("Use", Cost::Standard).saying("Each unseen creature within 10 squares makes a saving throw."),
        );
        let revealed = Row::new(0, "the target is revealed").then(Outcome::Gain(on_enemy("Evocation: enemy revealed")));
        let needs = save_by_level(hero, card, Cost::NoAction, revealed);
        card.say(format!(
            "Each unseen creature within 10 squares makes a saving throw: {needs}. One that fails loses its concealment until your next turn starts."
        ));
    },
    ..MAGIC
};

pub static ILLUSION: Power = Power {
    id: "illusion",
    name: "Illusion",
    pitch: "Show what is not there, or hide what is.",
    ruling: "The difficulty is the total that you roll.",
    write: |hero, card| {
        let bonus = hero.numbers.check(hero.numbers.best(Style::Best.abilities()));
        card.say(format!(
            "Make a false image within 10 squares, or hide something there. Roll d20 {:+}: an onlooker's Insight must reach the total to see through it.",
            bonus.value()
        ));
        card.say("You keep one illusion at a time. Hiding something that moves takes a standard action each turn. It ends if what it hides attacks, or you fall unconscious.");
        let roll = |effect: Effect| {
            let effect =
                Effect { breaker: Some(Breaker::Dropping), sole: true, ..effect.noted("Insight sees through it on") };
            Roll::rows(RollKind::Ritual, bonus.clone(), vec![Row::new(0, "").then(Outcome::GainRolled(effect))])
        };
        card.offer_roll(Cost::Standard, roll(Effect::new(ILLUSION.name, Until::Removed)));
        let moving = Effect { sustain: Some(Cost::Standard), ..Effect::new(ILLUSION.name, Until::EndOfTurn) };
        card.offer(
            Move::new("illusion/moving", "Roll a moving illusion")
                .costing(Cost::Standard)
                .rolling(card.card.title.clone(), roll(moving)),
        );
    },
    ..MAGIC
};
