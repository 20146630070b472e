//! Picking out the obstacles near an area, with no loop over them and no branch that hangs on the level's shape.
//!
//! The space round the box is cut into columns and rows. Each column has a bit for every obstacle that starts in or
//! before it, and another for every one that ends in or after it, and so has each row. Four of those sets of bits tell
//! which obstacles meet an area. They may also name one that only nearly does, so every reader makes its own exact test.

use super::obstacle::Obstacle;
use crate::geometry::{Aabb, greater, lesser};
use crate::lanes::Ruler;
use wide::u64x2;

/// How many columns there are, and how many rows.
const BANDS: usize = 32;
/// The obstacles that are sifted in one go.
const BATCH: usize = u64::BITS as usize;

/// For each band, the bits of its column and those of its row.
#[derive(Clone, Debug)]
struct Batch {
    started: [[u64; 2]; BANDS],
    unended: [[u64; 2]; BANDS],
}

/// An empty sieve keeps everything.
#[derive(Clone, Debug, Default)]
pub(super) struct Sieve {
    batches: Vec<Batch>,
    ruler: Ruler<BANDS>,
}

impl Sieve {
    pub fn reserve(&mut self) {
        self.batches.reserve_exact(1);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.batches.clear();
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.batches.is_empty()
    }

    /// Fills an empty sieve. It is right for any area, and sharp within `space`.
    #[inline(never)]
    pub fn fill(&mut self, obstacles: &[Obstacle], space: &Aabb) {
        // Rows over open air would tell nothing apart. One is enough to tell it from the ground.
        let top = obstacles.iter().fold(space.mins.y, |top, it| greater(top, it.bounds.maxs.y));
        let top = lesser(space.maxs.y, top + space.extents().y / BANDS as f64);
        self.ruler = Ruler::across(&Aabb::new(space.mins, space.maxs.with_y(top)));
        for obstacles in obstacles.chunks(BATCH) {
            self.batches.push(Batch::EMPTY);
            let Some(Batch { started, unended }) = self.batches.last_mut() else { continue };
            let mut bit = 1;
            for Obstacle { bounds, .. } in obstacles {
                let ([left, bottom], [right, top]) = (self.ruler.bands(bounds.mins), self.ruler.bands(bounds.maxs));
                started[left][0] |= bit;
                started[bottom][1] |= bit;
                unended[right][0] |= bit;
                unended[top][1] |= bit;
                bit <<= 1;
            }
            let (mut before, mut after) = (u64x2::ZERO, u64x2::ZERO);
            for (started, unended) in started.iter_mut().zip(unended.iter_mut().rev()) {
                before |= u64x2::from_array(*started);
                after |= u64x2::from_array(*unended);
                (*started, *unended) = (before.to_array(), after.to_array());
            }
        }
    }

    /// Picks those of the obstacles that it was filled with which may meet `area`.
    #[inline(always)]
    pub fn pick(&self, area: &Aabb) -> Pick {
        let corners = [self.ruler.bands(area.mins), self.ruler.bands(area.maxs)];
        Pick { corners, first_batch: self.meeting(0, corners) }
    }

    /// The obstacles of a pick, in order.
    #[inline(always)]
    pub fn sift<'a>(&'a self, obstacles: &'a [Obstacle], pick: &'a Pick) -> Sifted<'a> {
        Sifted { sieve: self, pick, obstacles, first: 0, kept: pick.first_batch }
    }

    #[inline(always)]
    fn meeting(&self, batch: usize, [[left, bottom], [right, top]]: [[usize; 2]; 2]) -> u64 {
        let Some(Batch { started, unended }) = self.batches.get(batch) else { return u64::MAX };
        started[right % BANDS][0] & started[top % BANDS][1] & unended[left % BANDS][0] & unended[bottom % BANDS][1]
    }
}

/// Some of a sieve's obstacles. It holds until the sieve is cleared.
#[derive(Clone, Copy, Default)]
pub(super) struct Pick {
    corners: [[usize; 2]; 2],
    /// Nearly always there is no other.
    first_batch: u64,
}

impl Batch {
    const EMPTY: Self = Self { started: [[0; 2]; BANDS], unended: [[0; 2]; BANDS] };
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
            self.kept = self.sieve.meeting(self.first / BATCH, self.pick.corners);
        }
        let place = self.first + self.kept.trailing_zeros() as usize;
        self.kept &= self.kept - 1;
        self.obstacles.get(place)
    }
}
