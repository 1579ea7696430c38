//! One puzzle for each calendar date. Players' records depend on it: nothing here may change.

use super::{Difficulty, deal_classic};
use crate::error::{Cause, excerpt};
use crate::{Error, Puzzle};

/// The grade and optimal count of each day, from Monday.
const WEEK: [(Difficulty, usize); 7] = [
    (Difficulty::Easy, 4),
    (Difficulty::Easy, 5),
    (Difficulty::Medium, 6),
    (Difficulty::Medium, 7),
    (Difficulty::Hard, 7),
    (Difficulty::Hard, 8),
    (Difficulty::Hard, 9),
];

/// The classic lock for a date written `YYYY-MM-DD`. It gets harder from Monday to Sunday.
///
/// ```
/// let monday = open_the_lock::daily("2027-01-04")?;
/// assert_eq!(monday.distance(), Some(4));
/// # Ok::<(), open_the_lock::Error>(())
/// ```
///
/// # Errors
/// The text is not a real date in that form.
pub fn daily(date: &str) -> Result<Puzzle, Error> {
    let day = read_day(date)?;
    let (difficulty, optimal) = WEEK[day as usize % 7];
    deal_classic(difficulty, 4, optimal..=optimal, u64::from(day))
}

pub(super) fn read_day(date: &str) -> Result<u32, Error> {
    day_number(date).ok_or_else(|| Cause::BadDate { value: excerpt(date) }.into())
}

/// Days since Monday 0001-01-01, in the Gregorian calendar.
fn day_number(date: &str) -> Option<u32> {
    let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = date.as_bytes() else { return None };
    let number = |digits: &[u8]| {
        digits.iter().try_fold(0, |sum, &digit| Some(sum * 10 + char::from(digit).to_digit(10)?))
    };
    let (year, month, day) = (number(&[y1, y2, y3, y4])?, number(&[m1, m2])?, number(&[d1, d2])?);
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let lengths = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let years = year.checked_sub(1)?;
    let months = month.checked_sub(1)? as usize;
    if !(1..=*lengths.get(months)?).contains(&day) {
        return None;
    }
    let leap_days = years / 4 - years / 100 + years / 400;
    Some(years * 365 + leap_days + lengths[..months].iter().sum::<u32>() + day - 1)
}
