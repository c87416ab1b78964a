//! Power cards, and the buttons that make a move.

use std::sync::Arc;

use leptos::prelude::*;

use super::reference::with_terms;
use super::session::Session;
use super::view::{View, element};
use super::watchers::Comparison;
use super::widgets::{block, details, group, heading, keyed, live, memo, nothing, para, plain, pressable, span};
use super::{form, stats};
use crate::rules::named::Named;
use crate::rules::odds::NextDie;
use crate::sheet::Sheet;
use crate::sheet::card::Card;
use crate::sheet::moves::Move;

pub fn cards(session: Session, play: bool) -> View {
    let on_shelf = move |shelf: String| {
        let keys = move |sheet: &Sheet| sheet.cards_on(&shelf).map(|card| card.key.clone()).collect();
        block("cards", vec![session.cards.rows(keys, move |key| card(session, key, play, nothing()))])
    };
    let shelves = |sheet: &Sheet| sheet.shelves().into_iter().map(str::to_owned).collect();
    let shelf = move |title: String| details("fold shelf", plain(title.clone()), RwSignal::new(false), on_shelf(title));
    group(vec![on_shelf(String::new()), session.cards.rows(shelves, shelf)])
}

/// `controls` go between the text and the buttons.
pub fn card(session: Session, key: String, play: bool, controls: View) -> View {
    let key: Arc<str> = key.into();
    let same = |also: fn(&Sheet, &Sheet) -> bool| -> Comparison {
        let key = Arc::clone(&key);
        Box::new(move |before, after| also(before, after) && before.card(&key) == after.card(&key))
    };
    let (same_face, same_buttons) =
        (same(|before, after| before.standing.next_die == after.standing.next_die), same(Sheet::allows_the_same));
    let shown = session
        .cards
        .part(same_face, move |sheet| (sheet.card(&key).cloned().unwrap_or_default(), sheet.standing.next_die));
    let mut parts = vec![live(move || shown.with(|(card, die)| face(session, card, *die)))];
    let tile = |id| {
        let label = session.sheet.read_untracked().stat(id).map_or("", |stat| stat.short);
        stats::tile(session, id, label, true)
    };
    parts.extend(shown.read_untracked().0.stats.iter().copied().map(tile));
    if play {
        parts.push(form::inputs(session, memo(move || shown.read().0.inputs.clone())));
        parts.push(controls);
        let faces = move |sheet: &Sheet| shown.read().0.moves.iter().map(|each| face_of(sheet, each)).collect();
        parts.push(draw_buttons(session, session.cards.part(same_buttons, faces)));
    }
    let power = shown.read_untracked().0.power;
    element("article")
        .class("card")
        .text_attr("data-card", power.map(Into::into))
        .live_attr("data-usage", Box::new(move || Some(shown.read().0.usage.id())))
        .holding(parts)
}

fn face(session: Session, card: &Card, die: NextDie) -> View {
    let tags = block(
        "tags",
        vec![
            span("usage", card.usage.label()),
            plain(if card.timing.is_empty() { "" } else { " · " }),
            plain(card.timing),
        ],
    );
    let head = block("head", vec![heading(3, plain(card.title.clone())), tags]);
    let mut parts = vec![head, para("flavour", card.flavour.clone())];
    parts.extend(paragraphs(&session.sheet.read_untracked(), card).iter().map(|text| with_terms(session, text)));
    parts.extend([table(card, die), para("ruling", card.ruling)]);
    group(parts)
}

/// A card that may hold a player's own words keeps them as typed.
pub fn paragraphs(sheet: &Sheet, card: &Card) -> Vec<String> {
    let is_ours = card.power.is_some() || card.key == sheet.attack.key;
    card.text.iter().map(|text| if is_ours { stats::with_minus(text) } else { text.clone() }).collect()
}

pub fn table(card: &Card, die: NextDie) -> View {
    let Some(roll) = card.table() else { return nothing() };
    let rows = roll.row_odds(die).into_iter().map(|row| {
        let (class, chance) = if row.percent > 0 {
            ("outcome", format!("{}%", row.percent))
        } else {
            ("outcome far", "out of reach".to_owned())
        };
        block(class, vec![span("totals", row.totals), span("", row.text), span("chance", chance)])
    });
    block("outcomes", rows.collect())
}

/// A move as its button shows it.
#[derive(Clone, Default, PartialEq)]
struct Face {
    id: String,
    label: String,
    /// Uses left, and the odds.
    detail: String,
    rolls: bool,
    blocked: bool,
    /// It has no button of its own.
    offered_later: bool,
}

fn face_of(sheet: &Sheet, each: &Move) -> Face {
    let left = each.uses.as_ref().map(|uses| format!("{} of {} left", sheet.standing.uses_left(uses), uses.count));
    let stated = (!each.odds.is_empty()).then(|| each.odds.to_string());
    let odds = stated.or_else(|| Some(each.roll.as_ref()?.odds(sheet.standing.next_die)));
    let rolls = odds.is_some();
    Face {
        id: each.id.to_string(),
        label: each.label.to_string(),
        detail: left
            .into_iter()
            .chain(odds)
            .chain((!each.remark.is_empty()).then(|| each.remark.to_string()))
            .collect::<Vec<_>>()
            .join(" · "),
        rolls,
        blocked: sheet.obstacle(each).is_some(),
        offered_later: each.amends.is_some(),
    }
}

/// A blocked move can still be pressed, and then says what blocks it.
pub fn buttons(session: Session, moves: impl Fn(&Sheet) -> Vec<Move> + Send + Sync + 'static) -> View {
    let faces = session.part(move |sheet| moves(sheet).iter().map(|each| face_of(sheet, each)).collect::<Vec<Face>>());
    draw_buttons(session, faces)
}

fn draw_buttons(session: Session, faces: Memo<Vec<Face>>) -> View {
    let button = move |face: &Face| {
        let Face { id, label, detail, rolls, blocked, offered_later } = face.clone();
        if offered_later {
            return para("hint later", format!("{label} is offered right after a roll · {detail}"));
        }
        let class = ["", "roll", "blocked", "roll blocked"][usize::from(rolls) + 2 * usize::from(blocked)];
        block(
            "move",
            vec![
                pressable(class, None, plain(label), Box::new(move || session.make(&id))),
                para("odds", stats::with_minus(&detail)),
            ],
        )
    };
    // Keyed, so that a button keeps the focus while its neighbours come and go.
    let row = move |id: String| {
        let face = memo(move || faces.read().iter().find(|face| face.id == id).cloned().unwrap_or_default());
        live(move || button(&face.read()))
    };
    block("moves", vec![keyed(move || faces.read().iter().map(|face| face.id.clone()).collect(), row)])
}
