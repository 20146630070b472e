//! Zones: the triggers, ladders and hazards, which stop nothing.

use super::index::sort;
use super::polygon::each_leaf;
use super::{Placed, Slot, SolidKind, World};
use crate::Id;
use crate::geometry::{Aabb, Edge, spanning};
use glam::dvec2;

/// Two ladders this near each other, in metres, are one ladder.
pub(super) const LADDER_GAP: f64 = 0.02;

impl World {
    #[inline]
    pub(crate) fn has_zones(&self) -> bool {
        self.index.zone_count > 0
    }

    /// Fills `slots`, in order, with the zones that are in `area` or have lately been, and perhaps a few more.
    #[inline(never)]
    pub(crate) fn zones_near(&self, area: &Aabb, slots: &mut Vec<Slot>) {
        slots.clear();
        self.collect(&self.index.zones, area, slots, |_| true);
        sort(slots);
    }

    /// Whether an upward edge of a one-way solid is a floor. A ladder's is not, where another ladder carries on up
    /// that the body does not `ignore`.
    #[inline]
    pub(crate) fn is_floor(&self, solid: &Placed, edge: &Edge, ignore: &[Id]) -> bool {
        solid.kind != SolidKind::Ladder || !self.is_under_a_ladder(edge, ignore)
    }

    #[inline(never)]
    fn is_under_a_ladder(&self, edge: &Edge, ignore: &[Id]) -> bool {
        let (top, mut covered) = (edge.bounds(), false);
        let above = top.center() + dvec2(0.0, LADDER_GAP);
        each_leaf(&self.index.zones, &spanning(above, above), &mut |slot| {
            covered |= self.solid(slot).is_some_and(|other| {
                let bounds = other.bounds();
                let spans = bounds.mins.x <= top.mins.x + LADDER_GAP && bounds.maxs.x >= top.maxs.x - LADDER_GAP;
                other.kind == SolidKind::Ladder && spans && other.contains(above) && !ignore.contains(&other.label.id)
            });
        });
        covered
    }
}
