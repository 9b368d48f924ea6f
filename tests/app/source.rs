//! Checks on the source tree: its layers and its translations.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use rules::campaign::{Clash, Ruleset, SeatId};
use strategium::urls::{CampaignUrls, Page, SeatUrl};
use strategium::web::endpoints;

use strum::VariantArray;

use crate::support::source_files;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !(c.is_alphanumeric() || c == '_'))
}

/// Cargo keeps the crates apart. This keeps apart the modules of the main one, and keeps input, output and anything
/// that differs from run to run out of the rules.
#[test]
fn each_layer_uses_only_those_below_it() {
    let layers: [(&str, &[&str], &[&str]); 8] = [
        ("src/cli", &["worker", "web", "services", "app", "urls"], &["sqlx", "Campaign"]),
        ("src/worker", &["services", "wording", "app"], &["sqlx", "actix_web", "Campaign"]),
        ("src/services", &["wording", "app"], &["sqlx", "actix_web", "Campaign"]),
        ("src/web", &["services", "wording", "app", "urls"], &["sqlx", "Campaign"]),
        ("src/wording", &["app", "urls"], &["sqlx", "actix_web", "askama", "Campaign"]),
        ("src/app", &["store"], &["askama", "actix_web", "query"]),
        ("src/store", &[], &["actix_web", "RuleError"]),
        (
            "crates/rules/src",
            &["campaign", "fleet", "dice", "text", "translations", "digest", "Instant", "LetInBy", "Zone"],
            &["async", "fs", "io", "HashMap", "HashSet", "SystemTime"],
        ),
    ];
    let crate_paths = Regex::new(r"crate::(\{[^}]*\}|\w+)").unwrap();
    for (folder, below, forbidden) in layers {
        for (path, text) in source_files(folder) {
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
            for found in crate_paths.captures_iter(&code) {
                for used in found[1].split(',').filter_map(|item| words(item).find(|word| !word.is_empty())) {
                    assert!(folder.ends_with(used) || below.contains(&used), "{} uses crate::{used}", path.display());
                }
            }
            assert_eq!(words(&code).find(|word| forbidden.contains(word)), None, "{}", path.display());
        }
    }
}

#[test]
fn every_page_that_can_be_linked_to_has_a_route() {
    let patterns: Vec<_> = endpoints().into_iter().map(|endpoint| endpoint.pattern).collect();
    let urls = CampaignUrls::new("{slug}");
    let pages = Page::VARIANTS.iter().map(|&page| urls.page(page));
    let seat_pages = SeatUrl::VARIANTS.iter().map(|&page| urls.seat_page(&SeatId(1), page).replace('1', "{seat}"));
    for address in pages.chain(seat_pages) {
        assert!(patterns.contains(&address), "{address} has no route");
    }
}

#[test]
fn the_rules_reference_lists_every_rule_that_the_code_cites() {
    let reference = [
        include_str!("../../docs/rules.md"),
        include_str!("../../docs/style-rules.md"),
        include_str!("../../docs/fleet-rules.md"),
    ]
    .concat();
    let number = Regex::new(r"\b[MTORCBAHVSFKGLPEU][1-9][0-9]?\b").unwrap();
    // An entry has its numbers in bold, in the first cell of a row, or in brackets.
    let entry = Regex::new(r"(?m)\*\*\w+\*\*|^\| [\w, ]+ \||\(\w+\)").unwrap();
    let entries = entry.find_iter(&reference).flat_map(|entry| number.find_iter(entry.as_str()));
    let listed: BTreeSet<_> = entries.map(|rule| rule.as_str()).collect();
    for (path, text) in [source_files("crates/rules/src"), source_files("src")].concat() {
        let comments = text.lines().filter(|line| line.trim_start().starts_with("//"));
        for cited in comments.flat_map(|line| number.find_iter(line)) {
            let rule = cited.as_str();
            assert!(listed.contains(rule), "{} cites {rule}", path.display());
        }
    }
}

#[test]
fn no_route_is_registered_where_the_tests_that_walk_them_would_miss_it() {
    for (path, text) in source_files("src").into_iter().filter(|(path, _)| !path.ends_with("web/routes.rs")) {
        let text = text.replace(".service(routes::", "").replace(".configure(routes::", "");
        let ways = [".service(", ".configure(", "default_service(", "get().to(", "post().to(", "#[get(", "#[post("];
        assert_eq!(ways.into_iter().find(|way| text.contains(way)), None, "{}", path.display());
    }
}

#[test]
fn no_class_that_last_fleet_styles_is_another_pages_too() {
    let is_fleets = |(path, _): &(PathBuf, String)| path.to_str().unwrap().contains("fleet");
    let styles: String = source_files("static/css").into_iter().filter(is_fleets).map(|(_, text)| text).collect();
    let classes: BTreeSet<_> =
        styles.lines().filter_map(|line| Some(line.strip_prefix('.')?.split_once(" {")?.0)).collect();
    for (path, text) in source_files("templates").into_iter().filter(|file| !is_fleets(file)) {
        let mut used =
            text.split("class=\"").skip(1).flat_map(|rest| rest.split(['"', '{']).next().unwrap().split(' '));
        assert_eq!(used.find(|class| classes.contains(class)), None, "{}", path.display());
    }
}

