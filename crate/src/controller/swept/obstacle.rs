//! An edge grown by the box: all the places where the box's centre would put that edge inside the box.

use super::CONTACT;
use super::slab::{Crossings, slab};
use crate::geometry::{Aabb, Edge, greater, lesser, sign, spanning};
use crate::lanes::{are_beside, grown, outside, overlaps};
use crate::world::Slot;
use glam::{DVec2, dvec2};

/// A box that starts this deep in an obstacle did not get there by rounding, and a sweep lets it go. It happens only
/// under a moving solid or within a one-way platform.
const PAST_CONTACT: f64 = 4.0 * CONTACT;

/// A hexagon with three pairs of parallel faces: upright, level, and along the edge. A rectangle, if the edge is
/// upright or level itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Obstacle {
    pub bounds: Aabb,
    pub edge: Edge,
    /// From the edge to each of the two faces along it. A block has no such faces: they are infinitely far.
    thickness: f64,
    pub slot: Slot,
    pub one_way: bool,
    /// Whether its edge is neither upright nor level.
    pub is_slanted: bool,
}

/// How far a point is outside one face of an obstacle.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gap {
    pub normal: DVec2,
    pub width: f64,
}

/// A straight way for the box's centre.
pub(super) struct Leg {
    from: DVec2,
    to: DVec2,
    /// Its bounds with their corners drawn in, which miss what it only grazes: a level floor, an upright wall.
    inner: Aabb,
}

impl Leg {
    #[inline(always)]
    pub fn new(from: DVec2, to: DVec2) -> Self {
        Self { from, to, inner: grown(&spanning(from, to), DVec2::splat(-CONTACT)) }
    }

    /// An area that meets every obstacle which it may touch.
    #[inline(always)]
    pub fn surroundings(&self) -> Aabb {
        grown(&self.inner, DVec2::splat(3.0 * CONTACT))
    }
}

impl Obstacle {
    #[inline]
    pub fn new(edge: Edge, half: DVec2, slot: Slot, one_way: bool) -> Self {
        Self {
            bounds: grown(&edge.bounds(), half),
            edge,
            thickness: edge.normal.abs().dot(half),
            slot,
            one_way,
            is_slanted: (edge.normal.x != 0.0) & (edge.normal.y != 0.0),
        }
    }

    /// An upright rectangle grown whole, which leaves a tile map a quarter of the obstacles. Its edge is its top.
    pub fn block(bounds @ Aabb { mins, maxs }: Aabb, half: DVec2, slot: Slot) -> Self {
        let edge = Edge { from: maxs, to: maxs.with_x(mins.x), normal: DVec2::Y };
        Self { bounds: grown(&bounds, half), edge, thickness: f64::INFINITY, slot, one_way: false, is_slanted: false }
    }

    /// The same for a box that is narrower by `trim.x` about its centre, and lower by `trim.y` at its top.
    #[inline]
    pub fn trimmed(&self, trim: DVec2) -> Self {
        let Aabb { mins, maxs } = self.bounds;
        Self {
            bounds: Aabb::new(mins + dvec2(trim.x / 2.0, trim.y), maxs - dvec2(trim.x / 2.0, 0.0)),
            edge: self.edge.shifted(dvec2(0.0, trim.y / 2.0)),
            thickness: self.thickness - self.edge.normal.abs().dot(trim / 2.0),
            ..*self
        }
    }

    pub fn is_block(&self) -> bool {
        self.thickness == f64::INFINITY
    }

    /// Whether a face is at the back of the edge, within the solid.
    pub fn is_back(&self, normal: DVec2) -> bool {
        normal.dot(self.edge.normal) < 0.0 && !self.is_block()
    }

    /// The gap to the nearer face of each pair. The point is inside if all three are negative.
    #[inline]
    pub fn gaps(&self, point: DVec2) -> [Gap; 3] {
        let (before, beyond) = (self.bounds.mins - point, point - self.bounds.maxs);
        let widths = outside(&self.bounds, point);
        [
            Gap { normal: dvec2(1.0_f64.copysign(beyond.x - before.x), 0.0), width: widths.x },
            Gap { normal: dvec2(0.0, sign(beyond.y - before.y)), width: widths.y },
            Gap { normal: self.normal_toward(point), width: self.width_from_edge(point) },
        ]
    }

    /// The gap to the face that a point is farthest outside, or least far inside.
    pub fn widest_gap(&self, point: DVec2) -> Gap {
        let [upright, level, slanted] = self.gaps(point);
        let (mut normal, mut width) = (level.normal, level.width);
        if upright.width > width {
            (normal, width) = (upright.normal, upright.width);
        }
        if slanted.width > width {
            (normal, width) = (slanted.normal, slanted.width);
        }
        Gap { normal, width }
    }

    /// How far a point is outside the nearer of the two faces along the edge.
    #[inline(always)]
    pub fn width_from_edge(&self, point: DVec2) -> f64 {
        self.side(point).abs() - self.thickness
    }

    /// The normal of that face.
    #[inline(always)]
    pub fn normal_toward(&self, point: DVec2) -> DVec2 {
        if self.side(point) >= 0.0 { self.edge.normal } else { -self.edge.normal }
    }

