use super::{Rig, floor, one_way, polygon, rect, with};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

fn deck() -> Value {
    rect(-2.0, -0.2, 4.0, 0.2)
}

#[wasm_bindgen_test(unsupported = test)]
fn a_rider_does_not_slip_when_its_platform_dives_and_reverses() {
    let (mut rig, mut travelled) = (Rig::new(json!([deck()]), 0.7, 0.0), 0.0);
    for way in [1.0, -1.0, 1.0].into_iter().flat_map(|way| [way; 40]) {
        travelled += way;
        rig.shift(0.2 * way, -0.15 * way)
            .go(0.0, -0.01)
            .is_at(0.7 + 0.2 * travelled, -0.15 * travelled)
            .reports("below");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_falling_box_does_not_pass_through_a_rising_one_way_platform() {
    for height in [3.0, 3.1, 3.3, 3.5] {
        let mut rig = Rig::new(json!([one_way(deck())]), 0.0, height);
        for _ in 0..30 {
            rig.shift(0.0, 0.3).go(0.0, -0.3);
        }
        rig.is_at(0.0, 9.0).reports("below");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_pushing_wall_does_not_halt_a_fall() {
    let mut rig = Rig::new(json!([rect(-1.5, -20.0, 1.0, 40.0)]), 0.0, 0.0);
    for _ in 0..60 {
        rig.shift(0.05, 0.0).go(0.0, -0.1);
    }
    rig.is_at(3.0, -6.0).reports("left");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_platform_on_a_path_carries_a_box_that_walks_on_it() {
    let lift = with(deck(), json!({ "path": { "points": [[3, 4]], "speed": 5 } }));
    let mut rig = Rig::new(json!([lift]), -1.0, 0.0);
    for _ in 0..15 {
        rig.world.step(0.1).unwrap();
        rig.go(0.1, -0.1).reports("below");
    }
    rig.is_at(2.0, 2.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn several_shifts_between_two_moves_add_up() {
    Rig::new(json!([deck()]), 0.0, 0.0).go(0.0, -0.1).shift(5.0, 0.0).shift(0.0, -7.0).go(0.0, -0.1).is_at(5.0, -7.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_wall_scrapes_a_rider_off() {
    let mut rig = Rig::new(json!([deck(), rect(1.5, 0.5, 1.0, 3.0)]), 0.0, 0.0);
    rig.shift(2.0, 0.0).go(0.0, -0.1).is_at(1.0, 0.0).reports("below right");
    rig.shift(2.0, 0.0).go(0.0, -0.1).is_at(1.0, -0.1).reports("right");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_wall_pushes_it_up_a_ramp() {
    let mut rig = Rig::new(json!([rect(-2.5, 0.0, 1.0, 9.0), floor(), polygon([[0, 0], [8, 0], [8, 4]])]), -1.0, 0.0);
    for _ in 0..9 {
        rig.shift(0.5, 0.0).go(0.0, -0.1);
    }
    rig.is_at(3.5, 2.0).reports("below left");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_press_crushes_it_on_the_floor_and_lets_it_go() {
    let mut rig = Rig::new(json!([rect(-2.0, 1.5, 4.0, 2.0), floor()]), 0.0, 0.0);
    rig.shift(0.0, -0.5).go(0.0, -0.1).reports("below above");
    for _ in 0..4 {
        rig.shift(0.0, -0.2).go(0.0, -0.1).is_at(0.0, 0.0).reports("below above crushed");
    }
    rig.shift(0.0, 2.0).go(1.0, -0.1).is_at(1.0, 0.0).reports("below");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_thin_wall_that_passes_right_through_a_pinned_box_crushes_it() {
    let mut rig = Rig::new(json!([rect(-1.0, 0.0, 0.01, 3.0), rect(1.0, 0.0, 0.01, 3.0), floor()]), 0.0, 0.0);
    rig.shift(5.0, 0.0).go(0.0, -0.1).is_at(0.5, 0.0).reports("below right crushed");
}

#[wasm_bindgen_test(unsupported = test)]
fn under_a_roof_a_solid_lift_crushes_and_a_one_way_lift_passes() {
    let roof = rect(-9.0, 2.0, 18.0, 1.0);
    Rig::new(json!([deck(), roof]), 0.0, 0.0).shift(0.0, 1.3).go(0.0, 0.0).is_at(0.0, 1.0).reports("above crushed");
    Rig::new(json!([one_way(deck()), roof]), 0.0, 0.0).shift(0.0, 1.3).go(0.0, -0.1).is_at(0.0, 0.9).reports("");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_sinking_lift_leaves_it_on_the_floor_that_it_overhangs() {
    let mut rig = Rig::new(json!([deck(), rect(2.0, -5.0, 9.0, 5.0)]), 1.8, 0.0);
    rig.go(0.0, -0.1).shift(0.0, -1.0).go(0.0, -0.1).is_at(1.8, 0.0).reports("below");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_rider_can_drop_through_a_rising_platform() {
    let mut rig = Rig::new(json!([one_way(deck())]), 0.0, 0.0);
    rig.body.drop_through();
    for _ in 0..5 {
        rig.shift(0.0, 0.1).go(0.0, -0.1);
    }
    rig.is_at(0.0, -0.4).reports("");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_drop_gets_through_a_platform_that_sinks_faster_than_the_box_falls() {
    for (wait, dx) in [(0, 0.0), (3, 0.0), (0, 0.1)] {
        let mut rig = Rig::new(json!([one_way(rect(-9.0, -0.2, 18.0, 0.2))]), 0.0, 0.0);
        rig.go(0.0, -0.1).body.drop_through();
        rig.repeat(wait + 1, 0.0, -0.05);
        for _ in 0..40 {
            rig.shift(dx, -0.2).go(0.0, -0.05).reports("");
        }
        assert!(rig.feet().y + 1.0 <= -8.0 + 1e-6, "its head is under the top, at {}", rig.feet());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_box_that_jumps_up_into_a_sinking_platform_lands_on_it() {
    let mut rig = Rig::new(json!([one_way(deck())]), 0.0, -0.3);
    rig.go(0.0, 0.2).shift(0.0, -0.2).go(0.0, -0.01).go(0.0, -0.5).is_at(0.0, -0.2).reports("below");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_new_player_or_enemy_rides_a_rising_platform_with_any_solver() {
    use raystep::{Document, Enemy, EnemySettings, Input, Player, PlayerSettings};
    for solver in ["swept", "classic", "probe"] {
        let lift = with(rect(-9.0, -0.2, 18.0, 0.2), json!({ "path": { "points": [[0, 9]], "speed": 6 } }));
        let mut level = super::world(json!([one_way(lift)]));
        let settings = json!({ "position": [0, 0.5], "controller": { "solver": solver } });
        let mut player = Player::new(PlayerSettings::from_value(&settings).unwrap()).unwrap();
        let mut enemy = Enemy::new(EnemySettings::from_value(&settings).unwrap()).unwrap();
        for _ in 0..30 {
            level.step(1.0 / 30.0).unwrap();
            player.step(&level, &Input::default(), 1.0 / 30.0).unwrap();
            enemy.step(&level, None, 1.0 / 30.0).unwrap();
        }
        for y in [player.position().y, enemy.position().y] {
            assert!((6.5 - 1e-6..=6.6 + 1e-6).contains(&y), "{solver} is at {y}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_box_on_the_seam_of_two_platforms_goes_the_same_way_in_either_order() {
    let halves = [with(rect(-2.0, -1.0, 2.0, 1.0), json!({ "id": "left" })), rect(0.0, -1.0, 2.0, 1.0)];
    for solids in [json!(halves), json!([halves[1], halves[0]])] {
        let mut rig = Rig::new(solids, 0.0, 0.0);
        rig.go(0.0, -0.1).world.move_solid("left", raystep::dvec2(-0.25, 0.0)).unwrap();
        rig.go(0.0, -0.1).is_at(-0.25, 0.0);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_player_drops_through_a_platform_that_sinks_at_any_speed() {
    use raystep::{Document, Input, Player, PlayerSettings};
    for (solver, speed) in
        ["swept", "classic", "probe"].into_iter().flat_map(|it| [0.1, 0.5, 2.0, 5.0, 12.0].map(|at| (it, at)))
    {
        for (rate, drift) in [(30, 0.0), (60, 0.0), (60, 30.0), (144, 0.0)] {
            let path = json!({ "path": { "points": [[drift, -90]], "speed": speed } });
            let mut level = super::world(json!([one_way(with(rect(-50.0, -0.2, 100.0, 0.2), path))]));
            let settings = json!({ "position": [0, 0.5], "respawnDepth": 0, "controller": { "solver": solver } });
            let mut player = Player::new(PlayerSettings::from_value(&settings).unwrap()).unwrap();
            for tick in 0..rate {
                let input = Input { down: true, jump: tick > 3, ..Input::default() };
                level.step(1.0 / f64::from(rate)).unwrap();
                player.step(&level, &input, 1.0 / f64::from(rate)).unwrap();
            }
            let over = player.position().y - level.points(0).unwrap()[2].y;
            assert!(over < -1.0, "{solver} is {over} m over a platform that sinks at {speed} m/s, at {rate} ticks");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_box_that_was_pushed_over_a_tight_shaft_sinks_into_it_once_the_push_ends() {
    let level = json!([rect(-2.0, 0.0, 1.0, 1.0), rect(-10.0, -5.0, 10.0, 5.0), rect(0.999, -5.0, 10.0, 5.0)]);
    let mut rig = Rig::new(level, -0.5, 0.0);
    rig.go(0.0, -0.1);
    for _ in 0..10 {
        rig.shift(0.1, 0.0).go(0.0, -0.1);
    }
    rig.is_at(0.5, 0.0).repeat(3, 0.0, -0.1);
    assert!((rig.feet().y + 0.3).abs() < 1e-3, "its feet are at {}", rig.feet());
}
