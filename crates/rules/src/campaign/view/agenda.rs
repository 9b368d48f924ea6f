//! What needs the curator now, each with the answer that the app proposes. It is worked out from their view alone.

use std::cmp::Reverse;

use super::{BattleView, View};
use crate::campaign::{
    Author, BattleChange, BattleId, Command, MemberId, Phase, Progress, ResultAction, SeatId, TurnCommand, Verdict,
    Viewer, WallTime,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CuratorTask {
    /// The site was down at the deadline of `phase`, which should move `to` a later time (T4).
    Outage {
        phase: Phase,
        to: WallTime,
    },
    /// A starting army meets the rules (A1).
    Army(SeatId),
    /// The deadline has passed, and this army has sent no orders (O10, O11).
    MissingSheet(SeatId),
    /// A ruling has made an order illegal. Only a curator who sees the orders knows of it.
    IllegalSheet(SeatId),
    /// A late player has no story objective, though others have.
    NoObjective(SeatId),
    /// A player says that they have met their objective (V1).
    Claim(SeatId),
    /// An army cannot field the smallest legal roster (V2).
    CannotField(SeatId),
    Battle(BattleId, BattleQuestion),
    /// A claimed deed waits for the curator's agreement (P2).
    Deed(i32),
    /// Claims are left that the site has to roll for (L4).
    ClaimsToRoll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleQuestion {
    /// Somebody has to play the locals, and this member is proposed (C4).
    Militia(MemberId),
    /// A side says that this player did not come (B9).
    Absence(SeatId),
    /// B6, with the verdict that was reported.
    Disputed(Verdict),
    /// A dispute still holds the battle, though the report has been withdrawn.
    DisputeWithoutReport,
    /// Nobody plays the locals, so only the curator can confirm this report (C4).
    AgainstNobody(Verdict),
    /// Silence has confirmed it, and a side has not listed its losses.
    Losses(Verdict),
    /// Reported so late that silence has yet to confirm it.
    Unconfirmed(Verdict),
    /// B10, with the verdict that the close will take.
    Unplayed(Verdict),
}

impl CuratorTask {
    /// Whether a person has to weigh it. Autopilot answers only the rest.
    pub fn needs_judgement(self) -> bool {
        use BattleQuestion::*;
        matches!(
            self,
            CuratorTask::Claim(_)
                | CuratorTask::CannotField(_)
                | CuratorTask::Battle(
                    _,
                    Absence(_) | Disputed(_) | Losses(_) | DisputeWithoutReport | AgainstNobody(_)
                )
        )
    }
}

impl View {
    /// Empty for anyone but a curator.
    pub fn agenda(&self) -> Vec<CuratorTask> {
        if !self.viewer.curator || self.stage.is_over() {
            return Vec::new();
        }
        let outage = self.extension.map(|(phase, to)| CuratorTask::Outage { phase, to });
        let claims = self.claims.iter().map(|claim| CuratorTask::Claim(claim.seat));
        let unfieldable_armies = self.unfieldable_armies.iter().copied().map(CuratorTask::CannotField);
        let armies = self.ready.iter().copied().map(CuratorTask::Army);
        let locked = self.phase == Some(Phase::Resolution) && !self.sheets_final;
        let sheets = self.unsent().into_iter().filter(|_| locked).map(CuratorTask::MissingSheet);
        let illegal =
            self.illegal_sheets().into_iter().filter(|_| self.viewer.sees_all()).map(CuratorTask::IllegalSheet);
        let sheets = sheets.chain(illegal).chain(self.without_objective.iter().copied().map(CuratorTask::NoObjective));
        let battles = self.battles.iter().filter_map(|seen| Some(CuratorTask::Battle(seen.id(), self.question(seen)?)));
        let mut agenda: Vec<_> = outage
            .into_iter()
            .chain(claims)
            .chain(unfieldable_armies)
            .chain(armies)
            .chain(sheets)
            .chain(battles)
            .chain(self.waiting_deeds().map(|deed| CuratorTask::Deed(deed.id)))
            .chain((self.claims_to_roll && self.phase == Some(Phase::Summary)).then_some(CuratorTask::ClaimsToRoll))
            .collect();
        agenda.sort_by_key(|task| !(task.needs_judgement() || matches!(task, CuratorTask::Outage { .. })));
        agenda
    }

    fn question(&self, seen: &BattleView) -> Option<BattleQuestion> {
        let reported = seen.battle.report.as_ref().map(|report| report.verdict);
        match (seen.progress, seen.battle.schedule.absences.keys().next()) {
            (Progress::Settled(settled), _) => seen.holds_up_close.then_some(BattleQuestion::Losses(settled.verdict)),
            (_, Some(&seat)) => Some(BattleQuestion::Absence(seat)),
            (Progress::Disputed, _) => {
                Some(reported.map_or(BattleQuestion::DisputeWithoutReport, BattleQuestion::Disputed))
            }
            _ if seen.battle.awaits_curator() => reported.map(BattleQuestion::AgainstNobody),
            _ if self.phase == Some(Phase::Summary) => {
                Some(reported.map_or(BattleQuestion::Unplayed(seen.if_unplayed), BattleQuestion::Unconfirmed))
            }
            _ if seen.lacks_militia() => self.proposed_militia(seen).map(BattleQuestion::Militia),
            _ => None,
        }
    }

    /// A volunteer, or else somebody who has shown up this turn; and of those, whoever has the fewest games.
    fn proposed_militia(&self, seen: &BattleView) -> Option<MemberId> {
        let games = |viewer| self.battles.iter().filter(|other| other.battle.side_of(viewer).is_some()).count();
        let best = self.possible_militia(&seen.battle.pairing).min_by_key(|&(id, member)| {
            let active =
                member.curator || member.seat.is_some_and(|seat| self.players[&seat].sent_by == Some(Author::Player));
            (Reverse((member.militia, active, member.seat.is_some())), games(self.viewer_of(id)))
        });
        best.map(|(id, _)| id)
    }

    /// The proposed answer. None where it takes no command, as publishing gives it.
    pub fn answer(&self, task: CuratorTask) -> Option<Command> {
        let step = match task {
            CuratorTask::Outage { phase: Phase::Orders, to } => {
                TurnCommand::MoveOrdersDeadline { to, from_now_on: false }
            }
            CuratorTask::Outage { to, .. } => TurnCommand::MoveBattlesDeadline { to },
            CuratorTask::Army(seat) => {
                return Some(Command::Approve { seat, revision: self.army(seat).map(|army| army.revision) });
            }
            // The app cannot read an objective, so it proposes the answer that the player can come back from.
            CuratorTask::Claim(seat) => {
                return Some(Command::RuleOnClaim { seat, upheld: false, reason: String::new() });
            }
            CuratorTask::Deed(deed) => return Some(Command::RuleOnDeed { deed, counts: true }),
            CuratorTask::ClaimsToRoll => TurnCommand::RollLeftoverClaims,
            CuratorTask::CannotField(seat) => TurnCommand::RuleOnUnfieldable { seat, confirmed: true },
            CuratorTask::MissingSheet(_)
            | CuratorTask::IllegalSheet(_)
            | CuratorTask::NoObjective(_)
            | CuratorTask::Battle(_, BattleQuestion::Unplayed(_)) => return None,
            CuratorTask::Battle(battle, BattleQuestion::DisputeWithoutReport) => TurnCommand::InBattle {
                battle,
                revision: self.battle(battle)?.battle.revision,
                action: ResultAction::DismissDisputes,
            },
            CuratorTask::Battle(battle, BattleQuestion::Militia(member)) => {
                TurnCommand::Amend(battle, BattleChange::Militia(member))
            }
            CuratorTask::Battle(battle, BattleQuestion::Absence(seat)) => {
                TurnCommand::RuleOnAbsence { battle, seat, upheld: true }
            }
            CuratorTask::Battle(
                battle,
                BattleQuestion::Disputed(verdict)
                | BattleQuestion::Losses(verdict)
                | BattleQuestion::Unconfirmed(verdict)
                | BattleQuestion::AgainstNobody(verdict),
            ) => TurnCommand::InBattle {
                battle,
                revision: self.battle(battle)?.battle.revision,
                action: ResultAction::Rule(verdict.into()),
            },
        };
        Some(Command::InTurn(self.turn, step))
    }

    /// Whether the viewer is a party to a task, and another curator is not (S2).
    pub fn is_for_another_curator(&self, task: CuratorTask) -> bool {
        let is_party = |curator: Viewer| match task {
            CuratorTask::Outage { .. }
            | CuratorTask::MissingSheet(_)
            | CuratorTask::IllegalSheet(_)
            | CuratorTask::NoObjective(_)
            | CuratorTask::ClaimsToRoll
            | CuratorTask::Battle(_, BattleQuestion::Unplayed(_)) => false,
            CuratorTask::Army(seat) => curator.seat == Some(seat),
            CuratorTask::Claim(seat) => curator.team == Some(self.team_of(seat)),
            CuratorTask::Deed(id) => self.waiting_deeds().any(|deed| deed.id == id && Some(deed.team) == curator.team),
            CuratorTask::CannotField(seat) => self
                .battles
                .iter()
                .map(|seen| &seen.battle.pairing)
                .any(|pairing| pairing.sides.contains(&seat) && pairing.involves(curator)),
            CuratorTask::Battle(id, _) => self.battle(id).is_some_and(|seen| seen.battle.has_party(curator)),
        };
        is_party(self.viewer) && self.people().any(|(id, member)| member.curator && !is_party(self.viewer_of(id)))
    }
}
