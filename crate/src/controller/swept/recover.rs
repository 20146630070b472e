//! Getting a box out of the solids that a spawn, an edit or a push left it in.

use super::obstacle::Obstacle;
use super::room::Need;
use super::{CONTACT, MovingBox, Shoved, SweptRule};
use crate::controller::lift::rise_to_clear;
use crate::geometry::{BoundingVolume, around};
use crate::limits::MAX_COORDINATE;
use glam::DVec2;

/// Deeper than this, the box is put back out. Every move thus starts well within `CONTACT` of the surface.
const SUNK: f64 = CONTACT / 2.0;
/// A place no deeper than this in anything is a way out, as a gap of exactly the box's size must be.
pub(super) const CLEAR: f64 = CONTACT / 4.0;
/// A box that is in by less than its skin looks this many skins away for room, and is otherwise only squeezed.
const SKINS_OF_SEARCH: f64 = 4.0;
/// Buried among more edges than this, the box gives up the search and goes straight up.
const MOST_EDGES: usize = 2048;

impl MovingBox<'_> {
    /// Leaves the box outside every solid, with what it touches surveyed. Returns false if there is no room.
    #[inline]
    pub(super) fn recover(&mut self, shoved: Shoved) -> bool {
        let undisturbed = shoved == Shoved::No && self.nearby.left_at == Some(self.body.position);
        if !undisturbed {
            self.survey();
        }
        let buried = !undisturbed && self.is_in_a_solid(self.body.position);
        (!buried && self.touching.deepest.width >= -SUNK) || self.get_out(buried, shoved)
    }

    #[cold]
    #[inline(never)]
    fn get_out(&mut self, buried: bool, shoved: Shoved) -> bool {
        let (start, size, depth) = (self.body.position, self.settings.size, self.inset_needed());
        let skin = self.settings.skin_width.max(CONTACT);
        if !buried && self.stay_pinched() {
            return true;
        }
        let pressed = shoved == Shoved::Yes || self.body.touch.crushed;
        let shallow = !buried && !pressed && depth <= skin;
        let way_out = if shallow {
            self.nearest_room(DVec2::splat(SKINS_OF_SEARCH * skin), Need::Overlapped)
        } else if pressed {
            // Within half its size the box still covers its old centre, so it cannot pop through what presses it.
            self.nearest_room(size / 2.0, if buried { Need::Pinned } else { Need::Overlapped })
        } else if buried {
            self.dig_out()
        } else {
            self.nearest_room(size, Need::Overlapped)
        };
        if let Some(by) = way_out {
            self.move_to(start + by);
            self.tracer.decide(SweptRule::Recovered, [DVec2::ZERO, by], || [("distance", by.length())]);
        } else if shallow {
            self.nearby.prepare(self.world, self.settings, self.nearby.half - depth);
            self.survey();
            self.tracer.decide(SweptRule::Squeezed, [DVec2::ZERO; 2], || [("depth", depth), ("skin", skin)]);
        } else {
            self.tracer.decide(SweptRule::Crushed, [DVec2::ZERO; 2], || [("depth", depth)]);
        }
        way_out.is_some() || shallow
    }

    /// How much the box would have to shrink on each side to be clear of every edge.
    fn inset_needed(&self) -> f64 {
        let inset = |obstacle: &Obstacle| {
            let insets = obstacle.gaps(self.body.position).map(|gap| -gap.width / gap.normal.abs().element_sum());
            insets[0].min(insets[1]).min(insets[2])
        };
        self.nearby.obstacles.iter().filter(|obstacle| !obstacle.one_way).map(inset).fold(0.0, f64::max)
    }

    /// Looks twice as far each time, for a box whose centre is in a solid.
    fn dig_out(&mut self) -> Option<DVec2> {
        let mut radius = self.settings.size.max_element();
        while radius < 4.0 * MAX_COORDINATE {
            let area = around(self.body.position, DVec2::splat(radius));
            self.nearby.cover(self.world, self.settings, &area);
            let within = self.solid_obstacles().filter(|it| it.bounds.intersects(&area));
            if within.map(|it| if it.is_block() { 4 } else { 1 }).sum::<usize>() > MOST_EDGES {
                break;
            }
            // Farther than the radius, a nearer place may lie just outside the square.
            if let Some(by) = self.nearest_room(DVec2::splat(radius), Need::Buried).filter(|by| by.length() <= radius) {
                return Some(by);
            }
            radius *= 2.0;
        }
        rise_to_clear(self.world, self.settings, self.body.position, 0.0).ok().map(|rise| DVec2::Y * rise)
    }

    /// Most obstacles stand only for edges, so they cannot tell that a box is wholly inside a solid.
    pub(super) fn is_in_a_solid(&self, point: DVec2) -> bool {
        let mut solids = self.nearby.slots.iter().filter_map(|&slot| self.world.solid(slot));
        solids.any(|solid| !solid.one_way && solid.contains(point))
    }

    pub(super) fn solid_obstacles(&self) -> impl Iterator<Item = &Obstacle> {
        self.nearby.obstacles.iter().filter(|obstacle| !obstacle.one_way)
    }
}
