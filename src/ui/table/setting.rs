//! The party that monsters and their budget are measured against.

use std::sync::Arc;

use leptos::prelude::*;

use super::desk::Desk;
use crate::hero::Hero;
use crate::sheet::Sheet;
use crate::table::budget::{TOP_LEVEL, USUAL_PARTY};
use crate::table::fight::MOST_COMBATANTS;
use crate::table::party;
use crate::ui::widgets::memo;

/// Whom the fight is for: the party or, while there is none, the heroes that the table link would make.
#[derive(Clone, Copy)]
pub struct Setting {
    /// A hero of the table, and the party's level.
    pub model: Memo<(Hero, i32)>,
    /// That hero's sheet, for the game's conditions, durations and damage types.
    pub sheet: Memo<Arc<Sheet>>,
    /// What the GM typed in place of the party's level and size.
    pub level: RwSignal<Option<i32>>,
    pub heroes: RwSignal<Option<i32>>,
}

impl Setting {
    pub fn new(desk: Desk, pattern: Memo<Hero>) -> Self {
        let model = memo(move || party::model(&desk.party.read(), &pattern.read()));
        let sheet = Memo::new_with_compare(move |_| Arc::new(model.read().0.sheet()), |_, _| true);
        Self { model, sheet, level: RwSignal::new(None), heroes: RwSignal::new(None) }
    }

    pub fn party_level(self) -> i32 {
        self.level.get().unwrap_or_else(|| self.model.read().1).clamp(1, TOP_LEVEL)
    }

    pub fn party_size(self, desk: Desk) -> i32 {
        let present = Some(desk.party.read().len() as i32).filter(|&count| count > 0);
        self.heroes.get().or(present).unwrap_or(USUAL_PARTY).clamp(1, MOST_COMBATANTS as i32)
    }

    pub fn has_quick_monsters(self) -> bool {
        self.model.read().0.system.monsters.is_some()
    }
}
