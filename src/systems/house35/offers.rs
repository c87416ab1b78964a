//! The lists to pick from: feats, weapons, gear and each class's spells.

use std::sync::LazyLock;

use serde_json::Value;

use super::casting::{self, Casting, listed_at};
use super::edits::{entry, push, set};
use super::feats::{Slots, lacking, needs};
use super::numbers::Numbers;
use super::srd::armory::{GEAR, Gear, Grip, WEAPONS, family};
use super::srd::classes::Class;
use super::srd::feats::{self, Feat};
use super::srd::formula::Scope;
use super::srd::spells;
use super::srd::words;
use super::text::{critical, number};
use crate::hero::{Hero, Node};
use crate::play::edit::Edit;
use crate::rules::named::Named;
use crate::sheet::form::Offer;

const SPELL_LEVELS: [&str; 10] =
    ["Level 0", "Level 1", "Level 2", "Level 3", "Level 4", "Level 5", "Level 6", "Level 7", "Level 8", "Level 9"];

/// `path` is `find/` and then `feats`, `weapons`, `gear`, `domain` or a casting class.
pub fn offers(hero: &Hero, path: &str) -> Vec<Offer> {
    let (numbers, mut offers) = (Numbers::new(hero.node(), &[]), Vec::new());
    match path.strip_prefix("find/").unwrap_or(path) {
        "feats" => add_feats(&numbers, &mut offers),
        "weapons" => add_weapons(&numbers, &mut offers),
        "gear" => GEAR.iter().for_each(|gear| add_gear(gear, &mut offers)),
        list => {
            let class = Class::from_id(list).unwrap_or(Class::Cleric);
            if let Some(casting) = casting::all(&numbers).iter().find(|casting| casting.class == class) {
                add_spells(&numbers, casting, list == "domain", &mut offers);
            }
        }
    }
    offers
}

/// Adds an offer, to be filled in further where it lies.
fn add<'o>(
    offers: &'o mut Vec<Offer>,
    id: &'static str,
    name: &'static str,
    group: &'static str,
    edits: Vec<Edit>,
) -> &'o mut Offer {
    let position = offers.len();
    offers.push(Offer { id, name, group, edits, ..Offer::default() });
    &mut offers[position]
}

/// An offer's pitch is static text, so those that are put together are made once.
static FEAT_PITCHES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let nobody = Numbers::new(Node(&Value::Null), &[]);
    let pitch = |feat: &Feat| {
        let needs = needs(&nobody, feat, "", true);
        if needs.is_empty() { feat.summary.to_owned() } else { format!("{} Needs {needs}.", feat.summary) }
    };
    feats::ALL.iter().map(pitch).collect()
});

static WEAPON_PITCHES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let pitches = WEAPONS.iter().map(|weapon| {
        let grip = ["light", "one-handed", "two-handed", "ranged"][weapon.grip as usize];
        let critical = critical(weapon.threat, weapon.multiplier[0]);
        format!("{} {}, {critical}. {}, {grip}.", weapon.damage[0], weapon.harm, weapon.training)
    });
    pitches.collect()
});

fn add_feats(numbers: &Numbers, offers: &mut Vec<Offer>) {
    const GROUPS: [(u8, &str); 6] = [
        (b'F', "Combat (fighter)"),
        (b'G', "General"),
        (b'M', "Metamagic"),
        (b'I', "Item creation"),
        (b'R', "Rogue abilities"),
        (0, "Prerequisites not met"),
    ];
    let (build, slots) = (&numbers.build, Slots::fill(numbers));
    let is_ready = |feat: &Feat| slots.is_free(feat) || lacking(numbers, feat, "").is_empty();
    for &(kind, group) in &GROUPS {
        for (feat, pitch) in feats::ALL.iter().zip(FEAT_PITCHES.iter()) {
            let belongs = if kind == 0 { !is_ready(feat) } else { feat.kind == kind && is_ready(feat) };
            if !belongs {
                continue;
            }
            let offer = add(offers, feat.id, feat.name, group, push("feats", &[("id", feat.id)]));
            (offer.pitch, offer.taken) = (pitch, build.count(feat.id) as usize);
            let by_class = feat.trains_armor().is_some_and(|class| build.can_wear(class));
            offer.exhausted = !feat.repeats && !feat.has_choice() && (offer.taken > 0 || by_class);
            add_choices(numbers, feat, &mut offer.options);
        }
    }
}

