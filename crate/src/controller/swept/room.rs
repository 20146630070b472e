//! The search for the nearest place with room for the box.
//!
//! Such a place is on a face of an obstacle, so each face is followed both ways from its nearest point until it comes
//! out of all the others. Done in full that costs the cube of the obstacles, so in a crowd it is done with care and
//! has a cap: its cost then grows only in step with them.

use super::obstacle::{Obstacle, tangent};
use super::recover::CLEAR;
use super::{CONTACT, MovingBox, Nearby};
use crate::geometry::{around, spanning};
use crate::lanes::meets;
use glam::DVec2;

/// More obstacles than this are a crowd.
const FEW: usize = 64;
/// A crowd's faces are tried this far apart and then ever closer. An early find rules out most of the rest unseen.
const STRIDES: [usize; 3] = [64, 8, 1];
/// In a crowd a few deep obstacles cover nearly every place. The latest this many are asked before the whole crowd.
const REMEMBERED: usize = 16;
/// A search that may be repeated on every move ends, with the best that it has, after asking this many obstacles.
const MOST_ASKED: usize = 1 << 17;
/// But it may always ask the whole crowd this often.
const LEAST_SCANS: usize = 32;

/// Why the box needs room.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    /// Its centre is in the open, and must not pass through a solid.
    Overlapped,
    /// Its centre is in a solid, and something presses it there.
    Pinned,
    /// Its centre is in a solid. It is dug out once, so the search has no cap of its own.
    Buried,
}

/// Says which obstacle a place is in.
struct Blockers<'a> {
    obstacles: &'a [Obstacle],
    /// The places in `obstacles` of those within the search.
    within: &'a [u32],
    remembered: [Option<&'a Obstacle>; REMEMBERED],
    scans: usize,
    most_scans: usize,
}

impl MovingBox<'_> {
    /// The shortest move, within `reach` on each axis, to a place with room.
    pub(super) fn nearest_room(&mut self, reach: DVec2, need: Need) -> Option<DVec2> {
        let (start, half) = (self.body.position, self.nearby.trimmed_half());
        let area = around(start, reach + CONTACT);
        self.nearby.cover(self.world, self.settings, &area);
        let Nearby { obstacles, searched, .. } = &mut *self.nearby;
        searched.clear();
        for (place, obstacle) in (0..).zip(&*obstacles) {
            if meets(&obstacle.bounds, &area) {
                searched.push(place);
            }
        }
        let (obstacles, within) = (&self.nearby.obstacles, &self.nearby.searched);
        let most_scans =
            if need == Need::Buried { usize::MAX } else { (MOST_ASKED / (within.len() + 1)).max(LEAST_SCANS) };
        let is_way_out =
            |by| !self.is_in_a_solid(start + by) && (need != Need::Overlapped || !self.crosses_an_edge(by));
        let mut blockers = Blockers { obstacles, within, remembered: [None; REMEMBERED], scans: 0, most_scans };
        let strides = STRIDES.into_iter().filter(|&stride| stride == 1 || within.len() > FEW);
        let tried = strides.flat_map(|stride| within.iter().step_by(stride));
        let (mut best, mut shortest) = (None, f64::MAX);
        for obstacle in tried.map(|&place| &obstacles[place as usize]).filter(|obstacle| !obstacle.one_way) {
            if blockers.scans >= most_scans {
                break;
            }
            for normal in [DVec2::Y, DVec2::X, DVec2::NEG_X, DVec2::NEG_Y, obstacle.edge.normal] {
                let out = obstacle.way_out(normal, start);
                if obstacle.is_back(normal) || out.abs() > shortest + CONTACT {
                    continue;
                }
                let [back, on] = obstacle.extent(normal, start, half);
                // Farther along the face than this, a place is no nearer than the best so far.
                let farthest = ((shortest + 2.0 * CONTACT) * (shortest + 2.0 * CONTACT) - out * out).sqrt();
                for (heading, from, to) in [(tangent(normal), -back, on), (-tangent(normal), -on, back)] {
                    let span = [from.max(0.0), to.min(farthest)];
                    let Some(by) = blockers.first_clear(start, [normal * out, heading], span, reach) else { continue };
                    // Of two equal ways, up is the kinder.
                    let cost = by.length() - CONTACT * normal.y;
                    if cost < shortest && is_way_out(by) {
                        best = Some(by);
                        shortest = cost;
                    }
                }
            }
        }
        best
    }

    /// Whether a move would take the box's centre into a solid, and so to the far side of a wall.
    fn crosses_an_edge(&self, by: DVec2) -> bool {
        let (start, mut crosses) = (self.body.position, false);
        self.nearby.each_edge_in(self.world, &spanning(start, start + by), &mut |edge, one_way| {
            crosses |= !one_way && edge.entry(start, by).is_some_and(|part| part <= 1.0);
        });
        crosses
    }
}

impl<'a> Blockers<'a> {
    /// The first move from `start` of the form `base + heading * along`, for `along` in a span, that ends in the open.
    fn first_clear(&mut self, start: DVec2, line: [DVec2; 2], span: [f64; 2], reach: DVec2) -> Option<DVec2> {
        let [base, heading] = line;
        let [mut along, end] = span;
        // Each round leaves one obstacle behind for good.
        while along <= end + CLEAR && self.scans < self.most_scans {
            let by = base + heading * along;
            if by.abs().cmpgt(reach + CLEAR).any() {
                break;
            }
            let Some(obstacle) = self.round(start + by) else { return Some(by) };
            along += obstacle.crossing(start + by, heading, 0.0)[1].max(CLEAR);
        }
        None
    }

    fn round(&mut self, place: DVec2) -> Option<&'a Obstacle> {
        let is_round = |obstacle: &&Obstacle| obstacle.surrounds(place, CLEAR) && !obstacle.one_way;
        let mut round = self.within.iter().map(|&at| &self.obstacles[at as usize]).filter(is_round);
        if self.within.len() <= FEW {
            return round.next();
        }
        self.remembered.into_iter().flatten().find(is_round).or_else(|| {
            let depth = |obstacle: &Obstacle| -obstacle.widest_gap(place).width;
            let deepest = round.reduce(|deepest, next| if depth(next) > depth(deepest) { next } else { deepest });
            self.remembered[self.scans % REMEMBERED] = deepest;
            self.scans += 1;
            deepest
        })
    }
}
