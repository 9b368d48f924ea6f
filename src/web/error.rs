//! The ways in which a request fails, and the HTTP status of each.

use actix_web::ResponseError;
use actix_web::http::StatusCode;
use rules::campaign::RuleError;
use rules::fleet::MoveError;
use serde::{Deserialize, Serialize};

use crate::app::{AppError, SiteError};
use crate::wording::{self, Language, Line, Message};

#[derive(Debug, thiserror::Error)]
pub enum WebError {
    /// Shown on the page that the form came from. Each of the others gets an error page.
    #[error("{0:?}")]
    Form(FormError),
    #[error("sign in first")]
    SignIn,
    #[error("forbidden")]
    Forbidden,
    #[error("a curator who is viewing as a player can change nothing")]
    ViewingAs,
    #[error("not found")]
    NotFound,
    #[error("the form's CSRF token is wrong")]
    Forged,
    #[error("the form is too large")]
    TooLarge,
    #[error("bad request")]
    BadRequest,
    #[error("{0:#}")]
    Unexpected(#[from] anyhow::Error),
}

/// A refused form.
#[derive(Clone, Debug)]
pub struct FormError {
    pub cause: Cause,
    /// The name of the field to show it beside, if one field is at fault.
    pub field: Option<String>,
}

/// Why a form was refused.
#[derive(Clone, Copy, Debug)]
pub enum Cause {
    Field(FieldError),
    Rules(RuleError),
    Fleet(MoveError),
    Site(SiteError),
}

/// What is wrong with the value of one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FieldError {
    Missing,
    TooLong { most: usize },
    NotInRange { least: i64, most: i64 },
    NotATime,
    NotAChoice,
    NoFile,
    NoList,
    NoUnits,
    RowsNeedAnswers { count: usize },
    NotACorner,
    NotATimeOfDay,
    NotAnEmail,
    NotALink,
    NotABotToken,
    NotAChat,
    UnknownBot,
    NoChatSeen,
    ChatsNotListed,
    NotAHost,
    NotTheName,
    NotAWebhook,
    NotImported,
    MapTooSmall { least: usize },
}

impl FieldError {
    /// As an error to show beside that field.
    pub fn at(self, field: impl Into<String>) -> FormError {
        FormError { cause: Cause::Field(self), field: Some(field.into()) }
    }

    fn message(self, lang: Language) -> Message {
        match self {
            FieldError::Missing => lang.t("field_error-missing"),
            FieldError::TooLong { most } => lang.t("field_error-too-long").with("most", most),
            FieldError::NotInRange { least, most } => {
                lang.t("field_error-range").with("least", least).with("most", most)
            }
            FieldError::NotATime => lang.t("field_error-time"),
            FieldError::NotAChoice => lang.t("field_error-choice"),
            FieldError::NoFile => lang.t("field_error-no-file"),
            FieldError::NoList => lang.t("field_error-no-list"),
            FieldError::NoUnits => lang.t("field_error-no-units"),
            FieldError::RowsNeedAnswers { count } => lang.t("field_error-rows").with("count", count),
            FieldError::NotACorner => lang.t("field_error-corner"),
            FieldError::NotATimeOfDay => lang.t("field_error-time-of-day"),
            FieldError::NotAnEmail => lang.t("field_error-email"),
            FieldError::NotALink => lang.t("field_error-link"),
            FieldError::NotABotToken => lang.t("field_error-bot-token"),
            FieldError::NotAChat => lang.t("field_error-chat"),
            FieldError::UnknownBot => lang.t("field_error-unknown-bot"),
            FieldError::NoChatSeen => lang.t("field_error-no-chat-seen"),
            FieldError::ChatsNotListed => lang.t("field_error-chats-not-listed"),
            FieldError::NotAHost => lang.t("field_error-host"),
            FieldError::NotTheName => lang.t("field_error-not-the-name"),
            FieldError::NotAWebhook => lang.t("field_error-webhook"),
            FieldError::NotImported => lang.t("field_error-not-imported"),
            FieldError::MapTooSmall { least } => lang.t("field_error-map-too-small").with("least", least),
        }
    }
}

impl FormError {
    pub fn explain(&self, lang: Language) -> Line {
        match self.cause {
            Cause::Field(error) => Line::new(error.message(lang)),
            Cause::Rules(error) => wording::errors::rule_error(&lang, &error),
            Cause::Fleet(error) => Line::new(lang.word("fleet_error", &error)),
            Cause::Site(error) => Line::new(wording::errors::site_error(&lang, error)),
        }
    }

    pub fn status(&self) -> StatusCode {
        if self.field.is_some() {
            return StatusCode::UNPROCESSABLE_ENTITY;
        }
        match self.cause {
            Cause::Site(
                SiteError::TooManyAttempts
                | SiteError::TooManyMails
                | SiteError::TooManyMessages
                | SiteError::TooManyTables
                | SiteError::TooManyChatLines
                | SiteError::TooManyCampaigns,
            ) => StatusCode::TOO_MANY_REQUESTS,
            Cause::Site(SiteError::Removed { .. }) => StatusCode::NOT_FOUND,
            Cause::Site(SiteError::Busy) => StatusCode::SERVICE_UNAVAILABLE,
            Cause::Site(SiteError::ArchiveTooLarge) => StatusCode::PAYLOAD_TOO_LARGE,
            Cause::Site(SiteError::LinkExpired | SiteError::DownloadExpired) => StatusCode::GONE,
            Cause::Site(
                SiteError::Rival
                | SiteError::CannotVouch
                | SiteError::CannotAgree
                | SiteError::NotAgreed
                | SiteError::NotTheirAppointer
                | SiteError::NotACampaignMaker,
            )
            | Cause::Rules(
                RuleError::NotCurator
                | RuleError::NotYourSeat
                | RuleError::NotYourBattle
                | RuleError::NotInThatTeam
                | RuleError::Sealed,
            )
            | Cause::Fleet(MoveError::NotSeated | MoveError::NotHost) => StatusCode::FORBIDDEN,
            _ => StatusCode::CONFLICT,
        }
    }
}

impl From<FormError> for WebError {
    fn from(error: FormError) -> WebError {
        WebError::Form(error)
    }
}

impl From<Cause> for WebError {
    fn from(cause: Cause) -> WebError {
        WebError::Form(FormError { cause, field: None })
    }
}

impl From<RuleError> for WebError {
    fn from(error: RuleError) -> WebError {
        Cause::Rules(error).into()
    }
}

impl From<AppError> for WebError {
    fn from(error: AppError) -> WebError {
        match error {
            AppError::Rules(error) => Cause::Rules(error).into(),
            AppError::Fleet(error) => Cause::Fleet(error).into(),
            AppError::Site(error) => Cause::Site(error).into(),
            AppError::NotFound => WebError::NotFound,
            AppError::Unexpected(error) => WebError::Unexpected(error),
        }
    }
}

impl ResponseError for WebError {
    fn status_code(&self) -> StatusCode {
        match self {
            WebError::Form(error) => error.status(),
            WebError::SignIn => StatusCode::UNAUTHORIZED,
            WebError::Forbidden | WebError::Forged | WebError::ViewingAs => StatusCode::FORBIDDEN,
            WebError::NotFound => StatusCode::NOT_FOUND,
            WebError::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            WebError::BadRequest => StatusCode::BAD_REQUEST,
            WebError::Unexpected(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}
