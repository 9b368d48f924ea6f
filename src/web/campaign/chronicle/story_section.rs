//! The stories and photos on the page of a battle, an army or a hero.

use actix_web::HttpResponse;
use actix_web::http::header::CACHE_CONTROL;
use actix_web::web::Path;
use rules::campaign::{MemberId, RuleError};
use serde::Deserialize;

use crate::app::stories::{self, StoryDraft, StorySubject};
use crate::app::{Story, pictures};
use crate::web::campaign::context::CampaignContext;
use crate::web::form::multipart::FileField;
use crate::web::form::{AsSent, Caption, ErrorFields, LongText, Optional};
use crate::web::{Response, Result, confirm};

pub struct StorySection {
    pub all: Vec<Story>,
    /// The viewer's own text so far, if they may write one.
    pub own: Option<String>,
}

pub async fn load(cx: &CampaignContext, subject: StorySubject) -> Result<StorySection> {
    let all = stories::about(cx.app(), &cx.access, std::slice::from_ref(&subject)).await?;
    let member = cx.view().viewer.member;
    let name = subject.to_string();
    let own = all.iter().find(|story| Some(story.author) == member && story.subject == name);
    Ok(StorySection {
        own: subject.is_open_to(cx.view()).then(|| own.map(|story| story.text.clone()).unwrap_or_default()),
        all,
    })
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoryAction {
    WriteStory,
    RemoveStory,
}

/// It may carry photos.
#[derive(Deserialize)]
struct WriteForm {
    caption: Caption,
    text: LongText,
    /// A digest of the text that the form was drawn with.
    shown: AsSent,
}

#[derive(Deserialize)]
struct RemoveForm {
    /// The story's author.
    about: MemberId,
    subject: AsSent,
    /// The key of a photo, to remove that alone.
    photo: Optional<AsSent>,
}

pub async fn post(cx: &CampaignContext, action: StoryAction, subject: StorySubject) -> Response {
    match action {
        StoryAction::WriteStory => write(cx, &subject).await.map_err(FileField::locate),
        StoryAction::RemoveStory => remove(cx).await,
    }
}

async fn write(cx: &CampaignContext, subject: &StorySubject) -> Response {
    let WriteForm { caption, text, shown } = cx.posted().read()?;
    let draft = StoryDraft { text: text.0, shown: shown.0, photos: cx.request.files.clone(), caption: caption.0 };
    stories::write(cx.app(), &cx.access, subject, draft).await?;
    cx.done("done-saved", &format!("{}#stories", cx.request.path))
}

pub async fn remove(cx: &CampaignContext) -> Response {
    let RemoveForm { about: author, subject, photo: Optional(photo) } = cx.posted().read()?;
    if !cx.view().viewer.is_author_or_curator(author) {
        return Err(RuleError::NotCurator.into());
    }
    let what = if photo.is_some() { "remove-photo" } else { "remove-story" };
    if let Some(page) = confirm::ask(cx, confirm::question(cx, what, cx.words().member_name(&author)))? {
        return Ok(page);
    }
    stories::remove(cx.app(), &cx.access, (&subject.0, author), photo.as_deref()).await?;
    cx.done("done-removed", &format!("{}#stories", cx.request.path))
}

/// A key never comes to stand for another picture, so the viewer's own browser may keep it.
pub async fn picture(cx: CampaignContext, path: Path<(String, String)>) -> Response {
    let jpeg = pictures::jpeg(cx.app(), &cx.access, &path.1).await?;
    Ok(HttpResponse::Ok()
        .content_type("image/jpeg")
        .insert_header((CACHE_CONTROL, "private, max-age=604800"))
        .body(jpeg))
}
