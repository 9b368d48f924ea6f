//! What the campaign has to tell people, and when. A notice names an occasion; its words come from a view, when it is sent.

use std::collections::BTreeMap;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{
    BattleId, Campaign, DeedStatus, Instant, LogEntry, MemberId, Phase, Progress, PublishedOutcome, Records, Stage,
    TurnNumber, Viewer, instant,
};

/// How long before a deadline those who have not met it are called.
const LAST_CALL_FOR_SHEETS: TimeDelta = TimeDelta::hours(24);
const LAST_CALL_FOR_BATTLES: TimeDelta = TimeDelta::hours(72);
/// An earlier one could come before the night itself.
const LAST_CALL_AFTER_CLUB_NIGHT: TimeDelta = TimeDelta::hours(24);

/// For the club's chat, and so public.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Announcement {
    OrdersOpen(TurnNumber),
    Unsent(TurnNumber),
    Battles(TurnNumber),
    Unplayed(TurnNumber),
    Summary(TurnNumber),
    /// Autopilot waits for a curator.
    Halted(TurnNumber),
    Logged(LogEntry),
    /// The chat has just been connected.
    Greeting,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notifications {
    pub announcements: Vec<Announcement>,
    /// Each is reminded only if they have something due by then.
    pub reminders: Vec<MemberId>,
}

impl Notifications {
    pub fn opens_a_phase(&self) -> bool {
        self.announcements.iter().any(|news| matches!(news, Announcement::OrdersOpen(_) | Announcement::Battles(_)))
    }
}

/// Notices that the clock calls for. They are sent once for each `name`.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedNotification {
    pub name: String,
    pub notifications: Notifications,
}

impl Campaign {
    /// What follows from a command, on the campaign as that has left it.
    pub fn notifications(&self, records: &Records) -> Notifications {
        let opened = (self.stage == Stage::Running).then_some(Announcement::OrdersOpen(self.turn.number));
        let logged = records.log.iter().filter_map(|line| match &line.entry {
            LogEntry::Started => opened.clone(),
            entry => (entry.is_announced() && self.stage != Stage::Setup).then(|| Announcement::Logged(entry.clone())),
        });
        let published = records.publication.iter().flat_map(|publication| match publication.outcomes {
            PublishedOutcome::Resolution(_) => [Some(Announcement::Battles(self.turn.number)), None],
            PublishedOutcome::Summary(_) => {
                [Some(Announcement::Summary(publication.before.turn.number)), opened.clone()]
            }
        });
        let asked: Vec<_> = if records.log.iter().any(|line| matches!(line.entry, LogEntry::Asked(_))) {
            self.open_requests().iter().flat_map(|request| request.awaits.members().clone()).collect()
        } else {
            Vec::new()
        };
        let notifications =
            Notifications { announcements: logged.chain(published.flatten()).collect(), reminders: Vec::new() };
        let admitted = records.log.iter().any(|line| matches!(line.entry, LogEntry::LateSheetAdmitted { .. }));
        let late = |viewer: Viewer| admitted && viewer.seat.is_some_and(|seat| self.turn.admitted.contains(&seat));
        let is_asked = |viewer: Viewer| viewer.member.is_some_and(|member| asked.contains(&member));
        Notifications {
            reminders: self.members_where(|viewer| {
                (notifications.opens_a_phase() && self.is_present(viewer)) || late(viewer) || is_asked(viewer)
            }),
            ..notifications
        }
    }

    pub fn timed_notifications(&self, now: Instant) -> Vec<TimedNotification> {
        let Some(phase) = self.phase(now).filter(|_| self.paused_since.is_none()) else { return Vec::new() };
        let turn = self.turn.number;
        let deadline = self.turn.deadlines.map(|deadlines| deadlines.of(phase));
        let notification = |what: &str, announcement: Option<Announcement>, reminders| TimedNotification {
            name: format!("{turn} {} {} {what}", <&str>::from(phase), deadline.unwrap_or_default()),
            notifications: Notifications { announcements: announcement.into_iter().collect(), reminders },
        };
        let within = |span| deadline.is_some_and(|deadline| instant(self.zone, deadline) - now <= span);
        let players = || self.members_where(|viewer| self.is_present(viewer));
        let curators = || self.members_where(|viewer| viewer.curator);
        let timed = match phase {
            Phase::Orders => {
                within(LAST_CALL_FOR_SHEETS).then(|| notification("call", Some(Announcement::Unsent(turn)), players()))
            }
            Phase::Battles => {
                within(if self.rules.has_club_night() { LAST_CALL_AFTER_CLUB_NIGHT } else { LAST_CALL_FOR_BATTLES })
                    .then(|| notification("call", Some(Announcement::Unplayed(turn)), players()))
            }
            Phase::Resolution | Phase::Summary => Some(notification("open", None, curators())),
        };
        // It calls again after 1, 3, 7 and 15 days, and so on.
        let round = self.autopilot_blocker(now).and(self.overdue(now)).map(|overdue| (overdue.num_days() + 1).ilog2());
        let halted =
            round.map(|round| notification(&format!("halted {round}"), Some(Announcement::Halted(turn)), curators()));
        timed
            .into_iter()
            .chain(halted)
            .chain(self.battle_notifications(now))
            .chain(self.sheet_notifications())
            .chain(self.claim_notifications())
            .chain(self.team_notifications())
            .collect()
    }

    /// A player who is away is not reminded (G4), unless they also curate.
    fn is_present(&self, viewer: Viewer) -> bool {
        viewer.curator || viewer.seat.is_none_or(|seat| !self.is_away(seat))
    }