/// Firefox applies a page's styles to the symbols that it uses.
#[test]
fn no_style_for_a_part_of_a_page_has_a_symbols_id() {
    let styles: String = source_files("static/css").into_iter().map(|(_, text)| text).collect();
    let styled: BTreeSet<_> =
        styles.split('#').filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '-').next()).collect();
    let symbols = [include_str!("../../static/symbols.svg"), include_str!("../../static/fleet.svg")].concat();
    let mut ids = symbols.split("<symbol id=\"").skip(1).filter_map(|rest| rest.split('"').next());
    assert_eq!(ids.find(|id| styled.contains(id)), None);
}

/// Each message's key, with the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    messages_in(source_files(format!("locales/{language}")))
}

fn messages_in(files: Vec<(PathBuf, String)>) -> BTreeMap<String, BTreeSet<String>> {
    let fluent = files.into_iter().filter(|(path, _)| path.extension().is_some_and(|extension| extension == "ftl"));
    let text: String = fluent.map(|(_, text)| text.replace("\n ", " ")).collect();
    let variables =
        |pattern: &str| pattern.split('$').skip(1).filter_map(|rest| words(rest).next()).map(String::from).collect();
    text.lines()
        .filter_map(|line| line.split_once(" = "))
        .map(|(key, pattern)| (key.into(), variables(pattern)))
        .collect()
}

#[test]
fn english_and_russian_have_the_same_messages_with_the_same_variables() {
    let english = messages("en");
    let russian = messages("ru");
    assert_eq!(english.keys().collect::<Vec<_>>(), russian.keys().collect::<Vec<_>>());
    for (key, variables) in &english {
        assert_eq!(variables, &russian[key], "{key}");
    }
}

#[test]
fn catalan_has_the_messages_of_last_fleet_and_of_the_sites_own_pages() {
    let mut english = source_files("locales/en");
    english.retain(|(path, _)| ["site.ftl", "account.ftl", "admin.ftl"].iter().any(|name| path.ends_with(name)));
    let catalan = messages("ca");
    assert_eq!(catalan, messages_in([english, source_files("locales/en/fleet")].concat()));

    let mut pages = [source_files("templates/site"), source_files("templates/admin")].concat();
    pages.retain(|(path, _)| {
        !["new_campaign", "join", "seat_link", "demo"].iter().any(|name| path.file_stem().unwrap() == *name)
    });
    for (path, text) in
        [pages, source_files("templates/fleet"), source_files("src/web/fleet"), source_files("src/wording/fleet")]
            .concat()
    {
        let keys = text.split(".t(\"").skip(1).filter_map(|rest| rest.split('"').next());
        // The home page's campaigns are in English.
        let missing: Vec<_> =
            keys.filter(|key| !["turn", "nav-map"].contains(key) && !catalan.contains_key(*key)).collect();
        assert!(missing.is_empty(), "{}: {missing:?}", path.display());
    }
}

#[test]
fn neither_game_imports_the_other() {
    for (game, other) in [("fleet", "campaign"), ("campaign", "fleet")] {
        let folders = ["crates/rules/src", "src/store", "src/app", "src/wording", "src/web"]
            .map(|layer| format!("{layer}/{game}"));
        let present = folders.iter().filter(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).exists());
        for (path, text) in present.flat_map(source_files) {
            assert!(
                !text.contains(&format!("{other}::")) && !text.contains(&format!("::{other}")),
                "{}",
                path.display()
            );
        }
    }
}

#[test]
fn every_message_named_exists_and_every_message_is_used() {
    let messages = messages("en");
    let source: String =
        ["src/web", "src/wording", "templates"].into_iter().flat_map(source_files).map(|(_, text)| text).collect();
    let first_arguments = |call: &'static str| source.split(call).skip(1).filter_map(|rest| rest.split('"').next());
    for key in first_arguments(".t(\"").chain(first_arguments(".done(\"")) {
        assert!(messages.contains_key(key), "there is no message {key}");
    }
    // These take the rest of their key from an enum, or from a rule's number.
    let families: BTreeSet<_> =
        first_arguments(".word(\"").chain(first_arguments(".named(\"")).chain(["rule", "card_place"]).collect();
    let quoted: BTreeSet<_> = source.split('"').collect();
    let variants = include_str!("../../src/wording/variant.rs").to_lowercase();
    for key in messages.keys() {
        if let Some((plain, variant)) = key.split_once("--") {
            let is_known = variants.contains(&format!("variant::{} =>", variant.replace('_', "")));
            assert!(messages.contains_key(plain) && is_known, "{key} is a variant of nothing");
        } else {
            let is_used = quoted.contains(key.as_str()) || families.contains(key.split('-').next().unwrap());
            assert!(is_used, "{key} is never used");
        }
    }
}

#[test]
fn every_setting_and_each_of_its_options_has_a_label() {
    let messages = messages("en");
    let mut rules = Ruleset::standard();
    let mut keys = Vec::from_iter(rules.number_settings().iter().map(|number| format!("setting-{}", number.path)));
    keys.extend(rules.switch_settings().iter().map(|switch| format!("setting-{}", switch.path)));
    for choice in rules.choice_settings() {
        keys.push(format!("setting-{}", choice.path));
        keys.extend(choice.options().iter().map(|option| format!("choice-{}-{option}", choice.path)));
    }
    keys.extend(Clash::VARIANTS.iter().map(|clash| format!("clash-{}", <&str>::from(clash))));
    keys.retain(|key| !messages.contains_key(&key.replace('.', "_")));
    assert_eq!(keys, [""; 0]);
}
