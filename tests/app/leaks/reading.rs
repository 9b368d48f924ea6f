//! Section S: two sites that differ in every secret of red's, and in the map's, give the others the same bytes.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;
use reqwest::header::HeaderMap;
use sha2::{Digest, Sha256};

use crate::support::archives::unzipped;
use crate::support::world::{BATTLE, World};
use crate::support::{MAP, Page, Person};

/// Tokens and digests, the QR codes of links, the site's port, when a workbook was made, and the random island that
/// the form for a new campaign offers.
static RANDOM: LazyLock<Regex> = LazyLock::new(|| {
    let island = r#"name="seed" value="\d+"|(?s:<figure class="preview".*?</figure>)"#;
    Regex::new(&format!(r#"[0-9a-f]{{16,}}|(?s:<div class="qr".*?</div>)|127\.0\.0\.1:\d+|W3CDTF">[^<]*|{island}"#))
        .unwrap()
});
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";

fn assert_guarded(path: &str, headers: &HeaderMap) {
    assert_eq!(headers["content-security-policy"], POLICY, "{path}");
    assert_eq!(headers["x-content-type-options"], "nosniff", "{path}");
    if path != "/healthz" && !path.starts_with("/static/") {
        let caching = headers["cache-control"].to_str().unwrap();
        assert!(caching == "no-store" || caching.starts_with("private"), "{path}: {caching}");
    }
}

/// The whole answer as text, and the links in it.
async fn look(person: &Person, path: &str) -> (String, Vec<String>) {
    let mut response = person.direct.get(person.url(path)).send().await.unwrap();
    let status = response.status().as_u16();
    let mut headers = response.headers().clone();
    assert!(status < 500, "{path}");
    assert_guarded(path, &headers);
    let kind = headers.get("content-type").map_or("", |kind| kind.to_str().unwrap()).to_owned();
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.unwrap() {
        body.extend(chunk);
        if kind == "text/event-stream" && body.windows(5).any(|word| word == b"data:") {
            break;
        }
    }
    let text = match unzipped(&body) {
        Some(entries) => entries.into_iter().map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect(),
        None if kind.starts_with("image/") => format!("{:?}", Sha256::digest(body).to_vec()),
        None => String::from_utf8(body).unwrap().replace("\r\n ", ""),
    };
    let page = Page::new(person.clone(), status, person.url(path), if kind.contains("html") { &text } else { "" });
    assert_eq!(page.inline_code(), None, "{path}");

    ["date", "content-length"].into_iter().for_each(|name| drop(headers.remove(name)));
    let headers: BTreeSet<_> = headers.iter().map(|(name, value)| format!("{name}: {value:?}")).collect();
    // The editor's other tools show nothing that the first does not.
    let links = page.attributes("a[href^='/c/isle']:not(.tools *, .lands *)", "href");
    (format!("{status} {headers:?}\n{text}"), links)
}

fn assert_same(what: &str, one: &str, other: &str) {
    if one != other {
        let [one, other] = [one, other].map(|text| RANDOM.replace_all(text, ""));
        assert_eq!(one.lines().zip(other.lines()).find(|(one, other)| one != other), None, "{what}");
        assert_eq!(one.len(), other.len(), "{what}");
    }
}

/// Compares these pairs of addresses on two sites, and then all that they link to. Returns how many there were.
pub async fn assert_pages_alike([here, there]: [&Person; 2], mut queue: Vec<(String, String)>, what: &str) -> usize {
    let mut seen = BTreeSet::new();
    while let Some((path, twin)) = queue.pop() {
        if seen.insert(path.clone()) {
            let ((text, links), (also, twins)) = tokio::join!(look(here, &path), look(there, &twin));
            assert_same(&format!("{path} for {what}"), &text, &also);
            let bare = |link: String| link.split('#').next().unwrap().to_owned();
            queue.extend(links.into_iter().map(bare).zip(twins.into_iter().map(bare)));
        }
    }
    seen.len()
}

/// Every route's addresses, then all that those link to, then the messages. Returns how many answers it has compared.
async fn assert_alike([one, other]: &[World; 2], moment: &str) -> usize {
    let mut compared = 0;
    for ((who, here), (_, there)) in one.strangers_to_reds_secrets().into_iter().zip(other.strangers_to_reds_secrets())
    {
        let pages = one.pages().into_iter().zip(other.pages()).collect();
        compared += assert_pages_alike([&here, &there], pages, &format!("{who}, {moment}")).await;
    }
    let (told, also) = tokio::join!(messages(one), messages(other));
    assert_same(&format!("the messages, {moment}"), &told, &also);
    compared
}

async fn messages(world: &World) -> String {
    world.worker.work().await.unwrap();
    let mails = world.services.mails().into_iter().map(|mail| format!("{} {}\n{}", mail.to, mail.subject, mail.body));
    world.services.texts().into_iter().chain(mails).collect()
}

async fn assert_red_sees_a_difference([one, other]: &[World; 2], pages: impl Fn(&World) -> Vec<&str>) {
    for (path, twin) in pages(one).into_iter().zip(pages(other)) {
        let ((text, _), (also, _)) = tokio::join!(look(&one.red, path), look(&other.red, twin));
        assert!(RANDOM.replace_all(&text, "") != RANDOM.replace_all(&also, ""), "{path}");
    }
}

#[actix_web::test]
async fn nothing_that_a_viewer_is_given_depends_on_what_is_hidden_from_them() {
    let worlds = <[World; 2]>::from(tokio::join!(World::new("Apple", 0), World::new("Quince", 1)));
    let mut compared = 0;
    for moment in ["in Orders", "with the draft open", "with one roster in", "after the summary"] {
        let advance = async |world: &World| match moment {
            "in Orders" => {
                world.red_buys().await;
                world.red_sends(false).await
            }
            "with the draft open" => world.lock().await,
            "with one roster in" => world.publish().await,
            _ => {
                world.fight().await;
                world.close().await
            }
        };
        tokio::join!(advance(&worlds[0]), advance(&worlds[1]));
        compared += assert_alike(&worlds, moment).await;
        assert_red_sees_a_difference(&worlds, |world| match moment {
            "in Orders" => vec![MAP, "/c/isle/seats/2", "/c/isle/letters/4", "/c/hidden", &world.table],
            "with the draft open" => vec!["/c/isle/seats/2/purchases", "/c/isle/locations", "/c/hidden/map.png"],
            "with one roster in" => vec![BATTLE],
            _ => vec!["/c/isle/seats/2/army", "/c/isle/chronicle/1"],
        })
        .await;
    }
    println!("{compared} pairs of answers from {} routes", strategium::web::endpoints().len());
}
