//! The character controller: it moves a box by what it is asked, as far as the world allows.
//!
//! It knows nothing of velocity, gravity or jumping.

mod body;
mod classic;
mod dropping;
mod ledge;
mod lift;
mod probe;
mod settings;
mod size;
mod snapshot;
mod swept;
mod taught;
mod trial;
mod zones;

pub use body::Contacts;
pub(crate) use body::{Body, Touch};
pub(crate) use lift::depth_inside;
pub use settings::{ControllerSettings, Solver};
pub use snapshot::{Memory, Snapshot};

use crate::document::{Allowed, choice};
use crate::limits::MAX_COORDINATE;
use crate::trace::Tracer;
use crate::world::{OneWays, RayQuery, Seen, Since, Slot, SlotHit};
use crate::{Document, Id, Purpose, Result, Trace, World};
use body::Touched;
use glam::DVec2;
use settings::SlopeLimits;
use zones::{Trail, Zones};

choice! {
    /// What every solver reports.
    pub enum MoveRule {
        /// The move that was asked for.
        Asked = "move.asked",
        /// A moving solid carried the box.
        Carried = "move.carried",
        /// The wall that stopped the box is a ledge, lower than the box but too tall to step on.
        TooTall = "move.tooTall",
        /// The move that was taken, ending on the ground.
        Grounded = "move.grounded",
        /// The move that was taken, ending in the air.
        Airborne = "move.airborne",
    }
}

/// An upright box that moves through a [`World`] and reports what it touches.
///
/// ```
/// use raystep::{Controller, ControllerSettings, Solid, World, dvec2};
///
/// let world = World::new(&[Solid::rectangle(-5.0, -1.0, 10.0, 1.0)])?;
/// let mut body = Controller::new(dvec2(0.0, 3.0), ControllerSettings::default())?;
/// body.move_by(&world, dvec2(0.0, -10.0))?;
/// assert!(body.grounded() && body.position() == dvec2(0.0, 0.5));
/// # Ok::<(), raystep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Controller {
    settings: ControllerSettings,
    limits: SlopeLimits,
    body: Body,
    touched: Touched,
    /// The size that it was given, while `resize` has made it another.
    given_size: Option<DVec2>,
    /// Its size at the last move, if new settings have made it larger since.
    grown_from: Option<DVec2>,
    /// Solids that have moved since its last move carry or push it.
    seen: Seen,
    /// The same, as it was when an actor's step began.
    seen_before_step: Since,
    zones: Zones,
    cache: swept::Cache,
    pub(crate) tracer: Tracer,
}

/// One move in progress: all that a solver may read and change.
struct Motion<'a> {
    world: &'a World,
    settings: &'a ControllerSettings,
    limits: SlopeLimits,
    seen: Since,
    body: &'a mut Body,
    trail: &'a mut Trail,
    tracer: &'a mut Tracer,
}

impl Controller {
    /// A box with its centre at `position`.
    pub fn new(position: DVec2, settings: ControllerSettings) -> Result<Self> {
        Allowed::COORDINATE.pair_argument("position", position)?;
        settings.validate()?;
        Ok(Self::checked(position, settings))
    }

    /// Moves by `displacement`, as far as the world allows.
    #[inline]
    pub fn move_by(&mut self, world: &World, displacement: DVec2) -> Result {
        // A move that is too long, or no number, never drifts. Nor does one that follows a move among zones, so there
        // are none to forget.
        if self.drift(world, displacement) {
            return Ok(());
        }
        Allowed::DISPLACEMENT.argument("dx", displacement.x)?;
        Allowed::DISPLACEMENT.argument("dy", displacement.y)?;
        self.tracer.begin(self.body.position);
        self.zones.begin();
        self.coast_or_solve(world, displacement);
        Ok(())
    }

    /// The box's centre.
    pub fn position(&self) -> DVec2 {
        self.body.position
    }

    /// Whether it stands on walkable ground.
    pub fn grounded(&self) -> bool {
        self.body.touch.below
    }

