//! What a lock shows, and how that is read from text.

use std::fmt::{self, Write};

use serde::{Serialize, Serializer};

use crate::error::{Cause, excerpt};
use crate::{Digits, Error};

pub(crate) const MIN_DIALS: usize = 2;
pub(crate) const MAX_DIALS: usize = 6;

/// The digits on a lock's 2 to 6 dials. [`Rules::code`](crate::Rules::code) reads one.
#[apply(crate::js_string)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct Code {
    /// With one spare, a code is the eight bytes that [`Code::read_plain`] works on.
    digits: [u8; MAX_DIALS + 1],
    dials: u8,
}

impl Code {
    /// The digit on each dial, from the left.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.dials()]
    }

    pub(crate) fn digits_mut(&mut self) -> &mut [u8] {
        &mut self.digits[..usize::from(self.dials)]
    }

    pub(crate) fn dials(&self) -> usize {
        usize::from(self.dials)
    }

    pub(crate) fn from_fn(dials: usize, mut digit_on: impl FnMut(usize) -> u8) -> Self {
        let mut code = Self { digits: [0; MAX_DIALS + 1], dials: dials as u8 };
        for (dial, digit) in code.digits_mut().iter_mut().enumerate() {
            *digit = digit_on(dial);
        }
        code
    }

    /// The code as a decimal number.
    pub(crate) fn number(&self) -> usize {
        self.digits().iter().fold(0, |number, &digit| number * 10 + usize::from(digit))
    }

    /// The code that eight bytes begin with, if it is plain ASCII digits. It reads them all at
    /// once, as the lanes of one number, for the fast paths in `judge/tokeniser.rs` and `wasm/input.rs`.
    #[inline]
    pub(crate) fn read_plain(bytes: [u8; 8], digits: Digits) -> Option<Self> {
        const LANES: u64 = 0x0101_0101_0101_0101;
        let values = u64::from_le_bytes(bytes) ^ (LANES * u64::from(b'0'));
        // Adding 128 - n to a lane sets its top bit if it holds n or more.
        let at_least = |n: u8| ((values & (LANES * 127)) + LANES * u64::from(128 - n)) | values;
        let others = (at_least(10) | !at_least(digits.lowest())) & (LANES * 128);
        let dials = others.trailing_zeros() as usize / 8;
        (MIN_DIALS..=MAX_DIALS).contains(&dials).then(|| {
            let word = values & ((1 << (8 * dials)) - 1) | (dials as u64) << 56;
            let [digits @ .., dials] = word.to_le_bytes();
            Self { digits, dials }
        })
    }

    /// Reads a code, naming `field` in the error.
    pub(crate) fn read(text: &str, digits: Digits, field: &'static str) -> Result<Self, Error> {
        let text = text.trim_matches(is_space);
        let bad_length = || Cause::BadLength { field, value: excerpt(text), dials: None }.into();
        let bad_digit =
            |is_zero| Cause::BadDigit { field, value: excerpt(text), digits, is_zero }.into();
        let mut code = Self::from_fn(0, |_| 0);
        let mut after_digit = false;
        for c in text.chars().map(narrow) {
            match c.to_digit(10).map(|digit| digit as u8) {
                Some(digit) if digit < digits.lowest() => return Err(bad_digit(true)),
                Some(_) if code.dials() == MAX_DIALS => return Err(bad_length()),
                Some(digit) => {
                    code.digits[code.dials()] = digit;
                    code.dials += 1;
                    after_digit = true;
                }
                None if after_digit && (c == '-' || is_space(c)) => after_digit = false,
                None => return Err(bad_digit(false)),
            }
        }
        match code.dials() {
            0 => Err(Cause::EmptyCode { field }.into()),
            _ if !after_digit => Err(bad_digit(false)),
            1 => Err(bad_length()),
            _ => Ok(code),
        }
    }

    pub(crate) fn check_same_length(self, other: Self, field: &'static str) -> Result<(), Error> {
        if self.dials == other.dials {
            return Ok(());
        }
        Err(Cause::LengthMismatch { field, value: self, other }.into())
    }
}

/// Maps the full-width forms that Chinese and Japanese keyboards type onto ASCII.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        _ => c,
    }
}

/// White space, and the invisible marks that ride along with pasted text.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'..='\u{200F}')
}

/// What stands between codes, apart from space. Spreadsheets add quotes and semicolons, editors curl
/// the quotes, and U+001A is the end-of-file mark of DOS.
pub(crate) fn is_punctuation(c: char) -> bool {
    matches!(narrow(c), ',' | ';' | '、' | '"' | '\'' | '“' | '”' | '‘' | '’' | '\u{1A}')
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.digits().iter().try_for_each(|digit| out.write_char(char::from(b'0' + digit)))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
