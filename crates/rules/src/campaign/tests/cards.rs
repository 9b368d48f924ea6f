//! Cards (section E).

use std::collections::BTreeSet;

use super::*;

fn card(name: &str, lies_on: CardPlace, reach: Reach, size: Points) -> Card {
    Card { lies_on, reach, size, ..Card::new(typed(name), None) }
}

fn place(table: &mut TestCampaign, card: Card, holder: CardHolder) {
    let known = table.view(CURATOR).cards_from(CardSource::Curator);
    table.step(CURATOR, TurnCommand::PlaceCard { card, holder, buyer: None, known }).unwrap();
}

fn events(table: &TestCampaign) -> Vec<&PlacedCard> {
    table.campaign.cards.iter().filter(|placed| placed.source == CardSource::Event).collect()
}

#[test]
fn e1_a_card_pays_and_scores_for_its_locations_owner_as_long_as_it_lasts() {
    let mine = Card { income: 20, score: 5, turns: 2, ..card("mine", CardPlace::Location, Reach::Owner, 0) };
    let mut table = logging(|rules| rules.cards = vec![mine.clone()]);
    place(&mut table, mine, CardHolder::Location(at(1)));
    let bank = table.bank(RED);
    let table = table.close().holding(solo(BLUE), [1]).close().close();
    assert_eq!([RED, BLUE].map(|seat| table.bank(seat) - bank), [20; 2]);
    assert_eq!([RED, BLUE].map(|seat| table.campaign.scoreboard().team(solo(seat)).of(Measure::Cards)), [5; 2]);
}

#[test]
fn e1_a_locations_own_feature_is_a_card_too() {
    let forge = card("forge", CardPlace::Location, Reach::Owner, 100);
    let mut table = logging(|_| {}).with(|campaign| campaign.hidden_facts_mut(at(1)).features.push(forge));
    let id = table.add_game(member(RED), duel(RED, BLUE)).unwrap();
    assert_eq!(table.sizes(id), [1100, 1000]);
}

#[test]
fn e2_a_game_lists_the_cards_that_reach_it_and_adds_up_their_sizes() {
    let mut table = club(Style::TeamWar, 4, |rules| rules.events.draw = EventDraw::None);
    for (card, holder) in [
        (card("here", CardPlace::Location, Reach::Location, 1), CardHolder::Location(at(6))),
        (card("elsewhere", CardPlace::Location, Reach::Location, 2), CardHolder::Location(at(7))),
        (card("home", CardPlace::Location, Reach::Owner, 4), CardHolder::Location(at(1))),
        (card("team", CardPlace::Team, Reach::Owner, 8), CardHolder::Team(EAST)),
        (card("player", CardPlace::Player, Reach::Owner, 16), CardHolder::Player(RED)),
        (card("team-mate", CardPlace::Player, Reach::Owner, 32), CardHolder::Player(GREEN)),
        (card("turn", CardPlace::Turn, Reach::All, -100), CardHolder::Turn),
    ] {
        place(&mut table, card, holder);
    }
    let id = table.add_game(member(RED), NewGame { location: Some(at(6)), ..duel(RED, BLUE) }).unwrap();
    let names = Vec::from_iter(table.game(id).cards.iter().map(|reaching| reaching.card.name.in_language("en")));
    assert_eq!(names, ["here", "home", "team", "player", "turn"]);
    assert_eq!(table.sizes(id), [900 + 1 + 4 + 16, 900 + 1 + 8]);
}

#[test]
fn e2_a_card_that_comes_after_the_result_does_not_change_the_game() {
    let mut table = logging(|_| {});
    let id = table.beat(RED, BLUE);
    place(&mut table, card("late", CardPlace::Turn, Reach::All, 250), CardHolder::Turn);
    assert_eq!(table.sizes(id), [1000; 2]);
}

#[test]
fn e3_a_player_buys_a_card_with_a_price_for_what_is_theirs() {
    let fort = Card { price: 60, ..card("fort", CardPlace::Location, Reach::Owner, 50) };
    let table = logging(|rules| {
        rules.cards = vec![fort.clone()];
        rules.starting_bank = 100;
    });
    let mut table = table.holding(solo(RED), [2]);
    let mut buy = |card: &Card, id, known| {
        let holder = CardHolder::Location(at(id));
        table.step(member(RED), TurnCommand::PlaceCard { card: card.clone(), holder, buyer: Some(RED), known })
    };
    assert_eq!(buy(&fort, 12, 0), Err(RuleError::WrongPlaceForCard));
    assert_eq!(buy(&Card { price: 1, ..fort.clone() }, 1, 0), Err(RuleError::NotForSale));
    assert_eq!(buy(&fort, 1, 0), Ok(()));
    assert_eq!(buy(&fort, 2, 1), Err(RuleError::Purchase(PurchaseError::TooDear { short: 20 })));
    assert_eq!(table.bank(RED), 40);
}

#[test]
fn e3_each_turn_draws_one_of_a_dozen_events_and_none_comes_twice_before_all_have_come() {
    let mut table = club(Style::TeamWar, 4, |rules| rules.victory.last_turn = 0);
    for _ in 1..12 {
        table = table.close();
    }
    let names = BTreeSet::from_iter(events(&table).iter().map(|placed| placed.card.name.in_language("en")));
    assert_eq!((names.len(), table.view(CURATOR).cards_in_force().count()), (12, 1));
}

#[test]
fn e3_an_event_can_be_for_the_team_in_first_or_last_place() {
    let holders = |draw| {
        let mut table = club(Style::TeamWar, 4, |rules| rules.events.draw = draw);
        table.beat_at(RED, BLUE, 6);
        Vec::from_iter(events(&table.close()).iter().map(|placed| placed.holder))
    };
    assert_eq!([EventDraw::First, EventDraw::Last].map(holders), [[CardHolder::Team(WEST)], [CardHolder::Team(EAST)]]);
}
