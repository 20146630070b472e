//! The promises of the `swept` solver, on random levels.

mod allocation;
mod coast;
mod ground;
mod judge;
mod moving;
mod rough;
mod rubble;
mod shortcuts;

use proptest::prelude::*;
use raystep::{Contacts, Controller, ControllerSettings, DVec2, Solid, World, dvec2};

/// Lengths closer than this pass as equal, in metres. It is ten times the solver's own contact distance.
const CLOSE: f64 = 1e-6;

type Outline = Vec<DVec2>;

fn world_of(outlines: &[Outline]) -> World {
    World::new(&outlines.iter().cloned().map(Solid::polygon).collect::<Vec<_>>()).unwrap()
}

fn slab(left: f64, bottom: f64, right: f64, top: f64) -> Outline {
    vec![dvec2(left, bottom), dvec2(right, bottom), dvec2(right, top), dvec2(left, top)]
}

fn moved(outlines: &[Outline], by: DVec2) -> Vec<Outline> {
    outlines.iter().map(|outline| outline.iter().map(|&corner| corner + by).collect()).collect()
}

fn spawn(position: DVec2, settings: &ControllerSettings) -> Controller {
    Controller::new(position, settings.clone()).unwrap()
}

fn sides(contacts: &Contacts) -> [bool; 5] {
    [contacts.below, contacts.above, contacts.left, contacts.right, contacts.crushed]
}

fn pair(most: f64) -> impl Strategy<Value = DVec2> {
    (-most..most, -most..most).prop_map(DVec2::from)
}

/// The middle of a level: at the origin, or nearly as far out as a world goes.
fn origin() -> impl Strategy<Value = DVec2> {
    prop_oneof![Just(DVec2::ZERO), pair(9.9e6)]
}

fn way() -> impl Strategy<Value = f64> {
    prop_oneof![Just(1.0), Just(-1.0)]
}

/// Boxes of many sizes, half of them with no skin.
fn any_box() -> impl Strategy<Value = ControllerSettings> {
    (0.4..1.5, 0.4..2.0, prop_oneof![Just(0.0), 0.005..0.05]).prop_map(|(width, height, skin_width)| {
        ControllerSettings { size: dvec2(width, height), skin_width, ..Default::default() }
    })
}
