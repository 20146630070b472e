//! A box that changes size: by `resize`, which keeps its feet, or by new settings, which keep its centre.

use super::lift::height_at;
use super::settings::SIZE;
use super::{Controller, ControllerSettings};
use crate::geometry::{Edge, TOUCH, around};
use crate::world::Placed;
use crate::{Result, World};
use glam::{DVec2, dvec2};

/// Each round takes a widening box at least one edge farther along its ground.
const MOST_ROUNDS: usize = 64;
/// The part of the skin that a squeeze gives up on each side. The rest keeps solids out of the core.
const SQUEEZE: f64 = 0.9;

#[derive(Clone, Copy, PartialEq)]
enum Grounds {
    All,
    Platforms,
}

impl Controller {
    /// Gives it another size, with its feet where they are. Returns false, and changes nothing, if there is no room.
    pub fn resize(&mut self, world: &World, size: DVec2) -> Result<bool> {
        self.check_size(size)?;
        let Some(position) = self.place_for(world, size) else { return Ok(false) };
        let (touch, old) = (&mut self.body.touch, self.settings.size);
        touch.above &= size.y >= old.y;
        touch.left &= size.x >= old.x;
        touch.right &= size.x >= old.x;
        self.body.position = position;
        self.grown_from = None;
        self.set_size(size);
        Ok(true)
    }

    /// Where its centre would be at another size, if there is room for that.
    pub(crate) fn place_for(&self, world: &World, size: DVec2) -> Option<DVec2> {
        let (old, position) = (self.settings.size, self.body.position);
        // Solids move first, so a rider is measured where it is about to be carried.
        let carry = self.carry_due(world);
        let feet = position + carry - dvec2(0.0, old.y / 2.0);
        let mut rise = 0.0;
        if size.x != old.x {
            // On a slope it stands on a corner, and that corner moves along the slope.
            let slope = self.body.touch.slope;
            let sinks = if self.grounded() { (old.x - size.x).max(0.0) / 2.0 * slope.x.abs() / slope.y } else { 0.0 };
            let ground =
                self.ground_under(world, feet, [old.x, size.x], feet.y - sinks - self.tolerance(), Grounds::All);
            rise = ground.map_or(0.0, |ground| ground - feet.y).max(-sinks);
        }
        let centre = position + dvec2(0.0, rise + (size.y - old.y) / 2.0);
        let fits = size.cmple(old).all() || self.fits_at(world, centre + carry, size);
        fits.then_some(centre)
    }

    /// Whether no solid would be deeper than the skin in a box of this size at `centre`.
    pub(crate) fn fits_at(&self, world: &World, centre: DVec2, size: DVec2) -> bool {
        let core = size / 2.0 - self.settings.skin_width;
        !self.solids_near(world, centre, core).any(|solid| !solid.one_way && solid.overlaps(centre, core))
    }

    /// A move up or down with its sides drawn in by nearly the skin, to enter a rough opening of its own width.
    pub(crate) fn squeeze(&mut self, world: &World, rise: f64) {
        let width = self.settings.size.x;
        self.settings.size.x -= (2.0 * SQUEEZE * self.settings.skin_width).min(width / 4.0);
        self.cache.forget_place();
        self.advance(world, dvec2(0.0, rise));
        self.settings.size.x = width;
        // At its full width again, it is set clear of the sides, or found to be in a pinch.
        self.cache.forget_place();
        self.advance(world, DVec2::ZERO);
    }

    /// For new settings, before they replace the old.
    pub(super) fn note_new_size(&mut self, size: DVec2) {
        if size != self.settings.size {
            let at_last_move = self.grown_from.unwrap_or(self.settings.size);
            self.grown_from = size.cmpgt(at_last_move).any().then_some(at_last_move);
            self.given_size = None;
        }
    }

