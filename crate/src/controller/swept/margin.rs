//! How far round the box its obstacles are gathered. More asks the world less often, but gathers more in vain.

use crate::geometry::{Aabb, greater, lesser, shifted};
use crate::lanes::grown;
use glam::{DVec2, dvec2};

/// The part of the margin behind the box that is given to the side it is heading for. Up and down get none, since a
/// jump comes back.
const LEAN: f64 = 0.875;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Margin {
    /// The world has just changed, and so will probably change again before the next move.
    #[default]
    Brief,
    /// A solid nearby is moving, and so every move grows the obstacles again.
    Busy,
    /// Nothing nearby changes. It has room for a whole jump.
    Wide,
}

impl Margin {
    /// In metres, for a box of which `half` is half the size.
    #[inline]
    pub fn metres(self, half: DVec2) -> DVec2 {
        let sizes = match self {
            Self::Brief => dvec2(0.25, 0.25),
            Self::Busy => dvec2(0.75, 0.75),
            Self::Wide => dvec2(3.0, 3.5),
        };
        sizes * half.element_sum()
    }

    /// The space to cover for `area`, which is outside the one that the box has `left`.
    #[inline]
    pub fn round(self, area: &Aabb, half: DVec2, left: Option<Aabb>) -> Aabb {
        let metres = self.metres(half);
        let (heading, most) = (left.map_or(0.0, |left| area.center().x - left.center().x), LEAN * metres.x);
        shifted(&grown(area, metres), dvec2(lesser(greater(heading, -most), most), 0.0))
    }
}
