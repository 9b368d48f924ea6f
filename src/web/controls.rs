//! The commonest controls of forms, behind the macros of parts/form.html. Each is a template of its own for the same
//! reason as the parts of the [frame](super::frame).

use askama::Template;

use crate::web::fields::Fields;

#[derive(Template)]
#[template(path = "controls/attributes.html")]
pub struct Attributes<'a> {
    f: &'a Fields<'a>,
    name: &'a str,
}

#[derive(Template)]
#[template(path = "controls/problem.html")]
pub struct Problem<'a> {
    f: &'a Fields<'a>,
    name: &'a str,
}

#[derive(Template)]
#[template(path = "controls/input.html")]
pub struct Input<'a> {
    f: &'a Fields<'a>,
    name: &'a str,
    label: &'a str,
    value: String,
    kind: &'a str,
    complete: &'a str,
    required: bool,
}

#[derive(Template)]
#[template(path = "controls/textarea.html")]
pub struct Textarea<'a> {
    f: &'a Fields<'a>,
    name: &'a str,
    label: &'a str,
    value: String,
    rows: u8,
}

#[derive(Template)]
#[template(path = "controls/checkbox.html")]
pub struct Checkbox<'a> {
    f: &'a Fields<'a>,
    name: &'a str,
    label: &'a str,
    is_checked: bool,
}

impl Fields<'_> {
    pub fn control<'a>(&'a self, name: &'a str) -> Attributes<'a> {
        Attributes { f: self, name }
    }

    pub fn problem_text<'a>(&'a self, name: &'a str) -> Problem<'a> {
        Problem { f: self, name }
    }

    pub fn input<'a>(
        &'a self,
        name: &'a str,
        label: &'a str,
        value: String,
        kind: &'a str,
        complete: &'a str,
        required: bool,
    ) -> Input<'a> {
        Input { f: self, name, label, value, kind, complete, required }
    }

    pub fn textarea<'a>(&'a self, name: &'a str, label: &'a str, value: String, rows: u8) -> Textarea<'a> {
        Textarea { f: self, name, label, value, rows }
    }

    pub fn checkbox<'a>(&'a self, name: &'a str, label: &'a str, default: bool) -> Checkbox<'a> {
        Checkbox { f: self, name, label, is_checked: self.checked(name, default) }
    }
}
