//! Moving in a campaign that was begun elsewhere.

use askama::Template;

use crate::rules::campaign::{Command, Footing, LocationId, SeatId, Stage, Tally, bounds};
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::scene::{Curator, Scene};

#[derive(Template)]
#[template(path = "desk/move_in.html")]
struct MoveInPage<'a> {
    v: &'a Scene,
}

pub async fn show(Curator(scene): Curator) -> Answer {
    if scene.view().stage == Stage::Setup { scene.render(&MoveInPage { v: &scene }) } else { scene.gone("/desk") }
}

pub async fn post(Curator(scene): Curator) -> Answer {
    let answer = act(&scene).await;
    scene.or_again(answer, |scene| show(Curator(scene))).await
}

async fn act(scene: &Scene) -> Answer {
    let form = &scene.posted;
    let command = match form.action() {
        "turn" => Command::SetFirstTurn(form.amount("first_turn", 1..=*bounds::TURN.end())?),
        "footing" => {
            let count = |field| form.amount(field, bounds::POINTS);
            let footing = Footing {
                hero: LocationId(form.choice("hero")?),
                bank: form.checked("bank").then(|| count("bank")).transpose()?,
                tally: Tally { won: count("won")?, drawn: count("drawn")?, lost: count("lost")? },
            };
            Command::MoveIn(form.about(SeatId)?, footing)
        }
        _ => return Err(Error::BadRequest),
    };
    scene.act(command).await?;
    let place = form.find("about").map(|seat| format!("#seat-{}", seat.parse().unwrap_or(0))).unwrap_or_default();
    scene.done("done-saved", &format!("{}{place}", scene.path))
}

impl MoveInPage<'_> {
    /// Empty for a sealed curator, who writes it unseen.
    fn bank(&self, seat: &SeatId) -> String {
        self.v.view().secrets(*seat).map(|secrets| secrets.bank.to_string()).unwrap_or_default()
    }
}
