//! The commonest move: one leg through open air, or along the middle of plain ground.
//!
//! The whole solver would take the same leg and give the same bits, but setting it up costs more than the leg does.

use super::leeway::Leeway;
use super::obstacle::Leg;
use super::{Body, Cache, ControllerSettings, SlopeLimits, Touch};
use crate::World;
use crate::geometry::{Aabb, WHOLE_WORLD};
use crate::lanes::{differ, holds, sum};
use glam::DVec2;

/// Which of these moves may follow the last one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Ease {
    /// The box is squeezed or sunk.
    #[default]
    None,
    /// It is at a corner or a wall, which it may leave through the air.
    MayFly,
    MayWalk,
}

impl Cache {
    /// Notes whether the next move may be one of these, as far as the end of this one can tell.
    #[inline]
    pub(super) fn note_ease(&mut self, half: DVec2, limits: SlopeLimits) {
        let Self { nearby, touching, .. } = self;
        let is_whole = nearby.half == half && nearby.trim == DVec2::ZERO;
        self.open_air = None;
        self.ease = if !is_whole || touching.deepest.width != 0.0 {
            Ease::None
        } else if touching.is_plain || touching.is_even(limits) {
            Ease::MayWalk
        } else {
            Ease::MayFly
        };
    }

    /// Takes the move if it stays in air that is known to be open, and says whether it did. The world must be as it
    /// was at the last move.
    #[inline]
    pub(in crate::controller) fn drift(&mut self, body: &mut Body, asked: DVec2) -> bool {
        let Some(open_air) = &self.open_air else { return false };
        let to = sum(body.position, asked);
        let stays_in = holds(open_air, &Aabb::new(to, to))
            && differ(body.position, to)
            && self.nearby.left_at == Some(body.position);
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
        let Self { nearby, touching, spare, open_air, ease } = self;
        if *ease == Ease::None {
            return false;
        }
        *open_air = None;
        let is_calm = nearby.keep_up(world, settings);
        let from = body.position;
        if nearby.left_at != Some(from) || world.belt_speed(touching.contacts.ground) != 0.0 {
            return false;
        }
        let is_flight = asked.y > 0.0 || !touching.contacts.below;
        let (leg, rise) = if is_flight && !touching.blocks(asked) {
            (asked, 0.0)
        } else if !is_flight
            && *ease == Ease::MayWalk
            && let Some(ground) = touching.plain_ground(asked.x)
            && ground.holds_all_of(asked, leeway)
        {
            touching.leg_along(&ground, asked)
        } else {
            return false;
        };
        let to = sum(from, leg);
        if !differ(from, to) || !holds(&WHOLE_WORLD, &Aabb::new(to, to)) {
            return false;
        }
        let way = Leg::new(from, to);
        let pick = nearby.pick_along(world, settings, &way);
        spare.clear();
        let mut is_alone = true;
        for obstacle in nearby.each(&pick) {
            is_alone = false;
            if obstacle.may_stop(&way) {
                return false;
            }
            spare.add(obstacle, to, nearby);
        }
        let contacts = match spare.plain_support(leeway) {
            _ if spare.deepest.width != 0.0 => return false,
            Some(ground) if !is_flight => ground.underfoot(),
            None if is_flight && spare.faces.is_empty() => Touch::default(),
            _ => return false,
        };
        trade(&mut touching.faces, &mut spare.faces);
        touching.set_contacts(contacts, true);
        *ease = Ease::MayWalk;
        if is_alone && is_calm {
            *open_air = nearby.open_air(to, leg);
        }
        nearby.end_move(Some(to));
        body.position = to;
        body.touch = Touch { climbing: rise > 0.0, descending: rise < 0.0, ..contacts };
        true
    }
}

/// `mem::swap`, which is a loop when compiled for size. What is forgotten is an empty list that owns no memory.
#[inline(always)]
fn trade<T>(one: &mut Vec<T>, other: &mut Vec<T>) {
    let others = std::mem::replace(other, std::mem::take(one));
    std::mem::forget(std::mem::replace(one, others));
}