    /// What it touched at the end of its last move.
    pub fn contacts(&self) -> Contacts {
        self.body.touch.report(&self.touched)
    }

    /// Leaves the one-way platform underfoot, starting with the next downward move. On other ground it does nothing.
    pub fn drop_through(&mut self) {
        self.body.dropping = true;
    }

    /// Its settings.
    pub fn settings(&self) -> &ControllerSettings {
        &self.settings
    }

    /// Changes its settings, and leaves it where it is. If it grows into its ground, its next move lifts it out.
    pub fn set_settings(&mut self, settings: ControllerSettings) -> Result {
        settings.validate()?;
        self.configure(settings);
        Ok(())
    }

    /// Switches the trace on or off. It is off at first, and then costs nothing.
    pub fn set_tracing(&mut self, on: bool) {
        self.tracer.switch(on);
    }

    /// The rays and decisions of the last move, while tracing is on.
    pub fn trace(&self) -> Option<&Trace> {
        self.tracer.trace()
    }

    /// For settings that a document has already checked.
    pub(crate) fn checked(position: DVec2, settings: ControllerSettings) -> Self {
        Self {
            limits: SlopeLimits::of(&settings),
            settings,
            body: Body { position, ..Body::default() },
            touched: Touched::default(),
            given_size: None,
            grown_from: None,
            seen: Seen::put_down(None),
            seen_before_step: Since::default(),
            zones: Zones::default(),
            cache: swept::Cache::default(),
            tracer: Tracer::default(),
        }
    }

    pub(crate) fn configure(&mut self, settings: ControllerSettings) {
        self.note_new_size(settings.size);
        self.limits = SlopeLimits::of(&settings);
        self.settings = settings;
        self.cache = swept::Cache::default();
    }

    pub(crate) fn body(&self) -> &Body {
        &self.body
    }

    /// Puts the body in a state, as if it had just moved there in this world.
    pub(crate) fn set_body(&mut self, body: Body, world: &World) {
        self.body = body;
        if body.touch.below && body.touch.ground.is_none() {
            self.find_ground(world);
        }
        // An edit may have given its wall and ceiling other slots, and a restored body has only their names.
        let Contacts { wall, ceiling, .. } = self.contacts();
        let slot = |id: Option<Id>| world.find(&id?);
        (self.body.touch.wall, self.body.touch.ceiling) = (slot(wall), slot(ceiling));
        self.seen = Seen::all_of(world);
        self.touched.note(&self.body.touch, world, false);
        self.cache.forget_place();
    }

    /// Starts an actor's step, which may hold several moves.
    pub(crate) fn begin_step(&mut self, world: &World) {
        self.find_ground(world);
        self.seen_before_step = self.seen.since(world);
        self.zones.begin();
    }

    /// How far its ground has moved since its own last move.
    pub(crate) fn carry_due(&self, world: &World) -> DVec2 {
        self.touched.find_ground(self.body.touch.ground, world).map_or(DVec2::ZERO, |slot| self.motion_due(world, slot))
    }

    /// How far a solid has moved since its own last move.
    pub(crate) fn motion_due(&self, world: &World, slot: Slot) -> DVec2 {
        world.solid(slot).map_or(DVec2::ZERO, |placed| placed.motion_since(self.seen.since(world)))
    }

    /// The velocity of what it stands on, belt and all, over a step of `dt` seconds that `begin_step` began.
    pub(crate) fn ground_velocity(&self, world: &World, dt: f64) -> DVec2 {
        let Touch { ground, slope, .. } = self.body.touch;
        let solid = ground.and_then(|slot| world.solid(slot)).filter(|_| dt > 0.0);
        let own = solid.map_or(DVec2::ZERO, |placed| placed.motion_since(self.seen_before_step) / dt);
        own - slope.perp() * world.belt_speed(ground)
    }

