//! What pages ask of a view.

use std::borrow::Cow;

use crate::campaign::{Battle, CorrectedResult, FoughtBattle, RequestView, Spending, UndoneFate, UnitFate, Verdict};

use std::ops::RangeInclusive;

use super::{BattleView, Secrets, View};
use crate::campaign::{
    BattleId, Board, FullMap, HiddenFacts, Location, LocationId, LocationKind, Member, MemberId, OrderOptions, Pairing,
    Ruleset, SeatId, Stage, Status, TeamId, TurnNumber, Viewer,
};

impl View {
    pub fn order_options(&self, seat: SeatId) -> OrderOptions<'_> {
        let player = &self.players[&seat];
        OrderOptions::new(&self.rules, &self.board, self.turn, (seat, player.team), player.hero, player.idle)
    }

    pub fn team_of(&self, seat: SeatId) -> TeamId {
        self.players[&seat].team
    }

    /// Whether an army's team owns a location.
    pub fn owns(&self, seat: SeatId, id: LocationId) -> bool {
        self.board.owns(self.team_of(seat), id)
    }

    /// The armies whose hero stands on a location of their own. With no orders, heroes are not on the map.
    pub fn heroes_at(&self, id: LocationId) -> impl Iterator<Item = SeatId> {
        let is_there = move |seat: &SeatId| self.players[seat].hero == id && self.owns(*seat, id);
        self.players.keys().copied().filter(|_| self.rules.has_orders()).filter(is_there)
    }

    /// What another member is to the campaign.
    pub fn viewer_of(&self, id: MemberId) -> Viewer {
        self.members[&id].viewer(id, |seat| self.team_of(seat))
    }

    /// Whether an army has the base that it needs to buy anything (A2).
    pub fn may_buy(&self, seat: SeatId) -> bool {
        !self.rules.needs_base_for_income() || self.board.base(self.team_of(seat)).is_some()
    }

    /// Where a player's leaving frees land and defeats them, they must be down to one location (V2).
    pub fn may_leave(&self, seat: SeatId) -> bool {
        self.rules.has_teams() || !self.rules.land.defeat || self.board.land_count(self.team_of(seat)) <= 1
    }

    pub fn secrets(&self, seat: SeatId) -> Option<&Secrets> {
        self.players.get(&seat)?.secrets.as_ref()
    }

    pub fn battle(&self, id: BattleId) -> Option<&BattleView> {
        self.battles.iter().find(|battle| battle.id() == id)
    }

    /// Whether the viewer knows a location to be a standing city.
    pub fn knows_city(&self, id: LocationId) -> bool {
        self.board[id].kind == LocationKind::City
            || self.hidden_facts.get(&id).is_some_and(|hidden_facts| hidden_facts.city)
    }

    /// The map with the hidden facts that the viewer knows, but for the keys' secrets.
    pub fn full_map(&self) -> FullMap {
        let known = |id| HiddenFacts {
            city: self.knows_city(id),
            secret: None,
            ..self.hidden_facts.get(&id).cloned().unwrap_or_default()
        };
        FullMap { hidden_facts: self.board.all().map(|(id, _)| (id, known(id))).collect(), board: self.board.clone() }
    }

    /// None once it has.
    pub fn storm_lifts_on(&self) -> Option<TurnNumber> {
        self.board.iter().map(|(_, location)| location.opens_on).max().filter(|&turn| turn > self.turn)
    }

    /// Those that the next change of rules starts from.
    pub fn latest_rules(&self) -> &Ruleset {
        self.next_rules.as_ref().unwrap_or(&self.rules)
    }

    /// The rules as saving another map would leave them.
    pub fn rules_on(&self, board: &Board) -> Ruleset {
        let resized = self.stage == Stage::Setup && board.size() != self.board.size();
        if resized { self.latest_rules().clone().sized_for(board.size()) } else { self.latest_rules().clone() }
    }

    /// Those that there is a map of. The one before the first stands for the start.
    pub fn turns(&self) -> RangeInclusive<TurnNumber> {
        self.first_turn - 1..=self.turn
    }

    pub fn has_unsealed_curator(&self) -> bool {
        self.members.values().any(|member| member.curator && !member.sealed)
    }

    /// Whether each player needs a base of their own, so that the map limits how many can join.
    pub fn has_limited_seats(&self) -> bool {
        self.rules.land.bases && !self.rules.has_teams()
    }

    /// How many teams, or armies that play alone, the map is for.
    pub fn starts(&self) -> usize {
        if self.has_limited_seats() {
            self.seats()
        } else if self.rules.has_teams() {
            self.teams.len()
        } else {
            self.board.starts().len().max(self.teams.len())
        }
    }

    /// Taken or free.
    pub fn seats(&self) -> usize {
        self.players.len() + self.free_seats
    }

    pub fn holder(&self, seat: SeatId) -> Option<(MemberId, &Member)> {
        self.people().find(|(_, member)| member.seat == Some(seat))
    }

    /// Without those who have gone.
    pub fn people(&self) -> impl Iterator<Item = (MemberId, &Member)> {
        self.members.iter().filter(|(_, member)| !member.gone).map(|(&id, member)| (id, member))
    }

    /// Who may play a battle's locals (C4), or stand in for one of its players (G4).
    pub fn possible_militia(&self, pairing: &Pairing) -> impl Iterator<Item = (MemberId, &Member)> {
        self.people().filter(|&(id, _)| !pairing.involves(self.viewer_of(id)))
    }

    /// A hidden city is among them like any plain location (S1), and is no more once the base is taken (V4).
    pub fn sites_for_bases(&self) -> Vec<LocationId> {
        let open = |site: &Location| {
            site.owner.is_none() && site.kind == LocationKind::Plain && !site.base && !site.is_closed(self.turn)
        };
        let at_stake = |id: &LocationId| self.battles.iter().any(|seen| seen.battle.pairing.stakes.contains(id));
        self.board.ids(open).into_iter().filter(|id| !at_stake(id)).collect()
    }

    /// The players whose sheet is still awaited.
    pub fn unsent(&self) -> Vec<SeatId> {
        let awaited = self.active_seats().filter(|&seat| self.rules.has_orders() && !self.is_away(seat));
        awaited.filter(|seat| self.players[seat].sent_by.is_none()).collect()
    }

    /// The players whose sent orders the viewer knows to have become illegal.
    pub fn illegal_sheets(&self) -> Vec<SeatId> {
        self.players
            .keys()
            .copied()
            .filter(|&seat| self.secrets(seat).is_some_and(|secrets| secrets.sheet_error.is_some()))
            .collect()
    }

    /// The reports that wait for the viewer and have not reached them yet, by battle and revision (B6).
    pub fn unseen_reports(&self) -> Vec<(BattleId, i32)> {
        let unseen = self.battles.iter().filter(|seen| seen.has_unseen_report());
        unseen.map(|seen| (seen.id(), seen.battle.revision)).collect()
    }

    /// With the names that locations had in a turn (S7).
    pub fn in_turn(&self, turn: TurnNumber) -> Cow<'_, View> {
        let mut view = Cow::Borrowed(self);
        for (&id, name) in self.former_names.get(&turn).into_iter().flatten() {
            view.to_mut().board[id].name = name.clone();
        }
        view
    }

    /// Whether the turn has come to its games: they have been published, or nothing comes before them.
    pub fn games_have_begun(&self) -> bool {
        self.resolution.is_some() || (self.rules.is_games_only() && !self.is_in_setup())
    }

    pub fn is_in_setup(&self) -> bool {
        self.stage == Stage::Setup
    }

    pub fn is_in_play(&self, seat: &SeatId) -> bool {
        !self.stage.is_over() && self.players[seat].status == Status::Playing
    }

    /// Whether nothing of the turn is left to rule on. Only a curator's view can tell.
    pub fn may_close(&self) -> bool {
        self.unfieldable_armies.is_empty()
            && !self.claims_to_roll
            && !self.battles.iter().any(|seen| seen.holds_up_close)
    }

    /// Whether the viewer is one of a battle's sides, or was until they withdrew.
    pub fn is_called_to(&self, seen: &BattleView) -> bool {
        seen.side.is_some() || seen.battle.pairing.involves(self.viewer)
    }

    /// Whether a request waits for the viewer's answer.
    pub fn is_asked(&self, request: &RequestView) -> bool {
        self.viewer.member.is_some_and(|member| request.awaits.members().contains(&member))
    }

    /// Whether a correction has undone what happened to a unit.
    pub fn is_spared(&self, &turn: &TurnNumber, battle: &Battle, fate: &UnitFate) -> bool {
        self.spared.contains(&UndoneFate { turn, battle: battle.pairing.id(), seat: fate.seat, unit: fate.unit })
    }

    /// A past battle's result, after any corrections.
    pub fn standing_verdict(&self, turn: &TurnNumber, fought: &FoughtBattle) -> Verdict {
        CorrectedResult::latest(&self.revised, *turn, fought.battle.pairing.id())
            .map_or(fought.settlement.verdict, |revised| revised.verdict)
    }

    /// Whether an army could field no legal roster even after its purchases (V2).
    pub fn falls_short(&self, seat: &SeatId, spending: &Spending) -> bool {
        !spending.army.can_field_a_roster(&self.rules.army, &self.players[seat].grants)
    }
}
