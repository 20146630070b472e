//! Picking out the obstacles near an area, sixteen at a time and with no branch that hangs on the level's shape.
//!
//! The space round the box is cut into 256 columns and as many rows, so that a side of an obstacle fits in a byte. That
//! rounding never swaps the order of two numbers, so the sieve keeps every obstacle that meets the area. It may keep one
//! that only nearly does, and so every reader makes its own exact test.

use super::obstacle::Obstacle;
use crate::geometry::Aabb;
use crate::lanes::{both, lanes};
use glam::DVec2;
use wide::i8x16;

const LANES: usize = 16;
/// The obstacles that are sifted in one go, with a bit for each.
const BATCH: usize = u64::BITS as usize;

/// The left, bottom, right and top of one area, as columns and rows.
type Sides = [i8; 4];

/// The same for sixteen obstacles.
type Group = [[i8; LANES]; 4];

type Batch = [Group; BATCH / LANES];

/// With its sides inside out, a lane meets next to nothing.
const NO_OBSTACLES: Group = [[i8::MAX; LANES], [i8::MAX; LANES], [i8::MIN; LANES], [i8::MIN; LANES]];

/// An empty sieve keeps everything.
#[derive(Clone, Debug, Default)]
pub(super) struct Sieve {
    batches: Vec<Batch>,
    ruler: Ruler,
}

/// Some of a sieve's obstacles. It holds until the sieve is cleared.
#[derive(Clone, Copy, Default)]
pub(super) struct Pick {
    area: Sides,
    /// Nearly always there is no other.
    first_batch: u64,
}

impl Sieve {
    pub fn reserve(&mut self, obstacles: usize) {
        self.batches.reserve_exact(obstacles.div_ceil(BATCH));
    }

    #[inline]
    pub fn clear(&mut self) {
        self.batches.clear();
    }

    /// Fills an empty sieve. It is right for any area, and sharp within `space`.
    #[inline(never)]
    pub fn fill(&mut self, obstacles: &[Obstacle], space: &Aabb) {
        let ruler = Ruler::across(space);
        for obstacles in obstacles.chunks(BATCH) {
            self.batches.push([NO_OBSTACLES, NO_OBSTACLES, NO_OBSTACLES, NO_OBSTACLES]);
            let Some(batch) = self.batches.last_mut() else { continue };
            for (place, obstacle) in (0..BATCH).zip(obstacles) {
                let ([lefts, bottoms, rights, tops], lane) = (&mut batch[place / LANES], place % LANES);
                [lefts[lane], bottoms[lane], rights[lane], tops[lane]] = ruler.sides(&obstacle.bounds);
            }
        }
        self.ruler = ruler;
    }

    /// Picks those of the obstacles that it was filled with which may meet `area`.
    #[inline(always)]
    pub fn pick(&self, area: &Aabb) -> Pick {
        let area = self.ruler.sides(area);
        Pick { area, first_batch: meeting(self.batches.first(), area) }
    }

    /// The obstacles of a pick, in order.
    #[inline(always)]
    pub fn sift<'a>(&'a self, obstacles: &'a [Obstacle], pick: &'a Pick) -> Sifted<'a> {
        Sifted { sieve: self, pick, obstacles, first: 0, kept: pick.first_batch }
    }

    #[cold]
    #[inline(never)]
    fn later_batch(&self, first: usize, pick: &Pick) -> u64 {
        meeting(self.batches.get(first / BATCH), pick.area)
    }
}

/// A bit for each obstacle of a batch, if it may meet an area.
#[inline(always)]
fn meeting(batch: Option<&Batch>, [left, bottom, right, top]: Sides) -> u64 {
    let Some([first, second, third, fourth]) = batch else { return u64::MAX };
    let area = [every(left), every(bottom), every(right), every(top)];
    !(missing(first, area) | missing(second, area) << 16 | missing(third, area) << 32 | missing(fourth, area) << 48)
}

#[inline(always)]
fn missing([lefts, bottoms, rights, tops]: &Group, [left, bottom, right, top]: [i8x16; 4]) -> u64 {
    let is_aside = i8x16::from_array(*lefts).simd_gt(right) | left.simd_gt(i8x16::from_array(*rights));
    let is_over = i8x16::from_array(*bottoms).simd_gt(top) | bottom.simd_gt(i8x16::from_array(*tops));
    (is_aside | is_over).to_bitmask().into()
}

/// `i8x16::splat` is a loop, which the compiler leaves as one when it optimises for size.
#[inline(always)]
fn every(it: i8) -> i8x16 {
    i8x16::from_array([it, it, it, it, it, it, it, it, it, it, it, it, it, it, it, it])
}

