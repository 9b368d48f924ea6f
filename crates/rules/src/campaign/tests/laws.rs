//! Laws that hold in every position, tried on seeded random ones.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::dice::Face;
use crate::text::Text;

const SEATS: [SeatId; 3] = [RED, BLUE, GREEN];

fn seeds() -> impl Iterator<Item = (u64, ChaCha8Rng)> {
    (0..200).map(|seed| (seed, ChaCha8Rng::seed_from_u64(seed)))
}

/// A crowded board with cities, keys, storms and locks, and a legal random sheet from most players.
fn position(rng: &mut ChaCha8Rng) -> TestCampaign {
    let mut table = board().owns(RED, [1]).owns(BLUE, [4]).owns(GREEN, [10]);
    table.campaign.turn.seed = Seed(rng.random());
    for id in table.campaign.board.ids(|location| !location.base) {
        table.campaign.hand_over(id, SEATS.choose(rng).copied().map(solo).filter(|_| rng.random_bool(0.5)));
        match rng.random_range(0..12) {
            0..=2 => table.campaign.hidden_facts_mut(id).city = true,
            3 => table.campaign.board[id].kind = LocationKind::Key,
            4 => table.campaign.board[id].opens_on = 6,
            5 => table.campaign.board[id].locked = true,
            _ => {}
        }
    }
    for seat in SEATS {
        table = table.army(seat, &HOST);
        table.campaign.player_mut(seat).idle = rng.random_bool(0.2);
        if rng.random_bool(0.9) {
            let sheet = random_sheet(&table.campaign, seat, rng);
            table.step(member(seat), TurnCommand::SendSheet { seat, revision: 0, sheet }).unwrap();
        }
    }
    table
}

fn random_sheet(campaign: &Campaign, seat: SeatId, rng: &mut ChaCha8Rng) -> Sheet {
    let order_options = campaign.order_options(seat);
    let mut actions: Vec<Order> = Vec::new();
    for _ in 0..Ruleset::standard().games.actions {
        let must_advance = actions.is_empty() && order_options.must_advance();
        let offers = order_options.offers(&actions).into_iter().filter(|order| order.is_advance() || !must_advance);
        let eager = offers.sample(rng, 3).into_iter().max_by_key(|order| order.is_advance()).unwrap();
        actions.push(eager.with_stance(*[Stance::Negotiate, Stance::Assault].choose(rng).unwrap()));
    }
    Sheet { scouting: random_scouting(campaign, seat, &actions, rng), actions, report: String::new() }
}

fn random_scouting(campaign: &Campaign, seat: SeatId, actions: &[Order], rng: &mut ChaCha8Rng) -> Option<Order> {
    campaign.order_options(seat).offers(actions).into_iter().filter(|order| order.is_scouting()).choose(rng)
}

/// Each battle goes to its side with the greatest army name, which no seat number affects.
fn fight(mut table: TestCampaign) -> TestCampaign {
    for battle in table.resolution().battles.clone() {
        let winner = battle.sides.into_iter().max_by_key(|seat| table.campaign.players[seat].identity.army.clone());
        table = table.won(battle.advances.first().unwrap().to.0, winner.unwrap());
    }
    table
}

#[test]
fn every_offered_order_is_accepted_and_no_other_is() {
    let ids = || (1..=12).map(at);
    let pairs = ids().flat_map(|from| ids().map(move |to| (from, to)));
    let conceivable: Vec<_> = pairs
        .flat_map(|(from, to)| {
            [Order::Move { from, to, stance: Stance::Negotiate }, Order::Attack { from, to }, Order::Scout { from, to }]
        })
        .chain(ids().map(|at| Order::Fortify { at }))
        .collect();
    for (seed, mut rng) in seeds().take(8) {
        let mut table = position(&mut rng).with(|campaign| campaign.player_mut(RED).idle = false);
        let Sheet { actions, .. } = random_sheet(&table.campaign, RED, &mut rng);
        for earlier in [&actions[..0], &actions[..1], &actions[..]] {
            let mut offered = table.view(member(RED)).order_options(RED).offers(earlier);
            offered.retain(|order| earlier.len() < Ruleset::standard().games.actions || order.is_scouting());
            for candidate in &conceivable {
                let texts: Vec<_> = earlier.iter().chain([candidate]).map(Order::to_string).collect();
                let accepted = table.write(member(RED), RED, &texts.iter().map(String::as_str).collect::<Vec<_>>());
                assert_eq!(accepted.is_ok(), offered.contains(candidate), "seed {seed}: {texts:?}");
            }
        }
    }
}

