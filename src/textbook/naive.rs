//! The five searches as docs/search.md describes them, sharing nothing with the crate: strings, and
//! a list that is sorted afresh at every step.

use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug)]
pub struct Lock {
    pub start: String,
    pub target: String,
    pub wheel: &'static str,
    pub swaps: bool,
    /// The dials, from 0, that each turning move turns. A pinned dial is in none.
    pub turning: Vec<Vec<usize>>,
    pub dead_ends: BTreeSet<String>,
}

/// A code's side (0 for the start's), depth and parent.
pub type TreeNode = (usize, usize, Option<String>);

/// All that can be seen after one step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    pub taken: Option<String>,
    pub outcomes: Vec<(String, &'static str)>,
    pub frontiers: [Vec<String>; 2],
    pub tree: BTreeMap<String, TreeNode>,
}

impl Lock {
    fn neighbours(&self, code: &str) -> Vec<String> {
        let wheel: Vec<char> = self.wheel.chars().collect();
        let mut found = Vec::new();
        for dial in (1..code.len()).filter(|_| self.swaps) {
            let mut digits: Vec<char> = code.chars().collect();
            digits.swap(dial - 1, dial);
            found.push(digits.into_iter().collect());
        }
        for dials in &self.turning {
            for shift in [1, wheel.len() - 1] {
                let turn = |digit| wheel[(self.wheel.find(digit).unwrap() + shift) % wheel.len()];
                let digits = code.char_indices();
                found.push(
                    digits.map(|(at, c)| if dials.contains(&at) { turn(c) } else { c }).collect(),
                );
            }
        }
        found
    }

    /// Tries every order of the dials.
    pub fn estimate(&self, code: &str, heuristic: &str) -> usize {
        fn least(lock: &Lock, from: &[u8], to: &[u8], swaps: bool) -> usize {
            let choices = (0..from.len()).filter(|&dial| swaps || dial == 0).map(|dial| {
                let gap = usize::from(from[dial].abs_diff(to[0]));
                let rest = [&from[..dial], &from[dial + 1..]].concat();
                dial + gap.min(lock.wheel.len() - gap) + least(lock, &rest, &to[1..], swaps)
            });
            choices.min().unwrap_or(0)
        }
        let (from, to) = (code.as_bytes(), self.target.as_bytes());
        if heuristic == "turns" {
            return least(self, from, to, false);
        }
        let widest = self.turning.iter().map(Vec::len).max().unwrap_or(1);
        least(self, from, to, self.swaps).div_ceil(widest)
    }

    /// Shows `watch` step 0 and each step after it, and gives the route.
    pub fn search(
        &self,
        algorithm: &str,
        heuristic: &str,
        mut watch: impl FnMut(&Moment),
    ) -> Option<Vec<String>> {
        let mut now = Moment::default();
        if self.dead_ends.contains(&self.start) || self.dead_ends.contains(&self.target) {
            watch(&now);
            return None;
        }
        let mut route = (self.start == self.target).then(|| vec![self.start.clone()]);
        let sides = if algorithm == "bidirectional" && route.is_none() { 2 } else { 1 };
        // Oldest first, each with its estimate.
        let mut waiting: [Vec<(String, usize)>; 2] = Default::default();
        for (side, end) in [&self.start, &self.target].into_iter().enumerate().take(sides) {
            now.tree.insert(end.clone(), (side, 0, None));
            waiting[side].push((end.clone(), self.estimate(end, heuristic)));
        }

        let (mut side, mut left_in_layer) = (0, 0);
        loop {
            now.frontiers = waiting.clone().map(|mut codes| {
                let depth = |code: &String| now.tree[code].1;
                match algorithm {
                    "dfs" => codes.reverse(),
                    "greedy" => codes.sort_by_key(|(_, estimate)| *estimate),
                    "astar" => codes.sort_by_key(|(code, h)| (depth(code) + h, !depth(code))),
                    _ => {}
                }
                codes.into_iter().map(|(code, _)| code).collect()
            });
            watch(&now);
            if sides == 2 && left_in_layer == 0 {
                side = usize::from(waiting[1].len() < waiting[0].len());
                left_in_layer = waiting[side].len();
            }
            if route.is_some() || waiting[side].is_empty() {
                return route;
            }
            left_in_layer = left_in_layer.saturating_sub(1);

            let code = now.frontiers[side][0].clone();
            waiting[side].retain(|(other, _)| *other != code);
            (now.taken, now.outcomes) = (Some(code.clone()), Vec::new());
            if algorithm == "astar" && code == self.target {
                route = Some(home(&now, &code).into_iter().rev().collect());
                continue;
            }
            let depth = now.tree[&code].1 + 1;
            for next in self.neighbours(&code) {
                let is_waiting = waiting[side].iter().any(|(other, _)| *other == next);
                let outcome = match now.tree.get(&next) {
                    None if self.dead_ends.contains(&next) => "Dead",
                    None if next == self.target && algorithm != "astar" => "Reached",
                    None => "New",
                    Some(node) if node.0 != side => "Reached",
                    Some(node) if algorithm == "astar" && is_waiting && depth < node.1 => "Shorter",
                    Some(_) => "Seen",
                };
                now.outcomes.push((next.clone(), outcome));
                if outcome == "Reached" {
                    let mut halves = [home(&now, &code), home(&now, &next)];
                    halves.rotate_left(side);
                    halves[0].reverse();
                    route = Some(halves.concat());
                }
                if matches!(outcome, "New" | "Shorter") || outcome == "Reached" && sides == 1 {
                    now.tree.insert(next.clone(), (side, depth, Some(code.clone())));
                    waiting[side].retain(|(other, _)| *other != next);
                    waiting[side].push((next.clone(), self.estimate(&next, heuristic)));
                }
                if route.is_some() {
                    break;
                }
            }
        }
    }
}

/// A code and its ancestors.
fn home(now: &Moment, code: &str) -> Vec<String> {
    std::iter::successors(Some(code.to_string()), |code| now.tree.get(code)?.2.clone()).collect()
}
