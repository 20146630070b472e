//! The commonest move: one leg through open air, or along the middle of plain ground.
//!
//! The whole solver would take the same leg and give the same bits, but setting it up costs more than the leg does.

use super::leeway::Leeway;
use super::{Body, Cache, ControllerSettings, Touch};
use crate::World;
use crate::geometry::Aabb;
use crate::lanes::{holds, sum};
use crate::limits::MAX_COORDINATE;
use glam::DVec2;

impl Cache {
    /// Notes whether the next move may be one of these, as far as the end of this one can tell.
    #[inline]
    pub(super) fn note_ease(&mut self, half: DVec2) {
        let Self { nearby, touching, .. } = self;
        let is_whole = nearby.half == half && nearby.trim == DVec2::ZERO;
        self.open_air = None;
        self.is_at_ease = is_whole && touching.is_plain && touching.deepest.width == 0.0;
    }

    /// Takes the move if it stays in air that is known to be open, and says whether it did. The world must be as it
    /// was at the last move.
    #[inline]
    pub(in crate::controller) fn drift(&mut self, body: &mut Body, asked: DVec2) -> bool {
        let Some(open_air) = &self.open_air else { return false };
        let to = sum(body.position, asked);
        let is_undisturbed = self.nearby.left_at == Some(body.position);
        let stays_in = is_undisturbed && asked != DVec2::ZERO && holds(open_air, &Aabb::new(to, to));
        if stays_in {
            body.position = to;
            self.nearby.left_at = Some(to);
        }
        stays_in
    }

    /// Takes the move if it is that simple, and says whether it did. If not, the body is as it was.
    #[inline]
    pub(in crate::controller) fn coast(
        &mut self,
        world: &World,
        settings: &ControllerSettings,
        leeway: Leeway,
        body: &mut Body,
        asked: DVec2,
    ) -> bool {
        let Self { nearby, touching, spare, open_air, is_at_ease: true } = self else { return false };
        *open_air = None;
        let is_calm = nearby.keep_up(world);
        let from = body.position;
        if nearby.left_at != Some(from) || world.belt_speed(touching.contacts.ground) != 0.0 {
            return false;
        }
        let (leg, rise) = match touching.plain_ground(asked.x) {
            None => (asked, 0.0),
            Some(ground) if asked.y <= 0.0 && ground.holds_all_of(asked, leeway) => touching.leg_along(&ground, asked),
            Some(_) => return false,
        };
        let to = sum(from, leg);
        if (to.x == from.x && to.y == from.y) || to.x.abs() > MAX_COORDINATE || to.y.abs() > MAX_COORDINATE {
            return false;
        }
        let pick = nearby.pick_along(world, settings, from, to);
        spare.clear();
        let mut is_alone = true;
        for obstacle in nearby.each(&pick) {
            is_alone = false;
            if obstacle.may_stop(from, to) {
                return false;
            }
            spare.add(obstacle, to, nearby);
        }
        let stays_airborne = spare.faces.is_empty();
        if stays_airborne != touching.faces.is_empty() || spare.deepest.width != 0.0 {
            return false;
        }
        if !stays_airborne {
            let Some(ground) = spare.plain_support(leeway) else { return false };
            (touching.contacts.slope, touching.contacts.ground) = (ground.normal, Some(ground.slot));
            std::mem::swap(&mut touching.faces, &mut spare.faces);
        } else if is_alone && is_calm {
            *open_air = nearby.open_air(to, leg);
        }
        nearby.end_move(Some(to));
        body.position = to;
        body.touch = Touch { climbing: rise > 0.0, descending: rise < 0.0, ..touching.contacts };
        true
    }
}