#[test]
fn no_location_is_at_stake_twice_whatever_is_merged() {
    let mut merges = 0;
    for (seed, mut rng) in seeds() {
        let mut table = position(&mut rng).lock();
        while let Some(&(one, other)) = table.draft().unwrap().crossings.choose(&mut rng) {
            table.step(CURATOR, TurnCommand::Amend(one, BattleChange::MergeWith(other))).unwrap();
            merges += 1;
        }
        let resolution = table.draft().unwrap().resolution;
        let stakes = resolution.battles.iter().flat_map(|battle| battle.stakes.iter().copied());
        let mut changing: Vec<_> = stakes.chain(resolution.taken().map(|advance| advance.to)).collect();
        changing.sort();
        let targets: BTreeSet<_> = resolution
            .resolved_orders
            .iter()
            .filter(|resolved| resolved.order.is_advance())
            .map(|resolved| resolved.order.target())
            .collect();
        assert_eq!(changing, Vec::from_iter(targets), "seed {seed}");
    }
    assert!(merges > 10, "only {merges} merges were tried");
}

#[test]
fn the_order_of_players_changes_nothing() {
    for (seed, mut rng) in seeds() {
        // O11's roll is labelled by seat number, so here nobody needs it.
        let rested = |campaign: &mut Campaign| campaign.players.values_mut().for_each(|player| player.idle = false);
        let original = position(&mut rng).with(rested);
        let mut shuffled = SEATS;
        shuffled.shuffle(&mut rng);
        let renumber = |seat: SeatId| shuffled[SEATS.iter().position(|&other| other == seat).unwrap()];

        let reseated = board().with(|campaign| {
            *campaign = original.campaign.clone();
            campaign.players =
                campaign.players.iter().map(|(&seat, player)| (renumber(seat), player.clone())).collect();
            campaign.turn.sheets =
                campaign.turn.sheets.iter().map(|(&seat, sent)| (renumber(seat), sent.clone())).collect();
            for id in (1..=12).map(at) {
                campaign.board[id].owner = campaign.board[id].owner.map(|team| solo(renumber(SeatId(team.0))));
            }
        });
        let [original, reseated] =
            [original, reseated].map(|table: TestCampaign| fight(table.resolve()).close().campaign);
        for seat in SEATS {
            assert_eq!(original.players[&seat], reseated.players[&renumber(seat)], "seed {seed}");
        }
        for (id, location) in original.board.iter() {
            assert_eq!(
                Location { owner: location.owner.map(|team| solo(renumber(SeatId(team.0)))), ..location.clone() },
                reseated.board[id],
                "seed {seed}"
            );
        }
        assert_eq!(original.hidden_facts, reseated.hidden_facts, "seed {seed}");
    }
}

/// Everything that the rival, a sealed curator, the militia player and a visitor can get out of a campaign.
fn others_see(table: &TestCampaign) -> Vec<(View, Option<Draft>, ChapterView)> {
    let TestCampaign { campaign, now, summary, .. } = table;
    let chapter = Chapter {
        turn: 5,
        seed: Seed([0; 32]),
        resolution: campaign.turn.resolution.clone(),
        summary: summary.clone(),
    };
    let viewers = [Some(member(BLUE)), Some(member(GREEN)), Some(MILITIA), None].map(|member| campaign.viewer(member));
    viewers
        .map(|viewer| {
            (campaign.view(viewer, *now), campaign.draft_for(viewer, *now), campaign.chapter_view(viewer, &chapter))
        })
        .into()
}

/// Changes all of red's that stays hidden for good, and the lore of what only red knows.
fn change_secrets(campaign: &mut Campaign, rng: &mut ChaCha8Rng) {
    let red = campaign.player_mut(RED);
    red.bank += 500;
    red.debts += 1;
    red.army.units.insert(UnitId(7), Unit::new(profile("elites 90")));
    red.army.purchases.push(Purchase::Recruit(UnitId(8), profile("troops 60")));
    red.army.rules = "others".into();
    red.army.salt = "another".into();
    red.army.revision = 9;
    red.objective =
        Some(Objective { text: Text::Typed("another".into()), claim: Some(Claim::Rejected { reason: "no".into() }) });
    campaign.learn(RED, at(12), LearntBy::Scouted);
    if let Some(mut sent) = campaign.turn.sheets.remove(&RED) {
        sent.sheet.scouting = random_scouting(campaign, RED, &sent.sheet.actions, rng);
        sent.sheet.report = "another".into();
        campaign.turn.sheets.insert(RED, sent);
    }
}

