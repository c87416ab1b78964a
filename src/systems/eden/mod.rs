//! The Spirits of Eden variants, as a layer over any rule set that describes itself as a `layer::Host`.

mod adjustments;
mod affliction_cards;
mod attempt;
mod blow;
mod combat;
mod death;
mod feat;
mod injury;
mod lasting;
mod marks;
mod onset;
mod recovery;
pub(super) mod shape;
mod skills;
mod stunts;
mod track;

pub(super) use self::combat::adjust_attack;
use self::track::Track;
use super::layer::{Host, Talent};
use crate::rules::health::Status;
use crate::rules::modifier::Total;
use crate::rules::named::Named;
use crate::sheet::Sheet;
use crate::sheet::card::{Card, Usage};
use crate::sheet::form::{Form, Input};
use crate::sheet::moves::{Move, Question, Roll, RollKind, Row, Uses};
use crate::sheet::standing::Footing;

pub(super) const KEY: &str = "eden";
/// Ends the name of each effect that the layer gives.
pub(super) const EFFECT_MARK: &str = " (Eden)";
const AIM: &str = "eden/aim";

const ACTIONS: &str = "Eden: actions";
const AFFLICTIONS: &str = "Eden: injuries and taboos";

/// All that the layer's parts know of the hero.
struct Eden<'a> {
    host: &'a Host<'a>,
    footing: &'a Footing<'a>,
    /// The inputs under `eden`, and under `eden/aim`.
    form: Form<'a>,
    aim: Form<'a>,
    tracks: Vec<Track<'a>>,
    status: Status,
}

pub(super) fn lay_over(host: &Host, footing: &mut Footing, sheet: &mut Sheet) {
    footing.vitals.dies_at = Some(-footing.vitals.bloodied);
    let form = Form::new(footing.hero).under(KEY);
    let eden = Eden {
        host,
        footing,
        aim: form.under("aim"),
        form,
        tracks: track::read(footing.hero.node()),
        status: footing.play.health.status(&footing.vitals),
    };
    // Cards are large, so their list should not be moved again and again.
    sheet.cards.reserve(20);
    let parts = [
        affliction_cards::add,
        death::add,
        feat::add,
        onset::add,
        recovery::add,
        blow::add,
        marks::add,
        combat::add,
        skills::add,
        stunts::add,
    ];
    for add in parts {
        add(&eden, sheet);
    }
}

impl Eden<'_> {
    /// The host's name for a talent, and what it adds to a check.
    fn talent(&self, sheet: &Sheet, talent: Talent) -> (&'static str, Total) {
        match sheet.stat((self.host.stat)(talent)) {
            Some(stat) => (stat.label, stat.roll.as_ref().map_or(&stat.total, |(_, bonus)| bonus).clone()),
            None => (talent.label(), Total::default()),
        }
    }

    fn is_trained(&self, skill: Talent) -> bool {
        (self.host.trained)((self.host.stat)(skill))
    }

    fn is_bloodied(&self) -> bool {
        self.status >= Status::Bloodied
    }

    fn has_spent(&self, id: &str) -> bool {
        self.footing.play.used.iter().any(|used| used == id)
    }

    fn has_open(&self, question: &str) -> bool {
        self.footing.play.prompts.iter().any(|id| id == question)
    }
}

/// The card's key is also the id of its main move.
fn card(shelf: &'static str, id: &'static str, title: &str, timing: &'static str, text: String) -> Card {
    Card {
        key: id.to_owned(),
        power: Some(id),
        title: title.to_owned(),
        timing,
        text: vec![text],
        shelf,
        ..Card::default()
    }
}

fn ask(sheet: &mut Sheet, mut question: Question, inputs: Vec<Input>) {
    question.inputs = inputs;
    sheet.questions.push(question);
}

fn once_a_day(mut limited: Move, id: &'static str, label: &'static str) -> Move {
    limited.uses = Some(Uses { id: id.into(), label: label.into(), count: 1, usage: Usage::Daily });
    limited
}

fn check(bonus: Total, failure: Row, success: Row) -> Roll {
    Roll::rows(RollKind::Check, bonus, vec![failure, success])
}

fn passes(dc: i32) -> Row {
    Row::new(dc, format!("passes DC {dc}"))
}

fn fails(dc: i32) -> Row {
    Row::new(0, format!("fails DC {dc}"))
}
