//! The `swept` solver: an exact sweep of the box.
//!
//! Every nearby edge is grown by the box, so the box becomes a point and a move becomes a few straight legs. Each leg
//! is chosen from the faces that the point touches, and swept against all the others.

mod cast;
mod coast;
mod face;
mod fly;
mod hairline;
mod leeway;
mod lips;
mod margin;
mod moving;
mod nearby;
mod obstacle;
mod one_way;
mod pinch;
mod queries;
mod recover;
mod room;
mod rule;
mod sieve;
mod slab;
mod step;
mod sweep;
mod touching;
mod walk;

pub(super) use leeway::Leeway;
pub(super) use queries::crossing;
pub use rule::SweptRule;

use super::{Body, ControllerSettings, Motion, SlopeLimits, Touch, Trail};
use crate::World;
use crate::geometry::{Aabb, TOUCH, incline};
use crate::trace::Tracer;
use crate::world::Since;
use glam::DVec2;
use moving::Shoved;
use nearby::Nearby;
use sweep::Sees;
use touching::Touching;

/// A face this near the box, in metres, on either side, touches it. It leaves room for the rounding of a whole move
/// at the edge of the world.
const CONTACT: f64 = 10.0 * TOUCH;
/// Going this far past a corner, in metres, the box touches only the face beyond it.
const FOOTHOLD: f64 = 4.0 * CONTACT;
/// Each leg of a move ends at a new face. A move across more faces than this ends early, at a safe place.
const MOST_LEGS: u32 = 4096;
/// Room for this many is made at the first move, so that an ordinary corner never makes a later one allocate.
const USUAL_FACES: usize = 12;

/// What one move keeps to save the next some work. Emptying it changes no result.
#[derive(Clone, Debug, Default)]
pub(super) struct Cache {
    nearby: Nearby,
    touching: Touching,
    /// Room for what it touches at a place that it is only trying, or at the one that it may go back to.
    spare: Touching,
    ease: coast::Ease,
    /// A space round the box in which it would touch nothing, while the world stays as it is.
    open_air: Option<Aabb>,
}

pub(super) fn solve(motion: Motion, cache: &mut Cache, asked: DVec2) {
    let (half, limits) = (motion.settings.size / 2.0, motion.limits);
    let mut moving_box = MovingBox::new(motion, cache);
    let shoved = moving_box.yield_to_moving_solids();
    let crushed = shoved == Shoved::Crushed || !moving_box.recover(shoved);
    if !crushed {
        moving_box.ride_belt();
        moving_box.travel(asked);
    }
    moving_box.report_contacts(crushed);
    cache.note_ease(half, limits);
}

/// One move in progress.
struct MovingBox<'a> {
    world: &'a World,
    settings: &'a ControllerSettings,
    leeway: Leeway,
    seen: Since,
    body: &'a mut Body,
    trail: &'a mut Trail,
    tracer: &'a mut Tracer,
    nearby: &'a mut Nearby,
    touching: &'a mut Touching,
    spare: &'a mut Touching,
    /// The obstacles near the latest leg.
    picked: sieve::Pick,
    sees: Sees,
    legs_left: u32,
    /// How far the latest piece of a walk rose.
    walked_rise: f64,
    /// Where a drop that is still going on passed its first platform.
    dropped: Option<one_way::Passed>,
    /// Where a walk found no ground past a hairline, which the report of its contacts would ask again.
    dead_end: Option<hairline::Outlook>,
}

impl<'a> MovingBox<'a> {
    fn new(motion: Motion<'a>, Cache { nearby, touching, spare, .. }: &'a mut Cache) -> Self {
        let Motion { world, settings, limits, seen, body, trail, tracer } = motion;
        nearby.prepare(world, settings, settings.size / 2.0);
        if spare.faces.capacity() == 0 {
            touching.faces.reserve(USUAL_FACES);
            spare.faces.reserve(USUAL_FACES);
        }
        Self {
            world,
            settings,
            leeway: Leeway { skin: settings.skin_width, limits },
            seen,
            body,
            trail,
            tracer,
            nearby,
            touching,
            spare,
            picked: sieve::Pick::default(),
            sees: Sees::All,
            legs_left: MOST_LEGS,
            walked_rise: 0.0,
            dropped: None,
            dead_end: None,
        }
    }

    /// Takes the move that was asked for. Each step returns what is left of it.
    fn travel(&mut self, asked: DVec2) {
        let mut rest = asked;
        self.check_drop(asked);
        loop {
            if self.body.dropping && rest.y < 0.0 && self.touching.platform().is_some() {
                let above = self.body.position;
                rest = self.drop_through(rest);
                if self.body.dropping && self.body.position != above && self.legs_left > 0 {
                    continue;
                }
            } else if asked.y <= 0.0 && self.has_footing(rest) {
                rest = self.walk(rest);
            }
            if rest != DVec2::ZERO {
                rest = self.fly(rest);
                self.check_drop_done();
            }
            if rest == DVec2::ZERO || self.legs_left == 0 {
                return;
            }
        }
    }

    /// Contacts come from what the box touches now, whatever the move ran into.
    fn report_contacts(&mut self, crushed: bool) {
        let mut touch = Touch { crushed, ..self.touching.contacts };
        if !crushed && touch.below {
            touch.left = touch.left && !self.could_step_up(-1.0);
            touch.right = touch.right && !self.could_step_up(1.0);
            (touch.climbing, touch.descending) = (self.walked_rise > 0.0, self.walked_rise < 0.0);
            if self.touching.is_wedged {
                self.decide_at(SweptRule::Wedged, [DVec2::ZERO; 2], touch.slope);
            }
        }
        self.body.touch = touch;
        if crushed {
            self.touching.add_deepest(&mut self.body.touch, self.leeway.limits);
        }
        if self.body.touch.left | self.body.touch.right | self.body.touch.above {
            self.name_sides();
        }
        // A push changes which faces are lips, and the next move may not be pushed.
        let may_be_pushed = !self.touching.is_plain && self.seen.may_have_moved(self.world);
        let is_fleeting = crushed || (may_be_pushed && self.is_pushed_sideways());
        self.nearby.end_move((!is_fleeting).then_some(self.body.position));
    }

    /// Records a rule whose numbers are the incline of a face and the limit that it was held to.
    #[inline]
    fn decide_at(&mut self, rule: SweptRule, change: [DVec2; 2], normal: DVec2) {
        if self.is_traced() {
            self.record_at(rule, change, normal);
        }
    }

    #[cold]
    #[inline(never)]
    fn record_at(&mut self, rule: SweptRule, change: [DVec2; 2], normal: DVec2) {
        let settings = self.settings;
        let downhill = matches!(rule, SweptRule::Descend | SweptRule::Launch);
        let limit = match downhill {
            true => settings.max_descend_angle.min(settings.max_climb_angle),
            false => settings.max_climb_angle,
        };
        self.tracer.decide(rule, change, || [("angle", incline(normal)), ("limit", limit)]);
    }

    /// The legs worked out for a moving solid are not the box's own, and would only confuse its story.
    #[inline]
    fn is_traced(&self) -> bool {
        self.tracer.is_on() && matches!(self.sees, Sees::All)
    }
}
