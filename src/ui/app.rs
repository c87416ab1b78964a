//! What every view shares: the saved heroes, the hero on screen and the last error.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::parts;
use super::route::{self, Tab};
use crate::browser::storage::{self, LocalStore};
use crate::browser::{device, files, page};
use crate::hero::Hero;
use crate::parts::Part;
use crate::save::error::LoadError;
use crate::save::file;
use crate::save::library::{Damaged, Library, Saved, Shelf, Store, StoreError};

#[derive(Clone, Copy)]
pub struct App {
    library: StoredValue<Library, LocalStorage>,
    /// Tracked by whatever lists the library.
    pub library_changed: Trigger,
    /// Notified when storage was written by someone other than the open hero's page.
    pub changed_elsewhere: Trigger,
    pub trouble: RwSignal<Option<StoreError>>,
    /// The open or linked hero.
    pub shown: RwSignal<Option<Hero>>,
    pub error: RwSignal<String>,
    /// Good news, such as how many heroes were imported.
    pub news: RwSignal<String>,
    /// Imported heroes that differ from a saved one with the same identity.
    pub rivals: RwSignal<Vec<Hero>>,
}

pub fn use_app() -> App {
    expect_context()
}

fn wanted_part(damaged: &[Damaged]) -> Option<Part> {
    damaged.iter().find_map(|save| if let LoadError::Unfetched(part) = save.error { Some(part) } else { None })
}

impl App {
    pub fn provide() -> Self {
        let app = App {
            library: StoredValue::new_local(Library::new(Box::new(LocalStore))),
            library_changed: Trigger::new(),
            changed_elsewhere: Trigger::new(),
            trouble: RwSignal::new(None),
            shown: RwSignal::new(None),
            error: RwSignal::default(),
            news: RwSignal::default(),
            rivals: RwSignal::default(),
        };
        provide_context(app);
        app
    }

    pub fn find(self, id: &str) -> Option<Result<Saved, Damaged>> {
        self.library.read_value().get(id)
    }

    /// Heroes of a rule set that is still on its way join the list when it arrives.
    pub fn all(self) -> (Vec<Saved>, Vec<Damaged>) {
        let (whole, mut damaged) = self.library.read_value().all();
        if let Some(part) = wanted_part(&damaged) {
            spawn_local(async move {
                match parts::fetch(part).await {
                    true => self.library_changed.notify(),
                    false => self.error.set(format!("Some heroes are not listed. {}", LoadError::Unfetched(part))),
                }
            });
            damaged.retain(|save| !matches!(save.error, LoadError::Unfetched(_)));
        }
        (whole, damaged)
    }

    pub fn once_fetched(self, part: Part, then: Box<dyn FnOnce()>) {
        spawn_local(async move {
            if parts::fetch(part).await { then() } else { self.error.set(LoadError::Unfetched(part).to_string()) }
        });
    }

    /// The part that the saved versions of these heroes still need, if there is one.
    pub fn wanted_for(self, heroes: &[Hero]) -> Option<Part> {
        wanted_part(&heroes.iter().filter_map(|hero| self.find(&hero.id)?.err()).collect::<Vec<_>>())
    }

    /// The part that some saved hero still needs, if there is one.
    pub fn require_saved(self) -> Result<(), Part> {
        wanted_part(&self.library.read_value().all().1).map_or(Ok(()), Err)
    }

    pub fn saved_heroes(self) -> Vec<Hero> {
        self.all().0.into_iter().filter(|saved| !saved.shelf.deleted).map(|saved| saved.hero).collect()
    }

    pub fn change(self, change: &mut dyn FnMut(&mut Library)) {
        change(&mut self.library.write_value());
        let trouble = self.library.read_value().trouble();
        if trouble != self.trouble.get_untracked() {
            self.trouble.set(trouble);
        }
        self.library_changed.notify();
    }

    pub fn put(self, saved: Saved) {
        self.change(&mut |library| library.put(saved.clone()));
    }

    /// Reads the save anew, so that a mark never writes an old hero over another tab's edit.
    pub fn mark(self, id: &str, mark: &dyn Fn(&mut Shelf)) {
        if let Some(Ok(mut saved)) = self.find(id) {
            mark(&mut saved.shelf);
            self.put(saved);
            self.changed_elsewhere.notify();
        }
    }

    pub fn add(self, hero: Hero) {
        self.put(Saved { hero, shelf: Shelf { edited: page::now(), ..Shelf::default() } });
    }

    /// Saves it under a new identity, and gives that.
    pub fn add_as_new(self, hero: Hero) -> String {
        let hero = device::with_dice(|dice| hero.with_new_identity(dice));
        let id = hero.id.clone();
        self.add(hero);
        id
    }

    pub fn open(self, id: &str) {
        storage::ask_to_persist();
        page::go(&route::to_hero(id, Tab::Build));
    }

    pub fn export(self, hero: &Hero) {
        files::download(&file::file_name(hero), &file::write(hero));
        self.mark(&hero.id, &|shelf| shelf.exported = page::now());
    }

    pub fn back_up(self) {
        spawn_local(async move {
            match parts::patiently(&|| Ok(self.require_saved()?)).await {
                Ok(()) => self.download_backup(),
                Err(error) => self.error.set(format!("No backup was made. {error}")),
            }
        });
    }

    fn download_backup(self) {
        let heroes = self.saved_heroes();
        let mut backup = file::write_backup(&heroes);
        if let Some(table) = LocalStore.get(file::STORED_TABLE) {
            backup = file::with_table(&backup, &table);
        }
        files::download("second-wind-heroes.json", &backup);
        for hero in &heroes {
            self.mark(&hero.id, &|shelf| shelf.exported = page::now());
        }
    }

    pub fn export_unsaved(self) {
        let heroes: Vec<Hero> = self.library.read_value().unsaved().map(|saved| saved.hero.clone()).collect();
        match &heroes[..] {
            [only] => files::download(&file::file_name(only), &file::write(only)),
            several => files::download("second-wind-unsaved.json", &file::write_backup(several)),
        }
    }

    /// Another tab wrote this hero. An edit that this tab could not save becomes a hero of its own.
    pub fn written_elsewhere(self, id: &str) {
        let unsaved = self.library.write_value().take_unsaved(id);
        if let Some(saved) = unsaved {
            self.news.set(format!(
                "Another tab changed {}. This tab's unsaved version is kept as a copy.",
                saved.hero.name()
            ));
            self.add_as_new(saved.hero);
        }
        self.library_changed.notify();
        self.changed_elsewhere.notify();
    }
}
