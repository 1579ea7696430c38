//! Bytes to text, for UTF-8 and UTF-16 that arrive in pieces cut anywhere.

use alloc::string::String;
use alloc::vec::Vec;

use crate::rules::code::narrow;

/// Enough to see past a heading.
const SAMPLE_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

/// Whatever is malformed becomes U+FFFD, so a heading in some other encoding is still a heading.
#[derive(Default)]
pub(super) struct Decoder {
    /// Unknown until there is a sample.
    encoding: Option<Encoding>,
    /// The sample, and afterwards the bytes of an unfinished character.
    pending: Vec<u8>,
}

/// The text of bytes that are all at hand.
#[cfg(feature = "cli")]
pub(crate) fn whole(bytes: &[u8]) -> String {
    let mut decoder = Decoder::default();
    decoder.push(bytes) + &decoder.finish()
}

impl Decoder {
    /// The text that `bytes` complete.
    pub fn push(&mut self, bytes: &[u8]) -> String {
        self.pending.extend_from_slice(bytes);
        if self.encoding.is_none() && self.pending.len() < SAMPLE_BYTES {
            return String::new();
        }
        self.drain()
    }

    pub fn finish(&mut self) -> String {
        let mut text = self.drain();
        if !self.pending.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text
    }

    fn drain(&mut self) -> String {
        let sample = &self.pending[..self.pending.len().min(SAMPLE_BYTES)];
        let encoding = *self.encoding.get_or_insert_with(|| Encoding::of(sample));
        let (text, used) = encoding.decode(&self.pending);
        self.pending.drain(..used);
        text
    }
}

impl Encoding {
    /// Without a byte-order mark, it is the one under which digits and spaces most often come in
    /// a row. Under any other they are cut up by zeros, or run together into other characters.
    fn of(sample: &[u8]) -> Self {
        let runs = |encoding: Self| {
            let is_plain = |c: char| narrow(c).is_ascii_digit() || c.is_whitespace();
            let plain: Vec<_> = encoding.decode(sample).0.chars().map(is_plain).collect();
            plain.windows(2).filter(|pair| pair[0] && pair[1]).count()
        };
        match sample {
            // A lone digit makes no run.
            [0xFF, 0xFE, ..] | [1..=0x7F, 0] => Self::Utf16Little,
            [0xFE, 0xFF, ..] | [0, 1..=0x7F] => Self::Utf16Big,
            // Of equals, this keeps the last.
            _ => [Self::Utf16Big, Self::Utf16Little, Self::Utf8]
                .into_iter()
                .max_by_key(|&encoding| runs(encoding))
                .unwrap_or(Self::Utf8),
        }
    }

    /// The text, and how many of the bytes it took.
    fn decode(self, bytes: &[u8]) -> (String, usize) {
        let unit = match self {
            Self::Utf8 => return decode_utf8(bytes),
            Self::Utf16Little => u16::from_le_bytes,
            Self::Utf16Big => u16::from_be_bytes,
        };
        let (pairs, _) = bytes.as_chunks();
        // Nothing that needs a surrogate pair means anything to the judge.
        let character = |&pair| char::from_u32(unit(pair).into());
        let text = pairs.iter().map(|pair| character(pair).unwrap_or(char::REPLACEMENT_CHARACTER));
        (text.collect(), 2 * pairs.len())
    }
}

fn decode_utf8(mut bytes: &[u8]) -> (String, usize) {
    let (mut text, length) = (String::new(), bytes.len());
    loop {
        let error = match str::from_utf8(bytes) {
            Ok(valid) => return (text + valid, length),
            Err(error) => error,
        };
        let (valid, rest) = bytes.split_at(error.valid_up_to());
        text.push_str(str::from_utf8(valid).unwrap_or_default());
        // Invalid bytes at the very end may be the beginning of a character.
        let Some(invalid) = error.error_len() else { return (text, length - rest.len()) };
        text.push(char::REPLACEMENT_CHARACTER);
        bytes = &rest[invalid..];
    }
}
