//! The table as JSON, format 1. Storage and the table's file hold the same text.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::challenge::Challenge;
use super::fight::{Combatant, Fight, Group, Timer};
use super::monster::{Defense, Monster};
use super::shape::{FORMAT, MONSTERS, TABLE};
use super::{Prepared, Table};
use crate::hero::Node;
use crate::play::state::{PLAY, PlayState};
use crate::play::stored::Stored;
use crate::rules::health::Health;
use crate::rules::named::Named;
use crate::save::conform::{conform, unknown_keys, whole_number};
use crate::save::error::LoadError;
use crate::save::file::TABLE_VERSION;
use crate::save::{import, json};

/// A table's own file, or a backup that holds one.
pub fn import(text: &str) -> Result<Table, LoadError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(LoadError::Empty);
    }
    read(import::table_in(text).as_deref().unwrap_or(text))
}

pub fn read(text: &str) -> Result<Table, LoadError> {
    let value = json::parse(text)?;
    let version = &value[TABLE_VERSION];
    match version.as_i64().or_else(|| whole_number(version.as_str()?)) {
        None => return Err(LoadError::invalid("It is not a GM's table from Second Wind.")),
        Some(version) if version > FORMAT => return Err(LoadError::Newer(version)),
        Some(_) => {}
    }
    let value = conform(value, TABLE)?;
    let mut unknown = Vec::new();
    unknown_keys(&value, TABLE, &mut unknown);
    if let Some(key) = unknown.first() {
        // Saving would drop it.
        return Err(LoadError::invalid(format!(
            "This version does not know the key {key}. Reload this page to update it."
        )));
    }
    let (node, challenge) = (Node(&value), Node(&value["challenge"]));
    let prepared = |each: Node| Prepared { name: text_at(each, "name"), groups: read_groups(each) };
    Ok(Table {
        pattern: node.get("pattern").text().into(),
        absent: node.get("absent").items().map(|id| id.text().to_owned()).collect::<Vec<_>>().into(),
        fight: read_fight(node.get("fight")).map_err(|error| error.within("fight"))?,
        prepared: node.get("prepared").items().map(prepared).collect::<Vec<_>>().into(),
        challenge: Challenge {
            complexity: challenge.get("complexity").int_or(1),
            successes: int_at(challenge, "successes"),
            failures: int_at(challenge, "failures"),
        },
    })
}

fn text_at(node: Node, key: &str) -> String {
    node.get(key).text().to_owned()
}

fn int_at(node: Node, key: &str) -> i32 {
    node.get(key).int_or(0)
}

fn read_groups(holder: Node) -> Vec<Group> {
    holder.get(MONSTERS.key).items().map(read_group).collect()
}

/// From data that conforms to `MONSTER`.
pub fn read_group(node: Node) -> Group {
    let mut monster = Monster {
        name: text_at(node, "name"),
        note: text_at(node, "note"),
        hp: int_at(node, "hp"),
        defenses: Default::default(),
        initiative: int_at(node, "initiative"),
        attack: int_at(node, "attack"),
        against: node.get("against").id().unwrap_or_default(),
        attacks: node.get("attacks").int_or(1),
        targets: node.get("targets").int_or(1),
        damage: text_at(node, "damage"),
        row: node.get("row").items().filter_map(Node::int).collect(),
        saves: int_at(node, "saves"),
        action_points: int_at(node, "action_points"),
        xp: int_at(node, "xp"),
    };
    Defense::all().for_each(|defense| monster.defenses.0[defense as usize] = node.get(defense.id()).int());
    Group { monster: Arc::new(monster), count: node.get("count").int_or(1) }
}

fn read_fight(node: Node) -> Result<Fight, LoadError> {
    let groups = read_groups(node);
    let mut fight = Fight { round: int_at(node, "round"), turn: int_at(node, "turn"), combatants: Vec::new() };
    for (position, each) in node.get("combatants").items().enumerate() {
        let PlayState { health, effects, .. } = PlayState::read(each.get(PLAY.key));
        let timer = |timer: Node| Timer {
            effect: text_at(timer, "effect"),
            source: int_at(timer, "source"),
            rounds: int_at(timer, "rounds"),
            fresh: timer.get("fresh").flag(),
        };
        let group = groups.get((int_at(each, "monster") as usize).wrapping_sub(1));
        let combatant = Combatant {
            key: int_at(each, "key"),
            name: text_at(each, "name"),
            hero: text_at(each, "hero"),
            monster: group.map(|group| group.monster.clone()),
            initiative: int_at(each, "initiative"),
            waiting: each.get("waiting").id(),
            health,
            effects,
            timers: each.get("timers").items().map(timer).collect(),
        };
        if combatant.hero.is_empty() == combatant.monster.is_none() || fight.get(combatant.key).is_some() {
            let problem = "A combatant needs a key of its own, and must be either a hero or one of the monsters.";
            return Err(LoadError::invalid(problem).within_entry(position));
        }
        fight.combatants.push(combatant);
    }
    Ok(fight)
}

