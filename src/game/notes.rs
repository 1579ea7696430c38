//! What a game holds beside its history: the player's plan, and help that came after a win.

use super::hints::ladder::Ladder;
use super::threads::place_after;
use crate::Game;

#[apply(crate::js_type)]
#[derive(Clone, Default)]
#[serde(rename_all = "camelCase")]
pub struct Notes {
    /// For each digit of the start, the place of the target that it is joined to, or 0.
    pub threads: Vec<u8>,
    /// Whether help came after the win that stands. That win keeps its mark, so `hints_used` counts
    /// this help only once the player leaves it.
    pub late_help: bool,
}

/// A thread that the player drew. Places count from 1.
#[apply(crate::js_type)]
#[derive(Debug, PartialEq, Eq)]
pub struct PlannedThread {
    /// The digit's place at the start, counted from 0. It never changes, so it gives the colour.
    pub digit: usize,
    pub from: usize,
    pub to: usize,
    /// The short way round to the target's value. Down is negative.
    pub turns: i8,
}

impl Game {
    /// Threads that do not fit this lock are dropped.
    pub(crate) fn restore_notes(&mut self, notes: Notes) {
        let dials = self.puzzle.start.dials();
        let fitting = |&to: &u8| if usize::from(to) <= dials { to } else { 0 };
        let threads = notes.threads.iter().take(dials).map(fitting).collect();
        self.notes = Notes { threads, ..notes };
        self.count_late_help();
    }

    /// Joins the digit now at `from` to the target at `to`, or parts them if they are joined. A digit
    /// and a target each hold one thread.
    pub(crate) fn toggle_thread(&mut self, from: usize, to: u8) {
        let places = self.digit_places(self.moves().len());
        let Some(digit) = places.iter().position(|&place| place + 1 == from) else { return };
        if !(1..=places.len()).contains(&to.into()) {
            return;
        }
        let threads = &mut self.notes.threads;
        threads.resize(places.len(), 0);
        let was_joined = threads[digit] == to;
        threads.iter_mut().filter(|other| **other == to).for_each(|other| *other = 0);
        threads[digit] = if was_joined { 0 } else { to };
        self.ladder.note_new_plan();
    }

    pub(crate) fn plan(&self) -> Vec<PlannedThread> {
        self.plan_after(self.moves().len())
    }

    /// The threads as they would stand after so many of [`Game::moves`].
    pub(super) fn plan_after(&self, made: usize) -> Vec<PlannedThread> {
        let code = self.path()[made];
        let target = self.puzzle.target;
        let places = self.digit_places(made);
        let thread = |(digit, &to): (usize, &u8)| {
            let (from, to) = (places[digit], usize::from(to).checked_sub(1)?);
            let turns =
                self.puzzle.rules.digits.short_way(code.digits()[from], target.digits()[to]);
            Some(PlannedThread { digit, from: from + 1, to: to + 1, turns })
        };
        self.notes.threads.iter().enumerate().filter_map(thread).collect()
    }

    /// Where each digit of the start is after so many moves, from 0.
    fn digit_places(&self, made: usize) -> Vec<usize> {
        let moves = || self.attempt().take(made);
        let follow = |place| moves().fold(place, |place, (step, _)| place_after(step, place));
        (0..self.puzzle.start.dials()).map(follow).collect()
    }

    /// Notes that a shortest route was shown after a win.
    pub(crate) fn see_route(&mut self) {
        self.notes.late_help = self.is_solved();
    }

    /// Call it after any change that may leave a win behind.
    pub(crate) fn count_late_help(&mut self) {
        if self.notes.late_help && !self.is_solved() {
            self.notes.late_help = false;
            self.hints_used = self.hints_used.saturating_add(1);
        }
    }

    /// Begins a new try. The plan and the help taken both stay.
    pub(crate) fn retry(&mut self) {
        self.history.clear();
        self.done = 0;
        self.ladder = Ladder::default();
    }
}
