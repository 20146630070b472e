//! What the box touches where it is, and what that means: footing, walls, a ceiling, and which ways are open.
//!
//! The box is a point here, and each solid is grown by it. Where grown solids meet, the point touches faces that are
//! no part of the level's outline. These are the cases that `classify` tells apart, with the point at `o`:
//!
//! ```text
//!   a joint of two tiles      a corner               a V of steep faces     a pit of the box's width
//!
//!   ---------o--------        -------o                  \       /                  |
//!      A     :    B              A   |                   \     /               A   |   B
//!            :                       |                    \   /                ----o----
//!                                    |                     \o/                     C
//!   B's side runs off         A fall only grazes     Neither leads down,    C's top is shut both
//!   into A: it is no wall     A: it is no footing    so it is ground        ways, and is ground
//! ```

use super::face::{Face, GRAZE};
use super::leeway::Leeway;
use super::lips::LONGEST_LIP;
use super::obstacle::{Gap, Leg, Obstacle};
use super::recover::CLEAR;
use super::{CONTACT, FOOTHOLD, MovingBox, Nearby, SlopeLimits, Touch, one_way};
use crate::geometry::SQUARE;
use crate::lanes::outside;
use crate::world::Slot;
use glam::{DVec2, dvec2};

#[derive(Clone, Debug, Default)]
pub(super) struct Touching {
    pub faces: Vec<Face>,
    /// Whether the lips among the faces are marked, and the contacts worked out. A walk goes past most corners without.
    pub is_weighed: bool,
    pub contacts: Touch,
    /// Whether it is grounded only because it cannot slide any lower.
    pub is_wedged: bool,
    /// Whether it touches nothing but ground of one slope, well away from any corner.
    pub is_plain: bool,
    /// The way out of the obstacle that the box is deepest in. Its width is zero if none is more than `CLEAR` deep.
    pub deepest: Gap,
    /// The solid of that obstacle, if there is one.
    pub deepest_in: Slot,
}

impl MovingBox<'_> {
    /// Finds what the box touches. Whatever moves the box calls this, or its two halves.
    #[inline(never)]
    pub(super) fn survey(&mut self) {
        self.picked =
            self.nearby.pick_along(self.world, self.settings, &Leg::new(self.body.position, self.body.position));
        self.find_faces();
        self.weigh_up();
    }

    /// Finds the faces among the obstacles that were last picked. It may leave them unweighed.
    #[inline(never)]
    pub(super) fn find_faces(&mut self) {
        let (point, touching) = (self.body.position, &mut *self.touching);
        touching.clear();
        for obstacle in self.nearby.each(&self.picked) {
            if self.sees.includes(obstacle, self.world, &self.seen) {
                touching.add(obstacle, point, self.nearby);
            }
        }
        // Easing a pinch changes the faces, so that cannot wait.
        if !touching.classify_if_plain(self.leeway) && touching.may_be_pinched() {
            self.weigh_up();
        }
    }

    /// Works out which faces are lips, and the contacts, unless that is done.
    #[inline(always)]
    pub(super) fn weigh_up(&mut self) {
        if !self.touching.is_weighed {
            self.weigh_up_faces();
        }
    }

    #[inline(never)]
    fn weigh_up_faces(&mut self) {
        let has_lips = self.mark_lips();
        self.touching.classify(self.leeway);
        let Touch { below, above, left, right, .. } = self.touching.contacts;
        if ((below && above) || (left && right) || self.touching.is_wedged || has_lips)
            && self.touching.may_be_pinched()
        {
            self.ease_pinch();
        }
    }
}

