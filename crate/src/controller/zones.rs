//! The triggers, ladders and hazards that a box enters and leaves, along the very path that it takes.

use super::swept::crossing;
use super::{Body, Controller, ControllerSettings, Touch};
use crate::geometry::{Aabb, BoundingVolume, around, spanning};
use crate::world::{Placed, Since, Slot};
use crate::{Id, SolidKind, World};
use glam::{DVec2, dvec2};

/// A solver may try a way, such as up a step, and go back. It never goes back more legs than this.
const LONGEST_TRIAL: usize = 32;
/// However thin a zone is, a box that touches a solid meets it once it is this part of the way through.
const THIN_ZONE: f64 = 0.25;

/// The corners of one move: its start, where moving solids took it, and the end of each leg of its own.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    /// Empty while there is no zone to meet or leave.
    points: Vec<DVec2>,
}

impl Trail {
    #[inline]
    pub fn is_on(&self) -> bool {
        !self.points.is_empty()
    }

    #[inline]
    pub fn note_shove(&mut self, to: DVec2) {
        if let Some(point) = self.points.get_mut(1) {
            *point = to;
        }
    }

    #[inline(never)]
    pub fn note_leg(&mut self, from: DVec2, to: DVec2) {
        self.go_to(from);
        self.points.push(to);
    }

