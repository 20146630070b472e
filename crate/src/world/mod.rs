//! The level: its solids, their surfaces, and how they move.

mod clock;
mod crossing;
mod index;
mod path;
mod placed;
mod polygon;
mod query;
mod rewind;
mod snapshot;
mod solid;
mod zones;

pub(crate) use clock::{CLOCK, Revision, Seen, Since};
pub(crate) use index::{Change, Watch};
pub use path::Path;
pub(crate) use placed::{Label, Placed};
pub(crate) use query::{Filter, OneWays, RayQuery, SlotHit};
pub use query::{Hit, Overlap, SolidReport};
pub use snapshot::{AddedSolid, MovedSolid, WorldSnapshot};
#[cfg(feature = "bindings")]
pub(crate) use solid::CORNERS_OF_A_SHAPE;
pub use solid::{Hill, Rect, Solid, SolidKind};

use crate::document::{Allowed, Field, check_unique_ids, settings};
use crate::geometry::shifted;
use crate::limits::MAX_POINTS;
use crate::{Document, Error, ErrorKind, Id, Result, Surface, Surfaces};
use clock::{Clock, Move, Moves};
use glam::{DVec2, dvec2};
use index::Index;
use snapshot::Ledger;
use std::collections::HashMap;
use std::sync::Arc;

settings! {
    /// What a world is made from.
    pub struct WorldSettings {
        /// Surfaces to add to the built-in ones, or changes to those.
        surfaces: Surfaces = Surfaces::default();
        /// The level.
        solids: Vec<Solid> = Vec::new();
    }
}

/// Where a world keeps a solid. Ties between solids go to the lower slot.
pub(crate) type Slot = u32;

/// Solids that bodies and balls move among.
///
/// ```
/// use raystep::{Solid, World, dvec2};
///
/// let door = Solid { id: Some("door".into()), ..Solid::rectangle(4.0, 0.0, 1.0, 3.0) };
/// let mut world = World::new(&[door])?;
/// let look = |world: &World| world.raycast(dvec2(0.0, 1.0), dvec2(1.0, 0.0), 10.0, None);
/// assert_eq!(look(&world)?.map(|hit| hit.distance), Some(4.0));
///
/// world.move_solid("door", dvec2(0.0, 3.0))?;
/// assert_eq!(look(&world)?, None);
/// # Ok::<(), raystep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct World {
    surfaces: Surfaces,
    has_belts: bool,
    solids: Vec<Option<Placed>>,
    vacant: Vec<Slot>,
    slots: HashMap<Id, Slot>,
    /// The solids that have a path, in order.
    travellers: Vec<Slot>,
    index: Index,
    ledger: Ledger,
    /// How many solids it has ever held, which is the next one's place.
    added: usize,
    points: usize,
    /// No solid has been, or has a path that goes, lower than this.
    lowest: f64,
    clock: Clock,
    /// Its latest steps, which are how far its belts have run.
    steps: Moves,
    /// Changes when the clock is set, as by a restore.
    history: Revision,
    /// Changes whenever anything does.
    revision: Revision,
}

impl World {
    /// A world of these solids, with the built-in surfaces.
    pub fn new(solids: &[Solid]) -> Result<Self> {
        Self::with_surfaces(solids, Surfaces::default())
    }

    /// A world of these solids, which may name any surface in the table.
    pub fn with_surfaces(solids: &[Solid], surfaces: Surfaces) -> Result<Self> {
        check_point_count(solids.iter().map(Solid::point_count).sum())?;
        check_unique_ids(solids).map_err(|error| error.at("solids"))?;
        surfaces.validate().map_err(|error| error.at("surfaces"))?;
        let revision = Revision::next();
        let mut world = Self {
            has_belts: surfaces.has_belts(),
            surfaces,
            solids: Vec::with_capacity(solids.len()),
            vacant: Vec::new(),
            slots: HashMap::with_capacity(solids.len()),
            travellers: Vec::new(),
            index: Index::of(&[]),
            ledger: Ledger::default(),
            added: solids.len(),
            points: 0,
            lowest: f64::INFINITY,
            clock: 0.0,
            steps: Moves::default(),
            history: revision,
            revision,
        };
        for (place, solid) in solids.iter().enumerate() {
            let id = Id::of(solid.id.as_ref(), place);
            let placed = world.place(solid, id).map_err(|error| at_solid(error, solid, place))?;
            world.ledger.level = world.ledger.level.wrapping_add(placed.checksum(place as Slot));
            world.keep(place as Slot, placed);
        }
        world.ledger.first_slots = solids.len();
        world.index = Index::of(&world.solids);
        Ok(world)
    }

