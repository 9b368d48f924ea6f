//! The people of a campaign, and what each may see and do.

use serde::{Deserialize, Serialize};

use super::{ArmyIdentity, MemberId, SeatId, TeamId, TurnNumber};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub seat: Option<SeatId>,
    /// Has no account, and comes in by a private link.
    pub guest: bool,
    /// Has offered to play the locals (C4).
    pub militia: bool,
    pub curator: bool,
    /// Plays, or means to, and so as a curator sees only what a player sees (S2).
    pub sealed: bool,
    /// Has been an unsealed curator, and so has seen the map's hidden facts (S2).
    pub seen_hidden: bool,
    /// Was removed or replaced, and is only a name in the history (V4).
    pub gone: bool,
    /// Joined after the start. A curator could have made such a member up, so their word lets nobody in (S6).
    #[serde(default)]
    pub late: bool,
    /// The turn in which this curator gave up their army. They stay sealed until it ends (S2).
    pub sealed_through: Option<TurnNumber>,
    /// A curator who plays made them a curator during play, so they see the secrets only if every player agrees (S6).
    #[serde(default)]
    pub appointed_by_player: bool,
    /// A guest who has used their link. From then on a new device needs their PIN.
    #[serde(default)]
    pub link_used: bool,
}

/// What somebody joins a campaign as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Curator { plays: bool },
    Player(ArmyIdentity),
    Militia,
    Spectator,
}

/// Who takes over an army (V4).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Successor {
    Member(MemberId),
    /// Somebody new, with no account.
    Guest(String),
}

/// Whoever is looking or acting. The default is a visitor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewer {
    pub member: Option<MemberId>,
    pub seat: Option<SeatId>,
    /// Their army's team, which with no teams is that army alone.
    pub team: Option<TeamId>,
    pub curator: bool,
    pub sealed: bool,
}

impl Member {
    /// Whether they count as one of the two members who can let somebody back in (S6).
    pub fn can_vouch(&self) -> bool {
        !self.late && (self.seat.is_some() || self.curator)
    }

    /// Whether they have been a curator who sees every secret, and have not played since (S2).
    pub fn has_seen_all(&self) -> bool {
        self.seen_hidden && !self.sealed
    }
    pub(super) fn viewer(&self, id: MemberId, team_of: impl FnOnce(SeatId) -> TeamId) -> Viewer {
        Viewer {
            member: Some(id),
            seat: self.seat,
            team: self.seat.map(team_of),
            curator: self.curator,
            sealed: self.curator && self.sealed,
        }
    }
}

impl Viewer {
    pub fn sees_all(self) -> bool {
        self.curator && !self.sealed
    }

    /// Whether they see an army's secrets: its orders, bank, units and objective (S1).
    pub fn may_see(self, seat: SeatId) -> bool {
        self.sees_all() || self.seat == Some(seat)
    }

    /// Whether they may do what an army's player does, such as buying units or entering a roster (S2).
    pub fn may_act_for(self, seat: SeatId) -> bool {
        self.seat == Some(seat) || (self.curator && !self.sealed)
    }

    /// Who may take down what a member has published.
    pub fn is_author_or_curator(self, author: MemberId) -> bool {
        self.curator || self.member == Some(author)
    }
}
