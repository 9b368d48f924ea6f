//! The languages of the site, and the Fluent messages in `locales/`.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rust_embed::Embed;
use strum::VariantArray;

use crate::rules::campaign::LocationId;
use crate::rules::dice::Face;
use crate::rules::text::Text;

#[derive(Embed)]
#[folder = "locales"]
struct Locales;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Language {
    English,
    Russian,
    /// For Last Fleet and the site's own pages. Whatever it lacks is in English.
    Catalan,
}

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| Language::VARIANTS.iter().map(|language| language.load()).collect());

impl Language {
    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Russian => "ru",
            Language::Catalan => "ca",
        }
    }

    /// In itself.
    pub fn name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::Russian => "Русский",
            Language::Catalan => "Català",
        }
    }

    /// The one that a campaign is shown in.
    pub fn for_campaigns(self) -> Language {
        if self == Language::Catalan { Language::English } else { self }
    }

    pub fn from_code(code: &str) -> Option<Language> {
        Language::VARIANTS.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The best of an `Accept-Language` header.
    pub fn accepted(header: &str) -> Language {
        let wishes = header.split(',').filter_map(|wish| {
            let (tag, weight) = wish.split_once(";q=").unwrap_or((wish, "1"));
            Some((Language::from_code(tag.trim().split('-').next()?)?, weight.trim().parse::<f32>().ok()?))
        });
        wishes
            .rev()
            .filter(|&(_, weight)| weight > 0.0)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(Language::English, |(language, _)| language)
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.code().parse().expect("the code is a language tag")]);
        bundle.set_use_isolating(false);
        for file in Locales::iter().filter(|name| name.starts_with(self.code())).filter_map(|name| Locales::get(&name))
        {
            let resource =
                FluentResource::try_new(String::from_utf8_lossy(&file.data).into()).expect("the messages parse");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        bundle
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        &BUNDLES[self as usize]
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key) || self.for_campaigns().bundle().has_message(key)
    }

    pub fn message(self, key: &str) -> Message {
        let found = |language: Language| Some((language, language.bundle().get_message(key)?));
        let (language, message) = found(self).or_else(|| found(self.for_campaigns())).unzip();
        let language = language.unwrap_or(self);
        debug_assert!(message.is_some(), "there is no message {key} in {self:?}");
        Message { language, message, arguments: FluentArgs::new() }
    }

    pub fn text(self, text: &Text) -> &str {
        match (text, self) {
            (Text::Typed(text), _) | (Text::Translated { en: text, .. }, Language::English | Language::Catalan) => text,
            (Text::Translated { ru, .. }, Language::Russian) => ru,
        }
    }
}

/// A message on its way to being plain text. Templates escape it like any other.
pub struct Message {
    language: Language,
    message: Option<fluent_bundle::FluentMessage<'static>>,
    arguments: FluentArgs<'static>,
}

impl Message {
    pub fn with(mut self, name: &'static str, value: impl Argument) -> Message {
        self.arguments.set(name, value.value());
        self
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(pattern) = self.message.as_ref().and_then(|message| message.value()) else { return Ok(()) };
        let mut errors = Vec::new();
        let text = self.language.bundle().format_pattern(pattern, Some(&self.arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{text}: {errors:?}");
        f.write_str(&text)
    }
}

/// A number, which can choose a plural form, or a text.
pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        (**self).value()
    }
}

macro_rules! arguments {
    ($convert:ident: $($type:ty),+) => {$(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'static> {
                self.$convert().into()
            }
        }
    )+};
}

arguments!(to_owned: i32, i64, u32, usize);
arguments!(to_string: str, String, Message, LocationId, Face);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_best_known_language_wins() {
        let headers =
            ["ru-RU,ru;q=0.9,en;q=0.8", "de, en;q=0.5, ru;q=0.7", "en-GB,ru", "ru;q=0", "fr", "", "ca-ES,es;q=0.9"];
        assert_eq!(headers.map(|header| Language::accepted(header).code()), ["ru", "ru", "en", "en", "en", "en", "ca"]);
    }

    #[test]
    fn every_value_that_is_named_by_its_code_has_a_message() {
        use strum::VariantNames;

        use crate::formats::input::Unreadable;
        use crate::formats::map::Slip;
        use crate::rules::campaign::{
            Blemish, Cause, CityTable, Colour, Detachment, Emblem, Exit, Faction, Fortune, Garrison, Hitch, Nature,
            Part, Phase, Published, Rank, Refusal, SettledBy, Snag, Source, UnitRole, Victory,
        };
        use crate::rules::fleet;

        fn codes<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
            T::VARIANTS.iter().map(|&value| value.into()).collect()
        }
        let families = [
            ("cause", codes::<Cause>()),
            ("part", codes::<Part>()),
            ("part_help", codes::<Part>()),
            ("snag", codes::<Snag>()),
            ("due", codes::<Phase>()),
            ("blemish", Blemish::VARIANTS.into()),
            ("colour", codes::<Colour>()),
            ("emblem", codes::<Emblem>()),
            ("faction", codes::<Faction>()),
            ("learnt", codes::<Source>()),
            ("phase", codes::<Phase>()),
            ("settled", codes::<SettledBy>()),
            ("table", codes::<CityTable>()),
            ("victory", codes::<Victory>()),
            ("detachment", codes::<Detachment>()),
            ("take_back", codes::<Published>()),
            ("taken_back", codes::<Published>()),
            ("piloted", codes::<Published>()),
            ("exit", codes::<Exit>()),
            ("fortune", codes::<Fortune>()),
            ("rank", codes::<Rank>()),
            ("unit_role", codes::<UnitRole>()),
            ("hitch", Hitch::VARIANTS.into()),
            ("kind", codes::<Nature>()),
            ("garrison", codes::<Garrison>()),
            ("way", codes::<Victory>()),
            ("fleet_refusal", codes::<fleet::Refusal>()),
            ("fleet_occasion", codes::<fleet::Occasion>()),
            ("fleet_wound", codes::<fleet::Wound>()),
            ("slip", Slip::VARIANTS.into()),
            ("unreadable", Unreadable::VARIANTS.into()),
            // These three are explained by what they hold.
            (
                "refusal",
                Refusal::VARIANTS
                    .iter()
                    .copied()
                    .filter(|code| !["illegal", "hitch", "defective"].contains(code))
                    .collect(),
            ),
        ];
        for (family, codes) in families {
            for key in codes.iter().map(|code| format!("{family}-{code}")) {
                assert!(Language::VARIANTS.iter().all(|language| language.has(&key)), "{key}");
            }
        }
    }

    #[test]
    fn russian_has_real_plurals() {
        let points = |count: i32| Language::Russian.message("points").with("count", count).to_string();
        assert_eq!([1, 1083, 750, 11].map(points), ["1 очко", "1083 очка", "750 очков", "11 очков"]);
    }
}
