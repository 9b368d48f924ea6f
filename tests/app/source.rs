//! Checks on the source tree: its layers and its translations.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

fn files(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() { files(path) } else { vec![(path.clone(), std::fs::read_to_string(path).unwrap())] }
        })
        .collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !(c.is_alphanumeric() || c == '_'))
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let layers: [(&str, &[&str], &[&str]); 8] = [
        ("worker", &["web", "play", "rules"], &["sqlx", "Campaign"]),
        ("cli", &["worker", "web", "play", "formats"], &["sqlx", "Campaign"]),
        ("web", &["play", "formats", "cartography", "rules"], &["sqlx", "Campaign"]),
        ("play", &["store", "formats", "cartography", "rules"], &["askama", "actix_web", "query"]),
        ("store", &["cartography", "rules"], &["actix_web", "Refusal"]),
        ("formats", &["rules"], &["sqlx"]),
        ("cartography", &["rules"], &["sqlx"]),
        ("rules", &[], &["async", "sqlx", "fs", "io", "HashMap", "HashSet", "SystemTime", "fluent_bundle"]),
    ];
    for (layer, below, forbidden) in layers {
        for (path, text) in files(format!("src/{layer}")) {
            let code: String =
                text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
            for used in code.split("crate::").skip(1).filter_map(|rest| words(rest).next()) {
                assert!(used == layer || below.contains(&used), "{} uses crate::{used}", path.display());
            }
            assert_eq!(words(&code).find(|word| forbidden.contains(word)), None, "{}", path.display());
        }
    }
}

#[test]
fn no_route_is_registered_where_the_tests_that_walk_them_would_miss_it() {
    for (path, text) in files("src").into_iter().filter(|(path, _)| !path.ends_with("web/routes.rs")) {
        let text = text.replace(".service(routes::", "").replace(".configure(routes::", "");
        let ways = [".service(", ".configure(", "default_service(", "get().to(", "post().to(", "#[get(", "#[post("];
        assert_eq!(ways.into_iter().find(|way| text.contains(way)), None, "{}", path.display());
    }
}

#[test]
fn no_class_that_last_fleet_styles_is_another_pages_too() {
    let is_fleets = |(path, _): &(PathBuf, String)| path.to_str().unwrap().contains("fleet");
    let styles: String = files("static/css").into_iter().filter(is_fleets).map(|(_, text)| text).collect();
    let classes: BTreeSet<_> =
        styles.lines().filter_map(|line| Some(line.strip_prefix('.')?.split_once(" {")?.0)).collect();
    for (path, text) in files("templates").into_iter().filter(|file| !is_fleets(file)) {
        let mut used =
            text.split("class=\"").skip(1).flat_map(|rest| rest.split(['"', '{']).next().unwrap().split(' '));
        assert_eq!(used.find(|class| classes.contains(class)), None, "{}", path.display());
    }
}

/// Each message's key, with the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    messages_in(files(format!("locales/{language}")))
}

fn messages_in(files: Vec<(PathBuf, String)>) -> BTreeMap<String, BTreeSet<String>> {
    let text: String = files.into_iter().map(|(_, text)| text.replace("\n ", " ")).collect();
    let variables =
        |pattern: &str| pattern.split('$').skip(1).filter_map(|rest| words(rest).next()).map(String::from).collect();
    text.lines()
        .filter_map(|line| line.split_once(" = "))
        .map(|(key, pattern)| (key.into(), variables(pattern)))
        .collect()
}

#[test]
fn english_and_russian_have_the_same_messages_with_the_same_variables() {
    let (english, russian) = (messages("en"), messages("ru"));
    assert_eq!(english.keys().collect::<Vec<_>>(), russian.keys().collect::<Vec<_>>());
    for (key, variables) in &english {
        assert_eq!(variables, &russian[key], "{key}");
    }
}

#[test]
fn catalan_has_the_messages_of_last_fleet_and_of_the_sites_own_pages() {
    let mut english = files("locales/en");
    english.retain(|(path, _)| ["site.ftl", "account.ftl"].iter().any(|name| path.ends_with(name)));
    let catalan = messages("ca");
    assert_eq!(catalan, messages_in([english, files("locales/en/fleet")].concat()));

    let mut pages = files("templates/site");
    pages.retain(|(path, _)| {
        !["founding", "join", "seat_link", "demo"].iter().any(|name| path.file_stem().unwrap() == *name)
    });
    for (path, text) in [pages, files("templates/fleet"), files("src/web/fleet")].concat() {
        let keys = text.split(".t(\"").skip(1).filter_map(|rest| rest.split('"').next());
        // The home page's campaigns are in English.
        let missing: Vec<_> = keys.filter(|key| *key != "turn" && !catalan.contains_key(*key)).collect();
        assert!(missing.is_empty(), "{}: {missing:?}", path.display());
    }
}

#[test]
fn neither_game_imports_the_other() {
    for (game, other) in [("fleet", "campaign"), ("campaign", "fleet")] {
        let folders = ["rules", "store", "play", "web"].map(|layer| format!("src/{layer}/{game}"));
        let present = folders.iter().filter(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).exists());
        for (path, text) in present.flat_map(files) {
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
    let source: String = files("src/web").into_iter().chain(files("templates")).map(|(_, text)| text).collect();
    let first_arguments = |call: &'static str| source.split(call).skip(1).filter_map(|rest| rest.split('"').next());
    for key in first_arguments(".t(\"").chain(first_arguments(".done(\"")) {
        assert!(messages.contains_key(key), "there is no message {key}");
    }
    // These take the rest of their key from an enum, or from a rule's number.
    let families: BTreeSet<_> =
        first_arguments(".word(\"").chain(first_arguments(".named(\"")).chain(["rule"]).collect();
    for key in messages.keys() {
        assert!(
            source.contains(&format!("\"{key}\"")) || families.contains(key.split('-').next().unwrap()),
            "{key} is never used"
        );
    }
}
