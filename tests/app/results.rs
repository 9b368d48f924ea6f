//! A result is only what the sides or the curator agreed, through the pages.

use crate::support::{Club, DESK, LIST, MAP, Person, Services, moment};

const BATTLE: &str = "/c/isle/battles/1/13";

impl Club {
    /// Red and blue have both moved to 13, on Monday 16 March. Battles end on Sunday 29 March.
    async fn in_a_contest(self) -> (Club, [Person; 2]) {
        self.create_campaign(&[]).await;
        self.bring("id,kind,neighbours\n11,base,13\n12,base,13\n13,plain,11 12\n").await.ok();
        self.save_map().await.ok();
        let players = [self.join("red", "player").await, self.join("blue", "player").await];
        self.start().await;
        for player in &players {
            player.send_a_move().await.ok();
        }
        self.publish().await;
        (self, players)
    }

    async fn progress_on(&self, day: &str) -> String {
        self.site.set_clock(moment(&format!("2026-03-{day}T13:00:00Z")));
        self.visitor().get(BATTLE).await.text("#progress")
    }
}

async fn report_a_win(red: &Person) {
    red.get(BATTLE).await.form("report").set("verdict", "1").send().await.ok();
}

#[actix_web::test]
async fn a_dispute_stays_when_the_report_is_sent_again_or_withdrawn() {
    let (club, [red, blue]) = Club::new().await.in_a_contest().await;
    report_a_win(&red).await;
    blue.get(BATTLE).await.form("dispute").set("reason", "It was a draw").send().await.ok();
    report_a_win(&red).await;
    blue.get(BATTLE).await.assert_says("#result", "It was a draw");
    assert!(club.progress_on("20").await.starts_with("Disputed"));
    red.get(BATTLE).await.form("withdraw-report").send().await.assert_says("#progress", "Disputed");
    club.curator.get(DESK).await.assert_says("#agenda", "The report has been withdrawn");
    blue.get(BATTLE).await.form("withdraw-dispute").send().await.assert_says("#progress", "Not played yet");
}

#[actix_web::test]
async fn the_time_to_object_runs_from_when_a_side_first_sees_the_report() {
    let (club, [red, blue]) = Club::new().await.in_a_contest().await;
    report_a_win(&red).await;
    blue.get("/c/isle/rules").await.ok();
    assert!(club.progress_on("20").await.contains("by Sun 29 Mar"));
    blue.get(BATTLE).await.assert_says("#progress", "by Sun 22 Mar, 14:00");
    assert!(club.progress_on("21").await.contains("by Sun 22 Mar, 14:00"));
    assert!(club.progress_on("22").await.contains("as nobody objected"));
}

#[actix_web::test]
async fn or_from_when_it_is_mailed_to_them() {
    let services = Services::start();
    let (club, [red, blue]) = Club::with(services.mocks.clone()).await.in_a_contest().await;
    club.give_mailbox(&blue, "blue", &services).await;
    let worker = club.site.worker().await.unwrap();
    report_a_win(&red).await;
    services.refuse_a_mail(451);
    worker.work().await.unwrap();
    assert!(club.visitor().get(BATTLE).await.text("#progress").contains("by Sun 29 Mar"), "it has not gone out");
    club.site.set_clock(moment("2026-03-16T12:01:00Z"));
    worker.work().await.unwrap();
    let mail = services.mails().pop().unwrap();
    assert!(mail.body.contains("red won") && mail.body.contains("Wed 18 Mar, 13:01"), "{}", mail.body);
    club.visitor().get(BATTLE).await.assert_says("#progress", "by Wed 18 Mar, 13:01");
}

