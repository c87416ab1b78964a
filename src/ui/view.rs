//! One view type for the whole page.
//!
//! Leptos compiles each `view!` to a type of its own, with its own code to build, update and drop it. An [`Element`]
//! holds its tag and attributes as data instead, so that code exists once. Effects and keyed lists are Leptos's own.

use std::borrow::Cow;

use leptos::prelude::{Owner, RenderEffect};
use leptos::tachys::renderer::{RemoveEventHandler, Rndr};
use leptos::tachys::view::{Mountable, Render};
use wasm_bindgen::JsCast;
use web_sys::{Element as DomElement, Event, Node};

const SVG: &str = "http://www.w3.org/2000/svg";

pub enum View {
    Text(String),
    Element(Element),
    Group(Vec<View>),
    /// Builds something that keeps itself up to date.
    Reactive(Box<dyn FnOnce() -> Box<dyn Mountable>>),
}

pub struct Element {
    tag: &'static str,
    settings: Vec<(&'static str, Setting)>,
    children: Vec<View>,
}

enum Setting {
    Attribute(Option<Cow<'static, str>>),
    Effect(Box<dyn Fn(&DomElement)>),
    Listener(Box<dyn Fn(Event)>),
}

pub fn element(tag: &'static str) -> Element {
    Element { tag, settings: Vec::new(), children: Vec::new() }
}

impl Element {
    fn with(mut self, name: &'static str, setting: Setting) -> Self {
        self.settings.push((name, setting));
        self
    }

    pub fn class(self, class: &'static str) -> Self {
        self.with("class", Setting::Attribute((!class.is_empty()).then_some(class.into())))
    }

    pub fn attr(self, name: &'static str, value: &'static str) -> Self {
        self.with(name, Setting::Attribute(Some(value.into())))
    }

    /// `None` leaves the attribute out.
    pub fn text_attr(self, name: &'static str, value: Option<String>) -> Self {
        self.with(name, Setting::Attribute(value.map(Cow::Owned)))
    }

    pub fn live_attr(self, name: &'static str, read: Box<dyn Fn() -> Option<&'static str>>) -> Self {
        self.follow(name, Box::new(move |element| set_attribute(element, name, read())))
    }

    /// Runs at once, and again when a signal that it reads changes. `what` names the thing that it sets.
    pub fn follow(self, what: &'static str, update: Box<dyn Fn(&DomElement)>) -> Self {
        self.with(what, Setting::Effect(update))
    }

    /// The Content-Security-Policy allows no `style` attribute, so a property is set on its own.
    pub fn styled(self, property: &'static str, read: Box<dyn Fn() -> String>) -> Self {
        self.follow(property, Box::new(move |element| Rndr::set_css_property(&Rndr::style(element), property, &read())))
    }

    pub fn on(self, event: &'static str, handle: Box<dyn Fn(Event)>) -> Self {
        self.with(event, Setting::Listener(handle))
    }

    pub fn holding(self, children: Vec<View>) -> View {
        View::Element(Self { children, ..self })
    }

    pub fn around(self, child: View) -> View {
        self.holding(vec![child])
    }

