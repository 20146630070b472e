//! Moving without footing: straight on, or along a face that is in the way.

use super::face::Face;
use super::obstacle::tangent;
use super::recover::CLEAR;
use super::{CONTACT, FOOTHOLD, MovingBox, Sees, SweptRule};
use crate::Purpose;
use crate::geometry::sign;
use glam::DVec2;

/// A slide keeps its whole fall, but goes at most this far sideways for each metre asked. Only a climb limit under
/// 14° makes slopes so gentle that they need it.
const WIDEST_SLIDE: f64 = 4.0;

/// A leg along a face.
struct Deflection {
    rule: SweptRule,
    normal: DVec2,
    leg: DVec2,
    /// The part of the remaining move that it uses up: less than all if the face ends first.
    share: f64,
}

impl MovingBox<'_> {
    /// Takes one leg of `rest`, and returns what is left.
    pub(super) fn fly(&mut self, rest: DVec2) -> DVec2 {
        let start = self.body.position;
        debug_assert!(self.nearby.covers(start), "passing a lip reads the obstacles round the box as they are kept");
        let used = if !self.touching.blocks(rest) {
            let part = self.advance(rest);
            if self.is_traced() {
                let rule = if part < 1.0 { SweptRule::Hit } else { SweptRule::Free };
                let numbers = || [("distance", rest.length() * part), ("reach", rest.length())];
                self.tracer.decide(rule, [rest, rest * part], numbers);
            }
            part
        } else if let Some(rest) = self.pass_lip(rest, rest) {
            return rest;
        } else if let Some(Deflection { rule, normal, leg, share }) = self.deflect(rest).or_else(|| self.fall(rest)) {
            let part = self.advance(leg);
            self.decide_at(rule, [rest, leg * part], normal);
            part * share
        } else if rest.y < 0.0
            && !self.touching.contacts.below
            && let Some(rest) = self.pass_lip(rest, DVec2::NEG_Y)
        {
            return rest;
        } else if rest.y == 0.0 && self.pass_muddle(rest) {
            FOOTHOLD / rest.x.abs()
        } else {
            self.halt(SweptRule::Stopped, rest, rest);
            return DVec2::ZERO;
        };
        if self.body.position == start { DVec2::ZERO } else { rest * (1.0 - used) }
    }

    /// Traces the end of a move, with the rays of the leg that it could not take.
    pub(super) fn halt(&mut self, rule: SweptRule, rest: DVec2, refused: DVec2) {
        if self.is_traced() {
            self.sweep(self.body.position, refused, Purpose::Collision);
            let touching = &self.touching;
            let face = touching.faces.iter().find(|face| face.blocks(refused));
            let normal = face.filter(|_| rule != SweptRule::Rest).map_or(touching.contacts.slope, |face| face.normal);
            self.record_at(rule, [rest, DVec2::ZERO], normal);
        }
    }

    /// The open way along a face that `rest` presses on. At an outer corner there are two, and the upper one wins.
    fn deflect(&self, rest: DVec2) -> Option<Deflection> {
        let touching = &self.touching;
        let mut best: Option<Deflection> = None;
        for face in touching.faces.iter().filter(|face| rest.dot(face.normal) < 0.0) {
            let (rule, along) = self.slide(face, rest);
            let reach = face.reach(along);
            if along == 0.0 || reach <= CONTACT {
                continue;
            }
            let length = along.abs().min(reach);
            let (leg, share) = (face.heading(sign(along)) * length, length / along.abs());
            // Nothing else takes a box out of a one-way slope, and a little deeper it would fall through.
            let leg = if face.one_way && face.gap < -CLEAR { leg - face.normal * face.gap } else { leg };
            let better = best.as_ref().is_none_or(|best| (face.normal.y, share) > (best.normal.y, best.share));
            if better && !touching.blocks(leg) {
                best = Some(Deflection { rule, normal: face.normal, leg, share });
            }
        }
        best
    }

    /// The way down for a box that has no footing, when nothing that `rest` presses on leads anywhere.
    #[cold]
    fn fall(&self, rest: DVec2) -> Option<Deflection> {
        let down = rest.with_x(0.0);
        if rest.y >= 0.0 || self.touching.contacts.below || self.sees != Sees::All {
            return None;
        }
        if self.touching.blocks(down) {
            return self.deflect(down);
        }
        // A one-way slope has no side to slide down: just past its foot, the box is free of it.
        let is_at_foot = self.touching.faces.iter().any(|face| face.one_way && face.blocks(rest));
        let leg = if is_at_foot { down.with_y(rest.y.max(-FOOTHOLD)) } else { down };
        Some(Deflection { rule: SweptRule::Slide, normal: DVec2::X, leg, share: leg.y / rest.y })
    }

    /// How far `rest` takes the box along a face's tangent.
    fn slide(&self, face: &Face, rest: DVec2) -> (SweptRule, f64) {
        let tangent = tangent(face.normal);
        if face.is_overhead(self.leeway.skin) {
            // A rough ceiling must not turn a rise into a sideways move.
            let is_level = face.slant().is_level(self.leeway.skin);
            (SweptRule::Ceiling, if is_level { rest.x / tangent.x } else { rest.dot(tangent) })
        } else if !self.leeway.can_climb(face.slant()) {
            // Only the rise or fall counts, so pushing at the face neither lifts the box nor holds it up.
            let longest = rest.x.abs().max(WIDEST_SLIDE * rest.y.abs()) / tangent.x.abs();
            (SweptRule::Slide, (rest.y / tangent.y).max(-longest).min(longest))
        } else if self.sees == Sees::All {
            (SweptRule::Skim, rest.dot(tangent))
        } else {
            // Between the box and a moving solid, ground only lifts: it must not make the box slip sideways.
            (SweptRule::Skim, rest.x / tangent.x)
        }
    }
}
