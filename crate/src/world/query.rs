//! Asking a world what is where.

use super::index::sort;
use super::placed::USUAL_LAYER;
use super::{Placed, Slot, SolidKind, World};
use crate::document::{Allowed, report};
use crate::geometry::{Aabb, BoundingVolume, TOUCH, around, lesser, spanning};
use crate::lanes::meets;
use crate::limits::MAX_COORDINATE;
use crate::{Error, Id, Name, Result};
use glam::DVec2;
use parry2d_f64::partitioning::Bvh;
use std::cell::Cell;

/// Longer than the world's diagonal, and so as good as no limit.
const LONGEST_REACH: f64 = 4.0 * MAX_COORDINATE;
/// A solid this near a ray is tested, so that rounding at the edge of the world hides none.
const RAY_SLACK: f64 = 10.0 * TOUCH;

report! {
    /// Where a ray, or a box, met a solid.
    pub struct Hit {
        /// From the ray's origin, in metres. Zero if it started in the solid or on its outline.
        distance: f64,
        /// Where it entered.
        point: DVec2,
        /// The outward unit normal there. For a ray that started inside, the opposite of its direction.
        normal: DVec2,
        /// The solid's id.
        solid: Id,
        /// The solid's surface.
        surface: Name,
    }
}

report! {
    /// A solid found in a box.
    pub struct Overlap {
        /// The solid's id.
        solid: Id,
        /// The solid's surface.
        surface: Name,
        /// The solid's layer.
        layer: Name,
    }
}

report! {
    /// A solid as it is now.
    pub struct SolidReport {
        /// The id that it goes by.
        id: Id,
        /// Its corners, counter-clockwise, where they are now.
        points: Vec<DVec2>,
        /// Whether it is in the way, or is a trigger, a ladder or a hazard.
        kind: SolidKind,
        /// The game's own words for it.
        tags: Vec<Name>,
        /// Its surface.
        surface: Name,
        /// Its layer.
        layer: Name,
        /// Whether it stops a body only from above.
        one_way: bool,
    }
}

/// What is in one body's way, besides its mask.
#[derive(Clone, Copy, Default)]
pub(crate) struct Filter<'a> {
    /// The solids that it passes through.
    pub ignore: &'a [Id],
    /// Whether the tops of ladders are floors to it, whatever their layer.
    pub ladders: bool,
}

impl Filter<'_> {
    #[inline]
    fn admits(&self, placed: &Placed, mask: Option<&[Name]>) -> bool {
        let stops = if placed.is_zone() { placed.kind == SolidKind::Ladder } else { is_in(placed, mask) };
        stops && !self.ignore.contains(&placed.label.id)
    }
}

/// What a ray makes of one-way platforms.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OneWays {
    /// It hits their tops, if it points downward and starts above them.
    FromAbove,
    Ignored,
}

#[derive(Clone, Copy)]
pub(crate) struct RayQuery<'a> {
    pub origin: DVec2,
    /// Unit length.
    pub direction: DVec2,
    pub reach: f64,
    /// `None` for every layer.
    pub mask: Option<&'a [Name]>,
    pub one_ways: OneWays,
}

impl<'a> RayQuery<'a> {
    /// The area round its first `reach` metres.
    #[inline]
    fn span(&self, reach: f64) -> Aabb {
        let Aabb { mins, maxs } = spanning(self.origin, self.origin + self.direction * reach);
        Aabb::new(mins - RAY_SLACK, maxs + RAY_SLACK)
    }

    /// Whether the part of it in `span` may meet `bounds`. Unlike a cast at them, this divides nothing.
    #[inline]
    fn may_meet(&self, bounds: &Aabb, span: &Aabb) -> bool {
        let across = self.direction.perp();
        meets(bounds, span)
            && across.dot(bounds.center() - self.origin).abs() <= across.abs().dot(bounds.half_extents()) + RAY_SLACK
    }