#[test]
fn changing_one_players_secrets_changes_no_other_view() {
    for (seed, mut rng) in seeds() {
        let twin = || position(&mut ChaCha8Rng::seed_from_u64(seed)).curated_by(GREEN);
        let mut pair = [twin(), twin().with(|campaign| change_secrets(campaign, &mut rng))];
        assert_ne!(pair[0].view(member(RED)), pair[1].view(member(RED)));
        let open_draft = |table: TestCampaign| table.lock().with(|campaign| campaign.turn.sheets_final = true);
        for advance in [std::convert::identity, open_draft, TestCampaign::resolve, fight, TestCampaign::close] {
            pair = pair.map(advance);
            assert_eq!(others_see(&pair[0]), others_see(&pair[1]), "seed {seed}");
        }
    }
}

#[test]
fn unpublished_orders_and_unknown_lore_change_no_other_view() {
    for (seed, mut rng) in seeds() {
        let twin = || position(&mut ChaCha8Rng::seed_from_u64(seed)).curated_by(GREEN).lock();
        let changed = twin().with(|campaign| {
            let sheet = random_sheet(campaign, RED, &mut rng);
            campaign.turn.sheets.entry(RED).and_modify(|sent| sent.sheet = sheet);
            for id in campaign.board.ids(|location| location.owner.is_none_or(|owner| owner == solo(RED))) {
                let hidden_facts = campaign.hidden_facts_mut(id);
                hidden_facts.city = !hidden_facts.city;
                hidden_facts.buildings.push(Face::ALL[2]);
                hidden_facts.secret = Some(Text::Typed("another".into()));
            }
        });
        assert_eq!(others_see(&twin()), others_see(&changed), "seed {seed}");
    }
}

#[test]
fn a_roster_is_suggested_whenever_one_is_legal_and_it_is_accepted() {
    let mut suggested = 0;
    for (seed, mut rng) in seeds() {
        let roles = ["hq", "troops", "troops", "elites", "transport", "lord_of_war"];
        let unit = |_| format!("{} {}", roles.choose(&mut rng).unwrap(), rng.random_range(50..700));
        let units: Vec<_> = [format!("hq {}", 100 + seed * 5)].into_iter().chain((0..6).map(unit)).collect();
        let mut table = at_war().army(RED, &units.iter().map(String::as_str).collect::<Vec<_>>());
        let view = table.view(member(RED));
        let roster_rules = view.roster_rules(&view.battles[0], RED).unwrap();
        let subset = |mask: i32| pick(&(1..=7).filter(|id| mask & (1 << id) != 0).collect::<Vec<_>>());
        let possible = (0..256).step_by(2).any(|mask| roster_rules.check(&subset(mask)).is_empty());
        assert_eq!([roster_rules.suggest().is_some(), roster_rules.can_field()], [possible; 2], "seed {seed}");
        if let Some(selection) = roster_rules.suggest() {
            assert_eq!(
                table.prepare(RED, 3, Preparation::Field { selection, knows_last: true }),
                Ok(()),
                "seed {seed}"
            );
            suggested += 1;
        }
    }
    assert!((20..180).contains(&suggested), "{suggested} armies could be fielded");
}

#[test]
fn taking_back_any_publication_restores_the_map_the_armies_and_the_banks() {
    for (seed, mut rng) in seeds().take(60) {
        let mut table = position(&mut rng);
        table.shop(RED, &[Purchase::Recruit(UnitId(7), profile("elites 120"))]).unwrap();
        for publish in [TestCampaign::resolve, |table: TestCampaign| fight(table.resolve()).close()] {
            table = publish(table);
            let before = table.snapshot.clone().unwrap();
            table.take_back().unwrap();
            assert_eq!(
                (&table.campaign.board, &table.campaign.hidden_facts),
                (&before.board, &before.hidden_facts),
                "seed {seed}"
            );
            for (seat, player) in &table.campaign.players {
                assert_eq!(
                    *player,
                    Player { knows: player.knows.clone(), ..before.players[seat].clone() },
                    "seed {seed}"
                );
            }
        }
    }
}
