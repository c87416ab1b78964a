//! Cards for the race, class features and feats.

use super::{add, add_daily, daily, healing, turning};
use crate::rules::modifier::Total;
use crate::rules::named::Named;
use crate::rules::turn::Cost;
use crate::sheet::card::Card;
use crate::sheet::form::Form;
use crate::sheet::moves::{Change, Move, Outcome, Roll, RollKind};
use crate::systems::house35::build::{Build, Gained, Pick};
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::srd::abilities::Ability;
use crate::systems::house35::srd::classes::Class;
use crate::systems::house35::srd::effects;
use crate::systems::house35::text::append;

const FEATURES: &str = "Race and class";

pub fn write(form: &Form, numbers: &Numbers, cards: &mut Vec<Card>) {
    let (build, race) = (&numbers.build, numbers.build.race);
    if !race.id.is_empty() {
        add(cards, race.id, race.name, FEATURES, race.summary.to_owned()).power = Some(race.id);
    }
    for gained in &build.features {
        feature(form, numbers, gained, cards);
    }
    for (position, pick) in build.feats.iter().enumerate() {
        feat(numbers, position, pick, cards);
    }
}

fn feature(form: &Form, numbers: &Numbers, gained: &Gained, cards: &mut Vec<Card>) {
    let (feature, scope, build) = (gained.feature, numbers.scope(gained), &numbers.build);
    let card = add(cards, feature.id, feature.name, FEATURES, scope.text(feature.summary));
    card.power = Some(feature.id);
    let mut check = |source: &'static str, ability, skill: &str| {
        let bonus = numbers.plus_ability(Total::of(gained.level, source), ability);
        let bonus = bonus.plus(if build.ranks(skill) >= 5 { 2 } else { 0 }, "synergy");
        let button = Move::new(feature.id, format!("Roll {} at {:+}", feature.name, bonus.value()));
        card.moves.push(button.rolling(feature.name, Roll::rows(RollKind::Other, bonus, Vec::new())));
    };
    match feature.id {
        "bardic-knowledge" => check("bard", Ability::Int, "knowledge-history"),
        "wild-empathy" => check("levels", Ability::Cha, "handle-animal"),
        "lay-on-hands" => healing::pool(form, gained, scope.value("L*cha>0"), card),
        "wholeness-of-body" => healing::pool(form, gained, scope.value("2*L"), card),
        "favored-enemy" => add_favored_enemies(build, card),
        "familiar" => match form.node("familiar").text() {
            "" => {}
            kind => append!(card.title, " ", "({kind})"),
        },
        _ if feature.uses.is_empty() => {}
        _ => add_uses(numbers, gained, card),
    }
}

fn add_uses(numbers: &Numbers, gained: &Gained, card: &mut Card) {
    const LUCKY_ROLLS: &[RollKind] = &[RollKind::Check, RollKind::Save, RollKind::Initiative, RollKind::Other];
    let (feature, build) = (gained.feature, &numbers.build);
    let source = build.feature(feature.uses).unwrap_or(gained);
    let turns = source.feature.uses == "3+cha";
    let extra = if turns { 4 * build.count("extra-turning") } else { 0 };
    let count = numbers.scope(source).value(source.feature.uses).max(0) + extra;
    let mut used = use_button(feature.id, feature.name);
    used.cost = feature.cost;
    if source.feature.id == feature.id {
        append!(card.text[0], " ", "{count} a day.");
    }
    if let Some(known) = effects::named(feature.name) {
        used.outcomes.push(Outcome::Gain(known.effect(&numbers.scope(gained))));
    }
    if turns {
        used.roll = Some(turning::roll(numbers, feature.id == "turn-undead", card));
    }
    if feature.id == "luck-domain" {
        used = used.amending(LUCKY_ROLLS, false, Change::Reroll);
    }
    card.timing = if feature.cost == Cost::NoAction { "" } else { feature.cost.label() };
    add_daily(card, used, daily(source.feature.id, source.feature.name, count));
}

fn use_button(id: &str, name: &'static str) -> Move {
    Move::new(id.to_owned(), format!("Use {name}")).titled(name)
}

fn add_favored_enemies(build: &Build, card: &mut Card) {
    let mut text = String::new();
    for enemy in build.data.get("favored_enemies").items() {
        append!(text, ", ", "{} {:+}", enemy.get("name").text_or("Unnamed"), enemy.get("bonus").int_or(2));
    }
    if !text.is_empty() {
        card.text.push(text + ".");
    }
}

fn feat(numbers: &Numbers, position: usize, pick: &Pick, cards: &mut Vec<Card>) {
    let (feat, build, key) = (pick.feat, &numbers.build, format!("feat/{position}/{}", pick.feat.id));
    let card = add(cards, &key, &pick.title(), "Feats", feat.summary.to_owned());
    card.power = Some(feat.id);
    if pick.dormant {
        card.text.push("As a combat style it does nothing in this armor.".to_owned());
    }
    let count = match feat.id {
        "stunning-fist" => {
            let monk = build.level_of(Class::Monk);
            card.text.push(format!("Fortitude DC {}.", 10 + build.level() / 2 + numbers.modifier(Ability::Wis)));
            monk + (build.level() - monk) / 4
        }
        "defensive-roll" => 1,
        _ => return,
    };
    append!(card.text[0], " ", "{count} a day.");
    add_daily(card, use_button(&key, feat.name), daily(feat.id, feat.name, count));
}
