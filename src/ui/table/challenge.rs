//! The skill challenge counter.

use leptos::prelude::*;

use super::desk::Desk;
use super::party::best_at_skills;
use crate::table::challenge::{Challenge, FAILURES, MOST_COMPLEXITY, Mark};
use crate::table::{Order, party};
use crate::ui::view::{View, element};
use crate::ui::widgets::{block, button, chip, heading, live, live_text, memo, named_block, para, plain, span};

pub fn page(desk: Desk) -> View {
    let challenge = memo(move || desk.table.read().challenge);
    let mark = move |mark: Mark| move || _ = desk.order(Order::Challenge(mark));
    let choice = |complexity: i32| {
        let choose = mark(Mark::Complexity(complexity));
        chip(complexity.to_string(), memo(move || challenge.get().complexity == complexity), Box::new(choose))
    };
    let choices: Vec<View> = (1..=MOST_COMPLEXITY).map(choice).collect();
    let complexity = named_block("chips", "group", "Complexity".to_owned()).holding(choices);
    let pips = live(move || {
        let Challenge { complexity, successes, failures } = challenge.get();
        let row = |class, count: i32, filled: i32| {
            block(class, (0..count).map(|at| span(if at < filled { "gm-filled" } else { "" }, "")).collect())
        };
        let rows = vec![
            row("gm-pips", Challenge::needed(complexity), successes),
            row("gm-pips gm-failures", FAILURES, failures),
        ];
        block("stack", rows)
    });
    let state = element("p").class("headline").attr("role", "status").around(live_text(move || challenge.get().text()));
    let difficulties = live(move || {
        let groups = party::by_system(&desk.party.read());
        let named = groups.iter().take(1).flat_map(|(_, members)| members[0].sheet().difficulties.iter());
        let parts: Vec<String> = named.map(|(name, total)| format!("{name} {total}")).collect();
        para("hint", if parts.is_empty() { String::new() } else { format!("Totals to reach: {}.", parts.join(", ")) })
    });
    let about = "For a chase, a parley or a long climb: the heroes take turns at skill checks, and you mark each result. They need all the successes before the third failure. More complexity asks for more.";
    let counter = vec![
        para("hint", about),
        block("row", vec![span("label", "Complexity"), complexity]),
        pips,
        state,
        block(
            "even",
            vec![
                button("mend", "Success", mark(Mark::Success)),
                button("harm", "Failure", mark(Mark::Failure)),
                button("", "Start over", mark(Mark::StartOver)),
            ],
        ),
        difficulties,
    ];
    block("gm-page", vec![heading(1, plain("Skill challenge")), block("panel stack", counter), best_at_skills(desk)])
}
