//! What the rest of the controller asks of the sweep.

use super::obstacle::Obstacle;
use super::{Cache, MovingBox};
use crate::geometry::{Edge, TOUCH, lesser};
use glam::{DVec2, dvec2};

/// When a box that goes from `from` by `leg` gets an edge inside it, and when it gets it out, in lengths of `leg`. In
/// reverse order if never.
pub(in crate::controller) fn crossing(edge: Edge, half: DVec2, from: DVec2, leg: DVec2) -> [f64; 2] {
    Obstacle::new(edge, half, 0, false).crossing(from, leg, TOUCH)
}

impl Cache {
    /// For a box that is put back where it was before its last move, or is given another size.
    pub(in crate::controller) fn forget_place(&mut self) {
        self.nearby.left_at = None;
    }
}

impl MovingBox<'_> {
    /// Finds the solids behind the wall and ceiling contacts. Of several, the one that the box touches most wins.
    #[inline(never)]
    pub(super) fn name_sides(&mut self) {
        let touch = &mut self.body.touch;
        let touched = |way: DVec2| {
            let faces = self.touching.faces.iter().filter(|face| !face.is_lip && face.blocks(way));
            let faces = faces.filter(|face| way.x == 0.0 || self.leeway.is_steep(face.slant()));
            let room = |extent: [f64; 2]| lesser(extent[0], extent[1]);
            let best = faces.reduce(|best, face| if room(face.extent) > room(best.extent) { face } else { best });
            // What crushes the box is past touching it, and so has no face.
            let is_pressed = self.touching.deepest.normal.dot(way) < 0.0;
            best.map(|face| face.slot).or(is_pressed.then_some(self.touching.deepest_in))
        };
        let sides = [(touch.right, 1.0), (touch.left, -1.0)].into_iter();
        touch.wall = sides.filter(|&(is_wall, _)| is_wall).find_map(|(_, way)| touched(dvec2(way, 0.0)));
        touch.ceiling = touched(DVec2::Y).filter(|_| touch.above);
    }
}
