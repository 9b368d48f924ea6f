//! Members come, take up the curator's role, and go.

use std::sync::Arc;

use super::{CommandResult, CommandRunner, require};
use crate::LetInBy;
use crate::campaign::{
    ArmyIdentity, Campaign, Instant, LogEntry, LogLine, Member, MemberId, Records, Role, RuleError, SeatId, Stage,
    TeamId,
};
use crate::dice::Seed;
use crate::text::look_alike;

impl Campaign {
    /// Adds a person with an account. A late player comes as a spectator, and then takes a seat.
    pub fn add_account_member(&mut self, name: String, role: Role) -> CommandResult<MemberId> {
        self.add_member(name, role, false)
    }

    /// Accounts have names of their own on the whole site. A guest's has to be checked here, and may be that of the guest
    /// whom they replace.
    pub(super) fn add_guest(&mut self, name: String, replaced: Option<MemberId>) -> CommandResult<MemberId> {
        let stays = |&(&id, member): &(&MemberId, &Member)| !(member.gone || (member.guest && Some(id) == replaced));
        let is_taken = self.members.iter().filter(stays).any(|(_, member)| look_alike(&member.name, &name));
        require(!is_taken, RuleError::MemberNameTaken)?;
        self.add_member(name, Role::Spectator, true)
    }

    pub(in crate::campaign) fn add_member(&mut self, name: String, role: Role, guest: bool) -> CommandResult<MemberId> {
        if let Role::Player(identity) = &role {
            self.require_setup()?;
            self.may_seat(identity)?;
        }
        let id = MemberId(self.members.last_key_value().map_or(1, |(last, _)| last.0 + 1));
        let member = Member {
            name,
            seat: None,
            guest,
            militia: role == Role::Militia,
            curator: matches!(role, Role::Curator { .. }),
            sealed: role == Role::Curator { plays: true },
            seen_hidden: role == Role::Curator { plays: false },
            late: self.stage != Stage::Setup,
            ..Member::default()
        };
        self.members.insert(id, member);
        if let Role::Player(identity) = role {
            self.seat(id, identity)?;
        }
        Ok(id)
    }

    /// Puts on record that a guest has used their link for the first time (S6).
    pub fn note_link_used(&mut self, guest: MemberId, now: Instant) -> CommandResult<Records> {
        let member = self.member_mut(guest)?;
        member.link_used = true;
        let name = member.name.clone();
        Ok(self.note(&name.clone(), LogEntry::LinkFirstUsed { name }, now))
    }

    /// Puts on record who has let a member back into their account or their seat (S6).
    pub fn note_let_back_in(&self, member: MemberId, by: LetInBy, now: Instant) -> Records {
        let name = self.members[&member].name.clone();
        self.note(&name.clone(), LogEntry::LetBackIn { name, by }, now)
    }

    /// Follows an account that the site's `admin` has renamed.
    pub fn rename_member(&mut self, id: MemberId, name: &str, admin: &str, now: Instant) -> CommandResult<Records> {
        let from = std::mem::replace(&mut self.member_mut(id)?.name, name.into());
        Ok(self.note(admin, LogEntry::Renamed { from, name: name.into() }, now))
    }

    /// A line for the log about something that is no command.
    pub fn note(&self, by: &str, entry: LogEntry, at: Instant) -> Records {
        let by = by.into();
        Records {
            log: vec![LogLine { turn: self.turn.number, at, by, interested: false, entry }],
            ..Records::default()
        }
    }

    pub(super) fn member_mut(&mut self, id: MemberId) -> CommandResult<&mut Member> {
        self.members.get_mut(&id).filter(|member| !member.gone).ok_or(RuleError::NoSuchThing)
    }
}

