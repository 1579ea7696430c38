//! The judge's answers, held back until the whole input has proved sound.

use std::fmt;

const UNREACHABLE: u8 = u8::MAX;
const LARGE: u8 = u8::MAX - 1;

/// The answer to each case. It displays as the judge's output: a line for each, -1 if unreachable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    /// A byte for each case keeps ten million of them small.
    bytes: Vec<u8>,
    /// The answers that stand as `LARGE`, in order.
    large: Vec<usize>,
}

impl Answers {
    pub(super) fn push(&mut self, answer: Option<usize>) {
        let byte = answer.map_or(UNREACHABLE, |steps| steps.min(LARGE.into()) as u8);
        self.bytes.push(byte);
        if let (LARGE, Some(steps)) = (byte, answer) {
            self.large.push(steps);
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.bytes.len()
    }

    /// The fewest moves for each case, in order; `None` where there is no route.
    pub fn iter(&self) -> impl Iterator<Item = Option<usize>> {
        let mut large = self.large.iter().copied();
        self.bytes.iter().map(move |&byte| match byte {
            UNREACHABLE => None,
            LARGE => large.next(),
            steps => Some(steps.into()),
        })
    }
}

impl fmt::Display for Answers {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const BATCH: usize = 1 << 14;
        let mut lines = String::new();
        for answer in self.iter() {
            match answer {
                None => lines.push_str("-1"),
                // With the formatter for these too, `bench -- command` takes a quarter more instructions.
                Some(steps @ ..100) => {
                    if steps >= 10 {
                        lines.push(char::from(b'0' + steps as u8 / 10));
                    }
                    lines.push(char::from(b'0' + steps as u8 % 10));
                }
                Some(steps) => lines.push_str(&steps.to_string()),
            }
            lines.push('\n');
            if lines.len() >= BATCH {
                out.write_str(&lines)?;
                lines.clear();
            }
        }
        out.write_str(&lines)
    }
}
