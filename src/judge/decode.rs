//! Bytes to text, for UTF-8 and UTF-16 that arrive in pieces cut anywhere.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::rules::code::narrow;

/// Enough to see past a heading.
const SAMPLE_BYTES: usize = 4096;

/// Whatever is malformed becomes U+FFFD, so a heading in some other encoding is still a heading.
#[derive(Default)]
pub(crate) struct Decoder {
    /// It is chosen once there is a sample.
    decoder: Option<encoding_rs::Decoder>,
    pending: Vec<u8>,
}

impl Decoder {
    /// The text that `bytes` complete.
    pub fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        self.pending.extend_from_slice(bytes);
        if self.decoder.is_none() && self.pending.len() < SAMPLE_BYTES && !is_last {
            return String::new();
        }
        let sample = &self.pending[..self.pending.len().min(SAMPLE_BYTES)];
        // A byte-order mark overrules the guess.
        let decoder = self.decoder.get_or_insert_with(|| guess(sample).new_decoder());
        let room = decoder.max_utf8_buffer_length(self.pending.len());
        let mut text = String::with_capacity(room.expect("a piece is far smaller than memory"));
        let _ = decoder.decode_to_string(&self.pending, &mut text, is_last);
        self.pending.clear();
        text
    }
}

/// The encoding under which digits and spaces most often come in a row. Of equals, it is the last.
fn guess(sample: &[u8]) -> &'static Encoding {
    let runs = |encoding: &&'static Encoding| {
        let text = format!(" {} ", encoding.decode_without_bom_handling(sample).0);
        let plain = text.chars().map(|c| narrow(c).is_ascii_digit() || c.is_whitespace());
        plain.clone().zip(plain.skip(1)).filter(|&(this, next)| this && next).count()
    };
    [UTF_16BE, UTF_16LE, UTF_8].into_iter().max_by_key(runs).unwrap_or(UTF_8)
}
