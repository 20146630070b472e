//! A solid as a world holds it: checked, and wherever it has moved to.

use super::clock::{Clock, Move, Moves, Revision, Since};
use super::index::Index;
use super::path::Route;
use super::polygon::Polygon;
use super::snapshot::{AddedSolid, MovedSolid};
use super::zones::LADDER_GAP;
use super::{Slot, Solid, SolidKind};
use crate::geometry::{Aabb, BoundingVolume, Edge, TOUCH, shifted};
use crate::hash::StateHasher;
use crate::{Id, Name, Result, Surfaces};
use glam::DVec2;
use std::sync::Arc;

/// A moving solid's leaf has room for this many more moves like its last.
const MOVES_AHEAD: f64 = 64.0;
/// It has no more room than this, in metres, or the bodies that watch the solid would be too many.
const MOST_ROOM: f64 = 2.0;

pub(super) const USUAL_LAYER: &str = "ground";

/// What a report says of a solid. A contact keeps a copy, which allocates nothing.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub id: Id,
    pub surface: Name,
}

#[derive(Clone, Debug)]
pub(crate) struct Placed {
    pub label: Label,
    pub layer: Name,
    /// Nearly every solid is, and this saves a body from reading the name of each one that it passes.
    pub is_on_usual_layer: bool,
    pub kind: SolidKind,
    pub tags: Box<[Name]>,
    /// A ladder is one-way too, to a body that stands on ladders.
    pub one_way: bool,
    /// Where it was drawn. It is now `offset` from there.
    pub polygon: Polygon,
    pub offset: DVec2,
    pub(super) route: Option<Box<Route>>,
    /// The part of its path's lap that it has done.
    pub(super) lap: f64,
    /// The part of `offset` that came from `move_solid`.
    pub(super) nudge: DVec2,
    pub(super) moves: Moves,
    pub(super) moved_at: Revision,
    /// Its bounds in the world's index. They hold everywhere that it has lately been.
    pub(super) leaf: Aabb,
    /// How it was given, if that was after the world was made.
    pub(super) added: Option<Arc<AddedSolid>>,
}

impl Placed {
    pub(super) fn new(solid: &Solid, id: Id, surfaces: &Surfaces) -> Result<Self> {
        let polygon = solid.outline()?;
        let mut placed = Self {
            // With one copy of the name for all, a step on to new ground has nothing more to fetch from memory.
            label: Label { id, surface: surfaces.shared(&solid.surface).clone() },
            layer: solid.layer.clone(),
            is_on_usual_layer: &*solid.layer == USUAL_LAYER,
            kind: solid.kind,
            tags: solid.tags.clone().into(),
            one_way: solid.one_way || solid.kind == SolidKind::Ladder,
            leaf: polygon.bounds,
            polygon,
            offset: DVec2::ZERO,
            route: solid.path.clone().map(|path| Box::new(Route::new(path))),
            lap: 0.0,
            nudge: DVec2::ZERO,
            moves: Moves::default(),
            moved_at: Revision::default(),
            added: None,
        };
        placed.leaf = placed.recent_bounds();
        Ok(placed)
    }

    /// Whether it is a trigger, a ladder or a hazard.
    #[inline]
    pub fn is_zone(&self) -> bool {
        self.kind != SolidKind::Solid
    }

    #[inline]
    pub fn bounds(&self) -> Aabb {
        shifted(&self.polygon.bounds, self.offset)
    }

    /// Whether it is an upright rectangle, and so fills its bounds.
    #[inline]
    pub fn is_block(&self) -> bool {
        self.polygon.is_block
    }

    pub fn corners(&self) -> Vec<DVec2> {
        self.polygon.edges.iter().map(|edge| edge.from + self.offset).collect()
    }

    /// Visits the edges near `area`, where they are now.
    #[inline]
    pub fn each_edge_in(&self, area: &Aabb, mut visit: impl FnMut(Edge)) {
        self.polygon.each_edge_in(&shifted(area, -self.offset), |_, edge| visit(edge.shifted(self.offset)));
    }

    pub fn contains(&self, point: DVec2) -> bool {
        self.polygon.contains(point - self.offset)
    }

