//! What is wrong with a ruleset, or with its file, in words.

use formats::limits::MEGABYTE;
use formats::ruleset::{MAX_RULESET_BYTES, RulesFileError};
use rules::campaign::{RulesetDiff, RulesetError, RulesetErrorKind};

use super::Line;
use crate::wording::{Language, Message, Words, errors};

/// The label of the setting at a path of the ruleset.
pub fn setting(lang: &Language, path: &str) -> Message {
    // The lists of cards share their labels.
    let path = path.replace("events.deck.", "cards.");
    let own = path.replace('.', "_");
    let is_known = lang.has(&format!("setting-{own}"));
    lang.named("setting", &if is_known { own } else { own.replace("buildings_", "cards_") })
}

/// The label of one option of the setting at that path.
pub fn option(lang: &Language, path: &str, option: &str) -> Message {
    lang.named("choice", &format!("{}-{option}", path.replace('.', "_")))
}

/// `Victory, Skills (Revealed keys to hold: 3 → 4)`.
pub fn changes(lang: &Language, RulesetDiff { parts, number_settings }: &RulesetDiff) -> String {
    let parts: Vec<_> = parts.iter().map(|part| lang.word("part", part).to_string()).collect();
    let number_settings: Vec<_> =
        number_settings.iter().map(|(path, [from, to])| format!("{}: {from} → {to}", setting(lang, path))).collect();
    parts.join(", ")
        + &if number_settings.is_empty() { String::new() } else { format!(" ({})", number_settings.join("; ")) }
}

/// The parts that change, and then a line for each number.
pub fn change_lines(lang: &Language, RulesetDiff { parts, number_settings }: &RulesetDiff) -> Vec<Line> {
    let parts: Vec<_> = parts.iter().map(|part| lang.word("part", part).to_string()).collect();
    let number_settings =
        number_settings.iter().map(|(path, [from, to])| Line::new(format!("{}: {from} → {to}", setting(lang, path))));
    [Line::new(lang.t("house-changed-parts").with("parts", parts.join(", ")))]
        .into_iter()
        .chain(number_settings)
        .collect()
}

pub(super) fn ruleset_error(lang: &Language, RulesetError { path, row, kind }: RulesetError) -> String {
    let error = match kind {
        RulesetErrorKind::Range(least, most) => {
            lang.word("ruleset_error", &kind).with("least", least).with("most", most)
        }
        RulesetErrorKind::Length(most) | RulesetErrorKind::Rows(most) => {
            lang.word("ruleset_error", &kind).with("most", most)
        }
        RulesetErrorKind::Clash(clash) => lang.word("clash", &clash),
        _ => lang.word("ruleset_error", &kind),
    };
    let row = row.map(|row| format!(", {}", lang.t("house-row").with("row", row))).unwrap_or_default();
    format!("{}{row}: {error}", setting(lang, path))
}

pub fn file_error(lang: &Language, error: &RulesFileError) -> String {
    let message = match error {
        RulesFileError::File(cause) => errors::file_error(lang, *cause),
        RulesFileError::TooLarge => lang.t("rules_file_error-too-large").with("most", MAX_RULESET_BYTES / MEGABYTE),
        RulesFileError::NotToml { line } => lang.t("rules_file_error-not-toml").with("line", line),
        RulesFileError::NotRules => lang.t("rules_file_error-not-rules"),
        RulesFileError::Newer => lang.t("rules_file_error-newer"),
        RulesFileError::Unknown(path) => lang.t("rules_file_error-unknown").with("path", path),
        RulesFileError::Faces(path, rows) => lang.t("rules_file_error-faces").with("path", path).with("rows", rows),
        RulesFileError::Value(path) => lang.t("rules_file_error-value").with("path", path),
        RulesFileError::Ruleset(error) => return format!("{} ({})", ruleset_error(lang, *error), error.path),
    };
    message.to_string()
}

/// What changes with the next turn, if anything.
pub fn pending_rules(words: &Words) -> Option<String> {
    let view = words.view;
    let changes = changes(&words.lang, &view.rules.revision(view.next_rules.as_ref()?));
    Some(words.t("house-pending").with("turn", view.turn + 1).with("changes", changes).to_string())
}