    fn reminder(&self, name: String, test: impl Fn(Viewer) -> bool) -> TimedNotification {
        TimedNotification {
            name,
            notifications: Notifications { announcements: Vec::new(), reminders: self.members_where(test) },
        }
    }

    /// A player is told once of the claims that a game has earned them, and a curator of each deed that waits.
    fn claim_notifications(&self) -> impl Iterator<Item = TimedNotification> {
        let latest: BTreeMap<_, _> =
            self.land_claims.iter().filter(|claim| claim.is_open()).map(|claim| (claim.seat, claim.id)).collect();
        let claims = latest
            .into_iter()
            .map(|(seat, id)| self.reminder(format!("claim {id}"), |viewer| viewer.seat == Some(seat)));
        let deed = self.scores.deeds.iter().find(|deed| deed.status == DeedStatus::Waiting);
        claims.chain(deed.map(|deed| self.reminder(format!("deed {}", deed.id), |viewer| viewer.curator)))
    }

    /// A team is told of somebody who waits for its welcome (K4).
    fn team_notifications(&self) -> impl Iterator<Item = TimedNotification> {
        self.active_players().filter(|(_, player)| player.awaits_welcome).map(|(seat, player)| {
            let team = player.team(seat);
            self.reminder(format!("welcome {seat} {team}"), |viewer| self.shared_team(viewer) == Some(team))
        })
    }

    /// Orders that have become illegal need their player, and a curator who may know of them.
    fn sheet_notifications(&self) -> impl Iterator<Item = TimedNotification> {
        let illegal = self.turn.sheets.iter().filter(|&(&seat, _)| self.sheet_error(seat).is_some());
        illegal.map(|(&seat, sent)| {
            self.reminder(format!("{} sheet {seat} {} illegal", self.turn.number, sent.revision), |viewer| {
                viewer.may_see(seat)
            })
        })
    }

    /// A proposed date and a report need the other sides, and a dispute needs a curator.
    fn battle_notifications(&self, now: Instant) -> impl Iterator<Item = TimedNotification> {
        self.turn.battles.iter().filter_map(move |(id, battle)| {
            let is_awaited =
                |viewer: Viewer| battle.side_of(viewer).is_some_and(|side| battle.awaited().contains(&side));
            let (what, reminders) = match self.progress(battle, now) {
                Progress::Reported { .. } => (
                    "reported",
                    self.members_where(|viewer| is_awaited(viewer) || (viewer.curator && battle.awaits_curator())),
                ),
                Progress::Disputed => ("disputed", self.members_where(|viewer| viewer.curator)),
                Progress::Unplayed if battle.is_held() => {
                    let is_accused = |seat| battle.schedule.absences.contains_key(&seat);
                    ("claimed", self.members_where(|viewer| viewer.curator || viewer.seat.is_some_and(is_accused)))
                }
                Progress::Unplayed => {
                    let Some(proposal) = &battle.schedule.proposal else {
                        // Players hear of a game that was added for them, and of one that they have been put into.
                        let is_new = matches!(id, BattleId::Added(_)) || battle.revision > 0;
                        let players: Vec<_> =
                            battle.players().map(|seat| (seat, battle.pairing.stand_ins.get(&seat))).collect();
                        let name = format!("{} battle {id} players {}", self.turn.number, crate::digest(&players));
                        let is_arranged = self.rules.has_teams()
                            || battle.pairing.game.is_some()
                            || !battle.pairing.stand_ins.is_empty();
                        return (is_new && is_arranged)
                            .then(|| self.reminder(name, |viewer| battle.side_of(viewer).is_some()));
                    };
                    let must_answer =
                        |viewer| battle.side_of(viewer).is_some_and(|side| !proposal.accepted.contains(&side));
                    return Some(
                        self.reminder(format!("{} battle {id} date {}", self.turn.number, proposal.at), must_answer),
                    );
                }
                Progress::Settled(_) => return None,
            };
            let name = format!("{} battle {id} {} {what}", self.turn.number, battle.revision);
            Some(TimedNotification { name, notifications: Notifications { announcements: Vec::new(), reminders } })
        })
    }

    fn members_where(&self, test: impl Fn(Viewer) -> bool) -> Vec<MemberId> {
        self.members
            .iter()
            .filter(|&(&id, member)| !member.gone && test(self.viewer(Some(id))))
            .map(|(&id, _)| id)
            .collect()
    }
}

impl LogEntry {
    /// The lines of the log that change when or how everyone plays (T4, S4, V4).
    fn is_announced(&self) -> bool {
        use LogEntry::*;
        matches!(
            self,
            DeadlineMoved { .. }
                | ClockStopped
                | OrdersEnded
                | LateSheetAdmitted { .. }
                | Paused
                | Resumed { .. }
                | RulesChanged { .. }
                | RulesWithdrawn
                | OptionsSet(_)
                | Corrected { .. }
                | TakenBack { .. }
                | MapEdited { .. }
                | JoinedLate { .. }
                | HandedOver { .. }
                | Removed { .. }
                | Left { .. }
                | Asked(_)
                | LetBackIn { .. }
                | AccountDeleted { .. }
                | ArchivedSet { .. }
                | EndedEarly { .. }
                | MovedToTeam { .. }
                | GameAdded { .. }
                | GameCancelled { .. }
                | CardPlaced { .. }
                | CardRemoved { .. }
        )
    }
}
