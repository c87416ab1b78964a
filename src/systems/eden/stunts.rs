//! Actions that need the GM's approval: performing, crafting, disarming and prophetic visions.

use super::attempt::{Action, Attempt, Dc, End};
use super::{AIM, Eden, ask};
use crate::hero::Node;
use crate::play::{Halt, Scene};
use crate::rules::turn::Cost;
use crate::sheet::card::Card;
use crate::sheet::form::{GroupStyle, Input};
use crate::sheet::moves::{Outcome, Question};
use crate::sheet::rule::{Cue, Moment};
use crate::sheet::{Sheet, counted};
use crate::systems::layer::Talent;

pub(super) const VISION: &str = "prophetic-vision";

static PERFORM: Attempt = Attempt {
    action: Action {
        id: "perform",
        title: "Perform",
        timing: "With your GM's leave",
        cost: Cost::Free,
        talents: &[Talent::Cha],
        trained_only: false,
        text: "Sing or dance for pay: @. Your GM sets the DC, the dice that you earn and the kind of coin, by the crowd, the act and any help. Playing for friends needs no roll.",
    },
    asks: ("perform_dc", "Performance DC"),
    dc: Dc::Plus(0),
    success: End::Run(earn),
    failure: End::Say("You earn nothing."),
};

static CRAFT: Attempt = Attempt {
    action: Action {
        id: "craft",
        title: "Craft",
        timing: "With your GM's leave",
        cost: Cost::Free,
        talents: &[Talent::Int],
        trained_only: false,
        text: "A mundane item takes a day or two, and perhaps tools or a forge. Roll @ only to finish sooner. Your GM sets the DC by the item, your tools, your materials and your hurry.",
    },
    asks: ("craft_dc", "Crafting DC"),
    dc: Dc::Plus(0),
    success: End::Say("You finish early."),
    failure: End::Say("You do not finish early."),
};

static DISARM: Attempt = Attempt {
    action: Action {
        id: "disarm",
        title: "Disarm",
        timing: "Standard action",
        cost: Cost::Standard,
        talents: &[Talent::Str, Talent::Dex],
        trained_only: false,
        text: "Not while you are bloodied. You need combat advantage on a bloodied enemy in melee reach, whose weapon is light or one-handed. Roll @ against its Reflex or your GM's DC. The weapon falls where your GM says, and taking it may provoke an opportunity attack.",
    },
    asks: ("disarm_dc", "Enemy's Reflex, or the DC"),
    dc: Dc::Plus(0),
    success: End::Say("The weapon falls."),
    failure: End::Say("The enemy keeps its weapon."),
};

static PROPHETIC_VISION: Attempt = Attempt {
    action: Action {
        id: VISION,
        title: "Prophetic Vision",
        timing: "At an extended rest",
        cost: Cost::NoAction,
        talents: &[Talent::Wis],
        trained_only: false,
        text: "After a momentous event, such as a quest's end, a Cleric or Paladin in good standing may roll @ for a hazy glimpse of the road ahead. Your GM sets the DC and says what you see.",
    },
    asks: ("vision_dc", "Vision DC"),
    dc: Dc::Plus(0),
    success: End::Say("Your GM tells you what you see."),
    failure: End::Say("No vision comes."),
};

pub(super) fn add(eden: &Eden, sheet: &mut Sheet) {
    let mut perform = PERFORM.card(eden, sheet);
    let (dice, sides) = coin_dice(eden.footing.hero.node());
    let purse = vec![
        eden.aim.number("coin_dice", "Dice of coins", Some(dice)),
        eden.aim.number("coin_sides", "Sides of those dice", Some(sides)),
    ];
    perform.inputs.push(Input::group(GroupStyle::Row, "purse", "", purse));
    sheet.cards.push(perform);

    sheet.cards.push(CRAFT.card(eden, sheet));

    let mut disarm = DISARM.card(eden, sheet);
    disarm.ruling = "It needs your GM's leave and deals no damage. The standard action is our choice.";
    disarm.moves[0].obstacle = eden.is_bloodied().then_some("You cannot disarm while you are bloodied.");
    sheet.cards.push(disarm);

    let vision = prophetic_vision(eden, sheet);
    sheet.cards.push(vision);
}

fn coin_dice(data: Node) -> (i32, i32) {
    (data.get(AIM).get("coin_dice").int_or(1), data.get(AIM).get("coin_sides").int_or(6))
}

fn earn(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    let (dice, sides) = coin_dice(scene.hero.node());
    let mut coins = 0;
    for _ in 0..dice {
        coins += scene.die(sides, "Coins".to_owned())?;
    }
    scene.say(format!("You earn {} ({dice}d{sides}).", counted(coins, "coin")));
    Ok(())
}

fn prophetic_vision(eden: &Eden, sheet: &mut Sheet) -> Card {
    let mut card = PROPHETIC_VISION.card(eden, sheet);
    let (devout, barred) = match eden.host.class {
        Some(class) => (class == "cleric" || class == "paladin", "Only a Cleric or a Paladin has visions."),
        None => (eden.form.node("visions").flag(), "It needs your GM's leave."),
    };
    if devout {
        let text = "If something momentous has just happened, you may seek a prophetic vision.";
        ask(sheet, Question::new(VISION, text, card.moves.clone()).or_not("No vision"), card.inputs.clone());
        sheet.triggers.push((Moment::ExtendedRest, Outcome::Ask(VISION.into())));
    }
    if eden.host.class.is_none() {
        let leave = eden.form.switch("visions", "My GM allows me visions");
        card.inputs.insert(0, leave.hint("This game has no classes, so your GM decides."));
    }
    card.moves[0].obstacle = match devout {
        false => Some(barred),
        true => (!eden.has_open(VISION)).then_some("It is offered when you take an extended rest."),
    };
    card
}