    /// Going back to an earlier corner undoes the legs since.
    fn go_to(&mut self, point: DVec2) {
        match self.points[1..].iter().rev().take(LONGEST_TRIAL).position(|&corner| corner == point) {
            Some(undone) => self.points.truncate(self.points.len() - undone),
            None => self.points.push(point),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Zones {
    pub inside: Vec<Id>,
    pub entered: Vec<Id>,
    pub exited: Vec<Id>,
    pub trail: Trail,
    /// What the box touched when the move began.
    touched: Touch,
    slots: Vec<Slot>,
    /// When, in legs, each of this move's entries and exits came.
    times: [Vec<f64>; 2],
}

impl Zones {
    #[inline]
    pub fn begin(&mut self) {
        if !(self.entered.is_empty() && self.exited.is_empty()) {
            self.forget();
        }
    }

    #[inline]
    pub fn needs_trail(&self, world: &World) -> bool {
        world.has_zones() || !self.inside.is_empty()
    }

    #[inline]
    pub fn begin_trail(&mut self, world: &World, body: &Body) {
        if self.needs_trail(world) {
            self.trail.points.extend_from_slice(&[body.position; 2]);
            self.touched = body.touch;
        }
    }

    /// Adds what the move entered and left to the lists, in the order that it did so.
    #[inline(never)]
    pub fn follow_trail(&mut self, world: &World, settings: &ControllerSettings, body: &Body, seen: Since) {
        self.trail.go_to(body.position);
        let (points, half) = (&self.trail.points, settings.size / 2.0);
        let [low, high] = points.iter().fold([body.position; 2], |[low, high], &at| [low.min(at), high.max(at)]);
        world.zones_near(&Aabb::new(low - half, high + half), &mut self.slots);
        self.times.iter_mut().for_each(Vec::clear);
        let [entry_times, exit_times] = &mut self.times;
        // These were inside, and have not been seen yet.
        let mut missing = self.inside.len();
        for zone in self.slots.iter().filter_map(|&slot| world.solid(slot)) {
            let id = &zone.label.id;
            let feeler = Feeler::new(zone, settings, [&self.touched, &body.touch]);
            let Some([first, last]) = feeler.times_in(points, seen).filter(|_| !settings.ignore.contains(id)) else {
                continue;
            };
            match self.inside[..missing].iter().position(|inside| inside == id) {
                Some(place) => {
                    self.inside.remove(place);
                    missing -= 1;
                }
                None => insert_in_order(&mut self.entered, entry_times, first, id),
            }
            if feeler.is_in(body.position) {
                self.inside.push(id.clone());
            } else {
                insert_in_order(&mut self.exited, exit_times, last, id);
            }
        }
        // A teleport or a removal parted the box from these before it set out.
        for _ in 0..missing {
            insert_in_order(&mut self.exited, exit_times, -1.0, &self.inside.remove(0));
        }
        self.trail.points.clear();
    }

    #[inline(never)]
    fn forget(&mut self) {
        self.entered.clear();
        self.exited.clear();
    }
}

/// `times` are those of the last few of `ids`. The ones before them come from an earlier move of the same step.
#[inline(never)]
fn insert_in_order(ids: &mut Vec<Id>, times: &mut Vec<f64>, time: f64, id: &Id) {
    let place = times.partition_point(|&earlier| earlier <= time);
    ids.insert(ids.len() - times.len() + place, id.clone());
    times.insert(place, time);
}

/// The part of a box that feels one zone.
struct Feeler<'a> {
    zone: &'a Placed,
    /// From the box's centre to its own.
    shift: DVec2,
    half: DVec2,
}

impl<'a> Feeler<'a> {
    /// Where the box touches a solid, its skin feels nothing: spikes sunk in a rough floor must not stick out of it.
    fn new(zone: &'a Placed, settings: &ControllerSettings, [one, other]: [&Touch; 2]) -> Self {
        let skin = (zone.polygon.bounds.extents() * THIN_ZONE).min(DVec2::splat(settings.skin_width));
        let low = skin * dvec2((one.left | other.left).into(), (one.below | other.below).into());
        let high = skin * dvec2((one.right | other.right).into(), (one.above | other.above).into());
        Self { zone, shift: (low - high) / 2.0, half: (settings.size - low - high) / 2.0 }
    }

    #[inline(never)]
    fn is_in(&self, centre: DVec2) -> bool {
        self.zone.overlaps(centre + self.shift, self.half)
    }

    /// The first and the last moment at which it is in the zone, counted in legs of the trail.
    fn times_in(&self, points: &[DVec2], seen: Since) -> Option<[f64; 2]> {
        let [mut first, mut last] = [f64::MAX, f64::MIN];
        let mut note = |from: f64, to: f64| [first, last] = [first.min(from), last.max(to)];
        // Seen from a zone that has moved, it is the box that came the other way.
        let mut from = points[0] + self.zone.motion_since(seen);
        for (leg, &to) in points[1..].iter().enumerate() {
            let (start, path) = (leg as f64, spanning(from, to));
            let area = around(path.center() + self.shift, path.half_extents() + self.half);
            if area.intersects(&self.zone.bounds()) {
                for (time, _) in [(start, from), (start + 1.0, to)].into_iter().filter(|&(_, at)| self.is_in(at)) {
                    note(time, time);
                }
                self.zone.each_edge_in(&area, |edge| {
                    let [enters, leaves] = crossing(edge, self.half, from + self.shift, to - from);
                    if enters < leaves && enters < 1.0 && leaves > 0.0 {
                        note(start + enters.max(0.0), start + leaves.min(1.0));
                    }
                });
            }
            from = to;
        }
        (first <= last).then_some([first, last])
    }
}

impl Controller {
    /// The triggers, ladders and hazards that its last move entered, in order. No speed skips one.
    pub fn entered(&self) -> &[Id] {
        &self.zones.entered
    }

    /// Those that its last move left, in order. One that it passed right through is in both lists.
    pub fn exited(&self) -> &[Id] {
        &self.zones.exited
    }

    pub(crate) fn set_stands_on_ladders(&mut self, stands: bool) {
        self.settings.stands_on_ladders = stands;
        self.cache = Default::default();
    }

    /// Whether it has entered a zone of this kind in this step, or is in one.
    pub(crate) fn entered_kind(&self, world: &World, kind: SolidKind) -> bool {
        let zones = self.zones.entered.iter().chain(&self.zones.inside);
        zones.filter_map(|id| world.solid(world.find(id)?)).any(|zone| zone.kind == kind)
    }

    /// Of the zones of a kind that overlapped an area at its last move, the nearest to the area's centre line.
    pub(crate) fn zone_in(&self, world: &World, kind: SolidKind, centre: DVec2, half: DVec2) -> Option<(Slot, Aabb)> {
        if !world.has_zones() {
            return None;
        }
        let mut slots = Vec::new();
        world.zones_near(&around(centre, half), &mut slots);
        let seen = self.seen.since(world);
        let is_wanted = |zone: &&Placed| {
            zone.kind == kind
                && zone.overlaps(centre + zone.motion_since(seen), half)
                && !self.settings.ignore.contains(&zone.label.id)
        };
        let zones = slots.into_iter().filter_map(|slot| Some((slot, world.solid(slot).filter(is_wanted)?.bounds())));
        let aside = |bounds: &Aabb| (bounds.center().x - centre.x).abs();
        zones.reduce(|best, next| if aside(&next.1) < aside(&best.1) { next } else { best })
    }
}
