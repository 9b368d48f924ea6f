//! The parts that most of a campaign's pages have. Each is a template of its own for the same reason as those of the
//! [frame](crate::web::frame).

use std::fmt::Display;

use askama::Template;
use rules::campaign::{SeatId, Stage, TurnNumber};

use crate::urls::{self, Page};
use crate::web::campaign::context::CampaignContext;
use crate::web::campaign::map_png;
use crate::web::request::RequestContext;
use crate::web::{assets, html};
use crate::wording::{self, Line};

#[derive(Template)]
#[template(path = "frame/campaign_header.html")]
pub struct Header<'a> {
    cx: &'a CampaignContext,
    request: &'a RequestContext,
}

#[derive(Template)]
#[template(path = "frame/next_step.html")]
pub struct NextStepLink<'a> {
    cx: &'a CampaignContext,
}

#[derive(Template)]
#[template(path = "frame/desk_tabs.html")]
pub struct DeskTabs<'a> {
    cx: &'a CampaignContext,
}

#[derive(Template)]
#[template(path = "frame/link_preview.html")]
pub struct LinkPreview<'a> {
    cx: &'a CampaignContext,
    heading: String,
    excerpt: String,
    turn: TurnNumber,
}

#[derive(Template)]
#[template(path = "parts/army_link.html")]
pub struct ArmyLink<'a> {
    cx: &'a CampaignContext,
    seat: SeatId,
}

#[derive(Template)]
#[template(path = "parts/rule_link.html")]
pub struct RuleLink<'a> {
    cx: &'a CampaignContext,
    number: String,
}

#[derive(Template)]
#[template(path = "parts/lines.html")]
pub struct Lines<'a> {
    cx: &'a CampaignContext,
    all: Vec<&'a Line>,
    has_emblems: bool,
}

impl CampaignContext {
    pub fn header(&self) -> Header<'_> {
        Header { cx: self, request: &self.request }
    }

    pub fn next_step_link(&self) -> NextStepLink<'_> {
        NextStepLink { cx: self }
    }

    pub fn desk_tabs(&self) -> DeskTabs<'_> {
        DeskTabs { cx: self }
    }

    pub fn link_preview(&self, heading: impl Display, excerpt: impl Display, turn: TurnNumber) -> LinkPreview<'_> {
        LinkPreview { cx: self, heading: heading.to_string(), excerpt: excerpt.to_string(), turn }
    }

    pub fn army_link(&self, seat: &SeatId) -> ArmyLink<'_> {
        ArmyLink { cx: self, seat: *seat }
    }

    pub fn rule_link(&self, number: impl Display) -> RuleLink<'_> {
        RuleLink { cx: self, number: number.to_string() }
    }

    pub fn lines<'a>(&'a self, all: impl Iterator<Item = &'a Line>, has_emblems: bool) -> Lines<'a> {
        Lines { cx: self, all: all.collect(), has_emblems }
    }
}
