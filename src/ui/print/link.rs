//! The corner of a sheet that opens the hero on a phone.

use super::parts::text;
use crate::browser::page::address_of;
use crate::hero::Hero;
use crate::save::link;
use crate::ui::qr::qr_code;
use crate::ui::view::View;
use crate::ui::widgets::block;

/// A longer link makes a code over 55 mm wide. Notes are not worth that much of the page.
const LONGEST_WITH_NOTES: usize = 858;

pub fn corner(hero: &Hero) -> View {
    let mut address = address_of(&link::write_with_parts(hero));
    let mut omission = "";
    if address.len() > LONGEST_WITH_NOTES && !hero.notes.is_empty() {
        address = address_of(&link::write_with_parts(&hero.without_notes()));
        omission = ", without notes";
    }
    let advice = if address.contains('#') { "Scan to open this hero" } else { "Scan and paste into Import" };
    let parts = match qr_code(&address) {
        Some(code) => vec![code, text("pr-caption", &format!("{advice}{omission}"))],
        None => vec![text("pr-caption", "This hero is too large for a QR code. Export a file to share it.")],
    };
    block("pr-corner", parts)
}
