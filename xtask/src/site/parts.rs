//! Compiles the program and cuts it into the parts that `src/bin/in-parts.rs` names.

use std::collections::BTreeMap;
use std::process::Output;

use anyhow::{Result, anyhow, ensure};
use wasm_encoder::{CustomSection, ExportSection, Module, RawSection, Section};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{Parser, Payload};
use which::which_in;
use xshell::{Shell, cmd};

use super::page::Page;
use crate::tools::{self, WASM_TARGET};

pub const MAIN: &str = "main_bg.wasm";
pub const GLUE: &str = "main.js";
pub const LOADER: &str = "parts.js";

const SHRINK: [&str; 11] = [
    "-Oz",
    "--converge",
    // Browsers first run code as it stands, so a call to a tiny function costs more time than its body costs bytes.
    "--always-inline-max-function-size=8",
    // Functions with like names have like code, which gzip then finds close together.
    "--reorder-functions-by-name",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-reference-types",
    "--enable-multivalue",
    "--strip-debug",
    "--strip-producers",
];

fn succeeded(output: Output) -> Result<()> {
    ensure!(output.status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

/// Each file's name and bytes.
pub fn build(sh: &Shell, page: &Page) -> Result<Vec<(String, Vec<u8>)>> {
    // The cut follows the linker's relocations.
    cmd!(sh, "cargo rustc --release --locked --target {WASM_TARGET} --bin in-parts -- -C link-arg=--emit-relocs")
        .run()?;
    let target = sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()));
    let linked = without_streams(&sh.read_binary_file(target.join(WASM_TARGET).join("release/in-parts.wasm"))?)?;

    sh.remove_path("target/parts")?;
    let folder = sh.create_dir("target/parts")?;
    let (unbound, glue, loader) = (folder.join("main.wasm"), format!("./{GLUE}"), format!("./{LOADER}"));
    let mut options = Options::new(&linked);
    (options.output_dir, options.main_out_path) = (&folder, &unbound);
    (options.main_module, options.link_name) = (&glue, &loader);
    let cut = transform(options).map_err(|error| anyhow!("could not cut the program into parts: {error:#}"))?;

    let bindgen = tools::wasm_bindgen(sh)?.join("wasm-bindgen");
    cmd!(sh, "{bindgen} --target web --no-typescript --keep-lld-exports --out-dir {folder} {unbound}").run()?;

    let wasm_opt = which_in("wasm-opt", Some(tools::wasm_opt(sh)?), &folder)?;
    for path in cut.split_modules.iter().chain([&folder.join(MAIN)]) {
        // It warns of the cut's debug names, which it strips anyway. A failure still reports what it said.
        cmd!(sh, "{wasm_opt} {SHRINK...} {path} -o {path}").quiet().ignore_status().output().map(succeeded)??;
    }

    let mut loader_script = sh.read_file("web/parts.js")?;
    let _within = sh.push_dir(&folder);
    let mut files = vec![(MAIN.to_owned(), sh.read_binary_file(MAIN)?), (GLUE.to_owned(), sh.read_binary_file(GLUE)?)];
    let mut shared = BTreeMap::from_iter(cut.prefetch_map);
    for (part, modules) in &mut shared {
        modules.retain(|name| name.starts_with("chunk"));
        files.push((format!("{part}.wasm"), bundle(sh, part, modules, &page.style_of(part))?));
        loader_script += &format!("export const __wasm_split_load_{part} = loader({part:?});\n");
    }
    files.push((LOADER.to_owned(), loader_script.replace("= PARTS", &format!("= {shared:?}")).into_bytes()));
    Ok(files)
}

/// Leptos links wasm-streams for its server functions. We call none of it, but its exports would keep it in the first load.
fn without_streams(linked: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(linked) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut kept = ExportSection::new();
            for export in exports {
                let export = export?;
                if !export.name.contains("intounderlying") {
                    kept.export(export.name, export.kind.into(), export.index);
                }
            }
            module.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &linked[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

/// A part, with its styles and the modules that it shares with other parts as custom sections, so that it is one request.
fn bundle(sh: &Shell, part: &str, shared: &[String], style: &str) -> Result<Vec<u8>> {
    let mut bytes = sh.read_binary_file(format!("split_{part}.wasm"))?;
    CustomSection { name: "style".into(), data: style.as_bytes().into() }.append_to(&mut bytes);
    for name in shared {
        let data = sh.read_binary_file(format!("{name}.wasm"))?.into();
        CustomSection { name: name.into(), data }.append_to(&mut bytes);
    }
    Ok(bytes)
}
