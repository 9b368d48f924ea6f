//! The parts that stand around every page.
//!
//! Askama copies a layout, an included file and a macro into each page that uses it, and the compiler then checks every
//! copy. A part that is a template of its own is compiled once.

use askama::Template;

use crate::urls;
use crate::web::request::RequestContext;
use crate::web::{assets, html};

#[derive(Template)]
#[template(path = "frame/asset_links.html")]
pub struct AssetLinks;

#[derive(Template)]
#[template(path = "frame/header.html")]
pub struct Header<'a> {
    request: &'a RequestContext,
}

#[derive(Template)]
#[template(path = "frame/fleet_header.html")]
pub struct FleetHeader<'a> {
    request: &'a RequestContext,
}

/// What was just done, or why it was refused.
#[derive(Template)]
#[template(path = "frame/messages.html")]
pub struct Messages<'a> {
    request: &'a RequestContext,
}

impl RequestContext {
    pub fn asset_links(&self) -> AssetLinks {
        AssetLinks
    }

    pub fn header(&self) -> Header<'_> {
        Header { request: self }
    }

    pub fn fleet_header(&self) -> FleetHeader<'_> {
        FleetHeader { request: self }
    }

    pub fn messages(&self) -> Messages<'_> {
        Messages { request: self }
    }
}
