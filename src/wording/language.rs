//! The languages of the site: one for each folder of `locales/`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use rules::campaign::Ruleset;
use rules::text::Text;
use rust_embed::Embed;

use super::message::{Argument, Bundle};
use super::variant::{Variant, Variants};
use crate::wording::Message;

const ENGLISH: &str = "en";

#[derive(Embed)]
#[folder = "locales"]
struct Files;

struct Locale {
    code: String,
    bundle: Bundle,
    /// Otherwise it is only for Last Fleet and the site's own pages.
    covers_campaigns: bool,
}

/// English comes first.
static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let codes: BTreeSet<_> = Files::iter().filter_map(|name| Some(name.split_once('/')?.0.to_owned())).collect();
    let mut locales: Vec<_> = codes.into_iter().map(Locale::load).collect();
    locales.sort_by_key(|locale| (locale.code != ENGLISH, !locale.covers_campaigns));
    locales
});

impl Locale {
    fn load(code: String) -> Locale {
        let mut bundle = Bundle::new_concurrent(vec![code.parse().expect("a folder is named by its language's tag")]);
        bundle.set_use_isolating(false);
        let names = Files::iter().filter(|name| name.starts_with(&format!("{code}/")) && name.ends_with(".ftl"));
        for file in names.filter_map(|name| Files::get(&name)) {
            let source = String::from_utf8_lossy(&file.data).into();
            let resource = FluentResource::try_new(source).expect("the messages parse");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        Locale { covers_campaigns: Files::get(&format!("{code}/map.ftl")).is_some(), code, bundle }
    }
}

/// Whatever message a language lacks is given in English.
#[derive(Clone, Copy)]
pub struct Language(&'static Locale, Variants);

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.code() == other.code()
    }
}

impl Language {
    fn new(locale: &'static Locale) -> Language {
        Language(locale, Variants::default())
    }

    pub fn all() -> Vec<Language> {
        LOCALES.iter().map(Language::new).collect()
    }

    pub fn english() -> Language {
        Language::new(&LOCALES[0])
    }

    pub fn from_code(code: &str) -> Option<Language> {
        LOCALES.iter().find(|locale| locale.code.eq_ignore_ascii_case(code)).map(Language::new)
    }

    pub fn or_english(code: &str) -> Language {
        Language::from_code(code).unwrap_or_else(Language::english)
    }

    pub fn code(self) -> &'static str {
        &self.0.code
    }

    /// What it calls itself.
    pub fn name(self) -> Message {
        self.t("language-name")
    }

    /// The one that a campaign is shown in.
    pub fn for_campaigns(self) -> Language {
        if self.0.covers_campaigns { self } else { Language::english() }
    }

    /// With the words that suit a campaign under these rules.
    pub fn for_rules(self, rules: &Ruleset) -> Language {
        Language(self.0, Variants::of(rules))
    }

    /// With the words for a game that no orders made.
    pub(super) fn for_a_game(self) -> Language {
        Language(self.0, self.1.with(Variant::Game))
    }

    pub fn has(self, key: &str) -> bool {
        [self, Language::english()].iter().any(|language| language.0.bundle.has_message(key))
    }

    /// The message with that key.
    pub fn t(self, key: &str) -> Message {
        let find = |key: &str| {
            [self, Language::english()]
                .into_iter()
                .find_map(|language| Some((&language.0.bundle, language.0.bundle.get_message(key)?)))
        };
        let source = self.1.keys(key).find_map(|key| find(&key)).or_else(|| find(key));
        debug_assert!(source.is_some(), "there is no message {key}");
        Message::new(source)
    }

    /// The message for one value of an enum, such as `faction-orks`.
    pub fn word<T: Copy + Into<&'static str>>(self, family: &str, value: &T) -> Message {
        self.named(family, (*value).into())
    }

    /// The message with the key `FAMILY-CODE`.
    pub fn named(self, family: &str, code: &str) -> Message {
        self.t(&format!("{family}-{code}"))
    }

    pub fn points(self, points: impl Argument) -> Message {
        self.t("points").with("count", points)
    }

    /// `80 pts`, for a list.
    pub fn short_points(self, points: impl Argument) -> Message {
        self.t("points-short").with("count", points)
    }

    /// A stock text in this language, or a typed one as it was typed.
    pub fn text(self, text: &Text) -> &str {
        text.in_language(self.code())
    }
}

