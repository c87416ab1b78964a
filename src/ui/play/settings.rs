//! How this device is used at the table. Both settings outlast a reload.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::device::{self, WakeLock};
use crate::browser::storage::LocalStore;
use crate::save::library::Store;
use crate::ui::fields::switch;
use crate::ui::session::{REAL_DICE, Session};
use crate::ui::view::View;
use crate::ui::widgets::{memo, nothing};

pub fn real_dice(session: Session) -> View {
    setting("I roll my own dice", REAL_DICE, session.real_dice)
}

pub fn stay_awake() -> View {
    if !device::can_stay_awake() {
        return nothing();
    }
    let awake = RwSignal::new(false);
    let switch = setting("Keep the screen awake", "second-wind/awake", awake);
    hold_screen(awake);
    switch
}

fn setting(label: &str, key: &'static str, on: RwSignal<bool>) -> View {
    on.set(LocalStore.get(key).is_some());
    let change = move |now: bool| {
        on.set(now);
        // Without storage, the setting lasts as long as the view.
        if now { _ = LocalStore.set(key, "on") } else { LocalStore.remove(key) }
    };
    switch(label.to_owned(), memo(move || on.get()), Box::new(change))
}

struct Held(WakeLock);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

fn hold_screen(wanted: RwSignal<bool>) {
    let held = StoredValue::new_local(None::<Held>);
    let renew = move || {
        held.set_value(None);
        if wanted.get() && !document().hidden() {
            spawn_local(async move {
                let lock = device::stay_awake().await.map(Held);
                held.try_set_value(lock.filter(|_| wanted.try_get_untracked() == Some(true)));
            });
        }
    };
    Effect::new(renew);
    let listener = window_event_listener_untyped("visibilitychange", move |_| untrack(renew));
    on_cleanup(move || listener.remove());
}
