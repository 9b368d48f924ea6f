//! What reading a page costs the database.

use crate::support::database::Metered;
use crate::support::world::World;

#[actix_web::test]
async fn no_page_makes_more_than_three_queries_while_nothing_changes() {
    let world = World::after_a_turn().await;
    let site = Metered::beside(&world.club).await;
    assert_eq!([site.queries(&world.red, "/healthz").await, site.queries(&world.red, "/c/isle").await], [1, 1]);
    let mut costly = Vec::new();
    for person in [&world.club.visitor(), &world.red, &world.referee] {
        // An event stream has no end to count up to.
        for path in world.pages().into_iter().filter(|path| !path.ends_with("/events")) {
            costly.push((site.queries(person, &path).await, path));
        }
    }
    costly.retain(|&(queries, _)| queries > 3);
    assert_eq!(costly, []);
}
