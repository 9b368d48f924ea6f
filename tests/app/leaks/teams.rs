//! K4: a team's secrets are kept from the rival team, and a player's own from their team-mates too.

use super::reading::assert_pages_alike;
use super::writing::is_refusal;
use crate::support::{Club, DESK, MAP, Person};

const TEAM_BOARD: &str = "/c/isle/teams/1";

/// Red and their mate are the first team. The second has a rival, and a curator who plays.
struct Teams {
    club: Club,
    red: Person,
    mate: Person,
    rival: Person,
    /// Has joined red's team during play, and has not been let in.
    newcomer: Person,
}

impl Teams {
    /// `shared` decides what red's team knows, and `own` what red alone does.
    async fn new(shared: usize, own: usize) -> Teams {
        let map = [("players", "2"), ("locations", "20"), ("deadline", "2026-03-20T19:00"), ("plays", "yes")];
        let club = Club::new().await.in_style("current_edition", &map).await;
        club.change_rules("teams", &[("rows[0][name]", "West"), ("rows[1][name]", "East")]).await;
        let [red, rival, mate] = <[Person; 3]>::try_from(club.seat_players(3).await).ok().unwrap();
        club.curator.get("/c/isle/take-seat").await.form("identity").set("army", "gold").send().await.ok();
        club.start().await;
        let newcomer = club.visitor();
        newcomer.joining(&club.invitation().await, "newcomer", "player").await.set("team", "1").send().await.ok();

        red.get(TEAM_BOARD).await.form("write").set("text", &format!("Plan {shared}")).send().await.ok();
        red.get("/c/isle/letters/3").await.form("write").set("text", "A truce?").send().await.ok();
        let sheet = red.get(MAP).await.form("sheet");
        let [order, scouting] = ["actions[0][order]", "scouting"].map(|name| sheet.options(name).remove(1 + shared));
        let sheet = sheet.set("actions[0][order]", &order).set("scouting", &scouting);
        sheet.set("report", &format!("Note {own}")).send().await.ok();
        Teams { club, red, mate, rival, newcomer }
    }
}

async fn assert_alike(readers: [&Person; 2], who: &str) {
    let pages = [MAP, TEAM_BOARD, DESK, "/c/isle/seats/1/sheet", "/c/isle/map.png"];
    assert!(assert_pages_alike(readers, pages.map(|page| (page.into(), page.into())).into(), who).await > 20);
}

#[actix_web::test]
async fn a_rival_team_sees_nothing_of_a_teams_secrets_and_a_team_mate_nothing_of_a_players_own() {
    let (one, other_plan, other_note) = tokio::join!(Teams::new(0, 0), Teams::new(1, 0), Teams::new(0, 1));
    assert_alike([&one.rival, &other_plan.rival], "the rival team").await;
    assert_alike([&one.club.curator, &other_plan.club.curator], "a curator in the rival team").await;
    assert_alike([&one.newcomer, &other_plan.newcomer], "a newcomer").await;
    assert_alike([&one.mate, &other_note.mate], "a team-mate").await;

    one.mate.get(TEAM_BOARD).await.assert_says("main", "Plan 0");
    let orders = async |teams: &Teams| teams.mate.get(MAP).await.text(".team-orders");
    assert_ne!(orders(&one).await, orders(&other_plan).await);
    one.mate.get(TEAM_BOARD).await.form("welcome").send().await.ok();
    one.newcomer.get(TEAM_BOARD).await.assert_says("main", "Plan 0");
}

#[actix_web::test]
async fn a_team_mate_cannot_act_for_a_player_nor_a_rival_for_the_team() {
    let Teams { club, red, mate, rival, newcomer } = Teams::new(0, 0).await;
    let board = red.get(TEAM_BOARD).await;
    let own = [
        red.get("/c/isle/seats/1").await.form("away"),
        red.get("/c/isle/seats/1").await.form("write-story").set("text", "We yield."),
        board.form("withdraw"),
    ];
    mate.post("/c/isle/seats/1/sheet", &[("do", "sheet")]).await.assert_refused(403, "for somebody else");
    let teams = [board.form("write").set("text", "Retreat."), board.form("welcome")];
    for (thief, forms) in [(&mate, &own[..]), (&rival, &own), (&rival, &teams), (&newcomer, &teams)] {
        let csrf = thief.csrf().await;
        let before = club.database().rows().await;
        for form in forms {
            let page = form.stolen(thief, &csrf).send_as_marked(b"").await;
            assert!(is_refusal(&page), "{} gives {}", form.value("do"), page.status);
        }
        assert!(before == club.database().rows().await);
    }
}
