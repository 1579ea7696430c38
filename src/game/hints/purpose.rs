//! What a route's first move is for. A purpose speaks of that one route, so its words never say "must".

use super::{Position, Subject};
use crate::{Code, Move};

/// Of the digits that a move touches, the one with the earliest purpose has most to tell.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "camelCase")]
pub enum PurposeKind {
    // A swap, for a digit.
    /// It heads from a pin for `dial`, where it turns alone.
    LeavesPin,
    /// It heads for a gear, which it rides with `partners`.
    JoinsGear,
    /// It heads from a gear for `dial`, where it turns alone.
    LeavesGear,
    /// It leaves a gear, which then turns without it.
    SitsOut,
    /// It lands under its target and stays, with no turns left but the short way there.
    Arrives,
    /// It moves towards its target.
    Travels,

    // A turn, for a digit.
    /// It turns alone, and a gear later turns it the other way.
    Offsets,
    /// A gear turns it away from its target, and it is turned back later.
    RidesAlong,
    /// A gear turns it towards its target, and `partners` away from theirs.
    Drags,
    /// A gear turns it and all its `partners` towards their targets.
    Together,
    /// It turns away from its target, and goes on round.
    GoesRound,
    /// It turns towards the target of a pinned dial.
    Prepares,
    /// It turns towards the target of another dial.
    TurnsEarly,
    /// It turns towards its own target, by a way that wraps round.
    Wraps,
    /// It turns towards its own target.
    Nears,

    /// It turns or swaps, and undoes that later, because of dead ends.
    Dodges,
    /// It swaps away from its target, and comes back later.
    MakesWay,

    // A move in a maze.
    /// The swap lands on the one square.
    Jumps,
    /// The turn heads for the first square, from which a swap lands on the second.
    HeadsForSwap,
    /// The turn heads for the first square, or leaves it, to cross the edge to the second.
    HeadsForEdge,
    /// The turn heads for the one square, where the detour has reached its furthest.
    Detours,
    /// This turn and every later one lead towards the target.
    Closes,
}

#[apply(crate::js_type)]
#[derive(Debug)]
pub struct Purpose {
    pub kind: PurposeKind,
    pub subject: Option<Subject>,
    pub squares: Vec<Code>,
}

/// A best move from `code`, and what it is for.
#[apply(crate::js_type)]
#[derive(Debug)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    pub code: Code,
    pub step: Move,
    /// The moves left, this one included.
    pub left: usize,
    pub purpose: Purpose,
    /// The places, from 1, of the digits whose threads have to change.
    pub wrong_threads: Vec<usize>,
}

