//! How Simplex reads the terms of full 4th edition, for the variants that a table lays over it.

use super::numbers::Numbers;
use super::terms::{Defense, Skill, Slot, WeaponKind};
use crate::rules::damage::DamageType;
use crate::rules::modifier::Total;
use crate::rules::modifier::target::{ATTACKS, DAMAGE};
use crate::rules::named::Named;
use crate::save::conform::slug;
use crate::sheet::Sheet;
use crate::sheet::moves::Roll;
use crate::sheet::standing::Footing;
use crate::systems::layer::{self, Host, Strike, Talent};

pub fn complete(numbers: &Numbers, footing: Footing, sheet: &mut Sheet) {
    let build = numbers.build;
    // By name, so that a table's edited Cleric is still one.
    let class = slug(build.pick(Slot::Class).name);
    let host = Host {
        level: build.level,
        default_dc: 12 + build.level,
        stat: |talent| skill(talent).stat(),
        trained: &|stat| Skill::all().any(|skill| skill.stat() == stat && build.is_trained(skill)),
        training: "train in",
        strike: &|wanted| strike(numbers, wanted),
        implement: Some(build.weapon.kind == WeaponKind::Implement),
        class: Some(&class),
    };
    layer::complete(&host, footing, sheet);
}

fn skill(talent: Talent) -> Skill {
    match talent {
        Talent::Athletics | Talent::Str => Skill::Athletics,
        Talent::Endurance => Skill::Endurance,
        Talent::Acrobatics | Talent::Stealth | Talent::Dex => Skill::Finesse,
        Talent::Wis => Skill::Perception,
        Talent::Arcana | Talent::Heal | Talent::Nature | Talent::Religion | Talent::Int => Skill::Knowledge,
        Talent::Bluff | Talent::Cha => Skill::Interaction,
    }
}

/// The level stands in for every ability.
fn strike(numbers: &Numbers, strike: &Strike) -> (Total, Roll) {
    let modified = |target| numbers.modifiers.onto(numbers.level(), &[target]);
    let through_implement = strike.implement && numbers.build.weapon.kind == WeaponKind::Implement;
    let bonus = if through_implement { numbers.attack() } else { modified(ATTACKS) };
    let damage = strike.implement.then(|| numbers.damage(1, 6, modified(DAMAGE), DamageType::Untyped));
    let defense = Defense::all().find(|defense| defense.label() == strike.defense).unwrap_or_default();
    (bonus.clone(), numbers.attack_roll(bonus, defense, 1, damage, true))
}