/// The hero's own weapons come first, and a composite bow shares the plain one's feats.
fn add_choices(numbers: &Numbers, feat: &Feat, options: &mut Vec<Offer>) {
    let weapons = numbers.build.data.get("weapons");
    for owned in [true, false] {
        for &(id, name) in &feat.choices() {
            if family(id) == id && owned == weapons.items().any(|weapon| family(weapon.get("id").text()) == id) {
                let edits = push("feats", &[("id", feat.id), ("choice", id)]);
                add(options, id, name, "", edits).exhausted = numbers.build.has_for(feat.id, id);
            }
        }
    }
}

fn add_weapons(numbers: &Numbers, offers: &mut Vec<Offer>) {
    let held = numbers.build.data.get("weapons");
    for (position, group) in ["Melee", "Ranged", "Not proficient: −4"].iter().enumerate() {
        for (weapon, pitch) in WEAPONS.iter().zip(WEAPON_PITCHES.iter()) {
            if position
                == if numbers.build.can_wield(weapon, true) { usize::from(weapon.grip == Grip::Ranged) } else { 2 }
            {
                let offer = add(offers, weapon.id, weapon.name, group, push("weapons", &[("id", weapon.id)]));
                (offer.pitch, offer.taken) =
                    (pitch, held.items().filter(|each| each.get("id").text() == weapon.id).count());
            }
        }
    }
}

/// Gear is added as an item of the player's own, which they can then change.
fn add_gear(gear: &'static Gear, offers: &mut Vec<Offer>) {
    let edits = |grade: &str| {
        let scope = Scope { times: number(grade), ..Scope::default() };
        let mut item = entry(&[("name", format!("{} {grade}", gear.name).trim()), ("weight", gear.pounds)]);
        let mut bonuses = Vec::new();
        for grant in &gear.bonuses {
            bonuses.push(entry(&[
                ("to", grant.to),
                ("amount", &scope.value(grant.amount).to_string()),
                ("type", grant.kind),
            ]));
        }
        if !bonuses.is_empty() {
            item["bonuses"] = Value::Array(bonuses);
        }
        vec![Edit::Push("items".to_owned(), item)]
    };
    let offer = add(offers, gear.id, gear.name, gear.group, edits(""));
    for grade in words(gear.grades) {
        add(&mut offer.options, grade, grade, "", edits(grade));
    }
}

fn add_spells(numbers: &Numbers, casting: &Casting, domain: bool, offers: &mut Vec<Offer>) {
    let class = casting.class;
    for tier in casting.tiers.iter().filter(|tier| tier.all_slots() > 0) {
        for spell in
            spells::ALL.iter().filter(|spell| listed_at(&numbers.build, spell, class, domain) == Some(tier.level))
        {
            let held = tier
                .spells
                .iter()
                .find(|entry| entry.domain == domain && entry.spell.is_some_and(|held| held.id == spell.id));
            let edits = match held {
                Some(held) => vec![set(&format!("spells/{}/prepared", held.position), held.prepared + 1)],
                None => push(
                    "spells",
                    &[("id", spell.id), ("class", class.id()), ("domain", if domain { "true" } else { "" })],
                ),
            };
            let offer = add(offers, spell.id, spell.name, SPELL_LEVELS[tier.level as usize], edits);
            (offer.pitch, offer.taken) = (&spell.facts, usize::from(held.is_some()));
            offer.exhausted = held.is_some_and(|held| class.is_spontaneous() || held.prepared >= 20);
        }
    }
}
