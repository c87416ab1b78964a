//! The extra damage that injuries give an enemy's hit, offered once the hit is entered.

use serde_json::Value;

use super::injury::{CRIPPLING_DIE, Injury, Wound};
use super::track::{self, worst_wounds};
use super::{Eden, ask};
use crate::hero::Node;
use crate::play::edit::Edit;
use crate::play::{Halt, Scene};
use crate::rules::named::Named;
use crate::save::limits;
use crate::save::shape::{Field, Shape, field};
use crate::sheet::Sheet;
use crate::sheet::moves::{Move, Outcome, Question};
use crate::sheet::rule::{Cue, Moment};

const QUESTION: &str = "eden/blow";
const BLOW: &str = "eden/aim/blow";

/// The injuries that add to damage.
pub const TICKS: [Field; 7] = [
    field("general", Shape::Flag),
    field("crippling", Shape::Flag),
    field("lower", Shape::Flag),
    field("muscle", Shape::Flag),
    field("organ", Shape::Flag),
    field("mental", Shape::Flag),
    field("bleeding", Shape::Flag),
];

pub(super) fn add(eden: &Eden, sheet: &mut Sheet) {
    let wounds = worst_wounds(&eden.tracks);
    if could_apply(&wounds, true).is_empty() {
        return;
    }
    sheet.triggers.push((Moment::Struck, Outcome::rule(offer, "")));
    if eden.footing.play.health.dead {
        return;
    }
    let blow = eden.aim.under("blow");
    let lines = could_apply(&wounds, blow.node("bloodied").flag());
    let line = |wound: &Wound| {
        let when = match (wound.injury, wound.injury.defense()) {
            (_, Some(defense)) => [", if it hit ", defense.label()].concat(),
            (Injury::Crippling, _) => ", with combat advantage".to_owned(),
            (Injury::Lower, _) => ", if it moved you".to_owned(),
            _ => String::new(),
        };
        let label = format!("{} {}{when}{}", wound.injury.label(), wound.damage_text(), wound.proviso());
        let mut switch = blow.under("ticked").switch(wound.injury.id(), "");
        switch.label = label.into();
        switch
    };
    let ticked = ticked(eden.footing.hero.node());
    let amount = match (ticked.iter().any(Wound::rolls_damage), ticked.iter().map(Wound::damage).sum::<i32>()) {
        (true, 0) => "1d4".to_owned(),
        (true, more) => format!("1d4 + {more}"),
        (false, amount) => amount.to_string(),
    };
    let forget = || Outcome::Edit(vec![Edit::Set(BLOW.to_owned(), Value::Null)]);
    let answers = vec![
        Move::new("eden/blow/yes", format!("Take {amount} more"))
            .titled("")
            .then(Outcome::rule(take_extra, ""))
            .then(forget()),
        Move::new("eden/blow/no", "Nothing more").titled("").then(forget()),
    ];
    let text = "If an enemy's attack dealt that damage, your injuries add to it. Tick what applies.";
    // Lasting, so that a reaction to the same blow does not make it lapse.
    ask(sheet, Question::new(QUESTION, text, answers).lasting(), lines.iter().map(line).collect());
}

fn could_apply<'a>(wounds: &[Wound<'a>], bloodied: bool) -> Vec<Wound<'a>> {
    let adds = |wound: &Wound| wound.damage() > 0 || wound.rolls_damage();
    wounds.iter().copied().filter(|wound| adds(wound) && (bloodied || wound.injury != Injury::Bleeding)).collect()
}

fn ticked(data: Node) -> Vec<Wound> {
    let blow = data.get(BLOW);
    let mut lines = could_apply(&worst_wounds(&track::read(data)), blow.get("bloodied").flag());
    lines.retain(|wound| blow.get("ticked").get(wound.injury.id()).flag());
    lines
}

/// The scene's sheet is still the one from before the blow, which is when "bloodied" counts.
fn offer(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    scene.play.prompts.retain(|id| id != QUESTION);
    let before = &scene.sheet.standing;
    let bloodied = before.health.hp(&before.vitals) <= before.vitals.bloodied;
    let wounds = worst_wounds(&track::read(scene.hero.node()));
    let lines = could_apply(&wounds, bloodied);
    if lines.is_empty() || scene.play.health.dead {
        return Ok(());
    }
    let exposed = before.grants_advantage || wounds.iter().any(|wound| wound.injury == Injury::Wearying);
    let resistance_left = i64::from(-cue.total).clamp(0, limits::AMOUNT);
    let mut blow = Value::Null;
    blow["bloodied"] = bloodied.into();
    blow["resistance_left"] = resistance_left.into();
    for wound in lines.iter().filter(|wound| wound.limit.is_empty()) {
        let known = matches!(wound.injury, Injury::General | Injury::Bleeding);
        if known || (exposed && wound.injury == Injury::Crippling) {
            blow["ticked"][wound.injury.id()] = true.into();
        }
    }
    scene.ask(QUESTION);
    scene.edit(&[Edit::Set(BLOW.to_owned(), blow)])
}

/// The extra is part of the same blow, so no resistance or vulnerability counts a second time.
fn take_extra(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    let hero = scene.hero.clone();
    let (mut extra, mut terms) = (0, Vec::new());
    for wound in ticked(hero.node()) {
        let die = if wound.rolls_damage() { scene.die(CRIPPLING_DIE, wound.name())? } else { 0 };
        let amount = die + wound.damage();
        let shown = if die > 0 { format!(" (d4: {die})") } else { String::new() };
        terms.push(format!("{amount} {}{shown}", wound.injury.label()));
        extra += amount;
    }
    if extra == 0 {
        return Ok(());
    }
    let resisted = hero.node().get(BLOW).get("resistance_left").int_or(0).min(extra);
    let resistance = if resisted > 0 { format!(" − {resisted} resisted") } else { String::new() };
    scene.headline = format!("Your injuries add {} damage", extra - resisted);
    scene.say(format!("{}{resistance}", terms.join(" + ")));
    scene.change_health(&|health, vitals| {
        health.take(extra, resisted, vitals);
    });
    Ok(())
}
