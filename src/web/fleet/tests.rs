//! The page of a game, at many moments of many games.

use std::collections::BTreeSet;

use askama::Template;
use strum::{VariantArray, VariantNames};

use super::playing::GamePage;
use crate::play::fleet::{TableView, Terms};
use crate::rules::fleet::*;
use crate::web::language::Language;
use crate::web::visit::Visit;

fn page(visit: &Visit, game: &Game, seat: Option<Seat>) -> String {
    let sitting =
        SittingView { game: game.view(seat), bots: BTreeSet::new(), absent: BTreeSet::new(), due: None, paused: false };
    let table = TableView {
        key: "key".into(),
        terms: Terms { name: "Exodus".into(), listed: false, pace: Pace { live: true, minutes: None } },
        names: vec![None; sitting.game.board.seats],
        seat,
        hosts: false,
        invitation: None,
        sitting: Some(sitting.clone()),
        chat: Vec::new(),
    };
    GamePage::new(visit, &table, &sitting).render().unwrap()
}

/// A message that is missing, or lacks an argument, panics in a test.
#[actix_web::test]
async fn every_kind_of_question_is_drawn_in_every_language() {
    let visits: Vec<_> = Language::VARIANTS.iter().map(|&language| Visit::offline(language)).collect();
    let mut unseen: BTreeSet<_> = Question::VARIANTS.iter().copied().collect();
    for seed in 0..60 {
        Game::walk(5, seed, |game| {
            let new = game.view(None).waiting.filter(|(_, kind)| unseen.remove(kind));
            for (visit, (seat, _)) in visits.iter().flat_map(|visit| Some(visit).zip(new)) {
                assert!([Some(seat), None].iter().all(|&viewer| page(visit, game, viewer).contains("Exodus")));
            }
        });
    }
    assert_eq!(unseen, BTreeSet::new());
}

#[actix_web::test]
async fn f49_swapping_hidden_loyalties_and_hands_changes_nobody_elses_page() {
    let visit = Visit::offline(Language::English);
    for (seats, seed) in SEATS.flat_map(|seats| [(seats, 0), (seats, 1)]) {
        Game::walk(seats, seed, |game| {
            let view = game.view(None);
            if view.moment % 11 == 0 && view.board.outcome.is_none() {
                let [one, other, viewer] = [0, 1, 2].map(|step| (view.moment as usize + step) % seats);
                let twin = game.with_secrets_swapped([one, other]);
                for viewer in [Some(Seat(viewer)), None] {
                    assert_eq!(page(&visit, game, viewer), page(&visit, &twin, viewer));
                }
                assert_ne!(game.view(Some(Seat(one))), twin.view(Some(Seat(one))));
            }
        });
    }
}
