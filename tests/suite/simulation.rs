use super::support::{assert_near, named, rect};
use raystep::{Document, Input, Measure, Scene, Simulation};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

fn scene(more: Value) -> Scene {
    let floor = named("floor", rect(-100.0, -1.0, 200.0, 1.0));
    Scene::from_value(&json!({ "solids": [floor], "player": { "position": [0, 0.5] } }))
        .unwrap()
        .patched(&more)
        .unwrap()
}

/// A run of the player on a floor, at its last tick.
fn played(more: Value, inputs: Value) -> Simulation {
    let run = json!({ "scene": scene(more).to_value(), "inputs": inputs });
    let mut simulation = Simulation::load(&run.to_string()).unwrap();
    simulation.seek(simulation.length()).unwrap();
    simulation
}

fn walked(more: Value) -> Simulation {
    played(more, json!([{ "ticks": 200, "move": 1 }]))
}

fn speed(value: f64) -> Value {
    json!({ "player": { "maxSpeed": value } })
}

fn speeds_at<const N: usize>(simulation: &mut Simulation, ticks: [u32; N]) -> [f64; N] {
    ticks.map(|tick| {
        simulation.seek(tick).unwrap();
        simulation.scene().player.max_speed
    })
}

fn saved(simulation: &Simulation) -> Value {
    serde_json::from_str(&simulation.save().unwrap()).unwrap()
}

