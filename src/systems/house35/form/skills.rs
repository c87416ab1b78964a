//! Spending the skill points of one level.

use super::{button, note, position_in};
use crate::hero::Hero;
use crate::sheet::form::{Form, Input};
use crate::systems::house35::advice;
use crate::systems::house35::build::Build;
use crate::systems::house35::edits::set;
use crate::systems::house35::inputs::row;
use crate::systems::house35::srd::skills::{ALL, WITH_FIELDS};
use crate::systems::house35::text::append;

pub fn of_class(hero: &Hero, path: &str) -> Vec<Input> {
    let mut inputs = fields(hero, path, true);
    let others = |hero: &Hero, path: &str| fields(hero, path, false);
    inputs.push(Input::drawer(format!("{path}/other"), "Cross-class skills: 2 points a rank", others));
    inputs
}

fn fields(hero: &Hero, path: &str, of_class: bool) -> Vec<Input> {
    let (form, build, position) = (Form::new(hero), Build::read(hero.node()), position_in(path));
    let Some(level) = build.levels.get(position) else { return Vec::new() };
    let (points, left) = (form.under(&format!("levels/{position}/skills")), build.points_left(level.class));
    let halves = |half_ranks: i32| format!("{}{}", half_ranks / 2, if half_ranks % 2 == 1 { "½" } else { "" });
    let (mut steppers, mut names) = (Vec::new(), Vec::new());
    // Skills with ranks from other levels come first. This level's points move nothing.
    for trained in [true, false] {
        for (index, skill) in ALL.iter().enumerate() {
            let (spent, half_ranks) = (points.node(skill.id).int_or(0), build.half_ranks[index]);
            // A second field of a skill is offered once the first is taken.
            let unneeded = skill.is_second() && half_ranks + build.half_ranks[index - 1] == 0;
            let was_trained = half_ranks > spent * (1 + i32::from(of_class));
            if unneeded || was_trained != trained || build.is_class_skill(skill, level.class) != of_class {
                continue;
            }
            let most = build.most_half_ranks(skill);
            let mut hint = format!("{} of {} ranks", halves(half_ranks), halves(most));
            if spent > 0 && left != 0 {
                append!(hint, " · ", "{} {}", left.abs(), if left > 0 { "left" } else { "over" });
            }
            steppers.push(points.number(skill.id, skill.name, Some(0)).hint(hint));
            if half_ranks > 0 && WITH_FIELDS.contains(&skill.id) {
                names.push(form.under("skill_fields").text(skill.id, format!("{}: which field", skill.name)));
            }
        }
    }
    let mut inputs = vec![note("about", "Each number is the points spent at this level.")];
    if of_class && left > 0 {
        inputs.push(button("advice", "Spend them for me", vec![set(path, advice::skill_points(&build, position))]));
    }
    inputs.push(row("skills", steppers));
    inputs.append(&mut names);
    inputs
}
