//! A search tree as plain data, for `<open-the-lock-search>` to draw. Not part of the public API.

use crate::textbook::{Column, NeighbourOutcome, Room, TreeAt};
use crate::{Code, Move, Side};

#[apply(crate::js_type)]
#[serde(rename_all = "camelCase")]
pub enum NodeState {
    /// This step took it.
    Current,
    /// This step added it.
    New,
    Waiting,
    /// An earlier step took it.
    Done,
    /// A dead end, under the code that first ran into it.
    Dead,
}

#[apply(crate::js_type)]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    code: Code,
    side: Side,
    column: usize,
    row: usize,
    /// It may be folded away, in the run of layers before this one.
    parent: Option<Code>,
    /// The move along the edge to its parent, read from left to right.
    edge: Option<Move>,
    state: NodeState,
    priority: Option<u32>,
    /// Whether this step looked at it, and had seen it before.
    is_seen: bool,
    is_on_way_home: bool,
    has_folded_children: bool,
}

#[apply(crate::js_type)]
#[serde(rename_all = "camelCase")]
pub struct TreeColumn {
    side: Side,
    column: usize,
    first: u32,
    last: u32,
    folded: usize,
    /// The folded code to open next.
    next: Option<Code>,
}

#[apply(crate::js_type)]
#[serde(rename_all = "camelCase")]
pub struct DrawnTree {
    nodes: Vec<TreeNode>,
    columns: Vec<TreeColumn>,
    width: usize,
    rows: usize,
    /// The code to keep in view.
    focus: Option<Code>,
    /// Whether the way home is the route that was found.
    has_route: bool,
    /// The codes at the ends of the edge that joins two trees.
    bridge: Option<(Code, Code)>,
}

pub fn drawn_tree(at: &TreeAt, room: Room, unfolded: Option<usize>) -> DrawnTree {
    let (playback, step) = (at.playback, at.step);
    let lock = &playback.lock;
    let code = |index: usize| playback.code(index);
    let tree = at.tree(room, unfolded);
    let outcomes = playback.outcomes(step);
    let open = || tree.columns.iter().flat_map(|column| &column.open);

    let node = |column: &Column, &(index, row): &(usize, usize)| {
        let (entry, parent) = (playback.entry(index), playback.parent(index));
        let edge = parent.and_then(|parent| match entry.side {
            Side::Start => lock.move_between(playback.entry(parent).code, entry.code),
            Side::Target => lock.move_between(entry.code, playback.entry(parent).code),
        });
        let state = match entry.waits_at(step) {
            _ if playback.is_dead_end(index) => NodeState::Dead,
            true if step > 0 && entry.joined as usize == step => NodeState::New,
            true => NodeState::Waiting,
            false if playback.taken(step) == Some(index) => NodeState::Current,
            false => NodeState::Done,
        };
        let rank =
            playback.estimate.as_ref().map(|estimate| estimate.rank(entry.code, entry.depth));
        TreeNode {
            code: code(index),
            side: entry.side,
            column: column.position,
            row,
            parent: parent.map(code),
            edge,
            state,
            priority: rank.map(|rank| rank.priority),
            is_seen: outcomes.contains(&(entry.code, NeighbourOutcome::Seen)),
            is_on_way_home: tree.way_home.contains(&index),
            has_folded_children: at.children(index).any(|child| open().all(|seat| seat.0 != child)),
        }
    };
    let nodes = tree.columns.iter().flat_map(|each| each.open.iter().map(|seat| node(each, seat)));
    let column = |column: &Column| TreeColumn {
        side: column.side,
        column: column.position,
        first: *column.depths.start(),
        last: *column.depths.end(),
        folded: column.folded,
        next: column.next.map(code),
    };
    let meeting = at.route_end().filter(|_| playback.record.meeting.is_some());
    DrawnTree {
        nodes: nodes.collect(),
        columns: tree.columns.iter().map(column).collect(),
        width: tree.width,
        rows: at.layout.rows,
        focus: tree.focus.map(code),
        has_route: at.route_end().is_some(),
        bridge: playback.taken(step).map(code).zip(meeting.map(code)),
    }
}