/// It is checked as it is written, so the page cannot save a table that `read` would refuse.
pub fn write(table: &Table) -> Result<String, LoadError> {
    let Challenge { complexity, successes, failures } = table.challenge;
    let prepared = |each: &Prepared| object(vec![("name", each.name.as_str().into()), write_groups(&each.groups)]);
    let challenge =
        vec![("complexity", complexity.into()), ("successes", successes.into()), ("failures", failures.into())];
    let value = object(vec![
        (TABLE_VERSION, FORMAT.into()),
        ("pattern", (*table.pattern).into()),
        ("absent", table.absent.iter().map(String::as_str).collect()),
        ("fight", write_fight(&table.fight)),
        ("prepared", table.prepared.iter().map(prepared).collect()),
        ("challenge", object(challenge)),
    ]);
    Ok(serde_json::to_string(&conform(value, TABLE)?).expect("a table has only text keys"))
}

/// Without the keys that are empty.
fn object(entries: Vec<(&str, Value)>) -> Value {
    let mut map = Map::new();
    for (key, value) in entries {
        if !(value.is_null() || value == "" || value.as_array().is_some_and(Vec::is_empty)) {
            map.insert(key.to_owned(), value);
        }
    }
    if map.is_empty() { Value::Null } else { Value::Object(map) }
}

fn write_groups(groups: &[Group]) -> (&'static str, Value) {
    (MONSTERS.key, groups.iter().map(write_group).collect())
}

pub fn write_group(Group { monster, count }: &Group) -> Value {
    let numbers = [
        ("count", *count),
        ("hp", monster.hp),
        ("initiative", monster.initiative),
        ("attack", monster.attack),
        ("attacks", monster.attacks),
        ("targets", monster.targets),
        ("saves", monster.saves),
        ("action_points", monster.action_points),
        ("xp", monster.xp),
    ];
    let mut entries = vec![
        ("name", monster.name.as_str().into()),
        ("note", monster.note.as_str().into()),
        ("against", monster.against.id().into()),
        ("damage", monster.damage.as_str().into()),
        ("row", monster.row.iter().copied().collect()),
    ];
    entries.extend(numbers.iter().filter(|(_, number)| *number != 0).map(|&(key, number)| (key, number.into())));
    entries.extend(Defense::all().map(|defense| (defense.id(), monster.defenses.0[defense as usize].into())));
    object(entries)
}

fn write_fight(fight: &Fight) -> Value {
    let groups = fight.groups();
    let timer = |Timer { effect, source, rounds, fresh }: &Timer| {
        object(vec![
            ("effect", effect.as_str().into()),
            ("source", (*source).into()),
            ("rounds", (*rounds).into()),
            ("fresh", (*fresh).into()),
        ])
    };
    let combatant = |each: &Combatant| {
        let group = each.monster.as_ref().and_then(|monster| groups.iter().position(|group| group.is_of(monster)));
        let health = (each.health != Health::default()).then_some(each.health);
        let play =
            vec![("health", without_defaults(health.write())), ("effects", without_defaults(each.effects.write()))];
        object(vec![
            ("key", each.key.into()),
            ("name", each.name.as_str().into()),
            ("hero", each.hero.as_str().into()),
            ("monster", group.map(|position| position as i32 + 1).into()),
            ("initiative", each.initiative.into()),
            ("waiting", each.waiting.map(Named::id).into()),
            (PLAY.key, object(play)),
            ("timers", each.timers.iter().map(timer).collect()),
        ])
    };
    object(vec![
        ("round", fight.round.into()),
        ("turn", fight.turn.into()),
        write_groups(&groups),
        ("combatants", fight.combatants.iter().map(combatant).collect()),
    ])
}

fn without_defaults(mut value: Value) -> Value {
    match &mut value {
        Value::Array(items) => items.iter_mut().for_each(|item| *item = without_defaults(item.take())),
        Value::Object(map) => map.retain(|_, held| !(held.is_null() || *held == false || *held == 0)),
        _ => {}
    }
    value
}
