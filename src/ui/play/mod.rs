//! The Play view: all that a player needs through an evening.

mod effects;
mod health;
mod jumps;
mod settings;

use leptos::prelude::*;

use super::session::Session;
use super::{build, cards, dock, form, reference, stats};
use crate::sheet::stat::Group;
use crate::ui::view::View;
use crate::ui::widgets::{block, fold, group, live, nothing, para, plain, section};

pub fn play(session: Session) -> View {
    let sheet = session.sheet.get_untracked();
    let aim = block(
        "aim",
        vec![form::inputs(
            session,
            session.numbers.part(Box::new(|before, after| before.aim == after.aim), |sheet| sheet.aim.clone()),
        )],
    );
    let toggles: Vec<&str> = sheet.aim.iter().map(|input| &*input.label).collect();
    let aim = group(vec![aim, reference::glossary(session, &toggles.join(" "))]);
    let mut remedies = vec!["Temporary hit points"];
    remedies.extend(sheet.reserves.iter().map(|each| &*each.label));
    let tiles = |class, wanted| stats::tiles(session, class, wanted, true);
    let difficulties: Vec<String> = sheet.difficulties.iter().map(|(name, total)| format!("{name} {total}")).collect();
    let rolls_defenses = sheet.stats_in(Group::Defense).any(|stat| stat.roll.is_some());
    let legend = || para("hint", format!("Your chance at each difficulty: {}.", difficulties.join(" · ")));

    let body = vec![
        block("at-head", vec![build::title(session)]),
        block(
            "at-health panel stack",
            vec![
                health::health(session),
                tiles("shields", Group::Defense),
                if rolls_defenses { legend() } else { nothing() },
                stats::facts(session, |sheet| &sheet.traits),
                block(
                    "help",
                    vec![
                        para("hint", "Tap any number to see where it comes from."),
                        reference::glossary(session, &remedies.join(" ")),
                    ],
                ),
            ],
        ),
        section(
            "at-turn panel stack",
            "Your turn",
            vec![effects::turn(session), effects::effects(session), tiles("list", Group::Combat)],
        ),
    ];
    let checks = section(
        "at-checks panel",
        "Checks",
        vec![legend(), tiles("list", Group::Ability), tiles("list", Group::Skill), stats::more_numbers(session, true)],
    );
    let acts = vec![
        section(
            "at-attack",
            "Attack and powers",
            vec![
                cards::card(session, sheet.attack.key.clone(), true, aim),
                settings::real_dice(session),
                health::allies(session),
                cards::cards(session, true),
            ],
        ),
        section(
            "at-rest panel stack",
            "Between fights",
            vec![
                cards::buttons(session, |sheet| sheet.standing.rests.clone()),
                settings::stay_awake(),
                group(vec![
                    fold("fold", plain("Log"), move || log(session)),
                    fold("fold rules", plain("Look up a rule"), move || reference::look_up(session)),
                    fold("fold", plain("Story and notes"), move || {
                        group(vec![stats::facts(session, |sheet| &sheet.story), build::notes(session)])
                    }),
                ]),
            ],
        ),
    ];
    let dock = dock::dock(vec![
        dock::explanation(session),
        dock::die_pad(session),
        dock::result(session),
        dock::prompts(session),
    ]);
    block(
        "play",
        vec![jumps::jumps(), block("columns", vec![block("column", body), block("column", acts), checks]), dock],
    )
}

fn log(session: Session) -> View {
    let log = super::widgets::memo(move || session.hero.read().log.clone());
    live(move || match log.read().entries() {
        [] => para("hint", "Rolls, wounds and rests will be listed here."),
        entries => block("log", entries.iter().rev().map(|entry| block("", vec![dock::event(entry)])).collect()),
    })
}
