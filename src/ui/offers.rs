//! A list to pick from, each with what it would change.

use std::time::Duration;

use leptos::prelude::*;

use super::cards;
use super::fields::{Keyboard, local_field};
use super::session::Session;
use super::stats::with_minus;
use super::view::View;
use super::widgets::{
    block, button, chip, fold, group, heading, keyed, live, memo, named_button, para, plain, span, when,
};
use crate::hero::Hero;
use crate::rules::modifier::Label;
use crate::rules::named::Named;
use crate::sheet::Sheet;
use crate::sheet::changes::{Preview, preview};
use crate::sheet::form::Offer;
use crate::sheet::reference::matches;

/// Previews cost a sheet each, so they follow the hero only once typing pauses.
const PAUSE: Duration = Duration::from_millis(120);
/// A list no longer than this needs no search.
const SHORT_LIST: usize = 15;
/// A longer one is shown a page at a time, and an entry's preview is worked out only when it is opened.
pub const LONG_LIST: usize = 60;
const PAGE: usize = 12;

#[derive(Clone, Copy)]
struct Offers {
    session: Session,
    settled: RwSignal<(Hero, Sheet)>,
    offers: Memo<Vec<Offer>>,
    /// Closes a list that allows one choice.
    pick_one: Option<Callback<()>>,
}

pub fn list(session: Session, path: Label, label: &str, pick_one: Option<Callback<()>>) -> View {
    let now = move || {
        let hero = session.hero.get_untracked().fresh();
        let sheet = hero.sheet();
        (hero, sheet)
    };
    let settled = RwSignal::new(now());
    Effect::new(move |earlier: Option<Option<TimeoutHandle>>| {
        session.hero.track();
        earlier?.inspect(TimeoutHandle::clear);
        set_timeout_with_handle(move || _ = settled.try_update(|settled| *settled = now()), PAUSE).ok()
    });
    let offers = memo(move || (session.system.offers)(&settled.read().0, &path));
    let catalog = Offers { session, settled, offers, pick_one };

    let (search, only, pages) = (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(1));
    // Each match as its group and id, in the list's order.
    let found: Memo<Vec<(&str, &str)>> = memo(move || {
        let (search, only) = (search.read(), only.read());
        let wanted = |offer: &&Offer| {
            let mut texts = vec![offer.name, offer.pitch, offer.group];
            texts.extend(offer.options.iter().flat_map(|option| [option.name, option.pitch]));
            ["", offer.group].contains(&only.as_str()) && matches(&search, &texts)
        };
        offers.read().iter().filter(wanted).map(|offer| (offer.group, offer.id)).collect()
    });
    let room = move || if offers.read().len() > LONG_LIST { pages.get() * PAGE } else { LONG_LIST };
    let groups = |mut names: Vec<&str>| {
        names.dedup();
        names.into_iter().map(str::to_owned).collect::<Vec<_>>()
    };
    let filter = move |name: String| {
        let (label, chosen) = (if name.is_empty() { "All".to_owned() } else { name.clone() }, name.clone());
        chip(label, memo(move || *only.read() == chosen), Box::new(move || only.set(name.clone())))
    };
    let shelf = move |name: String| {
        let title = heading(3, plain(name.clone()));
        let ids = move || {
            found
                .read()
                .iter()
                .take(room())
                .filter(|(group, _)| *group == name)
                .map(|(_, id)| (*id).to_owned())
                .collect()
        };
        group(vec![title, keyed(ids, move |id| catalog.row(id))])
    };
    let mut parts = Vec::new();
    if offers.read_untracked().len() > SHORT_LIST {
        let all = move || groups([""].into_iter().chain(offers.read().iter().map(|offer| offer.group)).collect());
        parts.extend([local_field(label, Keyboard::Search, search), block("chips", vec![keyed(all, filter)])]);
    }
    let shown = move || groups(found.read().iter().take(room()).map(|(group, _)| *group).collect());
    parts.extend([
        block("offers", vec![keyed(shown, shelf)]),
        when(move || found.read().len() > room(), move || button("", "Show more", move || *pages.write() += 2)),
        when(move || found.read().is_empty(), || para("hint", "Nothing matches.")),
    ]);
    block("stack", parts)
}

impl Offers {
    fn row(self, id: String) -> View {
        let offer = memo(move || self.offers.read().iter().find(|offer| offer.id == id).cloned().unwrap_or_default());
        let Offer { name, pitch, options, .. } = offer.get_untracked();
        let is_long = self.offers.read_untracked().len() > LONG_LIST;
        if options.is_empty() {
            return self.pickable(offer, name.to_owned(), false, is_long);
        }
        let option = move |position: usize| {
            let option = memo(move || offer.read().options.get(position).cloned().unwrap_or_default());
            self.pickable(option, format!("{name}: {}", option.read_untracked().name), true, is_long)
        };
        let summary = group(vec![span("name", name), span("pitch", pitch), span("button", "Choose")]);
        block("offer", vec![fold("options", summary, move || group((0..options.len()).map(option).collect()))])
    }

    /// An option shows its card's text at once. A power shows it when opened.
    /// In a long list an option is only its name, and the numbers too wait until an entry is opened.
    fn pickable(self, offer: Memo<Offer>, full_name: String, is_option: bool, is_long: bool) -> View {
        let shown: Memo<Preview> = memo(move || {
            let (offer, settled) = (offer.read(), self.settled.read());
            if offer.exhausted { Preview::default() } else { preview(&settled.0, &settled.1, &offer.edits) }
        });
        let numbers = move || {
            live(move || {
                group(shown.read().numbers.iter().map(|change| span("change", with_minus(&change.moved()))).collect())
            })
        };
        let text = move || {
            live(move || {
                let mut parts = Vec::new();
                for card in &shown.read().cards {
                    if self.pick_one.is_some() {
                        parts.push(block("", vec![span("name", card.title.clone()), span("hint", card.usage.label())]));
                    }
                    parts.extend(card.text.iter().map(|paragraph| para("", paragraph.clone())));
                    parts.push(cards::table(card, Default::default()));
                }
                parts.extend(offer.read().details.iter().map(|detail| para("hint", detail.clone())));
                block("preview", parts)
            })
        };
        let Offer { name, pitch, .. } = offer.get_untracked();
        let about = match (is_option, is_long) {
            (true, true) => block("about", vec![span("name", name)]),
            (true, false) => block("about", vec![span("name", name), numbers(), text()]),
            (false, true) => fold("about", group(vec![span("name", name), span("pitch", pitch)]), move || {
                group(vec![numbers(), text()])
            }),
            (false, false) => fold("about", group(vec![span("name", name), span("pitch", pitch), numbers()]), text),
        };
        let pick = live(move || {
            let Offer { taken, exhausted, edits, .. } = offer.get();
            let (face, joint) = match (self.pick_one, taken) {
                (Some(_), _) => ("Choose", ""),
                (None, 0) => ("Add", ""),
                (None, _) => ("Again", ":"),
            };
            let take = move || {
                self.session.edit(edits.clone(), false);
                self.pick_one.inspect(|close| close.run(()));
            };
            if exhausted {
                span("taken", "Picked")
            } else {
                named_button("", face, format!("{face}{joint} {full_name}"), take)
            }
        });
        block("offer pickable", vec![about, pick])
    }
}
