//! A rule set's inputs, as data. Each names the path in the hero that it edits, and takes its limits from the shape there.

use std::sync::Arc;
use std::{fmt, ptr};

use serde_json::Value;

use crate::hero::{Hero, Node};
use crate::play::edit::Edit;
use crate::rules::modifier::Label;
use crate::rules::named::Named;
use crate::save::shape::Shape;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    /// Also its key among its neighbours.
    pub path: Label,
    pub label: Label,
    pub hint: Label,
    pub control: Control,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Control {
    Text {
        value: Arc<str>,
        long: bool,
    },
    Number {
        value: Option<i32>,
        least: i32,
        most: i32,
        /// It has no default, so an empty field means something.
        optional: bool,
    },
    /// A row of numbers in one field.
    Numbers(Vec<i32>),
    Switch(bool),
    /// A few options, all in view.
    Chips(Vec<Chip>),
    Menu {
        value: String,
        options: Vec<(&'static str, &'static str)>,
    },
    Button(Vec<Edit>),
    Group {
        style: GroupStyle,
        /// Shared, since the page copies an input at each level on the way to it.
        inputs: Arc<Vec<Input>>,
    },
    /// A fold whose inputs are made only while it is open, so that a long form costs nothing on other edits.
    Drawer(Drawer),
    /// Offers what the other saved heroes of the rule set have written at this path. See [`reusable`].
    Reuse(Label),
    /// The buttons of the moves in `Sheet::tools` that have these ids.
    Moves(Vec<Label>),
    /// A searchable list of what the rule set offers for this input's path.
    Catalog,
    /// The same, where a choice replaces the last. It opens and closes as `open` changes.
    PickOne {
        prompt: Label,
        open: bool,
    },
    #[default]
    Note,
}

/// Makes the inputs from the hero and the drawer's path.
#[derive(Clone, Copy)]
pub struct Drawer(pub fn(&Hero, &str) -> Vec<Input>);

impl PartialEq for Drawer {
    fn eq(&self, other: &Self) -> bool {
        ptr::fn_addr_eq(self.0, other.0)
    }
}

impl fmt::Debug for Drawer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Drawer")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GroupStyle {
    Section,
    Row,
    /// One entry of a list.
    Entry,
    /// Folded until opened.
    Fold,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub label: Label,
    pub chosen: bool,
    pub edits: Vec<Edit>,
}

impl Chip {
    /// One that sets a key.
    pub fn setting(label: Label, chosen: bool, path: String, value: Value) -> Self {
        Self { label, chosen, edits: vec![Edit::Set(path, value)] }
    }
}

/// Something that can be added to a hero. One with options is added by choosing among them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    pub id: &'static str,
    pub name: &'static str,
    pub group: &'static str,
    pub pitch: &'static str,
    /// What it gives beyond the numbers and cards that a preview finds.
    pub details: Vec<String>,
    pub taken: usize,
    /// Taking it again would give nothing.
    pub exhausted: bool,
    pub edits: Vec<Edit>,
    pub options: Vec<Offer>,
}

impl Input {
    pub fn new(path: impl Into<Label>, label: impl Into<Label>, control: Control) -> Self {
        Self { path: path.into(), label: label.into(), hint: Label::default(), control }
    }

    pub fn group(style: GroupStyle, key: impl Into<Label>, label: impl Into<Label>, inputs: Vec<Input>) -> Self {
        Self::new(key, label, Control::Group { style, inputs: Arc::new(inputs) })
    }

    pub fn drawer(path: impl Into<Label>, label: impl Into<Label>, fill: fn(&Hero, &str) -> Vec<Input>) -> Self {
        Self::new(path, label, Control::Drawer(Drawer(fill)))
    }

    pub fn hint(self, hint: impl Into<Label>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn children(&self) -> &[Input] {
        match &self.control {
            Control::Group { inputs, .. } => inputs,
            _ => &[],
        }
    }
}

/// The named objects that `others` hold at a path, or in a list there, and that `hero` lacks.
/// Each comes once, with the edit that copies it.
pub fn reusable(hero: &Hero, others: &[Hero], path: &str) -> Vec<Chip> {
    fn written<'a>(hero: &'a Hero, path: &str) -> Vec<&'a Value> {
        let held = hero.node().get(path);
        held.items().chain([held]).map(|node| node.0).filter(|value| value.is_object()).collect()
    }
    let is_list = matches!(hero.system.shape.at(path), Some(Shape::List(..)));
    let (mut seen, mut found) = (written(hero, path), Vec::new());
    for other in others.iter().filter(|other| other.system == hero.system && other.id != hero.id) {
        for value in written(other, path) {
            if !seen.contains(&value) {
                seen.push(value);
                let label = format!("{} from {}", Node(value).get("name").text_or("Unnamed"), other.name());
                let edit = if is_list { Edit::Push } else { Edit::Set };
                found.push(Chip {
                    label: label.into(),
                    chosen: false,
                    edits: vec![edit(path.to_owned(), value.clone())],
                });
            }
        }
    }
    found
}

