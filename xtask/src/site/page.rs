//! The two editions of the HTML, each with a Content-Security-Policy that allows only its own script and styles.

use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use xshell::Shell;

use super::parts::{GLUE, LOADER, MAIN};

/// Trunk's page, cut where its styles and its script were.
pub struct Page {
    head: String,
    /// Each style sheet, after the part that `index.html` gives it to, or "" if the first load needs it.
    styles: Vec<(String, String)>,
    rest: String,
}

impl Page {
    pub fn read(sh: &Shell, whole: &Path) -> Result<Self> {
        let html = sh.read_file(whole.join("index.html"))?;
        let (head, script) = html.split_once("<script").context("Trunk's page has no script")?;
        let (_, rest) = script.split_once("</script>").context("Trunk's script has no end")?;
        let (head, sheets) = head.split_once("<style>").context("Trunk's page has no styles")?;
        // Trunk keeps the order of the sheets, but not their attributes.
        let source = sh.read_file("index.html")?;
        let parts = source.lines().filter(|line| line.contains("rel=\"inline\"")).map(|line| {
            line.split_once("data-part=\"").and_then(|(_, name)| name.split('"').next()).unwrap_or_default().to_owned()
        });
        let styles = parts.zip(sheets.split("<style>").map(|sheet| sheet.replace("</style>", ""))).collect();
        Ok(Self { head: head.to_owned(), styles, rest: rest.to_owned() })
    }

    pub fn style_of(&self, part: &str) -> String {
        self.styles.iter().filter(|(owner, _)| owner == part).map(|(_, sheet)| sheet.as_str()).collect()
    }

    pub fn as_site(&self, start: &str, app: &str) -> String {
        let links = format!(
            "<link rel=preload as=fetch crossorigin href={app}/{MAIN}>\
             <link rel=modulepreload href={app}/{GLUE}><link rel=modulepreload href={app}/{LOADER}>\
             <link rel=manifest href=manifest.webmanifest><link rel=apple-touch-icon href=icon-192.png>"
        );
        self.with(&start.replace("APP", app), &self.style_of(""), &links, "'self'", "'self'")
    }

    pub fn as_one_file(&self, sh: &Shell, whole: &Path) -> Result<String> {
        let wasm = BASE64_STANDARD.encode(sh.read_binary_file(whole.join("second-wind_bg.wasm"))?);
        let glue = sh.read_file(whole.join("second-wind.js"))?;
        let script = format!("{glue}\n__wbg_init({{ module_or_path: \"data:application/wasm;base64,{wasm}\" }});");
        let style: String = self.styles.iter().map(|(_, sheet)| sheet.as_str()).collect();
        Ok(self.with(&script, &style, "", "", "data:"))
    }

    /// `files` is where scripts, icons and the manifest may come from, and `wasm` where the program may.
    fn with(&self, script: &str, style: &str, links: &str, files: &str, wasm: &str) -> String {
        let policy = format!(
            "default-src 'none'; script-src {files} 'wasm-unsafe-eval' {}; style-src {}; \
             connect-src {wasm}; manifest-src {wasm}; img-src {files} data:; base-uri 'none'; form-action 'none'",
            allowed(script),
            allowed(style)
        );
        // Before the styles, so that the program is asked for with the first bytes of the page.
        let early = format!("<meta http-equiv=Content-Security-Policy content=\"{policy}\">{links}<title>");
        let head = self.head.replacen("<title>", &early, 1);
        format!("{head}<style>{style}</style><script type=module>{script}</script>{}", self.rest)
    }
}

fn allowed(inline: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(inline)))
}

pub fn release_name<'a>(contents: impl Iterator<Item = &'a [u8]>) -> String {
    let digest = contents.fold(Sha256::new(), Sha256::chain_update).finalize();
    format!("app-{digest:.12x}")
}
