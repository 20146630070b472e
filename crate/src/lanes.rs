//! Both parts of a vector worked on at once, in the two lanes of a SIMD register.
//!
//! Browsers compile a choice between two floats into a jump, which a processor often guesses wrong. A choice between
//! lanes needs no jump. Of 0 and -0, platforms differ on which is the lesser, so no result may hang on that.

use crate::geometry::{Aabb, Edge};
use glam::DVec2;
use wide::f64x2;

const BOTH: u32 = 0b11;

#[inline(always)]
fn lanes(vector: DVec2) -> f64x2 {
    f64x2::from_array([vector.x, vector.y])
}

/// `f64x2::splat` is a loop, which the compiler leaves as one when it optimises for size.
#[inline(always)]
fn both(number: f64) -> f64x2 {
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
pub(crate) fn span(one: DVec2, other: DVec2) -> Aabb {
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

/// When a point is within some bounds, for two ways of drawing them in. In reverse order if never.
#[derive(Clone, Copy)]
pub(crate) struct Crossings {
    pub enters: [f64; 2],
    pub leaves: [f64; 2],
}

impl Crossings {
    pub const ALWAYS: Self = Self { enters: [f64::MIN; 2], leaves: [f64::MAX; 2] };

    /// Only while a point that starts at zero is between `low` and `high` too.
    #[inline(always)]
    pub fn between(self, [low, high]: [f64; 2], speed: f64, insets: [f64; 2]) -> Self {
        let insets = f64x2::from_array(insets);
        let (low, high) = (both(low) + insets, both(high) - insets);
        let (enters, leaves) = if speed == 0.0 {
            let is_between = low.simd_lt(f64x2::ZERO) & high.simd_gt(f64x2::ZERO);
            let enters = is_between.select(both(f64::MIN), both(f64::MAX));
            (enters, -enters)
        } else {
            let (low, high) = (low / both(speed), high / both(speed));
            (low.fast_min(high), low.fast_max(high))
        };
        Self {
            enters: f64x2::from_array(self.enters).fast_max(enters).to_array(),
            leaves: f64x2::from_array(self.leaves).fast_min(leaves).to_array(),
        }
    }
}

/// Cuts a box into 256 columns and as many rows, numbered from -128.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ruler {
    mins: DVec2,
    maxs: DVec2,
    bands_per_metre: DVec2,
}

impl Ruler {
    /// The box must have some width and some height.
    #[inline]
    pub fn across(&Aabb { mins, maxs }: &Aabb) -> Self {
        Self { mins, maxs, bands_per_metre: f64::from(u8::MAX) / (maxs - mins) }
    }

    /// The columns and rows of an area's left, bottom, right and top.
    #[inline(always)]
    pub fn sides(&self, area: &Aabb) -> [i8; 4] {
        let ([left, bottom], [right, top]) = (self.bands(area.mins), self.bands(area.maxs));
        [left, bottom, right, top]
    }

    /// A point's column and its row, or the nearest ones. A point that is farther along never gets an earlier one.
    #[inline(always)]
    fn bands(&self, point: DVec2) -> [i8; 2] {
        // From 2⁵² up, floats are whole numbers, and count up in their lowest byte.
        const FIRST_BAND: f64 = ((1_u64 << 52) + i8::MIN as u8 as u64) as f64;
        let within = lanes(point).fast_max(lanes(self.mins)).fast_min(lanes(self.maxs)) - lanes(self.mins);
        let [column, row] = (within * lanes(self.bands_per_metre) + both(FIRST_BAND)).to_array();
        [column.to_bits() as i8, row.to_bits() as i8]
    }
}
