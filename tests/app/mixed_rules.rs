//! Settings of different styles in one campaign. Bots play, and every page has to open at each step.

use rules::dice::Seed;
use strategium::app::bots;

use crate::support::Club;

const TEAMS: &str = r#"teams = [
    { name = "West", colour = "blue", emblem = "star" },
    { name = "East", colour = "red", emblem = "disc" },
]"#;

const CARDS: &str = r#"
cards = [
    { name = "Fort", price = 40, size = 100, income = 10, reach = "owner" },
    { name = "Spy", rule = "Deploy last.", price = 20, turns = 1, lies_on = "player", reach = "owner" },
]
events.draw = "last""#;

async fn play_to_the_end(style: &str, rules: &str) {
    let club = Club::new().await.in_style(style, &[("players", "4"), ("locations", "20"), ("no_clock", "on")]).await;
    let file = format!("victory.last_turn = 2\n{CARDS}\n{rules}");
    club.curator.get("/c/isle/desk/rules").await.form("import").send_with(file.as_bytes()).await.confirm().await.ok();
    let players = club.seat_players(4).await;
    let let_bots_act =
        async |publishing| bots::let_bots_act(&club.site.app, "isle", None, publishing, &Seed([3; 32])).await.unwrap();
    let_bots_act(true).await;
    club.start().await;
    for (step, player) in players.iter().enumerate() {
        player.read_everything("ru").await;
        let_bots_act(false).await;
        if step > 1 {
            club.curator.read_everything("en").await;
        }
        assert!(let_bots_act(true).await);
    }
    let pages = players[0].read_everything("en").await;
    assert!(pages.iter().any(|(path, _)| path.ends_with("/victory")));
}

#[actix_web::test]
async fn teams_with_orders_lists_pairs_and_victory_points() {
    let games = "games = { actions = 1, paired = true, victory_points = true, defender_points = 100 }";
    play_to_the_end("current_edition", &format!("{TEAMS}\n{games}\nland.starting_locations = 8")).await;
}

#[actix_web::test]
async fn a_league_with_lasting_armies_income_and_rolls_for_claims() {
    let land = "land = { income = true, claims = { dice = 2, anywhere = true } }";
    play_to_the_end("league", &format!("armies = true\n{land}\ngames.at_locations = true")).await;
}
