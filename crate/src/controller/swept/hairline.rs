//! Hairlines: lips about as small as `CONTACT`.
//!
//! There the box touches faces on both sides of the lip at once, and they tell different stories. So these steps ask
//! no face. They look for room a little farther on, which is well clear of the muddle.

use super::face::{Face, GRAZE};
use super::lips::main_axis;
use super::obstacle::Obstacle;
use super::{CONTACT, FOOTHOLD, MovingBox};
use crate::geometry::TOUCH;
use glam::{DVec2, dvec2};

/// A length that takes in any hairline, and that nobody could see, in metres.
pub(super) const HAIR: f64 = 64.0 * CONTACT;
/// How far above and below its feet a walker looks for ground one `HAIR` on, in metres.
const HAIR_RISE: f64 = 4.0 * HAIR;

/// All that a look for ground past a hairline hangs on, within one move.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Outlook {
    place: DVec2,
    trim: DVec2,
    way: f64,
}

impl MovingBox<'_> {
    /// Takes the box over a lip so small that it counts as touching the face beyond, though a sweep along `leg` is
    /// stopped at once. Says whether it did.
    #[cold]
    #[inline(never)]
    pub(super) fn pass_hairline(&mut self, leg: DVec2) -> bool {
        let Some(heading) = leg.try_normalize().filter(|_| leg.length() > FOOTHOLD) else { return false };
        let (from, side) = (self.body.position + heading * FOOTHOLD, heading.perp());
        let counts = |it: &Obstacle| self.heeds(it) && (!it.one_way || !it.surrounds(self.body.position, CONTACT));
        let found = self.trims(main_axis(side)).into_iter().find_map(|trim| {
            let with_room =
                |out: DVec2| Some(from + out * self.room_along(from, out, 2.0 * FOOTHOLD, trim, &counts)?.distance);
            Some((trim, with_room(side).or_else(|| with_room(-side))?))
        });
        if let Some((trim, place)) = found {
            self.trim_to(trim);
            self.move_to(place);
        }
        found.is_some()
    }

    /// The same where the faces say that `leg` is blocked, if they are too muddled to be believed.
    #[cold]
    pub(super) fn pass_muddle(&mut self, leg: DVec2) -> bool {
        self.legs_left = self.legs_left.saturating_sub(1);
        self.touching.faces.iter().any(is_muddled) && self.pass_hairline(leg)
    }

    /// Takes a walker one `HAIR` on, if there is ground there that it may follow. Says whether it did.
    #[inline(never)]
    pub(super) fn walk_over_hairline(&mut self, way: f64) -> bool {
        let start = self.body.position;
        let Some((trim, place)) = self.ground_past_hairline(way) else {
            self.dead_end = Some(self.outlook(way));
            return false;
        };
        self.legs_left = self.legs_left.saturating_sub(1);
        self.trim_to(trim);
        self.move_to(place);
        // What it found may be the top of a lip on a wall.
        let stands = self.touching.contacts.below;
        if !stands {
            self.move_to(start);
        }
        stands
    }

    pub(super) fn outlook(&self, way: f64) -> Outlook {
        Outlook { place: self.body.position, trim: self.nearby.trim, way }
    }

    /// The trim that the box needs to stand one `HAIR` on, and its place there.
    #[inline(never)]
    pub(super) fn ground_past_hairline(&self, way: f64) -> Option<(DVec2, DVec2)> {
        let start = self.body.position;
        let is_at_top = |it: &Obstacle| it.gaps(start).iter().any(|gap| gap.normal.y > GRAZE && gap.width > -HAIR);
        let counts = |it: &Obstacle| !it.one_way || is_at_top(it);
        let from = start + dvec2(way * HAIR, -HAIR_RISE);
        // A real low roof must stop the box where it is, so only a muddle is a reason to trim it.
        let tries = if self.touching.faces.iter().any(is_muddled) { 2 } else { 1 };
        (0..tries).find_map(|attempt| {
            let trim = if attempt == 0 { self.nearby.trim } else { self.trims(DVec2::Y)[1] };
            let room = self.room_along(from, DVec2::Y, 2.0 * HAIR_RISE, trim, &counts)?;
            let ground = room.exit.filter(|&ground| self.leeway.can_climb(ground))?;
            let may_follow = ground.normal.x * way <= 0.0 || self.leeway.can_descend(ground);
            may_follow.then_some((trim, from + dvec2(0.0, room.distance)))
        })
    }
}

/// Whether the box is very near a face, or its end, but not there to within rounding.
fn is_muddled(face: &Face) -> bool {
    let is_hairline = |length: f64| (TOUCH..HAIR).contains(&length.abs());
    is_hairline(face.gap) || is_hairline(face.extent[0]) || is_hairline(face.extent[1])
}
