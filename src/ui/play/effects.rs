//! The turn, and the conditions and effects that run on it.

use std::rc::Rc;

use leptos::prelude::*;

use crate::play::Action;
use crate::rules::damage::DamageType;
use crate::rules::effect::{Effect, Until};
use crate::rules::named::Named;
use crate::rules::turn::Freedom;
use crate::save::limits;
use crate::sheet::standing::Standing;
use crate::sheet::{Sheet, counted, listed};
use crate::ui::cards::buttons;
use crate::ui::fields::{Keyboard, local_field, local_menu, number_field, number_in};
use crate::ui::reference::with_terms;
use crate::ui::session::Session;
use crate::ui::view::View;
use crate::ui::widgets::{block, button, fold, group, heading, live, memo, para, plain, span, when};

pub fn turn(session: Session) -> View {
    let actions = session.part(|sheet| actions_text(&sheet.standing));
    let actions = live(move || with_terms(session, &actions.read()));
    group(vec![block("allowance", vec![actions]), buttons(session, |sheet| sheet.standing.turn_moves.clone())])
}

fn actions_text(standing: &Standing) -> String {
    let left: Vec<&str> = standing.actions_left.iter().map(|cost| cost.id()).collect();
    let actions = match (standing.in_turn, standing.freedom, left.len()) {
        (false, ..) | (_, Freedom::NoActions, _) => standing.allowance().to_owned(),
        (.., 0) => "No action is left this turn.".to_owned(),
        (_, Freedom::OneAction, count) => format!("Left this turn: {} of any kind.", counted(count as i32, "action")),
        _ => format!("Left this turn: {}.", listed(&left, "and")),
    };
    actions + if standing.grants_advantage { " You grant combat advantage." } else { "" }
}

pub fn effects(session: Session) -> View {
    let has_gifts = session.part(|sheet| !sheet.gifts.is_empty());
    let keys = |sheet: &Sheet| {
        sheet.standing.effects.iter().filter_map(|effect| Some(effect.moves.last()?.id.to_string())).collect()
    };
    let row = move |key: String| {
        let effect = session.part(move |sheet| {
            sheet.standing.effects.iter().find(|effect| effect.moves.iter().any(|each| each.id == key)).cloned()
        });
        let text = live(move || {
            let parts = effect
                .read()
                .iter()
                .flat_map(|effect| {
                    [
                        span("name", effect.name.clone()),
                        span("hint", effect.lasts.clone()),
                        with_terms(session, &effect.text),
                    ]
                })
                .collect();
            group(parts)
        });
        block(
            "effect",
            vec![
                text,
                buttons(session, move |_| effect.read().iter().flat_map(|effect| effect.moves.clone()).collect()),
            ],
        )
    };
    block(
        "",
        vec![
            session.numbers.rows(keys, row),
            fold("fold", plain("Add a condition or effect"), move || adder(session)),
            when(move || has_gifts.get(), move || fold("fold", plain("Receive from an ally"), move || gifts(session))),
        ],
    )
}

fn gifts(session: Session) -> View {
    let hint = para("hint", "When another hero uses a power on you, tap it here. Their card says which one it is.");
    block("stack", vec![hint, buttons(session, |sheet| sheet.gifts.clone())])
}

fn adder(session: Session) -> View {
    let text = |start: &str| RwSignal::new(start.to_owned());
    let sheet = session.sheet.get_untracked();
    let durations: Vec<_> = sheet.durations.iter().map(|until| (until.id(), until.label())).collect();
    let until = text(durations[0].0);
    let lasts = move || Until::from_id(&until.get_untracked()).unwrap_or_default();
    let gain = move |effect: Effect| session.act(Action::Gain(effect));
    let number = |label: &str, value: RwSignal<String>, range: (i32, i32)| {
        let set = move |number: Option<i32>, _| value.set(number.map(|number| number.to_string()).unwrap_or_default());
        number_field(label.to_owned(), memo(move || value.get()), range, Rc::new(set)).view()
    };
    let conditions = sheet.conditions.iter().cloned().map(|condition| {
        button("chip", condition.name.clone(), move || gain(Effect { until: lasts(), ..condition.clone() }))
    });

    let (ongoing, kind) = (text("5"), text(DamageType::default().id()));
    let add_ongoing = move || match number_in(&ongoing.get_untracked()) {
        Some(amount @ 1..) => {
            let kind = DamageType::from_id(&kind.get_untracked()).unwrap_or_default();
            gain(session.sheet.get_untracked().ongoing(amount, kind, lasts()))
        }
        _ => session.app.error.set("Ongoing damage needs an amount of 1 or more.".to_owned()),
    };

    let targets = (session.system.targets)();
    let (name, target, bonus) = (text(""), text(targets[0].0), text("2"));
    let add_own = move || {
        let name = Some(name.get_untracked()).filter(|name| !name.trim().is_empty());
        let (target, amount) = (target.get_untracked(), number_in(&bonus.get_untracked()).unwrap_or(0));
        let effect = Effect::new(name.unwrap_or_else(|| "My effect".to_owned()), lasts());
        gain(if amount == 0 { effect } else { effect.giving(amount, &[&target]) });
    };
    let most = limits::BONUS as i32;
    block(
        "stack",
        vec![
            local_menu("It lasts", durations, until),
            block("chips", conditions.collect()),
            heading(3, plain("Ongoing damage")),
            block(
                "pair",
                vec![number("Each turn", ongoing, (1, most)), local_menu("Of type", sheet.damage_menu(), kind)],
            ),
            button("", "Add ongoing damage", add_ongoing),
            heading(3, plain("Something else")),
            local_field("Effect name", Keyboard::Line, name),
            block(
                "pair",
                vec![number("Bonus or penalty", bonus, (-most, most)), local_menu("Applies to", targets, target)],
            ),
            button("", "Add effect", add_own),
        ],
    )
}
