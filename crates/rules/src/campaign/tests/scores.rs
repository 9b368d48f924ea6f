//! Points and the end (section P).

use super::*;

fn painting(needs_approval: bool) -> TestCampaign {
    logging(|rules| {
        rules.score.locations = 0;
        rules.score.deeds_need_approval = needs_approval;
        rules.deeds = vec![Deed { name: typed("painted"), points: 2, per_turn: 2 }];
    })
}

fn paint(table: &mut TestCampaign, seat: SeatId) -> Result<(), RuleError> {
    let known = table.campaign.scores.deeds_by(seat);
    table.step(member(seat), TurnCommand::ClaimDeed { seat, name: typed("painted"), known })
}

#[test]
fn p1_a_score_is_a_weighted_sum_that_is_itemised_for_teams_and_players() {
    let mut table = logging(|rules| {
        rules.teams = two_teams();
        rules.games.victory_points = true;
        rules.outcomes[0].score = 4;
        let score = &mut rules.score;
        [score.locations, score.income, score.wins, score.draws, score.losses] = [10, 2, 100, 30, 7];
        [score.victory_points, score.opponents, score.bonus] = [1, 5, 3];
    });
    for sides in [[(RED, 9), (BLUE, 1)], [(RED, 6), (BLUE, 6)], [(GREEN, 2), (GOLD, 8)]] {
        table.score_game(sides);
    }
    let items = |counts: Counts| Vec::from_iter(counts.items(&table.campaign.rules).iter().map(|item| item.points));
    assert_eq!(items(table.campaign.scoreboard().team(WEST)), [10, 90, 100, 30, 7, 17, 10, 12]);
    assert_eq!(items(table.campaign.scoreboard().player(GREEN)), [7, 2, 5]);
    assert_eq!(table.score(WEST), 276);
}

#[test]
fn p1_land_counts_as_it_stands_or_is_added_up_each_turn() {
    let score = |each_turn| {
        let table = logging(|rules| rules.score.land_each_turn = each_turn).close();
        table.holding(solo(RED), [2, 5]).close().score(solo(RED))
    };
    assert_eq!([false, true].map(score), [3, 1 + 3]);
}

#[test]
fn p2_a_deed_counts_at_once_as_often_as_a_turn_allows() {
    let mut table = painting(false);
    assert_eq!([(); 3].map(|()| paint(&mut table, RED)), [Ok(()), Ok(()), Err(RuleError::DeedLimit)]);
    let mut table = table.close();
    paint(&mut table, RED).unwrap();
    let sent_again = TurnCommand::ClaimDeed { seat: RED, name: typed("painted"), known: 2 };
    assert_eq!(table.step(member(RED), sent_again), Err(RuleError::Stale));
    assert_eq!(table.score(solo(RED)), 6);
}

#[test]
fn p2_a_deed_can_wait_for_the_curator() {
    let mut table = painting(true);
    paint(&mut table, RED).unwrap();
    let agree = Command::RuleOnDeed { deed: 1, counts: true };
    assert_eq!(table.apply(member(RED), agree.clone()), Err(RuleError::NotCurator));
    assert_eq!(table.score(solo(RED)), 0);
    table.apply(CURATOR, agree).unwrap();
    assert_eq!(table.score(solo(RED)), 2);
}

#[test]
fn p3_a_campaign_ends_after_its_last_turn_or_at_a_score() {
    let stages = |last_turn, score| {
        let mut table = logging(|rules| [rules.victory.last_turn, rules.victory.score] = [last_turn, score]);
        table.beat(BLUE, RED);
        let table = table.close();
        let first = table.campaign.stage;
        (first, if first == Stage::Running { table.close().campaign.stage } else { first })
    };
    let won = Stage::Ended { winner: Some(solo(BLUE)) };
    assert_eq!(stages(2, 0), (Stage::Running, won));
    assert_eq!(stages(0, 5), (won, won));
    assert_eq!(stages(0, 6), (Stage::Running, Stage::Running));
}

#[test]
fn p3_each_victory_has_its_own_switch() {
    let stage = |by_land| {
        let table = logging(|rules| {
            rules.victory.by_land = by_land;
            rules.victory.locations_above = 2;
        });
        table.holding(solo(RED), [2, 3]).close().campaign.stage
    };
    assert_eq!([true, false].map(stage), [Stage::Ended { winner: Some(solo(RED)) }, Stage::Running]);
}

#[test]
fn p3_ties_are_broken_in_the_order_that_is_set() {
    let choice = |tie_breaks: &[Measure]| {
        let mut table = logging(|rules| {
            rules.victory.last_turn = 1;
            rules.land.claims.spend_leftovers = false;
            rules.tie_breaks = tie_breaks.into();
        })
        .holding(solo(GREEN), [3, 7, 8]);
        table.beat(BLUE, RED);
        let contenders = table.close_draft().unwrap().closing.contenders;
        Vec::from_iter(contenders.iter().map(|contender| SeatId(contender.team.0)))
    };
    assert_eq!(choice(&[Measure::Wins, Measure::Locations]), [BLUE]);
    assert_eq!(choice(&[Measure::Draws, Measure::Locations]), [GREEN]);
    assert_eq!(choice(&[]).len(), 2);
}

#[test]
fn p4_an_award_goes_to_whoever_has_most_or_to_the_curators_pick() {
    let mut table = logging(|rules| rules.victory.last_turn = 1);
    table.beat(GOLD, RED);
    let mut table = table.close();
    let [most_wins, picked] = [0, 1].map(|index| table.campaign.rules.awards[index].clone());
    let pick = |award: &Award| Command::PickAward(award.name.clone(), Some(RED));
    assert_eq!(table.apply(member(RED), pick(&picked)), Err(RuleError::NotCurator));
    assert_eq!(table.apply(CURATOR, pick(&most_wins)), Err(RuleError::NoSuchThing));
    table.apply(CURATOR, pick(&picked)).unwrap();
    assert_eq!([most_wins, picked].map(|award| table.campaign.scoreboard().winners(&award).players), [[GOLD], [RED]]);
}
