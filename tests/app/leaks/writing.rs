//! Each form that somebody's pages offer is sent by everybody whose pages do not.

use std::collections::BTreeSet;

use strategium::web::endpoints;

use crate::support::world::World;
use crate::support::{LIST, PASSWORD, Page};

/// Anyone may post to these, or anyone with an account, and they act for nobody else.
const OPEN: [&str; 8] = [
    "/sign-in",
    "/notifications",
    "/recover",
    "/recover/confirm",
    "/account",
    "/account/delete",
    "/campaigns/new",
    "/fleet",
];

/// 409 says that it is not theirs now, and 410 that a link is not good.
pub fn is_refusal(page: &Page) -> bool {
    [401, 403, 404, 409, 410].contains(&page.status) || page.path() == "/sign-in"
}

/// Returns the addresses that were posted to.
async fn assert_nothing_can_be_stolen(world: &World) -> BTreeSet<String> {
    let mut forms = world.forms_of(&world.red).await;
    forms.extend(world.forms_of(&world.referee).await);
    forms.extend(world.forms_of(&world.club.curator).await);
    // Whoever has an invitation or a seat's link may use it.
    forms.retain(|[path, ..], _| {
        !OPEN.contains(&path.as_str()) && !path.contains("/join/") && !path.starts_with("/seat/")
    });
    let mut tried = BTreeSet::new();
    let mut taken = Vec::new();
    for (who, thief) in world.strangers_to_reds_secrets() {
        let own = world.forms_of(&thief).await;
        let csrf = thief.csrf().await;
        let before = world.club.database().rows().await;
        for (name, form) in forms.iter().filter(|(name, _)| !own.contains_key(*name)) {
            let page = form.completed().stolen(&thief, &csrf).send_as_marked(LIST.as_bytes()).await;
            if !is_refusal(&page) {
                taken.push(format!("{who}: {name:?} gives {} {}", page.status, page.text("[role=alert]")));
            }
            tried.insert(form.path().to_owned());
        }
        let after = world.club.database().rows().await;
        taken.extend(before.symmetric_difference(&after).map(|row| format!("{who} changed {row:.200}")));
    }
    assert!(taken.is_empty(), "{taken:#?}");
    tried
}

#[actix_web::test]
async fn every_write_that_is_not_theirs_is_refused_and_changes_nothing() {
    let world = World::new("Apple", 0).await;
    world.red_buys().await;
    let mut tried = assert_nothing_can_be_stolen(&world).await;
    world.lock().await;
    world.publish().await;
    world.worker.work().await.unwrap();
    tried.extend(assert_nothing_can_be_stolen(&world).await);

    // What is left has no form just now, or is reached by a link that can only be guessed at.
    let before = world.club.database().rows().await;
    let outsider = &world.outsider;
    for endpoint in endpoints().iter().filter(|endpoint| endpoint.writes && !OPEN.contains(&endpoint.pattern.as_str()))
    {
        let addresses = world.addresses(endpoint);
        if !addresses.iter().any(|path| tried.contains(path)) {
            let page = outsider.post(&addresses[0], &[("name", "thief"), ("new_password", PASSWORD)]).await;
            assert!(is_refusal(&page), "{}: {}", endpoint.pattern, page.status);
        }
    }
    assert!(before == world.club.database().rows().await);
}