    /// Adds a solid, and returns the id that it goes by.
    pub fn add(&mut self, solid: &Solid) -> Result<Id> {
        check_point_count(self.points + solid.point_count())?;
        let slot = self.vacant.last().copied().unwrap_or(self.solids.len() as Slot);
        let placed = self.place_new(AddedSolid { slot, place: self.added as u32, solid: solid.clone() })?;
        let id = placed.label.id.clone();
        if self.slots.contains_key(&id) {
            return Err(id_twice(&id));
        }
        self.vacant.pop();
        self.added += 1;
        self.ledger.touch(slot);
        self.put(slot, placed);
        Ok(id)
    }

    /// Takes a solid out.
    pub fn remove(&mut self, id: impl Into<Id>) -> Result {
        let slot = self.slot_of(&id.into())?;
        self.set_aside(slot);
        self.vacant.push(slot);
        Ok(())
    }

    /// Moves a solid. At its next move, a body that stood on it is carried, and one in its way is pushed.
    pub fn move_solid(&mut self, id: impl Into<Id>, by: DVec2) -> Result {
        Allowed::DISPLACEMENT.argument("dx", by.x)?;
        Allowed::DISPLACEMENT.argument("dy", by.y)?;
        let slot = self.slot_of(&id.into())?;
        if let Some(placed) = &mut self.solids[slot as usize] {
            let bounds = shifted(&placed.bounds(), by);
            for corner in [bounds.mins, bounds.maxs] {
                Allowed::COORDINATE.pair_argument("the solid's new position", corner)?;
            }
            placed.nudge += by;
            self.lowest = self.lowest.min(bounds.mins.y);
            self.clock += 1.0;
            self.revision = Revision::next();
            self.ledger.touch(slot);
            placed.travel(slot, self.clock, self.revision, &mut self.index);
        }
        Ok(())
    }

    /// Moves every solid that has a path, and runs every belt, for `dt` seconds. Call it before the bodies move.
    pub fn step(&mut self, dt: f64) -> Result {
        Allowed::SECONDS.argument("dt", dt)?;
        self.advance(dt);
        Ok(())
    }

    /// A solid's corners, counter-clockwise, where they are now.
    pub fn points(&self, id: impl Into<Id>) -> Result<Vec<DVec2>> {
        Ok(self.solid(self.slot_of(&id.into())?).map(Placed::corners).unwrap_or_default())
    }

