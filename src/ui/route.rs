//! What the address's fragment asks for.

use crate::browser::page;
use crate::rules::named::{Named, named};

named! {
    Tab {
        Build: "Build",
        Play: "Play",
        Print: "Print",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Hero(String),
    /// A hero's code, as in a shared link.
    Link(String),
    /// The code in a table link.
    Join(String),
    Rules,
    PrintMany,
    /// One of the GM's pages, by the path after `#/table/`.
    Table(String),
}

pub const HOME: &str = "#/";
pub const RULES: &str = "#/rules";
pub const PARTY: &str = "#/table/party";
pub const JOIN: &str = "#/table/join/";
pub const PRINT_MANY: &str = "#/print";

pub fn to_hero(id: &str, tab: Tab) -> String {
    format!("#/{}/{}", tab.id(), page::encode(id))
}

pub fn parse(fragment: &str) -> (Route, Tab) {
    if let Some(code) = fragment.strip_prefix(&JOIN[1..]) {
        return (Route::Join(code.to_owned()), Tab::default());
    }
    let Some(path) = fragment.strip_prefix('/').or(fragment.is_empty().then_some("")) else {
        return (Route::Link(fragment.to_owned()), Tab::default());
    };
    let (first, id) = path.split_once('/').unwrap_or((path, ""));
    match (Tab::from_id(first), id) {
        (Some(Tab::Print), "") => (Route::PrintMany, Tab::Print),
        (Some(tab), id) => (Route::Hero(page::decode(id)), tab),
        (None, _) if first == "rules" => (Route::Rules, Tab::default()),
        (None, page) if first == "table" => (Route::Table(page.to_owned()), Tab::default()),
        (None, _) => (Route::Home, Tab::default()),
    }
}
