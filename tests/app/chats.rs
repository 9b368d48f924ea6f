//! Announcements in Telegram and Discord.

use std::net::TcpListener;

use chrono::TimeDelta;
use serde_json::json;

use crate::support::{CHATS, Club, DESK, FIRST_DEADLINE, MAP, Mocks, Person, Services, TestWorker, moment};

const WEBHOOK: &str = "https://discord.com/api/webhooks/42/hook-secret";

/// A running campaign whose Telegram chat has had its greeting.
async fn connected() -> (Club, [Person; 2], Services, TestWorker) {
    let services = Services::start();
    let (club, players) = Club::with(services.mocks.clone()).await.with_two_players().await;
    let worker = club.site.worker().await.unwrap();
    club.connect_telegram().await;
    worker.work().await.unwrap();
    assert_eq!(services.posts().len(), 1);
    (club, players, services, worker)
}

fn titles(services: &Services) -> Vec<String> {
    services.texts().iter().map(|text| text.lines().next().unwrap().into()).collect()
}

#[actix_web::test]
async fn a_turn_is_announced_in_order_and_once_with_no_secret_in_it() {
    let (club, [red, _], services, worker) = connected().await;
    let sheet = red.get(MAP).await.form("sheet");
    let order = sheet.options("actions[0][order]").remove(1);
    sheet.set("actions[0][order]", &order).set("report", "Hush").send().await.ok();
    club.site.set_clock(moment(FIRST_DEADLINE) - TimeDelta::hours(23));
    worker.work().await.unwrap();
    worker.work().await.unwrap();
    let call = services.posts().pop().unwrap();
    let text = format!(
        "Isle: orders still missing for turn 1\n• Deadline: Fri 20 Mar, 19:00 (UTC+1)\n• blue\n{}{MAP}",
        club.site.url
    );
    assert_eq!(
        (call.path.as_str(), call.text(), &call.body["chat_id"]),
        ("/bot123:secret-token/sendMessage", text.as_str(), &json!("-10077"))
    );

    club.site.set_clock(moment(FIRST_DEADLINE));
    club.publish().await;
    worker.work().await.unwrap();
    club.close().await;
    worker.work().await.unwrap();
    let texts = services.texts();
    let titles: Vec<_> = texts.iter().map(|text| text.lines().next().unwrap()).collect();
    assert_eq!(
        titles,
        ["Isle: the battles of turn 1", "Isle: the summary of turn 1", "Isle: turn 2 has begun, send your orders"]
    );
    assert!(!texts.concat().contains("Hush") && !texts[1].contains("red: +"), "{texts:?}");
}

#[actix_web::test]
async fn what_people_typed_is_neither_markup_nor_a_mention() {
    let (club, _, services, worker) = connected().await;
    let discord = club.curator.get(CHATS).await.forms("connect").remove(1);
    discord.set("webhook", WEBHOOK).set("language", "ru").send().await.ok();
    let name = "@everyone **<@1>** [x](https://a.example)";
    club.curator.get("/c/isle/desk/settings").await.form("rename").set("name", name).send().await.ok();
    club.curator.get("/c/isle/desk/settings").await.form("pause").send_and_confirm().await.ok();
    worker.work().await.unwrap();

    let (telegram, discord): (Vec<_>, Vec<_>) =
        services.posts().into_iter().partition(|post| post.path.starts_with("/bot"));
    assert!(
        telegram[0].text().starts_with("@\u{2060}everyone **<@\u{2060}1>**")
            && telegram[0].body["parse_mode"].is_null()
    );
    assert_eq!(discord[1].path, "/api/v10/webhooks/42/hook-secret?wait=true");
    assert_eq!(discord[1].body["allowed_mentions"], json!({ "parse": [] }));
    let expected = r"\@everyone \*\*\<\@1\>\*\* \[x\](https\://a.example)\: новости от куратора";
    assert_eq!(discord[1].text().lines().take(2).collect::<Vec<_>>(), [expected, "• Кампания приостановлена."]);
}