impl Position<'_> {
    pub(super) fn advice(&self) -> Advice {
        Advice {
            code: self.code,
            step: self.route.moves[0],
            left: self.route.steps(),
            purpose: self.purpose_in_maze().unwrap_or_else(|| self.purpose_for_digit()),
            wrong_threads: self.wrong_threads().map(|&(from, _)| from + 1).collect(),
        }
    }

    fn purpose_in_maze(&self) -> Option<Purpose> {
        if !self.is_maze() {
            return None;
        }
        let path = &self.route.path;
        let steps = 0..self.route.steps();
        let crosses_edge = |&at: &usize| {
            self.threads.iter().any(|thread| thread.0[at].1.abs_diff(thread.0[at + 1].1) > 1)
        };
        let swap = self.route.moves.iter().position(|step| step.is_swap());
        let edge = steps.clone().take(swap.unwrap_or(usize::MAX)).find(crosses_edge);
        let (kind, squares) = match (edge, swap, steps.rev().find(|&at| self.leads_away(at))) {
            (Some(at), ..) => (PurposeKind::HeadsForEdge, &path[at..at + 2]),
            (_, Some(at @ 1..), _) => (PurposeKind::HeadsForSwap, &path[at..at + 2]),
            (_, Some(_), _) if !self.is_pinned(0) && !self.is_pinned(1) => {
                (PurposeKind::Jumps, &path[1..2])
            }
            // A pin or a gear is the better reason for what is left.
            _ if !self.has_only_dead_ends() => return None,
            (.., Some(at)) => (PurposeKind::Detours, &path[at + 1..at + 2]),
            _ => (PurposeKind::Closes, &path[..0]),
        };
        Some(Purpose { kind, subject: None, squares: squares.to_vec() })
    }

    fn purpose_for_digit(&self) -> Purpose {
        let idea = self.idea().subject.map(|subject| subject.from);
        let purposes = self.moved_by(0).into_iter().map(|from| {
            let mut subject = self.subject(from, Some(self.end_of(from)));
            let kind = match self.route.moves[0] {
                Move::Swap(_) => self.why_swap(from, &mut subject),
                _ => self.why_turn(from, &mut subject),
            };
            (kind, subject)
        });
        // The idea's digit comes first, unless it only gets out of another's way.
        let best = purposes.min_by_key(|(kind, subject)| {
            let extra = i16::from(subject.turns.abs()) - i16::from(subject.turns_here);
            (Some(subject.from) != idea || *kind == PurposeKind::MakesWay, *kind, extra)
        });
        let (kind, subject) = best.expect("a best move changes some digit");
        Purpose { kind, subject: Some(subject), squares: Vec::new() }
    }

    /// The digits that the route's move at `index` turns or swaps, by their places now.
    fn moved_by(&self, index: usize) -> Vec<usize> {
        let is_moved =
            |&from: &usize| self.threads[from].0[index] != self.threads[from].0[index + 1];
        (0..self.code.dials()).filter(is_moved).collect()
    }

    fn why_swap(&self, from: usize, subject: &mut Subject) -> PurposeKind {
        let rules = &self.puzzle.rules;
        let thread = &self.threads[from];
        let next = thread.0[1].0;
        let to = self.end_of(from);
        let heads_for = |place: usize| place.cmp(&from) == next.cmp(&from);
        let here = rules.turning_with(from);
        let first_turn = thread.turns().next();

        if let Some((index, dial)) = first_turn.filter(|&(_, dial)| heads_for(dial)) {
            if rules.is_geared(dial) && !here.contains(&dial) {
                let others = self.moved_by(index).into_iter().filter(|&other| other != from);
                subject.partners = others.map(|other| other + 1).collect();
                return PurposeKind::JoinsGear;
            }
            if !rules.is_geared(dial) && here.len() != 1 {
                subject.dial = Some(dial + 1);
                return if here.is_empty() {
                    PurposeKind::LeavesPin
                } else {
                    PurposeKind::LeavesGear
                };
            }
        }
        let mut before_it_turns =
            self.route.moves.iter().take(first_turn.map_or(usize::MAX, |it| it.0));
        let turns_gear = |step: &Move| !step.is_swap() && here.contains(&(step.parts().1 - 1));
        let crosses_back =
            |at: usize| self.route.moves[at].is_swap() && self.moved_by(at) == self.moved_by(0);
        let is_direct = thread.turns().count() == usize::from(subject.turns.unsigned_abs());
        if here.len() > 1 && !here.contains(&next) && before_it_turns.any(turns_gear) {
            PurposeKind::SitsOut
        } else if self.has_only_dead_ends() && (1..self.route.steps()).any(crosses_back) {
            PurposeKind::Dodges
        } else if is_direct && thread.0[1..].iter().all(|&(place, _)| place == to) {
            PurposeKind::Arrives
        } else if heads_for(to) {
            PurposeKind::Travels
        } else {
            PurposeKind::MakesWay
        }
    }

    fn why_turn(&self, from: usize, subject: &mut Subject) -> PurposeKind {
        let rules = &self.puzzle.rules;
        let gains = |place: usize| {
            let thread = &self.threads[place];
            let left = |at: usize| rules.digits.turns(thread.0[at].1, thread.end().1);
            left(1) < left(0)
        };
        let is_up = |index: usize| matches!(self.route.moves[index], Move::Up(_));
        let mut turns_back = self.threads[from].turns().filter(|&(at, _)| is_up(at) != is_up(0));
        let to = self.end_of(from);

        if rules.is_geared(from) && gains(from) {
            let others = rules.turning_with(from).filter(|&other| other != from);
            let all_gain = others.clone().all(gains);
            subject.partners =
                others.filter(|&it| all_gain || !gains(it)).map(|it| it + 1).collect();
            return if all_gain { PurposeKind::Together } else { PurposeKind::Drags };
        }
        match turns_back.next() {
            Some(_) if rules.is_geared(from) => PurposeKind::RidesAlong,
            Some((_, dial)) if rules.is_geared(dial) => PurposeKind::Offsets,
            Some(_) => PurposeKind::Dodges,
            None if !gains(from) => PurposeKind::GoesRound,
            None if to != from && self.is_pinned(to) => PurposeKind::Prepares,
            None if to != from => PurposeKind::TurnsEarly,
            None if is_up(0) == (self.wanted(to) < self.digit(from)) => PurposeKind::Wraps,
            None => PurposeKind::Nears,
        }
    }
}
