//! The public board, and letters between members.

use actix_web::web::Path;
use askama::Template;

use crate::play::Message;
use crate::rules::campaign::{MemberId, SeatId};
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::scene::{Member, Scene};

#[derive(Template)]
#[template(path = "campaign/board.html")]
struct BoardPage<'a> {
    v: &'a Scene,
    posts: Vec<Message>,
}

#[derive(Template)]
#[template(path = "campaign/letters.html")]
struct LettersPage<'a> {
    v: &'a Scene,
    /// The member whose letters are open.
    with: Option<MemberId>,
    letters: Vec<Message>,
}

pub async fn show_board(scene: Scene) -> Answer {
    scene.render(&BoardPage { v: &scene, posts: scene.site.board(&scene.access).await? })
}

pub async fn post_board(Member(scene): Member) -> Answer {
    let answer = write(&scene, None).await;
    scene.or_again(answer, show_board).await
}

pub async fn list_letters(Member(scene): Member) -> Answer {
    scene.render(&LettersPage { v: &scene, with: None, letters: Vec::new() })
}

pub async fn show_letters(Member(mut scene): Member, path: Path<(String, MemberId)>) -> Answer {
    if !scene.correspondents().contains(&path.1) {
        return Err(Error::NotFound);
    }
    let letters = scene.site.read_letters(&scene.access, path.1).await?;
    scene.access.place.senders.insert(path.1, 0);
    scene.render(&LettersPage { v: &scene, with: Some(path.1), letters })
}

pub async fn post_letter(Member(scene): Member, path: Path<(String, MemberId)>) -> Answer {
    let answer = write(&scene, Some(path.1)).await;
    scene.or_again(answer, |scene| show_letters(Member(scene), path)).await
}

async fn write(scene: &Scene, addressee: Option<MemberId>) -> Answer {
    match scene.posted.action() {
        "withdraw" => scene.site.withdraw_post(&scene.access, scene.posted.hidden("about")?).await?,
        _ => scene.site.write(&scene.access, addressee, &scene.posted.required_text("text")?).await?,
    }
    scene.done("done-saved", &scene.path)
}

impl Scene {
    /// The other members, and those who wrote before they left.
    fn correspondents(&self) -> Vec<MemberId> {
        let others = self.view().members.iter().filter(|&(&id, _)| Some(id) != self.view().viewer.member);
        others
            .filter(|(id, member)| !member.gone || self.access.place.senders.contains_key(id))
            .map(|(&id, _)| id)
            .collect()
    }

    fn unread_from(&self, member: &MemberId) -> i64 {
        self.access.place.senders.get(member).copied().unwrap_or(0)
    }

    pub fn unread(&self) -> i64 {
        self.access.place.senders.values().sum()
    }

    fn seat_of(&self, member: &MemberId) -> Option<SeatId> {
        self.view().members.get(member)?.seat
    }
}
