//! Moving with footing: along the ground piece by piece. `step.rs` takes the box up and down steps.
//!
//! The box is a point on the grown outline. At the end of each piece, `ahead` names what comes next. Walking to the
//! right from `o`:
//!
//! ```text
//!    Ground        Riser         Cliff        LowRoof        Ledge
//!
//!         __           |                    ######
//!      __/             |       ---o         -----o        ---o
//!   --o             ---o           \           _/            |
//!                                   \        _/              |
//!   follow it     step up, or   step down,     stop       step down,
//!                    stop       or fly off                or fall off
//! ```

use super::face::Face;
use super::hairline::HAIR;
use super::leeway::{Leeway, Slant};
use super::lips::LONGEST_LIP;
use super::obstacle::tangent;
use super::touching::Touching;
use super::{CONTACT, MovingBox, SweptRule};
use crate::Purpose;
use crate::geometry::{SQUARE, TOUCH, lesser, sign};
use glam::{DVec2, dvec2};

/// A face, in the direction of a walk.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub normal: DVec2,
    gap: f64,
    /// How far it runs on.
    pub reach: f64,
    length: f64,
}

impl Stretch {
    #[inline]
    fn of(face: &Face, way: f64) -> Self {
        Self { normal: face.normal, gap: face.gap, reach: face.reach(way), length: face.slant().length }
    }

    #[inline]
    fn slant(&self) -> Slant {
        Slant { normal: self.normal, length: self.length }
    }

    /// Past the descend limit the box is not drawn down to the ground, but it may still fall as fast as that drops.
    #[inline]
    pub fn may_be_followed(&self, rest: DVec2, leeway: Leeway) -> bool {
        leeway.can_descend(self.slant()) || rest.dot(self.normal) < 0.0
    }

    /// Whether a walk follows it all the way, and ends well short of its end.
    #[inline]
    pub fn holds_all_of(&self, rest: DVec2, leeway: Leeway) -> bool {
        let room = self.reach - LONGEST_LIP * leeway.skin;
        rest.x != 0.0 && rest.x.abs() < room && self.may_be_followed(rest, leeway)
    }
}

impl Touching {
    /// Of plain faces, the one that runs on farthest in the direction of `dx`.
    #[inline]
    pub fn plain_ground(&self, dx: f64) -> Option<Stretch> {
        let ([first, others @ ..], way) = (&*self.faces, sign(dx)) else { return None };
        let mut farthest = first;
        for face in others {
            if face.reach(way) > farthest.reach(way) {
                farthest = face;
            }
        }
        Some(Stretch::of(farthest, way))
    }

    /// The leg that walks `rest` along a face, to its end at most, and how far it rises for each metre.
    #[inline(always)]
    pub fn leg_along(&self, face: &Stretch, rest: DVec2) -> (DVec2, f64) {
        let heading = tangent(face.normal) * sign(rest.x);
        // Closing the gap at every piece keeps rounding from adding up over a long slope.
        (heading * lesser(face.reach, rest.x.abs()) - face.normal * self.gap_under(face), heading.y)
    }

    /// The gap to a face, or to other ground that is higher by less than `CONTACT`. Closing more would sink the box.
    #[inline]
    fn gap_under(&self, face: &Stretch) -> f64 {
        let mut least = face.gap;
        for other in &self.faces {
            if other.gap < face.gap - TOUCH && other.normal.y > SQUARE {
                least = lesser(least, other.gap);
            }
        }
        least
    }
}

/// What a walk meets next.
#[derive(Clone, Copy)]
pub(super) enum Ahead {
    /// Ground gentle enough to stand on.
    Ground(Stretch),
    /// A face too steep to climb, going up.
    Riser(Stretch),
    /// A face too steep to stand on, going down.
    Cliff(Stretch),
    /// The ground goes on, but there is no room over it.
    LowRoof(Stretch),
    Ledge,
}

