//! What is still to choose, in the order to choose it.

use super::build::Build;
use super::casting::Casting;
use super::feats::Slots;
use super::house::xp::Ledger;
use super::srd::abilities::Ability;
use super::srd::classes::Class;
use crate::rules::named::Named;
use crate::sheet::counted;

pub fn steps(build: &Build, slots: &Slots, casters: &[Casting], ledger: &Ledger) -> Vec<String> {
    let (data, mut steps) = (build.data, Vec::new());
    let mut need = |missing: bool, step: std::fmt::Arguments| {
        if missing {
            steps.push(step.to_string());
        }
    };
    let held = |key| data.get(key).items().len() as i32;
    need(build.race.id.is_empty(), format_args!("Choose a race."));
    match unset_scores(build) {
        0 => {}
        6 if held("rolled") == 0 => need(true, format_args!("Roll your ability scores.")),
        unset => need(true, format_args!("Assign {}.", counted(unset, "more ability score"))),
    }
    need(build.levels.is_empty(), format_args!("Choose a class."));
    for (number, level) in (1..).zip(&build.levels) {
        need(number > 1 && level.hit_die.is_none(), format_args!("Roll the hit die of level {number}."));
        need(number % 4 == 0 && level.increase.is_none(), format_args!("Raise an ability at level {number}."));
    }
    for &(class, _) in &build.classes {
        let left = build.points_left(class);
        need(left > 0, format_args!("Spend {} as a {}.", counted(left, "skill point"), class.id()));
    }
    need(build.level_of(Class::Cleric) > 0 && build.domains.len() < 2, format_args!("Choose two domains."));
    let styleless = build.has_feature("combat-style") && data.get("combat_style").text().is_empty();
    need(styleless, format_args!("Choose a combat style."));
    let enemies = build.feature("favored-enemy").map_or(0, |gained| gained.times);
    need(enemies > held("favored_enemies"), format_args!("Name a favored enemy."));
    need(banned_schools_due(build) > held("prohibited"), format_args!("Choose the schools that you give up."));
    let open = slots.open_text();
    need(!open.is_empty() && !build.levels.is_empty(), format_args!("Pick {open}."));
    for pick in &build.feats {
        need(pick.feat.has_choice() && pick.choice.is_empty(), format_args!("Say what {} is for.", pick.feat.name));
    }
    for casting in casters {
        // A slot may be left open on purpose, so only a caster with nothing prepared is reminded.
        let short = casting.tiers.iter().any(|tier| tier.known.is_some_and(|known| tier.filled().0 < known));
        let empty = !casting.tiers.is_empty() && casting.tiers.iter().all(|tier| tier.spells.is_empty());
        need(short || empty, format_args!("Choose your {} spells.", casting.class.id()));
    }
    need(
        ledger.earned > build.level(),
        format_args!("Your XP earns level {}: take it in Build, under Levels.", ledger.earned),
    );
    steps
}

pub fn unset_scores(build: &Build) -> i32 {
    let scores = build.data.get("scores");
    Ability::all().filter(|ability| scores.get(ability.id()).int().is_none()).count() as i32
}

pub fn banned_schools_due(build: &Build) -> i32 {
    match build.data.get("school").text() {
        _ if build.level_of(Class::Wizard) == 0 => 0,
        "" => 0,
        "divination" => 1,
        _ => 2,
    }
}
