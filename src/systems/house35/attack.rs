//! The attack card: every weapon in a line, and the two buttons by which a player declares their attack.

use super::aim::Aim;
use super::aim_inputs;
use super::house::gamble;
use super::house::strike;
use super::numbers::Numbers;
use super::text::{append, critical};
use super::weapons::{self, Hand, Swing, Wielded};
use crate::rules::modifier::Total;
use crate::rules::modifier::target::{ATTACKS, DAMAGE};
use crate::rules::odds::NextDie;
use crate::rules::turn::{Cost, Freedom};
use crate::sheet::Sheet;
use crate::sheet::form::Form;
use crate::sheet::stat::{Group, Stat};

pub fn write(form: &Form, numbers: &Numbers, freedom: Freedom, sheet: &mut Sheet) {
    let (weapons, aim) = (weapons::all(numbers.build.data), &numbers.aim);
    let (single, full) = (numbers.declared(&weapons, false), numbers.declared(&weapons, true));
    let declare = |id: &'static str, label, remark: &'static str, swings: &[Swing]| {
        let mut button = gamble(id, label, odds(swings, aim).into(), strike::attack, id.into());
        (button.cost, button.remark) = (Cost::Standard, remark.into());
        button
    };
    let card = &mut sheet.attack;
    (card.key, card.title, card.stats) = ("attack".to_owned(), "Weapons".to_owned(), vec![ATTACKS, DAMAGE]);
    card.moves.push(declare(
        strike::SINGLE,
        "Single attack",
        if aim.charge { "" } else { "you can also move" },
        &single,
    ));
    card.moves.push(
        declare(strike::FULL, "Full attack", "takes the round", &full)
            .unless(aim.charge, "A charge ends in a single attack.")
            .unless(freedom == Freedom::OneAction, "It takes a whole round, and you have only one action."),
    );
    for weapon in &weapons {
        card.text.push(line(numbers, weapon));
    }
    add_routines(numbers, &weapons, &mut card.text);
    if numbers.build.classes.iter().any(|&(class, level)| class.caster_level(level) > 0) {
        let (melee, ray) = (numbers.touch_attack(true).value(), numbers.touch_attack(false).value());
        card.text.push(format!("A spell's touch attack: {melee:+} in melee, {ray:+} at range."));
        for (id, label, kind) in
            [(strike::TOUCH, "Spell touch", "melee touch attack"), (strike::RAY, "Spell ray", "ranged touch attack")]
        {
            let mut button = gamble(id, label, kind.into(), strike::touch, id.into());
            button.cost = Cost::Free;
            card.moves.push(button);
        }
    }

    let swing = &single[0];
    let mut add = |id, label, total: &Total, ruling| {
        let mut stat = Stat::new(Group::OnCard, id, label, total.clone(), ruling);
        (stat.signed, stat.note) = (true, swing.weapon.clone().into());
        sheet.stats.push(stat);
    };
    add(ATTACKS, "Attack", &swing.attack, "A single attack with the weapon in hand, and the toggles that are on.");
    let ruling = "A critical hit multiplies this with the weapon's dice. A hit deals at least 1.";
    add(DAMAGE, "Damage bonus", &swing.bonus, ruling);
    sheet.aim = aim_inputs::inputs(form, numbers, &weapons);
}

