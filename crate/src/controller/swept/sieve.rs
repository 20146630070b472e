//! Picking out the obstacles near an area, sixteen at a time and with no branch that hangs on the level's shape.
//!
//! The space round the box is cut into 256 columns and as many rows, so that a side of an obstacle fits in a byte. That
//! rounding never swaps the order of two numbers, so the sieve keeps every obstacle that meets the area. It may keep one
//! that only nearly does, and so every reader makes its own exact test.

use super::obstacle::Obstacle;
use crate::geometry::Aabb;
use crate::lanes::Ruler;
use wide::i8x16;

const LANES: usize = 16;
/// The obstacles that are sifted in one go, with a bit for each.
const BATCH: usize = u64::BITS as usize;

/// The left, bottom, right and top of one area, as columns and rows.
type Sides = [i8; 4];

/// The same for sixteen obstacles.
type Group = [[i8; LANES]; 4];

/// An empty sieve keeps everything.
#[derive(Clone, Debug, Default)]
pub(super) struct Sieve {
    groups: Vec<Group>,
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
        self.groups.reserve(obstacles / LANES);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.groups.clear();
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    /// Fills an empty sieve. It is right for any area, and sharp within `space`.
    #[inline(never)]
    pub fn fill(&mut self, obstacles: &[Obstacle], space: &Aabb) {
        let ruler = Ruler::across(space);
        for obstacles in obstacles.chunks(LANES) {
            // A lane with no obstacle has its sides inside out, and meets next to nothing.
            let mut group = const { [[i8::MAX; LANES], [i8::MAX; LANES], [i8::MIN; LANES], [i8::MIN; LANES]] };
            for (lane, obstacle) in (0..LANES).zip(obstacles) {
                [group[0][lane], group[1][lane], group[2][lane], group[3][lane]] = ruler.sides(&obstacle.bounds);
            }
            self.groups.push(group);
        }
        self.ruler = ruler;
    }

    /// Picks those of the obstacles that it was filled with which may meet `area`.
    #[inline(always)]
    pub fn pick(&self, area: &Aabb) -> Pick {
        let area = self.ruler.sides(area);
        Pick { area, first_batch: meeting(&self.groups, area) }
    }

    /// The obstacles of a pick, in order.
    #[inline(always)]
    pub fn sift<'a>(&'a self, obstacles: &'a [Obstacle], pick: &'a Pick) -> Sifted<'a> {
        Sifted { sieve: self, pick, obstacles, first: 0, kept: pick.first_batch }
    }

    #[cold]
    #[inline(never)]
    fn later_batch(&self, first: usize, pick: &Pick) -> u64 {
        meeting(self.groups.get(first / LANES..).unwrap_or_default(), pick.area)
    }
}

/// A bit for each obstacle of the batch that `groups` start with, if it may meet an area.
#[inline(always)]
fn meeting(groups: &[Group], [left, bottom, right, top]: Sides) -> u64 {
    let (left, bottom, right, top) = (every(left), every(bottom), every(right), every(top));
    let mut kept = if groups.is_empty() { u64::MAX } else { 0 };
    for [lefts, bottoms, rights, tops] in groups[..groups.len().min(BATCH / LANES)].iter().rev() {
        let is_aside = i8x16::from_array(*lefts).simd_gt(right) | left.simd_gt(i8x16::from_array(*rights));
        let is_over = i8x16::from_array(*bottoms).simd_gt(top) | bottom.simd_gt(i8x16::from_array(*tops));
        kept = kept << LANES | u64::from(!(is_aside | is_over).to_bitmask() as u16);
    }
    kept
}

/// `i8x16::splat` is a loop, which the compiler leaves as one when it optimises for size.
#[inline(always)]
fn every(it: i8) -> i8x16 {
    i8x16::from_array([it, it, it, it, it, it, it, it, it, it, it, it, it, it, it, it])
}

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
