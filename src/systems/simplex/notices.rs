//! Where a build is unfinished or outside the rules. It is computed all the same.

use super::build::Build;
use super::shape;
use super::terms::{MOST_RANKS, RANKS, Skill, Slot};
use crate::rules::named::Named;
use crate::sheet::NoticeKind::{HouseRuled, Unfinished};
use crate::sheet::{Notice, NoticeKind, counted, listed};
use crate::systems::own;

type Found = Option<(NoticeKind, String)>;

pub fn notices(build: &Build) -> Vec<Notice> {
    let mut notices = Vec::new();
    for check in [choices, ranks, high_ranks, training, artifact] {
        if let Some((kind, text)) = check(build) {
            notices.push(Notice { kind, text });
        }
    }
    notices.extend(own::unused_keys(build.data, shape::HERO));
    notices
}

fn choices(build: &Build) -> Found {
    let mut open: Vec<&str> = build.picks.iter().filter(|pick| !pick.is_made()).map(|pick| pick.slot.one()).collect();
    open.extend(build.armor.is_none().then_some("an armor"));
    (!open.is_empty()).then(|| (Unfinished, format!("Choose {}.", listed(&open, "and"))))
}

fn ranks(build: &Build) -> Found {
    let spent = build.ranks_spent();
    match RANKS - spent {
        0 => None,
        left @ 1.. => Some((Unfinished, format!("Spend {}.", counted(left, "more skill rank")))),
        _ => Some((HouseRuled, format!("{spent} skill ranks are spent, where the rules give {RANKS}."))),
    }
}

fn high_ranks(build: &Build) -> Found {
    let high: Vec<&str> = Skill::all().filter(|&skill| build.ranks(skill) > MOST_RANKS).map(Skill::label).collect();
    (!high.is_empty()).then(|| (HouseRuled, format!("More than {MOST_RANKS} ranks are in {}.", listed(&high, "and"))))
}

fn training(build: &Build) -> Found {
    let (chosen, allowed) = (build.own_training().len() as i32, build.training_allowed() as i32);
    let wasted = Skill::all().find(|&skill| build.chose_to_train(skill) && build.trainer(skill).is_some());
    match allowed - chosen {
        0 => None,
        left @ 1.. => {
            let why = wasted.map(|skill| format!(" {} is trained already, and never counts twice.", skill.label()));
            Some((Unfinished, format!("Train {}.{}", counted(left, "more skill"), why.unwrap_or_default())))
        }
        _ => Some((HouseRuled, format!("You chose {chosen} skills to train, where the rules give {allowed}."))),
    }
}

fn artifact(build: &Build) -> Found {
    let artifact = build.pick(Slot::Artifact);
    let level = artifact.number("level");
    (level > build.level).then(|| (HouseRuled, format!("{} is of level {level}, above your own.", artifact.name)))
}
