//! Requests, removals and being let back in, in words.

use rules::LetInBy;
use rules::campaign::{Faction, Quorum, RequestSummary};

use crate::wording::{Language, Message, Words};

pub fn let_back_in(lang: &Language, name: &str, by: &LetInBy) -> Message {
    let message = match by {
        LetInBy::People(helpers) => lang.t("let-in-by-people").with("helpers", helpers.join(", ")),
        LetInBy::Operator => lang.t("let-in-by-operator"),
        LetInBy::OwnEmail => lang.t("let-in-by-email"),
    };
    message.with("name", name)
}

/// That an admin has taken a copy with the secrets.
pub fn downloaded(lang: &Language, admin: &str, agreed_by: &[String]) -> Message {
    let key = if agreed_by.is_empty() { "downloaded-alone" } else { "downloaded-agreed" };
    lang.t(key).with("name", admin).with("names", agreed_by.join(", "))
}

/// Empty for none.
pub fn faction(lang: &Language, faction: &Faction) -> String {
    match faction {
        Faction::Known(known) => lang.word("faction", known).to_string(),
        Faction::Typed(name) => name.clone(),
    }
}

pub fn removal(lang: &Language, campaign: &str, replaced: &bool) -> Message {
    lang.t(if *replaced { "removal-replaced" } else { "removal-removed" }).with("campaign", campaign)
}

pub fn asked(words: &Words, asked: &RequestSummary) -> Message {
    match asked {
        RequestSummary::HandOver { army, name } => words.t("asked-hand-over").with("army", army).with("name", name),
        RequestSummary::Play { army, name } => words.t("asked-play").with("army", army).with("name", name),
        RequestSummary::SeeAll { name } => words.t("asked-see-all").with("name", name),
    }
}

pub fn awaits(words: &Words, quorum: &Quorum) -> Message {
    let names: Vec<_> = quorum.members().iter().map(|member| words.member_name(member)).collect();
    let key = if matches!(quorum, Quorum::AllOf(_)) { "request-awaits-all" } else { "request-awaits-one" };
    words.t(key).with("names", names.join(", "))
}

/// Who issued a password link.
pub fn issuer(lang: &Language, admin: &Option<String>) -> Message {
    admin.as_ref().map_or(lang.t("reset-by-operator"), |name| lang.t("reset-by-admin").with("name", name))
}
