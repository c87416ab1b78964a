//! The site fetches some of the program on first use. Shared code reaches such a part only through a [`Slot`],
//! since whatever it names directly is in the first load.

use std::sync::OnceLock;

use crate::rules::named::named;

named! {
    /// A rule set's part has the id of the rule set.
    Part {
        Home: "Home and the lists to pick from",
        Rest: "Play, Print and Share",
        Table: "The GM's table",
        Lite: "4e Lite",
        Eden: "Spirits of Eden",
        Simplex: "Simplex",
        House35: "The 3.5 sheet",
    }
}

pub struct Slot<T> {
    part: Part,
    content: OnceLock<T>,
}

impl<T: Copy> Slot<T> {
    pub const fn new(part: Part) -> Self {
        Self { part, content: OnceLock::new() }
    }

    pub fn fill(&self, content: T) {
        _ = self.content.set(content);
    }

    /// The content, or the part to fetch first.
    pub fn get(&self) -> Result<T, Part> {
        #[cfg(not(target_arch = "wasm32"))]
        install_rules();
        self.content.get().copied().ok_or(self.part)
    }
}

/// Fills the slots that need no browser.
pub fn install_rules() {
    crate::play::install();
    crate::systems::lite::install();
    crate::systems::layer::install();
    crate::systems::simplex::install();
    crate::systems::house35::install();
}
