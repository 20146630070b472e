#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod actor;
mod ball;
mod brick_game;
mod controller;
mod document;
mod enemy;
mod error;
mod geometry;
mod hash;
mod id;
mod input;
mod lanes;
pub mod limits;
mod player;
#[cfg(feature = "bindings")]
mod rig;
mod scene;
#[cfg(feature = "schema")]
mod schema;
mod serde_documents;
mod simulation;
mod snapshot;
mod state_machine;
mod surface;
mod trace;
mod walking;
#[cfg(feature = "bindings")]
mod wasm;
mod world;

pub use actor::{Reason, Sensors, StateChange, StateGraph, Transition};
pub use ball::{Ball, BallSettings, BallSnapshot, Bounce, Reflection};
pub use brick_game::{
    Brick, BrickGame, BrickGameReport, BrickGameSettings, BrickGameSnapshot, BrickInput, BrickPhase, FanRay, Wall,
};
pub use controller::{Contacts, Controller, ControllerSettings, Memory, Snapshot, Solver};
pub use document::{Document, Name};
pub use enemy::{Enemy, EnemySettings, EnemySnapshot, EnemyState, Facing};
pub use error::{Error, ErrorKind, Result};
pub use glam::{DVec2, dvec2};
pub use id::Id;
pub use input::Input;
pub use player::{Feel, Player, PlayerSettings, PlayerSnapshot, PlayerState};
pub use scene::{Scene, Version};
#[cfg(feature = "schema")]
pub use schema::definitions;
pub use simulation::{
    BallReport, Edit, EnemyReport, Frame, LoggedChange, Measure, MoverReport, Outline, Patch, PlayerReport, Run,
    Simulation, Span,
};
pub use snapshot::SnapshotOf;
pub use state_machine::{Change, Running, StateMachine, States};
pub use surface::{Surface, Surfaces};
pub use trace::{Decision, Numbers, Purpose, Ray, RayHit, Trace};
pub use walking::{Walking, walk_speed};
pub use world::{
    AddedSolid, Hill, Hit, MovedSolid, Overlap, Path, Rect, Solid, SolidKind, SolidReport, World, WorldSettings,
    WorldSnapshot,
};
