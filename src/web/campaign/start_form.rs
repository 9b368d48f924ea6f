//! The fields that a new campaign and a sequel share.

use rules::campaign::{Ruleset, WallTime};
use rules::digest;
use serde::Deserialize;
use strum::EnumString;

use crate::app::Token;
use crate::web::Result;
use crate::web::error::FieldError;
use crate::web::form::{AsSent, DateTime, Name, Optional, Parse, Picked, Tick};
use crate::web::request::RequestContext;

#[derive(Deserialize)]
pub struct StartForm {
    pub name: Name,
    no_clock: Tick,
    /// It counts only if there is a clock.
    deadline: AsSent,
    /// The page picks neither. It is checked last, as it stands last on the page.
    plays: Optional<Picked<Plays>>,
}

#[derive(Clone, Copy, PartialEq, EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Plays {
    Yes,
    No,
}

impl StartForm {
    /// None for a campaign with no deadlines. With no orders nobody is asked: it follows from the rules and from `now`.
    pub fn first_deadline(&self, rules: &Ruleset, now: WallTime) -> Result<Option<WallTime>> {
        if self.no_clock.0 {
            return Ok(None);
        }
        if !rules.has_orders() && self.deadline.0.is_empty() {
            return Ok(Some(rules.first_deadline(now)));
        }
        Ok(Some(DateTime::parse(&self.deadline.0).map_err(|error| error.at("deadline"))?))
    }

    pub fn curator_plays(&self) -> Result<bool> {
        Ok(self.plays.0.ok_or(FieldError::NotAChoice.at("plays"))? == Plays::Yes)
    }
}

/// The same for a form that is sent twice, so that it makes one campaign.
pub fn invitation(request: &RequestContext) -> Result<Token> {
    let fields: Vec<_> = request.posted.fields().collect();
    request.link_made_by(&request.posted.id(&digest(&fields)))
}
