//! Someone's route, as moves or as codes, and how far a lock lets it go.

use crate::error::{Allowed, Cause, Limit, excerpt};
use crate::rules::code::{MIN_DIALS, is_space, narrow};
use crate::rules::lists;
use crate::{Code, Digits, Error, Move, Puzzle};

/// A route as it was given. Nothing says yet that its steps are legal.
pub(crate) enum Route {
    Moves(Vec<Move>),
    /// With or without the start.
    Codes(Vec<Code>),
}

/// The legal part of a route. It ends where the lock opens.
pub(crate) struct Walk {
    pub moves: Vec<Move>,
    /// Why the step after the last of `moves` is illegal.
    pub fault: Option<Error>,
}

impl Route {
    /// Reads a route as programs print it: as a list or with arrows, and perhaps with a label, a
    /// count or a remark, as in `Route: 1234 -> 2134 (1 move)`.
    pub fn read(text: &str, start: Code) -> Result<Self, Error> {
        let text = text.replace("->", ",").replace("=>", ",").replace('→', ",");
        lists::check(&text, "route")?;
        // A route that is copied from a sentence, as from LeetCode's, ends with a full stop.
        let text = text.trim_end_matches(is_space).trim_end_matches(['.', '。']);
        let items = lists::split(without_remark(without_label(text, start), start));
        let items = without_count(&items, start);
        let has_codes = items.iter().any(|item| is_code(item, start));
        match items.iter().find(|item| has_codes && is_stray(item)) {
            Some(stray) => {
                let allowed = Allowed::CodesAlone;
                Err(Cause::BadOption { field: "route", value: excerpt(stray), allowed }.into())
            }
            None => Self::from_items(items, start),
        }
    }

    /// The first item says whether they are moves or codes.
    pub fn from_items(items: &[impl AsRef<str>], start: Code) -> Result<Self, Error> {
        Limit::Moves.check("route", items.len())?;
        let items = items.iter().map(AsRef::as_ref);
        let first = items.clone().flat_map(str::chars).find(|&c| !is_space(c));
        if !first.is_some_and(|c| narrow(c).is_ascii_digit()) {
            return items.map(str::parse).collect::<Result<_, _>>().map(Self::Moves);
        }
        // A faulty program may print a 0 on a lock without one. That is an illegal step, not bad input.
        let read = |item| {
            let code = Code::read(item, Digits::ZeroToNine, "route")
                .map_err(|error| error.on_lock(Some(start.dials())))?;
            code.check_same_length(start, "route").map(|()| code)
        };
        items.map(read).collect::<Result<_, _>>().map(Self::Codes)
    }
}

fn is_code(item: &str, start: Code) -> bool {
    Code::read(item, Digits::ZeroToNine, "route").is_ok_and(|code| code.dials() == start.dials())
}

fn is_step(item: &str, start: Code) -> bool {
    is_code(item, start) || item.parse::<Move>().is_ok()
}

/// A word or a lone digit, as opposed to a move or a mistyped code.
fn is_stray(item: &str) -> bool {
    let digits = item.chars().filter(|&c| narrow(c).is_ascii_digit()).count();
    digits < MIN_DIALS && item.parse::<Move>().is_err()
}

/// A label ends with `:` or `=`, and holds no step.
fn without_label(text: &str, start: Code) -> &str {
    match text.split_once(|c| matches!(narrow(c), ':' | '=')) {
        Some((label, rest)) if !lists::split(label).iter().any(|item| is_step(item, start)) => rest,
        _ => text,
    }
}

/// A remark follows the route in round brackets, and holds a word.
fn without_remark(text: &str, start: Code) -> &str {
    let closed = text.trim_end_matches(is_space).strip_suffix(|c| narrow(c) == ')');
    let Some((route, remark)) = closed.and_then(|text| text.rsplit_once(|c| narrow(c) == '('))
    else {
        return text;
    };
    let has_word = lists::split(remark).iter().any(|item| !is_step(item, start));
    if has_word && !route.chars().all(is_space) { route } else { text }
}

/// A count stands first or last, and is the number of the other items or of the moves between them.
fn without_count<'a>(items: &'a [&'a str], start: Code) -> &'a [&'a str] {
    let counts = |item: &str, steps: &[&str]| {
        item.parse::<usize>()
            .is_ok_and(|count| matches!(steps.len().checked_sub(count), Some(0 | 1)))
    };
    // On two dials a count may look like a code. Then only the start after it tells them apart.
    let is_start = |item: &&str| Code::read(item, Digits::ZeroToNine, "route") == Ok(start);
    match items {
        [first, steps @ ..]
            if counts(first, steps)
                && (!is_code(first, start) || steps.first().is_some_and(is_start)) =>
        {
            steps
        }
        [steps @ .., last] if counts(last, steps) && !is_code(last, start) => steps,
        _ => items,
    }
}

impl Puzzle {
    pub(crate) fn walk(&self, route: &Route) -> Walk {
        match route {
            Route::Moves(moves) => self.walk_by(moves, |_, &step| Ok(step)),
            Route::Codes(codes) => {
                let codes = codes.strip_prefix(&[self.start]).unwrap_or(codes);
                self.walk_by(codes, |from, &to| self.move_between(from, to))
            }
        }
    }

    fn walk_by<Step>(
        &self,
        steps: &[Step],
        as_move: impl Fn(Code, &Step) -> Result<Move, Error>,
    ) -> Walk {
        let mut moves = Vec::new();
        let mut code = self.start;
        let mut take = |step| {
            if !self.is_open_at(code) {
                let step = self.rules.as_written(as_move(code, step)?, code.dials())?;
                code = self.rules.apply(code, step)?;
                moves.push(step);
            }
            Ok(())
        };
        let fault = steps.iter().try_for_each(&mut take).err();
        Walk { moves, fault }
    }

    /// The move that joins two codes. If only a lock without these rules has one, the error names
    /// the rule that forbids it.
    fn move_between(&self, from: Code, to: Code) -> Result<Move, Error> {
        let mut unrestricted = self.rules.mechanism();
        unrestricted.swaps = true;
        unrestricted.pins_and_gears = unrestricted.pins_and_gears.without_pins();
        let forbidden = unrestricted.neighbours(from).filter(|_| from != to);
        let found = self.rules.neighbours(from).chain(forbidden).find(|&(_, next)| next == to);
        let (step, _) = found.ok_or(Cause::NotOneMove { from, to })?;
        self.rules.as_written(step, from.dials()).map_err(|mut error| {
            if let Cause::Pinned { to: given, .. } | Cause::SwapsOff { to: given, .. } =
                error.cause.as_mut()
            {
                *given = Some(to);
            }
            error
        })
    }
}
