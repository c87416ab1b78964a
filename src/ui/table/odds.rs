//! "How would this fight go?" The simulator runs a few milliseconds at a time, so that the page keeps answering.

use std::time::Duration;

use leptos::prelude::*;

use super::desk::Desk;
use super::gauge;
use crate::table::fight::Fight;
use crate::table::party::Member;
use crate::table::simulator::{FIGHTS, Simulator, TACTICS, Tally, Usage};
use crate::ui::view::View;
use crate::ui::widgets::{block, fold, group, heading, live, memo, named_block, para, plain, span};

const SLICE_MS: i64 = 10;
/// Fights between two looks at the clock.
const BATCH: u32 = 10;
/// The same fight always gets the same answer.
const SEED: u64 = 1;

#[derive(Clone, Copy)]
struct Run {
    simulator: StoredValue<Option<Simulator>>,
    /// Raised when the fight changes, which stops the slices of the run before.
    number: StoredValue<u32>,
    tally: RwSignal<Tally>,
    usage: RwSignal<Vec<Usage>>,
    obstacle: RwSignal<String>,
}

pub fn odds(desk: Desk) -> View {
    block("panel gm-odds", vec![fold("fold", plain("How would this fight go?"), move || answer(desk))])
}

fn answer(desk: Desk) -> View {
    let run = Run {
        simulator: StoredValue::new(None),
        number: StoredValue::new(0),
        tally: RwSignal::default(),
        usage: RwSignal::default(),
        obstacle: RwSignal::default(),
    };
    let sides = memo(move || {
        let fight = Fight { combatants: desk.table.read().fight.combatants.clone(), ..Fight::default() };
        let heroes = match desk.table.read().fight.is_running() {
            true => fight.combatants.iter().filter_map(|each| each.member(&desk.saved.read()).cloned()).collect(),
            false => desk.party.get(),
        };
        (heroes, fight)
    });
    Effect::new(move || {
        let (heroes, fight) = sides.get();
        *run.number.write_value() += 1;
        run.later(Box::new(move || run.begin(&heroes, &fight)));
    });
    let tactics = || block("stack hint", TACTICS.iter().map(|&line| para("", line)).collect());
    block(
        "stack",
        vec![
            live(move || para("hint", run.obstacle.get())),
            live(move || run.tally.with(results)),
            live(move || run.usage.with(|usage| powers(usage))),
            fold("fold", plain("The tactics"), tactics),
        ],
    )
}

impl Run {
    fn later(self, work: Box<dyn FnOnce()>) {
        let number = self.number.get_value();
        let unless_overtaken = move || {
            if self.number.try_get_value() == Some(number) {
                work();
            }
        };
        set_timeout(unless_overtaken, Duration::ZERO);
    }

    fn begin(self, heroes: &[Member], fight: &Fight) {
        let simulator = Simulator::new(heroes, fight, SEED);
        self.obstacle.set(simulator.as_ref().err().cloned().unwrap_or_default());
        self.usage.set(simulator.as_ref().map(|simulator| simulator.usage.clone()).unwrap_or_default());
        self.simulator.set_value(simulator.ok());
        self.slice();
    }

    fn slice(self) {
        let mut held = self.simulator.write_value();
        let Some(simulator) = held.as_mut() else { return self.tally.set(Tally::default()) };
        let now = || js_sys::Date::now() as i64;
        let end = now() + SLICE_MS;
        while simulator.tally.fights < FIGHTS && now() < end {
            simulator.run(BATCH);
        }
        self.tally.set(simulator.tally.clone());
        if simulator.tally.fights < FIGHTS {
            self.later(Box::new(move || self.slice()));
        }
    }
}

fn results(tally: &Tally) -> View {
    if tally.fights == 0 {
        return group(Vec::new());
    }
    let figure =
        |label: &str, count| block("gm-cell", vec![span("gm-figure", tally.percent(count)), span("label", label)]);
    let figures = vec![
        figure("the party wins", tally.wins),
        figure("a hero drops", tally.drops),
        figure("a hero dies", tally.deaths),
    ];
    let hp_left = tally.hp_left.iter().enumerate().map(|(at, &count)| ((at * 10).to_string(), count)).collect();
    let note = match tally.fights < FIGHTS {
        true => format!("Fight {} of {FIGHTS}…", tally.fights),
        false => format!("From {FIGHTS} simulated fights, so each chance is good to about 2 points."),
    };
    let plots =
        vec![plot("Rounds", tally.round_bars(), tally), plot("Party's hit points left, up to (%)", hp_left, tally)];
    group(vec![block("gm-figures", figures), block("gm-plots", plots), para("hint gm-progress", note)])
}

fn plot(title: &str, bars: Vec<(String, u32)>, tally: &Tally) -> View {
    let tallest = bars.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let spoken: Vec<String> = bars.iter().map(|(label, count)| format!("{label}: {}", tally.percent(*count))).collect();
    let column = |(label, count): (String, u32)| {
        let share = if count == tallest { tally.percent(count) } else { String::new() };
        block("", vec![span("gm-share", share), gauge("gm-bar", count as i32, tallest as i32), span("", label)])
    };
    let columns: Vec<View> = bars.into_iter().map(column).collect();
    let name = format!("{title}. {}", spoken.join(", "));
    block("", vec![span("label", title), named_block("gm-plot", "img", name).holding(columns)])
}

fn powers(usage: &[Usage]) -> View {
    let list = |title: &'static str, titles: fn(&Usage) -> &[String]| {
        let holders = usage.iter().filter(|each| !titles(each).is_empty());
        let line = |each: &Usage| {
            block("fact", vec![span("label", &each.hero), plain(" "), span("hint", titles(each).join(", "))])
        };
        let lines: Vec<View> = holders.map(line).collect();
        group(if lines.is_empty() { lines } else { vec![block("", vec![heading(2, plain(title)), group(lines)])] })
    };
    group(vec![
        list("Powers that it does not use", |each| &each.unused),
        list("Used only for their damage or healing", |each| &each.played),
        list("Used only for what they add to the sheet's numbers", |each| &each.counted),
    ])
}
