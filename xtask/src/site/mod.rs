//! Builds and serves the page. Trunk makes it whole; the site is that page with the program cut into parts.

mod page;
mod parts;
mod ship;

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use self::page::Page;
pub use self::ship::zip;
use crate::tools;

const ONE_FILE: &str = "second-wind.html";
/// Files of `web/` that go into the site as they are.
const COPIED: [&str; 3] = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];

pub fn build(sh: &Shell, folder: &Path) -> Result<()> {
    ensure!(
        is_replaceable(sh, folder),
        "{} holds other files, which a build would delete. Name a new or empty folder.",
        folder.display()
    );
    // Half-made files are at fixed paths, so two builds at once would mix them.
    let lock = File::create(sh.create_dir("target")?.join("site.lock"))?;
    lock.lock()?;
    let _flags = sh.push_env("CARGO_ENCODED_RUSTFLAGS", rust_flags(sh)?);

    let whole = sh.create_dir("target/whole")?;
    trunk(sh, "build")?.arg("--dist").arg(&whole).run()?;
    let page = Page::read(sh, &whole)?;
    let program = parts::build(sh, &page)?;

    sh.remove_path(folder)?;
    sh.write_file(folder.join(ONE_FILE), page.as_one_file(sh, &whole)?)?;
    write_site(sh, folder, &page, &program)?;
    ship::precompress(sh, folder)
}

fn write_site(sh: &Shell, folder: &Path, page: &Page, program: &[(String, Vec<u8>)]) -> Result<()> {
    let mut files = Vec::new();
    for name in COPIED {
        files.push((name.to_owned(), sh.read_binary_file(Path::new("web").join(name))?));
    }
    let (start, worker) = (sh.read_file("web/start.js")?, sh.read_file("web/offline.js")?);
    // A release's folder is named by all that is in it, so no cache can mix two releases.
    let contents = files.iter().chain(program).map(|(_, bytes)| bytes.as_slice());
    let app = page::release_name(contents.chain([page.as_site(&start, "").as_bytes(), worker.as_bytes()]));
    files.extend(program.iter().map(|(name, bytes)| (format!("{app}/{name}"), bytes.clone())));

    let names: Vec<&String> = files.iter().map(|(name, _)| name).collect();
    let worker = worker.replace("APP", &app).replace("(FILES)", &format!("({names:?})"));
    sh.write_file(folder.join("offline.js"), worker)?;
    sh.write_file(folder.join("index.html"), page.as_site(&start, &app))?;
    Ok(files.iter().try_for_each(|(name, bytes)| sh.write_file(folder.join(name), bytes))?)
}

pub fn serve(sh: &Shell, port: u16) -> Result<()> {
    let _flags = sh.push_env("CARGO_ENCODED_RUSTFLAGS", rust_flags(sh)?);
    // Not dist/: a served page has Trunk's reload script in it, which must not be published.
    let folder = sh.create_dir("target/serve")?;
    let trunk = trunk(sh, "serve")?;
    println!("Once built, Second Wind is at http://127.0.0.1:{port}/");
    Ok(trunk.arg("--dist").arg(folder).args(["--port", &port.to_string()]).run()?)
}

/// A build empties its folder, so that must be new, empty or an earlier build.
fn is_replaceable(sh: &Shell, folder: &Path) -> bool {
    let is_built = [ONE_FILE, "offline.js", "index.html"].iter().all(|name| folder.join(name).exists());
    !folder.exists() || is_built || sh.read_dir(folder).is_ok_and(|entries| entries.is_empty())
}

fn trunk<'a>(sh: &'a Shell, action: &str) -> Result<Cmd<'a>> {
    tools::wasm_target(sh)?;
    let trunk = tools::trunk(sh)?;
    let mut folders = vec![tools::wasm_bindgen(sh)?, tools::wasm_opt(sh)?, trunk.clone()];
    folders.extend(env::split_paths(&sh.var_os("PATH").unwrap_or_default()));

    let program = trunk.join("trunk");
    Ok(cmd!(sh, "{program} {action} --release --locked").env("PATH", env::join_paths(folders)?))
}

fn rust_flags(sh: &Shell) -> Result<String> {
    let cargo_home = sh.var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(dirs::home_dir()?.join(".cargo")));
    let registries = cargo_home.context("cannot find Cargo's folder: set CARGO_HOME")?.join("registry").join("src");
    let sysroot = PathBuf::from(cmd!(sh, "rustc --print sysroot").read()?);

    // Panic messages name source files. The builder's own folders must not be published with them.
    let mut private = vec![sysroot, registries.clone()];
    private.extend(sh.read_dir(registries).unwrap_or_default());
    let flags: Vec<String> =
        private.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    Ok(flags.join("\x1f"))
}
