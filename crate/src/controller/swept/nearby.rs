//! The obstacles near the box, kept from move to move.
//!
//! This is only a cache. Every reader picks from it by an area of its own, and the obstacles are always in the order
//! of their solids' slots, so a result never depends on what else happens to be kept.

use super::face::GRAZE;
use super::leeway::Slant;
use super::lips::FARTHEST_LOOK;
use super::margin::Margin;
use super::obstacle::{Leg, Obstacle};
use super::sieve::{Pick, Sieve, Sifted};
use super::{CONTACT, ControllerSettings};
use crate::World;
use crate::geometry::{Aabb, Edge, WHOLE_WORLD, around, greater, lesser};
use crate::lanes::{grown, holds};
use crate::world::{Change, Revision, Slot, Watch};
use glam::{DVec2, dvec2};

/// Room for this many is made at the first move, so that an ordinary level never makes a later one allocate.
const USUAL: usize = 64;
/// For a move or two, testing this many obstacles is quicker than filling the sieve.
const FEW: usize = 24;
/// Open air is looked for this many legs ahead.
const OPEN_LEGS: f64 = 16.0;
/// What one long leg gathered is dropped, once it is more obstacles than this and short legs have to wade through it.
const CROWD: usize = 128;
/// A query is short beside an area this many times as wide and tall as it would gather.
const OVERSIZE: f64 = 4.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Nearby {
    pub(super) obstacles: Vec<Obstacle>,
    /// The solids that they came from, and others that have lately been here.
    pub(super) slots: Vec<Slot>,
    /// Room for the work of one move: the different ways that those solids have moved.
    pub(super) motions: Vec<DVec2>,
    /// Room for the work of a search: the places in `obstacles` of those within it.
    pub(super) searched: Vec<u32>,
    sieve: Sieve,
    /// Half the size of the box that they were grown by.
    pub(super) half: DVec2,
    /// What that box has given up of its width and height, to get through a pinch.
    pub(super) trim: DVec2,
    /// Its skin. A change of settings empties the cache.
    pub(super) skin: f64,
    /// Where the last move left the box, if what it touched there still holds: it was neither crushed nor pushed
    /// into a corner, and neither its size nor anything near has changed since.
    pub(super) left_at: Option<DVec2>,
    /// Where the box's centre can go without meeting anything that is not kept.
    covered: Option<Aabb>,
    revision: Revision,
    watch: Watch,
    /// Whether a ladder's top is in reach. It is a floor or not by other ladders, which may be too far off to watch.
    has_ladder_top: bool,
    /// The margin of `covered`, and the one that the next gathering will have.
    covered_margin: Margin,
    margin: Margin,
}

impl Nearby {
    /// Forgets whatever does not hold for this state of the world and this size of box.
    #[inline]
    pub(super) fn prepare(&mut self, world: &World, settings: &ControllerSettings, half: DVec2) {
        if world.revision() != self.revision || half != self.half || self.trim != DVec2::ZERO {
            self.catch_up(world, settings, half);
        }
    }

    /// The same for a box that is known to be at the size that it was. Returns whether the world is as it was too.
    #[inline(always)]
    pub(super) fn keep_up(&mut self, world: &World, settings: &ControllerSettings) -> bool {
        let is_calm = world.revision() == self.revision;
        if !is_calm {
            self.catch_up(world, settings, self.half);
        }
        is_calm
    }

    /// `place` is where the move left the box, unless the next move must look again at what it touches.
    #[inline]
    pub(super) fn end_move(&mut self, place: Option<DVec2>) {
        self.left_at = place;
        self.margin = Margin::Wide;
    }

    pub(super) fn set_trim(&mut self, trim: DVec2) {
        self.trim = trim;
        self.margin = Margin::Brief;
        self.covered = None;
        self.left_at = None;
    }

    /// Half the size of the box as it is trimmed.
    #[inline]
    pub(super) fn trimmed_half(&self) -> DVec2 {
        self.half - self.trim / 2.0
    }

    /// Picks out all that a leg may touch.
    #[inline(always)]
    pub(super) fn pick_along(&mut self, world: &World, settings: &ControllerSettings, leg: &Leg) -> Pick {
        let area = leg.surroundings();
        self.cover(world, settings, &area);
        self.pick(&area)
    }

    /// Picks out the obstacles that meet an area which is already kept, and perhaps some that nearly do.
    #[inline]
    pub(super) fn pick(&self, area: &Aabb) -> Pick {
        self.sieve.pick(area)
    }

    /// The obstacles of a pick, in order. Nothing may have been gathered since it was made.
    #[inline(always)]
    pub(super) fn each<'a>(&'a self, pick: &'a Pick) -> Sifted<'a> {
        self.sieve.sift(&self.obstacles, pick)
    }

    /// Whether any obstacle passes a test which only those within a lip's look of `point` can pass.
    #[inline(never)]
    pub(super) fn any_near(&self, point: DVec2, passes: &dyn Fn(&Obstacle) -> bool) -> bool {
        self.each(&self.pick(&around(point, DVec2::splat(self.farthest_look())))).any(passes)
    }