impl Touching {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.faces.clear();
        self.deepest = Gap::default();
    }

    /// A quick way to rule out a pinch. No two faces close in if each is exactly upright or looks well upward.
    #[inline]
    pub fn may_be_pinched(&self) -> bool {
        self.faces.iter().any(|face| face.normal.y != 0.0 && face.normal.y < SQUARE)
    }

    /// Whether a leg would go straight into something.
    #[inline]
    pub fn blocks(&self, leg: DVec2) -> bool {
        self.faces.iter().fold(false, |any, face| any | face.blocks(leg))
    }

    /// The top of a one-way platform that holds the box up.
    pub fn platform(&self) -> Option<&Face> {
        self.faces.iter().find(|face| face.one_way && face.blocks(DVec2::NEG_Y))
    }

    /// Adds the side from which a crushed box is pressed, though that face is past touching it.
    pub fn add_deepest(&self, touch: &mut Touch, limits: SlopeLimits) {
        let normal = self.deepest.normal;
        touch.above |= normal.y < -GRAZE;
        if normal.x != 0.0 && !limits.can_climb(normal.abs()) {
            touch.set_wall(-normal.x);
        }
    }

    /// Adds the faces of an obstacle that pass through `point`, if any do.
    #[inline(always)]
    pub fn add(&mut self, obstacle: &Obstacle, point: DVec2, nearby: &Nearby) {
        let slanted = obstacle.width_from_edge(point);
        let DVec2 { x: upright, y: level } = outside(&obstacle.bounds, point);
        if (slanted > CONTACT) | (level > CONTACT) | (upright > CONTACT) {
            return;
        }
        // In the middle of a solid's top or of a slope, there is just the one face.
        if upright < -CONTACT && !obstacle.one_way {
            let on_slope = obstacle.is_slanted && slanted >= -CONTACT;
            let half = nearby.trimmed_half();
            let (normal, width, extent) = if on_slope && level < -CONTACT && slanted >= -CLEAR {
                let normal = obstacle.normal_toward(point);
                (normal, slanted, obstacle.extent_of_slope(normal, point, half))
            } else if !on_slope && level >= -CLEAR && point.y - obstacle.bounds.maxs.y == level {
                (DVec2::Y, level, obstacle.extent_of_side(DVec2::Y, point, half))
            } else {
                return self.add_any(obstacle, point, nearby);
            };
            let off_centre = upright + nearby.half.x;
            return self.add_face(obstacle, Gap { normal, width }, [normal, normal], extent, off_centre);
        }
        self.add_any(obstacle, point, nearby);
    }

    /// The same for a point that touches the obstacle at a corner, or from below, or is inside it.
    #[inline(never)]
    fn add_any(&mut self, obstacle: &Obstacle, point: DVec2, nearby: &Nearby) {
        let [upright, level, slanted] = obstacle.gaps(point);
        if upright.width < -CLEAR && level.width < -CLEAR && slanted.width < -CLEAR {
            self.note_depth(obstacle, point);
        }
        let (on_upright, on_level) = (upright.width >= -CONTACT, level.width >= -CONTACT);
        let on_slope = obstacle.is_slanted && slanted.width >= -CONTACT;
        let first = if on_upright {
            upright
        } else if on_slope {
            slanted
        } else {
            level
        };
        let last = if on_level {
            level
        } else if on_slope {
            slanted
        } else {
            upright
        };
        let (corner, half) = ([first.normal, last.normal], nearby.trimmed_half());
        let off_centre = upright.width + nearby.half.x;
        let holds = |gap: Gap| !obstacle.one_way || one_way::holds(obstacle, gap.normal, point, nearby);
        if on_upright && holds(upright) {
            self.add_face(obstacle, upright, corner, obstacle.extent_of_side(upright.normal, point, half), off_centre);
        }
        if on_level && holds(level) {
            self.add_face(obstacle, level, corner, obstacle.extent_of_side(level.normal, point, half), off_centre);
        }
        if on_slope && holds(slanted) {
            self.add_face(obstacle, slanted, corner, obstacle.extent_of_slope(slanted.normal, point, half), off_centre);
        }
    }

    #[inline(always)]
    fn add_face(&mut self, obstacle: &Obstacle, gap: Gap, corner: [DVec2; 2], extent: [f64; 2], off_centre: f64) {
        // Two faces that are nearly in line are both within `CONTACT` a long way from where they meet.
        if extent[0] >= -FOOTHOLD && extent[1] >= -FOOTHOLD {
            let (Obstacle { slot, one_way, .. }, Gap { normal, width }) = (*obstacle, gap);
            self.faces.push(Face { normal, gap: width, extent, corner, off_centre, slot, one_way, is_lip: false });
        }
    }

    #[cold]
    fn note_depth(&mut self, obstacle: &Obstacle, point: DVec2) {
        let gap = obstacle.widest_gap(point);
        if gap.width < self.deepest.width && !obstacle.one_way {
            // Past the middle of an edge, the nearer face is the one at its back.
            let normal = if obstacle.is_back(gap.normal) { obstacle.edge.normal } else { gap.normal };
            (self.deepest, self.deepest_in) = (Gap { normal, ..gap }, obstacle.slot);
        }
    }

    /// Most moves end in the air or on plain ground. This gives the contacts there, and says whether it could.
    #[inline(always)]
    fn classify_if_plain(&mut self, leeway: Leeway) -> bool {
        let contacts = self.plain_support(leeway).map_or(Touch::default(), Face::underfoot);
        self.set_contacts(contacts, contacts.below || self.faces.is_empty());
        self.is_plain
    }

    /// Contacts that are not plain only stand in until the faces are weighed.
    #[inline(always)]
    pub fn set_contacts(&mut self, contacts: Touch, is_plain: bool) {
        (self.contacts, self.is_wedged, self.is_plain, self.is_weighed) = (contacts, false, is_plain, is_plain);
    }

    /// Whether weighed faces would be plain, but for being near an end that is no lip.
    #[inline]
    pub fn is_even(&self, limits: SlopeLimits) -> bool {
        let slope = self.contacts.slope;
        let is_even = |face: &Face| face.corner[0] == slope && face.corner[1] == slope && !face.is_lip;
        limits.can_climb(slope) && self.faces.iter().all(is_even)
    }

    /// The face under the box's centre, or nearest to it, if there are faces and they are plain.
    #[inline(always)]
    pub fn plain_support(&self, leeway: Leeway) -> Option<&Face> {
        let clear_of_ends = LONGEST_LIP * leeway.skin + CONTACT;
        let mut best = self.faces.first()?;
        for face in &self.faces {
            let is_ground = face.corner[0] == face.corner[1] && leeway.limits.can_climb(face.normal);
            if !is_ground
                || face.extent[0] <= clear_of_ends
                || face.extent[1] <= clear_of_ends
                || face.normal != best.normal
            {
                return None;
            }
            if face.off_centre < best.off_centre {
                best = face;
            }
        }
        Some(best)
    }

    /// Works out the contacts from the faces.
    fn classify(&mut self, leeway: Leeway) {
        let mut touch = Touch::default();
        let (mut ground, mut steep_support) = (None::<&Face>, None);
        for face in &self.faces {
            if face.is_lip || !self.is_exposed(face) {
                continue;
            }
            let steep = leeway.is_steep(face.slant());
            if face.blocks(DVec2::NEG_Y) && (steep || face.bears_weight()) {
                let best = if steep { &mut steep_support } else { &mut ground };
                *best = best.filter(|best| best.off_centre <= face.off_centre).or(Some(face));
            }
            touch.above |= face.is_overhead(leeway.skin) && face.blocks(DVec2::Y);
            if steep && (face.looks_up() || !face.one_way) && face.blocks(dvec2(-face.normal.x.signum(), 0.0)) {
                touch.set_wall(-face.normal.x);
            }
        }
        let wedge = if ground.is_none() && !self.faces.is_empty() { self.wedge(steep_support) } else { None };
        if let Some(face) = ground.or(wedge) {
            touch.below = true;
            touch.slope = face.normal;
            touch.ground = Some(face.slot);
        }
        self.is_wedged = wedge.is_some_and(|face| leeway.is_steep(face.slant()));
        self.contacts = touch;
        self.is_weighed = true;
    }

    /// The face that holds up a box with no ground to walk on. A box that cannot fall must be able to jump.
    #[inline(never)]
    fn wedge<'a>(&'a self, steep_support: Option<&'a Face>) -> Option<&'a Face> {
        let mut supports = self.faces.iter().filter(|face| face.looks_up() && face.blocks(DVec2::NEG_Y));
        let can_fall = supports.clone().any(|face| face.is_lip && face.outward().y <= SQUARE) || self.can_slide_down();
        if can_fall { None } else { steep_support.or_else(|| supports.next()) }
    }

    /// A face that only starts here, and runs off into another obstacle, lies between two tiles.
    #[inline]
    fn is_exposed(&self, face: &Face) -> bool {
        (face.extent[0] > CONTACT && face.extent[1] > CONTACT) || self.is_open(face, 1.0) || self.is_open(face, -1.0)
    }

    fn can_slide_down(&self) -> bool {
        self.faces
            .iter()
            .any(|face| face.looks_up() && face.normal.x != 0.0 && self.is_open(face, face.normal.x.signum()))
    }

    #[inline]
    fn is_open(&self, face: &Face, way: f64) -> bool {
        face.reach(way) > CONTACT && !self.blocks(face.heading(way))
    }
}
