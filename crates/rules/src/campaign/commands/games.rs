//! Signing up (G2), logging and adding games (G3, G4), taking a defence (K3), and entering a list (U2).

use std::collections::{BTreeMap, BTreeSet};

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Attendance, Battle, BattleCause, BattleChange, BattleId, Game, GameList, LogEntry, NewGame, Phase, Progress,
    ResultAction, RuleError, Ruling, SeatId, Side, TurnNumber, Verdict, VictoryPoints, bounds,
};

/// In one turn.
const MAX_ADDED_GAMES: i32 = 1_000;

impl CommandRunner<'_> {
    /// Who is coming is public, so any curator can answer for anybody, and until the pairs are out.
    pub(super) fn attend(&mut self, answers: BTreeMap<SeatId, Attendance>, as_usual: bool) -> CommandResult {
        require(self.campaign.rules.games.paired, RuleError::NoPairing)?;
        let phase = self.phase()?;
        require(phase == Phase::Orders || (phase == Phase::Resolution && self.by.curator), RuleError::SignUpClosed)?;
        for &seat in answers.keys() {
            require(self.by.curator || self.by.seat == Some(seat), RuleError::NotYourSeat)?;
            self.active_player(seat)?;
        }
        let turn = self.campaign.turn.number;
        for (seat, answer) in answers {
            self.campaign.turn.answers.insert(seat, answer);
            let availability = &mut self.campaign.player_mut(seat).availability;
            if answer != Attendance::NotComing {
                availability.away.remove(&turn);
            }
            if as_usual {
                availability.usual = answer;
            }
        }
        Ok(())
    }

    pub(super) fn set_away(&mut self, seat: SeatId, turns: BTreeSet<TurnNumber>) -> CommandResult {
        self.campaign.require_not_ended()?;
        require(self.by.curator || self.by.seat == Some(seat), RuleError::NotYourSeat)?;
        self.active_player(seat)?;
        let current = self.campaign.turn.number;
        require(turns.iter().all(|turn| (current..=current + bounds::TURN.end()).contains(turn)), RuleError::TurnOver)?;
        let away = &mut self.campaign.player_mut(seat).availability.away;
        away.retain(|&turn| turn < current);
        away.extend(turns);
        Ok(())
    }

    pub(super) fn add_game(&mut self, new: NewGame) -> CommandResult {
        self.phase()?;
        let players: BTreeSet<_> = new.sides.iter().flatten().copied().collect();
        let logger = self.by.seat.filter(|seat| self.campaign.rules.games.logged && players.contains(seat));
        require(logger.is_some() || self.by.curator, RuleError::NoLogging)?;
        self.check_sides(&new.sides)?;
        let unplayed = self.earlier_game(&new, logger)?;
        let teams: Vec<_> = players.iter().map(|&seat| self.campaign.team_of(seat)).collect();
        let has_location = new.location.is_some() || unplayed.is_some();
        require(has_location || !self.campaign.rules.locates_games(), RuleError::LocationMissing)?;
        let is_a_site = |id| self.campaign.rules.locates_games() && self.campaign.game_sites(&teams).contains(&id);
        require(new.location.is_none_or(is_a_site), RuleError::NotAGameSite)?;
        let mut battle = unplayed.unwrap_or_else(|| {
            let id = BattleId::Added(self.campaign.turn.last_added_game() + 1);
            let table = self.next_table().filter(|_| logger.is_none());
            let game = Game { id, location: new.location, table };
            let cause = if logger.is_some() { BattleCause::Logged } else { BattleCause::Added };
            Battle::new(self.campaign.game_between(game, cause, new.sides, &self.campaign.turn.seed))
        });
        let id = battle.pairing.id();
        require(id <= BattleId::Added(MAX_ADDED_GAMES), RuleError::TooManyGames)?;
        if let Some(location) = new.location {
            self.campaign.change_battle(&mut battle.pairing, &BattleChange::Location(location));
        }
        if new.mission.is_some() && self.campaign.rules.games.has_missions() {
            battle.pairing.mission = new.mission;
        }
        if logger.is_none() {
            let interested = self.interested_in(&battle)?;
            if self.battle(id).is_err() {
                self.log_ruling(LogEntry::GameAdded { battle: id, armies: self.army_names(&battle) }, interested);
            }
        }
        let revision = battle.revision;
        self.replace(battle);
        self.campaign.update_terms();
        new.result.map_or(Ok(()), |result| self.apply_result_action(id, revision, result_action(logger, result)))
    }

    /// None unless the turn's games have tables.
    fn next_table(&self) -> Option<i32> {
        let tables = self.campaign.turn.battles.values().filter_map(|battle| battle.pairing.game?.table);
        tables.max().map(|last| last + 1)
    }

    fn check_sides(&self, sides: &[BTreeSet<SeatId>]) -> CommandResult {
        let players: Vec<_> = sides.iter().flatten().collect();
        let is_distinct = BTreeSet::from_iter(&players).len() == players.len();
        require(sides.len() >= 2 && sides.iter().all(|side| !side.is_empty()) && is_distinct, RuleError::NotTwoSides)?;
        players.into_iter().try_for_each(|&seat| self.active_player(seat).map(drop))?;
        let teams = |side: &BTreeSet<SeatId>| {
            side.iter().map(|seat| self.campaign.players[seat].identity.team).collect::<BTreeSet<_>>()
        };
        require(sides.iter().all(|side| teams(side).len() == 1), RuleError::MixedSide)
    }

    /// Keeps one game from being entered twice, by one player or by both. Returns the sides' game that awaits just this
    /// result, if they have one.
    fn earlier_game(&self, new: &NewGame, logger: Option<SeatId>) -> CommandResult<Option<Battle>> {
        let has_these_sides = |battle: &&Battle| {
            battle.pairing.game.is_some()
                && BTreeSet::from_iter(&battle.pairing.grouped_sides()) == BTreeSet::from_iter(&new.sides)
        };
        let mut unplayed = None;
        for battle in self.campaign.turn.battles.values().filter(has_these_sides) {
            let id = battle.pairing.id();
            let awaits_logger = logger.is_some_and(|seat| battle.awaited().contains(&Side::Player(seat)));
            match self.campaign.progress(battle, self.now) {
                Progress::Unplayed if new.result.is_some() => unplayed = Some(battle.clone()),
                Progress::Unplayed | Progress::Disputed => return Err(RuleError::GameOpen(id)),
                Progress::Reported { .. } if awaits_logger => return Err(RuleError::GameOpen(id)),
                _ => {
                    require(battle.cancelled || id <= BattleId::Added(new.last_known), RuleError::GameAlreadyAdded(id))?
                }
            }
        }
        Ok(unplayed)
    }

    fn army_names(&self, battle: &Battle) -> Vec<String> {
        battle.pairing.sides.iter().map(|&seat| self.army_name(seat)).collect()
    }

    /// Its players can call off a game that one of them logged. Any other takes a curator.
    pub(super) fn cancel_game(&mut self, id: BattleId) -> CommandResult {
        let mut battle = self.unplayed_battle(id)?.clone();
        require(battle.pairing.game.is_some(), RuleError::NotAGame)?;
        if battle.pairing.cause != BattleCause::Logged || battle.side_of(self.by).is_none() {
            let interested = self.interested_in(&battle)?;
            self.log_ruling(LogEntry::GameCancelled { battle: id, armies: self.army_names(&battle) }, interested);
        }
        battle.cancel();
        self.replace(battle);
        Ok(())
    }

    /// So that a turn can end early. It does what the deadline would.
    pub(super) fn cancel_unplayed_games(&mut self) -> CommandResult {
        self.require_curator()?;
        self.require_published()?;
        let is_unplayed =
            |battle: &&Battle| self.campaign.progress(battle, self.now) == Progress::Unplayed && !battle.is_held();
        let games = self.campaign.turn.battles.values().filter(|battle| battle.pairing.game.is_some());
        let ids: Vec<_> = games.filter(is_unplayed).map(|battle| battle.pairing.id()).collect();
        require(!ids.is_empty(), RuleError::Stale)?;
        ids.iter().try_for_each(|&id| self.interested_in(self.battle(id)?).map(drop))?;
        ids.into_iter().try_for_each(|id| self.cancel_game(id))
    }

    pub(super) fn take_defence(&mut self, id: BattleId) -> CommandResult {
        let seat = self.by.seat.ok_or(RuleError::NotYourSeat)?;
        self.active_player(seat)?;
        let mut battle = self.unplayed_battle(id)?.clone();
        let view = self.view();
        let old = view.defender_to_relieve(view.battle(id).ok_or(RuleError::NoSuchThing)?)?;
        let pairing = &mut battle.pairing;
        pairing.sides.remove(&old);
        pairing.sides.insert(seat);
        let position = pairing.positions.remove(&old);
        pairing.positions.extend(position.map(|position| (seat, position)));
        pairing.stand_ins.retain(|&army, member| army != old && Some(*member) != self.by.member);
        pairing.militia.take_if(|member| Some(*member) == self.by.member);
        if let Some(carried) = &mut battle.carried {
            let points = carried.remove(&old);
            carried.extend(points.map(|points| (seat, points)));
        }
        if let Some(bonus) = battle.bonuses.remove(&old) {
            battle.bonuses.insert(seat, bonus);
        }
        for card in battle.cards.iter_mut().filter(|card| card.seats.contains(&old)) {
            card.seats.remove(&old);
            card.seats.insert(seat);
        }
        battle.schedule.proposal = None;
        battle.join_offer = None;
        battle.revision += 1;
        self.replace(battle);
        self.log(LogEntry::DefenceTaken { battle: id, army: self.army_name(seat), from: self.army_name(old) });
        Ok(())
    }

    pub(super) fn enter_list(&mut self, id: BattleId, seat: SeatId, list: Option<GameList>) -> CommandResult {
        require(self.campaign.rules.lists_per_game, RuleError::NoLists)?;
        let mut battle = self.unplayed_battle(id)?.clone();
        require(battle.has(seat), RuleError::NotYourBattle)?;
        self.require_side(&battle, Side::Player(seat))?;
        if battle.lists.get(&seat) == list.as_ref() {
            return Ok(());
        }
        require(!battle.shown || !battle.lists.contains_key(&seat), RuleError::RostersShown)?;
        battle.lists.remove(&seat);
        if let Some(list) = list {
            let by = list.points() - battle.size_of(seat).points();
            require(by <= 0, RuleError::ListTooLarge { by })?;
            if battle.pairing.stood_in_for(self.by).is_none() {
                self.campaign.player_mut(seat).last_list = Some(list.clone());
            }
            battle.lists.insert(seat, list);
        }
        self.replace(battle);
        Ok(())
    }
}

/// A player's result is a report, which the others confirm. A curator's is a ruling.
fn result_action(logger: Option<SeatId>, (verdict, victory_points): (Verdict, VictoryPoints)) -> ResultAction {
    match logger.map(Side::Player) {
        Some(side) if victory_points.is_empty() => ResultAction::Report(side, verdict, BTreeMap::new()),
        Some(side) => ResultAction::ReportPoints(side, victory_points, BTreeMap::new()),
        None => ResultAction::Rule(Ruling { victory_points, ..verdict.into() }),
    }
}

impl Battle {
    fn cancel(&mut self) {
        self.cancelled = true;
        self.schedule.absences.clear();
        self.revision += 1;
    }
}
