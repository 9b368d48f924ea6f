//! The campaign's members: inviting, seating, replacing and removing them, and appointing curators.

use askama::Template;

use crate::rules::campaign::{Command, LocationId, MemberId, SeatId, Stage, Successor};
use crate::web::Answer;
use crate::web::campaign::banner::{self, BannerChoice};
use crate::web::error::Error;
use crate::web::form::{Flaw, flaw};
use crate::web::scene::{Curator, Scene};

#[derive(Template)]
#[template(path = "desk/people.html")]
struct PeoplePage<'a> {
    v: &'a Scene,
    /// None when no seat is to be had.
    banner: Option<BannerChoice>,
}

pub async fn show(Curator(scene): Curator) -> Answer {
    let banner = (scene.view().free_seats() > 0).then(|| BannerChoice::new(scene.view(), None));
    scene.render(&PeoplePage { v: &scene, banner })
}

pub async fn post(Curator(scene): Curator) -> Answer {
    let answer = act(&scene).await;
    scene.or_again(answer, |scene| show(Curator(scene))).await
}

async fn act(scene: &Scene) -> Answer {
    let form = &scene.posted;
    let (command, notice) = match form.action() {
        "renew" => {
            scene.site.renew_invitation(&scene.access).await?;
            return scene.done("done-renewed", &scene.path);
        }
        "guest" => (Command::SeatGuest { name: form.name("name")?, banner: banner::read(form)? }, "done-guest"),
        "appoint" => (Command::SetCurator(form.about(MemberId)?, true), "done-saved"),
        "stand-down" => (Command::SetCurator(form.about(MemberId)?, false), "done-saved"),
        "remove" if scene.view().stage != Stage::Setup && !form.checked("sure") => {
            return Err(flaw("sure", Flaw::Missing));
        }
        "offer-base" => (Command::OfferBase(LocationId(form.choice("location")?), true), "done-base-offered"),
        "withdraw-base" => (Command::OfferBase(form.about(LocationId)?, false), "done-saved"),
        "hand-over" => {
            let successor = match form.optional("member")? {
                Some(member) => Successor::Member(MemberId(member)),
                None => Successor::Guest(form.name("name")?),
            };
            (Command::HandOver(SeatId(form.choice("seat")?), successor), "done-saved")
        }
        "remove" => (Command::Remove(form.about(MemberId)?), "done-saved"),
        "unseal" => (Command::Unseal, "done-saved"),
        _ => return Err(Error::BadRequest),
    };
    scene.act(command).await?;
    let own_role_gone =
        matches!(form.action(), "remove" | "stand-down") && form.about(MemberId).ok() == scene.view().viewer.member;
    scene.done(notice, if own_role_gone { "/" } else { &scene.path })
}

impl PeoplePage<'_> {
    fn curators(&self) -> usize {
        self.v.view().members.values().filter(|member| member.curator).count()
    }
}
