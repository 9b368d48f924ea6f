//! Choosing an island: its players, its size and its seed, with a preview.

use crate::cartography::{Drawing, LEAST_LOCATIONS_A_PLAYER, PLAYERS, Plan, SIZES};
use crate::rules::campaign::{Board, Ruleset};
use crate::web::Result;
use crate::web::error::Error;
use crate::web::form::{Flaw, Form, flaw};
use crate::web::picture::Picture;
use crate::web::visit::Visit;

pub const USUAL_PLAYERS: usize = 6;

pub struct Island {
    pub plan: Plan,
    pub locations_to_win: usize,
    board: Board,
    drawing: Drawing,
}

pub fn plan(form: &Form) -> Result<Plan> {
    let (players, locations) = (form.number("players", PLAYERS)?, form.number("locations", SIZES)?);
    let least = players * LEAST_LOCATIONS_A_PLAYER;
    if locations < least {
        return Err(flaw("locations", Flaw::MapTooSmall(least)));
    }
    Ok(Plan { seed: form.hidden("seed")?, locations, players })
}

/// Whether the button pressed only asks for a preview.
pub fn only_looking(visit: &Visit) -> bool {
    visit.posted.checked("look")
}

impl Island {
    /// The island that the form describes, or a new one of the given size. A flaw in the form goes on the visit.
    pub async fn preview(visit: &mut Visit, rules: &Ruleset, locations: usize, players: usize) -> Result<Island> {
        let fresh = Plan { seed: rand::random(), locations, players };
        let plan = match plan(&visit.posted) {
            Ok(plan) if visit.posted.get("look") == "another" => Plan { seed: fresh.seed, ..plan },
            Ok(plan) => plan,
            Err(Error::Complaint(complaint)) if only_looking(visit) || visit.complaint.is_some() => {
                visit.complaint.get_or_insert(complaint);
                Plan { seed: visit.posted.hidden("seed")?, ..fresh }
            }
            Err(_) => fresh,
        };
        let (board, drawing) = visit.site.preview(plan, rules.map.clone()).await?;
        Ok(Island {
            plan,
            locations_to_win: rules.clone().sized_for(plan.locations).victory.locations_to_win(),
            board,
            drawing,
        })
    }

    pub fn picture<'a>(&'a self, visit: &'a Visit) -> Picture<'a> {
        Picture::bare(visit, &self.board, &self.drawing)
    }
}
