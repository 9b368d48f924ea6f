//! Everything that a member can do to a campaign.

use super::{Banner, Change, LocationId, MemberId, SeatId, Sheet, Side, TurnNumber, Verdict, WallTime, World};
use crate::rules::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A step of one turn. It is refused once that turn is over.
    InTurn(TurnNumber, Step),
    Start,
    Redraw(World),
    TakeSeat(Banner),
    ChangeBanner(SeatId, Banner),
    /// Seats a player who has no account.
    SeatGuest {
        name: String,
        banner: Banner,
    },
    Remove(MemberId),
    SetCurator(MemberId, bool),
    Unseal,
    IssueLink(SeatId),
    RevokeLink(SeatId),
    WriteObjective(SeatId, Option<Text>),
    WriteSecret(LocationId, Option<Text>),
    /// Deals a shuffled stock to the players and keys that have no text yet.
    Deal {
        objectives: Vec<Text>,
        secrets: Vec<Text>,
    },
    ClaimObjective {
        seat: SeatId,
        note: String,
    },
    RuleOnClaim {
        seat: SeatId,
        upheld: bool,
        reason: String,
    },
    Leave(SeatId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    SendSheet {
        seat: SeatId,
        revision: i32,
        sheet: Sheet,
    },
    GiveRandomOrder(SeatId),
    /// S2: a sealed curator makes their own sheet final.
    Pledge,
    EndOrders,
    /// With `from_now_on`, later turns follow the new day and time.
    MoveOrdersDeadline {
        to: WallTime,
        from_now_on: bool,
    },
    MoveBattlesDeadline {
        to: WallTime,
    },
    StopClock,
    /// S2: a sealed curator makes all sheets final, to see the draft.
    OpenDraft,
    /// Changes a battle, in the draft or after it is published.
    Amend(LocationId, Change),
    ResetDraft,
    /// Carries the digest of the draft that the curator was shown.
    Publish {
        digest: String,
    },
    CallGarrison(LocationId),
    /// Carries the revision of the battle that its page showed.
    InBattle {
        battle: LocationId,
        revision: i32,
        word: Word,
    },
    Close {
        digest: String,
        story: String,
        winner: Option<SeatId>,
    },
}

/// B6: something said about a battle's result.
#[derive(Clone, Debug, PartialEq)]
pub enum Word {
    Report(Side, Verdict),
    Confirm(Side),
    Dispute(Side, String),
    Rule { verdict: Verdict, reason: String },
}
