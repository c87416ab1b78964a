//! Raw deflate, primed with the words that most heroes have.

use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use super::error::LoadError;
use super::limits;

/// Frozen: every released `h1` link needs exactly these bytes. A better dictionary is a new version.
const DICTIONARY: &[u8] = include_bytes!("link-dictionary-1.txt");

pub fn deflate(json: &[u8]) -> Vec<u8> {
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(9, -15, 0)));
    let mut output = Vec::new();
    // The dictionary goes through first, and only what follows it is kept.
    for (input, flush) in [(DICTIONARY, TDEFLFlush::Sync), (json, TDEFLFlush::Finish)] {
        output.clear();
        compress_to_output(&mut compressor, input, flush, |bytes| {
            output.extend_from_slice(bytes);
            true
        });
    }
    output
}

/// The inflated bytes, and how many of `input` they took.
pub fn inflate(input: &[u8]) -> Result<(Vec<u8>, usize), LoadError> {
    let mut decompressor = Box::<DecompressorOxide>::default();
    let mut output = DICTIONARY.to_vec();
    let (mut used, mut end) = (0, DICTIONARY.len());
    let most = DICTIONARY.len() + limits::HERO_BYTES;
    while output.len() < most {
        output.resize((output.len() * 2).min(most), 0);
        let (status, read, written) =
            decompress(&mut decompressor, &input[used..], &mut output, end, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF);
        used += read;
        end += written;
        match status {
            TINFLStatus::Done => return Ok((output[DICTIONARY.len()..end].to_vec(), used)),
            TINFLStatus::HasMoreOutput => {}
            _ => return Err(LoadError::BrokenLink),
        }
    }
    Err(LoadError::TooLarge(limits::HERO_BYTES))
}