    /// Whether a point is more than `depth` inside.
    #[inline]
    pub fn surrounds(&self, point: DVec2, depth: f64) -> bool {
        let outside = outside(&self.bounds, point);
        (outside.x < -depth) & (outside.y < -depth) & (self.width_from_edge(point) < -depth)
    }

    /// A quick test that most legs which miss it fail.
    #[inline]
    pub fn may_stop(&self, leg: &Leg) -> bool {
        overlaps(&self.bounds, &leg.inner) & !are_beside(leg.from, leg.to, &self.edge, self.thickness - CONTACT)
    }

    /// The part of a leg done when it first touches, if it would go on to get inside. Grazing is not a hit, and that
    /// is why the sides hidden between tiles never stop a box that slides over them.
    #[inline(never)]
    pub fn entry(&self, from: DVec2, leg: DVec2) -> Option<f64> {
        let Crossings { enters: [enters, touches], leaves: [leaves, _] } = self.crossings(from, leg, [CONTACT, 0.0]);
        let hits = (enters < leaves) & (enters < 1.0) & (leaves > 0.0);
        let starts_inside = || enters < 0.0 && self.surrounds(from, PAST_CONTACT);
        (hits && !starts_inside()).then(|| greater(0.0, touches))
    }

    /// When a line enters and leaves the obstacle shrunk by `inset`, in lengths of `along`. In reverse order if never.
    pub fn crossing(&self, from: DVec2, along: DVec2, inset: f64) -> [f64; 2] {
        let (low, high, side) = (self.bounds.mins - from, self.bounds.maxs - from, self.side(from));
        // Written out, since the compiler unrolls no loop when it optimises for size.
        let [x_in, x_out] = slab(low.x + inset, high.x - inset, along.x);
        let [y_in, y_out] = slab(low.y + inset, high.y - inset, along.y);
        let (low, high) = (-self.thickness - side, self.thickness - side);
        let [slant_in, slant_out] = slab(low + inset, high - inset, self.edge.normal.dot(along));
        [
            greater(greater(greater(f64::MIN, x_in), y_in), slant_in),
            lesser(lesser(lesser(f64::MAX, x_out), y_out), slant_out),
        ]
    }

    /// The same for two insets at once. The sign of a zero in it differs by platform, so it cannot serve `crossing`.
    #[inline(always)]
    fn crossings(&self, from: DVec2, along: DVec2, insets: [f64; 2]) -> Crossings {
        let (low, high, side) = (self.bounds.mins - from, self.bounds.maxs - from, self.side(from));
        Crossings::ALWAYS.between([low.x, high.x], along.x, insets).between([low.y, high.y], along.y, insets).between(
            [-self.thickness - side, self.thickness - side],
            self.edge.normal.dot(along),
            insets,
        )
    }

    /// How far a point must move along `normal` to be level with the face that has it.
    pub fn way_out(&self, normal: DVec2, point: DVec2) -> f64 {
        if normal.x != 0.0 && normal.y != 0.0 {
            return self.thickness - self.side(point);
        }
        (self.bounds.mins - point).dot(normal).max((self.bounds.maxs - point).dot(normal))
    }

    /// How far the face with this normal runs on from a point: against its tangent, and with it.
    pub fn extent(&self, normal: DVec2, point: DVec2, half: DVec2) -> [f64; 2] {
        match self.is_slanted && normal.x != 0.0 && normal.y != 0.0 {
            true => self.extent_of_slope(normal, point, half),
            false => self.extent_of_side(normal, point, half),
        }
    }

    /// The same for a face along a slanted edge.
    #[inline]
    pub fn extent_of_slope(&self, normal: DVec2, point: DVec2, half: DVec2) -> [f64; 2] {
        let tangent = tangent(normal);
        let shift = dvec2(half.x.copysign(normal.x), half.y.copysign(normal.y)).dot(tangent);
        both_ways((self.edge.from - point).dot(tangent) + shift, (self.edge.to - point).dot(tangent) + shift)
    }

    /// The same for an upright or a level face.
    #[inline]
    pub fn extent_of_side(&self, normal: DVec2, point: DVec2, half: DVec2) -> [f64; 2] {
        let tangent = tangent(normal);
        if !self.is_slanted {
            return both_ways((self.bounds.mins - point).dot(tangent), (self.bounds.maxs - point).dot(tangent));
        }
        // A side of the box slides on the end of the edge that sticks out.
        let end = if (self.edge.to - self.edge.from).dot(normal) > 0.0 { self.edge.to } else { self.edge.from };
        let (middle, overhang) = ((end - point).dot(tangent), tangent.abs().dot(half));
        [overhang - middle, overhang + middle]
    }

    #[inline]
    fn side(&self, point: DVec2) -> f64 {
        (point - self.edge.from).dot(self.edge.normal)
    }
}

/// How far back and how far on a line reaches, given where its two ends are.
#[inline(always)]
fn both_ways(one: f64, other: f64) -> [f64; 2] {
    if one < other { [0.0 - one, 0.0 + other] } else { [0.0 - other, 0.0 + one] }
}

/// Along a face, clockwise round its solid: to the right on a floor, and up a wall met on the way.
#[inline]
pub(super) fn tangent(normal: DVec2) -> DVec2 {
    dvec2(normal.y, -normal.x)
}
