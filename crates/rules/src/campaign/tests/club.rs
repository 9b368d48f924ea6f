//! Campaigns of the other styles on the same board, set up and started by commands.

use std::collections::BTreeSet;

use chrono::TimeDelta;

use super::*;
use crate::text::Text;

pub const GOLD: SeatId = SeatId(4);
/// It begins in 1, with red and green.
pub const WEST: TeamId = TeamId(1);
/// It begins in 12, with blue and gold.
pub const EAST: TeamId = TeamId(2);

pub fn typed(text: &str) -> Text {
    Text::Typed(text.into())
}

pub fn two_teams() -> Vec<Team> {
    Team::stock().take(2).collect()
}

/// Before the start. Armies that play alone get the corners: red 1, blue 12, green 4 and gold 9.
pub fn gathering(rules: Ruleset, players: usize) -> TestCampaign {
    rules.check().unwrap();
    let Campaign { mut board, hidden_facts, .. } = board().campaign;
    [1, 4, 9, 12].into_iter().for_each(|id| board[at(id)].base = true);
    let first_deadline = rules.first_deadline(time("2026-03-04 12:00"));
    let mut table = TestCampaign::with_rules(rules, FullMap { board, hidden_facts }, Some(first_deadline));
    for index in 1..=players {
        table.campaign.add_account_member("someone".into(), Role::Player(identity(index))).unwrap();
    }
    table.campaign.members.extend([(CURATOR, person(None, true)), (MILITIA, person(None, false))]);
    table
}

/// In its first turn.
pub fn club(style: Style, players: usize, change: impl FnOnce(&mut Ruleset)) -> TestCampaign {
    let mut rules = style.rules();
    change(&mut rules);
    let mut table = gathering(rules, players);
    table.apply(CURATOR, Command::Start).unwrap();
    table
}

/// The rulebook's game, with no armies, for two teams of two.
pub fn team_orders() -> TestCampaign {
    club(Style::SecretOrders, 4, |rules| {
        rules.armies = false;
        rules.teams = two_teams();
    })
}

/// A league of four in which games are logged, not paired.
pub fn logging(change: impl FnOnce(&mut Ruleset)) -> TestCampaign {
    club(Style::League, 4, |rules| {
        rules.games.paired = false;
        rules.games.logged = true;
        rules.calendar = Style::TeamWar.rules().calendar;
        change(rules);
    })
}

pub fn won_by(seat: SeatId) -> Verdict {
    Verdict::Won(Side::Player(seat))
}

pub fn duel(one: SeatId, other: SeatId) -> NewGame {
    NewGame { sides: [one, other].map(|seat| BTreeSet::from([seat])).into(), ..NewGame::default() }
}

impl TestCampaign {
    pub fn holding<const N: usize>(mut self, team: TeamId, ids: [i32; N]) -> TestCampaign {
        ids.into_iter().for_each(|id| self.campaign.hand_over(at(id), Some(team)));
        self
    }

    pub fn land(&self, team: TeamId) -> Vec<i32> {
        self.campaign.board.land_ids(team).into_iter().map(|id| id.0).collect()
    }

    pub fn game(&self, id: BattleId) -> &Battle {
        &self.campaign.turn.battles[&id]
    }

    pub fn add_game(&mut self, by: MemberId, game: NewGame) -> Result<BattleId, RuleError> {
        self.wait(TimeDelta::minutes(1));
        let last_known = self.campaign.turn.last_added_game();
        self.step(by, TurnCommand::AddGame(NewGame { last_known, ..game }))?;
        Ok(BattleId::Added(last_known + 1))
    }

    pub fn say(&mut self, by: MemberId, battle: BattleId, action: ResultAction) -> Result<(), RuleError> {
        self.step(by, TurnCommand::InBattle { battle, revision: self.game(battle).revision, action })
    }

    /// The first side's player logs it, and the second's confirms.
    pub fn log_game(&mut self, game: NewGame) -> BattleId {
        let [logger, other] = [0, 1].map(|side| *game.sides[side].first().unwrap());
        let id = self.add_game(member(logger), game).unwrap();
        self.say(member(other), id, ResultAction::Confirm(Side::Player(other))).unwrap();
        id
    }

    pub fn beat(&mut self, winner: SeatId, loser: SeatId) -> BattleId {
        self.log_game(NewGame { result: Some((won_by(winner), Vec::new())), ..duel(winner, loser) })
    }

    pub fn beat_at(&mut self, winner: SeatId, loser: SeatId, id: i32) -> BattleId {
        let result = Some((won_by(winner), Vec::new()));
        self.log_game(NewGame { result, location: Some(at(id)), ..duel(winner, loser) })
    }

    /// A game with these victory points.
    pub fn score_game(&mut self, sides: [(SeatId, i32); 2]) -> BattleId {
        let points = sides.map(|(seat, points)| (Side::Player(seat), points)).to_vec();
        let result = Some((Verdict::by_victory_points(&points), points));
        self.log_game(NewGame { result, ..duel(sides[0].0, sides[1].0) })
    }

    pub fn attend(&mut self, seat: SeatId, answer: Attendance, as_usual: bool) -> Result<(), RuleError> {
        self.step(member(seat), TurnCommand::Attend { answers: [(seat, answer)].into(), as_usual })
    }

    pub fn pairs(&self) -> Vec<Vec<SeatId>> {
        self.campaign.turn.battles.values().map(|battle| battle.players().collect()).collect()
    }

    /// The curator draws every open game, and ends the turn.
    pub fn draw_all(mut self) -> TestCampaign {
        for id in Vec::from_iter(self.campaign.turn.battles.keys().copied()) {
            self.say(CURATOR, id, ResultAction::Rule(Verdict::Draw.into())).unwrap();
        }
        self.close()
    }

    pub fn open_claims(&self, seat: SeatId) -> usize {
        self.view(CURATOR).open_claims(seat).len()
    }

    /// Of the seat's oldest claim.
    pub fn targets(&self, seat: SeatId) -> Vec<i32> {
        let view = self.view(member(seat));
        view.claim_targets(view.open_claims(seat)[0]).into_keys().map(|id| id.0).collect()
    }

    pub fn claim(&mut self, seat: SeatId, id: i32) -> Result<(), RuleError> {
        let claim = self.view(CURATOR).open_claims(seat)[0].id;
        let owner = self.campaign.board[at(id)].owner;
        self.step(member(seat), TurnCommand::SpendClaim { claim, location: at(id), owner })
    }

    pub fn score(&self, team: TeamId) -> i32 {
        self.campaign.scoreboard().team(team).score(&self.campaign.rules)
    }

    pub fn sizes(&self, id: BattleId) -> Vec<Points> {
        self.game(id).players().map(|seat| self.game(id).size_of(seat).points()).collect()
    }
}
