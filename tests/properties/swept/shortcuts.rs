//! All that a box keeps from move to move only saves work. A box that keeps nothing, and one that is traced and so
//! never coasts, must go the same way as an ordinary one.

use super::rubble::{room, shard};
use super::{Outline, any_box, moved, origin, slab, spawn};
use crate::properties::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use raystep::{
    Controller, ControllerSettings, DVec2, Document, Id, Path, Snapshot, Solid, SolidKind, Surfaces, World, dvec2,
};

use serde_json::json;
use std::f64::consts::TAU;

/// What a game may do between two moves.
#[derive(Clone, Copy, Debug)]
enum Event {
    Nothing,
    DropThrough,
    Resize(f64),
    /// A teleport, by a little.
    Shift(f64),
    /// A block appears just ahead.
    Build,
    /// The same for a trigger.
    Trap,
    /// The last of those goes again.
    Clear,
    /// The ordinary box is traced, or is no longer.
    Watch(bool),
    /// Another step height, skin width and steepest slope, and one solid to ignore.
    Configure(f64, f64, f64, u32),
    /// The last solid to be built, or else the first of the level, moves.
    Nudge(f64),
}

fn event() -> impl Strategy<Value = Event> {
    prop_oneof![
        1 => Just(Event::Nothing),
        1 => Just(Event::DropThrough),
        1 => (0.6..1.4).prop_map(Event::Resize),
        1 => (-0.5..0.5).prop_map(Event::Shift),
        2 => Just(Event::Build),
        1 => Just(Event::Trap),
        2 => Just(Event::Clear),
        1 => prop::bool::weighted(0.3).prop_map(Event::Watch),
        1 => (0.0..0.6, 0.0..0.05, 20.0..70.0, 0..10_u32)
            .prop_map(|(step, skin, angle, ignored)| Event::Configure(step, skin, angle, ignored)),
        1 => (-0.3..0.3).prop_map(Event::Nudge),
    ]
}

/// Terraces of separate tiles, whose round numbers a box lands on exactly.
fn tiles() -> impl Strategy<Value = Vec<Outline>> {
    vec(-5..-1, 12).prop_map(|tops| {
        let column = |(x, top): (i32, i32)| (-6..top).map(move |y| (f64::from(x), f64::from(y)));
        (-6..).zip(tops).flat_map(column).map(|(x, y)| slab(x, y, x + 1.0, y + 1.0)).collect()
    })
}

/// Overlapping rocks on the floor. Round ones put more than a hundred edges near the box.
fn rocks() -> impl Strategy<Value = Vec<Outline>> {
    let rock = (-6.0..6.0, 0.1..0.9, 0.0..TAU, prop_oneof![Just(5), Just(24)]).prop_map(|(x, height, turn, sides)| {
        let corner = |side| DVec2::from_angle(turn + TAU * f64::from(side) / f64::from(sides)) * dvec2(0.6, height);
        (0..sides).map(|side| dvec2(x, -6.0) + corner(side)).collect()
    });
    vec(rock, 14)
}

/// Each outline is plain, or else one-way, a belt, a lift or a ladder, by its number in `sorts`.
fn level(outlines: Vec<Outline>, sorts: &[u8], has_ladders: bool) -> World {
    let walls = outlines.len() - 4;
    let solid = |(place, outline): (usize, Outline)| match sorts.get(place).filter(|_| place < walls) {
        Some(0) => Solid { one_way: true, ..Solid::polygon(outline) },
        Some(1) => Solid { surface: "belt".into(), ..Solid::polygon(outline) },
        Some(2) => {
            let path = Path { points: vec![dvec2(2.0, 1.0)], ..Path::default() };
            Solid { path: Some(path), ..Solid::polygon(outline) }
        }
        Some(3) if has_ladders => Solid { kind: SolidKind::Ladder, ..Solid::polygon(outline) },
        _ => Solid::polygon(outline),
    };
    let surfaces: Surfaces = serde_json::from_value(json!({ "belt": { "beltSpeed": 2 } })).unwrap();
    World::with_surfaces(&outlines.into_iter().enumerate().map(solid).collect::<Vec<_>>(), surfaces).unwrap()
}

