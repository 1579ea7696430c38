//! Where each code of a search tree is drawn. It is worked out once, from the finished search, so
//! no code moves as the search is played.
//!
//! A layer is a column of so many rows. One that has more codes than rows is cut into **pages**, of
//! which one is open at a time. All the codes of a page have their parents on one page of the layer
//! before, in the same order, so their edges do not cross.

use std::ops::Range;

use super::{Method, Playback};

/// The room that a tree needs to be drawn whole.
#[apply(crate::js_type)]
pub struct TreeShape {
    pub columns: usize,
    pub rows: usize,
}

impl TreeShape {
    pub fn of(playback: &Playback, step: usize) -> Self {
        let layers = layer_sizes(playback, step).concat();
        Self { columns: layers.len(), rows: layers.into_iter().max().unwrap_or(0) }
    }
}

/// For each side, from its root outwards.
fn layer_sizes(playback: &Playback, step: usize) -> [Vec<usize>; 2] {
    let mut sides = [Vec::new(), Vec::new()];
    for (_, entry) in playback.in_tree(step) {
        let (layers, depth) = (&mut sides[entry.side as usize], entry.depth as usize);
        layers.resize(layers.len().max(depth + 1), 0);
        layers[depth] += 1;
    }
    sides
}

pub struct TreeLayout {
    pub rows: usize,
    /// It has a place for all that is in the tree by this step.
    pub last_step: usize,
    /// Every entry, layer by layer, and within a layer from top to bottom.
    order: Vec<u32>,
    /// Where each page begins in `order`.
    page_starts: Vec<u32>,
    page_of: Vec<u32>,
    row_of: Vec<u16>,
    /// For each step, how many entries had joined by its end.
    known_by: Vec<u32>,
    /// A stack goes on from each last child, so keeping that one level draws its way as one line.
    levels_last_child: bool,
    /// How many layers each side has.
    pub layers: [usize; 2],
}

/// Children of one parent, and that parent's row.
type Family = (Range<usize>, usize);

impl TreeLayout {
    pub fn new(playback: &Playback, rows: usize, last_step: usize) -> Self {
        let entries = &playback.record.entries;
        let indices = entries.len() + playback.record.dead_ends.len();
        let mut known_by = vec![0; playback.steps() + 1];
        for entry in entries {
            known_by[entry.joined as usize] += 1;
        }
        for step in 1..known_by.len() {
            known_by[step] += known_by[step - 1];
        }
        let mut layout = Self {
            rows: rows.max(3),
            last_step,
            order: Vec::with_capacity(indices),
            page_starts: Vec::new(),
            page_of: vec![0; indices],
            row_of: vec![0; indices],
            known_by,
            levels_last_child: playback.method == Method::DepthFirst,
            layers: layer_sizes(playback, last_step).map(|sizes| sizes.len()),
        };
        let root_row = (layout.rows - 1) * if layout.levels_last_child { 4 } else { 3 } / 6;
        for root in 0..layout.known_by[0] as usize {
            let mut layer = layout.page_starts.len()..layout.page_starts.len() + 1;
            layout.add_page(&[(root..root + 1, root_row)]);
            while !layer.is_empty() {
                layout.add_layer(playback, layer.clone());
                layer = layer.end..layout.page_starts.len();
            }
        }
        layout
    }

    /// Adds the children of the codes on these pages.
    fn add_layer(&mut self, playback: &Playback, parent_pages: Range<usize>) {
        for parent_page in parent_pages.clone() {
            let family =
                |parent| self.children(playback, parent).map(|some| (some, self.row(parent)));
            let families: Vec<Family> = self.page(parent_page).flat_map(family).collect();
            let size: usize = families.iter().map(|(children, _)| children.len()).sum();
            // Where there are several pages, each leaves a row for the current code's way home.
            let room = self.rows - usize::from(parent_pages.len() > 1 || size > self.rows);
            let (mut page, mut used) = (Vec::new(), 0);
            for (children, parent_row) in families {
                for first in children.clone().step_by(room) {
                    let part = first..children.end.min(first + room);
                    if used + part.len() > room {
                        self.add_page(&std::mem::take(&mut page));
                        used = 0;
                    }
                    used += part.len();
                    page.push((part, parent_row));
                }
            }
            if used > 0 {
                self.add_page(&page);
            }
        }
    }

    /// Each family is as nearly level with its parent as the others allow.
    fn add_page(&mut self, families: &[Family]) {
        let page = self.page_starts.len() as u32;
        self.page_starts.push(self.order.len() as u32);
        let mut left: usize = families.iter().map(|(children, _)| children.len()).sum();
        let mut free = 0;
        for (children, parent_row) in families {
            let above = (children.len() - 1) / if self.levels_last_child { 1 } else { 2 };
            free = parent_row.saturating_sub(above).clamp(free, self.rows - left);
            for child in children.clone() {
                (self.page_of[child], self.row_of[child]) = (page, free as u16);
                self.order.push(child as u32);
                free += 1;
            }
            left -= children.len();
        }
    }

    /// The entries that joined when this one was taken, and the dead ends that were first met then.
    pub fn children(&self, playback: &Playback, entry: usize) -> [Range<usize>; 2] {
        let taken_at = playback.entry(entry).taken_at().filter(|&step| step <= self.last_step);
        let Some(step) = taken_at else { return [0..0, 0..0] };
        [
            self.known_by[step - 1] as usize..self.known_by[step] as usize,
            playback.dead_ends_met(step - 1).end..playback.dead_ends_met(step).end,
        ]
    }

    pub fn row(&self, entry: usize) -> usize {
        self.row_of[entry].into()
    }

    /// The entries to draw with this one: its own page, and those of the page before whose rows are
    /// free. So a page that has only just begun does not empty its column. `is_drawn` filters both.
    pub fn column_with(&self, entry: usize, is_drawn: impl Fn(&usize) -> bool) -> Vec<usize> {
        let page = self.page_of[entry] as usize;
        let mut column: Vec<usize> = self.page_with(entry).filter(&is_drawn).collect();
        for earlier in page.checked_sub(1).into_iter().flat_map(|page| self.page(page)) {
            let is_free = column.iter().all(|&other| self.row(other) != self.row(earlier));
            if is_free && column.len() + 1 < self.rows && is_drawn(&earlier) {
                column.push(earlier);
            }
        }
        column
    }

    pub fn page_with(&self, entry: usize) -> impl Iterator<Item = usize> {
        self.page(self.page_of[entry] as usize)
    }

    fn page(&self, page: usize) -> impl Iterator<Item = usize> {
        let end = self.page_starts.get(page + 1).map_or(self.order.len(), |&end| end as usize);
        self.order[self.page_starts[page] as usize..end].iter().map(|&entry| entry as usize)
    }

    /// It sorts the entries of one layer from top to bottom, page after page.
    pub fn position(&self, entry: usize) -> (u32, u16) {
        (self.page_of[entry], self.row_of[entry])
    }
}
