//! One face of an obstacle, as seen from a box that touches it.

use super::leeway::Slant;
use super::obstacle::tangent;
use super::{CONTACT, Touch};
use crate::world::Slot;
use glam::DVec2;

/// A leg that sinks less than this into a face in all, and for each metre, runs along it. Being well under `CONTACT`,
/// a leg judged to run along a face is never stopped by it in the sweep.
pub(super) const GRAZE: f64 = CONTACT / 4.0;

/// A face whose normal points up by less than this is steeper than any climb limit.
const BARELY: f64 = 0.001;

#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    pub normal: DVec2,
    pub gap: f64,
    /// How far it runs on from the box: against its tangent, and with it.
    pub extent: [f64; 2],
    /// At a corner of the obstacle, the normals of the two faces that meet there. Otherwise its own, twice.
    pub corner: [DVec2; 2],
    /// How far to one side of the box's centre its edge is. Negative when the centre is over the edge.
    pub off_centre: f64,
    pub slot: Slot,
    pub one_way: bool,
    /// Whether the box can step aside and go on past it. See `lips.rs`.
    pub is_lip: bool,
}

impl Face {
    /// Whether a leg would go straight into its obstacle.
    #[inline(always)]
    pub fn blocks(&self, leg: DVec2) -> bool {
        let length = leg.abs().element_sum();
        let into = if length < 1.0 { -GRAZE * length } else { -GRAZE };
        (leg.dot(self.corner[0]) < into) & (leg.dot(self.corner[1]) < into)
    }

    /// Whether it stops a fall, and is not just the corner of a wall that leans by a rounding error.
    #[inline]
    pub fn bears_weight(&self) -> bool {
        self.corner[0].y > BARELY && self.corner[1].y > BARELY
    }

    /// How far it runs on: with its tangent if `way` is positive, else against it.
    #[inline]
    pub fn reach(&self, way: f64) -> f64 {
        if way > 0.0 { self.extent[1] } else { self.extent[0] }
    }

    /// The unit direction along it, likewise.
    #[inline]
    pub fn heading(&self, way: f64) -> DVec2 {
        tangent(self.normal) * way
    }

    /// The unit direction along it to its nearer end.
    pub fn outward(&self) -> DVec2 {
        self.heading(if self.extent[1] < self.extent[0] { 1.0 } else { -1.0 })
    }

    /// The contacts of a box that stands on it, and touches nothing else.
    #[inline]
    pub fn underfoot(&self) -> Touch {
        Touch { below: true, slope: self.normal, ground: Some(self.slot), ..Touch::default() }
    }

    #[inline]
    pub fn slant(&self) -> Slant {
        Slant { normal: self.normal, length: self.extent[0] + self.extent[1] }
    }

    #[inline]
    pub fn looks_up(&self) -> bool {
        self.normal.y > GRAZE
    }

    /// Whether it looks down, and is not just a wall that leans by less than the skin.
    #[inline]
    pub fn is_overhead(&self, skin: f64) -> bool {
        self.normal.y < -GRAZE && !self.slant().is_upright(skin)
    }
}