/// Cuts a box into 256 columns and as many rows, numbered from -128.
#[derive(Clone, Debug, Default)]
struct Ruler {
    mins: DVec2,
    maxs: DVec2,
    bands_per_metre: DVec2,
}

impl Ruler {
    /// The box must have some width and some height.
    #[inline]
    fn across(&Aabb { mins, maxs }: &Aabb) -> Self {
        Self { mins, maxs, bands_per_metre: f64::from(u8::MAX) / (maxs - mins) }
    }

    /// The columns and rows of an area's left, bottom, right and top.
    #[inline(always)]
    fn sides(&self, area: &Aabb) -> [i8; 4] {
        let ([left, bottom], [right, top]) = (self.bands(area.mins), self.bands(area.maxs));
        [left, bottom, right, top]
    }

    /// A point's column and its row, or the nearest ones. A point that is farther along never gets an earlier one.
    #[inline(always)]
    fn bands(&self, point: DVec2) -> [i8; 2] {
        // From 2⁵² up, floats are whole numbers, and count up in their lowest byte.
        const FIRST_BAND: f64 = ((1_u64 << 52) + i8::MIN as u8 as u64) as f64;
        let within = lanes(point).fast_max(lanes(self.mins)).fast_min(lanes(self.maxs)) - lanes(self.mins);
        let [column, row] = (within * lanes(self.bands_per_metre) + both(FIRST_BAND)).to_array();
        [column.to_bits() as i8, row.to_bits() as i8]
    }
}

/// The obstacles of a pick.
pub(super) struct Sifted<'a> {
    sieve: &'a Sieve,
    obstacles: &'a [Obstacle],
    pick: &'a Pick,
    /// The place of the first obstacle of the present batch.
    first: usize,
    /// A bit for each obstacle of that batch that is still to be given.
    kept: u64,
}

impl<'a> Iterator for Sifted<'a> {
    type Item = &'a Obstacle;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a Obstacle> {
        while self.kept == 0 {
            self.first += BATCH;
            if self.first >= self.obstacles.len() {
                return None;
            }
            self.kept = self.sieve.later_batch(self.first, self.pick);
        }
        let place = self.first + self.kept.trailing_zeros() as usize;
        self.kept &= self.kept - 1;
        self.obstacles.get(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::around;
    use crate::lanes::meets;
    use glam::dvec2;

    /// Boxes strewn over a 12 m square, with their sides on eighths of a metre, so that many only just touch.
    fn strewn(origin: f64, place: u32) -> Aabb {
        let eighths = |step: u32, most: u32| f64::from(place * step % most) / 8.0;
        around(dvec2(eighths(37, 97), eighths(53, 89)) + (origin - 6.0), dvec2(eighths(5, 7), eighths(3, 11)))
    }

    #[test]
    fn a_pick_has_in_order_all_that_meets_its_area_and_within_the_space_little_else() {
        for origin in [0.0, -9_999_000.3] {
            for count in [1, 15, 16, 17, 64, 65, 200] {
                let obstacles: Vec<_> =
                    (0..count).map(|it| Obstacle::block(strewn(origin, it), DVec2::ZERO, it)).collect();
                let (mut sieve, space) = (Sieve::default(), around(DVec2::splat(origin), DVec2::splat(4.0)));
                sieve.fill(&obstacles, &space);
                for area in (1000..1300).map(|place| strewn(origin, place)) {
                    let picked: Vec<_> = sieve.sift(&obstacles, &sieve.pick(&area)).map(|it| it.slot).collect();
                    let met: Vec<_> =
                        obstacles.iter().filter(|it| meets(&it.bounds, &area)).map(|it| it.slot).collect();
                    let is_well_within =
                        area.mins.cmpgt(space.mins + 0.1).all() && area.maxs.cmplt(space.maxs - 0.1).all();
                    let counted: Vec<_> = picked.into_iter().filter(|it| is_well_within || met.contains(it)).collect();
                    assert_eq!(counted, met, "{count} obstacles, {area:?}");
                }
            }
        }
    }

    #[test]
    fn an_empty_sieve_keeps_everything() {
        let obstacles: Vec<_> = (0..130).map(|it| Obstacle::block(strewn(0.0, it), DVec2::ZERO, it)).collect();
        let sieve = Sieve::default();
        assert!(sieve.sift(&obstacles, &sieve.pick(&strewn(50.0, 0))).map(|it| it.slot).eq(0..130));
    }
}