impl MovingBox<'_> {
    /// Whether the box stands on ground, or is just coming down on the corner of some.
    #[inline]
    pub(super) fn has_footing(&mut self, rest: DVec2) -> bool {
        self.touching.contacts.below
            || (rest.x != 0.0 && self.touching.blocks(rest) && matches!(self.ahead_at_corner(rest.x), Ahead::Ground(_)))
    }

    /// Travels `rest.x` along the ground. If the ground ends first, it returns what is left of the move, and may leave
    /// the faces unweighed.
    pub(super) fn walk(&mut self, mut rest: DVec2) -> DVec2 {
        if rest.x == 0.0 {
            self.halt(SweptRule::Rest, rest, rest);
            return DVec2::ZERO;
        }
        let way = sign(rest.x);
        while rest.x != 0.0 && self.legs_left > 0 {
            let ahead = self.ahead(rest.x);
            rest = match ahead {
                Ahead::Ground(face) if face.may_be_followed(rest, self.leeway) => self.follow(&face, rest),
                _ => match self.get_past(ahead, rest) {
                    Some(rest) => rest,
                    None => return self.end_walk(ahead, rest),
                },
            };
        }
        self.weigh_up();
        // A walk that ends on the very edge of a step goes down it now, or it would be airborne for a move.
        if !self.touching.contacts.below && self.step_down(way, DVec2::ZERO).is_none() {
            self.walk_over_hairline(way);
            self.weigh_up();
        }
        DVec2::ZERO
    }

    /// Takes the box past what it cannot simply follow, if that is only a step or a lip, and returns what is left.
    #[inline(never)]
    fn get_past(&mut self, ahead: Ahead, rest: DVec2) -> Option<DVec2> {
        let way = sign(rest.x);
        let left = match ahead {
            Ahead::Ground(_) | Ahead::Cliff(_) | Ahead::Ledge => self.step_down(way, rest),
            Ahead::Riser(_) => self.step_up(rest).or_else(|| self.pass_lip(rest, dvec2(way, 0.0))),
            Ahead::LowRoof(face) => self.pass_lip(rest, tangent(face.normal) * way),
        };
        left.or_else(|| self.walk_over_hairline(way).then(|| spend(rest, HAIR)))
    }

    fn end_walk(&mut self, ahead: Ahead, rest: DVec2) -> DVec2 {
        let way = sign(rest.x);
        match ahead {
            Ahead::Ground(face) | Ahead::Cliff(face) => self.launch(rest, face.normal),
            Ahead::Ledge => self.leave_ledge(rest),
            Ahead::Riser(_) => self.stop(SweptRule::Wall, rest, dvec2(way, 0.0)),
            Ahead::LowRoof(face) => self.stop(SweptRule::LowRoof, rest, tangent(face.normal) * way),
        }
    }

    /// What the outline does in the next `dx`.
    #[inline]
    fn ahead(&mut self, dx: f64) -> Ahead {
        // Most of any walk is on plain ground, with nothing to weigh up.
        if self.touching.is_plain
            && let Some(ground) = self.touching.plain_ground(dx)
        {
            return Ahead::Ground(ground);
        }
        self.ahead_at_corner(dx)
    }

    /// The same anywhere. It weighs up the faces only if a lip would change the answer.
    #[inline(never)]
    pub(super) fn ahead_at_corner(&mut self, dx: f64) -> Ahead {
        let way = sign(dx);
        let stretch = |face: &Face| Stretch::of(face, way);
        loop {
            let is_weighed = self.touching.is_weighed;
            match self.ways_on(dx) {
                [Some(face), ..] if self.leeway.can_climb(face.slant()) => {
                    if is_weighed || !self.is_lip(face) {
                        return Ahead::Ground(stretch(face));
                    }
                }
                [Some(face), ..] if face.heading(way).y < 0.0 => return Ahead::Cliff(stretch(face)),
                [Some(face), ..] | [_, Some(face), _] => return Ahead::Riser(stretch(face)),
                [.., Some(face)] if is_weighed => return Ahead::LowRoof(stretch(face)),
                [.., Some(_)] => {}
                _ => return Ahead::Ledge,
            }
            self.weigh_up();
        }
    }

    /// Of the faces that run on in the direction of `dx`: the open one that runs farthest, the tallest wall, and one
    /// that has no room over it.
    #[inline(always)]
    fn ways_on(&self, dx: f64) -> [Option<&Face>; 3] {
        let (touching, way) = (&*self.touching, sign(dx));
        let is_lone_ground = |face: &Face| touching.faces.len() == 1 && self.leeway.can_climb(face.slant());
        let (mut open, mut closed, mut wall) = (None::<&Face>, None, None::<&Face>);
        for face in touching.faces.iter().filter(|face| face.reach(way) > CONTACT) {
            if face.is_lip && self.leeway.can_climb(face.slant()) {
                continue;
            }
            let farther = |best: &&Face| best.reach(way) >= face.reach(way);
            if !face.looks_up() {
                if !face.is_overhead(self.leeway.skin) && face.blocks(dvec2(way, 0.0)) {
                    wall = wall.filter(farther).or(Some(face));
                }
            } else if !is_lone_ground(face) && touching.blocks(face.heading(way) * lesser(face.reach(way), dx.abs())) {
                closed = Some(face);
            } else {
                open = open.filter(farther).or(Some(face));
            }
        }
        [open, wall, closed]
    }

    /// Walks along one face, to its end at most. The faces there may be left unweighed.
    fn follow(&mut self, face: &Stretch, rest: DVec2) -> DVec2 {
        let (start, (leg, rise)) = (self.body.position, self.touching.leg_along(face, rest));
        let part = self.take_leg(Purpose::Collision, leg);
        let rule = match rise {
            0.0 => SweptRule::Walk,
            0.0.. => SweptRule::Climb,
            _ => SweptRule::Descend,
        };
        self.decide_at(rule, [rest, self.body.position - start], face.normal);
        if self.body.position == start {
            // Between a hairline in the floor and one in the roof, closing the gap to one runs into the other.
            let goes_on = rest.x.abs() > HAIR && self.walk_over_hairline(sign(rest.x));
            return if goes_on { spend(rest, HAIR) } else { DVec2::ZERO };
        }
        self.walked_rise = rise;
        spend(rest, lesser(face.reach, rest.x.abs()) * part)
    }

    fn launch(&mut self, rest: DVec2, normal: DVec2) -> DVec2 {
        self.decide_at(SweptRule::Launch, [rest, rest], normal);
        rest
    }

    fn leave_ledge(&mut self, rest: DVec2) -> DVec2 {
        let step = self.step_height();
        self.tracer.decide(SweptRule::Ledge, [rest, rest], || [("step", step)]);
        rest
    }

    /// Ends the walk. A box that has run out of ground at the same place still falls.
    fn stop(&mut self, rule: SweptRule, rest: DVec2, heading: DVec2) -> DVec2 {
        self.weigh_up();
        self.halt(rule, rest, heading * rest.x.abs());
        if self.touching.contacts.below || self.settle_on_lower_tile() { DVec2::ZERO } else { rest }
    }
}

/// What is left of a move after `distance` along the ground. Its fall shrinks in step with its run.
#[inline]
pub(super) fn spend(rest: DVec2, distance: f64) -> DVec2 {
    if distance < rest.x.abs() { rest * (1.0 - distance / rest.x.abs()) } else { DVec2::ZERO }
}