    /// From a caller's arguments.
    pub fn checked(origin: DVec2, direction: DVec2, reach: f64, mask: Option<&'a [Name]>) -> Result<Self> {
        Allowed::COORDINATE.pair_argument("origin", origin)?;
        Allowed::DISPLACEMENT.pair_argument("direction", direction)?;
        Allowed::between(0.0, f64::INFINITY).argument("reach", reach)?;
        let pointless = || Error::must_be(&"a direction with some length", &"[0, 0]").at("direction");
        let direction = direction.try_normalize().ok_or_else(pointless)?;
        Ok(Self { origin, direction, reach: reach.min(LONGEST_REACH), mask, one_ways: OneWays::FromAbove })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SlotHit {
    pub distance: f64,
    pub normal: DVec2,
    pub slot: Slot,
    pub one_way: bool,
}

impl World {
    /// The nearest solid along a ray, within `reach` metres. A `mask` of `None` means every layer.
    ///
    /// A one-way platform is hit only by a downward ray that starts above it. A trigger, ladder or hazard is never hit.
    pub fn raycast(&self, origin: DVec2, direction: DVec2, reach: f64, mask: Option<&[Name]>) -> Result<Option<Hit>> {
        let query = RayQuery::checked(origin, direction, reach, mask)?;
        Ok(self.cast(&query).and_then(|hit| self.report_hit(hit, origin + query.direction * hit.distance)))
    }

    /// The solids of any kind that share some area with a box; touching is not enough. A `mask` of `None` means every
    /// layer.
    pub fn overlaps(&self, centre: DVec2, size: DVec2, mask: Option<&[Name]>) -> Result<Vec<Overlap>> {
        Self::check_box(centre, size)?;
        let mut slots = Vec::new();
        for tree in [&self.index.blockers, &self.index.zones] {
            self.collect(tree, &around(centre, size / 2.0), &mut slots, |placed| is_in(placed, mask));
        }
        sort(&mut slots);
        let inside = slots.iter().filter_map(|&slot| self.solid(slot)).filter(|it| it.overlaps(centre, size / 2.0));
        let report = |Placed { label, layer, .. }: &Placed| Overlap {
            solid: label.id.clone(),
            surface: label.surface.clone(),
            layer: layer.clone(),
        };
        Ok(inside.map(report).collect())
    }

    /// Every solid as it is now, in the order that the world keeps them.
    pub fn solids(&self) -> Vec<SolidReport> {
        self.placed().map(describe).collect()
    }

    /// One solid as it is now, such as a trigger that a body has entered. `None` if the world has no such solid.
    pub fn get(&self, id: impl Into<Id>) -> Option<SolidReport> {
        self.solid(self.find(&id.into())?).map(describe)
    }

    pub(crate) fn check_box(centre: DVec2, size: DVec2) -> Result {
        Allowed::COORDINATE.pair_argument("centre", centre)?;
        Allowed::between(0.0, 2.0 * MAX_COORDINATE).pair_argument("size", size)
    }

    pub(crate) fn report_hit(&self, SlotHit { distance, normal, slot, .. }: SlotHit, point: DVec2) -> Option<Hit> {
        let label = &self.solid(slot)?.label;
        Some(Hit { distance, point, normal, solid: label.id.clone(), surface: label.surface.clone() })
    }

    /// Fills `slots`, in order, with the solids in `mask` that stop things and are in `area` or have lately been.
    pub(crate) fn slots_near(&self, area: &Aabb, mask: Option<&[Name]>, slots: &mut Vec<Slot>) {
        slots.clear();
        let is_near = |placed: &Placed| !placed.has_moved() || placed.recent_bounds().intersects(area);
        self.collect(&self.index.blockers, area, slots, |placed| is_in(placed, mask) && is_near(placed));
        sort(slots);
    }

    /// The same for what is in one body's way, with any moving solid that may soon be in `area`.
    pub(crate) fn slots_in_the_way(&self, area: &Aabb, mask: Option<&[Name]>, filter: Filter, slots: &mut Vec<Slot>) {
        slots.clear();
        let takes_usual =
            filter.ignore.is_empty() && mask.is_none_or(|layers| layers.iter().any(|it| &**it == USUAL_LAYER));
        let is_usual = |placed: &Placed| takes_usual && placed.is_on_usual_layer && !placed.is_zone();
        for tree in self.trees(filter) {
            self.collect(tree, area, slots, |placed| is_usual(placed) || filter.admits(placed, mask));
        }
        sort(slots);
    }

    pub(crate) fn cast(&self, query: &RayQuery) -> Option<SlotHit> {
        self.cast_for(query, Filter::default())
    }

    /// A ray that meets what one body would.
    pub(crate) fn cast_for(&self, query: &RayQuery, filter: Filter) -> Option<SlotHit> {
        let mut reach = lesser(query.reach, LONGEST_REACH);
        let span = Cell::new(query.span(reach));
        let mut nearest: Option<SlotHit> = None;
        for tree in self.trees(filter) {
            for slot in tree.leaves(|node| query.may_meet(&node.aabb(), &span.get())) {
                if let Some(placed) = self.solid(slot).filter(|placed| filter.admits(placed, query.mask))
                    && let Some((distance, normal)) = entry(placed, query, reach)
                    && nearest.is_none_or(|best| (distance, slot) < (best.distance, best.slot))
                    && (!placed.is_zone()
                        || self.is_floor_at(placed, query.origin + query.direction * distance, filter))
                {
                    reach = distance;
                    span.set(query.span(reach));
                    nearest = Some(SlotHit { distance, normal, slot, one_way: placed.one_way });
                }
            }
        }
        nearest
    }

    #[inline]
    fn trees(&self, filter: Filter) -> impl Iterator<Item = &Bvh> {
        [&self.index.blockers, &self.index.zones].into_iter().take(1 + usize::from(filter.ladders && self.has_zones()))
    }

    #[cold]
    fn is_floor_at(&self, ladder: &Placed, point: DVec2, filter: Filter) -> bool {
        let mut is_floor = false;
        ladder.each_edge_in(&around(point, DVec2::splat(TOUCH)), |edge| {
            is_floor |= edge.normal.y > 0.0 && self.is_floor(ladder, &edge, filter.ignore);
        });
        is_floor
    }
}

#[inline]
fn is_in(placed: &Placed, mask: Option<&[Name]>) -> bool {
    mask.is_none_or(|layers| layers.contains(&placed.layer))
}

fn describe(placed: &Placed) -> SolidReport {
    SolidReport {
        id: placed.label.id.clone(),
        points: placed.corners(),
        kind: placed.kind,
        tags: placed.tags.to_vec(),
        surface: placed.label.surface.clone(),
        layer: placed.layer.clone(),
        one_way: placed.one_way && !placed.is_zone(),
    }
}

fn entry(placed: &Placed, query: &RayQuery, reach: f64) -> Option<(f64, DVec2)> {
    if placed.one_way && (query.one_ways == OneWays::Ignored || query.direction.y >= 0.0) {
        return None;
    }
    if placed.contains(query.origin) {
        return (!placed.one_way).then_some((0.0, DVec2::ZERO - query.direction));
    }
    let entry = placed.polygon.entry(query.origin - placed.offset, query.direction, reach);
    entry.filter(|(_, normal)| !placed.one_way || normal.y > 0.0)
}
