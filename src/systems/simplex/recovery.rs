//! Second Wind, and what allies can give.

use super::numbers::Numbers;
use super::powers::cards::trigger;
use super::powers::perform::next_save;
use super::powers::vocabulary::When;
use crate::rules::effect::{Effect, Until};
use crate::rules::modifier::target::{ATTACKS, DAMAGE, DEFENSES};
use crate::rules::named::Named;
use crate::rules::turn::Cost;
use crate::sheet::card::{Card, Usage};
use crate::sheet::moves::{Move, Outcome};
use crate::sheet::standing::DEATH_SAVE_QUESTION;
use crate::sheet::{Sheet, counted};

const ID: &str = "second-wind";
const NAME: &str = "Second Wind";

pub fn write(numbers: &Numbers, sheet: &mut Sheet) {
    let healed = counted(numbers.vitals.bloodied, "hit point");
    sheet.cards.push(Card {
        key: ID.to_owned(),
        power: Some(ID),
        title: NAME.to_owned(),
        usage: Usage::Encounter,
        timing: Cost::Minor.label(),
        text: vec![
            format!("You regain {healed} and have +2 to all defenses until your next turn starts."),
            "While you cannot act, an ally next to you may spend a standard action to set it off.".to_owned(),
        ],
        ..Card::default()
    });
    sheet.reserves.push(second_wind(numbers));
    for (to, label) in [
        (ATTACKS, "Ally gives +2 to attacks"),
        (DAMAGE, "Ally gives +2 to damage"),
        (DEFENSES, "Ally gives +2 to defenses"),
    ] {
        let effect = Effect::new("Ally's help", Until::EndOfTheirTurn).giving(2, &[to]);
        sheet.gifts.push(Move::new(["gift/", to].concat(), label).then(Outcome::Gain(effect)));
    }
    let save = Move::new("gift/save", "Ally gives a saving throw");
    sheet.gifts.push(match next_save(numbers.play) {
        Some(question) => save.then(Outcome::Ask(question.into())),
        None => save.unless(true, "No effect waits for one."),
    });
}

/// For a hero who cannot act, the same button stands for an ally's help.
fn second_wind(numbers: &Numbers) -> Move {
    let mut second_wind =
        Move::new(ID, NAME).once_an_encounter(ID, NAME).unless(numbers.play.health.dead, "The dead are not healed.");
    second_wind = match numbers.afflictions.freedom().allows(Cost::Minor) {
        true => second_wind.costing(Cost::Minor),
        false => second_wind.saying("An ally next to you spends a standard action to set it off."),
    };
    let guard = Effect::new(NAME, Until::StartOfTurn).giving(2, &[DEFENSES]);
    second_wind = second_wind.then(Outcome::Heal(numbers.vitals.bloodied.max(1))).then(Outcome::Gain(guard));
    if let Some(outcome) = trigger(numbers, When::SecondWind) {
        second_wind.outcomes.push(outcome);
    }
    second_wind
}

/// A dying hero's player is looking at the death save, so the ally's help is offered there too.
pub fn offer_to_the_dying(numbers: &Numbers, sheet: &mut Sheet) {
    if let Some(question) = sheet.questions.iter_mut().find(|question| question.id == DEATH_SAVE_QUESTION) {
        let mut help = second_wind(numbers);
        (help.id, help.label) = ("ally-second-wind".into(), "An ally sets off my Second Wind".into());
        question.answers.push(help);
    }
}
