//! A checked outline, and the questions that can be asked of one.

use super::crossing::crossed_edge;
use crate::document::Shown;
use crate::geometry::{Aabb, BoundingVolume, Edge, TOUCH, around, spanning};
use crate::lanes::meets;
use crate::{Error, ErrorKind, Result};
use glam::{DVec2, dvec2};
use parry2d_f64::partitioning::{Bvh, BvhBuildStrategy};

/// Up to this many edges, testing them all is quicker than asking a tree.
const FEW_EDGES: usize = 16;

/// A simple polygon, counter-clockwise.
#[derive(Clone, Debug)]
pub(crate) struct Polygon {
    pub edges: Vec<Edge>,
    pub bounds: Aabb,
    /// Whether it is an upright rectangle.
    pub is_block: bool,
    tree: Option<Box<Bvh>>,
}

impl Polygon {
    pub fn new(mut points: Vec<DVec2>) -> Result<Self> {
        let same = |a: DVec2, b: DVec2| a.abs_diff_eq(b, TOUCH);
        points.dedup_by(|a, b| same(*a, *b));
        while points.len() > 1 && same(points[0], points[points.len() - 1]) {
            points.pop();
        }
        if points.len() < 3 {
            return Err(Error::must_be(&"at least 3 different points", &points.len()).of_kind(ErrorKind::NoArea));
        }
        let first = points[0];
        let fan = || points.windows(2).map(|pair| (pair[0] - first).perp_dot(pair[1] - first));
        let bounds = points.iter().fold(spanning(first, first), |all, &point| all.merged(&spanning(point, point)));
        if fan().all(|twice_area| twice_area.abs() <= TOUCH * bounds.extents().length()) {
            return Err(Error::new("the polygon has no area: its points lie on one line").of_kind(ErrorKind::NoArea));
        }
        if fan().sum::<f64>() < 0.0 {
            points.reverse();
        }
        let next = points.iter().cycle().skip(1);
        let edges: Vec<Edge> = points.iter().zip(next).map(|(&from, &to)| Edge::new(from, to)).collect();
        if let Some(edge) = crossed_edge(&edges) {
            let show = |point: DVec2| format!("[{}, {}]", Shown(point.x), Shown(point.y));
            let (from, to) = (show(edge.from), show(edge.to));
            let error = Error::new(format!("the polygon crosses itself, on the side between {from} and {to}"));
            return Err(error.of_kind(ErrorKind::CrossesItself));
        }
        let tree = (edges.len() > FEW_EDGES)
            .then(|| Box::new(build_tree(edges.iter().map(Edge::bounds).enumerate().collect())));
        let is_block = edges.len() == 4 && edges.iter().all(|edge| edge.normal.x == 0.0 || edge.normal.y == 0.0);
        Ok(Self { edges, bounds, is_block, tree })
    }

    /// Visits the edges whose bounds meet `area`, with their places, in an order that depends only on the polygon.
    #[inline]
    pub fn each_edge_in(&self, area: &Aabb, mut visit: impl FnMut(usize, &Edge)) {
        match &self.tree {
            Some(tree) => each_leaf(tree, area, &mut |place| visit(place as usize, &self.edges[place as usize])),
            None => {
                for (place, edge) in self.edges.iter().enumerate() {
                    if meets(&edge.bounds(), area) {
                        visit(place, edge);
                    }
                }
            }
        }
    }

    /// Whether a point is inside or on the outline.
    pub fn contains(&self, point: DVec2) -> bool {
        let mut above = around(point, DVec2::splat(TOUCH));
        if !self.bounds.intersects(&above) {
            return false;
        }
        above.maxs.y = f64::MAX;
        let (mut inside, mut on_outline) = (false, false);
        self.each_edge_in(&above, |_, edge| {
            on_outline |= edge.nearest_point(point).abs_diff_eq(point, TOUCH);
            let spans = (edge.from.x > point.x) != (edge.to.x > point.x);
            inside ^= spans && (edge.from - point).dot(edge.normal) * edge.normal.y > 0.0;
        });
        inside || on_outline
    }

    /// The distance at which a ray from outside first enters, and the normal there.
    pub fn entry(&self, origin: DVec2, direction: DVec2, reach: f64) -> Option<(f64, DVec2)> {
        let mut nearest: Option<(f64, DVec2)> = None;
        self.each_edge_in(&spanning(origin, origin + direction * reach).loosened(TOUCH), |_, edge| {
            if let Some(distance) = edge.entry(origin, direction)
                && nearest.map_or(distance <= reach, |(best, _)| distance < best)
            {
                nearest = Some((distance, edge.normal));
            }
        });
        nearest
    }

    /// Whether it shares some area with a box.
    pub fn overlaps(&self, centre: DVec2, half: DVec2) -> bool {
        let mut crossed = false;
        self.each_edge_in(&around(centre, half), |_, edge| crossed |= edge.enters(centre, half));
        crossed || self.contains(centre)
    }
}

/// The corners of a rectangle, counter-clockwise.
pub(crate) fn rectangle(low: DVec2, size: DVec2) -> Vec<DVec2> {
    vec![low, low + dvec2(size.x, 0.0), low + size, low + dvec2(0.0, size.y)]
}

#[inline(never)]
pub(super) fn build_tree(leaves: Vec<(usize, Aabb)>) -> Bvh {
    if leaves.len() > 2 {
        return Bvh::from_iter(BvhBuildStrategy::Binned, leaves);
    }
    // parry 0.31 builds a tree of one or two leaves only if they are numbered from zero.
    let mut tree = Bvh::new();
    leaves.into_iter().for_each(|(number, leaf)| tree.insert(leaf, number as u32));
    tree
}

#[inline(never)]
pub(super) fn each_leaf(tree: &Bvh, area: &Aabb, visit: &mut dyn FnMut(u32)) {
    let area = *area;
    tree.leaves(move |node| meets(&node.aabb(), &area)).for_each(visit);
}
