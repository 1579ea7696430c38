//! The part of a search tree that is drawn at one step: which codes are open, and how many are folded.

use std::iter;
use std::ops::RangeInclusive;

use super::{Entry, Playback, TreeLayout};
use crate::Side;

/// A search that discovers more codes than this opens only the layer in hand and the two beside it.
/// More would be hard to read, and too slow to draw at every step.
pub const SMALL_SEARCH: usize = 200;
/// So many of the dead ends that were met last stay open, each with its way home.
const OPEN_DEAD_ENDS: usize = 8;
/// A tree that is too deep to be drawn whole gains little from more columns than this.
const FOLDED_COLUMNS: usize = 14;

/// How much there is room for, in columns.
#[derive(Clone, Copy)]
pub struct Room {
    /// Those that can be seen at once. Layers farther off show only the way home.
    pub in_view: usize,
    /// Those that can be drawn at all. A deeper tree has runs of layers folded into one column.
    pub in_all: usize,
}

/// One layer, or a run of layers that are folded away.
pub struct Column {
    pub side: Side,
    /// Counted from the left. The target's tree grows from the right.
    pub position: usize,
    pub depths: RangeInclusive<u32>,
    /// The entries that are drawn, each with its row.
    pub open: Vec<(usize, usize)>,
    /// How many are not drawn, dead ends included.
    pub folded: usize,
    /// The folded entry to open next. Opening one after another goes through every page.
    pub next: Option<usize>,
    /// The entry whose page is open.
    key: Option<usize>,
}

impl Column {
    /// Whether it is the column of this entry's layer alone.
    fn holds(&self, entry: &Entry) -> bool {
        self.side == entry.side && self.depths == (entry.depth..=entry.depth)
    }
}

pub struct Tree {
    pub columns: Vec<Column>,
    /// How many columns the finished search needs.
    pub width: usize,
    /// The drawn entries between a root and the current code; at the end, those of the route.
    pub way_home: Vec<usize>,
    /// The entry that the reader should have in view.
    pub focus: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Direction {
    Parent,
    Child,
    Above,
    Below,
}

/// A laid-out search at one step.
pub struct TreeAt<'a> {
    pub playback: &'a Playback,
    pub layout: &'a TreeLayout,
    pub step: usize,
}

