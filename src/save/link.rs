//! A whole hero as a code for a link's fragment: `h1`, base64url of a checksum and deflated JSON, `z`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::error::LoadError;
use super::packing::{deflate, inflate};
use super::{file, json, limits};
use crate::hero::Hero;
use crate::parts::Part;
use crate::play::log::Log;
use crate::rules::named::Named;
use crate::systems::layer;

const MARK: char = 'h';
const VERSION: char = '1';
/// Chat apps drop a `-` or `_` from the end of a link, so a code always ends in a letter.
const END: char = 'z';
/// Discord cuts a message here.
pub const CHAT_LENGTH: usize = 2_000;

pub fn write(hero: &Hero) -> String {
    let travelling = Hero { log: Log::default(), ..hero.without(&["last_roll"]) };
    format!("{MARK}{VERSION}{}", sealed(&deflate(file::write_compact(&travelling, None).as_bytes())))
}

/// The code, then the names of the parts that the hero needs, so that a page can ask for them before it has read
/// the code: `.simplex.eden`. They are a hint that the reader passes over, and Lite alone goes without.
pub fn write_with_parts(hero: &Hero) -> String {
    let (code, system) = (write(hero), hero.system.id);
    match layer::part_for(hero.node()) {
        Some(layer) => format!("{code}.{system}.{}", layer.id()),
        None if system == Part::Lite.id() => code,
        None => format!("{code}.{system}"),
    }
}

/// Reads a code with whatever a chat or a mail has stuck to it or wrapped into it.
pub fn read(code: &str) -> Result<Hero, LoadError> {
    file::load(json::parse(&unpack(code)?.0)?)
}

/// The heroes of every link and bare code in a pasted text.
pub(super) fn read_all(text: &str) -> Result<Vec<Hero>, LoadError> {
    let (mut heroes, mut inflated, mut next) = (Vec::new(), 0, 0);
    for (at, _) in text.match_indices(MARK) {
        if at < next || !starts_code(&text[..at], &text[at..]) {
            continue;
        }
        if heroes.len() == limits::LINKS {
            return Err(LoadError::invalid(format!("It holds more links than the limit of {}.", limits::LINKS)));
        }
        let (file, length) = unpack(&text[at..])?;
        inflated += file.len();
        if inflated > limits::FILE_BYTES {
            return Err(LoadError::TooLarge(limits::FILE_BYTES));
        }
        heroes.push(file::load(json::parse(&file)?)?);
        next = at + length;
    }
    if heroes.is_empty() { Err(LoadError::Foreign) } else { Ok(heroes) }
}

/// Without a `#`, a word has to be long to count, so that a web page's `<h1>` is not called a broken link.
fn starts_code(before: &str, rest: &str) -> bool {
    const LONGER_THAN_A_WORD: usize = 20;
    let marked = before.is_empty() || before.trim_end().ends_with('#') || before.ends_with("%23");
    let long_word = || {
        !before.bytes().next_back().is_some_and(|byte| is_symbol(byte) || b"/.".contains(&byte))
            && rest.as_bytes().get(..LONGER_THAN_A_WORD).is_some_and(|word| word.iter().copied().all(is_symbol))
    };
    (marked || long_word()) && symbols(rest).nth(1).is_some_and(|(_, version)| version.is_ascii_digit())
}

fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_'
}

/// The characters that can be part of a code, with their positions, up to the next link. Line breaks, quote marks,
/// backslashes and their `%0A` forms are passed over: the checksum says whether that was right.
fn symbols(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut escape_end = 0;
    text.bytes().enumerate().take_while(|&(_, byte)| byte != b'#').filter(move |&(at, byte)| {
        if byte == b'%' {
            escape_end = at + "%0A".len();
        }
        at >= escape_end && is_symbol(byte)
    })
}

/// The JSON in the code that `text` starts with, and how much of `text` the code takes.
fn unpack(text: &str) -> Result<(String, usize), LoadError> {
    let mut code: Vec<u8> = symbols(text).map(|(_, byte)| byte).take(2 * limits::HERO_BYTES).collect();
    match code[..] {
        [mark, version, ..] if (mark, version) == (MARK as u8, VERSION as u8) => {}
        [mark, version @ b'2'..=b'9', ..] if mark == MARK as u8 => {
            return Err(LoadError::invalid(format!(
                "The link is altered, or comes from a newer version of Second Wind (link format {}). Reload this page to update it.",
                char::from(version)
            )));
        }
        _ => return Err(LoadError::BrokenLink),
    }
    // Words may follow the code. Deflate marks its own end, so all is decoded and the surplus left over.
    code.drain(..2);
    code.resize(code.len().next_multiple_of(4), b'A');
    let bytes = URL_SAFE_NO_PAD.decode(&code).map_err(|_| LoadError::BrokenLink)?;
    let deflated = bytes.get(size_of::<u32>()..).ok_or(LoadError::BrokenLink)?;
    let (json, used) = inflate(deflated)?;
    let whole = sealed(&deflated[..used]);
    match (symbols(text).nth(1 + whole.len()), String::from_utf8(json)) {
        (Some((last, _)), Ok(json)) if code.starts_with(whole.as_bytes()) => Ok((json, last + 1)),
        _ => Err(LoadError::BrokenLink),
    }
}

/// All of a code after its version.
fn sealed(deflated: &[u8]) -> String {
    let bytes = [&checksum(deflated).to_be_bytes()[..], deflated].concat();
    format!("{}{END}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The CRC-32 of zip files, without the table that would be 1 KB more to fetch.
pub fn checksum(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}
