//! Choosing a generated map: its kind, its players, its size and its seed, with a preview.

use maps::{Drawing, MapKind, MapSpec, PLAYERS, SIZES};
use rules::campaign::{Board, Ruleset, Victory};
use serde::Deserialize;
use strum::VariantArray;

use crate::app::new_campaign;
use crate::web::Result;
use crate::web::error::{FieldError, WebError};
use crate::web::form::{Count, Form, Optional, Picked};
use crate::web::map_svg::MapSvg;
use crate::web::request::RequestContext;
use crate::wording::Language;

pub struct MapChoice {
    pub plan: MapSpec,
    rules: Ruleset,
    board: Board,
    drawing: Drawing,
}

#[derive(Deserialize)]
struct MapForm {
    kind: Optional<Picked<MapKind>>,
    locations: Count<{ *SIZES.start() }, { *SIZES.end() }>,
    seed: u32,
}

/// With teams, it is they that have a start each.
#[derive(Deserialize)]
struct PlayersForm {
    players: PlayersInput,
}

pub type PlayersInput = Count<{ *PLAYERS.start() }, { *PLAYERS.end() }>;

pub fn read(form: &Form, rules: &Ruleset) -> Result<MapSpec> {
    let starts = if rules.has_teams() { rules.teams.len() } else { form.read::<PlayersForm>()?.players.0 };
    let MapForm { kind, locations: Count(locations), seed } = form.read()?;
    let least = maps::least_locations(rules, starts);
    if locations < least {
        return Err(FieldError::MapTooSmall { least }.at("locations").into());
    }
    Ok(MapSpec { kind: kind.0.unwrap_or_default(), seed, locations, starts })
}

impl MapChoice {
    /// The map that the posted form describes, or a new one like `usual`. An error in the form is kept in `request`, to
    /// be shown beside its field.
    pub async fn preview(request: &mut RequestContext, rules: &Ruleset, usual: MapSpec) -> Result<MapChoice> {
        let starts = if rules.has_teams() { rules.teams.len() } else { usual.starts };
        let locations = usual.locations.max(maps::least_locations(rules, starts)).min(*SIZES.end());
        let fresh = MapSpec { locations, starts, ..usual };
        let plan = match read(&request.posted, rules) {
            Ok(plan) if request.posted.get("look") == "another" => MapSpec { seed: fresh.seed, ..plan },
            Ok(plan) => plan,
            Err(WebError::Form(error)) if request.posted.is_preview() || request.form_error.is_some() => {
                request.form_error.get_or_insert(error);
                MapSpec { seed: request.posted.get("seed").parse().or(Err(WebError::BadRequest))?, ..fresh }
            }
            Err(_) => fresh,
        };
        let (board, drawing) = new_campaign::preview_island(&request.app, plan, rules.clone()).await?;
        Ok(MapChoice { plan, rules: rules.clone().sized_for(plan.locations), board, drawing })
    }

    pub fn kinds(&self) -> &'static [MapKind] {
        MapKind::VARIANTS
    }

    pub fn map_svg(&self, lang: &Language) -> MapSvg<'_> {
        MapSvg::bare(*lang, &self.board, &self.drawing)
    }

    pub fn caption(&self, lang: &Language) -> String {
        let key = match self.rules.is_won_by(Victory::Territory) {
            _ if self.rules.land.starting_locations == 0 => "map_choice-size",
            true if !self.rules.has_teams() => "island-caption",
            _ => "map_choice-starts",
        };
        let caption = lang.t(key).with("players", self.plan.starts).with("size", self.plan.locations);
        caption.with("win", self.rules.victory.locations_to_win()).to_string()
    }
}
