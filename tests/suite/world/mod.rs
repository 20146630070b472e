//! The world: its queries, its edits and the paths of its solids.

mod belts;
mod box_cast;
mod contacts;
mod dependency;
mod ladder_tops;
mod resizing;
mod snapshots;
mod zones;

use super::support::{controller, named, rect, with, world};
use raystep::{Controller, DVec2, Id, Solid, World, dvec2};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

const SOLVERS: [&str; 3] = ["swept", "classic", "probe"];

/// Its top is at 0.
fn floor() -> Value {
    named("floor", rect(-50.0, -1.0, 100.0, 1.0))
}

fn zone(kind: &str, id: &str, shape: Value) -> Value {
    with(shape, json!({ "id": id, "kind": kind }))
}

fn go(body: &mut Controller, level: &World, dx: f64, dy: f64) {
    body.move_by(level, dvec2(dx, dy)).unwrap();
}

#[track_caller]
fn assert_at(body: &Controller, x: f64, y: f64) {
    assert!(body.position().abs_diff_eq(dvec2(x, y), 1e-6), "it is at {}, not [{x}, {y}]", body.position());
}

/// The distance to the first thing along a ray, and that thing.
fn seen(level: &World, origin: [f64; 2], direction: [f64; 2]) -> Option<(f64, Id)> {
    level.raycast(origin.into(), direction.into(), 100.0, None).unwrap().map(|hit| (hit.distance, hit.solid))
}

