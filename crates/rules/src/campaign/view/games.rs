//! What a player can do about club nights, defences, claims, cards and their army between battles.

use std::collections::BTreeMap;

use super::{BattleView, View};
use crate::campaign::{
    Attendance, Card, CardHolder, CardPlace, CardSource, ClaimTarget, LandClaim, LocationId, PlacedCard, Points,
    Progress, PurchaseError, Rework, RuleError, SeatId, Status, TeamId, WallTime, bounds,
};

impl View {
    /// The players who are still in the game.
    pub fn active_seats(&self) -> impl Iterator<Item = SeatId> {
        self.players.iter().filter(|(_, player)| player.status == Status::Playing).map(|(&seat, _)| seat)
    }

    pub fn is_away(&self, seat: SeatId) -> bool {
        self.players[&seat].availability.away.contains(&self.turn)
    }

    /// Who is coming to play this turn (G2).
    pub fn coming(&self) -> Vec<SeatId> {
        self.active_seats().filter(|seat| self.players[seat].attendance != Attendance::NotComing).collect()
    }

    /// In this turn, played or not. One that was called off does not count.
    pub fn has_game(&self, seat: SeatId) -> bool {
        self.battles.iter().any(|seen| seen.battle.has(seat) && !seen.battle.cancelled)
    }

    /// When this turn's paired games are played, if the club has a night for them.
    pub fn club_night(&self) -> Option<WallTime> {
        self.deadlines.filter(|_| self.rules.has_club_night()).map(|deadlines| self.rules.calendar.night(deadlines))
    }

    /// Where these teams can play a game that is logged now.
    pub fn game_sites(&self, teams: &[TeamId]) -> Vec<LocationId> {
        let is_at_stake = |id: &LocationId| self.battles.iter().any(|seen| seen.battle.pairing.stakes.contains(id));
        let mut sites = self.board.game_sites(&self.rules, self.turn, teams);
        sites.retain(|id| !self.rules.has_stakes() || !is_at_stake(id));
        sites
    }

    /// The team-mate whose defence the viewer can take over (K3).
    pub fn defender_to_relieve(&self, seen: &BattleView) -> Result<SeatId, RuleError> {
        let battle = &seen.battle;
        let pairing = &battle.pairing;
        let seat = self.viewer.seat.filter(|seat| self.is_in_play(seat) && !pairing.sides.contains(seat));
        let team = self.team_of(seat.ok_or(RuleError::NotYourDefence)?);
        let only_defends = |&seat: &SeatId| {
            pairing.team_of(seat) == team && pairing.advances.iter().all(|advance| advance.seat != seat)
        };
        let defender =
            battle.players().find(only_defends).filter(|_| pairing.game.is_none()).ok_or(RuleError::NotYourDefence)?;
        let is_ready =
            seen.fielded.contains(&defender) || battle.schedule.agreed.is_some() || seen.progress != Progress::Unplayed;
        if is_ready { Err(RuleError::DefenderIsReady) } else { Ok(defender) }
    }

    /// The claims that a player can spend now, oldest first.
    pub fn open_claims(&self, seat: SeatId) -> Vec<&LandClaim> {
        self.land_claims
            .iter()
            .filter(|claim| claim.seat == seat && claim.is_open() && self.is_in_play(&seat))
            .collect()
    }

    pub fn claim_targets(&self, claim: &LandClaim) -> BTreeMap<LocationId, ClaimTarget> {
        claim.targets(&self.rules.land.claims, &self.board)
    }

    pub fn cards_in_force(&self) -> impl Iterator<Item = &PlacedCard> {
        self.cards.iter().filter(|placed| placed.is_in_force(self.turn))
    }

    /// How many cards have come from one source. A form carries this, so that sending it twice places one.
    pub fn cards_from(&self, source: CardSource) -> usize {
        self.cards.iter().filter(|placed| placed.source == source).count()
    }

    /// What a player can buy a card for (E3): whatever is theirs, and does not have it yet.
    pub fn card_places(&self, seat: SeatId, card: &Card) -> Vec<CardHolder> {
        let team = self.team_of(seat);
        let mut holders = match card.lies_on {
            CardPlace::Location => self.board.land_ids(team).into_iter().map(CardHolder::Location).collect(),
            CardPlace::Team => vec![CardHolder::Team(team)],
            CardPlace::Player => vec![CardHolder::Player(seat)],
            CardPlace::Turn => vec![CardHolder::Turn],
        };
        holders.retain(|&holder| {
            !self.cards_in_force().any(|placed| placed.holder == holder && placed.card.name.reads_as(&card.name))
        });
        holders
    }

    /// What the bank pays for a change to an army between battles (U3). It is negative if points come back.
    pub fn rework_price(&self, seat: SeatId, rework: &Rework) -> Result<Points, RuleError> {
        let secrets = self.secrets(seat).ok_or(RuleError::NotYourSeat)?;
        let army = self.army(seat).filter(|_| self.rules.army.may_rework).ok_or(RuleError::NoRework)?;
        if !army.approved {
            return Err(RuleError::ArmyNotApproved);
        }
        let open = || self.battles.iter().filter(|seen| seen.progress.settlement().is_none()).map(|seen| &seen.battle);
        let mut price = 0;
        for id in rework.dropped.iter().chain(rework.points.keys()) {
            let unit = army.units.get(id).filter(|unit| !unit.is_lost()).ok_or(RuleError::Stale)?;
            let is_fielded =
                open().any(|battle| battle.rosters.get(&seat).is_some_and(|roster| roster.units.contains_key(id)));
            let is_reported = open().any(|battle| battle.listed_losses.contains_key(&seat));
            if is_fielded || is_reported {
                return Err(RuleError::UnitInBattle);
            }
            match rework.points.get(id) {
                Some(points) if rework.dropped.contains(id) || !bounds::POINTS.contains(points) => {
                    return Err(RuleError::Stale);
                }
                Some(points) => price += points - unit.profile.points,
                None => {}
            }
        }
        match price - secrets.bank {
            _ if rework.dropped.is_empty() && rework.points.is_empty() => Err(RuleError::NoChange),
            short @ 1.. => Err(RuleError::Purchase(PurchaseError::TooDear { short })),
            _ => Ok(price),
        }
    }
}