impl TreeAt<'_> {
    /// `unfolded` is an entry whose branch the reader has opened.
    pub fn tree(&self, room: Room, unfolded: Option<usize>) -> Tree {
        let roots = self.playback.known(0);
        let share = |all: usize| all / roots.len().max(1);
        let most = share(room.in_all).max(5);
        let in_view = if self.is_large() { 3 } else { room.in_view.max(3) };
        let width_of = |root: &Entry| match self.layout.layers[root.side as usize] {
            layers if layers <= most => layers,
            _ => most.min(FOLDED_COLUMNS),
        };
        let mut tree = Tree {
            columns: Vec::new(),
            width: roots.iter().map(width_of).sum(),
            way_home: Vec::new(),
            focus: unfolded.or(self.route_end()).or(self.playback.taken(self.step)),
        };
        for (root, Entry { side, .. }) in roots.iter().enumerate() {
            let tip = self.tip(*side).unwrap_or(root);
            let focus = unfolded.filter(|&entry| self.entry(entry).side == *side).unwrap_or(tip);
            let mut columns = self.columns(focus, width_of(&roots[root]));
            let way_home = self.open(&mut columns, tip, focus, in_view);
            if self.route_end().is_some() || self.playback.taken(self.step) == Some(tip) {
                tree.way_home.extend(way_home);
            }
            self.count_folded(&mut columns);
            for column in columns.iter_mut().filter(|column| column.side == Side::Target) {
                column.position = tree.width - 1 - column.position;
            }
            tree.columns.extend(columns);
        }
        tree
    }

    /// Where an arrow key leads.
    pub fn beside(&self, from: usize, direction: Direction) -> Option<usize> {
        let Entry { side, depth, .. } = *self.entry(from);
        let layer = self.standing().filter(|(_, entry)| (entry.side, entry.depth) == (side, depth));
        let layer = layer.map(|(index, _)| index);
        let position = |&entry: &usize| self.layout.position(entry);
        match direction {
            Direction::Parent => self.playback.parent(from),
            Direction::Child => self.children(from).next(),
            Direction::Above => {
                layer.filter(|entry| position(entry) < position(&from)).max_by_key(position)
            }
            Direction::Below => {
                layer.filter(|entry| position(entry) > position(&from)).min_by_key(position)
            }
        }
    }

    /// Those that have been discovered by now, and the dead ends that it ran into first.
    pub fn children(&self, entry: usize) -> impl Iterator<Item = usize> {
        let children = self.layout.children(self.playback, entry).into_iter().flatten();
        children.filter(|&child| self.stands(child))
    }

    /// Once the search has found a route: the target's entry, or that of the code where the sides met.
    pub fn route_end(&self) -> Option<usize> {
        let playback = self.playback;
        playback.route.as_ref().filter(|_| self.step >= playback.steps())?;
        playback.find(playback.record.meeting.unwrap_or(playback.lock.target), self.step)
    }

    fn is_large(&self) -> bool {
        self.playback.discovered(self.layout.last_step) > SMALL_SEARCH
    }

    fn entry(&self, index: usize) -> &Entry {
        self.playback.entry(index)
    }

    fn stands(&self, index: usize) -> bool {
        self.entry(index).joined as usize <= self.step && self.entry(index).stands_at(self.step)
    }

    fn standing(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.playback.in_tree(self.step).filter(|(_, entry)| entry.stands_at(self.step))
    }

    /// Where a side's way home begins: at its end of the route, or else the code that it took last.
    fn tip(&self, side: Side) -> Option<usize> {
        let taken = (1..=self.step).rev().filter_map(|step| self.playback.taken(step));
        self.route_end().into_iter().chain(taken).find(|&entry| self.entry(entry).side == side)
    }

    /// The empty columns of the side that `focus` is on, from its root outwards.
    fn columns(&self, focus: usize, most: usize) -> Vec<Column> {
        let Entry { side, depth, .. } = *self.entry(focus);
        let known = self.standing().filter(|(_, entry)| entry.side == side);
        let deepest = known.map(|(_, entry)| entry.depth).max().unwrap_or(0);
        let single = |depth| depth..=depth;
        let runs: Vec<RangeInclusive<u32>> = if (deepest as usize) < most {
            (0..=deepest).map(single).collect()
        } else {
            // The root and two folded runs take three columns. The rest move on in strides, so that
            // most steps move nothing.
            let shown = most as u32 - 3;
            let last = (depth + 1).next_multiple_of(shown.div_ceil(4)).max(shown + 1);
            let first = last + 1 - shown;
            let ends = [0..=0, 1..=first - 1].into_iter();
            let runs = ends.chain((first..=last.min(deepest)).map(single));
            runs.chain((last < deepest).then_some(last + 1..=deepest)).collect()
        };
        let column = |(position, depths)| Column {
            side,
            position,
            depths,
            open: Vec::new(),
            folded: 0,
            next: None,
            key: None,
        };
        runs.into_iter().enumerate().map(column).collect()
    }

    /// Opens the ways home from `tip`, from `focus` and from the latest dead ends, and a page of each
    /// layer that is near `focus`. Gives the first of those ways.
    fn open(&self, columns: &mut [Column], tip: usize, focus: usize, in_view: usize) -> Vec<usize> {
        let column_at = |depth: u32| columns.iter().position(|each| each.depths == (depth..=depth));
        let way_from = |from: usize| {
            let mut way = vec![None; columns.len()];
            for entry in iter::successors(Some(from), |&entry| self.playback.parent(entry)) {
                let depth = self.entry(entry).depth;
                // Looking is slow on a way that is thousands of codes long.
                if depth == 0 || depth.abs_diff(self.entry(focus).depth) as usize <= columns.len() {
                    column_at(depth).inspect(|&column| way[column] = Some(entry));
                }
            }
            way
        };
        let (way_home, branch) = (way_from(tip), way_from(focus));
        let to_dead_ends = self.ways_to_dead_ends(columns);
        let centre = column_at(self.entry(focus).depth).unwrap_or(0);
        let last_open = (centre + 1).max(in_view - 1).min(columns.len() - 1);
        let near = (last_open + 1).saturating_sub(in_view)..=last_open;

        // Edges from a second page would cross the route, and add little to so large a tree.
        let is_result = self.is_large() && self.route_end().is_some();

        let mut page: Vec<usize> = Vec::new();
        let mut before: &[(usize, usize)] = &[];
        for (index, column) in columns.iter_mut().enumerate() {
            let is_layer = column.depths.start() == column.depths.end();
            let key = branch[index].or_else(|| {
                let of_focus = self.children(focus).next().filter(|_| index == centre + 1);
                let latest = page.iter().flat_map(|&parent| self.children(parent));
                let latest = latest.max_by_key(|&child| self.entry(child).joined);
                of_focus.or(latest).filter(|_| is_layer && near.contains(&index))
            });
            // A code is drawn only with its parent, except just after a folded run.
            let parent_of = |entry| self.playback.parent(entry);
            let is_joined = |&entry: &usize| {
                let has_parent = parent_of(entry).is_some_and(|parent| page.contains(&parent));
                let is_sibling = key.is_some_and(|key| {
                    key == entry
                        || parent_of(key).is_some_and(|parent| parent_of(entry) == Some(parent))
                });
                self.stands(entry) && (has_parent || is_sibling)
            };
            page = match key {
                Some(key) if near.contains(&index) && is_result => {
                    self.layout.page_with(key).filter(is_joined).collect()
                }
                Some(key) if near.contains(&index) => self.layout.column_with(key, is_joined),
                _ => key.into_iter().collect(),
            };
            column.key = key;
            let guests = to_dead_ends.iter().filter(|&&entry| column.holds(self.entry(entry)));
            let kept: Vec<usize> = key.iter().chain(guests).copied().collect();
            column.open = self.seat(way_home[index], &page, &kept, before);
            before = &column.open;
            page.retain(|&entry| before.iter().any(|seat| seat.0 == entry));
        }
        way_home.into_iter().flatten().collect()
    }

    /// The latest dead ends and their ancestors, as far as these columns reach.
    fn ways_to_dead_ends(&self, columns: &[Column]) -> Vec<usize> {
        let has_column = |&entry: &usize| columns.iter().any(|each| each.holds(self.entry(entry)));
        let way_from = |dead_end| {
            iter::successors(Some(dead_end), |&entry| self.playback.parent(entry))
                .take_while(has_column)
        };
        // The ways may take half of a column's rows.
        let most = OPEN_DEAD_ENDS.min((self.layout.rows - 1) / 2);
        self.playback.dead_ends_met(self.step).rev().take(most).flat_map(way_from).collect()
    }

    /// Gives a column's rows to the way home, to the open page, and to those of `kept` that are from
    /// other pages. These sit near their parents in the column `before`, and may push out some of the page.
    fn seat(
        &self,
        way_home: Option<usize>,
        page: &[usize],
        kept: &[usize],
        before: &[(usize, usize)],
    ) -> Vec<(usize, usize)> {
        let mut seats = vec![None; self.layout.rows];
        for &entry in way_home.iter().chain(page) {
            seats[self.layout.row(entry)].get_or_insert(entry);
        }
        for &entry in page.iter().chain(kept) {
            if seats.contains(&Some(entry)) {
                continue;
            }
            // Beside a root they would all crowd together.
            let parent = self.playback.parent(entry).filter(|_| self.entry(entry).depth > 1);
            let beside_parent = before.iter().find(|seat| Some(seat.0) == parent);
            let wanted = beside_parent.map_or(self.layout.row(entry), |seat| seat.1);
            let stays = |other: usize| Some(other) == way_home || kept.contains(&other);
            let rows = (0..seats.len()).filter(|&row| !seats[row].is_some_and(stays));
            if let Some(row) = rows.min_by_key(|&row| (seats[row].is_some(), row.abs_diff(wanted)))
            {
                seats[row] = Some(entry);
            }
        }
        seats.into_iter().enumerate().filter_map(|(row, entry)| Some((entry?, row))).collect()
    }

    fn count_folded(&self, columns: &mut [Column]) {
        let (side, mut at) = (columns[0].side, 0);
        for (index, entry) in self.standing().filter(|(_, entry)| entry.side == side) {
            if !columns[at].depths.contains(&entry.depth) {
                at = columns.partition_point(|column| *column.depths.end() < entry.depth);
            }
            let column = &mut columns[at];
            column.folded += 1;
            // The first that was discovered after the open page's key; failing that, the first of all.
            let is_better =
                column.next.is_none() || column.next < column.key && Some(index) > column.key;
            if is_better && column.open.iter().all(|seat| seat.0 != index) {
                column.next = Some(index);
            }
        }
        for column in columns {
            column.folded -= column.open.len();
        }
    }
}
