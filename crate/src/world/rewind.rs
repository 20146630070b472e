//! What a simulation needs to edit a world and turn it back. Its world's slots are those of its level.

use super::{MovedSolid, Placed, Revision, Slot, World};
use crate::{Id, Solid, Surfaces};

impl World {
    /// Every solid, in order of slot.
    pub(crate) fn placed(&self) -> impl Iterator<Item = &Placed> {
        self.solids.iter().flatten()
    }

    /// The solids that have a path, with their slots.
    pub(crate) fn travellers(&self) -> impl Iterator<Item = (Slot, &Placed)> {
        self.travellers.iter().filter_map(|&slot| Some((slot, self.solid(slot)?)))
    }

    /// How far round its path each traveller is: all of a world that moves.
    pub(crate) fn laps(&self) -> Vec<f64> {
        self.travellers().map(|(_, placed)| placed.lap).collect()
    }

    /// Puts every traveller at the start of its path.
    pub(crate) fn restart(&mut self) {
        for slot in self.travellers.clone() {
            self.set_lap(slot, 0.0);
        }
    }

    pub(crate) fn set_surfaces(&mut self, surfaces: &Surfaces) {
        self.surfaces.clone_from(surfaces);
        self.has_belts = surfaces.has_belts();
    }

    /// Fills, changes or empties some slots, as if the world had been made so. The solids have been checked. A traveller
    /// that keeps its id keeps its lap.
    pub(crate) fn redraw<'a>(&mut self, slots: &[Slot], solid_in: &dyn Fn(Slot) -> Option<&'a Solid>) {
        let mut laps = Vec::new();
        let mut was_lowest = None;
        for &slot in slots {
            let Some(old) = self.take(slot) else { continue };
            self.ledger.level = self.ledger.level.wrapping_sub(old.checksum(slot));
            laps.extend(old.route.is_some().then(|| (old.label.id.clone(), old.lap)));
            was_lowest = was_lowest.or((old.lowest_reach() == self.lowest).then_some(slot));
        }
        for &slot in slots {
            let Some(solid) = solid_in(slot).filter(|_| self.solid(slot).is_none()) else { continue };
            let Ok(new) = Placed::new(solid, Id::of(solid.id.as_ref(), slot as usize), &self.surfaces) else {
                continue;
            };
            self.ledger.level = self.ledger.level.wrapping_add(new.checksum(slot));
            self.put(slot, new);
        }
        self.ledger.first_slots = self.solids.len();
        for (id, lap) in laps {
            if let Some(slot) = self.find(&id).filter(|slot| self.travellers.binary_search(slot).is_ok()) {
                self.set_lap(slot, lap);
            }
        }
        if let Some(slot) = was_lowest {
            self.find_lowest(slot);
        }
    }

    /// Looks outward from the slot that held the lowest solid. In a level of tiles, one just as low is next to it.
    fn find_lowest(&mut self, from: Slot) {
        let outward = (0..self.solids.len() as Slot).flat_map(|apart| [from + apart, from.wrapping_sub(apart)]);
        let mut lowest = f64::INFINITY;
        for placed in outward.filter_map(|slot| self.solid(slot)) {
            lowest = lowest.min(placed.lowest_reach());
            if lowest == self.lowest {
                break;
            }
        }
        self.lowest = lowest;
    }

    /// Puts a solid at a point of its path, with no move that a body would feel.
    fn set_lap(&mut self, slot: Slot, lap: f64) {
        self.revision = Revision::next();
        self.set_motion(&MovedSolid { slot, lap, ..MovedSolid::default() });
    }
}
