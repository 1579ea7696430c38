//! Bytes to characters, for UTF-8 and UTF-16 that arrive in pieces cut anywhere.

#[derive(Clone, Copy, Default)]
enum Encoding {
    /// Fewer than two bytes so far.
    #[default]
    Unknown,
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

/// Whatever is malformed becomes U+FFFD, so a heading in some other encoding is still a heading.
#[derive(Default)]
pub(super) struct Decoder {
    encoding: Encoding,
    /// The bytes of an unfinished character.
    pending: Vec<u8>,
}

/// The text of bytes that are all at hand.
#[cfg(feature = "cli")]
pub(crate) fn whole(bytes: &[u8]) -> String {
    let (mut decoder, mut text) = (Decoder::default(), String::new());
    bytes.iter().for_each(|&byte| decoder.push(byte, &mut text));
    decoder.finish(&mut text);
    text
}

impl Decoder {
    /// Whether ASCII bytes now stand for themselves.
    pub fn passes_ascii(&self) -> bool {
        matches!(self.encoding, Encoding::Utf8) && self.pending.is_empty()
    }

    /// Appends to `out` the characters that `byte` completes.
    pub fn push(&mut self, byte: u8, out: &mut String) {
        if byte.is_ascii() && self.passes_ascii() {
            return out.push(byte.into());
        }
        self.pending.push(byte);
        if let (Encoding::Unknown, &[first, second]) = (self.encoding, &self.pending[..]) {
            self.encoding = match [first, second] {
                [0xFF, 0xFE] | [1..=0x7F, 0] => Encoding::Utf16 { big_endian: false },
                [0xFE, 0xFF] | [0, 1..=0x7F] => Encoding::Utf16 { big_endian: true },
                _ => Encoding::Utf8,
            };
        }
        match (self.encoding, &self.pending[..]) {
            (Encoding::Utf8, _) => self.drain_utf8(out),
            (Encoding::Utf16 { big_endian }, &[first, second]) => {
                let unit =
                    u16::from_be_bytes(if big_endian { [first, second] } else { [second, first] });
                // Nothing that needs a surrogate pair means anything to the judge.
                out.push(char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER));
                self.pending.clear();
            }
            _ => {}
        }
    }

    pub fn finish(&mut self, out: &mut String) {
        if let Encoding::Unknown = self.encoding {
            self.drain_utf8(out);
        }
        if !self.pending.is_empty() {
            out.push(char::REPLACEMENT_CHARACTER);
        }
    }

    fn drain_utf8(&mut self, out: &mut String) {
        let mut used = 0;
        for chunk in self.pending.utf8_chunks() {
            out.push_str(chunk.valid());
            used += chunk.valid().len();
            let invalid = chunk.invalid().len();
            // Invalid bytes at the very end may be the beginning of a character.
            if used + invalid < self.pending.len() {
                out.push(char::REPLACEMENT_CHARACTER);
                used += invalid;
            }
        }
        self.pending.copy_within(used.., 0);
        self.pending.truncate(self.pending.len() - used);
    }
}
