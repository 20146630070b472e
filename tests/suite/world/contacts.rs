//! The solids that contacts name, and those that a body ignores.

use super::{SOLVERS, controller, floor, go, named, rect, world};
use raystep::dvec2;
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn contacts_name_the_wall_and_the_ceiling_only_while_they_are_touched() {
    let level =
        world(json!([floor(), named("wall", rect(2.0, 0.0, 1.0, 9.0)), named("roof", rect(-9.0, 3.0, 11.0, 1.0))]));
    for solver in SOLVERS {
        let mut body = controller(0.0, 0.5, json!({ "solver": solver }));
        let mut after = |dx, dy| {
            (0..30).for_each(|_| go(&mut body, &level, dx, dy));
            let contacts = body.contacts();
            (contacts.normal, contacts.wall, contacts.ceiling)
        };
        assert_eq!(after(0.09, -0.09), (Some(dvec2(0.0, 1.0)), Some("wall".into()), None), "{solver}");
        assert_eq!(after(-0.09, 0.09), (None, None, Some("roof".into())), "{solver}");
        assert_eq!(after(0.0, -0.01), (None, None, None), "{solver}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_normal_says_which_way_the_ground_slopes_and_survives_a_snapshot() {
    let level = world(json!([{ "points": [[-4, 0], [4, 0], [0, 3]] }]));
    for way in [-1.0, 1.0] {
        let (mut body, mut copy) = (controller(2.0 * way, 5.0, json!({})), controller(0.0, 0.0, json!({})));
        go(&mut body, &level, 0.0, -9.0);
        assert!(body.contacts().normal.unwrap().abs_diff_eq(dvec2(0.6 * way, 0.8), 1e-12));
        copy.restore(&body.snapshot()).unwrap();
        assert_eq!(copy.contacts(), body.contacts());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_body_passes_through_the_solid_that_stands_for_it_and_no_other() {
    for solver in SOLVERS {
        let mut level = world(json!([floor(), named("own", rect(-0.5, 0.0, 1.0, 1.0)), rect(2.5, 0.0, 1.0, 1.0)]));
        let mut body = controller(0.0, 0.5, json!({ "solver": solver, "ignore": ["own"] }));
        for _ in 0..40 {
            let before = body.position();
            go(&mut body, &level, 0.09, -0.09);
            level.move_solid("own", body.position() - before).unwrap();
        }
        assert_eq!((body.contacts().solid, body.contacts().wall), (Some("floor".into()), Some(2.into())), "{solver}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_new_solid_in_the_slot_of_a_removed_floor_carries_nobody() {
    for solver in SOLVERS {
        let mut level = world(json!([floor()]));
        let mut body = controller(0.0, 0.5, json!({ "solver": solver }));
        go(&mut body, &level, 0.0, -0.1);
        level.remove("floor").unwrap();
        let far = level.add(&raystep::Solid::rectangle(20.0, 20.0, 1.0, 1.0)).unwrap();
        level.move_solid(far, dvec2(3.0, 0.0)).unwrap();
        go(&mut body, &level, 0.0, -0.1);
        assert_eq!(body.position().x, 0.0, "{solver}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_crushed_body_names_the_solid_that_presses_it_from_the_right_or_from_above() {
    let wall = named("wall", rect(-2.0, 0.0, 1.0, 9.0));
    let ram = named("ram", rect(1.0, 0.0, 1.0, 2.0));
    let press = named("press", rect(-0.9, 3.0, 0.8, 1.0));
    for (pusher, push, expected) in [
        ("ram", dvec2(-0.1, 0.0), (Some("ram".into()), None)),
        ("press", dvec2(0.0, -0.2), (Some("wall".into()), Some("press".into()))),
    ] {
        let mut level = world(json!([floor(), wall, ram, press, named("roof", rect(-1.0, 2.5, 2.0, 0.1))]));
        let mut body = controller(0.0, 0.5, json!({}));
        go(&mut body, &level, 0.0, 9.0);
        assert_eq!(body.contacts().ceiling, Some("roof".into()));
        go(&mut body, &level, -9.0, -9.0);
        for _ in 0..12 {
            level.move_solid(pusher, push).unwrap();
            go(&mut body, &level, 0.0, -0.01);
        }
        let contacts = body.contacts();
        assert!(contacts.crushed, "{pusher}");
        assert_eq!((contacts.wall, contacts.ceiling), expected, "{pusher}");
    }
}
