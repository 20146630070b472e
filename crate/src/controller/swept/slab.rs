//! When a moving point is between two parallel faces. An obstacle is three such slabs at once.

use crate::lanes::both;
use wide::f64x2;

/// When a point that starts at zero is between two bounds. In reverse order if never.
#[inline(always)]
pub(super) fn slab(low: f64, high: f64, speed: f64) -> [f64; 2] {
    if speed > 0.0 {
        [low / speed, high / speed]
    } else if speed < 0.0 {
        [high / speed, low / speed]
    } else if low >= 0.0 || high <= 0.0 {
        [f64::MAX, f64::MIN]
    } else {
        [f64::MIN, f64::MAX]
    }
}

/// The same for several slabs, and for two ways of drawing their bounds in: one in each lane.
#[derive(Clone, Copy)]
pub(super) struct Crossings {
    pub enters: [f64; 2],
    pub leaves: [f64; 2],
}

impl Crossings {
    pub const ALWAYS: Self = Self { enters: [f64::MIN; 2], leaves: [f64::MAX; 2] };

    /// Only while the point is between `low` and `high` too.
    #[inline(always)]
    pub fn between(self, [low, high]: [f64; 2], speed: f64, insets: [f64; 2]) -> Self {
        let insets = f64x2::from_array(insets);
        let (low, high) = (both(low) + insets, both(high) - insets);
        let (enters, leaves) = if speed == 0.0 {
            let is_between = low.simd_lt(f64x2::ZERO) & high.simd_gt(f64x2::ZERO);
            let enters = is_between.select(both(f64::MIN), both(f64::MAX));
            (enters, -enters)
        } else {
            let (speed, is_rising) = (both(speed), both(speed).simd_gt(f64x2::ZERO));
            (is_rising.select(low, high) / speed, is_rising.select(high, low) / speed)
        };
        Self {
            enters: f64x2::from_array(self.enters).fast_max(enters).to_array(),
            leaves: f64x2::from_array(self.leaves).fast_min(leaves).to_array(),
        }
    }
}
