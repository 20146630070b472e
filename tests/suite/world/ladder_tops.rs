//! Which of a stack of ladders has the top that a body stands on.

use super::{SOLVERS, controller, go, rect, world, zone};
use raystep::{Controller, World, dvec2};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

/// The id of the solid that it then stands on.
fn fall(body: &mut Controller, level: &World) -> Option<String> {
    (0..20).for_each(|_| go(body, level, 0.0, -0.1));
    body.contacts().solid.map(|id| id.to_string())
}

#[wasm_bindgen_test(unsupported = test)]
fn an_ignored_ladder_does_not_take_the_top_from_the_one_under_it() {
    let stack = [("lower", -3.0), ("upper", 0.0)].map(|(id, y)| zone("ladder", id, rect(-0.5, y, 1.0, 3.0)));
    let level = world(json!(stack));
    for solver in SOLVERS {
        let ground = |ignore: &[&str]| {
            let settings = json!({ "solver": solver, "standsOnLadders": true, "ignore": ignore });
            fall(&mut controller(0.0, 1.5, settings), &level)
        };
        assert_eq!(ground(&[]), None, "{solver}");
        assert_eq!(ground(&["upper"]).as_deref(), Some("lower"), "{solver}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_body_loses_its_footing_when_a_far_ladder_comes_to_cover_the_one_that_it_is_on() {
    let net = zone("ladder", "net", json!({ "points": [[-40, -21], [40, -21], [40, 20], [-40, -20]] }));
    for solver in SOLVERS {
        let mut level = world(json!([net, zone("ladder", "upper", rect(-40.0, 0.03, 80.0, 3.0))]));
        let mut body = controller(-38.0, -18.0, json!({ "solver": solver, "standsOnLadders": true }));
        assert_eq!(fall(&mut body, &level).as_deref(), Some("net"), "{solver}");
        level.move_solid("upper", dvec2(0.0, -0.02)).unwrap();
        assert_eq!(fall(&mut body, &level), None, "{solver}");
    }
}
