//! Sweeping the box along one straight leg, and the rays that stand for that in a trace.

use super::obstacle::{Leg, Obstacle};
use super::{CONTACT, FOOTHOLD, MovingBox, one_way};
use crate::geometry::{Edge, TOUCH, around, spanning};
use crate::world::Since;
use crate::{Purpose, Ray, RayHit, World};
use glam::{DVec2, dvec2};

/// Which solids count for now.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sees {
    All,
    OneWays,
    AllButOneWays,
    /// Those that have just moved by this much. Tiles that move together act as one.
    MovedBy(DVec2),
    AllButMovedBy(DVec2),
}

impl Sees {
    #[inline]
    pub fn includes(&self, obstacle: &Obstacle, world: &World, seen: &Since) -> bool {
        matches!(self, Self::All) || self.picks(obstacle, world, seen)
    }

    #[inline(never)]
    fn picks(&self, obstacle: &Obstacle, world: &World, &seen: &Since) -> bool {
        let moved_by = |by| world.solid(obstacle.slot).is_some_and(|it| it.motion_since(seen).abs_diff_eq(by, TOUCH));
        match *self {
            Self::All => true,
            Self::OneWays => obstacle.one_way,
            Self::AllButOneWays => !obstacle.one_way,
            Self::MovedBy(by) => moved_by(by),
            Self::AllButMovedBy(by) => !moved_by(by),
        }
    }
}

impl MovingBox<'_> {
    /// Moves the box along a leg until something stops it, and returns the part done.
    #[inline]
    pub(super) fn advance(&mut self, leg: DVec2) -> f64 {
        self.advance_for(Purpose::Collision, leg)
    }

    /// The same, with the reason that a trace gives for its rays.
    #[inline]
    pub(super) fn advance_for(&mut self, purpose: Purpose, leg: DVec2) -> f64 {
        let part = self.take_leg(purpose, leg);
        self.weigh_up();
        part
    }

    /// The same, but the faces at its end may be left unweighed.
    #[inline(never)]
    pub(super) fn take_leg(&mut self, purpose: Purpose, leg: DVec2) -> f64 {
        let from = self.body.position;
        let part = self.sweep(from, leg, purpose);
        self.legs_left = self.legs_left.saturating_sub(1);
        self.body.position = from + leg * part;
        if self.trail.is_on() && self.sees == Sees::All {
            self.trail.note_leg(from, self.body.position);
        }
        self.find_faces();
        let is_caught = part < 1.0 && self.body.position == from && !self.touching.blocks(leg);
        if is_caught && self.pass_hairline(leg) { FOOTHOLD / leg.length() } else { part }
    }

    /// Whether an obstacle is among those that count for now.
    #[inline]
    pub(super) fn heeds(&self, obstacle: &Obstacle) -> bool {
        self.sees.includes(obstacle, self.world, &self.seen)
    }

    /// A sweep that only some solids can stop.
    pub(super) fn sweep_among(&mut self, sees: Sees, from: DVec2, leg: DVec2) -> f64 {
        let saw = std::mem::replace(&mut self.sees, sees);
        let part = self.sweep(from, leg, Purpose::Slope);
        self.sees = saw;
        self.cover_box();
        part
    }

    /// After a look elsewhere, makes sure that the obstacles round the box are kept again.
    #[inline(never)]
    pub(super) fn cover_box(&mut self) {
        self.nearby.cover(self.world, self.settings, &Leg::new(self.body.position, self.body.position).surroundings());
    }

    pub(super) fn move_to(&mut self, position: DVec2) {
        self.body.position = position;
        self.survey();
    }

    /// The part of a leg that is clear: exactly 1 if all of it is. It leaves picked all that the leg may touch.
    #[inline(never)]
    pub(super) fn sweep(&mut self, from: DVec2, leg: DVec2, purpose: Purpose) -> f64 {
        let way = Leg::new(from, from + leg);
        self.picked = self.nearby.pick_along(self.world, self.settings, &way);
        let (mut part, mut first) = (1.0, None);
        for obstacle in self.nearby.each(&self.picked) {
            if obstacle.may_stop(&way)
                && let Some(entry) = obstacle.entry(from, leg)
                && entry < part
                && self.heeds(obstacle)
                && (!obstacle.one_way || one_way::catches(obstacle, from + leg * entry, self.nearby))
            {
                (part, first) = (entry, Some(obstacle));
            }
        }
        if self.is_traced() {
            let normal = first.map(|obstacle| obstacle.widest_gap(from + leg * part).normal);
            self.trace_rays(from, leg, normal.map(|normal| (part, normal)), purpose);
        }
        part
    }

    /// A sweep is the box's leading corners cast at the solids, and the solids' corners cast back at the box.
    #[cold]
    #[inline(never)]
    fn trace_rays(&mut self, from: DVec2, leg: DVec2, stop: Option<(f64, DVec2)>, purpose: Purpose) {
        let Some(direction) = leg.try_normalize() else { return };
        let from = from - dvec2(0.0, self.nearby.trim.y / 2.0);
        let (half, reach, path) = (self.nearby.trimmed_half(), leg.length(), spanning(from, from + leg));
        let swept = around(path.center(), path.half_extents() + half + 2.0 * CONTACT);
        let (part, normal) = stop.unwrap_or((1.0, DVec2::ZERO));
        let (end, distance) = (from + leg * part, reach * part);
        // Whether a point of the box, given from its centre, is on the side or corner that met the face.
        let leads = |point: DVec2| stop.is_some() && point.dot(normal) + normal.abs().dot(half) <= 2.0 * CONTACT;

        for signs in [dvec2(-1.0, -1.0), dvec2(1.0, -1.0), dvec2(1.0, 1.0), dvec2(-1.0, 1.0)] {
            if (signs * leg).max_element() > 0.0 {
                let (corner, mut on_an_edge) = (signs * half, false);
                self.nearby.each_edge_in(self.world, &swept, &mut |edge, _| {
                    on_an_edge |= edge.nearest_point(end + corner).abs_diff_eq(end + corner, 2.0 * CONTACT);
                });
                let hit = (leads(corner) && on_an_edge).then_some(RayHit { distance, normal });
                self.tracer.ray(|| Ray { origin: from + corner, direction, reach, purpose, hit });
            }
        }
        self.nearby.each_edge_in(self.world, &swept, &mut |Edge { from: origin, .. }, _| {
            if swept.contains_local_point(origin) {
                let on_box = (origin - end).abs().cmple(half + CONTACT).all() && leads(origin - end);
                let hit = on_box.then_some(RayHit { distance, normal: -normal });
                self.tracer.ray(|| Ray { origin, direction: -direction, reach, purpose, hit });
            }
        });
    }
}
