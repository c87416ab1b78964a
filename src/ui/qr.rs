//! A text as a QR code, drawn as SVG.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

use super::view::{View, element};

/// Version 25 has 117 modules a side and holds 1,273 bytes. Denser is too fine for a phone or a sheet.
const DENSEST: u8 = 25;
const QUIET_ZONE: i32 = 4;

/// `None` if the text is too long to scan.
pub fn qr_code(text: &str) -> Option<View> {
    let segments = [QrSegment::make_bytes(text.as_bytes())];
    let code =
        QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, Version::new(DENSEST), None, true)
            .ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    // Two CSS pixels a module are 0.53 mm on paper, which still reads at 150 dpi.
    let width = (2 * side).to_string();
    let path = |fill, outline| element("path").attr("fill", fill).text_attr("d", Some(outline)).empty();
    let svg = element("svg")
        .class("qr")
        .attr("role", "img")
        .attr("aria-label", "QR code of the link")
        .attr("shape-rendering", "crispEdges")
        .text_attr("viewBox", Some(format!("0 0 {side} {side}")))
        .text_attr("width", Some(width));
    Some(svg.holding(vec![path("#fff", format!("M0 0h{side}v{side}H0z")), path("#000", dark_runs(&code))]))
}

/// A rectangle for each run of dark modules in a row.
fn dark_runs(code: &QrCode) -> String {
    let mut path = String::new();
    for y in 0..code.size() {
        let mut run = 0;
        // The module past the edge is light, so it closes the last run.
        for x in 0..=code.size() {
            if code.get_module(x, y) {
                run += 1;
            } else if run > 0 {
                let _ = write!(path, "M{} {}h-{run}v1h{run}z", x + QUIET_ZONE, y + QUIET_ZONE);
                run = 0;
            }
        }
    }
    path
}