/// The title and the inputs of one entry of a list.
pub type Titled = (String, Vec<Input>);

/// Makes the inputs for the keys under one path of a hero.
#[derive(Clone)]
pub struct Form<'a> {
    hero: &'a Hero,
    prefix: String,
}

impl<'a> Form<'a> {
    pub fn new(hero: &'a Hero) -> Self {
        Self { hero, prefix: String::new() }
    }

    pub fn under(&self, key: &str) -> Self {
        Self { hero: self.hero, prefix: self.path(key) + "/" }
    }

    pub fn path(&self, key: &str) -> String {
        [&self.prefix, key].concat()
    }

    pub fn node(&self, key: &str) -> Node<'a> {
        self.here().get(key)
    }

    /// The object that its keys are in.
    pub fn here(&self) -> Node<'a> {
        self.prefix.strip_suffix('/').map_or(self.hero.node(), |path| self.hero.node().get(path))
    }

    fn input(&self, key: &str, label: impl Into<Label>, control: Control) -> Input {
        Input::new(self.path(key), label, control)
    }

    pub fn text(&self, key: &str, label: impl Into<Label>) -> Input {
        self.input(key, label, Control::Text { value: self.node(key).text().into(), long: false })
    }

    pub fn long_text(&self, key: &str, label: &'static str) -> Input {
        self.input(key, label, Control::Text { value: self.node(key).text().into(), long: true })
    }

    pub fn notes(&self) -> Input {
        Input::new("notes", "Notes", Control::Text { value: self.hero.notes.clone(), long: true })
    }

    /// With no default, the field may be left empty.
    pub fn number(&self, key: &str, label: impl Into<Label>, default: Option<i32>) -> Input {
        let Some(Shape::Int(least, most)) = self.hero.system.shape.at(&self.path(key)) else {
            unreachable!("{key} is not a number in the shape")
        };
        self.input(
            key,
            label,
            Control::Number {
                value: self.node(key).int().or(default),
                least: least as i32,
                most: most as i32,
                optional: default.is_none(),
            },
        )
    }

    pub fn numbers(&self, key: &str, label: &'static str) -> Input {
        self.input(key, label, Control::Numbers(self.node(key).items().filter_map(Node::int).collect()))
    }

    pub fn switch(&self, key: &str, label: &'static str) -> Input {
        self.input(key, label, Control::Switch(self.node(key).flag()))
    }

    /// The first option is the default. An empty id stands for no choice.
    pub fn menu(&self, key: &str, label: &'static str, options: Vec<(&'static str, &'static str)>) -> Input {
        let chosen = options.iter().find(|(id, _)| *id == self.node(key).text()).or(options.first());
        let value = chosen.map_or("", |(id, _)| id).to_owned();
        self.input(key, label, Control::Menu { value, options })
    }

    /// A menu of all of a kind, which shows `value` whether it is stored or a default.
    pub fn named<T: Named>(&self, key: &str, label: &'static str, value: T) -> Input {
        self.input(key, label, Control::Menu { value: value.id().to_owned(), options: T::menu() })
    }

    pub fn reuse(&self, key: &str, label: impl Into<Label>) -> Input {
        Input::new("reuse", label, Control::Reuse(self.path(key).into()))
    }

    pub fn optional_menu(
        &self,
        key: &str,
        label: &'static str,
        none: &'static str,
        mut options: Vec<(&'static str, &'static str)>,
    ) -> Input {
        options.insert(0, ("", none));
        self.menu(key, label, options)
    }

    /// The entries of a list, each with a button to remove it, and then a button to add `new`.
    pub fn list(&self, key: &str, noun: &str, new: Value, entry: &dyn Fn(&Form) -> Vec<Input>) -> Vec<Input> {
        self.titled_list(key, noun, new, &|form, _| (String::new(), entry(form)))
    }

    /// The same, where each entry is told its position and gives a title, which its remove button stands beside.
    pub fn titled_list(&self, key: &str, noun: &str, new: Value, entry: &dyn Fn(&Form, usize) -> Titled) -> Vec<Input> {
        let entries = (0..self.node(key).items().len()).map(|position| {
            let at = format!("{key}/{position}");
            let (title, mut inputs) = entry(&self.under(&at), position);
            let remove = Control::Button(vec![Edit::Remove(self.path(&at))]);
            let place = if title.is_empty() { inputs.len() } else { 0 };
            inputs.insert(place, Input::new("remove", format!("Remove {noun} {}", position + 1), remove));
            Input::group(GroupStyle::Entry, self.path(&at), title, inputs)
        });
        let article = if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        let add =
            Input::new("add", format!("Add {article} {noun}"), Control::Button(vec![Edit::Push(self.path(key), new)]));
        entries.chain([add]).collect()
    }
}
