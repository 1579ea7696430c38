//! The set of codes that a lock may never show.

use alloc::vec::Vec;

use crate::error::cause;
use crate::{Code, Error};

pub(crate) const MAX_DEAD_ENDS: usize = 100_000;

/// At least one code, all of one length.
#[derive(Debug)]
pub(crate) struct DeadEnds {
    /// In the order given, without repeats.
    codes: Vec<Code>,
    /// One bit for each code, by its decimal number.
    bits: Vec<u8>,
}

impl DeadEnds {
    /// Each must be as long as the lock's `start`, or where that is not yet known, as the first.
    pub fn new(mut codes: Vec<Code>, start: Option<Code>) -> Result<Option<Self>, Error> {
        let Some(&first) = codes.first() else { return Ok(None) };
        let model = start.unwrap_or(first);
        codes.iter().try_for_each(|code| code.check_same_length(model, "deadEnds"))?;
        let mut bits = vec![0; 10_usize.pow(first.dials() as u32).div_ceil(8)];
        codes.retain(|code| {
            let (byte, bit) = position(*code);
            let is_new = bits[byte] & bit == 0;
            bits[byte] |= bit;
            is_new
        });
        Ok(Some(Self { codes, bits }))
    }

    pub fn check_count(count: usize) -> Result<(), Error> {
        if count > MAX_DEAD_ENDS {
            return Err(Error::new(&cause::TOO_MANY_DEAD_ENDS, "deadEnds", "", ""));
        }
        Ok(())
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// Read off the bits, which spares the wasm a sorting routine.
    #[cfg(feature = "wasm")]
    pub fn in_rising_order(&self) -> Vec<Code> {
        let dials = self.codes[0].dials();
        let mut codes = Vec::with_capacity(self.codes.len());
        for (index, &byte) in self.bits.iter().enumerate() {
            let mut left = byte;
            while left != 0 {
                codes.push(Code::from_number(8 * index + left.trailing_zeros() as usize, dials));
                left &= left - 1;
            }
        }
        codes
    }

    /// `code` must have the same length as the dead ends.
    pub fn contains(&self, code: Code) -> bool {
        let (byte, bit) = position(code);
        self.bits[byte] & bit != 0
    }
}

fn position(code: Code) -> (usize, u8) {
    (code.number() / 8, 1 << (code.number() % 8))
}
