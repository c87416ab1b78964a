//! Lay on hands and wholeness of body.

use crate::play::{Halt, Scene};
use crate::rules::named::Named;
use crate::rules::turn::Cost;
use crate::sheet::card::{Card, Usage};
use crate::sheet::form::Form;
use crate::sheet::moves::{Move, Outcome};
use crate::sheet::rule::{Cue, Moment};
use crate::systems::house35::build::Gained;
use crate::systems::house35::edits::setting;
use crate::systems::house35::text::number;

/// Hit points of healing a day, spent in any portions.
pub fn pool(form: &Form, gained: &Gained, size: i32, card: &mut Card) {
    let (id, name) = (gained.feature.id, gained.feature.name);
    let path = ["track/", id].concat();
    let spent = form.node(&path).int_or(0);
    let portion = form.node("aim/portion").int_or(size).min(size - spent).clamp(0, 9_999 - spent);
    let spend = |whom: &str| {
        let spend = Move::new(format!("{id}/{whom}"), format!("Heal {whom} for {portion}"))
            .titled(format!("{name}: {portion} for {whom}"));
        spend
            .costing(Cost::Standard)
            .then(setting(&path, Some(spent + portion)))
            .unless(portion == 0, "Nothing is left to give, or the portion is 0.")
    };
    card.moves.push(spend("yourself").then(Outcome::rule(heal_self, portion.to_string())));
    if id == "lay-on-hands" {
        card.moves.push(spend("another"));
    }
    if spent > 0 {
        card.text.push(format!("{} left today.", (size - spent).max(0)));
    }
    card.inputs.push(form.number("aim/portion", "Portion", Some(size.min(9_999))));
    (card.usage, card.shelf, card.timing) = (Usage::Daily, "", Cost::Standard.label());
}

pub fn heal_self(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let amount = number(cue.about);
    scene.change_health(&|health, vitals| health.heal(amount, vitals));
    scene.moments.push((Moment::Healed, amount));
    Ok(())
}
