//! A lock's idea: of all that its shortest routes share, what the player is least likely to have seen.

use super::routes::{Journey, Routes};
use super::{Position, Subject};
use crate::game::threads::place_after;
use crate::solver::Pairing;
use crate::{Code, Move};

/// Each holds on every shortest route, apart from the last two. The most surprising come first.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "camelCase")]
pub enum IdeaKind {
    /// The plan is whole and right, on a lock where the order of the moves does not matter.
    FollowThreads,
    /// Dead ends bar every turn onto the target.
    WalledIn,
    /// A maze takes at least [`Idea::swaps`] swaps.
    Leaps,
    /// The way through a maze crosses its edge.
    CrossesEdge,
    /// Dead ends make the first move lead away from the target.
    BacksAway,
    /// The digit matches now, and ends as another.
    Leaves,
    /// It turns both up and down.
    Overshoots,
    /// One digit or another does.
    OneOvershoots,
    /// It turns against the short way to its target.
    TurnsAway,
    /// It rides a gear with different partners.
    ChangesPartners,
    /// Its nearest target, at `dial`, is its equal. It ends as another.
    SkipsEqual,
    /// It leaves its dial, and comes back as the target there.
    RoundTrip,
    /// It turns on its way from one pin to another. `dial` is set if no other dial turns.
    TurnsInPassing,
    /// It rides a gear with `partners`, and they are not all on one gear yet.
    Gathers,
    /// It moves both left and right on the way to its target.
    Swerves,
    /// It turns before it reaches the pin where it ends.
    TurnsBeforePin,
    /// It matches now, but it leaves its dial and comes back.
    StepsAside,
    /// A swap to `dial` would match it, but is not a best move.
    FalseStart,
    /// It ends two or more dials away.
    GoesFar,
    /// It ends under a target that is not its equal, but is fewer turns away than its own.
    SavesTurns,
    /// It does not end under its nearest target, at `dial`.
    SkipsNearest,
    /// It rides a gear with `partners`, who share one with it now.
    RidesTogether,
    /// It begins or ends on a gear, and has to turn, but it never rides one.
    TurnsAlone,
    /// Dead ends make the route longer than turning each dial would be.
    Detours,
    /// Its short way wraps round.
    Wraps,
    /// The first move turns it, although other digits have moves to make.
    TurnsFirst,
    /// The first move is a swap, although there are turns to make.
    SwapsFirst,
    /// None of these holds. The hints' route has [`Idea::swaps`] swaps.
    NoTrick,
    /// The same count, where there may be a trick: the routes are too many, or the threads show it.
    Count,
}

impl IdeaKind {
    /// Whether the digit's thread tells as much.
    fn is_shown_by_thread(self) -> bool {
        use IdeaKind::*;
        matches!(self, Leaves | SkipsEqual | GoesFar | SavesTurns | SkipsNearest | Wraps)
    }
}

#[apply(crate::js_type)]
#[derive(Clone, Debug)]
pub struct Idea {
    pub kind: IdeaKind,
    pub subject: Option<Subject>,
    pub swaps: usize,
}

/// Ideas are offered one by one, and the best is kept.
struct Choice<'a> {
    best: Idea,
    plan: &'a [(usize, usize)],
}

impl Choice<'_> {
    fn offer(&mut self, holds: bool, kind: IdeaKind, subject: Option<&Subject>) {
        let is_threaded = |it: &Subject| self.plan.iter().any(|&(from, _)| from + 1 == it.from);
        if !holds || kind.is_shown_by_thread() && subject.is_some_and(is_threaded) {
            return;
        }
        // Between two digits, the one that saves more turns by travelling has more to tell.
        let extra = |subject: Option<&Subject>| {
            subject.map(|it| i16::from(it.turns.abs()) - i16::from(it.turns_here))
        };
        if (kind, extra(subject)) < (self.best.kind, extra(self.best.subject.as_ref())) {
            self.best.kind = kind;
            self.best.subject = subject.cloned();
        }
    }
}

