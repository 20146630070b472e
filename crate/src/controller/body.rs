//! What one move hands to the next, and how it is reported.

use crate::document::{Allowed, settings};
use crate::geometry::{incline, normal_at};
use crate::world::{Label, Slot};
use crate::{Id, Name, World};
use glam::DVec2;
use std::sync::Arc;

settings! {
    /// What a box touches.
    pub struct Contacts {
        /// It stands on walkable ground.
        below: bool = false;
        /// It touches a face that looks down.
        above: bool = false;
        /// It touches a face on its left that is too steep to climb.
        left: bool = false;
        /// It touches a face on its right that is too steep to climb.
        right: bool = false;
        /// It walked up a slope.
        climbing: bool = false;
        /// It walked down a slope.
        descending: bool = false;
        /// The incline of that slope, or of the ground under it.
        slope_angle: f64 = 0.0, within Allowed::between(0.0, 180.0), unit "°";
        /// It is inside solids, with no room to get out.
        crushed: bool = false;
        /// The solid that it stands on.
        solid: Option<Id> = None;
        /// That solid's surface.
        surface: Option<Name> = None;
        /// The unit normal of the ground that it stands on.
        normal: Option<DVec2> = None, within Allowed::AXIS;
        /// The solid that it touches on its left or right.
        wall: Option<Id> = None;
        /// The solid that it touches above.
        ceiling: Option<Id> = None;
    }
}

/// The part of a controller that its solver moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Body {
    pub position: DVec2,
    pub touch: Touch,
    /// Told to drop through the one-way platform underfoot, and not yet clear of it.
    pub dropping: bool,
    /// It has dropped through a platform's top, and is not yet well under it.
    pub passing: bool,
}

/// [`Contacts`] as the solvers keep them: plain data, with no trigonometry done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Touch {
    pub below: bool,
    pub above: bool,
    pub left: bool,
    pub right: bool,
    pub climbing: bool,
    pub descending: bool,
    pub crushed: bool,
    /// The normal behind `slopeAngle`. Nothing may depend on the sign of its x, which a snapshot may not keep.
    pub slope: DVec2,
    pub ground: Option<Slot>,
    pub wall: Option<Slot>,
    pub ceiling: Option<Slot>,
}

impl Default for Touch {
    #[inline]
    fn default() -> Self {
        Self {
            below: false,
            above: false,
            left: false,
            right: false,
            climbing: false,
            descending: false,
            crushed: false,
            slope: DVec2::Y,
            ground: None,
            wall: None,
            ceiling: None,
        }
    }
}

impl Touch {
    /// Whether it touches a wall on the side that `direction` points to.
    pub fn wall_toward(&self, direction: f64) -> bool {
        (direction > 0.0 && self.right) || (direction < 0.0 && self.left)
    }

    pub fn set_wall(&mut self, direction: f64) {
        *(if direction > 0.0 { &mut self.right } else { &mut self.left }) = true;
    }

    pub fn report(&self, names: &Touched) -> Contacts {
        let Self { below, above, left, right, climbing, descending, crushed, .. } = *self;
        let id = |label: &Option<Label>| label.as_ref().map(|label| label.id.clone());
        Contacts {
            below,
            above,
            left,
            right,
            climbing,
            descending,
            slope_angle: incline(self.slope),
            crushed,
            solid: id(&names.ground),
            surface: names.ground.as_ref().map(|label| label.surface.clone()),
            // Adding zero turns -0 into 0.
            normal: below.then_some(self.slope + 0.0),
            wall: id(&names.wall).filter(|_| left || right),
            ceiling: id(&names.ceiling).filter(|_| above),
        }
    }

    /// The slots are left unknown: only a world can turn an id into one.
    pub fn from_report(contacts: &Contacts) -> Self {
        let Contacts { below, above, left, right, climbing, descending, crushed, .. } = *contacts;
        let slope = contacts.normal.unwrap_or_else(|| normal_at(contacts.slope_angle));
        Self { below, above, left, right, climbing, descending, crushed, slope, ..Self::default() }
    }
}

/// The solids behind a [`Touch`], by name. A name outlasts a removal or a restore, and a slot does not.
#[derive(Clone, Debug, Default)]
pub(crate) struct Touched {
    ground: Option<Label>,
    /// Where that ground was kept when it was named.
    ground_slot: Option<Slot>,
    wall: Option<Label>,
    ceiling: Option<Label>,
}

impl Touched {
    pub fn from_report(contacts: &Contacts) -> Self {
        let surface = contacts.surface.clone().unwrap_or_else(|| "default".into());
        let label = |id: &Option<Id>| id.clone().map(|id| Label { id, surface: surface.clone() });
        Self {
            ground: label(&contacts.solid),
            ground_slot: None,
            wall: label(&contacts.wall),
            ceiling: label(&contacts.ceiling),
        }
    }

    /// `is_current` says that the world is as it was when this was last called.
    #[inline]
    pub fn note(&mut self, touch: &Touch, world: &World, is_current: bool) {
        if !is_current || touch.ground != self.ground_slot {
            self.ground_slot = touch.ground;
            note(&mut self.ground, touch.ground, world);
        }
        if touch.left | touch.right | touch.above {
            self.note_sides(touch, world);
        }
    }

    /// Where its ground is now kept, given where it was.
    #[inline]
    pub fn find_ground(&self, was: Option<Slot>, world: &World) -> Option<Slot> {
        let ground = self.ground.as_ref()?;
        let is_there = |&slot: &Slot| world.solid(slot).is_some_and(|placed| placed.label.id == ground.id);
        was.filter(is_there).or_else(|| world.find(&ground.id))
    }

    #[inline(never)]
    fn note_sides(&mut self, touch: &Touch, world: &World) {
        note(&mut self.wall, touch.wall, world);
        note(&mut self.ceiling, touch.ceiling, world);
    }
}

#[inline(never)]
fn note(name: &mut Option<Label>, slot: Option<Slot>, world: &World) {
    let label = slot.and_then(|slot| world.solid(slot)).map(|placed| &placed.label);
    match (name, label) {
        (Some(name), Some(label)) if Arc::ptr_eq(&name.surface, &label.surface) => name.id.clone_from(&label.id),
        (name, label) => *name = label.cloned(),
    }
}

/// Contacts are both read and reported, and as a report they take the same form.
impl serde::Serialize for Contacts {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let Self { below, above, left, right, climbing, descending, crushed, .. } = self;
        let switches = [below, above, left, right, climbing, descending, crushed];
        let keys = ["below", "above", "left", "right", "climbing", "descending", "crushed"];
        let mut report = serializer.serialize_struct("Contacts", keys.len() + 6)?;
        keys.into_iter().zip(switches).try_for_each(|(key, switch)| report.serialize_field(key, switch))?;
        report.serialize_field("slopeAngle", &self.slope_angle)?;
        report.serialize_field("solid", &self.solid)?;
        report.serialize_field("surface", &self.surface)?;
        report.serialize_field("normal", &self.normal)?;
        report.serialize_field("wall", &self.wall)?;
        report.serialize_field("ceiling", &self.ceiling)?;
        report.end()
    }
}
