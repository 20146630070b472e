//! Edges, boxes and angles. All trigonometry is here, and comes from `libm` so that every platform agrees.

pub(crate) use crate::lanes::spanning;
use crate::lanes::sum;
use crate::limits::MAX_COORDINATE;
use glam::{DVec2, dvec2};
pub(crate) use parry2d_f64::bounding_volume::{Aabb, BoundingVolume};
use std::f64::consts::TAU;

/// Lengths closer than this are equal, in metres. It is a few times the spacing of `f64` at the edge of the world.
pub(crate) const TOUCH: f64 = 1e-8;

/// The sine of the most that a rough face may lean and still pass for upright or level: about 6°. Without a bound,
/// every facet of a finely drawn curve would pass.
pub(crate) const SQUARE: f64 = 0.1;

/// Everywhere that a thing can be.
pub(crate) const WHOLE_WORLD: Aabb = Aabb { mins: DVec2::splat(-MAX_COORDINATE), maxs: DVec2::splat(MAX_COORDINATE) };

/// One side of a solid, running counter-clockwise round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub from: DVec2,
    pub to: DVec2,
    /// Unit length, pointing out of the solid.
    pub normal: DVec2,
}

impl Edge {
    pub fn new(from: DVec2, to: DVec2) -> Self {
        let along = to - from;
        // Dividing, unlike multiplying by a reciprocal, leaves a level edge's normal exactly (0, 1).
        Self { from, to, normal: dvec2(along.y, -along.x) / along.length() }
    }

    #[inline]
    pub fn shifted(&self, by: DVec2) -> Self {
        Self { from: sum(self.from, by), to: sum(self.to, by), normal: self.normal }
    }

    #[inline]
    pub fn bounds(&self) -> Aabb {
        spanning(self.from, self.to)
    }

    pub fn nearest_point(&self, point: DVec2) -> DVec2 {
        let along = self.to - self.from;
        self.from + along * ((point - self.from).dot(along) / along.length_squared()).clamp(0.0, 1.0)
    }

    /// How far along a ray it enters the solid through this edge.
    pub fn entry(&self, origin: DVec2, direction: DVec2) -> Option<f64> {
        let approach = direction.dot(self.normal);
        // Neighbouring edges test their shared corner alike, so no ray slips between them.
        let between = direction.perp_dot(self.from - origin) >= 0.0 && direction.perp_dot(self.to - origin) <= 0.0;
        let distance = (self.from - origin).dot(self.normal) / approach;
        (approach < 0.0 && between && distance >= 0.0).then_some(distance)
    }

    /// Whether it passes through the inside of a box. Touching the box's outline is not enough.
    pub fn enters(&self, centre: DVec2, half: DVec2) -> bool {
        let (from, to) = (self.from - centre, self.to - centre);
        from.min(to).cmplt(half - TOUCH).all()
            && from.max(to).cmpgt(TOUCH - half).all()
            && from.dot(self.normal).abs() < self.normal.abs().dot(half) - TOUCH
    }

    /// Whether two edges cross or touch.
    pub fn meets(&self, other: &Self) -> bool {
        let straddles = |line: &Self, ends: &Self| {
            let side = |point: DVec2| (line.to - line.from).perp_dot(point - line.from);
            side(ends.from) * side(ends.to) <= 0.0
        };
        self.bounds().intersects(&other.bounds()) && straddles(self, other) && straddles(other, self)
    }
}

#[inline]
pub(crate) fn around(centre: DVec2, half: DVec2) -> Aabb {
    Aabb::new(centre - half, centre + half)
}

#[inline]
pub(crate) fn shifted(area: &Aabb, by: DVec2) -> Aabb {
    Aabb::new(area.mins + by, area.maxs + by)
}

/// 1 for zero and above, else -1.
#[inline(always)]
pub(crate) fn sign(number: f64) -> f64 {
    if number >= 0.0 { 1.0 } else { -1.0 }
}

/// The angle of a face from its normal, in degrees: 0 for a floor, 90 for a wall, 180 for a ceiling.
pub(crate) fn incline(normal: DVec2) -> f64 {
    libm::atan2(normal.x.abs(), normal.y).to_degrees()
}

/// The normal of a face at `degrees` of incline: its sine and its cosine.
pub(crate) fn normal_at(degrees: f64) -> DVec2 {
    if degrees == 90.0 {
        return DVec2::X;
    }
    // No angle here comes near a whole turn. Told so in bits, the compiler drops libm's code for huge angles.
    let size = f64::from_bits(degrees.to_radians().abs().to_bits().min(TAU.to_bits()));
    let (sine, cosine) = libm::sincos(size);
    dvec2(sine * degrees.signum(), cosine)
}

/// The lesser of two numbers that are not NaN. In WebAssembly `f64::min` is a call, which a hot path cannot afford.
#[inline(always)]
pub(crate) fn lesser(one: f64, other: f64) -> f64 {
    if other < one { other } else { one }
}

/// The greater, likewise.
#[inline(always)]
pub(crate) fn greater(one: f64, other: f64) -> f64 {
    if other > one { other } else { one }
}
