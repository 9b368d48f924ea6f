//! Players who come and go while the campaign runs, and ending it early (V4).

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    LocationId, LogEntry, MAX_PLAYERS, MemberId, RuleError, SeatId, Side, Stage, Status, Successor, TeamId,
};

impl CommandRunner<'_> {
    /// Whoever takes a seat next gets this base. Until then it is neutral land like any other.
    pub(super) fn offer_base(&mut self, id: LocationId, offered: bool) -> CommandResult {
        self.require_curator()?;
        self.phase()?;
        require(self.campaign.rules.land.bases && !self.campaign.rules.has_teams(), RuleError::NoSuchThing)?;
        let view = self.view();
        let seats = view.seats();
        require(!offered || seats < MAX_PLAYERS, RuleError::NoFreeBase)?;
        let sites = if offered { view.sites_for_bases() } else { view.board.vacant_bases() };
        require(sites.contains(&id), RuleError::NotASite)?;
        self.campaign.board[id].base = offered;
        self.log(LogEntry::BaseOffered { location: id, offered });
        Ok(())
    }

    pub(super) fn hand_over_seat(&mut self, seat: SeatId, successor: Successor) -> CommandResult {
        self.require_curator()?;
        self.phase()?;
        self.active_player(seat)?;
        let old = self.campaign.holder(seat);
        let new = match successor {
            Successor::Member(id) => {
                require(self.campaign.member_mut(id)?.seat.is_none(), RuleError::AlreadySeated)?;
                id
            }
            Successor::Guest(name) => self.campaign.add_guest(name, old)?,
        };
        if let Some(old) = old {
            let turn = self.campaign.turn.number;
            let member = self.campaign.member_mut(old)?;
            member.seat = None;
            member.sealed_through = Some(turn);
            // A curator who hands over their own army stays the curator.
            if !self.campaign.members[&old].curator {
                self.dismiss(old)?;
            }
        }
        let member = self.campaign.member_mut(new)?;
        member.seat = Some(seat);
        member.sealed = true;
        let name = member.name.clone();
        self.relieve_as_militia(new, Some(seat));
        // The new player has not seen the reports that wait for this army.
        for report in self.campaign.turn.battles.values_mut().filter_map(|battle| battle.report.as_mut()) {
            report.set_reached(Side::Player(seat), None);
        }
        self.log(LogEntry::HandedOver { army: self.army_name(seat), name });
        Ok(())
    }

    /// During play their army concedes its battles, and its land turns neutral at the close. Returns their name.
    pub(super) fn take_out_after_start(&mut self, id: MemberId) -> CommandResult<String> {
        let member = self.campaign.member_mut(id)?.clone();
        let is_playing = |seat: &SeatId| {
            self.campaign.stage == Stage::Running && self.campaign.players[seat].status == Status::Playing
        };
        if let Some(seat) = member.seat.filter(is_playing) {
            self.campaign.player_mut(seat).cannot_field = None;
            self.concede(seat);
        }
        self.dismiss(id)?;
        Ok(member.name)
    }

    fn dismiss(&mut self, id: MemberId) -> CommandResult {
        let member = self.campaign.member_mut(id)?;
        member.gone = true;
        member.seat = None;
        member.curator = false;
        member.militia = false;
        self.relieve_as_militia(id, None);
        Ok(())
    }

    /// Takes a member off the locals (C4) and out of other people's places (G4), in the battles that are not settled,
    /// or with a `side` only in those that it fights.
    pub(super) fn relieve_as_militia(&mut self, id: MemberId, side: Option<SeatId>) {
        let held = self.campaign.turn.battles.values().filter(|battle| {
            (battle.pairing.militia == Some(id) || battle.pairing.stand_ins.values().any(|&member| member == id))
                && side.is_none_or(|seat| battle.pairing.sides.contains(&seat))
                && self.campaign.progress(battle, self.now).settlement().is_none()
        });
        for mut battle in held.cloned().collect::<Vec<_>>() {
            battle.pairing.militia.take_if(|member| *member == id);
            battle.pairing.stand_ins.retain(|_, member| *member != id);
            self.replace(battle);
        }
    }

    pub(super) fn end_campaign(&mut self, winner: Option<TeamId>, reason: String) -> CommandResult {
        self.require_curator()?;
        self.phase()?;
        let leaders = self.view().leaders();
        require(winner.is_none_or(|team| leaders.contains(&team)), RuleError::NotAContender)?;
        let interested = self.interested(|curator| curator.seat.is_some())?;
        self.campaign.stage = Stage::Ended { winner };
        self.campaign.paused_since = None;
        self.campaign.time_owed_since = None;
        self.log_ruling(LogEntry::EndedEarly { team: winner.map(|team| self.team_name(team)), reason }, interested);
        Ok(())
    }
}
