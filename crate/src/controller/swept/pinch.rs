//! Pinches: passages drawn at exactly the box's size, which have come out a little too tight.
//!
//! For the rest of the move the box gives up some of its skin: from its top, so that its feet stay on the floor, or
//! from its two sides. Every move starts at the full size, so nothing of this has to be remembered.

use super::face::{Face, GRAZE};
use super::hairline::HAIR;
use super::lips::{LONGEST_LIP, main_axis};
use super::obstacle::Obstacle;
use super::{CONTACT, MovingBox, SweptRule};
use crate::geometry::SQUARE;
use glam::DVec2;

/// The parts of its skin that the box can give up. It tries the least first, so a tiny error has a tiny effect.
const SHARES: [f64; 4] = [0.0, 1.0 / 256.0, 1.0 / 16.0, 1.0];

/// How a box can have room in a pinch.
#[derive(Clone, Copy)]
struct Fit {
    trim: DVec2,
    shift: DVec2,
}

impl MovingBox<'_> {
    /// The trims to try on some axes, from the present one up to all the skin that is left.
    pub(super) fn trims(&self, axes: DVec2) -> [DVec2; SHARES.len()] {
        // Left inside the side of a solid that pushes it, the box would be run over on the next move.
        let is_pushed = axes.x != 0.0 && self.is_pushed_sideways();
        let axes = if is_pushed { axes.with_x(0.0) } else { axes };
        let squeezed_by = self.settings.size.x / 2.0 - self.nearby.half.x;
        let spare = self.leeway.skin - squeezed_by;
        SHARES.map(|share| self.nearby.trim.max(axes * spare * share))
    }

    /// Changes the trim. The caller must survey again.
    pub(super) fn trim_to(&mut self, trim: DVec2) {
        if trim != self.nearby.trim {
            self.nearby.set_trim(trim);
            if self.is_traced() {
                let numbers = [("depth", trim.max_element()), ("skin", self.leeway.skin)];
                self.tracer.decide(SweptRule::Squeezed, [DVec2::ZERO; 2], || numbers);
            }
        }
    }

    /// Frees a box that touches both sides of a passage, if they close in by no more than rough corners explain.
    #[cold]
    #[inline(never)]
    pub(super) fn ease_pinch(&mut self) {
        let faces = &self.touching.faces;
        let closes_in = |one: &Face, other: &Face| {
            let taper = one.normal.perp_dot(other.normal).abs();
            let length = one.slant().length.min(other.slant().length);
            one.normal.dot(other.normal) < 0.0
                && (GRAZE / 2.0..SQUARE).contains(&taper)
                && taper * length <= LONGEST_LIP * self.leeway.skin
        };
        let side = faces.iter().find(|one| faces.iter().any(|other| closes_in(one, other)));
        let Some(trims) = side.map(|face| self.trims(main_axis(face.normal))) else { return };
        if let Some(trim) = trims.into_iter().find(|&trim| trim != self.nearby.trim) {
            self.trim_to(trim);
            self.survey();
        }
    }

    /// Trims a box that starts its move in a pinch, and says whether it did. The short way out of the solids might be
    /// back the way it came, and a slow box would then never get in.
    pub(super) fn stay_pinched(&mut self) -> bool {
        let is_square = self.touching.deepest.normal.abs().min_element() < SQUARE;
        if !is_square || self.body.touch.crushed || self.is_pressed(HAIR, DVec2::ONE) {
            return false;
        }
        let is_trimmed = |fit: &Fit| fit.trim != self.nearby.trim;
        let plain = [DVec2::Y, DVec2::X].map(|axis| self.fit(axis, axis));
        if plain.iter().flatten().next().is_some() && !plain.iter().flatten().any(is_trimmed) {
            return false;
        }
        // A shift may undo the last move, so it counts for much more than a trim.
        let cost = |fit: &Fit| (fit.trim * SHARES[1] + fit.shift.abs()).element_sum();
        let least = |fits: [Option<Fit>; 2]| {
            let fits = fits.into_iter().flatten().filter(is_trimmed);
            fits.reduce(|best, fit| if cost(&fit) < cost(&best) { fit } else { best })
        };
        let fit = least(plain).or_else(|| least([self.fit(DVec2::Y, DVec2::X), self.fit(DVec2::ONE, DVec2::Y)]));
        let Some(Fit { trim, shift }) = fit else { return false };
        self.trim_to(trim);
        self.move_to(self.body.position + shift);
        if shift != DVec2::ZERO {
            self.tracer.decide(SweptRule::Recovered, [DVec2::ZERO, shift], || [("distance", shift.length())]);
        }
        true
    }

    /// Whether a solid within the skin has just moved toward one of its sides.
    pub(super) fn is_pushed_sideways(&self) -> bool {
        self.is_pressed(-self.leeway.skin, DVec2::X)
    }

    /// Whether a solid that is more than `depth` inside the box has just moved toward it, along some axes.
    fn is_pressed(&self, depth: f64, axes: DVec2) -> bool {
        let place = self.body.position;
        let presses = |obstacle: &Obstacle| {
            let motion = self.world.solid(obstacle.slot).map_or(DVec2::ZERO, |solid| solid.motion_since(self.seen));
            (motion * axes).dot(obstacle.widest_gap(place).normal) > SQUARE * motion.length()
        };
        self.nearby.any_near(place, &|it| !it.one_way && it.surrounds(place, depth) && presses(it))
    }

    /// The least trim on some axes with which the box has room within a skin, one way or the other `across` a passage.
    #[inline(never)]
    fn fit(&self, axes: DVec2, across: DVec2) -> Option<Fit> {
        let start = self.body.position;
        for trim in self.trims(axes) {
            // A trim must not pass for needed when it only makes the way out a little shorter.
            let within = self.leeway.skin * if trim == self.nearby.trim { LONGEST_LIP } else { 1.0 };
            for heading in [across, -across] {
                // A low roof must not press the box down through a platform that it stands on.
                let counts = |it: &Obstacle| !it.one_way || (heading.y < 0.0 && !it.surrounds(start, CONTACT));
                if let Some(room) = self.room_along(start, heading, within, trim, &counts) {
                    return Some(Fit { trim, shift: heading * room.distance });
                }
            }
        }
        None
    }
}
