//! What a command adds to the campaign's history.

use serde::{Deserialize, Serialize};

use super::{
    AlreadySpent, Author, BattleChange, BattleId, Campaign, CardHolder, CityFate, Closing, CorrectionSummary, Grant,
    Instant, LedgerLine, LocationId, Options, Penalty, Phase, PublicationKind, RequestSummary, Resolution, RulesetDiff,
    TurnNumber, Verdict, WallTime,
};
use crate::LetInBy;
use crate::text::Text;

#[derive(Debug, Default)]
pub struct Records {
    pub log: Vec<LogLine>,
    pub ledger: Vec<LedgerLine>,
    pub publication: Option<Publication>,
    pub retracted: Option<(TurnNumber, PublicationKind)>,
    /// For a preview; nothing keeps them.
    pub spent: Vec<AlreadySpent>,
    /// For a preview: the stakes of a corrected result that stay as they are, since play has moved on there.
    pub unmoved: Vec<LocationId>,
}

/// A line of the public log.
#[derive(Clone, Debug, PartialEq)]
pub struct LogLine {
    pub turn: TurnNumber,
    pub at: Instant,
    /// Empty for autopilot.
    pub by: String,
    /// A ruling by a curator who was a party to it (S2).
    pub interested: bool,
    pub entry: LogEntry,
}

/// Entries hold no hidden fact. They hold names, not ids, of what can be removed during set-up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogEntry {
    Started,
    MapRedrawn,
    Removed {
        name: String,
    },
    CuratorAppointed {
        name: String,
    },
    CuratorStoodDown {
        name: String,
    },
    Unsealed,
    LinkIssued {
        army: String,
    },
    LinkRevoked {
        army: String,
    },
    SheetWritten {
        army: String,
        author: Author,
    },
    Pledged,
    OrdersEnded,
    DraftOpened,
    DeadlineMoved {
        phase: Phase,
        to: WallTime,
    },
    ClockStopped,
    Amended {
        battle: BattleId,
        change: BattleChange,
    },
    Ruled {
        battle: BattleId,
        verdict: Verdict,
        reason: String,
    },
    ClaimRuled {
        army: String,
        upheld: bool,
    },
    Left {
        army: String,
    },
    WinnerPicked {
        #[serde(rename = "army")]
        team: Option<Text>,
    },
    OptionsSet(Options),
    ArmyApproved {
        army: String,
    },
    ArmyReopened {
        army: String,
    },
    Granted {
        army: String,
        grant: Grant,
    },
    RosterReturned {
        battle: BattleId,
        army: String,
    },
    Joined {
        battle: BattleId,
        other: BattleId,
    },
    AbsenceRuled {
        battle: BattleId,
        army: String,
        upheld: bool,
    },
    Penalised {
        battle: BattleId,
        army: String,
        penalty: Penalty,
    },
    RoutRuled {
        army: String,
        confirmed: bool,
    },
    Paused,
    Resumed {
        weeks: i64,
    },
    BaseOffered {
        location: LocationId,
        offered: bool,
    },
    JoinedLate {
        army: String,
    },
    HandedOver {
        army: String,
        name: String,
    },
    EndedEarly {
        #[serde(rename = "army")]
        team: Option<Text>,
        reason: String,
    },
    Corrected {
        corrected: CorrectionSummary,
        reason: String,
    },
    TakenBack {
        turn: TurnNumber,
        published: PublicationKind,
        reason: String,
    },
    LateSheetAdmitted {
        army: String,
    },
    AutopilotSet {
        on: bool,
    },
    RulesChanged {
        revision: RulesetDiff,
        from_turn: Option<TurnNumber>,
    },
    RulesWithdrawn,
    Piloted(PublicationKind),
    Asked(RequestSummary),
    Answered {
        asked: RequestSummary,
        agrees: bool,
    },
    LinkFirstUsed {
        name: String,
    },
    LetBackIn {
        name: String,
        by: LetInBy,
    },
    DisputesDismissed {
        battle: BattleId,
    },
    /// What became of a city that a corrected result gave a new owner.
    CitySettled(CityFate),
    /// Names the locations whose public facts changed.
    MapEdited {
        locations: Vec<LocationId>,
        reason: String,
    },
    /// During play it takes effect when the next turn opens.
    MovedToTeam {
        army: String,
        team: Text,
        next_turn: bool,
    },
    Welcomed {
        army: String,
    },
    GameAdded {
        battle: BattleId,
        armies: Vec<String>,
    },
    GameCancelled {
        battle: BattleId,
        armies: Vec<String>,
    },
    DefenceTaken {
        battle: BattleId,
        army: String,
        from: String,
    },
    CardPlaced {
        name: Text,
        holder: CardHolder,
    },
    CardRemoved {
        name: Text,
        holder: CardHolder,
    },
    DeedRuled {
        army: String,
        name: Text,
        counts: bool,
    },
    AwardPicked {
        award: Text,
        army: Option<String>,
    },
    LeftoverClaimsRolled,
    /// The site's admin has taken a backup or an export (S6).
    Downloaded {
        name: String,
        agreed_by: Vec<String>,
    },
    ArchivedSet {
        archived: bool,
    },
    Renamed {
        from: String,
        name: String,
    },
    AccountDeleted {
        name: String,
    },
}

impl LogEntry {
    /// Whether it can make orders illegal that have been sent already.
    pub(super) fn changes_the_map(&self) -> bool {
        matches!(
            self,
            LogEntry::MapEdited { .. }
                | LogEntry::JoinedLate { .. }
                | LogEntry::Corrected {
                    corrected: CorrectionSummary::Owner { .. }
                        | CorrectionSummary::Influence { .. }
                        | CorrectionSummary::Result(_),
                    ..
                }
        )
    }
    /// Whether it is a ruling after which the latest publication stands (S4).
    pub(super) fn is_final(&self) -> bool {
        use LogEntry::*;
        matches!(
            self,
            Ruled { .. }
                | ClaimRuled { .. }
                | AbsenceRuled { .. }
                | RoutRuled { .. }
                | EndedEarly { .. }
                | Corrected { .. }
                | TakenBack { .. }
                | MapEdited { .. }
                | CardPlaced { .. }
                | CardRemoved { .. }
                | LeftoverClaimsRolled
        )
    }
}

#[derive(Debug)]
pub struct Publication {
    pub at: Instant,
    pub outcomes: PublishedOutcome,
    /// The campaign as it stood just before.
    pub before: Campaign,
}

#[derive(Debug)]
pub enum PublishedOutcome {
    Resolution(Resolution),
    Summary(Summary),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub closing: Closing,
    /// The curator's own words, in Markdown.
    pub story: String,
}