    /// The table of surfaces.
    pub fn surfaces(&self) -> &Surfaces {
        &self.surfaces
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn lowest(&self) -> f64 {
        self.lowest
    }

    #[inline]
    pub(crate) fn solid(&self, slot: Slot) -> Option<&Placed> {
        self.solids.get(slot as usize)?.as_ref()
    }

    pub(crate) fn find(&self, id: &Id) -> Option<Slot> {
        self.slots.get(id).copied()
    }

    pub(crate) fn surface_of(&self, slot: Slot) -> Option<&Surface> {
        self.surfaces.get(&self.solid(slot)?.label.surface)
    }

    /// How fast a solid's surface runs.
    #[inline]
    pub(crate) fn belt_speed(&self, slot: Option<Slot>) -> f64 {
        let surface = slot.filter(|_| self.has_belts).and_then(|slot| self.surface_of(slot));
        surface.map_or(0.0, |surface| surface.belt_speed)
    }

    /// How far it has run in the steps that a body has yet to feel.
    #[inline(always)]
    pub(crate) fn belt_run(&self, slot: Option<Slot>, seen: Since) -> f64 {
        let speed = self.belt_speed(slot);
        if speed == 0.0 { 0.0 } else { speed * self.steps.unfelt(seen).map(|step| step.x).sum::<f64>() }
    }

    pub(crate) fn advance(&mut self, dt: f64) {
        if self.travellers.is_empty() && !self.has_belts {
            return;
        }
        self.clock += 1.0;
        self.revision = Revision::next();
        if self.has_belts {
            self.steps.push(Move { clock: self.clock, revision: self.revision, value: dvec2(dt, 0.0) });
        }
        for &slot in &self.travellers {
            if let Some(placed) = &mut self.solids[slot as usize] {
                placed.lap = placed.route.as_ref().map_or(0.0, |route| route.advance(placed.lap, dt));
                self.ledger.touch(slot);
                placed.travel(slot, self.clock, self.revision, &mut self.index);
            }
        }
    }

    fn place(&self, solid: &Solid, id: Id) -> Result<Placed> {
        solid.validate()?;
        self.surfaces.check_has(&solid.surface)?;
        Placed::new(solid, id, &self.surfaces)
    }

    fn place_new(&self, added: AddedSolid) -> Result<Placed> {
        let mut placed = self.place(&added.solid, Id::of(added.solid.id.as_ref(), added.place as usize))?;
        placed.added = Some(Arc::new(added));
        Ok(placed)
    }

    /// Fills an empty slot.
    #[inline(never)]
    fn put(&mut self, slot: Slot, placed: Placed) {
        self.index.insert(slot, &placed);
        self.keep(slot, placed);
        self.revision = Revision::next();
    }

    /// The same, without telling the index.
    #[inline(never)]
    fn keep(&mut self, slot: Slot, placed: Placed) {
        if placed.route.is_some() {
            self.travellers.insert(self.travellers.partition_point(|&other| other < slot), slot);
        }
        self.lowest = self.lowest.min(placed.lowest_reach());
        self.points += placed.polygon.edges.len();
        self.slots.insert(placed.label.id.clone(), slot);
        self.solids.resize_with(self.solids.len().max(slot as usize + 1), || None);
        self.solids[slot as usize] = Some(placed);
    }

    /// Empties a slot.
    #[inline(never)]
    fn take(&mut self, slot: Slot) -> Option<Placed> {
        let placed = self.solids.get_mut(slot as usize)?.take()?;
        if let Ok(place) = self.travellers.binary_search(&slot) {
            self.travellers.remove(place);
        }
        self.points -= placed.polygon.edges.len();
        // While a simulation edits its level, the id may already have gone to another slot.
        if self.find(&placed.label.id) == Some(slot) {
            self.slots.remove(&placed.label.id);
        }
        self.index.remove(slot, &placed);
        self.revision = Revision::next();
        Some(placed)
    }

    /// Empties a slot. One of the first solids is kept, as it was drawn, since a snapshot may bring it back.
    #[inline(never)]
    fn set_aside(&mut self, slot: Slot) {
        if let Some(mut placed) = self.take(slot).filter(|placed| placed.added.is_none()) {
            placed.set_motion(&MovedSolid::default(), self.revision);
            placed.leaf = placed.recent_bounds();
            self.ledger.removed.push((slot, placed));
        }
    }

    fn slot_of(&self, id: &Id) -> Result<Slot> {
        let unknown = || {
            let error = Error::must_be(&"the id of a solid in this world", id);
            error.of_kind(ErrorKind::NoSuchItem).with_value(&id.value()).at("id")
        };
        self.find(id).ok_or_else(unknown)
    }
}

fn id_twice(id: &Id) -> Error {
    Error::duplicate(&id.to_string())
}

pub(crate) fn at_solid(error: Error, solid: &Solid, place: usize) -> Error {
    error.at(&Id::of(solid.id.as_ref(), place).to_string()).at("solids")
}

pub(crate) fn check_point_count(points: usize) -> Result {
    if points > MAX_POINTS {
        let problem = format!("{points} points is over the limit of {MAX_POINTS} in a world");
        return Err(Error::over_limit(points, MAX_POINTS, problem).at("solids"));
    }
    Ok(())
}
