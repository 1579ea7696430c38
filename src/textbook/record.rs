//! The notes that a search takes as it runs. Steps count from 1; step 0 is before the first.

use super::{CodeMap, Node};
use crate::Side;

const NEVER: u32 = u32::MAX;

/// One code's stay in the frontier.
#[derive(Clone, Copy)]
pub struct Entry {
    pub code: Node,
    pub side: Side,
    pub depth: u32,
    /// The step that added it, whose code is therefore its parent.
    pub joined: u32,
    /// The step that took it or replaced it.
    left: u32,
    /// Whether it replaced a deeper entry for the same code.
    pub is_shortcut: bool,
    is_replaced: bool,
}

impl Entry {
    /// Both of these take for granted that it has joined by `step`.
    pub fn waits_at(&self, step: usize) -> bool {
        self.left as usize > step
    }

    /// The step that takes it, if any ever does.
    pub fn taken_at(&self) -> Option<usize> {
        (self.left != NEVER && !self.is_replaced).then_some(self.left as usize)
    }

    /// Whether it is still the shortest known way to its code.
    pub fn stands_at(&self, step: usize) -> bool {
        !self.is_replaced || self.waits_at(step)
    }
}

pub struct Record {
    /// In the order of joining.
    pub entries: Vec<Entry>,
    /// Each dead end that the search met, entered as it would first have joined. Only a tree draws
    /// them. Their indices follow those of `entries`.
    pub dead_ends: Vec<Entry>,
    /// For each step, the entry that it took.
    pub taken: Vec<u32>,
    /// The entries that replaced another.
    pub shortcuts: Vec<u32>,
    /// The code at which the search from both ends touched the other side.
    pub meeting: Option<Node>,
    /// Each code's latest entry. Of a dead end, it tells only that it has been met.
    latest: CodeMap,
    /// What the next code to be added will be entered as.
    next: Entry,
}

impl Record {
    pub fn new() -> Self {
        let next = Entry {
            code: 0,
            side: Side::Start,
            depth: 0,
            joined: 0,
            left: NEVER,
            is_shortcut: false,
            is_replaced: false,
        };
        Self {
            entries: Vec::new(),
            dead_ends: Vec::new(),
            taken: Vec::new(),
            shortcuts: Vec::new(),
            meeting: None,
            latest: CodeMap::new(),
            next,
        }
    }

    pub fn began_at_start(&mut self, code: Node) {
        self.added(code);
    }

    pub fn began_at_target(&mut self, code: Node) {
        self.next.side = Side::Target;
        self.added(code);
    }

    pub fn took(&mut self, code: Node) {
        let index = self.latest.get(code).expect("a code is added before it is taken");
        self.taken.push(index);
        let step = self.taken.len() as u32;
        let entry = &mut self.entries[index as usize];
        entry.left = step;
        self.next = Entry { side: entry.side, depth: entry.depth + 1, joined: step, ..self.next };
    }

    pub fn added(&mut self, code: Node) {
        let earlier = self.latest.get(code);
        if let Some(index) = earlier {
            let entry = &mut self.entries[index as usize];
            (entry.left, entry.is_replaced) = (self.next.joined, true);
            self.shortcuts.push(self.entries.len() as u32);
        }
        self.latest.insert(code, self.entries.len() as u32);
        self.entries.push(Entry { code, is_shortcut: earlier.is_some(), ..self.next });
    }

    pub fn refused(&mut self, dead_end: Node) {
        if !self.latest.contains(dead_end) {
            self.latest.insert(dead_end, 0);
            self.dead_ends.push(Entry { code: dead_end, ..self.next });
        }
    }

    pub fn met(&mut self, code: Node) {
        self.meeting = Some(code);
    }
}
