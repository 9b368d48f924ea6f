//! Everything that a member can do to a campaign.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    ArmyIdentity, Attendance, BattleChange, BattleId, Campaign, Card, CardHolder, Chart, Condition, Correction,
    Formation, FullMap, GameList, HiddenFacts, LocationId, MapEdit, MemberId, Options, Penalty, Points, Profile,
    Purchase, Rank, ReportedLosses, Ruleset, SeatId, Selection, Sheet, Side, Skill, Successor, Tally, TeamId,
    TurnNumber, UnitId, Verdict, VictoryPoints, WallTime,
};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A step of one turn. It is refused once that turn is over.
    InTurn(TurnNumber, TurnCommand),
    Start,
    ReplaceMap(FullMap),
    /// During play it is a ruling, and the reason goes into the log.
    EditMap(Box<MapEdit>, String),
    /// Gives cities, features and buildings to the locations that have none.
    Hide(BTreeMap<LocationId, HiddenFacts>),
    SetFirstTurn(TurnNumber),
    MoveIn(SeatId, StartingPosition),
    TakeSeat(ArmyIdentity),
    ChangeIdentity(SeatId, ArmyIdentity),
    /// Seats a player who has no account.
    SeatGuest {
        name: String,
        identity: ArmyIdentity,
    },
    Remove(MemberId),
    /// The member's own account is being deleted. They go, and the campaign calls them by another name from then on.
    DeleteAccount {
        former_name: String,
    },
    SetCurator(MemberId, bool),
    Unseal,
    /// Agrees to a request that waits for the players, or ends it.
    AnswerRequest {
        id: String,
        agrees: bool,
    },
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
    SetOptions(Options),
    /// Carries the digest of the rules that were edited.
    SetRules {
        digest: String,
        rules: Box<Ruleset>,
    },
    SetAutopilot(bool),
    /// Carries the revision of the army that its page showed.
    EditArmy {
        seat: SeatId,
        revision: i32,
        edit: ArmyEdit,
    },
    Approve {
        seat: SeatId,
        revision: Option<i32>,
    },
    ApproveReady,
    ReopenArmy(SeatId),
    Grant(SeatId, Grant),
    Pause,
    /// With the players' next deadline, if the curator has changed it.
    Resume(Option<WallTime>),
    /// For a late player; `false` withdraws the offer.
    OfferBase(LocationId, bool),
    HandOver(SeatId, Successor),
    /// During play it takes effect when the next turn opens (K5).
    MoveToTeam(SeatId, TeamId),
    /// Lets a new team-mate see the team's orders, scouting and board (K4).
    Welcome(SeatId),
    /// Replaces the turns, from this one on, in which a player is away (G4).
    SetAway(SeatId, BTreeSet<TurnNumber>),
    RuleOnDeed {
        deed: i32,
        counts: bool,
    },
    WithdrawDeed(i32),
    RemoveCard(i32),
    /// For an award that the curator picks (P4).
    PickAward(Text, Option<SeatId>),
    /// Carries the revision of the army that its page showed (U3).
    ReworkArmy {
        seat: SeatId,
        revision: i32,
        rework: Rework,
    },
    End {
        winner: Option<TeamId>,
        reason: String,
    },
    Correct {
        count: i32,
        correction: Correction,
        reason: String,
    },
    TakeBack {
        before: Box<Campaign>,
        story: String,
        reason: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum TurnCommand {
    SendSheet {
        seat: SeatId,
        revision: i32,
        sheet: Sheet,
    },
    /// Replaces the sheet's purchases. Carries the revision of the army.
    Shop {
        seat: SeatId,
        revision: i32,
        purchases: Vec<Purchase>,
    },
    GiveRandomOrder(SeatId),
    /// Lets one player send their sheet after the deadline (T4).
    AdmitLateSheet(SeatId),
    /// A sealed curator makes their own sheet final (S2).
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
    /// A sealed curator makes all sheets final, to see the draft (S2).
    OpenDraft,
    /// Changes a battle, in the draft or after it is published.
    Amend(BattleId, BattleChange),
    ResetDraft,
    /// Carries the digest of the draft that the curator was shown.
    Publish {
        digest: String,
    },
    CallGarrison(LocationId),
    /// Carries the revision of the battle that its page showed.
    InBattle {
        battle: BattleId,
        revision: i32,
        action: ResultAction,
    },
    Prepare {
        battle: BattleId,
        revision: i32,
        seat: SeatId,
        preparation: Preparation,
    },
    Arrange {
        battle: BattleId,
        side: Side,
        date_action: DateAction,
    },
    ReturnRoster {
        battle: BattleId,
        seat: SeatId,
    },
    RuleOnAbsence {
        battle: BattleId,
        seat: SeatId,
        upheld: bool,
    },
    RuleOnUnfieldable {
        seat: SeatId,
        confirmed: bool,
    },
    /// Keeps the curator's story for whoever closes the turn.
    SaveStory(String),
    Close {
        digest: String,
        story: String,
        winner: Option<TeamId>,
    },
    /// Says whether players are coming (G2). With `as_usual` the answers also count for later turns.
    Attend {
        answers: BTreeMap<SeatId, Attendance>,
        as_usual: bool,
    },
    AddGame(NewGame),
    /// Calls off a game that has no result.
    CancelGame(BattleId),
    CancelUnplayedGames,
    /// The actor's army takes over from the team-mate who defends (K3).
    TakeDefence(BattleId),
    /// None takes the list back (U2).
    EnterList {
        battle: BattleId,
        seat: SeatId,
        list: Option<GameList>,
    },
    /// Carries the location's owner as its page showed it (L3).
    SpendClaim {
        claim: i32,
        location: LocationId,
        owner: Option<TeamId>,
    },
    RollLeftoverClaims,
    /// `known` is how many deeds of theirs the form knew of, so that sending it twice claims one (P2).
    ClaimDeed {
        seat: SeatId,
        name: Text,
        known: usize,
    },
    /// `known` is how many cards the form knew that player to have bought, or curators to have placed (E3).
    PlaceCard {
        card: Card,
        holder: CardHolder,
        buyer: Option<SeatId>,
        known: usize,
    },
}

/// A game that a player logs (G3), or a curator adds (G4).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewGame {
    /// The players of each side.
    pub sides: Vec<BTreeSet<SeatId>>,
    pub location: Option<LocationId>,
    /// In place of the one that the rules would give it.
    pub mission: Option<Text>,
    /// None for a game that is still to be played.
    pub result: Option<(Verdict, VictoryPoints)>,
    /// The number of the last added game that the form knew of. It is refused if these sides have a later one.
    pub last_known: i32,
}

