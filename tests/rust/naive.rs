//! A reference that shares nothing with the crate: strings, a hash map and a plain queue.

use std::collections::{HashMap, HashSet, VecDeque};

#[derive(Clone, Debug)]
pub struct Lock {
    pub wheel: &'static str,
    pub swaps: bool,
    pub dead_ends: HashSet<String>,
    /// Places count from 1.
    pub pins: Vec<usize>,
    pub gears: Vec<Vec<usize>>,
}

impl Lock {
    pub fn classic() -> Self {
        Self {
            wheel: "123456789",
            swaps: true,
            dead_ends: HashSet::new(),
            pins: vec![],
            gears: vec![],
        }
    }

    /// Each move's name with the code it leads to, leaving out dead ends.
    pub fn neighbours(&self, code: &str) -> Vec<(String, String)> {
        let mut found = Vec::new();
        for dial in 0..code.len() {
            let gear = self.gears.iter().find(|gear| gear.contains(&(dial + 1)));
            let turning = gear.cloned().unwrap_or(vec![dial + 1]);
            if !self.pins.contains(&(dial + 1)) && turning[0] == dial + 1 {
                for (letter, shift) in [('U', 1), ('D', self.wheel.len() - 1)] {
                    found.push((
                        format!("{letter}{}", dial + 1),
                        self.turned(code, &turning, shift),
                    ));
                }
            }
            if self.swaps && dial + 1 < code.len() {
                let mut chars: Vec<char> = code.chars().collect();
                chars.swap(dial, dial + 1);
                found.push((format!("S{}", dial + 1), chars.into_iter().collect()));
            }
        }
        found.retain(|(_, next)| !self.dead_ends.contains(next));
        found
    }

    fn turned(&self, code: &str, places: &[usize], shift: usize) -> String {
        let mut turned = code.to_string();
        for &place in places {
            let at = self.wheel.find(&code[place - 1..place]).unwrap();
            turned.replace_range(
                place - 1..place,
                &self.wheel[(at + shift) % self.wheel.len()..][..1],
            );
        }
        turned
    }

    pub fn distances_from(&self, origin: &str) -> HashMap<String, usize> {
        let mut distances = HashMap::new();
        let mut queue = VecDeque::new();
        if !self.dead_ends.contains(origin) {
            distances.insert(origin.to_string(), 0);
            queue.push_back(origin.to_string());
        }
        while let Some(code) = queue.pop_front() {
            for (_, next) in self.neighbours(&code) {
                if !distances.contains_key(&next) {
                    distances.insert(next.clone(), distances[&code] + 1);
                    queue.push_back(next);
                }
            }
        }
        distances
    }
}
