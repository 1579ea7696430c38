//! The set of codes that a lock may never show.

use crate::error::Cause;
use crate::{Code, Error};

const MAX_DEAD_ENDS: usize = 100_000;

/// At least one code.
#[derive(Debug)]
pub(crate) struct DeadEnds {
    /// In the order given, without repeats.
    codes: Vec<Code>,
    /// The first code whose length is not that of the first. Only a lock can say which of the two is
    /// wrong, so [`DeadEnds::check_fit`] reports it.
    odd_one: Option<Code>,
    /// By a code's decimal number.
    is_dead: Vec<bool>,
}

impl DeadEnds {
    pub fn new(mut codes: Vec<Code>) -> Option<Self> {
        let dials = codes.first()?.dials();
        let odd_one = codes.iter().copied().find(|code| code.dials() != dials);
        let mut is_dead = vec![false; 10_usize.pow(dials as u32)];
        codes.retain(|code| {
            code.dials() == dials && !std::mem::replace(&mut is_dead[code.number()], true)
        });
        Some(Self { codes, odd_one, is_dead })
    }

    pub fn check_count(count: usize) -> Result<(), Error> {
        if count > MAX_DEAD_ENDS { Err(Cause::TooManyDeadEnds.into()) } else { Ok(()) }
    }

    /// Refuses the first dead end whose length is not that of `code`.
    pub fn check_fit(&self, code: Code) -> Result<(), Error> {
        self.codes[0].check_same_length(code, "deadEnds")?;
        self.odd_one.map_or(Ok(()), |odd_one| odd_one.check_same_length(code, "deadEnds"))
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// `code` must fit the dead ends.
    pub fn contains(&self, code: Code) -> bool {
        self.is_dead[code.number()]
    }
}
