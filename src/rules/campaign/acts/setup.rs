//! Set-up: seats are taken, the map may be redrawn, and the curator starts the campaign.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Act, Done, require};
use crate::rules::campaign::{
    Banner, Campaign, Entry, LocationId, MemberId, Player, Reason, Refusal, SeatId, Source, Stage, World,
};
use crate::rules::dice::Seed;

impl Campaign {
    pub(super) fn in_setup(&self) -> Done {
        require(self.stage == Stage::Setup, Refusal::AlreadyStarted)
    }

    pub(super) fn not_ended(&self) -> Done {
        require(!matches!(self.stage, Stage::Ended { .. }), Refusal::Ended)
    }

    pub(super) fn may_seat(&self, banner: &Banner) -> Done {
        self.not_ended()?;
        require(!self.board.vacant_bases().is_empty(), Refusal::NoFreeBase)?;
        self.check_banner(None, banner)
    }

    pub(in crate::rules::campaign) fn seat(&mut self, member: MemberId, banner: Banner) -> Done<SeatId> {
        require(self.members[&member].seat.is_none(), Refusal::AlreadySeated)?;
        self.may_seat(&banner)?;
        let seat = SeatId(self.players.last_key_value().map_or(1, |(last, _)| last.0 + 1));
        let base = self.take_base(seat);
        self.players.insert(seat, Player::new(banner, base));
        let member = self.member_mut(member)?;
        member.seat = Some(seat);
        member.sealed = true;
        Ok(seat)
    }

    /// Takes the vacant base farthest from the others' bases, so that a table short of players is still spread out.
    fn take_base(&mut self, seat: SeatId) -> LocationId {
        let distances = self.board.distances(self.board.ids(|location| location.owner.is_some()));
        let farthest = self.board.vacant_bases().into_iter().min_by_key(|base| Reverse(distances.get(base)));
        let base = farthest.expect("a vacant base was checked for");
        self.board[base].owner = Some(seat);
        base
    }

    fn check_banner(&self, own: Option<SeatId>, banner: &Banner) -> Done {
        for (_, other) in self.players.iter().filter(|&(&seat, _)| Some(seat) != own) {
            require(other.banner.army.to_lowercase() != banner.army.to_lowercase(), Refusal::ArmyNameTaken)?;
            require(other.banner.colour != banner.colour, Refusal::ColourTaken)?;
            require(other.banner.emblem != banner.emblem, Refusal::EmblemTaken)?;
        }
        Ok(())
    }
}

impl Act<'_> {
    pub(super) fn take_seat(&mut self, member: MemberId, banner: Banner, salts: Seed) -> Done {
        let seat = self.campaign.seat(member, banner)?;
        if self.campaign.stage == Stage::Running {
            // V4.
            let (base, turn, income) =
                (self.campaign.players[&seat].hero, self.campaign.turn.number, self.campaign.rules.map.base_income);
            (self.campaign.board[base].held_since, self.campaign.board[base].income) = (turn, income);
            self.campaign.lore_mut(base).city = false;
            self.equip(seat, salts);
            self.log(Entry::JoinedLate { army: self.army_name(seat) });
        }
        Ok(())
    }

    /// What an army enters the game with.
    fn equip(&mut self, seat: SeatId, salts: Seed) {
        let campaign = &mut *self.campaign;
        campaign.learn(seat, campaign.players[&seat].hero, Source::Owned);
        campaign.player_mut(seat).army.salt = salts.salt(&seat.to_string());
        self.records.ledger.push(campaign.credit(seat, campaign.rules.starting_bank, Reason::Opening));
    }

    pub(super) fn change_banner(&mut self, seat: SeatId, banner: Banner) -> Done {
        self.own_player(seat)?;
        self.campaign.in_setup()?;
        self.campaign.check_banner(Some(seat), &banner)?;
        self.campaign.player_mut(seat).banner = banner;
        Ok(())
    }

    pub(super) fn redraw(&mut self, world: World) -> Done {
        self.curator()?;
        let campaign = &mut *self.campaign;
        campaign.in_setup()?;
        require(world.board.vacant_bases().len() >= campaign.players.len(), Refusal::NoFreeBase)?;
        if world.board.size() != campaign.board.size() {
            campaign.rules = Arc::new((*campaign.rules).clone().sized_for(world.board.size()));
        }
        (campaign.board, campaign.lore) = (world.board, world.lore);
        for seat in campaign.players.keys().copied().collect::<Vec<_>>() {
            campaign.player_mut(seat).hero = campaign.take_base(seat);
        }
        // S2: whoever has seen the old island's secrets and now plays starts clean, so the objectives go too.
        for member in campaign.members.values_mut().filter(|member| member.sealed && member.seen_hidden) {
            member.seen_hidden = false;
            campaign.players.values_mut().for_each(|player| player.objective = None);
        }
        self.log(Entry::MapRedrawn);
        Ok(())
    }

    pub(super) fn start(&mut self, salts: Seed) -> Done {
        self.curator()?;
        let now = self.wall_time();
        let campaign = &mut *self.campaign;
        campaign.in_setup()?;
        require(campaign.players.len() >= 2, Refusal::TooFewPlayers)?;

        let rules = Arc::clone(&campaign.rules);
        for id in campaign.board.vacant_bases() {
            campaign.board[id].base = false;
            campaign.board[id].income = rules.map.incomes[rules.map.incomes.len() / 2];
        }
        if let Some(deadlines) = campaign.turn.deadlines.as_mut().filter(|deadlines| deadlines.orders <= now) {
            *deadlines = rules.calendar.opening(deadlines.rhythm, now);
        }
        campaign.stage = Stage::Running;
        for seat in campaign.players.keys().copied().collect::<Vec<_>>() {
            self.equip(seat, salts);
        }
        self.log(Entry::Started);
        Ok(())
    }
}
