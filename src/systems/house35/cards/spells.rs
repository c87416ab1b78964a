//! A card for each level of spells, and one for the spells that allies cast.

use super::spell_dice::SpellRoll;
use super::{HEALS_SELF, add, daily};
use crate::rules::named::Named;
use crate::rules::turn::Cost;
use crate::sheet::card::{Card, Usage};
use crate::sheet::form::Form;
use crate::sheet::moves::{Move, Outcome, Uses};
use crate::systems::house35::casting::{Casting, Entry, Tier, school_bonus};
use crate::systems::house35::edits::setting;
use crate::systems::house35::house::tool;
use crate::systems::house35::inputs::row;
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::srd::Menu;
use crate::systems::house35::srd::effects::{self, Known, Source};
use crate::systems::house35::srd::formula::Scope;
use crate::systems::house35::srd::spells::Spell;
use crate::systems::house35::text::append;

/// By the house rule, these cost their caster Constitution.
const COSTLY: [&str; 2] = ["raise-dead", "resurrection"];

pub fn write(numbers: &Numbers, casting: &Casting, tier: &Tier, cards: &mut Vec<Card>) {
    let (class, level) = (casting.class, tier.level);
    let key = format!("spells/{}/{level}", class.id());
    let card = add(cards, &key, &format!("{} level {level}", class.label()), "Spells", tier.text());
    card.usage = Usage::Daily;
    if let failure @ 1.. = numbers.spell_failure(class).value() {
        append!(card.text[0], " ", "Your armor spoils {failure}% of spells with gestures.");
    }
    let slots = || daily(&key, "Slots", tier.slots);
    let mut unprepared = String::new();
    for (position, entry) in tier.spells.iter().enumerate() {
        if tier.known.is_none() && entry.prepared == 0 {
            append!(unprepared, ", ", "{}", entry.name);
            continue;
        }
        let roll = entry.spell.and_then(|spell| SpellRoll::of(spell, caster_level(numbers, casting, spell)));
        card.text.push(line(numbers, tier, entry, roll.as_ref()));
        let uses = if tier.known.is_some() {
            slots()
        } else {
            // Uses go by name, so that removing another spell does not hand them on.
            let namesakes = tier.spells[..position].iter().filter(|earlier| earlier.name == entry.name).count();
            let name = format!("{:.100}", entry.name);
            daily(&format!("{key}/{name}/{namesakes}"), &name, entry.prepared)
        };
        add_casts(numbers, casting, entry, roll.as_ref(), uses, &mut card.moves);
    }
    if tier.known.is_some() {
        let mut spend = Move::new(key.clone(), format!("Spend a level {level} slot"));
        spend.uses = slots();
        card.moves.push(spend);
    }
    if !unprepared.is_empty() {
        card.text.push(format!("Not prepared: {unprepared}."));
    }
}

/// "Fireball: evocation, long, Ref half, DC 17."
fn line(numbers: &Numbers, tier: &Tier, entry: &Entry, roll: Option<&SpellRoll>) -> String {
    let mut line = entry.title();
    if let Some(spell) = entry.spell {
        append!(line, ": ", "{}", spell.facts);
        // Metamagic takes a higher slot but leaves the DC.
        let dc =
            tier.dc - tier.level + entry.listed_at.unwrap_or(tier.level) + school_bonus(&numbers.build, spell.school);
        if spell.has_save && dc != tier.dc {
            append!(line, ", ", "DC {dc}");
        }
        if let Some(roll) = roll {
            append!(line, ", ", "{}", roll.text());
        }
        if COSTLY.contains(&spell.id) {
            line += ". It costs you 1 Constitution for good";
        }
    }
    line += ".";
    match entry.node.get("text").text().trim() {
        "" => line,
        own => [&line, " ", own].concat(),
    }
}

/// The Healing domain adds 1 for the cures. The other domains that do so go by descriptors, which the table lacks.
fn caster_level(numbers: &Numbers, casting: &Casting, spell: &Spell) -> i32 {
    let heals = spell.dice.is_some_and(|dice| dice.what == "healing");
    casting.caster_level.value() + i32::from(heals && numbers.build.has_domain("healing"))
}

/// A spell that would help the hero's own numbers has a second button, to cast it on them.
fn add_casts(
    numbers: &Numbers,
    casting: &Casting,
    entry: &Entry,
    roll: Option<&SpellRoll>,
    uses: Option<Uses>,
    moves: &mut Vec<Move>,
) {
    let cast = |id: &str, whom: &str, on_self: bool| {
        let mut cast = Move::new(format!("cast/{}{id}", entry.position), format!("Cast {}{whom}", entry.name));
        (cast.cost, cast.uses) = (Cost::Standard, uses.clone());
        if let Some(roll) = roll {
            cast.odds = roll.text().into();
            cast.outcomes.push(roll.outcome(on_self));
        }
        cast
    };
    let id = entry.spell.map_or("", |spell| spell.id);
    let known = entry
        .spell
        .and_then(|spell| effects::of_spell(spell.name.strip_prefix("Mass ").unwrap_or(spell.name)))
        .filter(|_| id != "slow");
    let personal = id == "false-life" || known.is_some_and(|known| known.source == Source::Personal);
    if !personal {
        let mut plain = cast("", "", false);
        if COSTLY.contains(&id) {
            let lost = numbers.build.data.get("con_lost").int_or(0) + 1;
            plain =
                plain.then(setting("con_lost", Some(lost.min(99)))).saying("Your Constitution falls by 1, for good.");
        }
        moves.push(plain);
    }
    if known.is_some() || roll.is_some_and(SpellRoll::helps) {
        let mut own = cast(
            if known.is_some() { "/on-self" } else { HEALS_SELF },
            if personal { "" } else { " on yourself" },
            true,
        );
        if let Some(known) = known {
            receive(known, casting.caster_level.value(), &mut own);
        }
        moves.push(own);
    }
}

fn receive(known: &Known, caster_level: i32, button: &mut Move) {
    let level = caster_level.clamp(1, 40);
    button.outcomes.push(Outcome::Gain(known.effect(&Scope::at_level(level))));
    if matches!(known.id, "divine-power" | "greater-heroism") {
        button.outcomes.push(Outcome::Temporary(level.min(20)));
    }
}

/// `form` is the one under `aim`.
pub fn gift_card(form: &Form, cards: &mut Vec<Card>) {
    let (wanted, mut chosen, mut options) = (form.node("gift").text(), None, Menu::new());
    for known in effects::ALL.iter().filter(|known| matches!(known.source, Source::Spell | Source::Personal)) {
        options.push((known.id, known.name));
        if chosen.is_none() || known.id == wanted {
            chosen = Some(known);
        }
    }
    let Some(chosen) = chosen else { return };
    let text = "From an ally, a potion or a wand. Its bonuses go into your numbers until it ends.";
    let card = tool(cards, "gift", "A spell on you", text);
    card.shelf = "Receive a spell or song";
    let inputs =
        vec![form.menu("gift", "Spell or song", options), form.number("gift_level", "Its caster level", Some(1))];
    card.inputs.push(row("pair", inputs));
    let mut button = Move::new("gift", format!("Receive {}", chosen.name));
    receive(chosen, form.node("gift_level").int_or(1), &mut button);
    card.moves.push(button);
}
