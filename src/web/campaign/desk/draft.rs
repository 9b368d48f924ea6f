//! The draft of a resolution, on the map.

use askama::Template;

use crate::rules::campaign::{Draft, LocationId, Pairing, SeatId, Step};
use crate::web::Answer;
use crate::web::campaign::battle::results;
use crate::web::picture::Picture;
use crate::web::scene::{Curator, Scene};

#[derive(Template)]
#[template(path = "desk/draft.html")]
struct DraftPage<'a> {
    v: &'a Scene,
    picture: Picture<'a>,
    draft: &'a Draft,
}

pub async fn show(Curator(scene): Curator) -> Answer {
    match scene.access.draft() {
        Some(draft) => scene.render(&DraftPage {
            v: &scene,
            picture: Picture::of(&scene).foreseeing(&scene, &draft.resolution),
            draft: &draft,
        }),
        None => scene.gone("/desk"),
    }
}

pub async fn post(Curator(scene): Curator) -> Answer {
    let answer = act(&scene).await;
    scene.or_again(answer, |scene| show(Curator(scene))).await
}

async fn act(scene: &Scene) -> Answer {
    let form = &scene.posted;
    match form.action() {
        "publish" => {
            scene.step(Step::Publish { digest: form.get("digest").into() }).await?;
            return scene.done("done-published", &scene.url(""));
        }
        "reset" => scene.step(Step::ResetDraft).await?,
        _ => scene.step(results::step(form)?).await?,
    }
    scene.done("done-saved", &scene.path)
}

impl DraftPage<'_> {
    /// How many games each player would have, those as the militia included.
    fn games(&self) -> Vec<(SeatId, usize)> {
        let members = &self.v.view().members;
        let plays = |seat, battle: &Pairing| {
            battle.sides.contains(&seat) || battle.militia.is_some_and(|id| members[&id].seat == Some(seat))
        };
        let resolution = &self.draft.resolution;
        let carried = self.v.view().battles.iter().filter(|seen| seen.progress.settlement().is_none());
        let battles = resolution.battles.iter().chain(carried.map(|seen| &seen.battle.pairing));
        let games = |&seat| (seat, battles.clone().filter(|battle| plays(seat, battle)).count());
        resolution.authors.keys().map(games).collect()
    }

    fn merges(&self, battle: &Pairing) -> Vec<LocationId> {
        self.draft.crossings.iter().filter(|&&(one, _)| one == battle.id()).map(|&(_, other)| other).collect()
    }
}
