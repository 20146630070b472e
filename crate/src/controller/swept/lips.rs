//! Lips: faces that are there only because two corners of the level are a little apart.
//!
//! The box touches a lip within a skin of its end, and there is another surface within a skin of that end:
//!
//! ```text
//!   behind it: a joint in a wall        across from it: the mouth of a passage
//!
//!     +-----+####                                +########
//!     | box |####                         +-----+|########
//!     +-----+####                         | box |+- lip --
//!       <- +- lip                         |     |  ->
//!        | |#####                       --+-----+---------
//!        v |#####                       ##################
//! ```
//!
//! A lip is no floor, wall or ceiling. A move that runs into one steps aside and goes on. A corner with no such
//! surface near it is a real one, however little of it the box touches. Only a box that flies dead level is let past
//! it: it has left a floor, as in a dash, and the floor across the gap was drawn at the same height.

use super::face::{Face, GRAZE};
use super::hairline::HAIR;
use super::leeway::{Slant, fits_in_skin};
use super::obstacle::{Leg, Obstacle};
use super::recover::CLEAR;
use super::{CONTACT, FOOTHOLD, MovingBox, Sees, SweptRule};
use crate::geometry::{SQUARE, greater};
use glam::{DVec2, dvec2};

/// The longest that a lip can be, in skins. On a slope, an error across and an error up add together.
pub(super) const LONGEST_LIP: f64 = 2.0;
/// No question about a lip looks farther from the box than this, in skins.
pub(super) const FARTHEST_LOOK: f64 = 4.0 * LONGEST_LIP;
/// What lies past a lip may turn the box aside by this much for each metre on, about 63°. More is a dead end.
const WIDEST_TURN: f64 = 2.0;

/// How to get past a lip.
struct WayPast {
    /// The move along the lip to its end.
    aside: DVec2,
    /// What the box must give up of its size to have room there.
    trim: DVec2,
    /// If not, it is at the mouth of a passage, and the box could as well go along it.
    is_joint: bool,
}

/// Where a line comes out of every obstacle.
pub(super) struct Room {
    pub distance: f64,
    /// The face that it came out by, unless it began in the open.
    pub exit: Option<Slant>,
}

