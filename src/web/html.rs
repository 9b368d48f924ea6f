//! Small helpers for templates.

use std::fmt::Display;

use rules::campaign::UnitRole;
use strum::VariantArray;

/// A value of an enum, as forms and stylesheets spell it.
pub fn code<T: Copy + Into<&'static str>>(value: &T) -> &'static str {
    (*value).into()
}

/// Whether a form would send the two values alike.
pub fn same_value(one: impl Display, other: impl Display) -> bool {
    one.to_string() == other.to_string()
}

pub fn unit_roles() -> &'static [UnitRole] {
    UnitRole::VARIANTS
}

pub fn picture_layouts() -> &'static [maps::PictureLayout] {
    maps::PictureLayout::VARIANTS
}