#[actix_web::test]
async fn a_claimed_no_show_stays_on_the_desk_when_the_absent_report_a_win() {
    let (club, [red, blue]) = Club::new().await.in_a_contest().await;
    let propose = red.get(BATTLE).await.form("propose");
    propose.clone().set("date", "2026-03-31T19:00").send().await.assert_refused(422, "Battles end on Sun 29 Mar");
    propose.set("date", "2026-03-17T19:00").send().await.ok();
    blue.get(BATTLE).await.form("accept").send().await.ok();
    club.site.set_clock(moment("2026-03-18T12:00:00Z"));
    red.get(BATTLE).await.assert_says("#retreat", "The agreed date has come");
    blue.get(BATTLE).await.form("absent").send().await.ok();
    report_a_win(&red).await;
    blue.get(BATTLE).await.ok();
    assert!(club.progress_on("25").await.contains("is said to have missed the game"));
    club.curator.get(DESK).await.assert_says("#agenda", "red is said not to have come");
    blue.get(BATTLE).await.form("withdraw-claim").send().await.assert_says("#progress", "by Fri 27 Mar");
}

#[actix_web::test]
async fn a_win_over_locals_that_nobody_plays_waits_on_the_desk() {
    let (club, [red, _]) = Club::new().await.on_own_map().await;
    let sheet =
        red.get(MAP).await.form("sheet").set("actions[0][order]", "move 11 12").set("actions[1][order]", "move 12 22");
    sheet.set("actions[1][stance]", "assault").send().await.ok();
    club.publish().await;
    red.get("/c/isle/battles/1/22").await.form("report").set("verdict", "1").send().await.ok();
    club.site.set_clock(moment("2026-04-10T12:00:00Z"));
    let desk = club.curator.get(DESK).await;
    desk.assert_says("#agenda", "only you can confirm this result");
    desk.form("accept").send().await.assert_says(".battle", "red won, as the curator decided");
}

#[actix_web::test]
async fn a_roster_that_has_become_the_last_is_not_entered_without_its_warning() {
    let (_club, [red, blue], battle) = Club::at_war().await;
    let opened_earlier = blue.get(&battle).await.form("roster");
    red.get(&battle).await.form("roster").send().await.ok();
    let warned = opened_earlier.send().await;
    warned.assert_refused(409, "then nobody can retreat");
    assert!(warned.find_form("retreat").is_some());
    assert!(warned.form("roster").send().await.ok().find_form("retreat").is_none());
}

#[actix_web::test]
async fn a_battle_that_lacks_only_a_leader_says_so_and_asks_before_it_is_given_up() {
    let (club, [red, blue]) = Club::in_setup_with_armies(&[]).await;
    club.curator.get("/c/isle/desk/move-in").await.form("move-in").set("first_turn", "2").send().await.ok();
    let map = "id,kind,neighbours,owner,treaty,garrison\n1,base,2 3,red,,\n2,base,1 4,blue,,\n3,city,1,blue,100%,yes\n4,plain,2,red,,\n";
    club.bring(map).await.ok();
    club.save_map().await.ok();
    red.import(1, &LIST.replace("Seer,HQ,90,", "Seer,Elites,90,no")).await;
    blue.import(2, LIST).await;
    club.start().await;
    red.get(MAP)
        .await
        .form("sheet")
        .set("actions[0][order]", "attack 1 2")
        .set("actions[1][order]", "attack 1 3")
        .send()
        .await
        .ok();
    blue.get(MAP).await.form("sheet").set("actions[0][order]", "attack 2 4").send().await.ok();
    club.publish().await;

    red.get("/c/isle/battles/2/3").await.assert_says("#garrison", "has a garrison");
    assert!(blue.get("/c/isle/battles/2/3").await.form("garrison").send().await.asks());
    for id in [2, 3] {
        let page = red.get(&format!("/c/isle/battles/2/{id}")).await;
        page.assert_says("#roster", "You have one HQ unit");
        page.form("roster").send().await.ok();
    }
    let third = red.get("/c/isle/battles/2/4").await;
    third.assert_says("#roster", "no other HQ to lead this one");
    assert_eq!(third.texts("#hero-battles a").len(), 2);
    assert!(third.form("surrender").send().await.asks());
}