/// The weapon with no toggle on, as a stat block gives it.
fn line(numbers: &Numbers, weapon: &Wielded) -> String {
    let swing = numbers.swing(weapon, &Aim::default(), Hand::Alone, false);
    let mut text = format!("{}: {:+}", weapon.name, swing.attack.value());
    for step in 1..numbers.iteratives(weapon) {
        append!(text, "/", "{:+}", swing.attack.value() - 5 * step);
    }
    text += " to hit";
    if swing.dice.count > 0 {
        append!(
            text,
            ", ",
            "{}, critical {}",
            swing.damage_text(weapon.base.harm),
            critical(swing.threat, swing.multiplier)
        );
    }
    if weapon.base.range > 0 {
        let halves = if !numbers.build.has("far-shot") { 2 } else { 4 - i32::from(weapon.base.shoots()) };
        append!(text, ", ", "{} ft", weapon.base.range * halves / 2);
    }
    let may_be_lethal = weapon.base.id == "unarmed-strike" && numbers.build.has("improved-unarmed-strike");
    for quality in ["reach", "touch", "nonlethal"].into_iter().filter(|each| weapon.base.is(each) && !may_be_lethal) {
        append!(text, ", ", "{quality}");
    }
    text + "."
}

/// The full attacks that this hero is built for, so that they are on paper too.
fn add_routines(numbers: &Numbers, weapons: &[Wielded], lines: &mut Vec<String>) {
    let (build, plain) = (&numbers.build, Aim::default());
    let mut add = |name: &str, aim: Aim, held: Option<usize>, off_hand: Option<usize>| {
        if let Some(held) = held {
            lines.push(format!("{name}: {}.", routine_text(&numbers.full_attack(weapons, &aim, held, off_hand), true)));
        }
    };
    let first = |wanted: &dyn Fn(&Wielded) -> bool| weapons.iter().position(wanted);
    if build.has_feature("flurry-of-blows") && build.armor().is_none() {
        add("Flurry of blows", Aim { flurry: true, ..plain }, first(&|weapon| weapon.base.is("monk")), None);
    }
    if build.has("rapid-shot") {
        add("Rapid Shot", Aim { rapid_shot: true, ..plain }, first(&|weapon| weapon.is_bow()), None);
    }
    if let Some(held) =
        first(&|weapon| weapon.is_melee(&plain) && weapon.has_free_hand()).filter(|_| build.has("two-weapon-fighting"))
    {
        add("Two weapons", plain, Some(held), Some(weapons::usual_off_hand(weapons, held)));
    }
}

/// "+9/+4 (1d8+3) and +9 (1d6+1)".
fn routine_text(swings: &[Swing], with_names: bool) -> String {
    let mut text = String::new();
    for hand in swings.chunk_by(|one, next| one.weapon == next.weapon) {
        let mut bonuses = String::new();
        for swing in hand {
            append!(bonuses, "/", "{:+}", swing.attack.value());
        }
        let (name, gap) = if with_names { (hand[0].weapon.as_str(), " ") } else { ("", "") };
        append!(text, " and ", "{name}{gap}{bonuses} ({})", hand[0].damage_text(""));
    }
    text
}

fn odds(swings: &[Swing], aim: &Aim) -> String {
    let mut text = routine_text(swings, false);
    if let Some(ac) = aim.ac {
        let (mut hits, mut hit) = (String::new(), 0);
        for swing in swings {
            hit = NextDie::default().to_hit(swing.attack.value(), ac);
            append!(hits, "/", "{hit}");
        }
        append!(text, " · ", "hits {hits}%");
        if let ([only], false) = (swings, aim.immune) {
            let threat = hit.min(5 * (21 - only.threat));
            // An instant kill is two natural 20s, and then a hit.
            append!(text, " · ", "critical {} · instant kill {}", percent(100 * threat * hit), percent(25 * hit));
        }
    }
    let no_fumble = swings.iter().fold(1_000_000, |chance, _| chance * 19 / 20);
    append!(text, " · ", "fumble {}", percent(1_000_000 - no_fumble));
    text
}

/// From millionths, to two decimals.
fn percent(millionths: i32) -> String {
    let hundredths = (millionths + 50) / 100;
    match (hundredths / 100, hundredths / 10 % 10, hundredths % 10) {
        (whole, 0, 0) => format!("{whole}%"),
        (whole, tenths, 0) => format!("{whole}.{tenths}%"),
        (whole, tenths, last) => format!("{whole}.{tenths}{last}%"),
    }
}
