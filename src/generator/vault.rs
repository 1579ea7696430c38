//! The second lock of each date. Players' records depend on it: nothing here may change.

use super::Kind;
use super::daily::read_day;
use super::dealer::{Demand, FEW_ROUTES, deal_to};
use super::random::Random;
use crate::{Error, Puzzle};

/// The optimal count of each day, from Monday.
const WEEK: [u8; 7] = [4, 5, 6, 6, 7, 8, 9];
const THURSDAY: usize = 3;

/// They take turns day by day, so each weekday has a different kind from week to week.
const KINDS: [Kind; 3] = [Kind::Pins, Kind::Gears, Kind::Mixed];

/// The vault for a date written `YYYY-MM-DD`: four dials with pins, gears or both.
///
/// It takes 4 moves on Monday and 9 on Sunday, and always 3 or more [phases](crate::deal). From
/// Thursday it takes 4 or more, and has at most 12 shortest routes.
///
/// ```
/// let sunday = open_the_lock::vault("2027-01-10")?;
/// assert_eq!(sunday.distance(), Some(9));
/// # Ok::<(), open_the_lock::Error>(())
/// ```
///
/// # Errors
/// The text is not a real date in that form.
pub fn vault(date: &str) -> Result<Puzzle, Error> {
    let day = read_day(date)?;
    let weekday = day as usize % 7;
    let (least, most_routes) = if weekday < THURSDAY { (3, u16::MAX) } else { (4, FEW_ROUTES) };
    let demand = Demand { moves: WEEK[weekday], phases: least..=u8::MAX, most_routes };
    // The seed is not the daily's, or the two would often share a start.
    deal_to(&demand, KINDS[day as usize % 3], 4, &mut Random::new(!u64::from(day)))
}
