//! Refusals in words.

use formats::FileError;
use formats::archive::ArchiveError;
use formats::limits::{MAX_ARCHIVE_BYTES, MAX_CELLS, MAX_DEPTH, MAX_UNPACKED_BYTES, MAX_UPLOAD_BYTES, MEGABYTE};
use pictures::PictureError;
use rules::campaign::{MAX_LOCATIONS, MAX_UNITS, OrderError, RuleError};

use super::Line;
use crate::app::SiteError;
use crate::app::accounts::{LOGIN_LIMIT_MINUTES, MIN_PASSWORD_LEN};
use crate::app::campaign_makers::{COUNTED_DAYS, MAX_NEW_CAMPAIGNS};
use crate::app::diplomacy::MAX_MESSAGES_A_DAY;
use crate::app::fleet::MAX_CHAT_LINES;
use crate::app::fleet::lobby::MAX_NEW_TABLES;
use crate::app::guests::MIN_PIN_LEN;
use crate::app::stories::{MAX_PHOTOS, MAX_PHOTOS_BY_A_MEMBER};
use crate::wording::{Language, Message, armies, house_rules, time};

pub fn rule_error(lang: &Language, error: &RuleError) -> Line {
    let rule = match *error {
        RuleError::Illegal(_, error) => return Line::new(order_error(lang, error)).by(error.rule()),
        RuleError::DeadlineTooSoon(earliest) => {
            return Line::new(lang.word("rule_error", error).with("time", time::wall(lang, &earliest))).by("S2");
        }
        RuleError::DateAfterDeadline(deadline) => {
            return Line::new(lang.word("rule_error", error).with("time", time::wall(lang, &deadline)));
        }
        RuleError::Ruleset(error) => return Line::new(house_rules::ruleset_error(lang, error)),
        RuleError::TerritoryTaken(id) => return Line::new(lang.word("rule_error", error).with("location", id)),
        RuleError::NoOutline | RuleError::NoDividingLine => {
            return Line::new(lang.word("rule_error", error).with("most", maps::MAX_CORNERS));
        }
        RuleError::NoRoomForLandmarks(count) => return Line::new(lang.word("rule_error", error).with("count", count)),
        RuleError::MapSize => return Line::new(lang.word("rule_error", error).with("most", MAX_LOCATIONS)),
        RuleError::ListTooLarge { by } => return Line::new(lang.word("rule_error", error).with("count", by)).by("U2"),
        RuleError::Purchase(error) => return armies::purchase_error(lang, &error),
        RuleError::NoCredit { price } => {
            return Line::new(lang.word("rule_error", error).with("price", price)).by("B7");
        }
        RuleError::Sealed
        | RuleError::SecondCuratorRules
        | RuleError::PledgeFirst
        | RuleError::SealedThisTurn
        | RuleError::SheetsMissing
        | RuleError::DraftNotOpened
        | RuleError::OwnSheetFirst => Some("S2"),
        RuleError::SheetsLocked => Some("T2"),
        RuleError::SheetsFinal => Some("T4"),
        RuleError::MilitiaIsSide => Some("C4"),
        RuleError::NotCrossing => Some("R6"),
        RuleError::TooManyLocationsToLeave | RuleError::RoutPending => Some("V2"),
        RuleError::ArmyNotReady | RuleError::ArmyApproved | RuleError::ArmyNotApproved => Some("A1"),
        RuleError::DieMissing => Some("A3"),
        RuleError::RostersShown => Some("B5"),
        RuleError::CanStillFight => Some("B8"),
        RuleError::NoMissedDate | RuleError::DateHasCome | RuleError::AbsenceClaimed => Some("B9"),
        RuleError::CarriedOnce | RuleError::PenaltyForPlayed => Some("B10"),
        RuleError::NotJoinable => Some("B11"),
        _ => None,
    };
    Line { rule, ..Line::new(lang.word("rule_error", error)) }
}

pub fn order_error(lang: &Language, error: OrderError) -> Message {
    let at = |key, id| lang.t(key).with("location", id);
    match error {
        OrderError::TooManyActions => lang.t("order_error-too-many"),
        OrderError::ScoutingOff => lang.t("order_error-scouting-off"),
        OrderError::NotScouting => lang.t("order_error-not-scouting"),
        OrderError::StartNotYours(id) => at("order_error-start", id),
        OrderError::NotNeighbours(from, to) => at("order_error-not-neighbours", to).with("from", from),
        OrderError::Closed(id) => at("order_error-closed", id),
        OrderError::NotNeutral(id) => at("order_error-not-neutral", id),
        OrderError::NotEnemy(id) => at("order_error-not-enemy", id),
        OrderError::ScoutsOwn(id) => at("order_error-scouts-own", id),
        OrderError::TargetedTwice(id) => at("order_error-twice", id),
        OrderError::Locked(id) => at("order_error-locked", id),
        OrderError::IdleAgain => lang.t("order_error-idle"),
    }
}

