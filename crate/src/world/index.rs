//! Finding solids by place, and telling a body's cache whether anything near it has changed.
//!
//! A solid's leaf in a tree is roomier than the solid, so most of its moves leave the tree alone. No result depends
//! on the leaves: whoever reads a tree goes on to test the solids themselves.

use super::clock::Revision;
use super::polygon::build_tree;
use super::{Placed, Slot, SolidKind, World};
use crate::geometry::{Aabb, BoundingVolume};
use crate::lanes::meets;
use parry2d_f64::partitioning::Bvh;
use std::collections::BinaryHeap;

/// A body that has missed more changes than this gathers its surroundings afresh, which by then costs no more.
const REMEMBERED_CHANGES: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Index {
    /// The solids that stop things.
    pub blockers: Bvh,
    /// The triggers, ladders and hazards. In a tree of their own, they cost a collision nothing.
    pub zones: Bvh,
    pub zone_count: usize,
    /// A ring of the latest leaves to come or go: the revision before each, and where it was.
    changes: Vec<(Revision, Aabb)>,
    next: usize,
    revision: Revision,
}

/// The state of the world in which a cache gathered its solids.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Watch {
    index: Revision,
    latest_move: Revision,
}

/// What a cache finds on its return.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    None,
    /// It has the right solids, but some have moved.
    Moves,
    /// Solids may have come or gone.
    Solids,
}

impl Index {
    /// For solids that fill their slots from the first on.
    pub fn of(solids: &[Option<Placed>]) -> Self {
        let [mut blockers, mut zones] = [Vec::with_capacity(solids.len()), Vec::new()];
        for (slot, placed) in solids.iter().flatten().enumerate() {
            (if placed.is_zone() { &mut zones } else { &mut blockers }).push((slot, placed.leaf));
        }
        Self {
            zone_count: zones.len(),
            blockers: build_tree(blockers),
            zones: build_tree(zones),
            changes: Vec::new(),
            next: 0,
            revision: Revision::next(),
        }
    }

    #[inline(never)]
    pub fn insert(&mut self, slot: Slot, placed: &Placed) {
        self.zone_count += usize::from(placed.is_zone());
        self.note(placed).insert(placed.leaf, slot);
    }

    #[inline(never)]
    pub fn remove(&mut self, slot: Slot, placed: &Placed) {
        self.zone_count -= usize::from(placed.is_zone());
        self.note(placed).remove(slot);
    }

    /// Records that a solid's leaf changes, and returns the tree that it is in.
    fn note(&mut self, placed: &Placed) -> &mut Bvh {
        if matches!(placed.kind, SolidKind::Solid | SolidKind::Ladder) {
            let change = (std::mem::replace(&mut self.revision, Revision::next()), placed.leaf);
            match self.changes.get_mut(self.next) {
                Some(oldest) => *oldest = change,
                None => self.changes.push(change),
            }
            self.next = (self.next + 1) % REMEMBERED_CHANGES;
        }
        if placed.is_zone() { &mut self.zones } else { &mut self.blockers }
    }

    /// Whether it was lately at `revision`, and no leaf has come to `area` or left it since.
    fn is_unchanged_since(&self, revision: Revision, area: &Aabb) -> bool {
        let (newer, older) = self.changes.split_at(self.next);
        let newest_first = older.iter().chain(newer).rev();
        revision == self.revision
            || newest_first.take_while(|(_, leaf)| !leaf.intersects(area)).any(|(before, _)| *before == revision)
    }
}

impl World {
    /// What a cache keeps beside `slots`, which are all the solids that it cares for whose leaves meet some area.
    #[inline]
    pub(crate) fn watch(&self, slots: &[Slot]) -> Watch {
        let moves = slots.iter().filter_map(|&slot| self.solid(slot)).map(|placed| placed.moved_at);
        Watch { index: self.index.revision, latest_move: moves.max().unwrap_or_default() }
    }

    /// What has happened in that area since, after which the watch starts afresh.
    pub(crate) fn change_in(&self, area: &Aabb, slots: &[Slot], watch: &mut Watch) -> Change {
        let before = std::mem::replace(watch, self.watch(slots));
        if !self.index.is_unchanged_since(before.index, area) {
            Change::Solids
        } else if before.latest_move != watch.latest_move {
            Change::Moves
        } else {
            Change::None
        }
    }

    /// Adds to `slots` those of a tree whose leaves meet `area` and that are `wanted`.
    #[inline]
    pub(super) fn collect(&self, tree: &Bvh, area: &Aabb, slots: &mut Vec<Slot>, wanted: impl Fn(&Placed) -> bool) {
        let first = slots.len();
        // The solids are read in a pass of their own, where the processor can fetch several at once.
        leaves_in(tree, area, slots);
        let mut kept = first;
        for place in first..slots.len() {
            let slot = slots[place];
            slots[kept] = slot;
            kept += usize::from(self.solid(slot).is_some_and(&wanted));
        }
        slots.truncate(kept);
    }
}

/// Not `each_leaf`: with a closure of its own, the walk of the tree has one caller and is compiled into it.
#[inline(never)]
fn leaves_in(tree: &Bvh, &area: &Aabb, slots: &mut Vec<Slot>) {
    for slot in tree.leaves(move |node| meets(&node.aabb(), &area)) {
        slots.push(slot);
    }
}

/// Up to this many, sorting by insertion is quicker than a heap.
const FEW_SLOTS: usize = 64;

/// A tree's order depends on its history, which a replay does not share. `sort_unstable` would add 4 KB to the wasm.
#[inline(never)]
pub(super) fn sort(slots: &mut Vec<Slot>) {
    if slots.len() <= FEW_SLOTS {
        for next in 1..slots.len() {
            let (slot, mut place) = (slots[next], next);
            while place > 0 && slots[place - 1] > slot {
                slots[place] = slots[place - 1];
                place -= 1;
            }
            slots[place] = slot;
        }
        return;
    }
    *slots = BinaryHeap::from(std::mem::take(slots)).into_sorted_vec();
}
