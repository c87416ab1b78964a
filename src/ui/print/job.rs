//! What is to be printed, and the documents that it comes to. Each document starts a page.

use super::choices::{Choices, Pages, Paper, State};
use super::{blank, cards, link, rules, sheet};
use crate::hero::Hero;
use crate::systems::System;
use crate::ui::view::View;

#[derive(Clone, PartialEq)]
pub enum Item {
    Hero(Hero),
    Blank(&'static System),
    Rules(&'static System),
    EdenRules,
}

pub fn documents(items: &[Item], choices: Choices) -> Vec<View> {
    let mut documents = Vec::new();
    for item in items {
        match item {
            Item::Hero(hero) => add_hero(hero, choices, &mut documents),
            Item::Blank(system) => documents.push(blank::page(system)),
            Item::Rules(system) => documents.extend(rules::pages(system)),
            Item::EdenRules => documents.push(rules::eden_page()),
        }
    }
    documents
}

fn add_hero(hero: &Hero, choices: Choices, documents: &mut Vec<View>) {
    let mut hero = if choices.state == State::Fresh { hero.fresh() } else { hero.clone() };
    // The QR code is made from this hero too, so it gives away no notes that the page leaves out.
    if choices.without_notes {
        hero = hero.without_notes();
    }
    let sheet = hero.sheet();
    if choices.pages != Pages::Cards {
        documents.push(sheet::page(&sheet, link::corner(&hero)));
        documents.extend(sheet::shelves(&sheet));
    }
    if choices.pages != Pages::Sheet {
        documents.push(cards::deck(&sheet));
    }
}

pub fn paper_class(paper: Paper) -> &'static str {
    match paper {
        Paper::Either => "pr-either",
        Paper::A4 => "pr-a4",
        Paper::Letter => "pr-letter",
    }
}
