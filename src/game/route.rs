//! Someone's route, as moves or as codes, and how far a lock lets it go.

use crate::error::{Cause, Limit};
use crate::rules::code::{is_space, narrow};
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
    /// Reads a route as programs print it: as a list, or with arrows.
    pub fn read(text: &str, start: Code) -> Result<Self, Error> {
        let text = text.replace("->", ",").replace('→', ",");
        Self::from_items(&lists::items(&text, "route")?, start)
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
            let code = Code::read(item, Digits::ZeroToNine, "route")?;
            code.check_same_length(start, "route").map(|()| code)
        };
        items.map(read).collect::<Result<_, _>>().map(Self::Codes)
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

    /// The move that joins two codes. If only a lock without these rules has one, it is that move,
    /// so that the rule which forbids it gets named.
    fn move_between(&self, from: Code, to: Code) -> Result<Move, Error> {
        let mut unrestricted = self.rules.mechanism();
        unrestricted.swaps = true;
        unrestricted.pins_and_gears = unrestricted.pins_and_gears.without_pins();
        let forbidden = unrestricted.neighbours(from).filter(|_| from != to);
        let found = self.rules.neighbours(from).chain(forbidden).find(|&(_, next)| next == to);
        found.map(|(step, _)| step).ok_or_else(|| Cause::NotOneMove { from, to }.into())
    }
}
