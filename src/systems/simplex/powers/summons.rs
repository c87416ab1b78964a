//! A summoned ally. All are alike but for their name and hit points.

use super::Power;
use super::vocabulary::Deed;
use crate::rules::damage::{Damage, DamageType};
use crate::rules::turn::Cost;
use crate::sheet::Fact;
use crate::sheet::moves::{Move, Outcome, Roll, damage_formula};
use crate::sheet::standing::Ally;
use crate::systems::simplex::numbers::Numbers;
use crate::systems::simplex::terms::Defense;

fn attack(numbers: &Numbers) -> Roll {
    let damage =
        Damage { halved: false, ..numbers.damage(1 + numbers.tier(), 6, numbers.level(), DamageType::Untyped) };
    numbers.attack_roll(numbers.level().plus(4, "summoned"), Defense::Reflex, 1, Some(damage), false)
}

fn facts(numbers: &Numbers) -> Vec<Fact> {
    vec![
        Fact { label: "Defenses", text: (12 + numbers.build.level).to_string() },
        Fact { label: "Speed", text: "6, whenever you take a move action".to_owned() },
        Fact { label: "Attack", text: format!("{}, with your minor action", attack(numbers).strike(damage_formula)) },
    ]
}

/// For the power's card, which is all that a printed sheet has.
pub fn described(numbers: &Numbers) -> String {
    let mut text = String::new();
    for Fact { label, text: value } in facts(numbers) {
        text += &[label, " ", &value, ". "].concat();
    }
    text.pop();
    text
}

/// The ally that a power has summoned, while it is there.
pub fn ally(numbers: &Numbers, power: &Power) -> Option<Ally> {
    let (key, name) = (&power.key, power.state);
    let state = numbers.play.allies.iter().find(|ally| ally.key == *key)?;
    let max_hp = power.clauses.iter().find(|clause| clause.deed == Deed::Summon)?.amount;
    let strike = Move::new(format!("{key}/attack"), format!("Roll attack of {name}")).costing(Cost::Minor);
    let dismiss = Move::new(format!("{key}/dismiss"), format!("Dismiss {name}")).then(Outcome::Release(key.clone()));
    Some(Ally {
        key: key.clone(),
        name: name.to_owned(),
        hp: (max_hp - state.damage).max(1),
        max_hp,
        returns: false,
        facts: facts(numbers),
        moves: vec![strike.rolling(name.to_owned(), attack(numbers)), dismiss],
    })
}