    /// Sets a box that has grown down through a one-way platform on top again. Out of solids, its solver gets it.
    #[cold]
    #[inline(never)]
    pub(crate) fn lift_grown(&mut self, world: &World) {
        let Some(old) = self.grown_from.take() else { return };
        let (size, centre) = (self.settings.size, self.body.position + self.carry_due(world));
        let (feet, sole) = (centre - dvec2(0.0, old.y / 2.0), centre.y - size.y / 2.0);
        let Some(ground) = self.ground_under(world, feet, [old.x, size.x], sole, Grounds::Platforms) else { return };
        self.body.position.y += ground - sole;
    }

    /// Sets a box on a one-way platform whose top is less than the skin above its feet. Says whether there was one.
    pub(crate) fn lift_on_to_rough_platform(&mut self, world: &World) -> bool {
        let size = self.settings.size;
        let feet = self.body.position - dvec2(0.0, size.y / 2.0);
        let ground = self.ground_under(world, feet, [size.x; 2], feet.y + TOUCH, Grounds::Platforms);
        self.body.position.y += ground.map_or(0.0, |ground| ground - feet.y);
        ground.is_some()
    }

    /// Puts back a size from a snapshot, where none means the size that it was given.
    pub(super) fn restore_size(&mut self, size: Option<DVec2>) -> Result {
        if let Some(size) = size.or(self.given_size) {
            self.check_size(size)?;
            self.set_size(size);
        }
        Ok(())
    }

    fn check_size(&self, size: DVec2) -> Result {
        SIZE.pair_argument("size", size)?;
        ControllerSettings::check_skin_fits(self.settings.skin_width, size)
    }

    fn set_size(&mut self, size: DVec2) {
        self.given_size = Some(self.given_size.unwrap_or(self.settings.size)).filter(|&given| given != size);
        self.settings.size = size;
        self.cache.forget_place();
    }

    fn tolerance(&self) -> f64 {
        self.settings.skin_width.max(100.0 * TOUCH)
    }

    /// The height that a box would stand at, if it spread from one width to another over the walkable ground at or
    /// below `feet`. Ground lower than `lowest` does not count.
    #[inline(never)]
    fn ground_under(
        &self,
        world: &World,
        feet: DVec2,
        [old, new]: [f64; 2],
        lowest: f64,
        grounds: Grounds,
    ) -> Option<f64> {
        let span = |width: f64| [feet.x - width / 2.0, feet.x + width / 2.0];
        let ([left, right], [old_left, old_right]) = (span(new), span(old));
        let reach = dvec2(new / 2.0, feet.y - lowest + self.limits.steepest_rise() * new + self.tolerance()).abs();
        let mut edges: Vec<Edge> = Vec::new();
        let counts = |solid: &&Placed| if solid.one_way { !self.body.dropping } else { grounds == Grounds::All };
        for solid in self.solids_near(world, feet, reach).filter(counts) {
            solid.each_edge_in(&around(feet, reach), |edge| {
                let is_under = edge.to.x < right - TOUCH && edge.from.x > left + TOUCH;
                if is_under && self.limits.can_climb(edge.normal) && world.is_floor(solid, &edge, &self.settings.ignore)
                {
                    edges.push(edge);
                }
            });
        }
        let mut ground = f64::MIN;
        for _ in 0..MOST_ROUNDS {
            let before = ground;
            for edge in &edges {
                // Beyond the old box, both heights are that of the edge's nearer end.
                let met_at = height_at(edge, old_left).max(height_at(edge, old_right));
                let is_beyond = edge.to.x >= old_right || edge.from.x <= old_left;
                if met_at <= feet.y.max(if is_beyond { ground } else { f64::MIN }) + self.tolerance() {
                    ground = ground.max(height_at(edge, left)).max(height_at(edge, right));
                }
            }
            if ground == before {
                break;
            }
        }
        (ground > lowest).then_some(ground)
    }

    #[inline(never)]
    fn solids_near<'a>(
        &self,
        world: &'a World,
        centre: DVec2,
        half: DVec2,
    ) -> impl Iterator<Item = &'a Placed> + use<'a> {
        let mut slots = Vec::new();
        world.slots_in_the_way(&around(centre, half), Some(&self.settings.mask), self.settings.filter(), &mut slots);
        slots.into_iter().filter_map(|slot| world.solid(slot))
    }
}
