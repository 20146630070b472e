//! Both parts of a vector worked on at once, in the two lanes of a SIMD register.
//!
//! Browsers compile a choice between two floats into a jump, which a processor often guesses wrong. A choice between
//! lanes needs no jump. Of 0 and -0, platforms differ on which is the lesser, so no result may hang on that.

use crate::geometry::{Aabb, Edge};
use glam::DVec2;
use wide::f64x2;

const BOTH: u32 = 0b11;

#[inline(always)]
pub(crate) fn lanes(vector: DVec2) -> f64x2 {
    f64x2::from_array([vector.x, vector.y])
}

/// `f64x2::splat` is a loop, which the compiler leaves as one when it optimises for size.
#[inline(always)]
pub(crate) fn both(number: f64) -> f64x2 {
    f64x2::from_array([number, number])
}

#[inline(always)]
fn vector(lanes: f64x2) -> DVec2 {
    DVec2::from_array(lanes.to_array())
}

/// `one + other`. Stored whole, it can be read back whole at once; stored part by part, it makes the processor wait.
#[inline(always)]
pub(crate) fn sum(one: DVec2, other: DVec2) -> DVec2 {
    vector(lanes(one) + lanes(other))
}

/// `one != other`.
#[inline(always)]
pub(crate) fn differ(one: DVec2, other: DVec2) -> bool {
    lanes(one).simd_eq(lanes(other)).to_bitmask() != BOTH
}

/// The box that has two points as corners.
#[inline(always)]
pub(crate) fn spanning(one: DVec2, other: DVec2) -> Aabb {
    Aabb::new(vector(lanes(one).fast_min(lanes(other))), vector(lanes(one).fast_max(lanes(other))))
}

/// How far a point is outside a box on each axis, or less than zero if it is within.
#[inline(always)]
pub(crate) fn outside(area: &Aabb, point: DVec2) -> DVec2 {
    vector((lanes(area.mins) - lanes(point)).fast_max(lanes(point) - lanes(area.maxs)))
}

/// Whether two boxes overlap or touch.
#[inline(always)]
pub(crate) fn meets(one: &Aabb, other: &Aabb) -> bool {
    (lanes(one.mins).simd_le(lanes(other.maxs)) & lanes(one.maxs).simd_ge(lanes(other.mins))).to_bitmask() == BOTH
}

/// Whether two boxes do more than touch.
#[inline(always)]
pub(crate) fn overlaps(one: &Aabb, other: &Aabb) -> bool {
    (lanes(one.mins).simd_lt(lanes(other.maxs)) & lanes(one.maxs).simd_gt(lanes(other.mins))).to_bitmask() == BOTH
}

/// Whether a box holds all of another.
#[inline(always)]
pub(crate) fn holds(outer: &Aabb, inner: &Aabb) -> bool {
    (lanes(outer.mins).simd_le(lanes(inner.mins)) & lanes(outer.maxs).simd_ge(lanes(inner.maxs))).to_bitmask() == BOTH
}

/// A box that is larger by `by` on every side, or smaller if that is negative.
#[inline(always)]
pub(crate) fn grown(area: &Aabb, by: DVec2) -> Aabb {
    Aabb::new(vector(lanes(area.mins) - lanes(by)), vector(lanes(area.maxs) + lanes(by)))
}

/// Whether two points are both at least `clear` to the same side of an edge's line.
#[inline(always)]
pub(crate) fn are_beside(one: DVec2, other: DVec2, Edge { from, normal, .. }: &Edge, clear: f64) -> bool {
    let across = (f64x2::from_array([one.x, other.x]) - both(from.x)) * both(normal.x);
    let sides = across + (f64x2::from_array([one.y, other.y]) - both(from.y)) * both(normal.y);
    (sides.simd_ge(both(clear)).to_bitmask() == BOTH) | (sides.simd_le(both(-clear)).to_bitmask() == BOTH)
}