pub fn site_error(lang: &Language, error: SiteError) -> Message {
    match error {
        SiteError::NameTaken => lang.t("site_error-name-taken"),
        SiteError::PasswordTooShort => lang.t("site_error-password-short").with("count", MIN_PASSWORD_LEN),
        SiteError::WrongPassword => lang.t("site_error-wrong-password"),
        SiteError::TooManyAttempts => lang.t("site_error-too-many-attempts").with("minutes", LOGIN_LIMIT_MINUTES),
        SiteError::TooManyMails => lang.t("site_error-too-many-mails").with("minutes", LOGIN_LIMIT_MINUTES),
        SiteError::LinkExpired => lang.t("site_error-link-expired"),
        SiteError::AlreadyMember => lang.t("site_error-already-member"),
        SiteError::AnothersLink => lang.t("site_error-anothers-link"),
        SiteError::TooManyPhotos => lang.t("site_error-too-many-photos").with("count", MAX_PHOTOS),
        SiteError::TooManyMessages => lang.t("site_error-too-many-messages").with("count", MAX_MESSAGES_A_DAY),
        SiteError::TooManyCampaigns => {
            lang.t("site_error-too-many-campaigns").with("count", MAX_NEW_CAMPAIGNS).with("days", COUNTED_DAYS)
        }
        SiteError::NotACampaignMaker => lang.t("site_error-not-a-campaign-maker"),
        SiteError::PasswordReplaced => lang.t("site_error-password-replaced"),
        SiteError::PinTooShort => lang.t("site_error-pin-short").with("count", MIN_PIN_LEN),
        SiteError::WrongPin => lang.t("site_error-wrong-pin"),
        SiteError::NoSuchCode => lang.t("site_error-no-such-code"),
        SiteError::CannotVouch => lang.t("site_error-cannot-vouch"),
        SiteError::NotConfirmed => lang.t("site_error-not-confirmed"),
        SiteError::Rival => lang.t("site_error-rival"),
        SiteError::Removed { replaced } => lang.t(if replaced { "site_error-replaced" } else { "site_error-removed" }),
        SiteError::UnknownPushService => lang.t("site_error-push-service"),
        SiteError::TooManyPhotosInAll => {
            lang.t("site_error-too-many-photos-in-all").with("count", MAX_PHOTOS_BY_A_MEMBER)
        }
        SiteError::TooManyTables => lang.t("site_error-too-many-tables").with("count", MAX_NEW_TABLES),
        SiteError::TooManyChatLines => lang.t("site_error-too-many-chat-lines").with("count", MAX_CHAT_LINES),
        SiteError::Archived => lang.t("site_error-archived"),
        SiteError::NotArchived => lang.t("site_error-not-archived"),
        SiteError::LastAdmin => lang.t("site_error-last-admin"),
        SiteError::NotTheirAppointer => lang.t("site_error-not-their-appointer"),
        SiteError::AccountStillNeeded => lang.t("site_error-account-still-needed"),
        SiteError::DownloadExpired => lang.t("site_error-download-expired"),
        SiteError::CannotAgree => lang.t("site_error-cannot-agree"),
        SiteError::NotAgreed => lang.t("site_error-not-agreed"),
        SiteError::SiteInUse => lang.t("site_error-site-in-use"),
        SiteError::SlugTaken => lang.t("site_error-slug-taken"),
        SiteError::Archive(ArchiveError::Damaged) => lang.t("site_error-archive-damaged"),
        SiteError::Archive(ArchiveError::Newer) => lang.t("site_error-archive-newer"),
        SiteError::Archive(ArchiveError::Backup) => lang.t("site_error-archive-is-backup"),
        SiteError::Archive(ArchiveError::Export) => lang.t("site_error-archive-is-export"),
        SiteError::ArchiveTooLarge => archive_too_large(lang),
        SiteError::MailNotSent => lang.t("site_error-mail-not-sent"),
        SiteError::Busy => lang.t("site_error-busy"),
        SiteError::File(cause) => file_error(lang, cause),
        SiteError::Picture { cause, number: None } => picture_error(lang, cause),
        SiteError::Picture { cause, number: Some(number) } => {
            lang.t("site_error-one-photo").with("number", number).with("what", picture_error(lang, cause))
        }
    }
}

pub(super) fn file_error(lang: &Language, cause: FileError) -> Message {
    let number = match cause {
        FileError::TooLarge => MAX_UPLOAD_BYTES / MEGABYTE,
        FileError::TooLargeUnpacked => MAX_UNPACKED_BYTES / MEGABYTE,
        FileError::TooManyCells => MAX_CELLS,

        FileError::TooManyLocations => MAX_LOCATIONS,
        FileError::TooDeep => MAX_DEPTH,
        FileError::TooManyUnits => MAX_UNITS,
        FileError::FaultyCell(number, key) => {
            return lang.word("file_error", &cause).with("number", number).with("key", key);
        }
        _ => 0,
    };
    lang.word("file_error", &cause).with("number", number)
}

pub fn archive_too_large(lang: &Language) -> Message {
    lang.t("site_error-archive-too-large").with("size", MAX_ARCHIVE_BYTES / MEGABYTE)
}

pub fn too_large(lang: &Language) -> Message {
    file_error(lang, FileError::TooLarge)
}

fn picture_error(lang: &Language, cause: PictureError) -> Message {
    let limit = if cause == PictureError::TooLarge {
        pictures::MAX_FILE_BYTES / MEGABYTE
    } else {
        pictures::MAX_PIXELS / pictures::MEGAPIXEL
    };
    lang.word("picture_error", &cause).with("number", limit).with("side", pictures::MAX_SIDE)
}

pub fn picture_too_large(lang: &Language) -> Message {
    picture_error(lang, PictureError::TooLarge)
}