/// A change to a lasting army between battles (U3).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rework {
    pub dropped: BTreeSet<UnitId>,
    pub points: BTreeMap<UnitId, Points>,
}

/// Something said about a battle's result (B6).
#[derive(Clone, Debug, PartialEq)]
pub enum ResultAction {
    /// An army that its losses leave out keeps those of the last version.
    Report(Side, Verdict, BTreeMap<SeatId, ReportedLosses>),
    /// A report from which the winner follows (G5).
    ReportPoints(Side, VictoryPoints, BTreeMap<SeatId, ReportedLosses>),
    /// Agrees with a report that could not name this army's units, and adds them. That makes a new version,
    /// unless silence has confirmed the result already.
    Complete(SeatId, ReportedLosses),
    Confirm(Side),
    Dispute(Side, String),
    WithdrawReport(Side),
    WithdrawDispute(Side),
    /// The curator ends the disputes of a report that has been withdrawn, so that the battle can be played.
    DismissDisputes,
    Rule(Ruling),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    pub verdict: Verdict,
    /// They must agree with the verdict. With none, those that were reported stay if they do.
    pub victory_points: VictoryPoints,
    pub reason: String,
    /// As in a report. None for a battle that was not fought, whatever was reported: it costs no unit and gives no XP.
    pub losses: Option<BTreeMap<SeatId, ReportedLosses>>,
    /// What each side loses for a battle that was not played (B10).
    pub penalties: BTreeMap<SeatId, Penalty>,
}

impl From<Verdict> for Ruling {
    fn from(verdict: Verdict) -> Ruling {
        Ruling {
            verdict,
            victory_points: Vec::new(),
            reason: String::new(),
            losses: Some(BTreeMap::new()),
            penalties: BTreeMap::new(),
        }
    }
}

/// What a player decides before a battle.
#[derive(Clone, Debug, PartialEq)]
pub enum Preparation {
    /// `knows_last` says that the page warned that this roster is the last, which shows them all and ends retreat.
    Field {
        selection: Selection,
        knows_last: bool,
    },
    TakeBackRoster,
    Retreat {
        on_credit: bool,
    },
    Surrender,
    /// Offers, or agrees, to join it with another battle (B11).
    Join(BattleId),
    KeepApart,
}

/// What a side does about a battle's date (B9).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DateAction {
    Propose(WallTime),
    Accept(WallTime),
    ClaimAbsence(SeatId),
    WithdrawClaim(SeatId),
    Forgive(SeatId),
}

/// A change to an army that costs nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum ArmyEdit {
    Rules(String),
    ChangeUnit(UnitId, Profile),
    NoteScar(UnitId, usize, String),
    // The rest are for a starting army.
    AddUnits(NewUnits),
    RemoveUnit(UnitId),
    NameHero(UnitId),
    SetCareer(UnitId, Career),
}

/// Where an army stands as its campaign moves in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StartingPosition {
    pub hero: LocationId,
    /// None leaves it as it is, for a sealed curator cannot see it.
    pub bank: Option<Points>,
    pub tally: Tally,
    /// The points that it brings, beyond what its tally and its land are worth (P1).
    pub score: i32,
}

/// What a unit had come to before its campaign moved in. Only a character keeps XP and skills.
#[derive(Clone, Debug, PartialEq)]
pub struct Career {
    pub rank: Option<Rank>,
    pub xp: Points,
    pub skills: Vec<Skill>,
    pub condition: Condition,
}

/// B2. None takes a grant back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grant {
    Chart(Option<Chart>),
    Formation(String, Option<Formation>),
}

/// Units for a starting army.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewUnits {
    pub profiles: Vec<Profile>,
    /// They take the place of the army so far.
    pub replacing: bool,
    /// The place among them of the one that becomes the hero.
    pub hero: Option<usize>,
}

impl From<Vec<Profile>> for NewUnits {
    fn from(profiles: Vec<Profile>) -> NewUnits {
        NewUnits { profiles, ..NewUnits::default() }
    }
}
