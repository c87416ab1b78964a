//! How the hero is, by all that 3.5 counts: hit points, nonlethal damage, scores of 0 and conditions.

use super::house::dying::{AWAKE, death_at};
use super::house::fumble::FUMBLED;
use super::numbers::Numbers;
use super::srd::abilities::Ability;
use crate::play::state::PlayState;
use crate::rules::health::{Health, Recovery, Status, Vitals};
use crate::rules::turn::Freedom;

pub const NONLETHAL: &str = "track/nonlethal";

pub struct State {
    pub vitals: Vitals,
    /// As in the file, but dead if the numbers say so.
    pub health: Health,
    pub status: Status,
    pub freedom: Freedom,
    pub nonlethal: i32,
    pub staggered: bool,
    /// Unconscious, or unable to move.
    pub helpless: bool,
}

impl State {
    pub fn new(numbers: &Numbers, play: &PlayState) -> Self {
        let (build, dies_at) = (&numbers.build, death_at(numbers).value());
        let vitals = Vitals {
            max_hp: numbers.max_hp().value(),
            dies_at: Some(dies_at),
            recovery: Recovery::Slowly,
            ..Vitals::default()
        };
        let mut health = play.health;
        let hp = health.hp(&vitals);
        // Losing Constitution or a rage kills without a blow.
        health.dead |= hp <= dies_at
            || numbers.score(Ability::Con) == 0
            || build.data.get("track/negative_levels").int_or(0) >= build.level();
        health.rallied |= build.has("diehard");
        let nonlethal = build.data.get(NONLETHAL).int_or(0);
        let has = |name: &str| play.effects.iter().any(|effect| effect.name == name);
        let status = match health.status(&vitals) {
            Status::Unconscious if build.has("diehard") || has(AWAKE) => Status::Disabled,
            status => status,
        };
        let senseless =
            nonlethal > hp.max(0) || numbers.scores[Ability::Int as usize..].iter().any(|score| score.value() == 0);
        let status = if senseless { status.max(Status::Unconscious) } else { status };
        let staggered = nonlethal > 0 && nonlethal == hp;
        let limp = numbers.score(Ability::Str) == 0 || numbers.score(Ability::Dex) == 0;
        let helpless = status.is_down() || limp;
        let freedom = if helpless || has(FUMBLED) || numbers.boosts.has("no-actions") {
            Freedom::NoActions
        } else if status == Status::Disabled || staggered || numbers.boosts.has("one-action") {
            Freedom::OneAction
        } else {
            Freedom::Full
        };
        Self { vitals, health, status, freedom, nonlethal, staggered, helpless }
    }
}
