//! What reading a page costs the database.

use futures_util::future::join_all;

use crate::support::Club;
use crate::support::database::Metered;
use crate::support::world::World;

#[actix_web::test]
async fn no_page_makes_more_than_eight_queries_while_nothing_changes() {
    let world = World::after_a_turn().await;
    let site = Metered::beside(&world.club).await;
    assert_eq!([site.queries(&world.red, "/healthz").await, site.queries(&world.referee, "/c/isle").await], [1, 1]);
    // A player's also asks what they saw last.
    world.red.get("/c/isle").await.ok();
    assert_eq!(site.queries(&world.red, "/c/isle").await, 2);
    let mut costly = Vec::new();
    for person in [&world.club.visitor(), &world.red, &world.referee] {
        // An event stream has no end to count up to.
        for path in world.pages().into_iter().filter(|path| !path.ends_with("/events")) {
            costly.push((site.queries(person, &path).await, path));
        }
    }
    costly.retain(|&(queries, _)| queries > 8);
    assert_eq!(costly, []);
}

#[actix_web::test]
async fn visitors_who_arrive_together_each_see_their_own_campaign_as_it_is_now() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    club.create_campaign(&[("name", "Reef")]).await;
    let visitor = club.visitor();
    let paths = ["/c/isle", "/c/isle", "/c/reef", "/c/isle", "/c/none", "/c/reef"].repeat(4);
    let crowd = async || join_all(paths.iter().map(|path| visitor.get(path))).await;

    let names: Vec<_> = crowd().await.iter().map(|page| page.text(".brand")).collect();
    assert_eq!(names, ["Isle", "Isle", "Reef", "Isle", "Strategium", "Reef"].repeat(4));

    let hide = async {
        club.curator.get("/c/isle/desk/settings").await.form("rename").set("public", "").send().await.ok();
        crowd().await
    };
    let (_, after) = tokio::join!(crowd(), hide);
    let statuses: Vec<_> = after.iter().map(|page| page.status).collect();
    assert_eq!(statuses, [404, 404, 200, 404, 404, 200].repeat(4));
}
