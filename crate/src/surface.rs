//! What the ground is made of: the table of friction values.

use crate::document::{Allowed, Field, Form, check_name, entries, settings, version_of_items};
use crate::{Document, Error, ErrorKind, Name, Result};
use serde_json::Value;

settings! {
    /// How one kind of ground grips.
    pub struct Surface {
        /// Grip when turning round, and the base of braking friction. Too much feels glued; too little skates.
        ground_friction: f64 = 8.0, within Allowed::NOT_NEGATIVE, unit "/s", slider(0.0, 20.0, 0.1);
        /// Multiplies the friction while braking. Too much stops dead; too little coasts.
        braking_friction_factor: f64 = 2.0, within Allowed::NOT_NEGATIVE, unit "×", slider(0.0, 5.0, 0.1);
        /// Braking that does not fade with speed. Too much stops dead; at zero the box creeps for a long time.
        braking_deceleration: f64 = 20.0, within Allowed::NOT_NEGATIVE, unit "m/s²", slider(0.0, 40.0, 0.1);
        /// Multiplies the walker's acceleration. Too much starts with a jerk; too little is slow to get going.
        acceleration_scale: f64 = 1.0, within Allowed::between(0.0, 100.0), unit "×", slider(0.0, 3.0, 0.05);
        /// How fast it carries what stands on it, to the right if positive. Too much outruns a walker.
        belt_speed: f64 = 0.0, unit "m/s", slider(-10.0, 10.0, 0.1), since 2;
        /// How the playground paints it, as `#rrggbb`.
        color: Option<Name> = None;
    }
    checked by check_color;
}

impl Surface {
    fn check_color(&self) -> Result {
        let is_hex = |digits: &str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        match &self.color {
            Some(color) if !color.strip_prefix('#').is_some_and(is_hex) => {
                Err(Error::not(ErrorKind::NotColor, &"a colour such as #a8e0f5", &color.value()).at("color"))
            }
            _ => Ok(()),
        }
    }
}

/// Name, the first four numbers in the order of [`Surface`], and colour.
const BUILT_IN: [(&str, [f64; 4], Option<&str>); 4] = [
    ("default", [8.0, 2.0, 20.0, 1.0], None),
    ("ice", [0.5, 1.0, 1.5, 1.0], Some("#8fd8f4")),
    ("mud", [14.0, 2.0, 30.0, 0.25], Some("#b08a5e")),
    ("rubber", [20.0, 3.0, 40.0, 2.5], Some("#e58a94")),
];

/// Surfaces by name. The built-in `default`, `ice`, `mud` and `rubber` are always there, and can be changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Surfaces {
    /// Sorted by name.
    rows: Vec<(Name, Surface)>,
}

impl Surfaces {
    /// The surface of this name.
    pub fn get(&self, name: &str) -> Option<&Surface> {
        self.find(name).ok().map(|place| &self.rows[place].1)
    }

    /// Adds a surface, or replaces the one of that name.
    pub fn set(&mut self, name: &str, surface: Surface) {
        match self.find(name) {
            Ok(place) => self.rows[place].1 = surface,
            Err(place) => self.rows.insert(place, (name.into(), surface)),
        }
    }

    /// Every surface, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&Name, &Surface)> {
        self.rows.iter().map(|(name, surface)| (name, surface))
    }

    pub(crate) fn has_belts(&self) -> bool {
        self.rows.iter().any(|(_, surface)| surface.belt_speed != 0.0)
    }

    pub(crate) fn check_has(&self, name: &str) -> Result {
        const MOST_LISTED: usize = 20;
        self.find(name).map(drop).map_err(|_| {
            let known: Vec<&str> = self.iter().map(|(name, _)| &**name).take(MOST_LISTED).collect();
            let allowed = format!("a surface in the table ({})", known.join(", "));
            Error::not(ErrorKind::NotAChoice, &allowed, &name.into()).with_choices(&known).at("surface")
        })
    }

    /// The table's own copy of a name, if it has one.
    pub(crate) fn shared<'a>(&'a self, name: &'a Name) -> &'a Name {
        self.find(name).map_or(name, |place| &self.rows[place].0)
    }

    pub(crate) fn find(&self, name: &str) -> std::result::Result<usize, usize> {
        self.rows.binary_search_by(|(known, _)| (**known).cmp(name))
    }

    fn merge_row(&mut self, name: &str, patch: &Value) -> Result {
        check_name(name)?;
        let built_in = Self::default().get(name).cloned();
        if !patch.is_null() {
            let mut surface = self.get(name).cloned().unwrap_or_default().patched(patch)?;
            // A saved row cannot say "no colour", so a built-in one would get its own back on loading.
            surface.color = surface.color.or(built_in.and_then(|built_in| built_in.color));
            self.set(name, surface);
        } else if let Some(built_in) = built_in {
            self.set(name, built_in);
        } else if let Ok(place) = self.find(name) {
            self.rows.remove(place);
        }
        Ok(())
    }
}

impl Default for Surfaces {
    fn default() -> Self {
        let row = |&(name, numbers, color): &(&str, [f64; 4], Option<&str>)| {
            let [ground_friction, braking_friction_factor, braking_deceleration, acceleration_scale] = numbers;
            let color = color.map(Name::from);
            let surface = Surface {
                ground_friction,
                braking_friction_factor,
                braking_deceleration,
                acceleration_scale,
                color,
                ..Surface::default()
            };
            (name.into(), surface)
        };
        Self { rows: BUILT_IN.iter().map(row).collect() }
    }
}

impl Document for Surfaces {}

impl Field for Surfaces {
    fn merge(&mut self, patch: &Value, _: &Allowed) -> Result {
        if patch.is_null() {
            *self = Self::default();
            return Ok(());
        }
        entries(patch)?.iter().try_for_each(|(name, row)| self.merge_row(name, row).map_err(|error| error.at(name)))
    }

    fn check(&self, _: &Allowed) -> Result {
        self.iter().try_for_each(|(name, row)| check_name(name).and(row.validate()).map_err(|error| error.at(name)))
    }

    fn value(&self) -> Value {
        self.write(Form::Whole)
    }

    fn version_of(value: &Value) -> u32 {
        version_of_items(value, Surface::version_of)
    }

    fn write(&self, form: Form) -> Value {
        let mut table = serde_json::Map::new();
        for (name, surface) in self.iter() {
            table.insert(name.to_string(), surface.write(form));
        }
        Value::Object(table)
    }
}

#[cfg(feature = "schema")]
impl crate::document::schema::Describe for Surfaces {
    fn describe(schemas: &mut crate::document::schema::Schemas) -> Value {
        crate::document::schema::table_of::<Surface>(schemas)
    }
}
