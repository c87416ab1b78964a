//! Powers that help the party, and what a hero receives from an ally who has them.

use super::{PASSIVE, Power, STANDARD, Want};
use crate::rules::effect::{Effect, Until};
use crate::rules::modifier::target::{ATTACKS, CHECKS, DAMAGE, DEFENSES, SAVES};
use crate::rules::turn::Cost;
use crate::sheet::card::Usage;
use crate::sheet::moves::{Move, Outcome};
use crate::systems::lite::allies;
use crate::systems::lite::cards::Draft;

const MINOR: Power = Power { want: Want::Help, usage: Usage::AtWill, timing: "Minor action", ..PASSIVE };

/// A button that uses the card's power on one kind of target.
fn on(card: &Draft, id: &'static str, label: &'static str, cost: Cost) -> Move {
    Move::new(id, label).titled(card.card.title.clone()).costing(cost)
}

pub static HEALING: Power = Power {
    id: "healing",
    name: "Healing",
    pitch: "Let anyone nearby spend a healing surge.",
    ruling: "Only the target's surges limit it.",
    write: |hero, card| {
        let value = hero.numbers.vitals.surge_value;
        card.say(format!(
            "You or one ally within 20 squares may spend a healing surge. Yours restore {value} hit points."
        ));
        let moves = [
            on(card, "healing/ally", "Heal an ally", Cost::Minor).saying("Your ally may spend a surge."),
            on(card, "healing/self", "Heal myself", Cost::Minor).then(Outcome::Surge),
        ];
        card.card.moves.extend(moves);
    },
    ..MINOR
};

fn rallied(bonus: i32, until: Until) -> Effect {
    Effect::new(RALLYING_BUFF.name, until).giving(bonus, &[ATTACKS, CHECKS, DAMAGE, SAVES, DEFENSES])
}

pub static RALLYING_BUFF: Power = Power {
    id: "rallying-buff",
    name: "Rallying Buff",
    want: Want::Help,
    pitch: "Make an ally, and later the party, better at everything.",
    ruling: "Of several Rallying Buffs, only the highest counts.",
    write: |hero, card| {
        let level = hero.build.level;
        let bonus = 1 + i32::from(level >= 7) + i32::from(level >= 11);
        let who = if level >= 3 {
            "You and all allies within 20 squares gain"
        } else {
            "You or one ally within 20 squares gains"
        };
        card.say(format!(
            "{who} {bonus:+} to attacks, checks, damage, saving throws and defenses until your next turn ends. Sustain it with a minor action."
        ));
        let rally = |id: &'static str, label: &'static str, effect: Effect| {
            let kept = Effect { sustain: Some(Cost::Minor), ..effect };
            on(card, id, label, Cost::Standard).then(Outcome::Gain(kept))
        };
        let moves = if level >= 3 {
            vec![rally("rallying-buff", "Rally everyone", rallied(bonus, Until::EndOfTurn))]
        } else {
            let on_ally = Effect::new("Rallying Buff on an ally", Until::EndOfTurn).noted("They gain +1.");
            vec![
                rally("rallying-buff/ally", "Rally an ally", on_ally),
                rally("rallying-buff", "Rally myself", rallied(bonus, Until::EndOfTurn)),
            ]
        };
        card.card.moves.extend(moves);
    },
    ..STANDARD
};

fn hasted() -> Outcome {
    Outcome::Gain(
        Effect::new(HASTE.name, Until::StartOfTurn).noted("Interrupt with one action of any kind, then end this."),
    )
}

pub static HASTE: Power = Power {
    id: "haste",
    name: "Haste",
    want: Want::Help,
    pitch: "Give someone an action out of turn.",
    write: |_, card| {
        card.say("You or one ally within 10 squares may take one action of any kind as an immediate interrupt, before their next turn starts.");
        let moves = [
            on(card, "haste/ally", "Haste an ally", Cost::Standard)
                .saying("Your ally may take one action out of turn."),
            on(card, "haste/self", "Haste myself", Cost::Standard).then(hasted()),
        ];
        card.card.moves.extend(moves);
    },
    ..STANDARD
};

pub static CHALLENGING_MARK: Power = Power {
    id: "challenging-mark",
    name: "Challenging Mark",
    pitch: "Draw an enemy's attacks away from your friends.",
    write: |_, card| {
        let penalty = "It takes −2 to any attack that leaves you out.";
        card.say(format!(
            "One enemy within 10 squares is marked until your next turn starts. {penalty} Sustain it with a minor action. You hold one mark at a time, and it replaces anyone else's."
        ));
        let mark =
            Effect { sustain: Some(Cost::Minor), ..Effect::new("Mark on an enemy", Until::StartOfTurn).noted(penalty) };
        card.offer(card.main("Use", Cost::Minor).then(Outcome::Gain(mark)));
    },
    ..MINOR
};

pub static BATTLE_COMPANION: Power = Power {
    id: "battle-companion",
    name: "Battle Companion",
    pitch: "A beast, spirit or sidekick fights beside you.",
    ruling: "Deadly Attack and your own conditions do not reach it, and an extended rest heals it.",
    write: |hero, card| {
        card.say(format!("Spend a minor action to give your companion one action. {}", allies::profile(hero)));
        card.say("It can flank, makes no opportunity attacks, and follows by itself to stay within 20 squares. If it is slain, a one-hour ritual restores or replaces it after three extended rests.");
    },
    ..MINOR
};

pub const GOOD_CHAMPION_BONUS: i32 = 2;

pub fn gifts() -> Vec<Move> {
    let buff = |(id, label, bonus): (&'static str, &'static str, i32)| {
        Move::new(id, label).then(Outcome::Gain(rallied(bonus, Until::EndOfTheirTurn)))
    };
    let blessed = Effect::new("Good Champion", Until::EndOfTheirTurn).giving(GOOD_CHAMPION_BONUS, &[SAVES, DEFENSES]);
    let mut gifts = vec![Move::new("gift/healing", "Healing from an ally").then(Outcome::Surge)];
    gifts.extend(
        [
            ("gift/rally-1", "Rallying Buff +1", 1),
            ("gift/rally-2", "Rallying Buff +2", 2),
            ("gift/rally-3", "Rallying Buff +3", 3),
        ]
        .map(buff),
    );
    gifts.push(Move::new("gift/haste", "Haste from an ally").then(hasted()));
    gifts.push(Move::new("gift/good", "Good Champion +2").then(Outcome::Gain(blessed)));
    gifts
}