    /// A space in which the box touches nothing. It holds `place`, which no obstacle may be near, and reaches ahead
    /// for more legs like the last.
    #[inline(never)]
    pub(super) fn open_air(&self, place: DVec2, leg: DVec2) -> Option<Aabb> {
        let (covered, ahead) = (self.covered?, place.x + OPEN_LEGS * leg.x);
        let mut left = greater(covered.mins.x, lesser(place.x, ahead) - self.half.x);
        let mut right = lesser(covered.maxs.x, greater(place.x, ahead) + self.half.x);
        let (mut floor, mut roof) = (covered.mins.y, covered.maxs.y);
        let pick = self.pick(&Aabb::new(dvec2(left, floor), dvec2(right, roof)));
        for Obstacle { bounds: Aabb { mins, maxs }, .. } in self.each(&pick) {
            if maxs.y < place.y {
                floor = greater(floor, maxs.y);
            } else if mins.y > place.y {
                roof = lesser(roof, mins.y);
            } else if maxs.x < place.x {
                left = greater(left, maxs.x);
            } else {
                right = lesser(right, mins.x);
            }
        }
        let inner = grown(&Aabb::new(dvec2(left, floor), dvec2(right, roof)), DVec2::splat(-2.0 * CONTACT));
        (holds(&inner, &Aabb::new(place, place)) && holds(&WHOLE_WORLD, &inner)).then_some(inner)
    }

    /// Whether every obstacle that the box touches at `place` is kept.
    pub(super) fn covers(&self, place: DVec2) -> bool {
        self.covered.is_some_and(|covered| holds(&covered, &Aabb::new(place, place)))
    }

    /// Makes sure that every obstacle which meets `area` is kept.
    #[inline(always)]
    pub(super) fn cover(&mut self, world: &World, settings: &ControllerSettings, area: &Aabb) {
        match &self.covered {
            Some(covered) if holds(covered, area) && (self.obstacles.len() <= CROWD || !self.dwarfs(covered, area)) => {
            }
            _ => self.gather(world, settings, area),
        }
    }

    /// Visits the edges in `area` as they are, ungrown, and says of each whether it is one-way.
    pub(super) fn each_edge_in(&self, world: &World, area: &Aabb, visit: &mut dyn FnMut(Edge, bool)) {
        for solid in self.slots.iter().filter_map(|&slot| world.solid(slot)) {
            solid.each_edge_in(area, |edge| visit(edge, solid.one_way));
        }
    }

    #[inline(never)]
    fn catch_up(&mut self, world: &World, settings: &ControllerSettings, half: DVec2) {
        let within = self
            .covered
            .filter(|_| half == self.half && self.trim == DVec2::ZERO)
            .map(|covered| self.reach_from(&covered));
        match within.map(|within| (world.change_in(&within, &self.slots, &mut self.watch), within)) {
            Some((Change::None, _)) if !self.has_ladder_top => {}
            Some((Change::None | Change::Moves, within)) => {
                (self.left_at, self.margin) = (None, Margin::Busy);
                if self.covered_margin != Margin::Wide {
                    self.grow_obstacles(world, settings, &within);
                } else {
                    // A wide area is too much to grow at every move.
                    self.covered = None;
                }
            }
            _ => {
                self.half = half;
                self.set_trim(DVec2::ZERO);
            }
        }
        self.revision = world.revision();
    }

    /// All that the box can touch with its centre in an area. The slack takes in the rounding of growing an edge, the
    /// neighbours of an edge that is only just touched, and all that may make that edge a lip.
    #[inline]
    fn reach_from(&self, area: &Aabb) -> Aabb {
        grown(area, self.half + self.farthest_look())
    }

    #[inline]
    fn farthest_look(&self) -> f64 {
        4.0 * CONTACT + FARTHEST_LOOK * self.skin
    }

    fn dwarfs(&self, covered: &Aabb, area: &Aabb) -> bool {
        let wanted = grown(area, self.margin.metres(self.half));
        covered.extents().element_sum() > OVERSIZE * wanted.extents().element_sum()
    }

    #[inline(never)]
    fn gather(&mut self, world: &World, settings: &ControllerSettings, area: &Aabb) {
        let covered = self.margin.round(area, self.half, self.covered);
        self.skin = settings.skin_width;
        let within = self.reach_from(&covered);
        if self.obstacles.capacity() == 0 {
            self.slots.reserve(USUAL);
            self.motions.reserve(USUAL);
            self.obstacles.reserve(USUAL);
            self.searched.reserve(USUAL);
            self.sieve.reserve(USUAL);
        }
        world.slots_in_the_way(&within, Some(&settings.mask), settings.filter(), &mut self.slots);
        self.watch = world.watch(&self.slots);
        (self.covered, self.covered_margin) = (Some(covered), self.margin);
        self.grow_obstacles(world, settings, &within);
    }

    #[inline(never)]
    fn grow_obstacles(&mut self, world: &World, settings: &ControllerSettings, within: &Aabb) {
        self.has_ladder_top = false;
        self.obstacles.clear();
        self.sieve.clear();
        for &slot in &self.slots {
            let Some(solid) = world.solid(slot) else { continue };
            if solid.is_block() && !solid.one_way {
                self.obstacles.push(Obstacle::block(solid.bounds(), self.half, slot));
                continue;
            }
            solid.each_edge_in(within, |edge| {
                let is_a_top = solid.one_way && is_top(&edge, self.skin);
                self.has_ladder_top |= is_a_top && solid.is_zone();
                if !solid.one_way || (is_a_top && world.is_floor(solid, &edge, &settings.ignore)) {
                    self.obstacles.push(Obstacle::new(edge, self.half, slot, solid.one_way));
                }
            });
        }
        if self.trim != DVec2::ZERO {
            self.obstacles.iter_mut().for_each(|obstacle| *obstacle = obstacle.trimmed(self.trim));
        }
        if self.margin == Margin::Wide || self.obstacles.len() > FEW {
            self.sieve.fill(&self.obstacles, within);
        }
    }
}

/// Whether an edge of a one-way platform can hold a box. A side that leans by less than the skin is still a side.
fn is_top(edge: &Edge, skin: f64) -> bool {
    edge.normal.y > GRAZE && !Slant { normal: edge.normal, length: edge.from.distance(edge.to) }.is_upright(skin)
}
