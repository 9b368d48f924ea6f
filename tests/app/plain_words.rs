//! No page shows a reader our codes, or a Russian reader English.

use std::collections::BTreeSet;

use regex_lite::Regex;

use crate::support::world::World;
use crate::support::{Club, source_files};

#[actix_web::test]
async fn no_page_but_the_rules_and_the_dice_shows_a_rules_number_a_hash_or_a_dice_label() {
    let world = World::after_a_turn().await;
    let code = Regex::new(r"\b[MTORCBAHVSKGLPEU][1-9][01]?\b|\b[0-9a-f]{64}\b|\b[a-z]+:\d|SHA-256|Europe/").unwrap();
    let mut found = BTreeSet::new();
    for path in world.pages().iter().filter(|path| {
        path.starts_with("/c/") && !path.ends_with("/rules") && !path.ends_with("/dice") && !path.contains('.')
    }) {
        for person in [&world.red, &world.referee] {
            let page = person.get(path).await;
            let shown = [page.texts("body"), page.attributes("[title]", "title")].concat().join(" ");
            found.extend(code.find_iter(&shown).map(|code| format!("{path}: {}", code.as_str())));
        }
    }
    assert_eq!(found, BTreeSet::new());
}

#[test]
fn russian_messages_have_no_english_but_the_names_of_programs_and_formats() {
    let names = "Strategium Warhammer Games Workshop BattleScribe New Recruit ros rosz Azgaar Fantasy Map Generator Cells Telegram \
        Discord BotFather newbot Android Chrome iPhone iPad Safari Office CSV XLSX ODS PNG JPEG WebP PDF JSON GeoJSON UTF Unicode \
        SHA QR HTTPS https discord com api webhooks name club example Gmail SMTP smtp yandex ru start zip";
    let syntax = Regex::new(r"(?m)^#.*|^usual-zones.*|^[\w-]+ =|\$\w+|\[\w+\]|\{ [\w-]+ \}").unwrap();
    let latin = Regex::new("[A-Za-z]{2,}").unwrap();
    let mut found = BTreeSet::new();
    for (_, text) in source_files("locales/ru").iter().filter(|(path, _)| path.extension().unwrap() == "ftl") {
        let text = syntax.replace_all(text, "");
        let words = latin.find_iter(&text).map(|word| word.as_str().to_owned());
        found.extend(words.filter(|word| !names.split_whitespace().any(|name| name == word)));
    }
    assert_eq!(found, BTreeSet::new());
}

#[actix_web::test]
async fn the_maps_spreadsheet_is_in_the_readers_language_and_reads_back() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    let file = club.curator.get("/c/isle/locations.csv?secrets&lang=ru").await.source;
    assert!(file.trim_start_matches('\u{feff}').starts_with("Номер,Название,Тип,Размер битвы,"), "{file:.80}");
    assert_eq!(Regex::new("[A-Za-z]{2,}").unwrap().find(&file).map(|word| word.as_str()), None);

    let form = club.curator.get("/c/isle/desk/editor/import").await.form("table").set("keep", "on");
    assert!(!form.send_with(file.as_bytes()).await.ok().has("#alterations li"));
    assert_eq!(club.curator.get("/c/isle/desk/editor/locations.csv").await.source, file);
}
