//! Reading the preview of an imported list, as its player has corrected it.

use std::collections::BTreeMap;

use rules::campaign::{Points, Profile};
use serde::Deserialize;

use crate::web::Result;
use crate::web::campaign::list_preview;
use crate::web::error::{FieldError, FormError, WebError};
use crate::web::form::{Form, Optional, Parse, Picked, PointsInput, Tick};

/// Its rows are [`UnitRow`]s.
#[derive(Deserialize)]
struct PreviewForm {
    all_painted: Tick,
    /// The number of its row.
    hero: Optional<Picked<usize>>,
}

/// It has the fields of a profile too, which count only if the row is taken.
#[derive(Deserialize)]
struct UnitRow {
    taken: Tick,
    /// For a transport: the row of the unit that it came with.
    within: Optional<Picked<usize>>,
    /// The file could not say, so the row has a yes and a no in place of a box to tick.
    asks_vehicle: Tick,
    is_vehicle: Optional<Picked<bool>>,
}

#[derive(Default)]
pub struct Answers {
    /// Of the ticked rows that can be read, by their numbers.
    profiles: BTreeMap<usize, Profile>,
    hero_row: Option<usize>,
    /// All at once, so that the player is not sent back for each.
    pub errors: Vec<FormError>,
    /// The rows that those are in.
    pub unanswered: Vec<usize>,
    /// Of all the ticked rows, as far as their points can be read.
    pub total: Points,
}

impl Answers {
    pub fn read(form: &Form) -> Result<Answers> {
        let PreviewForm { all_painted, hero } = form.read()?;
        let mut answers = Answers { hero_row: hero.0, ..Answers::default() };
        for (number, row) in list_preview::posted_rows(form) {
            let errors = answers.errors.len();
            answers.read_row(number, &row)?;
            answers.unanswered.extend((answers.errors.len() > errors).then_some(number));
        }
        for profile in answers.profiles.values_mut().filter(|_| all_painted.0) {
            profile.painted = profile.models;
        }
        Ok(answers)
    }

    /// A transport that is split out takes its points out of its unit.
    fn read_row(&mut self, number: usize, row: &Form) -> Result<()> {
        let UnitRow { taken: Tick(true), within, asks_vehicle, is_vehicle } = row.read()? else { return Ok(()) };
        let within = within.0.filter(|parent| self.profiles.contains_key(parent));
        if within.is_none() {
            self.total += PointsInput::parse(row.get("points")).unwrap_or(0);
        }
        if asks_vehicle.0 {
            self.keep_error(row.check("is_vehicle", is_vehicle.0.ok_or(FieldError::NotAChoice)))?;
        }
        let Some(mut profile) = self.keep_error(super::super::profile(row))? else { return Ok(()) };
        profile.vehicle = is_vehicle.0.unwrap_or(profile.vehicle);
        if let Some(parent) = within.and_then(|parent| self.profiles.get_mut(&parent)) {
            let most = parent.points.into();
            let left = Some(parent.points - profile.points).filter(|&left| left >= 0);
            parent.points = left.unwrap_or(parent.points);
            self.keep_error(row.check("points", left.ok_or(FieldError::NotInRange { least: 0, most })))?;
        }
        self.profiles.insert(number, profile);
        Ok(())
    }

    fn keep_error<T>(&mut self, result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(WebError::Form(error)) => {
                self.errors.push(error);
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    pub fn profiles(&self) -> Vec<Profile> {
        self.profiles.values().cloned().collect()
    }

    /// Its place among the [`profiles`](Self::profiles). None if no ticked row is named.
    pub fn hero(&self) -> Option<usize> {
        self.profiles.keys().position(|&number| Some(number) == self.hero_row)
    }
}