    pub fn empty(self) -> View {
        View::Element(self)
    }
}

pub fn set_attribute(element: &DomElement, name: &str, value: Option<&str>) {
    match value {
        Some(value) => Rndr::set_attribute(element, name, value),
        None => Rndr::remove_attribute(element, name),
    }
}

/// A [`View`] in the document.
pub enum Built {
    Text(<String as Render>::State),
    Element(BuiltElement),
    Group(Box<<Vec<View> as Render>::State>),
    Reactive(Box<dyn Mountable>),
}

pub struct BuiltElement {
    tag: &'static str,
    node: DomElement,
    settings: Vec<(&'static str, Applied)>,
    children: Vec<Built>,
}

/// Dropping an effect or a listener ends it.
enum Applied {
    Attribute(Option<Cow<'static, str>>),
    Effect { _running: RenderEffect<()> },
    Listener { _attached: RemoveEventHandler<DomElement> },
}

impl Setting {
    fn apply(self, node: &DomElement, name: &'static str, before: Option<&Applied>) -> Applied {
        match self {
            Self::Attribute(value) => {
                let old = if let Some(Applied::Attribute(old)) = before { old.as_deref() } else { None };
                if old != value.as_deref() {
                    set_attribute(node, name, value.as_deref());
                }
                Applied::Attribute(value)
            }
            Self::Effect(update) => {
                let node = node.clone();
                Applied::Effect { _running: RenderEffect::new(move |_| update(&node)) }
            }
            Self::Listener(handle) => {
                let owner = Owner::current().unwrap_or_default();
                let handle = move |event: wasm_bindgen::JsValue| owner.with(|| handle(event.unchecked_into()));
                Applied::Listener { _attached: Rndr::add_event_listener(node, name, Box::new(handle)) }
            }
        }
    }
}

impl BuiltElement {
    fn new(tag: &'static str) -> Self {
        let node = Rndr::create_element(tag, matches!(tag, "svg" | "path").then_some(SVG));
        Self { tag, node, settings: Vec::new(), children: Vec::new() }
    }

    /// An element of the same kind is updated in place, so that it keeps the focus.
    fn is_like(&self, new: &Element) -> bool {
        self.tag == new.tag && self.settings.iter().map(|(name, _)| name).eq(new.settings.iter().map(|(name, _)| name))
    }

    fn update(&mut self, new: Element) {
        let before = std::mem::take(&mut self.settings);
        for (at, (name, setting)) in new.settings.into_iter().enumerate() {
            self.settings.push((name, setting.apply(&self.node, name, before.get(at).map(|(_, old)| old))));
        }
        while self.children.len() > new.children.len() {
            self.children.pop().iter_mut().for_each(Built::unmount);
        }
        for (at, child) in new.children.into_iter().enumerate() {
            if let Some(built) = self.children.get_mut(at) {
                child.rebuild(built);
            } else {
                let mut built = child.build();
                built.mount(&self.node, None);
                self.children.push(built);
            }
        }
    }
}

impl Render for View {
    type State = Built;

    fn build(self) -> Built {
        match self {
            Self::Text(text) => Built::Text(text.build()),
            Self::Group(views) => Built::Group(Box::new(views.build())),
            Self::Reactive(build) => Built::Reactive(build()),
            Self::Element(new) => {
                let mut built = BuiltElement::new(new.tag);
                built.update(new);
                Built::Element(built)
            }
        }
    }

    fn rebuild(self, state: &mut Built) {
        match (self, state) {
            (Self::Text(text), Built::Text(built)) => text.rebuild(built),
            (Self::Group(views), Built::Group(built)) => views.rebuild(built),
            (Self::Element(new), Built::Element(built)) if built.is_like(&new) => built.update(new),
            (other, state) => {
                let mut built = other.build();
                state.insert_before_this(&mut built);
                state.unmount();
                *state = built;
            }
        }
    }
}

impl Built {
    fn inner(&self) -> &dyn Mountable {
        match self {
            Self::Text(text) => text,
            Self::Element(element) => &element.node,
            Self::Group(group) => &**group,
            Self::Reactive(reactive) => &**reactive,
        }
    }

    fn inner_mut(&mut self) -> &mut dyn Mountable {
        match self {
            Self::Text(text) => text,
            Self::Element(element) => &mut element.node,
            Self::Group(group) => &mut **group,
            Self::Reactive(reactive) => &mut **reactive,
        }
    }
}

impl Mountable for Built {
    fn unmount(&mut self) {
        self.inner_mut().unmount();
    }

    fn mount(&mut self, parent: &DomElement, marker: Option<&Node>) {
        self.inner_mut().mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.inner().insert_before_this(child)
    }

    fn elements(&self) -> Vec<DomElement> {
        self.inner().elements()
    }
}