#[cfg(test)]
mod tests {
    use strum::{VariantArray, VariantNames};

    use super::*;

    #[test]
    fn every_value_that_is_named_by_its_code_has_a_message() {
        use formats::FileError;

        use formats::map::CellErrorKind;
        use rules::campaign::{
            Attendance, AutopilotBlocker, BattleCause, BattleOutcome, CardPlace, CityTable, Clash, Colour, DeedStatus,
            Detachment, Emblem, Garrison, KnownFaction, LearntBy, Measure, Phase, PublicationKind, PurchaseError, Rank,
            Reach, RuleError, RulesetErrorKind, RulesetPart, SettledBy, Style, TrueKind, UnitRole, Victory, Withdrawal,
        };
        use rules::fleet;

        fn codes<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
            T::VARIANTS.iter().map(|&value| value.into()).collect()
        }
        let families = [
            ("cause", codes::<BattleCause>()),
            ("part", codes::<RulesetPart>()),
            ("part_help", codes::<RulesetPart>()),
            ("blocker", codes::<AutopilotBlocker>()),
            ("due", codes::<Phase>()),
            ("deadline", codes::<Phase>()),
            ("cell", codes::<formats::map::Column>()),
            ("cell", codes::<TrueKind>()),
            ("ruleset_error", RulesetErrorKind::VARIANTS.iter().copied().filter(|&code| code != "clash").collect()),
            ("colour", codes::<Colour>()),
            ("emblem", codes::<Emblem>()),
            ("faction", codes::<KnownFaction>()),
            ("attendance", codes::<Attendance>()),
            ("card_place", codes::<CardPlace>()),
            ("reach", codes::<Reach>()),
            ("clash", codes::<Clash>()),
            ("deed", codes::<DeedStatus>()),
            ("measure", codes::<Measure>()),
            ("style", codes::<Style>()),
            ("style_help", codes::<Style>()),
            ("learnt", codes::<LearntBy>()),
            ("phase", codes::<Phase>()),
            ("settled", codes::<SettledBy>()),
            ("table", codes::<CityTable>()),
            ("victory", codes::<Victory>()),
            ("detachment", codes::<Detachment>()),
            ("take_back", codes::<PublicationKind>()),
            ("taken_back", codes::<PublicationKind>()),
            ("piloted", codes::<PublicationKind>()),
            ("exit", codes::<Withdrawal>()),
            ("fortune", codes::<BattleOutcome>()),
            ("rank", codes::<Rank>()),
            ("unit_role", codes::<UnitRole>()),
            ("purchase_error", PurchaseError::VARIANTS.into()),
            ("kind", codes::<TrueKind>()),
            ("garrison", codes::<Garrison>()),
            ("way", codes::<Victory>()),
            ("fleet_error", codes::<fleet::MoveError>()),
            ("fleet_occasion", codes::<fleet::Occasion>()),
            ("fleet_wound", codes::<fleet::CarrierDamage>()),
            ("cell_error", CellErrorKind::VARIANTS.into()),
            ("file_error", FileError::VARIANTS.into()),
            ("picture_error", pictures::PictureError::VARIANTS.into()),
            ("doubt", formats::roster::Doubt::VARIANTS.into()),
            // These three are explained by what they hold.
            (
                "rule_error",
                RuleError::VARIANTS
                    .iter()
                    .copied()
                    .filter(|code| !["illegal", "purchase", "ruleset"].contains(code))
                    .collect(),
            ),
        ];
        for (family, codes) in families {
            for key in codes.iter().map(|code| format!("{family}-{code}")) {
                assert!(Language::all().into_iter().all(|language| language.has(&key)), "{key}");
            }
        }
    }

    #[test]
    fn russian_has_real_plurals() {
        let points = |count: i32| Language::or_english("ru").t("points").with("count", count).to_string();
        assert_eq!([1, 1083, 750, 11].map(points), ["1 очко", "1083 очка", "750 очков", "11 очков"]);
    }
}
