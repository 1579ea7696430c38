//! A map from codes to numbers. It stands in for a `HashMap`, which is many times slower.

use super::Node;

/// Six dials' codes are numbered below this.
const CODES: usize = 1 << 20;
const PAGE: usize = 64;

/// An array with a slot for every code, cut into pages. A page is made when it is first written to,
/// so a small search of a large lock stays small.
pub struct CodeMap {
    /// For each page, a bit for each code that is in the map. These fit the processor's cache.
    present: Box<[u64]>,
    /// Where each page begins in `slots`; 0 until it is made.
    pages: Box<[u32]>,
    slots: Vec<u32>,
}

impl CodeMap {
    pub fn new() -> Self {
        Self {
            present: vec![0; CODES / PAGE].into(),
            pages: vec![0; CODES / PAGE].into(),
            slots: [0; PAGE].into(),
        }
    }

    pub fn contains(&self, code: Node) -> bool {
        self.present[code as usize / PAGE] >> (code as usize % PAGE) & 1 == 1
    }

    pub fn get(&self, code: Node) -> Option<u32> {
        let (page, offset) = (code as usize / PAGE, code as usize % PAGE);
        if !self.contains(code) {
            return None;
        }
        Some(self.slots[self.pages[page] as usize + offset])
    }

    pub fn insert(&mut self, code: Node, value: u32) {
        let (page, offset) = (code as usize / PAGE, code as usize % PAGE);
        if self.pages[page] == 0 {
            self.pages[page] = self.slots.len() as u32;
            self.slots.extend_from_within(..PAGE);
        }
        self.present[page] |= 1 << offset;
        self.slots[self.pages[page] as usize + offset] = value;
    }

    pub fn remove(&mut self, code: Node) {
        self.present[code as usize / PAGE] &= !(1 << (code as usize % PAGE));
    }
}