fn found(level: &World, x: f64, y: f64) -> Vec<Id> {
    level.overlaps(dvec2(x, y), DVec2::ONE, None).unwrap().into_iter().map(|overlap| overlap.solid).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_ray_reports_the_nearest_face_within_its_reach_in_either_winding() {
    for points in [json!([[0, 0], [8, 0], [8, 6]]), json!([[8, 6], [8, 0], [0, 0], [8, 6]])] {
        let level = world(json!([rect(0.0, -2.0, 8.0, 1.0), { "id": "ramp", "points": points, "surface": "ice" }]));
        let cast = |reach| level.raycast(dvec2(4.0, 5.0), dvec2(0.0, -7.0), reach, None).unwrap();
        let hit = cast(9.0).unwrap();
        assert!(hit.point.abs_diff_eq(dvec2(4.0, 3.0), 1e-12) && hit.normal.abs_diff_eq(dvec2(-0.6, 0.8), 1e-12));
        assert_eq!((hit.solid, hit.surface), ("ramp".into(), "ice".into()));
        assert!(cast(1.9).is_none());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_ray_from_inside_hits_at_once_and_one_down_a_joint_hits_the_earlier_solid() {
    let level = world(json!([rect(1.0, 0.0, 1.0, 1.0), rect(0.0, 0.0, 1.0, 1.0)]));
    assert_eq!(seen(&level, [0.5, 0.5], [1.0, 0.0]), Some((0.0, 1.into())));
    assert_eq!(seen(&level, [1.0, 3.0], [0.0, -1.0]), Some((2.0, 0.into())));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_ray_meets_a_one_way_platform_only_from_above() {
    let level = world(json!([with(rect(0.0, 0.0, 2.0, 1.0), json!({ "oneWay": true }))]));
    assert_eq!(seen(&level, [1.0, 3.0], [0.0, -1.0]), Some((2.0, 0.into())));
    for (origin, direction) in [([1.0, -1.0], [0.0, 1.0]), ([-1.0, 0.5], [1.0, -0.1]), ([1.0, 0.5], [0.0, -1.0])] {
        assert_eq!(seen(&level, origin, direction), None);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_mask_picks_the_layers_of_a_query() {
    let level = world(json!([rect(0.0, 0.0, 1.0, 2.0), with(rect(0.0, 0.0, 1.0, 1.0), json!({ "layer": "coins" }))]));
    let coins = Some(&["coins".into()][..]);
    assert_eq!(level.raycast(dvec2(0.5, 5.0), DVec2::NEG_Y, 9.0, coins).unwrap().unwrap().distance, 4.0);
    let inside = level.overlaps(DVec2::ONE, DVec2::ONE, coins).unwrap();
    assert_eq!(inside.iter().map(|it| &*it.layer).collect::<Vec<_>>(), ["coins"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn an_overlap_needs_shared_area() {
    let cup = json!({ "points": [[0, 0], [9, 0], [9, 5], [5, 5], [5, 3], [4, 3], [4, 5], [0, 5]] });
    let level = world(json!([cup, rect(20.0, 0.0, 0.1, 0.1)]));
    assert_eq!(found(&level, 4.5, 3.5), [], "it fits the notch");
    assert_eq!(found(&level, 4.6, 3.5), [0.into()]);
    assert_eq!(found(&level, 2.0, 2.0), [0.into()], "it is wholly inside");
    assert_eq!(found(&level, 20.0, 0.0), [1.into()], "the solid is wholly inside it");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_solid_keeps_its_id_when_others_come_and_go() {
    let mut level = world(json!([rect(0.0, 0.0, 1.0, 1.0), rect(5.0, 0.0, 1.0, 1.0)]));
    level.remove(0).unwrap();
    assert_eq!(level.add(&Solid::rectangle(9.0, 0.0, 1.0, 1.0)), Ok(2.into()));
    level.move_solid(1, dvec2(0.0, 30.0)).unwrap();
    assert_eq!([0.5, 5.5, 9.5].map(|x| found(&level, x, 0.5)), [vec![], vec![], vec![2.into()]]);
    assert_eq!(seen(&level, [5.5, 0.0], [0.0, 1.0]), Some((30.0, 1.into())));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_body_notices_each_edit_and_a_change_of_world() {
    let mut level = world(json!([rect(-5.0, -1.0, 10.0, 1.0)]));
    let (mut body, untouched) = (controller(0.0, 0.5, json!({})), level.clone());
    let mut stands_in = |level: &World| body.move_by(level, DVec2::ZERO).is_ok() && body.grounded();
    assert!(stands_in(&level));
    level.remove(0).unwrap();
    assert!(!stands_in(&level) && stands_in(&untouched) && !stands_in(&level));
    level.add(&Solid::rectangle(0.0, -1.0, 1.0, 1.0)).unwrap();
    assert!(stands_in(&level));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_path_goes_out_waits_and_comes_back_or_round() {
    let places = |path| {
        let mut level = world(json!([with(rect(0.0, 0.0, 1.0, 1.0), json!({ "path": path }))]));
        [(); 6]
            .map(|()| level.step(1.0).and_then(|()| level.points(0)).unwrap()[0].round().to_array().map(|it| it as i32))
    };
    let shuttle = json!({ "points": [[4, 0]], "speed": 2, "wait": 1 });
    assert_eq!(places(shuttle), [[2, 0], [4, 0], [4, 0], [2, 0], [0, 0], [0, 0]]);
    let circuit = json!({ "points": [[2, 0], [2, 2], [0, 2]], "speed": 2, "circuit": true });
    assert_eq!(places(circuit), [[2, 0], [2, 2], [0, 2], [0, 0], [2, 0], [2, 2]]);
    assert_eq!(places(json!({ "points": [] })), [[0, 0]; 6]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_refused_edit_names_its_fault_and_changes_nothing() {
    let mut level = world(json!([with(rect(0.0, 0.0, 1.0, 1.0), json!({ "id": "crate" }))]));
    let square = Solid::rectangle(0.0, 0.0, 1.0, 1.0);
    let refusals = [
        (level.add(&Solid::polygon([(0.0, 0.0), (2.0, 2.0), (2.0, 0.0), (0.0, 1.0)])).err(), "crosses itself"),
        (level.add(&Solid::polygon([(0.0, 0.0), (1.0, 1.0), (2.0, 2.0)])).err(), "no area"),
        (level.add(&Solid { surface: "jam".into(), ..square.clone() }).err(), "jam"),
        (level.add(&Solid { id: Some("crate".into()), ..square }).err(), "unique"),
        (level.remove("barrel").err(), "barrel"),
        (level.move_solid("crate", dvec2(f64::NAN, 0.0)).err(), "dx"),
        (level.move_solid("crate", dvec2(1e7, 0.0)).err(), "new position"),
        (level.step(-1.0).err(), "dt"),
        (level.raycast(DVec2::ZERO, DVec2::ZERO, 1.0, None).err(), "direction"),
    ];
    for (error, fault) in refusals {
        assert!(
            error.as_ref().is_some_and(|error| error.to_string().contains(fault)),
            "{error:?} is not about {fault}"
        );
    }
    assert_eq!(found(&level, 0.5, 0.5), ["crate".into()]);
}