    /// Casts a traced ray at what the box would hit.
    pub(crate) fn cast(&mut self, world: &World, ray: [DVec2; 2], reach: f64, purpose: Purpose) -> Option<SlotHit> {
        let [origin, direction] = ray;
        let query =
            RayQuery { origin, direction, reach, mask: Some(&self.settings.mask), one_ways: OneWays::FromAbove };
        self.tracer.cast(world, &query, self.settings.filter(), purpose)
    }

    pub(crate) fn can_climb(&self, normal: DVec2) -> bool {
        self.limits.can_climb(normal)
    }

    pub(crate) fn can_descend(&self, normal: DVec2) -> bool {
        self.limits.can_descend(normal)
    }

    /// A move, added to the trace and to the zones entered that its caller began.
    #[inline(never)]
    pub(crate) fn advance(&mut self, world: &World, asked: DVec2) {
        if !self.drift(world, asked) {
            self.coast_or_solve(world, asked);
        }
    }

    /// The cache knows of open air only after a move that could coast, so this asks only what may have changed since.
    #[inline(always)]
    fn drift(&mut self, world: &World, asked: DVec2) -> bool {
        let is_as_before = self.seen.is_current(world) && !self.tracer.is_on() && !self.body.dropping;
        is_as_before && self.cache.drift(&mut self.body, asked)
    }

    /// Whether a move has nothing to do but move the box.
    #[inline]
    fn may_coast(&self, world: &World) -> bool {
        let is_watched = self.tracer.is_on() || self.zones.needs_trail(world);
        let is_changing = self.grown_from.is_some() || self.body.dropping || self.body.passing;
        self.settings.solver == Solver::Swept && !is_watched && !is_changing
    }

    #[inline(never)]
    fn coast_or_solve(&mut self, world: &World, asked: DVec2) {
        let leeway = swept::Leeway { skin: self.settings.skin_width, limits: self.limits };
        if !(self.may_coast(world) && self.cache.coast(world, &self.settings, leeway, &mut self.body, asked)) {
            self.solve(world, asked);
        }
        self.touched.note(&self.body.touch, world, self.seen.is_current(world));
        self.seen = Seen::all_of(world);
    }

    #[inline(never)]
    fn solve(&mut self, world: &World, asked: DVec2) {
        let start = self.body.position;
        self.tracer.decide(MoveRule::Asked, [asked, asked], || []);
        if !self.seen.is_current(world) {
            self.find_ground(world);
        }
        if self.grown_from.is_some() {
            self.lift_grown(world);
        }
        let was_dropping = self.body.dropping;
        if self.body.passing {
            self.keep_under_platforms(world, asked);
        }
        let Self { settings, limits, body, cache, tracer, zones, .. } = self;
        let seen = self.seen.since(world);
        zones.begin_trail(world, body);
        let motion = Motion { world, settings, limits: *limits, seen, body, trail: &mut zones.trail, tracer };
        match settings.solver {
            Solver::Swept => swept::solve(motion, cache, asked),
            Solver::Classic => classic::solve(motion, asked),
            Solver::Probe => probe::solve(motion, asked),
        }
        body.position = body.position.clamp(DVec2::splat(-MAX_COORDINATE), DVec2::splat(MAX_COORDINATE));
        body.passing |= was_dropping && !body.touch.below;
        let outcome = if body.touch.below { MoveRule::Grounded } else { MoveRule::Airborne };
        if zones.trail.is_on() {
            zones.follow_trail(world, settings, body, seen);
        }
        if self.tracer.is_on() {
            self.trace_low_wall(world, asked);
            self.tracer.decide(outcome, [asked, self.body.position - start], || []);
        }
    }

    #[inline(never)]
    fn find_ground(&mut self, world: &World) {
        self.body.touch.ground = self.touched.find_ground(self.body.touch.ground, world);
    }
}

#[cfg(feature = "schema")]
pub(crate) fn describe_rules(schemas: &mut crate::document::schema::Schemas) {
    use crate::document::schema::Describe;
    MoveRule::describe(schemas);
    classic::ClassicRule::describe(schemas);
    probe::ProbeRule::describe(schemas);
    swept::SweptRule::describe(schemas);
}