impl CommandRunner<'_> {
    pub(super) fn seat_guest(&mut self, name: String, identity: ArmyIdentity, salts: Seed) -> CommandResult {
        self.require_curator()?;
        self.campaign.may_seat(&identity)?;
        let guest = self.campaign.add_guest(name, None)?;
        self.take_seat(guest, identity, salts)
    }

    pub(super) fn remove(&mut self, id: MemberId) -> CommandResult {
        self.require_curator()?;
        self.another_curator_besides(id)?;
        require(!self.campaign.stage.is_over(), RuleError::Ended)?;
        let name = self.take_out(id)?;
        self.log(LogEntry::Removed { name });
        Ok(())
    }

    pub(super) fn delete_account(&mut self, id: MemberId, former_name: String) -> CommandResult {
        let name = self.take_out(id)?;
        if let Some(member) = self.campaign.members.get_mut(&id) {
            member.name = former_name;
        }
        self.log(LogEntry::AccountDeleted { name });
        Ok(())
    }

    /// Before the start nothing is left of the member. Returns their name.
    fn take_out(&mut self, id: MemberId) -> CommandResult<String> {
        if self.campaign.stage != Stage::Setup {
            return self.take_out_after_start(id);
        }
        let member = self.campaign.members.remove(&id).ok_or(RuleError::NoSuchThing)?;
        if let Some(seat) = member.seat {
            self.campaign.players.remove(&seat);
            let campaign = &mut *self.campaign;
            Arc::make_mut(&mut campaign.scores).entries.retain(|entry| entry.seat != Some(seat));
            if !campaign.rules.has_teams() {
                campaign.board.land_ids(TeamId::solo(seat)).into_iter().for_each(|id| campaign.board[id].vacate());
                campaign.align_owners_with_influence();
            }
            campaign.drop_homeless_cards();
        }
        Ok(member.name)
    }

    pub(super) fn set_curator(&mut self, id: MemberId, curator: bool) -> CommandResult {
        self.require_curator()?;
        if !curator {
            self.another_curator_besides(id)?;
        }
        let by_player = self.by.sealed && self.campaign.stage == Stage::Running;
        let member = self.campaign.member_mut(id)?;
        require(!member.guest, RuleError::NeedsAccount)?;
        require(member.curator != curator, RuleError::Stale)?;
        member.curator = curator;
        // It might be the playing curator under another name (S6).
        if curator && by_player && !member.sealed && !member.seen_hidden {
            member.sealed = true;
            member.appointed_by_player = true;
        }
        member.seen_hidden |= curator && !member.sealed;
        let name = member.name.clone();
        self.log(if curator { LogEntry::CuratorAppointed { name } } else { LogEntry::CuratorStoodDown { name } });
        Ok(())
    }

    fn another_curator_besides(&self, id: MemberId) -> CommandResult {
        require(
            self.campaign.members.iter().any(|(&other, member)| other != id && member.curator),
            RuleError::LastCurator,
        )
    }

    /// For a curator who has no army, and now wants to see everything.
    pub(super) fn unseal(&mut self, id: MemberId) -> CommandResult {
        self.require_curator()?;
        require(self.by.seat.is_none(), RuleError::AlreadySeated)?;
        require(self.by.sealed, RuleError::Stale)?;
        let turn = self.campaign.turn.number;
        let member = self.campaign.member_mut(id)?;
        require(member.sealed_through < Some(turn), RuleError::SealedThisTurn)?;
        member.appointed_by_player = false;
        member.sealed = false;
        member.seen_hidden = true;
        self.log(LogEntry::Unsealed);
        Ok(())
    }

    /// The link itself does not concern the rules. That it is a guest's, and is on record, is.
    pub(super) fn log_link(&mut self, seat: SeatId, entry: impl FnOnce(String) -> LogEntry) -> CommandResult {
        self.require_curator()?;
        let army = self.player(seat)?.identity.army.clone();
        require(
            self.campaign.members.values().any(|member| member.seat == Some(seat) && member.guest),
            RuleError::HasAccount,
        )?;
        self.log(entry(army));
        Ok(())
    }
}
