//! The whole program in one file, for `cargo xtask serve` and the one-file edition.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        use second_wind::{parts, ui};

        parts::install_rules();
        ui::install_home();
        ui::install_rest();
        ui::install_table();
        ui::start(|_| Box::pin(async { true }));
    }
}
