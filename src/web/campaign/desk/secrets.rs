//! Story objectives and key secrets. A sealed curator can only have them dealt.

use askama::Template;

use crate::rules::campaign::{Command, Kind, LocationId, SeatId};
use crate::rules::text::Text;
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::scene::{Curator, Scene};

#[derive(Template)]
#[template(path = "desk/secrets.html")]
struct SecretsPage<'a> {
    v: &'a Scene,
}

pub async fn show(Curator(scene): Curator) -> Answer {
    scene.render(&SecretsPage { v: &scene })
}

pub async fn post(Curator(scene): Curator) -> Answer {
    let answer = act(&scene).await;
    scene.or_again(answer, |scene| show(Curator(scene))).await
}

async fn act(scene: &Scene) -> Answer {
    let (form, page) = (&scene.posted, SecretsPage { v: scene });
    let typed = form.text("text")?;
    let text = Some(typed.clone()).filter(|text| !text.is_empty()).map(Text::Typed);
    // Saving a text as it stands would drop its translation, and an objective's claim.
    let edited = |current: &str| typed != current || scene.view().viewer.sealed;
    match form.action() {
        "deal" => scene.site.deal(&scene.access).await?,
        "objective" if edited(page.objective(&form.about(SeatId)?)) => {
            scene.act(Command::WriteObjective(form.about(SeatId)?, text)).await?
        }
        "secret" if edited(page.secret(&form.about(LocationId)?)) => {
            scene.act(Command::WriteSecret(form.about(LocationId)?, text)).await?
        }
        "objective" | "secret" => {}
        _ => return Err(Error::BadRequest),
    }
    scene.done("done-saved", &scene.path)
}

impl SecretsPage<'_> {
    fn keys(&self) -> Vec<LocationId> {
        self.v.view().board.ids(|location| location.kind == Kind::Key)
    }

    fn objective(&self, seat: &SeatId) -> &str {
        let objective = self.v.view().secrets(*seat).and_then(|secrets| secrets.objective.as_ref());
        objective.map_or("", |objective| self.v.text(&objective.text))
    }

    fn secret(&self, key: &LocationId) -> &str {
        self.v.view().lore.get(key).and_then(|lore| lore.secret.as_ref()).map_or("", |secret| self.v.text(secret))
    }
}
