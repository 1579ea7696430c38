//! What every input format shares: decoding, splitting into tokens, and the limit on length.

use encoding_rs::{Decoder, UTF_8};

use super::format::Format;
use super::tokeniser::Tokeniser;
use crate::Error;
use crate::error::{Cause, Limit};

/// How much is decoded at a time.
pub(crate) const PIECE: usize = 1 << 16;

/// What each code that is read adds to [`Limit::JudgeBytes`].
const BYTES_PER_CODE: u64 = 100;

pub(crate) struct Reader<F> {
    /// It follows a byte-order mark, and otherwise reads UTF-8. Malformed bytes become U+FFFD, so a
    /// heading in another encoding is still a heading.
    decoder: Decoder,
    tokeniser: Tokeniser,
    bytes_read: u64,
    pub format: F,
}

impl<F: Format> Reader<F> {
    pub fn new(format: F) -> Self {
        Self {
            decoder: UTF_8.new_decoder(),
            tokeniser: Tokeniser::default(),
            bytes_read: 0,
            format,
        }
    }

    /// Reads the next bytes, which may be cut anywhere.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        bytes.chunks(PIECE).try_for_each(|piece| self.decode(piece, false))
    }

    /// Ends an input that came as bytes.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.decode(&[], true)?;
        self.finish_text()
    }

    fn decode(&mut self, piece: &[u8], is_last: bool) -> Result<(), Error> {
        let room = self.decoder.max_utf8_buffer_length(piece.len());
        let mut text = String::with_capacity(room.expect("a piece is far smaller than memory"));
        // There is room for it all, so the whole piece is read.
        let _ = self.decoder.decode_to_string(piece, &mut text, is_last);
        self.read_text(&text)
    }

    pub fn read_text(&mut self, mut text: &str) -> Result<(), Error> {
        while !text.is_empty() {
            let earned = BYTES_PER_CODE * self.format.codes_used() as u64;
            let room = (Limit::JudgeBytes.most() as u64 + earned).saturating_sub(self.bytes_read);
            let room = room.min(text.len() as u64) as usize;
            if room == 0 {
                let too_long = Cause::TooLong { field: "input", limit: Limit::JudgeBytes };
                let too_long = Error::from(too_long).on_line(self.tokeniser.line());
                return Err(self.format.known_fault().unwrap_or(too_long));
            }
            let skimmed =
                room - self.tokeniser.skim(&text.as_bytes()[..room], &mut self.format)?.len();
            let mut rest = text[skimmed..].chars();
            if let Some(c) = (skimmed == 0).then(|| rest.next()).flatten() {
                self.tokeniser.push(c, &mut self.format)?;
            }
            self.bytes_read += (text.len() - rest.as_str().len()) as u64;
            text = rest.as_str();
        }
        Ok(())
    }

    pub fn finish_text(&mut self) -> Result<(), Error> {
        self.tokeniser.end_token(false, &mut self.format)?;
        self.format.finish()
    }
}
