//! The fairness check: asking for one, its progress, and what it found.

use actix_web::http::header::{HeaderValue, REFRESH};
use askama::Template;

use crate::cartography::{Findings, LONGEST_GAME, Trial};
use crate::rules::campaign::Board;
use crate::web::Answer;
use crate::web::picture::Picture;
use crate::web::scene::{Curator, Scene};
use crate::web::visit::redirect;

const GAMES: [u32; 3] = [100, 300, 1_000];
/// A start is even while its share lies within this part of an equal one, and within this many points of it.
const TOLERANCE: (f64, f64) = (0.36, 6.5);

#[derive(Template)]
#[template(path = "editor/fairness.html")]
struct FairnessPage<'a> {
    v: &'a Scene,
    picture: Picture<'a>,
    board: &'a Board,
    /// With whether it is of the map as it is now.
    trial: Option<(Trial, bool)>,
}

pub async fn show(Curator(scene): Curator) -> Answer {
    let sketch = scene.site.sketch(&scene.access).await?;
    let trial = scene.site.trial(&scene.access, &sketch).await?;
    let (world, drawing) = (sketch.atlas.world(), sketch.drawing(&scene.access));
    let picture = Picture::sketched(&scene, world, &drawing, |id| scene.editor_url("edit", Some(id)));
    let under_way = trial.as_ref().is_some_and(|(trial, _)| !trial.is_finished());
    let mut page = scene.render(&FairnessPage { v: &scene, picture, board: &world.board, trial })?;
    if under_way {
        page.headers_mut().insert(REFRESH, HeaderValue::from_static("2"));
    }
    Ok(page)
}

pub async fn post(Curator(scene): Curator) -> Answer {
    let answer = begin(&scene).await;
    scene.or_again(answer, |scene| show(Curator(scene))).await
}

async fn begin(scene: &Scene) -> Answer {
    let games = scene.posted.amount("games", 1..=1_000)?;
    scene.site.begin_trial(&scene.access, games.unsigned_abs()).await?;
    Ok(redirect(&scene.path))
}

impl FairnessPage<'_> {
    /// Of the decided games.
    fn percent(&self, found: &Findings, games: &u32) -> u32 {
        (games * 100 + found.decided() / 2) / found.decided().max(1)
    }

    /// In percent: how far chance alone moves an equal share, 19 times in 20.
    fn margin(&self, found: &Findings) -> f64 {
        let equal = 1.0 / found.wins.len() as f64;
        196.0 * (equal * (1.0 - equal) / f64::from(found.decided().max(1))).sqrt()
    }

    /// `strong`, `weak` or `even`.
    fn verdict(&self, found: &Findings, wins: &u32) -> &'static str {
        let equal = 100.0 / found.wins.len() as f64;
        let (lead, slack) = (
            f64::from(self.percent(found, wins)) - equal,
            (equal * TOLERANCE.0).min(TOLERANCE.1).max(self.margin(found)),
        );
        match lead {
            _ if lead > slack => "strong",
            _ if lead < -slack => "weak",
            _ => "even",
        }
    }

    fn length(&self, found: &Findings) -> Option<String> {
        let [least, usual, most] = [found.length(10)?, found.length(50)?, found.length(90)?];
        let weeks = usual * self.v.view().rules.calendar.turn_weeks;
        let message = self.v.t("trial-length").with("usual", usual).with("weeks", weeks);
        Some(message.with("least", least).with("most", most).to_string())
    }

    fn decimal(&self, number: f64) -> String {
        format!("{number:.1}").replace('.', &self.v.t("decimal-mark").to_string())
    }
}
