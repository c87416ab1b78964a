//! The new hero who follows a dead or retired one.

use super::deed;
use super::xp::{self, Ledger, level_at};
use crate::play::edit::{self, Edit};
use crate::play::{Halt, Scene};
use crate::sheet::moves::{Move, Outcome};
use crate::sheet::rule::Cue;
use crate::systems::house35::build::Build;
use crate::systems::house35::edits::set;
use crate::systems::house35::srd::classes::least_xp;
use crate::systems::house35::text::{grouped, number};

pub const RETIREMENT_IDS: [&str; 2] = ["retire/share", "retire/lower"];

pub fn after_death(build: &Build, ledger: &Ledger) -> Vec<Move> {
    let lower = least_xp((build.level().max(ledger.earned) - 2).max(1));
    vec![
        offer("successor/share", "Successor with half the XP", ledger.total / 2),
        offer("successor/lower", "Successor two levels lower", lower),
    ]
}

pub fn add_retirement(build: &Build, ledger: &Ledger, moves: &mut Vec<Move>) {
    let lower = least_xp((build.level().max(ledger.earned) - 1).max(1));
    let mut retire = |id, label, xp| moves.push(offer(id, label, xp).then(Outcome::Edit(vec![set("retired", true)])));
    retire(RETIREMENT_IDS[0], "Retire for ¾ of the XP", ledger.total * 3 / 4);
    retire(RETIREMENT_IDS[1], "Retire for one level lower", lower);
}

fn offer(id: &'static str, label: &'static str, xp: i32) -> Move {
    let remark = format!("A new hero with {} XP, level {}", grouped(xp), level_at(xp));
    deed(id, label, remark.into(), start, xp.to_string().into())
}

fn start(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    let amount = number(cue.about);
    let entry = xp::entry(xp::START, Some(amount), &format!("Successor to {:.80}", scene.hero.name()));
    scene.successor = Some(edit::apply(&scene.hero.system.blank(), &[Edit::Push("xp".to_owned(), entry)])?);
    scene.say(format!("A new hero starts with {} XP. This one is kept.", grouped(amount)));
    Ok(())
}
