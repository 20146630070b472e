//! One-way platforms. Only their upper edges become obstacles, and those hold only a box that comes from outside.

use super::face::{Face, GRAZE};
use super::hairline::HAIR;
use super::leeway::{Slant, fits_in_skin};
use super::lips::LONGEST_LIP;
use super::obstacle::Obstacle;
use super::recover::CLEAR;
use super::{CONTACT, MovingBox, Nearby, Sees, SweptRule};
use crate::geometry::{Edge, sign};
use glam::{DVec2, dvec2};

/// This far under a platform's top, the box no longer touches it and so is through.
const THROUGH: f64 = 3.0 * CONTACT;

/// The top that a drop went through. Other tops within the skin of it are the same platform.
#[derive(Clone, Copy)]
pub(super) struct Passed {
    place: DVec2,
    normal: DVec2,
}

/// Whether a platform stops a box that has just reached it at `point`.
pub(super) fn catches(platform: &Obstacle, point: DVec2, nearby: &Nearby) -> bool {
    platform.gaps(point).iter().any(|gap| gap.width >= -CONTACT && holds(platform, gap.normal, point, nearby))
}

/// Whether a face of a platform holds a box that touches it at `point`.
#[inline(never)]
pub(super) fn holds(platform: &Obstacle, normal: DVec2, point: DVec2, nearby: &Nearby) -> bool {
    if normal.y == 0.0 {
        return is_riser(platform, normal, point, nearby);
    }
    let is_upper_corner = normal.x == 0.0 && platform.is_slanted;
    normal.y > GRAZE && !(is_upper_corner && is_under_joint(platform, point, nearby))
}

/// Whether another slope carries on from a slope's upper corner, and over the box. The corner must not catch a box that
/// is already under the two of them.
fn is_under_joint(platform: &Obstacle, point: DVec2, nearby: &Nearby) -> bool {
    let Edge { from, to, normal } = platform.edge;
    let is_level = Slant { normal, length: from.distance(to) }.is_level(nearby.skin);
    let is_joined = |next: &Obstacle| {
        let (top, foot) = if normal.x < 0.0 { (from, next.edge.to) } else { (to, next.edge.from) };
        let is_exact = top.abs_diff_eq(foot, CLEAR);
        let is_under = next.surrounds(point, 2.0 * CONTACT);
        match is_level {
            true => is_exact && is_under,
            false => is_exact || (is_under && top.abs_diff_eq(foot, LONGEST_LIP * nearby.skin)),
        }
    };
    nearby.any_near(point, &|next| next.one_way && next.edge.normal.x * normal.x > GRAZE && is_joined(next))
}

/// Whether the end of a platform stands less than the skin above the ground under the box. It is then a lip in that
/// ground, and the box must go over it: going through, it would be under the platform and fall.
fn is_riser(platform: &Obstacle, normal: DVec2, point: DVec2, nearby: &Nearby) -> bool {
    let height = platform.extent(normal, point, nearby.trimmed_half())[usize::from(normal.x < 0.0)];
    let down = dvec2(0.0, -LONGEST_LIP * nearby.skin);
    let is_ground = |obstacle: &Obstacle| {
        obstacle.entry(point, down).is_some_and(|part| {
            let ground = obstacle.widest_gap(point + down * part).normal;
            ground.y > GRAZE && fits_in_skin(dvec2(0.0, height) - down * part, ground, nearby.skin)
        })
    };
    height > CLEAR && height <= -down.y && nearby.any_near(point, &is_ground)
}