fn forgetful(body: &Controller, settings: &ControllerSettings) -> Controller {
    let mut fresh = spawn(DVec2::ZERO, settings);
    fresh.restore(&body.snapshot()).unwrap();
    fresh
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_box_goes_the_same_way_to_the_bit_whatever_it_has_kept(
        (settings, origin) in (any_box(), origin()),
        step_height in prop_oneof![Just(0.0), 0.1..0.6],
        outlines in prop_oneof![tiles(), rocks(), vec(shard(), 10)],
        (sorts, is_stepped) in (vec(0..12_u8, 0..20), any::<bool>()),
        // No move coasts in a level with a ladder, so few levels have any.
        has_ladders in prop::bool::weighted(0.2),
        runs in vec((prop_oneof![Just(0.125), Just(-0.1), -0.3..0.3], 0.0..0.3, event(), 0..40), 10),
    ) {
        let mut settings = ControllerSettings { step_height, stands_on_ladders: true, ..settings };
        let mut world = level(moved(&room(outlines, &settings), origin), &sorts, has_ladders);
        let mut bodies = [(); 3].map(|()| spawn(origin, &settings));
        bodies[1].set_tracing(true);
        let (mut rise, mut built) = (0.0, Vec::new());
        for (run, jump, event, event_tick) in runs {
            for tick in 0..40 {
                bodies[2] = forgetful(&bodies[2], &settings);
                let place = bodies[0].position();
                match if tick == event_tick { event } else { Event::Nothing } {
                    Event::Nothing => {}
                    Event::DropThrough => bodies.iter_mut().for_each(Controller::drop_through),
                    Event::Resize(scale) => for body in &mut bodies {
                        body.resize(&world, settings.size * scale).unwrap();
                    },
                    Event::Shift(by) => for body in &mut bodies {
                        body.restore(&Snapshot { position: place + by, ..Snapshot::default() }).unwrap();
                    },
                    Event::Build | Event::Trap => {
                        let corner = place + dvec2(run * 12.0, 0.0);
                        let kind = if matches!(event, Event::Trap) { SolidKind::Trigger } else { SolidKind::Solid };
                        let block = Solid { kind, ..Solid::rectangle(corner.x, corner.y, 0.5, 0.5) };
                        built.push(world.add(&block).unwrap());
                    }
                    Event::Clear => built.pop().into_iter().for_each(|id| world.remove(id).unwrap()),
                    Event::Watch(on) => bodies[0].set_tracing(on),
                    Event::Configure(step_height, skin_width, max_climb_angle, ignored) => {
                        let ignore = vec![Id::Place(ignored)];
                        settings = ControllerSettings { step_height, skin_width, max_climb_angle, ignore, ..settings };
                        bodies.iter_mut().for_each(|body| body.set_settings(settings.clone()).unwrap());
                    }
                    Event::Nudge(by) => {
                        world.move_solid(built.last().cloned().unwrap_or(Id::Place(0)), DVec2::splat(by)).unwrap();
                    }
                }
                if is_stepped {
                    world.step(1.0 / 60.0).unwrap();
                }
                for body in &mut bodies {
                    body.move_by(&world, dvec2(run, rise)).unwrap();
                }
                let [ordinary, traced, fresh] = bodies.each_ref().map(|body| body.snapshot().to_value().to_string());
                prop_assert_eq!(&ordinary, &traced);
                prop_assert_eq!(&ordinary, &fresh);
                let push = if tick == 18 { jump } else { 0.0 };
                rise = if bodies[0].grounded() { push } else { rise } - 0.015;
            }
        }
    }
}