#[actix_web::test]
async fn a_curator_names_no_host_reads_no_token_back_and_no_redirect_is_followed() {
    let (club, [red, _], services, worker) = connected().await;
    let page = club.curator.get(CHATS).await;
    assert!(!page.source.contains("secret-token"));
    let own_host = format!("{}/api/webhooks/42/x", services.mocks.chats);
    page.forms("connect")
        .remove(1)
        .set("webhook", &own_host)
        .send()
        .await
        .assert_refused(422, "starts with https://discord.com");
    page.form("connect")
        .set("token", "1:a/../b")
        .set("chat", "5")
        .send()
        .await
        .assert_refused(422, "A token is digits");
    assert_eq!(red.post(CHATS, &[("do", "disconnect"), ("about", "telegram")]).await.status, 403);

    services.answer(307, json!({}));
    club.connect_telegram().await;
    worker.work().await.unwrap();
    assert_eq!(services.posts().len(), 1);
    club.curator.get(DESK).await.assert_says(".failed-message", "Telegram answered: “307”");
}

#[actix_web::test]
async fn a_failure_is_retried_ever_later_and_a_rate_limit_is_waited_out() {
    let (club, _, services, worker) = connected().await;
    let settings = "/c/isle/desk/settings";
    club.curator.get(settings).await.form("pause").send_and_confirm().await.ok();
    club.curator.get(settings).await.form("resume").send().await.ok();
    services.answer(502, json!({}));
    services.answer(502, json!({}));
    services.answer(429, json!({ "ok": false, "parameters": { "retry_after": 500 } }));
    services.answer(429, json!({ "message": "You are being rate limited.", "retry_after": 6.5, "global": false }));

    let mut attempts = Vec::new();
    for second in [0, 29, 30, 89, 90, 589, 590, 596] {
        club.site.set_clock(moment("2026-03-16T12:00:00Z") + TimeDelta::seconds(second));
        worker.work().await.unwrap();
        attempts.extend(services.texts().iter().map(|text| (second, text.contains("was paused"))));
    }
    assert_eq!(attempts, [0, 30, 90, 590].map(|second| (second, true)));
    club.curator
        .get(DESK)
        .await
        .assert_says(".failed-message", "Telegram has asked for a pause. The site keeps trying.");
    club.site.set_clock(moment("2026-03-16T12:09:57Z"));
    worker.work().await.unwrap();
    assert_eq!(services.texts().iter().map(|text| text.contains("was paused")).collect::<Vec<_>>(), [true, false]);
    assert!(!club.curator.get(DESK).await.has(".failed-message"));
}

#[actix_web::test]
async fn a_refused_message_waits_on_the_desk_and_follows_a_chat_that_has_moved() {
    let (club, _, services, worker) = connected().await;
    services.answer(403, json!({ "ok": false, "description": "Forbidden: <b>bot was kicked</b>" }));
    club.curator.get("/c/isle/desk/settings").await.form("pause").send_and_confirm().await.ok();
    worker.work().await.unwrap();
    let desk = club.curator.get(DESK).await;
    desk.assert_says(".failed-message", "“403 Forbidden: <b>bot was kicked</b>”. The site has stopped trying");

    services.answer(400, json!({ "ok": false, "parameters": { "migrate_to_chat_id": -10099 } }));
    desk.form("failed-messages").set("answer", "retry").send().await.ok();
    worker.work().await.unwrap();
    let chats: Vec<_> = services.posts().iter().map(|post| post.body["chat_id"].clone()).collect();
    assert_eq!(chats, ["-10077", "-10077", "-10099"]);
}

#[actix_web::test]
async fn a_turn_that_opens_close_to_its_deadline_has_no_last_call() {
    let services = Services::start();
    let club = Club::with(services.mocks.clone()).await;
    club.create_campaign(&[("deadline", "2026-03-16T19:00")]).await;
    let _players = (club.join("red", "player").await, club.join("blue", "player").await);
    club.connect_telegram().await;
    club.start().await;
    club.site.worker().await.unwrap().work().await.unwrap();
    assert_eq!(titles(&services)[1..], ["Isle: turn 1 has begun, send your orders"]);
}

#[actix_web::test]
async fn correcting_a_wrong_token_leaves_one_greeting() {
    let (club, _, services, worker) = connected().await;
    services.answer(401, json!({ "ok": false, "description": "Unauthorized" }));
    for _ in 0..2 {
        club.connect_telegram().await;
        worker.work().await.unwrap();
        assert_eq!(services.posts().len(), 1);
    }
}

