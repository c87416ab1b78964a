//! One versioned codec for storage, files and links. `docs/formats.md` describes the formats.

pub mod conform;
pub mod error;
pub mod file;
pub mod import;
pub(crate) mod json;
pub mod library;
pub mod limits;
pub mod link;
mod misplaced;
mod packing;
pub mod schema;
pub mod shape;
mod tidy;
