//! Going up and down steps.
//!
//! A step follows the outline as a walk does, facet by facet, and is undone unless it reaches ground within the step
//! height. It ends corner to corner with the tread, and the rest of the move gains the footing.

use super::leeway::fits_in_skin;
use super::lips::LONGEST_LIP;
use super::obstacle::tangent;
use super::walk::{Ahead, spend};
use super::{CONTACT, FOOTHOLD, MovingBox, SweptRule};
use crate::Purpose;
use crate::geometry::{greater, lesser, sign};
use glam::{DVec2, dvec2};

/// A step whose side has more facets than this is a slope.
const MOST_FACETS: usize = 16;

impl MovingBox<'_> {
    /// Whether the wall on one side is only a step, which is no reason for a game to stop its player.
    #[inline(never)]
    pub(super) fn could_step_up(&mut self, way: f64) -> bool {
        let (start, tracer) = (self.body.position, std::mem::take(self.tracer));
        let could = self.try_step(way, 1.0);
        if could {
            self.move_to(start);
        }
        self.weigh_up();
        *self.tracer = tracer;
        could || (self.dead_end != Some(self.outlook(way)) && self.ground_past_hairline(way).is_some())
    }

    /// A box can meet a wall just as it leaves one tile for the next, which may be a little lower.
    #[cold]
    pub(super) fn settle_on_lower_tile(&mut self) -> bool {
        let start = self.body.position;
        self.advance_for(Purpose::Slope, dvec2(0.0, -self.leeway.skin));
        let stands = self.touching.contacts.below;
        if stands {
            self.finish_step(start, DVec2::ZERO);
        } else {
            self.move_to(start);
        }
        stands
    }

    pub(super) fn step_height(&self) -> f64 {
        greater(self.settings.step_height, self.settings.skin_width)
    }

    #[inline(never)]
    pub(super) fn step_up(&mut self, rest: DVec2) -> Option<DVec2> {
        let start = self.body.position;
        let stepped = rest.x.abs() > FOOTHOLD && self.try_step(sign(rest.x), 1.0);
        stepped.then(|| self.finish_step(start, rest))
    }

    /// Where the ground ends, a one-way platform a step above takes over as well as ground a step below.
    #[inline(never)]
    pub(super) fn step_down(&mut self, way: f64, rest: DVec2) -> Option<DVec2> {
        let start = self.body.position;
        (self.mount_platform() || self.try_step(way, -1.0)).then(|| self.finish_step(start, rest))
    }

    fn finish_step(&mut self, start: DVec2, rest: DVec2) -> DVec2 {
        let (taken, step) = (self.body.position - start, self.step_height());
        let rule = if taken.y > 0.0 { SweptRule::StepUp } else { SweptRule::StepDown };
        self.tracer.decide(rule, [rest, taken], || [("height", taken.y.abs()), ("step", step)]);
        spend(rest, taken.x.abs())
    }

    /// Follows the side of a step, up if `vertical` is 1 and down if -1, to ground within the step height. If there is
    /// none, the box is put back.
    #[inline(never)]
    fn try_step(&mut self, way: f64, vertical: f64) -> bool {
        let (start, most) = (self.body.position, self.step_height());
        // Down to a slope, a lip can be taller than the skin.
        let tallest = if vertical < 0.0 { greater(most, LONGEST_LIP * self.leeway.skin) } else { most };
        let (trim, mut has_set_aside) = (self.nearby.trim, false);
        for _ in 0..MOST_FACETS {
            let before = self.body.position;
            let room = dvec2(most, tallest) - (before - start).abs();
            if room.min_element() <= CONTACT {
                break;
            }
            let (heading, reach) = match self.ahead_at_corner(way * most) {
                Ahead::Riser(face) if vertical > 0.0 => (tangent(face.normal) * way, face.reach),
                Ahead::Ground(face) | Ahead::Cliff(face) if vertical < 0.0 => (tangent(face.normal) * way, face.reach),
                Ahead::Ledge if vertical < 0.0 => (DVec2::NEG_Y, tallest),
                _ => break,
            };
            // A face that goes down too far may still be cut short by a floor; one that goes up too far is a wall.
            let longest = (room / heading.abs()).min_element();
            if vertical > 0.0 && reach > longest + CONTACT {
                break;
            }
            if !std::mem::replace(&mut has_set_aside, true) {
                std::mem::swap(self.touching, self.spare);
            }
            self.take_leg(Purpose::Slope, heading * lesser(reach, longest));
            if self.body.position == before {
                break;
            }
            if self.is_on_tread(way * most, vertical) {
                let (drop, tread) = (start - self.body.position, self.touching.contacts.slope);
                if drop.y <= most + CONTACT || fits_in_skin(drop, tread, self.leeway.skin) {
                    return true;
                }
                break;
            }
        }
        if self.body.position != start {
            if self.nearby.trim == trim && !self.spare.may_be_pinched() {
                self.body.position = start;
                self.cover_box();
                std::mem::swap(self.touching, self.spare);
            } else {
                self.move_to(start);
            }
        }
        false
    }

    /// If it is, the faces are left weighed.
    fn is_on_tread(&mut self, dx: f64, vertical: f64) -> bool {
        let needs_footing = match self.ahead_at_corner(dx) {
            Ahead::Ground(face) if face.may_be_followed(dvec2(dx, 0.0), self.leeway) => false,
            Ahead::Riser(_) | Ahead::LowRoof(_) if vertical < 0.0 => true,
            _ => return false,
        };
        self.weigh_up();
        !needs_footing || self.touching.contacts.below
    }
}
