//! What the tests share.

use raystep::{Controller, ControllerSettings, Document, Solid, World, WorldSettings, dvec2};
use serde_json::{Value, json};

pub const DT: f64 = 1.0 / 60.0;

/// A world from a JSON list of solids.
pub fn world(solids: Value) -> World {
    World::new(&WorldSettings::from_value(&json!({ "solids": solids })).unwrap().solids).unwrap()
}

/// A rectangle, from its bottom left corner, as JSON.
pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Value {
    Solid::rectangle(x, y, width, height).to_value()
}

/// `solid`, with more keys.
pub fn with(solid: Value, more: Value) -> Value {
    Solid::from_value(&solid).unwrap().patched(&more).unwrap().to_value()
}

pub fn named(id: &str, solid: Value) -> Value {
    with(solid, json!({ "id": id }))
}

pub fn controller(x: f64, y: f64, settings: Value) -> Controller {
    Controller::new(dvec2(x, y), ControllerSettings::from_value(&settings).unwrap()).unwrap()
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
