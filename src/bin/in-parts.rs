//! The program as the site has it: the build cuts it at each `wasm_split` function.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        // Whoever publishes the site can name the build, so that a report of a fault can say which it was.
        if let (Some(build), Some(page)) = (option_env!("SECOND_WIND_BUILD"), leptos::prelude::document().body()) {
            _ = page.set_attribute("data-build", build);
        }
        second_wind::ui::start(|part| Box::pin(split::fetch(part)));
    }
}

#[cfg(target_arch = "wasm32")]
mod split {
    use second_wind::parts::Part;
    use second_wind::ui;
    use wasm_split_helpers::{SplitLoaderError, wasm_split};

    macro_rules! parts {
        ($($part:ident: $name:ident = $install:path,)*) => {
            $(
                #[wasm_split($name, fallible)]
                fn $name() -> Result<(), SplitLoaderError> {
                    $install();
                    Ok(())
                }
            )*

            pub async fn fetch(part: Part) -> bool {
                match part {
                    $(Part::$part => $name().await.is_ok(),)*
                }
            }
        };
    }

    parts! {
        Home: home = ui::install_home,
        Rest: rest = ui::install_rest,
        Table: table = ui::install_table,
        Lite: lite = second_wind::systems::lite::install,
        Eden: eden = second_wind::systems::layer::install,
        Simplex: simplex = second_wind::systems::simplex::install,
        House35: house35 = second_wind::systems::house35::install,
    }
}