    pub fn overlaps(&self, centre: DVec2, half: DVec2) -> bool {
        self.polygon.overlaps(centre - self.offset, half)
    }

    /// How far it has gone in the moves that a body has yet to feel.
    #[inline]
    pub fn motion_since(&self, seen: Since) -> DVec2 {
        self.moves.unfelt(seen).last().map_or(DVec2::ZERO, |before| self.offset - before)
    }

    /// Everywhere that it has lately been, so that a body finds it even when it has just left or passed through.
    #[inline(never)]
    pub fn recent_bounds(&self) -> Aabb {
        let [low, high] = self.moves.values().fold([self.offset; 2], |[low, high], at| [low.min(at), high.max(at)]);
        let slack = if self.kind == SolidKind::Ladder { 2.0 * LADDER_GAP } else { TOUCH };
        Aabb::new(self.polygon.bounds.mins + low - slack, self.polygon.bounds.maxs + high + slack)
    }

    /// How low it is, or its path leads it.
    pub(super) fn lowest_reach(&self) -> f64 {
        let stops = self.route.iter().flat_map(|route| &route.path.points);
        self.polygon.bounds.mins.y + stops.map(|stop| stop.y).fold(0.0, f64::min)
    }

    /// Tells one level from another, by the shape, the kind and the path of the solid in each slot.
    pub(super) fn checksum(&self, slot: Slot) -> u32 {
        let mut hasher = StateHasher::new();
        let Aabb { mins, maxs } = self.polygon.bounds;
        let sort = 8 * self.polygon.edges.len() + 2 * self.kind as usize + usize::from(self.one_way);
        hasher.numbers(&[slot.into(), sort as f64, mins.x, mins.y, maxs.x, maxs.y]);
        hasher.pairs(self.route.as_ref().map_or(&[], |route| &route.path.points));
        hasher.short()
    }

    pub(super) fn has_moved(&self) -> bool {
        self.lap != 0.0 || self.nudge != DVec2::ZERO || self.moves.values().next().is_some()
    }

    /// Puts it where its path and its nudges say, as a move that bodies will feel.
    #[inline]
    pub(super) fn travel(&mut self, slot: Slot, clock: Clock, revision: Revision, index: &mut Index) {
        let forgotten = self.moves.push(Move { clock, revision, value: self.offset });
        self.find_offset(revision);
        // A leaf that was stretched over one long jump shrinks again once that jump is forgotten.
        let jump = forgotten.zip(self.moves.values().next()).map_or(DVec2::ZERO, |(from, to)| to - from);
        if !self.leaf.contains(&self.bounds().loosened(2.0 * LADDER_GAP)) || jump.abs().max_element() > MOST_ROOM {
            self.move_leaf(slot, index);
        }
    }

    pub(super) fn set_motion(&mut self, moved: &MovedSolid, revision: Revision) {
        self.lap = moved.lap;
        self.nudge = moved.nudge;
        self.moves.set_numbers(&moved.moves);
        self.find_offset(revision);
    }

    /// Makes sure that its leaf holds everywhere that it has lately been.
    pub(super) fn fit_leaf(&mut self, slot: Slot, index: &mut Index) {
        if !self.leaf.contains(&self.recent_bounds()) {
            self.move_leaf(slot, index);
        }
    }

    #[inline]
    fn find_offset(&mut self, revision: Revision) {
        self.offset = self.nudge + self.route.as_ref().map_or(DVec2::ZERO, |route| route.offset_at(self.lap));
        self.moved_at = revision;
    }

    #[inline(never)]
    fn move_leaf(&mut self, slot: Slot, index: &mut Index) {
        index.remove(slot, self);
        let stride = self.moves.values().last().map_or(DVec2::ZERO, |before| self.offset - before);
        let room = (stride.abs() * MOVES_AHEAD).min(DVec2::splat(MOST_ROOM)) + 4.0 * LADDER_GAP;
        let Aabb { mins, maxs } = self.recent_bounds();
        self.leaf = Aabb::new(mins - room, maxs + room);
        index.insert(slot, self);
    }
}
