//! A reference that shares nothing with the crate: strings, a hash map and a plain queue.

use std::collections::{HashMap, HashSet, VecDeque};

#[derive(Clone, Debug)]
pub struct Lock {
    pub wheel: &'static str,
    pub swaps: bool,
    pub dead_ends: HashSet<String>,
}

impl Lock {
    pub fn classic() -> Self {
        Self { wheel: "123456789", swaps: true, dead_ends: HashSet::new() }
    }

    /// Each move's name with the code it leads to, leaving out dead ends.
    pub fn neighbours(&self, code: &str) -> Vec<(String, String)> {
        let mut found = Vec::new();
        for dial in 0..code.len() {
            let at = self.wheel.find(&code[dial..=dial]).unwrap();
            for (letter, shift) in [('U', 1), ('D', self.wheel.len() - 1)] {
                let digit = &self.wheel[(at + shift) % self.wheel.len()..][..1];
                let turned = [&code[..dial], digit, &code[dial + 1..]].concat();
                found.push((format!("{letter}{}", dial + 1), turned));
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
