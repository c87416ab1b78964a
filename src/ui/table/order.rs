//! The initiative order. A row is drawn again only when its own combatant changes.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::controls::Selection;
use super::desk::Desk;
use super::gauge;
use crate::rules::health::Status;
use crate::rules::named::Named;
use crate::sheet::stat::Group;
use crate::table::fight::{Combatant, Fight, Key, Order, Waiting};
use crate::table::party::Member;
use crate::ui::view::{View, element};
use crate::ui::widgets::{block, button, group, keyed, live, memo, named_button, nothing, span, toggle};

#[wasm_bindgen]
extern "C" {
    type Scrollable;

    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Scrollable, options: JsValue);
}

pub fn order(desk: Desk, selection: Selection) -> View {
    let turn = memo(move || desk.table.read().fight.turn);
    Effect::new(move || {
        // A memo that is never read never starts to follow its sources.
        turn.get();
        request_animation_frame(show_active);
    });
    // Waking each row to let it compare for itself would take longer than the order does.
    let rows: StoredValue<Vec<Row>> = StoredValue::default();
    Effect::new(move || {
        let (table, saved, chosen) = (desk.table.read(), desk.saved.read(), selection.keys.read());
        rows.write_value().retain(|row| row.follow(&table.fight, &saved, &chosen).is_some());
    });
    let one = move |key: String| {
        let row = Row { key: key.parse().unwrap_or_default(), state: RwSignal::default(), lit: RwSignal::default() };
        row.follow(&desk.table.read().fight, &desk.saved.read(), &selection.keys.read());
        rows.write_value().push(row);
        row.view(desk, selection)
    };
    let keys = move || desk.table.read().fight.combatants.iter().map(|each| each.key.to_string()).collect();
    block("gm-order", vec![keyed(keys, one)])
}

fn show_active() {
    if let (Ok(Some(row)), Ok(options)) =
        (document().query_selector(".gm-row[aria-current]"), js_sys::JSON::parse(r#"{"block":"nearest"}"#))
    {
        row.unchecked_into::<Scrollable>().scroll_into_view(options);
    }
}

#[derive(Clone, Copy)]
struct Row {
    key: Key,
    state: RwSignal<(Combatant, Option<Member>)>,
    /// Whether it is its turn, and whether it is chosen.
    lit: RwSignal<(bool, bool)>,
}

impl Row {
    /// `None` once the row has left the page.
    fn follow(self, fight: &Fight, saved: &[Member], chosen: &[Key]) -> Option<()> {
        let lit = (fight.turn == self.key, chosen.contains(&self.key));
        if self.lit.try_get_untracked()? != lit {
            self.lit.set(lit);
        }
        if let Some(combatant) = fight.get(self.key) {
            let member = combatant.member(saved);
            if self.state.with_untracked(|shown| (&shown.0, shown.1.as_ref()) != (combatant, member)) {
                self.state.set((combatant.clone(), member.cloned()));
            }
        }
        Some(())
    }

    fn view(self, desk: Desk, selection: Selection) -> View {
        let Self { key, state, lit } = self;
        let face = live(move || state.with(|(combatant, member)| face(combatant, member.as_ref())));
        let marks = live(move || state.with(|(combatant, member)| marks(desk, combatant, member.as_ref())));
        let class = move || if state.read().0.monster.is_some() { "gm-row gm-monster" } else { "gm-row" };
        let choose = toggle("", Box::new(move || lit.get().1), Box::new(move || selection.toggle(key))).around(face);
        element("div")
            .live_attr("class", Box::new(move || Some(class())))
            .live_attr("aria-current", Box::new(move || lit.get().0.then_some("true")))
            .holding(vec![choose, marks])
    }
}

fn face(combatant: &Combatant, member: Option<&Member>) -> View {
    let name = member.map_or(combatant.name.as_str(), |member| member.hero.name());
    let initiative = span("gm-initiative", combatant.initiative.to_string());
    let Some(vitals) = combatant.vitals(member) else {
        return group(vec![initiative, span("name", name), span("hint", "No longer saved")]);
    };
    let (health, status) = (combatant.health, combatant.status(member));
    let temporary = if health.temporary > 0 { format!(" +{}", health.temporary) } else { String::new() };
    let state = match status {
        Status::Standing => "",
        Status::Dead if member.is_none() => "Defeated",
        other => other.label(),
    };
    let class = match status {
        Status::Standing => "gm-points",
        Status::Dead => "gm-points gm-down gm-dead",
        _ if status.is_down() => "gm-points gm-down",
        _ => "gm-points gm-hurt",
    };
    group(vec![
        initiative,
        block("gm-who", vec![span("name", name), span("gm-state", state)]),
        span(class, format!("{}/{}{temporary}", health.hp(&vitals), vitals.max_hp)),
        span("hint", member.map_or_else(|| combatant.defenses(None).text(), Member::defenses_text)),
        gauge("gm-gauge", health.hp(&vitals), vitals.max_hp),
    ])
}

/// Its effects, each with a way to end it, and whatever it waits to do or to roll.
fn marks(desk: Desk, combatant: &Combatant, member: Option<&Member>) -> View {
    let (key, name) = (combatant.key, &combatant.name);
    let mut marks = Vec::new();
    if let Some(waiting) = combatant.waiting.filter(|_| !combatant.health.dead) {
        let face = if waiting == Waiting::Delayed { "Delaying: act next" } else { "Readied: act now" };
        marks.push(named_button("primary", face, format!("{face}, {name}"), move || {
            _ = desk.in_fight(Order::StepIn(key))
        }));
    }
    for effect in combatant.all_effects(member) {
        let face = combatant.describe(&effect);
        let end = move || _ = desk.in_fight(Order::Relieve(key, effect.key()));
        marks.push(named_button("gm-mark", &face, format!("End {face}, on {name}"), end));
    }
    if let Some(member) = member {
        let asides = member.sheet().stats_in(Group::Defense).filter(|stat| !stat.aside.is_empty());
        marks.extend(asides.map(|stat| span("gm-aside", format!("{}: {}", stat.short, stat.aside))));
        marks.extend(member.answers().into_iter().map(|answer| {
            let id = answer.id.to_string();
            button("", answer.label.clone(), move || _ = desk.in_fight(Order::Answer(key, id.clone())))
        }));
    }
    if marks.is_empty() { nothing() } else { block("gm-marks", marks) }
}