impl Position<'_> {
    pub(super) fn idea(&self) -> Idea {
        let swaps = self.route.moves.iter().filter(|step| step.is_swap()).count();
        let plan = if self.keeps_plan() { &self.plan[..] } else { &[] };
        let knows_all = self.routes.is_some() && plan.is_empty();
        let kind = if knows_all { IdeaKind::NoTrick } else { IdeaKind::Count };
        let mut choice = Choice { best: Idea { kind, subject: None, swaps }, plan };

        let is_any_order = Pairing::of(&self.puzzle.rules).is_some();
        choice.offer(
            is_any_order && plan.len() == self.code.dials(),
            IdeaKind::FollowThreads,
            None,
        );
        let first_moves = self.game.guide.best_moves(self.code);
        self.offer_dead_ends(&mut choice, &first_moves);
        if !is_any_order {
            self.offer_order(&mut choice, &first_moves);
        }
        if !self.is_maze() && !self.has_gears() {
            self.offer_false_starts(&mut choice, &first_moves);
        }
        match &self.routes {
            Some(routes) if self.is_maze() => offer_maze(&mut choice, routes),
            Some(routes) => self.offer_digits(&mut choice, routes),
            None => {}
        }
        choice.best
    }

    /// Where one move turns several digits, one digit's savings and matches tell little.
    fn has_gears(&self) -> bool {
        (0..self.code.dials()).any(|dial| self.puzzle.rules.is_geared(dial))
    }

    fn offer_dead_ends(&self, choice: &mut Choice, first_moves: &[(Move, Code)]) {
        let rules = &self.puzzle.rules;
        let turns_in = rules.neighbours(self.puzzle.target).filter(|(step, _)| !step.is_swap());
        let is_walled_in = turns_in.map(|(_, code)| rules.is_dead(code)).min() == Some(true);
        choice.offer(is_walled_in, IdeaKind::WalledIn, None);

        let direct = self.turns_from(self.code);
        let detours = if rules.swaps {
            self.has_only_dead_ends() && self.route.steps() > direct
        } else {
            (0..self.route.steps()).any(|index| self.leads_away(index))
        };
        let backs_away = first_moves.iter().all(|&(_, next)| self.turns_from(next) > direct);
        choice.offer(detours && backs_away, IdeaKind::BacksAway, None);
        choice.offer(detours, IdeaKind::Detours, None);
    }

    fn offer_order(&self, choice: &mut Choice, first_moves: &[(Move, Code)]) {
        let has_turns = self.route.moves.iter().any(|step| !step.is_swap());
        let swaps_first = first_moves.iter().all(|(step, _)| step.is_swap());
        choice.offer(swaps_first && has_turns, IdeaKind::SwapsFirst, None);
        for (from, thread) in self.threads.iter().enumerate() {
            let turns_it = |(step, next): &(Move, Code)| {
                !step.is_swap() && next.digits()[from] != self.digit(from)
            };
            let is_first = first_moves.iter().all(turns_it);
            let has_more = thread.turns().count() < self.route.steps();
            choice.offer(
                is_first && has_more,
                IdeaKind::TurnsFirst,
                Some(&self.subject(from, None)),
            );
        }
    }

    fn offer_false_starts(&self, choice: &mut Choice, first_moves: &[(Move, Code)]) {
        let rules = &self.puzzle.rules;
        let places = 0..self.code.dials();
        let matches =
            |code: Code| places.clone().filter(|&at| code.digits()[at] == self.wanted(at)).count();
        for (step, next) in rules.neighbours(self.code) {
            let is_tempting = matches(next) > matches(self.code) && !rules.is_dead(next);
            if !is_tempting || first_moves.contains(&(step, next)) {
                continue;
            }
            for from in places.clone() {
                let dial = place_after(step, from);
                let subject = Subject { dial: Some(dial + 1), ..self.subject(from, None) };
                let is_matched = dial != from && self.digit(from) == self.wanted(dial);
                choice.offer(
                    is_matched && self.end_of(from) != dial,
                    IdeaKind::FalseStart,
                    Some(&subject),
                );
            }
        }
    }

    fn offer_digits(&self, choice: &mut Choice, routes: &Routes) {
        let rules = &self.puzzle.rules;
        let overshoots = |journey: &Journey| journey.turns_up && journey.turns_down;
        let one_does = routes.each().all(|journeys| journeys.iter().any(overshoots));
        choice.offer(one_does, IdeaKind::OneOvershoots, None);
        for from in 0..self.code.dials() {
            let (journey, to) = routes.common(from);
            let mut subject = self.subject(from, None);
            choice.offer(overshoots(&journey), IdeaKind::Overshoots, Some(&subject));
            choice.offer(journey.changes_partners, IdeaKind::ChangesPartners, Some(&subject));

            let partners =
                (0..self.code.dials()).filter(|place| journey.partners & 1 << place != 0);
            let gear = rules.turning_with(from);
            let are_seated = partners.clone().all(|place| gear.contains(&place));
            let kind = if are_seated { IdeaKind::RidesTogether } else { IdeaKind::Gathers };
            subject.partners = partners.map(|place| place + 1).collect();
            choice.offer(journey.partners != 0, kind, Some(&subject));

            if let Some(to) = to {
                self.offer_target(choice, from, to, &journey);
                let meets_gear = rules.is_geared(from) || rules.is_geared(to);
                let never_rides = routes.each().all(|journeys| journeys[from].partners == 0);
                let is_alone = meets_gear && never_rides && self.digit(from) != self.wanted(to);
                choice.offer(is_alone, IdeaKind::TurnsAlone, Some(&self.subject(from, Some(to))));
            }
        }
    }

    /// The ideas about a digit that every route takes to the same target.
    fn offer_target(&self, choice: &mut Choice, from: usize, to: usize, journey: &Journey) {
        use IdeaKind::*;
        let digits = self.puzzle.rules.digits;
        let places = 0..self.code.dials();
        let subject = self.subject(from, Some(to));
        let (digit, end) = (self.digit(from), self.wanted(to));
        let turns = subject.turns.unsigned_abs();
        let changes = digit != end;
        let is_roundabout = usize::from(journey.swaps) > from.abs_diff(to);
        let has_short_way = changes && 2 * turns < digits.count();
        let turns_away = if subject.turns > 0 { journey.turns_down } else { journey.turns_up };
        let turns_for_pin = changes && to != from && self.is_pinned(to);
        for (holds, kind) in [
            (changes && digit == self.wanted(from), Leaves),
            (has_short_way && turns_away, TurnsAway),
            (is_roundabout && to == from && changes, RoundTrip),
            (is_roundabout && to == from && !changes, StepsAside),
            (is_roundabout && to != from, Swerves),
            (turns_for_pin, TurnsBeforePin),
            (from.abs_diff(to) >= 2 && !self.has_gears(), GoesFar),
            (changes && turns < subject.turns_here && !self.has_gears(), SavesTurns),
            (journey.wraps && digit.abs_diff(end) > turns, Wraps),
        ] {
            choice.offer(holds, kind, Some(&subject));
        }

        let mut turning = places.clone().filter(|&place| !self.is_pinned(place));
        let only_dial = turning.next().filter(|_| turning.next().is_none());
        let passing = Subject { dial: only_dial.map(|dial| dial + 1), ..subject.clone() };
        choice.offer(turns_for_pin && self.is_pinned(from), TurnsInPassing, Some(&passing));

        let cost =
            |to: usize| from.abs_diff(to) + usize::from(digits.turns(digit, self.wanted(to)));
        let nearest = places.min_by_key(|&place| cost(place)).unwrap_or(to);
        // A player cannot tell equal digits apart, so it is no surprise which of them goes where.
        let has_twin = self.code.digits().iter().filter(|&&other| other == digit).count() > 1;
        let skips = cost(nearest) < cost(to) && self.wanted(nearest) != end && !has_twin;
        let kind = if self.wanted(nearest) == digit { SkipsEqual } else { SkipsNearest };
        let skipping = Subject { dial: Some(nearest + 1), ..subject };
        choice.offer(skips && self.puzzle.rules.swaps, kind, Some(&skipping));
    }
}

fn offer_maze(choice: &mut Choice, routes: &Routes) {
    let wraps = routes.each().all(|journeys| journeys.iter().any(|journey| journey.wraps));
    choice.offer(wraps, IdeaKind::CrossesEdge, None);
    // On two dials, every swap moves both digits.
    let swaps = routes.common(0).0.swaps.into();
    choice.offer(swaps > 0, IdeaKind::Leaps, None);
    if choice.best.kind == IdeaKind::Leaps {
        choice.best.swaps = swaps;
    }
}