impl MovingBox<'_> {
    /// Marks the lips among the faces that the box touches, and says whether there are any.
    #[inline]
    pub(super) fn mark_lips(&mut self) -> bool {
        let mut has_lips = false;
        for place in 0..self.touching.faces.len() {
            let is_lip = self.is_lip(&self.touching.faces[place]);
            self.touching.faces[place].is_lip = is_lip;
            has_lips |= is_lip;
        }
        has_lips
    }

    #[inline]
    pub(super) fn is_lip(&self, face: &Face) -> bool {
        let longest_lip = LONGEST_LIP * self.leeway.skin;
        (face.extent[0] <= longest_lip || face.extent[1] <= longest_lip) && self.way_past(face, false).is_some()
    }

    /// Takes the box past a lip that blocks `heading`, if one does, and returns what is left of `rest`.
    #[inline]
    pub(super) fn pass_lip(&mut self, rest: DVec2, heading: DVec2) -> Option<DVec2> {
        self.weigh_up();
        let flies_level = rest.y == 0.0 && !self.touching.contacts.below && self.sees == Sees::All;
        if !flies_level && !self.touching.faces.iter().any(|face| face.is_lip) {
            return None;
        }
        // At the mouth of a passage in a wall, the way in comes before the way on down.
        [true, false].into_iter().find_map(|is_wall| {
            let takes_corners = flies_level && is_wall;
            let is_next = |face: &&Face| {
                let is_clipped = takes_corners && face.extent[0].min(face.extent[1]) <= self.leeway.skin;
                (face.is_lip || is_clipped) && face.blocks(heading) && (face.normal.y.abs() < SQUARE) == is_wall
            };
            let lip = *self.touching.faces.iter().find(is_next)?;
            self.go_round(&lip, rest, heading, flies_level)
        })
    }

    #[cold]
    #[inline(never)]
    fn go_round(&mut self, lip: &Face, rest: DVec2, heading: DVec2, flies_level: bool) -> Option<DVec2> {
        let WayPast { aside, trim, is_joint } = self.way_past(lip, !lip.is_lip)?;
        // Where a corridor meets a shaft, a box that heads into the corridor takes it.
        let heads_past = !is_joint && !self.leeway.is_steep(lip.slant()) && heading.x * lip.outward().x < 0.0;
        // A box that has just come round a corner runs along its other face, and must not be sent back.
        let has_come_round = heading.dot(lip.outward()) < 0.0 && -heading.dot(lip.normal) < SQUARE * heading.length();
        if heads_past || has_come_round {
            return None;
        }
        let start = self.body.position;
        let on = -lip.normal * FOOTHOLD;
        let passes_platforms = lip.one_way || self.body.dropping;
        let part = if passes_platforms { 1.0 } else { self.sweep_among(Sees::OneWays, start + aside, on) };
        self.trim_to(trim);
        self.move_to(start + aside + on * part);
        self.legs_left = self.legs_left.saturating_sub(1);
        let taken = self.body.position - start;
        let is_lifted_in_vain = !flies_level
            && !self.leeway.can_climb(lip.slant())
            && aside.y > 0.0
            && lip.outward().y > SQUARE
            && !self.touching.contacts.below;
        if taken == DVec2::ZERO || is_lifted_in_vain {
            self.move_to(start);
            return None;
        }
        if self.is_traced() {
            let skin = self.leeway.skin;
            self.tracer.decide(SweptRule::Lip, [rest, taken], || [("height", aside.length()), ("skin", skin)]);
        }
        let spent = (main_axis(on) * FOOTHOLD).min(rest.abs());
        let is_done = rest.abs().max_element() <= FOOTHOLD;
        Some(if is_done { DVec2::ZERO } else { rest - spent * rest.signum() })
    }

    #[inline(never)]
    fn way_past(&self, face: &Face, is_clipped: bool) -> Option<WayPast> {
        // A loop over `[1.0, -1.0]` would go through memory when compiled for size.
        let mut way = 1.0;
        loop {
            if face.reach(way) <= LONGEST_LIP * self.leeway.skin
                && !self.goes_on(face, way)
                && let Some(past) = self.way_round(face, way, is_clipped)
            {
                return Some(past);
            }
            if way < 0.0 {
                return None;
            }
            way = -1.0;
        }
    }

    /// Whether another face takes over where this one ends, as at nearly every joint. It is a quick way to say no.
    fn goes_on(&self, face: &Face, way: f64) -> bool {
        let is_ground = |face: &Face| self.leeway.limits.can_climb(face.normal);
        let is_square = |face: &Face| face.normal.abs().min_element() < SQUARE;
        let longest_lip = LONGEST_LIP * self.leeway.skin;
        let takes_over = |next: &Face| {
            // Two square faces that only just overlap may be the two sides of a tight passage.
            let is_plain = next.reach(-way) > longest_lip || !is_square(face) || !is_square(next);
            let is_alike = next.normal == face.normal || (is_ground(face) && is_ground(next));
            next.reach(way) > longest_lip && is_alike && is_plain && next.one_way == face.one_way
        };
        let is_hidden = || face.reach(way) <= CLEAR && self.touching.blocks(face.normal * SQUARE - face.heading(way));
        is_hidden() || self.touching.faces.iter().any(takes_over)
    }

    #[inline(never)]
    fn way_round(&self, face: &Face, way: f64, is_clipped: bool) -> Option<WayPast> {
        let (out, reach) = (face.heading(way), face.reach(way));
        let is_joint = self.is_joint(face, out, reach);
        if !is_joint && !is_clipped && !self.is_mouth(face, out, reach) {
            return None;
        }
        let corner = self.body.position - face.normal * FOOTHOLD;
        // A platform whose top is above the box's feet is no floor to duck down to.
        let is_overlapped = |platform: &Obstacle| out.y < -SQUARE && platform.surrounds(corner, CLEAR);
        let counts = |it: &Obstacle| self.bears_on(face, it) && !(it.one_way && is_overlapped(it));
        let trims = self.trims(main_axis(out));
        // A hairline in the far side of a passage would leave no room at any trim, unless the box backs off from it.
        let is_tight = || self.surface_toward(face, out, 0.0).is_some_and(|(across, _)| across <= HAIR);
        let backs = [0.0, HAIR].into_iter().filter(|&back| back == 0.0 || is_tight());
        let (back, trim, Room { distance, exit }) =
            backs.flat_map(|back| trims.map(|trim| (back, trim))).find_map(|(back, trim)| {
                Some((back, trim, self.room_along(corner - out * back, out, reach + back + HAIR, trim, &counts)?))
            })?;
        let past = corner - out * back;

        let (aside, look) = (out * distance, LONGEST_LIP * self.leeway.skin);
        // The search starts a skin to the near side, because the far side of a passage has lips too.
        let ahead = past + aside - face.normal * look - out * self.leeway.skin;
        let beyond =
            self.room_along(ahead, out, self.leeway.skin + WIDEST_TURN * look, trims[trims.len() - 1], &counts)?;
        let is_ground = |slant| self.leeway.can_climb(slant);
        let may_pass = if is_ground(face.slant()) {
            // Ground that leads down to more ground is only a step.
            !exit.is_some_and(is_ground) && !beyond.exit.is_some_and(is_ground)
        } else if out.y > SQUARE {
            // Lifted on to anything but ground, the box would slide back and be lifted again, for ever.
            exit.is_some_and(is_ground) && beyond.exit.is_none_or(is_ground)
        } else {
            true
        };
        // Beside a thick skin, the look ahead may have gone right through the outline of a solid.
        let is_open = || self.sees != Sees::All || !self.is_in_a_solid(ahead + out * beyond.distance);
        (may_pass && is_open()).then_some(WayPast { aside: aside - out * back, trim, is_joint })
    }

    /// Whether a face stands out of the surface behind it by no more than the skin.
    fn is_joint(&self, face: &Face, out: DVec2, reach: f64) -> bool {
        self.surface_toward(face, -out, 0.0).is_some_and(|(behind, normal)| {
            let is_in_ground = self.leeway.can_climb(face.slant()) && self.leeway.limits.can_climb(normal);
            !is_in_ground
                && greater(reach, 0.0) + behind > CLEAR
                && fits_in_skin(out * (reach + behind), normal, self.leeway.skin)
        })
    }

    /// Whether a face ends at a passage which is the box's size, to within the skin.
    fn is_mouth(&self, face: &Face, out: DVec2, reach: f64) -> bool {
        let skin = self.leeway.skin;
        let is_far_side = |(across, normal): (f64, DVec2)| {
            // A passage of exactly its size is not rough, and a box that is beside it has really missed it.
            let is_exact = reach > HAIR && (across - reach).abs() <= CLEAR;
            normal.perp_dot(out).abs() < SQUARE && across <= reach + skin && !is_exact
        };
        // The two sides of a shaft in a ceiling begin together, so its far side is met only from within.
        let within = || self.surface_toward(face, out, skin).filter(|_| face.normal.y < 0.0 && out.y.abs() < SQUARE);
        (reach > CLEAR || face.blocks(-face.normal))
            && reach <= skin
            && self.surface_toward(face, out, 0.0).or_else(within).is_some_and(is_far_side)
    }

    /// The distance to the first surface that the box would meet within a lip's length, and its normal. A rough
    /// face that it only runs along is not met. The look starts `depth` into the face, and as far back.
    #[inline(never)]
    fn surface_toward(&self, face: &Face, heading: DVec2, depth: f64) -> Option<(f64, DVec2)> {
        let from = self.body.position - (face.normal + heading) * depth;
        let look = LONGEST_LIP * self.leeway.skin + depth;
        let leg = heading * look;
        let mut nearest: Option<(f64, DVec2)> = None;
        let way = Leg::new(from, from + leg);
        for obstacle in self.nearby.each(&self.nearby.pick(&way.surroundings())) {
            if obstacle.may_stop(&way)
                && let Some(part) = obstacle.entry(from, leg)
                && nearest.is_none_or(|(distance, _)| part * look - depth < distance)
                && self.bears_on(face, obstacle)
                && let normal = obstacle.widest_gap(from + leg * part).normal
                && normal.dot(heading) < -SQUARE
            {
                nearest = Some((part * look - depth, normal));
            }
        }
        nearest
    }

    /// Whether an obstacle has a say in the way past a face. A one-way platform has only if the box is at its top, and
    /// none over a solid ledge, or a sliver of wall beside a platform would stop a drop through it.
    fn bears_on(&self, face: &Face, obstacle: &Obstacle) -> bool {
        let is_at_top = || {
            let (point, lowest) = (self.body.position, -LONGEST_LIP * self.leeway.skin);
            obstacle.widest_gap(point).width >= -CONTACT
                && obstacle.gaps(point).iter().any(|gap| gap.normal.y > GRAZE && gap.width >= lowest)
        };
        let is_solid_ledge = || !face.one_way && self.leeway.can_climb(face.slant());
        self.heeds(obstacle) && (!obstacle.one_way || (!is_solid_ledge() && is_at_top()))
    }

    /// The first place on a line, within `most` metres, where the box has room if it is trimmed by `trim`.
    #[inline(never)]
    pub(super) fn room_along(
        &self,
        from: DVec2,
        heading: DVec2,
        most: f64,
        trim: DVec2,
        counts: &dyn Fn(&Obstacle) -> bool,
    ) -> Option<Room> {
        let (more, half) = (trim - self.nearby.trim, self.nearby.half - trim / 2.0);
        let pick = self.nearby.pick(&Leg::new(from, from + heading * most).surroundings());
        let (mut distance, mut left) = (0.0, None);
        // Each round leaves one obstacle behind for good.
        'rounds: while distance <= most {
            let place = from + heading * distance;
            for obstacle in self.nearby.each(&pick) {
                if obstacle.surrounds(place, CLEAR)
                    && counts(obstacle)
                    && let trimmed = obstacle.trimmed(more)
                    && trimmed.surrounds(place, CLEAR)
                {
                    distance += greater(trimmed.crossing(place, heading, 0.0)[1], CLEAR);
                    left = Some(trimmed);
                    continue 'rounds;
                }
            }
            let exit = left.map(|obstacle| {
                let normal = obstacle.widest_gap(place).normal;
                let [back, on] = obstacle.extent(normal, place, half);
                Slant { normal, length: back + on }
            });
            return Some(Room { distance, exit });
        }
        None
    }
}

/// `X` or `Y`, whichever a direction is nearer to.
pub(super) fn main_axis(direction: DVec2) -> DVec2 {
    if direction.x.abs() > direction.y.abs() { dvec2(1.0, 0.0) } else { dvec2(0.0, 1.0) }
}
