use super::{Rig, floor, polygon, rect};
use raystep::dvec2;
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn a_box_just_over_the_ground_is_not_snapped_to_it() {
    let mut rig = Rig::with(json!([floor()]), 0.0, 0.01, json!({ "stepHeight": 0.5 }));
    rig.go(1.0, -0.005).is_at(1.0, 0.005).reports("");
}

#[wasm_bindgen_test(unsupported = test)]
fn it_lands_and_walks_the_rest_of_the_run() {
    // Half the move brings it to the slope, and the other 2.5 m go up it.
    let mut rig = Rig::new(json!([polygon([[0, 0], [16, 0], [16, 12]])]), 1.0, 5.0);
    rig.go(5.0, -4.0).is_at(5.5, 4.5).reports("below climbing");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_rising_move_is_projected_on_a_slope_and_on_a_ceiling() {
    Rig::new(json!([polygon([[0, 0], [9, 0], [9, 9]])]), 0.5, 1.0).go(3.0, 1.0).is_at(2.5, 3.0);
    Rig::new(json!([polygon([[0, 0], [9, 9], [0, 9]])]), 2.5, 1.0).go(0.0, 2.0).is_at(3.5, 2.0).reports("above");
}

#[wasm_bindgen_test(unsupported = test)]
fn pushing_at_a_steep_slope_neither_lifts_it_nor_slows_its_fall() {
    for push in [0.0, 0.1, 50.0] {
        let mut rig = Rig::new(json!([polygon([[0, 0], [5, 0], [5, 10]])]), 2.5, 6.0);
        rig.go(push, -2.0).is_at(1.5, 4.0).reports("right").go(push + 1.0, 1.0).is_at(2.0, 5.0);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_joint_of_two_steep_tiles_is_no_foothold() {
    let tiles = json!([polygon([[0, 0], [1, 0], [1, 2]]), polygon([[1, 2], [2, 2], [2, 4]]), rect(1.0, 0.0, 1.0, 2.0)]);
    Rig::new(tiles, 1.0, 3.0).go(0.0, -1.0).is_at(0.5, 2.0).reports("right").go(0.0, -1.0).is_at(0.0, 1.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn wedged_between_a_steep_slope_and_a_wall_it_can_jump_out() {
    let mut rig = Rig::new(json!([polygon([[0, 0], [5, 0], [5, 10]]), rect(-1.0, 0.0, 1.0, 10.0)]), 1.0, 5.0);
    rig.go(0.0, -9.0).is_at(0.5, 2.0).reports("below left right");
    rig.go(1.0, -1.0).go(-1.0, -1.0).is_at(0.5, 2.0).go(0.0, 1.0).is_at(0.5, 3.0).reports("left");
}

#[wasm_bindgen_test(unsupported = test)]
fn the_thinnest_wall_stops_the_longest_move() {
    Rig::new(json!([rect(3.0, -5.0, 1e-6, 10.0)]), 0.0, 0.0).go(9e6, 0.0).is_at(2.5, 0.0).reports("right");
}

#[wasm_bindgen_test(unsupported = test)]
fn the_slightest_push_at_a_wall_does_not_hold_up_a_fall() {
    for push in [1e-12, 2e-8, 9e-8, 3e-7] {
        Rig::new(json!([rect(0.5, -300.0, 1.0, 400.0)]), 0.0, 0.0)
            .repeat(50, push, -5.0)
            .is_at(0.0, -250.0)
            .reports("right");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn sliding_down_a_wall_it_finds_a_gap_of_exactly_its_height() {
    let mut rig = Rig::new(json!([rect(0.5, 1.0, 5.0, 9.0), rect(0.5, -9.0, 5.0, 9.0)]), 0.0, 1.0);
    rig.go(2.0, -2.0).is_at(1.0, 0.0).reports("below above");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_move_that_is_no_number_or_too_long_is_refused_in_mid_flight() {
    let mut rig = Rig::new(json!([]), 0.0, 0.0);
    for bad in [f64::NAN, f64::INFINITY, -3e7] {
        rig.repeat(4, 0.1, 0.0);
        let before = rig.body.snapshot();
        for (name, by) in [("dx", dvec2(bad, 0.0)), ("dy", dvec2(0.0, bad))] {
            let error = rig.body.move_by(&rig.world, by).unwrap_err();
            assert!(error.to_string().starts_with(name), "{error}");
            assert_eq!(rig.body.snapshot(), before);
        }
    }
}
