//! Asking before something that is hard to undo.
//!
//! The form is answered with a page that says what would happen, and that sends the same form again. If what would
//! happen has changed by then, the page is shown again.

use actix_web::HttpResponse;
use askama::Template;
use rules::campaign::Command;
use rules::digest;
use serde::Deserialize;

use super::Result;
use crate::app::corrections::PreparedCommand;
use crate::web::campaign::context::CampaignContext;
use crate::web::error::FieldError;
use crate::web::form::Tick;
use crate::wording::{self, Line};

pub struct Confirmation {
    title: String,
    help: String,
    button: String,
    lines: Vec<Line>,
}

#[derive(Template)]
#[template(path = "campaign/confirm.html")]
struct ConfirmPage<'a> {
    cx: &'a CampaignContext,
    question: Confirmation,
    digest: String,
}

impl Confirmation {
    pub fn with_lines(mut self, lines: impl IntoIterator<Item = Line>) -> Confirmation {
        self.lines.extend(lines);
        self
    }

    pub fn with_text(self, text: impl ToString) -> Confirmation {
        self.with_lines([Line::new(text)])
    }
}

/// Its words are the messages `ask-WHAT`, `ask_help-WHAT` and `ask_yes-WHAT`, which may use `name`.
pub fn question(cx: &CampaignContext, what: &str, name: &str) -> Confirmation {
    Confirmation {
        title: cx.lang.named("ask", what).with("name", name).to_string(),
        help: cx.lang.named("ask_help", what).with("name", name).to_string(),
        button: cx.lang.named("ask_yes", what).to_string(),
        lines: Vec::new(),
    }
}

/// What a command would change. One that would be refused is refused now, before anybody is asked.
pub fn effects_of(cx: &CampaignContext, command: &Command) -> Result<Vec<Line>> {
    let consequences = cx.access.preview_consequences(PreparedCommand::of(command.clone()))?;
    Ok(wording::corrections::consequence_lines(&cx.words(), &consequences))
}

/// The page that asks, or None if the posted form is the answer to this very question.
pub fn ask(cx: &CampaignContext, question: Confirmation) -> Result<Option<HttpResponse>> {
    let lines: Vec<_> = question.lines.iter().map(|line| &line.text).collect();
    let digest = digest(&(&question.title, &question.help, lines));
    if cx.posted().get("confirmed") == digest {
        return Ok(None);
    }
    cx.render(&ConfirmPage { cx, question, digest }).map(Some)
}

/// As [`ask`], about a command and with its effects.
pub fn ask_before(cx: &CampaignContext, command: &Command, what: &str, name: &str) -> Result<Option<HttpResponse>> {
    ask(cx, question(cx, what, name).with_lines(effects_of(cx, command)?))
}

/// A lighter way to ask: a box on the form itself, which has to be ticked.
#[derive(Deserialize)]
pub struct SureForm {
    sure: Tick,
}

impl SureForm {
    pub fn check(self) -> Result<()> {
        if self.sure.0 { Ok(()) } else { Err(FieldError::Missing.at("sure").into()) }
    }
}
