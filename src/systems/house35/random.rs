//! A random first-level hero: scores by the house rule, skills by our advice, and the rest from a ready-made hero of the class.

use serde_json::Value;

use super::HOUSE35;
use super::advice;
use super::build::Build;
use super::edits::entry;
use super::feats::{Slots, lacking};
use super::house::scores::{flaw, set_of};
use super::numbers::Numbers;
use super::srd::classes::Class;
use super::srd::{feats, races};
use crate::hero::Node;
use crate::rules::dice::Fair;

const NAMES: [&str; 12] =
    ["Adra", "Bertol", "Corvane", "Dagny", "Emeric", "Fenna", "Gorrim", "Hesper", "Ivo", "Jorunn", "Kestrel", "Lothe"];

pub fn random_hero(dice: &mut Fair) -> Value {
    let models = HOUSE35.ready_made_heroes();
    let model = &dice.pick(&models).hero;
    let mut hero = Value::clone(&model.data);
    hero["name"] = (*dice.pick(&NAMES)).into();
    hero["race"] = dice.pick(&races::ALL).id.into();
    for key in ["story", "languages"] {
        hero[key] = Value::Null;
    }
    roll_scores(&mut hero, model.node().get("levels/0/class").id().unwrap_or_default(), dice);
    hero["levels"][0]["skills"] = Value::Null;
    hero["levels"][0]["skills"] = advice::skill_points(&Build::read(Node(&hero)), 0);
    pick_feats(&mut hero, dice);
    hero
}

fn roll_scores(hero: &mut Value, class: Class, dice: &mut Fair) {
    let (faces, set) = loop {
        let faces: Vec<i32> = (0..24).map(|_| dice.below(6) as i32 + 1).collect();
        let set = set_of(&faces);
        if flaw(&set).is_none() {
            break (faces, set);
        }
    };
    hero["scores"] = advice::scores(&set, class);
    (hero["rolled"], hero["rolled_dice"]) = (set.into(), faces.into());
    hero["before_trading"] = hero["scores"].clone();
}

/// Keeps the model's feats where they still fit, and fills the slots that are left with ones that change a number.
fn pick_feats(hero: &mut Value, dice: &mut Fair) {
    loop {
        let numbers = Numbers::new(Node(hero), &[]);
        let (build, slots) = (&numbers.build, Slots::fill(&numbers));
        let mut picks = build.feats.iter().rev().filter(|pick| slots.is_checked(pick));
        let unfit = picks
            .find(|pick| slots.excess > 0 || !lacking(&numbers, pick.feat, pick.choice).is_empty())
            .and_then(|pick| pick.position);
        let open = slots.open_text();
        let suits = |feat: &&feats::Feat| {
            let useful = if open.contains("fighter") { feat.kind == b'F' } else { !feat.bonuses.is_empty() };
            useful && !feat.has_choice() && !build.has(feat.id) && lacking(&numbers, feat, "").is_empty()
        };
        let new = dice.pick(&feats::ALL.iter().filter(suits).collect::<Vec<_>>()).id;
        let Some(list) = hero["feats"].as_array_mut() else { return };
        match unfit {
            Some(position) => drop(list.remove(position)),
            None if open.is_empty() => return,
            None => list.push(entry(&[("id", new)])),
        }
    }
}
