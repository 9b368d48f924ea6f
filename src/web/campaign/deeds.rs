//! Deeds: what players do for points away from the table (P2).

use askama::Template;
use rules::campaign::{ClaimedDeed, Command, Deed, DeedStatus, RuleError, SeatId, TurnCommand};
use rules::digest;
use serde::Deserialize;

use crate::app::Story;
use crate::app::stories::{self, StoryDraft, StorySubject};
use crate::urls::Page;
use crate::web::campaign::battle_forms::AnswerForm;
use crate::web::campaign::chronicle::story_section;
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::error::WebError;
use crate::web::form::multipart::FileField;
use crate::web::form::{ErrorFields, Picked};
use crate::web::{Response, confirm, html};
use crate::wording;

/// The page lists this many of the latest.
const SHOWN: usize = 200;

#[derive(Template)]
#[template(path = "campaign/deeds.html")]
struct DeedsPage<'a> {
    cx: &'a CampaignContext,
    /// Latest first, each with its photos.
    deeds: Vec<(&'a ClaimedDeed, Vec<Story>)>,
}

pub async fn show(cx: CampaignContext) -> Response {
    let view = cx.view();
    if !view.rules.has_deeds() && view.scores.deeds.is_empty() {
        return cx.moved_on(cx.urls.page(Page::Standings));
    }
    let all = &view.scores.deeds;
    let subject = |deed: &ClaimedDeed| {
        StorySubject::Deed(deed.seat, all.iter().filter(|other| other.seat == deed.seat && other.id < deed.id).count())
    };
    let shown: Vec<_> = all.iter().rev().filter(|deed| deed.status != DeedStatus::Withdrawn).take(SHOWN).collect();
    let subjects: Vec<_> = shown.iter().copied().map(subject).collect();
    let photos = stories::about(cx.app(), &cx.access, &subjects).await?;
    let photos_of =
        |subject: &StorySubject| photos.iter().filter(|story| story.subject == subject.to_string()).cloned().collect();
    cx.render(&DeedsPage { cx: &cx, deeds: shown.into_iter().zip(subjects.iter().map(photos_of)).collect() })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Claim,
    Withdraw,
    Rule,
    RemoveStory,
}

/// It may carry a photo.
#[derive(Deserialize)]
struct ClaimForm {
    /// Its place in the rules' list.
    deed: Picked<usize>,
    known: usize,
}

pub async fn post(Member(cx): Member) -> Response {
    let response = act(&cx).await;
    cx.or_redraw(response, show).await
}

async fn act(cx: &CampaignContext) -> Response {
    let form = cx.posted();
    let own = || cx.view().viewer.seat.ok_or(WebError::Forbidden);
    match form.action()? {
        Action::Claim => return claim(cx, own()?).await.map_err(FileField::locate),
        Action::RemoveStory => return story_section::remove(cx).await,
        Action::Withdraw => cx.execute(Command::WithdrawDeed(form.about()?)).await?,
        Action::Rule => {
            cx.execute(Command::RuleOnDeed { deed: form.about()?, counts: form.read::<AnswerForm>()?.upholds() })
                .await?
        }
    }
    cx.saved()
}

/// The photo goes first, so that a file which is no picture claims nothing.
async fn claim(cx: &CampaignContext, seat: SeatId) -> Response {
    let rules = &cx.view().rules;
    let ClaimForm { deed, known } = cx.posted().read()?;
    let name = rules.deeds.get(deed.0).ok_or(RuleError::NoSuchThing)?.name.clone();
    let command = Command::InTurn(cx.posted().turn()?, TurnCommand::ClaimDeed { seat, name, known });
    confirm::effects_of(cx, &command)?;
    if !cx.request.files.is_empty() {
        let draft = StoryDraft {
            text: String::new(),
            shown: digest(&""),
            photos: cx.request.files.clone(),
            caption: String::new(),
        };
        stories::write(cx.app(), &cx.access, &StorySubject::Deed(seat, known), draft).await?;
    }
    cx.execute(command).await?;
    cx.done(if rules.score.deeds_need_approval { "done-deed-waits" } else { "done-deed" }, &cx.request.path)
}

impl DeedsPage<'_> {
    fn is_used_up(&self, seat: &SeatId, deed: &Deed) -> bool {
        let view = self.cx.view();
        deed.per_turn > 0 && view.scores.times_claimed(view.turn, *seat, &deed.name) >= deed.per_turn
    }
}