#[actix_web::test]
async fn taking_back_cancels_what_is_unsent() {
    let (club, _, services, worker) = connected().await;
    club.site.set_clock(moment(FIRST_DEADLINE));
    club.publish().await;
    let take_back = club.curator.get("/c/isle/desk/rulings").await.form("take-back").set("reason", "A slip");
    take_back.send().await.confirm().await.ok();
    club.publish().await;
    worker.work().await.unwrap();
    assert_eq!(titles(&services), ["Isle: news from the curator", "Isle: the battles of turn 1"]);
}

#[actix_web::test]
async fn a_turn_is_played_while_a_service_hangs_and_its_failure_then_shows() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let mocks = Mocks { push: String::new(), chats: format!("http://{}", silent.local_addr().unwrap()), smtp: None };
    let (club, _) = Club::with(mocks).await.with_two_players().await;
    club.connect_telegram().await;
    let worker = club.site.worker().await.unwrap();
    let sending = actix_web::rt::spawn(async move { worker.work().await });
    let call = actix_web::rt::task::spawn_blocking(move || silent.accept()).await.unwrap();

    club.publish().await;
    club.close().await;
    assert!(!sending.is_finished());
    drop(call);
    sending.await.unwrap().unwrap();
    club.curator
        .get(DESK)
        .await
        .assert_says(".failed-message", "Telegram could not be reached. The site keeps trying.");
}

#[actix_web::test]
async fn announcements_go_to_a_topic_or_a_thread_and_a_preview_has_the_chats_language() {
    let (club, _, services, worker) = connected().await;
    let [telegram, discord] = club.curator.get(CHATS).await.forms("connect").try_into().ok().unwrap();
    telegram.set("token", "123:secret-token").set("chat", "https://t.me/c/77/45/678").send().await.ok();
    discord.set("webhook", &format!("{WEBHOOK}?thread_id=99")).set("language", "ru").send().await.ok();
    club.site.set_clock(moment(FIRST_DEADLINE));
    club.publish().await;
    club.close().await;
    worker.work().await.unwrap();
    let (telegram, discord): (Vec<_>, Vec<_>) =
        services.posts().into_iter().partition(|post| post.path.starts_with("/bot"));
    assert_eq!(telegram[0].body["message_thread_id"], 45);
    assert_eq!(discord[0].path, "/api/v10/webhooks/42/hook-secret?wait=true&thread_id=99");
    assert!(discord[0].agent.starts_with(&format!("DiscordBot ({}, ", club.site.url)), "{}", discord[0].agent);
    assert!(discord.iter().any(|post| post.text().ends_with("/c/isle/chronicle/1?lang=ru")), "{discord:?}");
}

#[actix_web::test]
async fn a_group_with_no_link_is_picked_from_the_chats_that_the_bot_has_seen() {
    let services = Services::start();
    let (club, _) = Club::with(services.mocks.clone()).await.with_two_players().await;
    let form = club.curator.get(CHATS).await.forms("connect").remove(0).set("token", "123:secret-token");
    services.answer(401, json!({ "ok": false }));
    form.send().await.assert_refused(422, "knows no bot");
    services.answer(200, json!({ "ok": true, "result": [] }));
    form.send().await.assert_refused(422, "has seen no chat");

    let updates = json!([
        { "my_chat_member": { "chat": { "id": -5, "title": "<b>Club</b>" }, "new_chat_member": { "status": "member" } } },
        { "message": { "chat": { "id": 7, "first_name": "Ann" } } },
        { "message": { "chat": { "id": -6, "title": "Old" } } },
        { "my_chat_member": { "chat": { "id": -6, "title": "Old" }, "new_chat_member": { "status": "kicked" } } },
    ]);
    services.answer(200, json!({ "ok": true, "result": updates }));
    let offered = form.send().await;
    assert_eq!(offered.texts("#seen-chats label"), ["<b>Club</b>"]);
    assert_eq!(services.posts()[0].path, "/bot123:secret-token/getUpdates");
    offered.forms("connect").remove(0).set("chat", "-5").send().await.assert_says("#telegram", "Its id is -5");
}