impl MovingBox<'_> {
    /// Calls off a drop if the box jumps, or has no platform to drop through.
    #[inline]
    pub(super) fn check_drop(&mut self, asked: DVec2) {
        if self.body.dropping {
            self.body.dropping = asked.y <= 0.0 && self.has_platform_to_leave(asked);
        }
    }

    /// Ends a drop once the box is more than the skin under the first top that it passed.
    #[inline]
    pub(super) fn check_drop_done(&mut self) {
        if let Some(Passed { place, normal }) = self.dropped {
            self.body.dropping &= fits_in_skin(place - self.body.position, normal, self.leeway.skin);
        }
    }

    /// Takes the box just through the top that it touches, if `rest` leads that way, and returns what is left.
    #[cold]
    pub(super) fn drop_through(&mut self, rest: DVec2) -> DVec2 {
        let normal = self.touching.platform().map_or(DVec2::Y, |face| face.normal);
        let sinks = -rest.dot(normal);
        let is_solid_ground = |face: &Face| {
            let is_sliver = face.is_lip || face.extent[0].min(face.extent[1]) < HAIR;
            !face.one_way && !is_sliver && face.blocks(DVec2::NEG_Y) && !self.leeway.is_steep(face.slant())
        };
        if self.touching.faces.iter().any(is_solid_ground) && self.touching.contacts.below {
            self.body.dropping = false;
            return self.walk(rest);
        }
        if sinks <= THROUGH {
            return rest;
        }
        let start = self.body.position;
        let Some(left) = self.pass_lip(rest, DVec2::NEG_Y).or_else(|| self.sink(rest, THROUGH / sinks)) else {
            return rest;
        };
        self.legs_left = self.legs_left.saturating_sub(1);
        self.dropped.get_or_insert(Passed { place: start, normal });
        self.body.dropping = self.touching.platform().is_some() || self.is_just_over_platform(rest);
        self.tracer.decide(SweptRule::Drop, [rest, rest], || []);
        left
    }

    /// Steps up to a platform whose top is within the step height above the box's feet.
    pub(super) fn mount_platform(&mut self) -> bool {
        let (start, step) = (self.body.position, dvec2(0.0, self.step_height()));
        let rise = step * (1.0 - self.sweep_among(Sees::OneWays, start + step, -step));
        let mounts = rise.y > CONTACT && self.sweep_among(Sees::AllButOneWays, start, rise) == 1.0;
        if mounts {
            self.move_to(start + rise);
        }
        mounts
    }

    /// Takes a share of `rest` as if there were no platforms. Against a wall, only the fall is left to take it through.
    fn sink(&mut self, rest: DVec2, share: f64) -> Option<DVec2> {
        let start = self.body.position;
        let mut legs = [rest * share, rest.with_x(0.0) * share].into_iter();
        let leg = legs.find(|&leg| self.sweep_among(Sees::AllButOneWays, start, leg) == 1.0)?;
        self.move_to(start + leg);
        Some(rest * (1.0 - share))
    }

    #[cold]
    fn has_platform_to_leave(&mut self, asked: DVec2) -> bool {
        if self.touching.platform().is_some() || self.is_over_ramp() {
            return true;
        }
        self.dropped = Some(Passed { place: self.body.position, normal: DVec2::Y });
        !self.touching.contacts.below && self.is_just_over_platform(asked)
    }

    /// Whether a top is less than the skin below the box, or will be after it has gone its own width.
    fn is_just_over_platform(&mut self, heading: DVec2) -> bool {
        let (start, down) = (self.body.position, dvec2(0.0, -self.leeway.skin));
        let ahead = if heading.x == 0.0 { 0.0 } else { sign(heading.x) * self.settings.size.x };
        [0.0, ahead].into_iter().any(|dx| self.sweep_among(Sees::OneWays, start + dvec2(dx, 0.0), down) < 1.0)
    }

    /// A box that drops while running down a sloped platform first sails a little way over it.
    #[cold]
    fn is_over_ramp(&mut self) -> bool {
        let (start, down) = (self.body.position, dvec2(0.0, -self.settings.size.y));
        let part = self.sweep_among(Sees::OneWays, start, down);
        if part == 1.0 || self.touching.contacts.below {
            return false;
        }
        self.move_to(start + down * part);
        let is_ramp = self.touching.platform().is_some_and(|face| !face.slant().is_level(self.leeway.skin));
        self.move_to(start);
        is_ramp
    }
}
