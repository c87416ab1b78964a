//! Cards for gear, and for a player's own feats, items and effects.

use super::{add, add_daily, daily};
use crate::sheet::card::{Card, Usage};
use crate::sheet::counted;
use crate::sheet::form::{GroupStyle, Input};
use crate::sheet::moves::Move;
use crate::systems::house35::boosts::targets;
use crate::systems::house35::edits::{set, setting};
use crate::systems::house35::inputs::Chips;
use crate::systems::house35::load::{COINS, pounds};
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::own::Thing;
use crate::systems::house35::srd::label_in;
use crate::systems::house35::text::{append, grouped, spaced};
use crate::systems::own::paragraphs;

/// With more switches than this, they are folded.
const FEW: usize = 8;

pub fn write(numbers: &Numbers, cards: &mut Vec<Card>) {
    for (position, thing) in numbers.things.iter().enumerate() {
        let (uses, charges) = (thing.node.get("uses").int_or(0), thing.node.get("charges").int());
        if thing.list != "items" || uses > 0 || charges.is_some() {
            // Uses go by name, so that removing another entry does not hand them on.
            let namesakes = numbers.things[..position].iter().filter(|earlier| earlier.name == thing.name).count();
            own_card(thing, namesakes, cards);
        }
    }
    switches(&numbers.things, cards);
    equipment(numbers, cards);
}

/// "+2 AC (deflection), +1 Will".
fn bonuses_text(thing: &Thing) -> String {
    let mut text = String::new();
    for bonus in thing.node.get("bonuses").items() {
        append!(text, ", ", "{:+} {}", bonus.get("amount").int_or(0), label_in(&targets(), bonus.get("to").text()));
        match bonus.get("type").text() {
            "" | "untyped" => {}
            kind => append!(text, " ", "({})", spaced(kind)),
        }
    }
    text
}

fn own_card(thing: &Thing, namesakes: usize, cards: &mut Vec<Card>) {
    let (path, name) = (thing.path(), thing.name);
    let card = add(cards, &path, name, if thing.list == "feats" { "Feats" } else { "Gear" }, bonuses_text(thing));
    if card.text[0].is_empty() {
        card.text.clear();
    }
    card.text.extend(paragraphs(thing.node.get("text").text()));
    card.timing = match (thing.works(), thing.node.get("approved").flag()) {
        (false, _) => "Switched off",
        (_, true) => "DM approved",
        _ => "",
    };
    let button = |id: &str, verb: &str| {
        Move::new(format!("{path}/{id}"), format!("{verb} {name}"))
            .unless(thing.in_bag, "Nothing works inside a bag of holding.")
    };
    if let uses @ 1.. = thing.node.get("uses").int_or(0) {
        add_daily(card, button("use", "Use"), daily(&format!("own/{name}/{namesakes}"), name, uses));
    }
    if let Some(charges) = thing.node.get("charges").int() {
        let spend =
            button("charge", "Use a charge of").titled(format!("{name}: {} left", counted(charges - 1, "charge")));
        let spend = spend.then(setting(&format!("{path}/charges"), Some(charges - 1)));
        card.moves.push(spend.unless(charges == 0, "No charge is left."));
        card.text.push(counted(charges, "charge") + " left.");
        card.usage = if card.shelf.is_empty() { Usage::Daily } else { Usage::AtWill };
    }
}

fn equipment(numbers: &Numbers, cards: &mut Vec<Card>) {
    let (build, load) = (&numbers.build, &numbers.load);
    let mut lines = [const { String::new() }; 4];
    let [worn, items, bag, coins] = &mut lines;
    for each in &build.worn {
        append!(*worn, ", ", "{}", each.name);
    }
    for item in numbers.things.iter().filter(|thing| thing.list == "items") {
        append!(*items, " · ", "{}", item.name);
        if let Some(count) = item.node.get("count").int().filter(|&count| count != 1) {
            append!(*items, " ", "×{count}");
        }
        match if item.in_bag { "in the bag" } else { item.node.get("text").text().trim() } {
            "" => {}
            about => append!(*items, " ", "({about})"),
        }
    }
    match build.data.get("bag").text() {
        "" => {}
        kind => append!(
            *bag,
            "",
            "Bag of holding, type {}, with {} lb in it",
            kind.to_ascii_uppercase(),
            pounds(load.in_bag)
        ),
    }
    for coin in &COINS {
        if let count @ 1.. = build.data.get("coins").get(coin).int_or(0) {
            append!(*coins, ", ", "{} {coin}", grouped(count));
        }
    }
    let [light, medium, heavy] = load.limits;
    let carried =
        format!("{} lb: {}. Limits {light}, {medium} and {heavy} lb.", load.total.value(), load.burden.label());
    let card = add(cards, "equipment", "Equipment", "Gear", carried);
    for line in lines.iter_mut().filter(|line| !line.is_empty()) {
        card.text.push(std::mem::take(line) + ".");
    }
}

/// One chip for each thing that carries a bonus.
fn switches(things: &[Thing], cards: &mut Vec<Card>) {
    let (mut chips, mut count, mut on) = (Chips::default(), 0, 0);
    for thing in things.iter().filter(|thing| !thing.in_bag && thing.node.get("bonuses").items().len() > 0) {
        chips.add(thing.name, !thing.off, vec![set(&(thing.path() + "/off"), (!thing.off).then_some(true))]);
        (count, on) = (count + 1, on + usize::from(!thing.off));
    }
    if count > 0 {
        let chips = chips.input("switches", "In force");
        let text = format!("{on} of {count} are on. In Play, a tap switches one off or on.");
        let card = add(cards, "switches", "Items and effects", "", text);
        card.inputs.push(if count > FEW {
            Input::group(GroupStyle::Fold, "all", "Show the switches", vec![chips])
        } else {
            chips
        });
        card.screen_only = true;
    }
}