#[wasm_bindgen_test(unsupported = test)]
fn an_edit_from_the_start_gives_the_run_of_the_edited_scene() {
    let mut simulation = walked(json!({}));
    assert_ne!(simulation.hash(), walked(speed(3.0)).hash());
    simulation.edit(&speed(3.0), 0).unwrap();
    assert_eq!((simulation.tick(), simulation.hash()), (200, walked(speed(3.0)).hash()));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_edit_holds_from_its_tick_and_drops_later_ones_of_the_same_path_only() {
    let mut simulation = walked(json!({}));
    simulation.edit(&json!({ "player": { "maxSpeed": 3, "jumpHeight": 1 } }), 128).unwrap();
    assert_eq!(speeds_at(&mut simulation, [127, 128, 200]), [6.0, 3.0, 3.0]);
    simulation.edit(&speed(4.0), 50).unwrap();
    assert_eq!(speeds_at(&mut simulation, [49, 50, 200]), [6.0, 4.0, 4.0]);
    assert_eq!(simulation.scene().player.jump_height, 1.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_dragged_slider_leaves_one_edit() {
    let mut simulation = walked(json!({}));
    for value in [5.0, 4.0, 3.0] {
        simulation.edit(&speed(value), 10).unwrap();
    }
    assert_eq!(saved(&simulation)["edits"], json!([{ "tick": 10, "patch": speed(3.0) }]));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_edits_of_a_file_apply_in_order_of_tick_and_then_as_listed() {
    let edits = [(9, 1.0), (5, 2.0), (5, 3.0), (0, 4.0)].map(|(tick, to)| json!({ "tick": tick, "patch": speed(to) }));
    let mut simulation = Simulation::load(&json!({ "inputs": [{ "ticks": 9 }], "edits": edits }).to_string()).unwrap();
    assert_eq!(speeds_at(&mut simulation, [0, 5, 9]), [4.0, 3.0, 1.0]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_step_from_the_past_drops_the_later_inputs_and_edits() {
    let mut simulation = walked(json!({}));
    simulation.edit(&speed(4.0), 100).unwrap();
    simulation.edit(&speed(3.0), 101).unwrap();
    simulation.seek(100).unwrap();
    simulation.step(&Input::default()).unwrap();
    assert_eq!((simulation.length(), simulation.scene().player.max_speed), (101, 4.0));
    assert_eq!(saved(&simulation)["inputs"], json!([{ "ticks": 100, "move": 1.0 }, { "ticks": 1 }]));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_refused_call_says_why_and_changes_nothing() {
    let mut simulation = walked(json!({ "enemies": [{ "id": "guard", "position": [-9, 0.5] }] }));
    simulation.edit(&json!({ "surfaces": { "tar": {} } }), 0).unwrap();
    simulation.edit(&json!({ "solids": { "floor": { "surface": "tar" } } }), 20).unwrap();
    let before = (simulation.hash(), simulation.save());
    let late = "can be changed only from tick 0";
    let refusals = [
        (simulation.seek(201), "tick: must be a whole number from 0 to 200, got 201".into()),
        (simulation.edit(&speed(1.0), 201), "fromTick: must be a whole number from 0 to 200, got 201".into()),
        (simulation.step(&Input { move_: 2.0, ..Input::default() }), "move: must be a number from -1 to 1".into()),
        (simulation.edit(&json!({ "hasPlayer": false, "tickRate": 30 }), 1), format!("tickRate: {late}")),
        (simulation.edit(&json!({ "player": { "position": [1, 1] } }), 1), format!("player.position: {late}")),
        (
            simulation.edit(&json!({ "enemies": { "guard": { "position": [1, 1] }, "other": {} } }), 1),
            format!("enemies.guard.position: {late}"),
        ),
        (
            simulation.edit(&json!({ "surfaces": { "tar": null } }), 0),
            "edits: in the edit at tick 20, solids.floor.surface: must be".into(),
        ),
    ];
    for (result, start) in refusals {
        let message = result.unwrap_err().to_string();
        assert!(message.starts_with::<&String>(&start), "{message}");
    }
    assert_eq!((simulation.hash(), simulation.save()), before);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_ramp_that_swings_into_the_player_lifts_it() {
    for solver in ["swept", "classic", "probe"] {
        let mut simulation =
            played(json!({ "player": { "controller": { "solver": solver } } }), json!([{ "ticks": 20 }]));
        simulation.edit(&json!({ "solids": { "ramp": { "hill": { "foot": [-4.5, 0] } } } }), 10).unwrap();
        assert_near(simulation.player().position().y, if solver == "probe" { 2.6 } else { 2.5 }, 1e-6);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_player_that_joins_late_is_not_carried_by_moves_that_it_missed() {
    let conveyor = json!({ "hasPlayer": false, "solids": { "floor": { "path": { "points": [[9, 0]], "speed": 6 } } } });
    let mut simulation = played(conveyor, json!([{ "ticks": 21 }]));
    simulation.edit(&json!({ "hasPlayer": true }), 20).unwrap();
    assert_near(simulation.player().position().x, 0.1, 1e-9);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_twins_patch_applies_last_even_over_a_reset_or_a_new_list() {
    let mut simulation = walked(json!({}));
    simulation.edit(&speed(3.0), 10).unwrap();
    simulation.edit(&json!({ "solids": [{ "id": "floor", "rect": { "y": -1, "width": 50 } }] }), 20).unwrap();
    simulation.edit(&json!({ "player": { "controller": null } }), 30).unwrap();
    let patch = json!({ "player": { "maxSpeed": 5, "controller": { "stepHeight": 1 } }, "solids": { "floor": { "surface": "ice" } } });
    let mut twin = simulation.twin(&patch).unwrap();
    assert_eq!((&*twin.scene().solids[0].surface, twin.scene().player.controller.step_height), ("ice", 1.0));
    assert_eq!(speeds_at(&mut twin, [0, 10, 200]), [5.0; 3]);
    assert_eq!(simulation.scene().player.max_speed, 3.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn an_edit_that_reorders_or_removes_solids_leaves_the_right_names_in_the_contacts() {
    let floor = named("floor", rect(-9.0, -1.0, 18.0, 1.0));
    let (wall, roof) = (named("wall", rect(1.0, 0.0, 1.0, 1.0)), named("roof", rect(-9.0, 1.0, 18.0, 1.0)));
    let far = named("far", rect(30.0, 20.0, 1.0, 1.0));
    let names_after = |solids: Value| {
        let mut simulation =
            walked(json!({ "solids": [floor, wall, roof], "player": { "controller": { "size": [1, 1] } } }));
        simulation.edit(&json!({ "solids": solids }), 100).unwrap();
        simulation.seek(100).unwrap();
        let contacts = simulation.player().contacts();
        (contacts.wall, contacts.ceiling)
    };
    assert_eq!(names_after(json!([floor, far, wall, roof])), (Some("wall".into()), Some("roof".into())));
    assert_eq!(names_after(json!([floor, far])), (None, None));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_twin_does_not_bring_back_a_solid_that_an_edit_removes() {
    let mut simulation = walked(json!({}));
    simulation.edit(&json!({ "solids": { "floor": null } }), 100).unwrap();
    let twin = simulation.twin(&json!({ "solids": { "floor": { "surface": "ice" } } })).unwrap();
    assert_eq!(twin.scene().solids, []);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_saved_run_writes_every_value_in_its_scene_and_its_edits() {
    let mut simulation = walked(speed(3.0));
    simulation
        .edit(&json!({ "player": { "maxSpeed": null }, "solids": { "crate": { "rect": { "x": -9 } } } }), 10)
        .unwrap();
    let run = saved(&simulation);
    assert_eq!((&run["version"], &run["scene"]), (&json!(1), &scene(speed(3.0)).to_value()));
    assert_eq!(run["scene"]["player"]["controller"]["skinWidth"], 0.015);
    assert_eq!(run["scene"]["surfaces"]["ice"]["groundFriction"], 0.5);
    let shape = json!({ "x": -9.0, "y": 0.0, "width": 1.0, "height": 1.0 });
    let added = json!({ "id": "crate", "rect": shape, "surface": "default", "layer": "ground", "oneWay": false });
    assert_eq!(run["edits"][0]["patch"], json!({ "player": { "maxSpeed": 6.0 }, "solids": { "crate": added } }));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_loaded_run_takes_an_earlier_edit_as_the_original_does() {
    let mut original = walked(json!({ "solids": { "old": { "rect": { "x": -5 } } } }));
    original.edit(&json!({ "solids": { "old": null, "new": { "rect": { "x": -9 } } } }), 10).unwrap();
    let mut loaded = Simulation::load(&original.save().unwrap()).unwrap();
    for simulation in [&mut original, &mut loaded] {
        simulation.edit(&json!({ "solids": { "floor": { "surface": "mud" } } }), 0).unwrap();
        simulation.seek(200).unwrap();
    }
    assert_eq!((loaded.scene(), loaded.hash()), (original.scene(), original.hash()));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_hash_covers_what_moves_and_not_settings_or_history() {
    let rested = |more: Value, ticks: u32| played(more, json!([{ "ticks": ticks }])).hash();
    assert_eq!(rested(json!({}), 5), rested(speed(3.0), 50));
    let mover = json!({ "solids": { "lift": { "rect": { "x": 9 }, "path": { "points": [[0, 9]] } } } });
    let others = [json!({ "enemies": [{ "position": [9, 0.5] }] }), json!({ "balls": [{ "velocity": [1, 1] }] })];
    for more in others.into_iter().chain([mover]) {
        assert_ne!(rested(more.clone(), 5), rested(more, 6));
    }
}

#[track_caller]
fn assert_measures(simulation: &mut Simulation, expected: &[(Measure, f64)]) {
    for &(measure, value) in expected {
        let actual = simulation.measure(measure).unwrap();
        assert!((actual - value).abs() < 1e-3, "{measure:?} is {actual}, not {value}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_players_measures_cover_the_whole_run_from_any_tick() {
    use Measure::*;
    let mut jump =
        played(json!({ "player": { "softTop": 0, "timeToTop": 0.41 } }), json!([{ "ticks": 90, "jump": true }]));
    jump.seek(3).unwrap();
    let expected = [(Jumps, 1.0), (Highest, 4.5), (Lowest, 0.5), (AirborneTicks, 49.0), (StateChanges, 3.0)];
    assert_measures(&mut jump, &expected);
    let changes: Vec<_> = jump.changes().iter().map(|change| (change.tick, change.to)).collect();
    assert_eq!(changes, [(1, "jump"), (25, "fall"), (50, "idle")]);
    assert_eq!((jump.tick(), jump.measure(ExitAngle)), (3, None));

    let mut stop = played(json!({}), json!([{ "ticks": 60, "move": 1 }, { "ticks": 200 }]));
    assert_measures(&mut stop, &[(StoppingDistance, 0.158), (StuckTicks, 0.0)]);
    stop.edit(&json!({ "solids": { "floor": { "surface": "ice" } } }), 40).unwrap();
    assert_measures(&mut stop, &[(StoppingDistance, 5.333)]);

    let mut blocked = walked(json!({ "solids": { "wall": { "rect": { "x": 0.5 } } } }));
    assert_measures(&mut blocked, &[(StuckTicks, 200.0), (Distance, 0.0), (DepthInside, 0.0)]);
    let mut fall = played(json!({ "solids": [] }), json!([{ "ticks": 80 }]));
    assert_measures(&mut fall, &[(Respawns, 2.0), (FallSpeed, 24.0)]);
    let player = json!({ "position": [0, 2], "controller": { "solver": "classic" } });
    let spike = json!({ "spike": { "points": [[-0.1, 0], [0.1, 0], [0, 0.8]] } });
    assert_measures(
        &mut played(json!({ "player": player, "solids": spike }), json!([{ "ticks": 40 }])),
        &[(DepthInside, 0.8)],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn enemies_balls_and_the_brick_game_have_measures() {
    use Measure::*;
    let guarded = json!({ "enemies": [{ "position": [-2.5, 0.5] }] });
    assert_measures(
        &mut played(guarded, json!([{ "ticks": 40 }])),
        &[(ChaseTicks, 10.0), (AttackTicks, 30.0), (Hits, 1.0)],
    );
    let patrol = json!({ "hasPlayer": false, "enemies": [{ "position": [99, 0.5] }] });
    assert_measures(&mut played(patrol, json!([{ "ticks": 60 }])), &[(Turns, 1.0)]);
    let ball = json!({ "hasPlayer": false, "balls": [{ "position": [0, 1], "velocity": [3, -3] }] });
    assert_measures(&mut played(ball, json!([{ "ticks": 60 }])), &[(ExitAngle, 45.0), (Bounces, 1.0), (Distance, 3.0)]);
    let mut bricks = played(json!({ "hasPlayer": false, "brickGame": {} }), json!([{ "ticks": 150, "jump": true }]));
    let score = bricks.frame().brick_game.unwrap().score;
    assert!(score > 0);
    assert_measures(&mut bricks, &[(Score, score.into())]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_box_that_has_not_stopped_has_no_stopping_distance() {
    let distance = |more: Value, inputs: Value| played(more, inputs).measure(Measure::StoppingDistance);
    let run_and_wait = |ticks: u32| json!([{ "ticks": 60, "move": 1 }, { "ticks": ticks }]);
    let ice = |width: f64| json!({ "solids": { "floor": { "surface": "ice", "rect": { "width": width } } } });
    assert_eq!(distance(json!({}), run_and_wait(0)), None, "it is still steered");
    assert_eq!(distance(ice(200.0), run_and_wait(30)), None, "it is still sliding");
    assert_eq!(distance(ice(107.0), run_and_wait(300)), None, "it slid off the end, and came back to its start");

    let stop_and_hop = json!([{ "ticks": 60, "move": 1 }, { "ticks": 30 }, { "ticks": 5, "jump": true }]);
    assert_near(distance(json!({}), stop_and_hop).unwrap(), 0.158, 1e-3);
    assert_eq!(distance(json!({}), json!([{ "ticks": 9 }])), Some(0.0));
}
