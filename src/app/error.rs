//! The ways in which something does not happen.

use formats::FileError;
use formats::archive::ArchiveError;
use pictures::PictureError;
use rules::campaign::RuleError;
use rules::fleet;

#[derive(Debug, thiserror::Error)]
pub enum AppError {
    /// By the campaign's rules.
    #[error("refused: {0:?}")]
    Rules(RuleError),
    /// By Last Fleet's.
    #[error("refused: {0:?}")]
    Fleet(fleet::MoveError),
    /// By the site's.
    #[error("denied: {0:?}")]
    Site(SiteError),
    #[error("not found")]
    NotFound,
    #[error(transparent)]
    Unexpected(#[from] anyhow::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteError {
    NameTaken,
    PasswordTooShort,
    WrongPassword,
    /// It was the right one until somebody helped to replace it.
    PasswordReplaced,
    PinTooShort,
    WrongPin,
    NoSuchCode,
    /// Their word does not count toward letting that person in.
    CannotVouch,
    NotConfirmed,
    Rival,
    Removed {
        replaced: bool,
    },
    TooManyAttempts,
    TooManyMails,
    LinkExpired,
    AlreadyMember,
    AnothersLink,
    TooManyPhotos,
    TooManyMessages,
    TooManyCampaigns,
    /// The admin has not chosen them to make campaigns.
    NotACampaignMaker,
    TooManyPhotosInAll,
    TooManyTables,
    TooManyChatLines,
    /// The campaign is in the archive, where nothing changes.
    Archived,
    NotArchived,
    LastAdmin,
    NotTheirAppointer,
    /// Deleting it would leave a campaign or a game in trouble.
    AccountStillNeeded,
    DownloadExpired,
    /// Their word does not count toward that download.
    CannotAgree,
    NotAgreed,
    /// A restore would replace people's accounts or games.
    SiteInUse,
    SlugTaken,
    Archive(ArchiveError),
    ArchiveTooLarge,
    MailNotSent,
    /// The queue for heavy work is full.
    Busy,
    UnknownPushService,
    File(FileError),
    /// `number` is its place among several that were chosen at once.
    Picture {
        cause: PictureError,
        number: Option<usize>,
    },
}

impl From<RuleError> for AppError {
    fn from(error: RuleError) -> AppError {
        AppError::Rules(error)
    }
}

impl From<fleet::MoveError> for AppError {
    fn from(error: fleet::MoveError) -> AppError {
        AppError::Fleet(error)
    }
}

impl From<SiteError> for AppError {
    fn from(error: SiteError) -> AppError {
        AppError::Site(error)
    }
}

impl From<sqlx::Error> for AppError {
    fn from(error: sqlx::Error) -> AppError {
        AppError::Unexpected(error.into())
    }
}
