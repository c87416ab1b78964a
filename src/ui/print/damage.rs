//! Damage rolls as tables to read a die from, with the bonus already added.

use super::parts::pair;
use crate::rules::damage::Damage;
use crate::rules::dice::D20;
use crate::ui::view::View;
use crate::ui::widgets::block;

/// A lone d20 is looked up in a table. Other dice are added, as their card says.
pub fn has_row(damage: &&Damage) -> bool {
    damage.dice == 1 && damage.sides() == D20
}

/// Every face of the die over what it deals, or over an empty cell on a blank sheet.
pub fn row(damage: &Damage, filled: bool) -> View {
    let mut cells = vec![pair("pr-cell", &format!("d{}", damage.sides()), "Damage")];
    for (face, &worth) in (1..).zip(&damage.faces) {
        let dealt = if filled { damage.dealt(worth).to_string() } else { String::new() };
        cells.push(pair("pr-cell", &i32::to_string(&face), &dealt));
    }
    block("pr-damage", cells)
}

/// The same row for a narrow place: faces that deal the same share a cell.
pub fn short_row(damage: &Damage) -> View {
    let mut cells = vec![pair("pr-cell", &format!("d{}", damage.sides()), "Dmg")];
    let mut first = 1;
    for run in damage.faces.chunk_by(|&one, &next| damage.dealt(one) == damage.dealt(next)) {
        let last = first + run.len() - 1;
        let faces = if last > first { format!("{first}–{last}") } else { first.to_string() };
        cells.push(pair("pr-cell", &faces, &damage.dealt(run[0]).to_string()));
        first = last + 1;
    }
    block("pr-damage-short", cells)
}
