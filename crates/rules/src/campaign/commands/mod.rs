//! Carrying out commands: who may do what, and when.

mod armies;
mod battles;
mod cards;
mod claims;
mod clock;
mod closing;
mod corrections;
mod dates;
mod deeds;
mod defeat;
mod draft;
mod games;
mod house_rules;
mod map_changes;
mod moving_in;
mod people;
mod player_changes;
mod preparation;
mod purchases;
mod requests;
mod result_corrections;
mod results;
mod rosters;
mod secrets;
mod setup;
mod sheets;
mod take_back;
mod teams;

use super::{
    Autopilot, Campaign, Command, Instant, LatestPublication, LogEntry, LogLine, MemberId, Phase, Player, Publication,
    PublicationKind, PublishedOutcome, Records, RequestedChange, RuleError, SeatId, Stage, Status, TeamId, TurnCommand,
    TurnNumber, Viewer, WallTime, wall_time,
};
use crate::dice::Seed;
use crate::text::Text;

type CommandResult<T = ()> = Result<T, RuleError>;

/// One command in progress.
struct CommandRunner<'a> {
    campaign: &'a mut Campaign,
    by: Viewer,
    name: String,
    now: Instant,
    records: Records,
}

impl Campaign {
    /// Carries out a member's command. `next_seed` serves a turn that opens, and the salts of new armies.
    pub fn apply(
        &mut self,
        member: MemberId,
        command: Command,
        now: Instant,
        next_seed: Seed,
    ) -> CommandResult<Records> {
        let actor = self.member(member).ok_or(RuleError::NoSuchThing)?;
        let by = self.viewer(Some(member));
        let name = actor.name.clone();
        self.carry_out(by, name, command, now, next_seed)
    }

    pub(super) fn carry_out(
        &mut self,
        by: Viewer,
        name: String,
        command: Command,
        now: Instant,
        next_seed: Seed,
    ) -> CommandResult<Records> {
        let member = by.member.ok_or(RuleError::NoSuchThing);
        let mut runner = CommandRunner { records: self.catch_up(now), campaign: self, by, name, now };
        match command {
            Command::InTurn(turn, step) => runner.step(turn, step, next_seed),
            Command::Start => runner.start(next_seed),
            Command::ReplaceMap(full_map) => runner.redraw(full_map),
            Command::EditMap(map_edit, reason) => runner.remap(&map_edit, reason),
            Command::Hide(hidden_facts) => runner.hide(hidden_facts),
            Command::SetFirstTurn(turn) => runner.set_first_turn(turn),
            Command::MoveIn(seat, position) => runner.move_in(seat, position),
            Command::TakeSeat(identity) => {
                runner.request_change(member?, RequestedChange::TakeSeat(identity), next_seed)
            }
            Command::ChangeIdentity(seat, identity) => runner.change_identity(seat, identity),
            Command::SeatGuest { name, identity } => runner.seat_guest(name, identity, next_seed),
            Command::Remove(member) => runner.remove(member),
            Command::DeleteAccount { former_name } => runner.delete_account(member?, former_name),
            Command::SetCurator(member, curator) => runner.set_curator(member, curator),
            Command::Unseal => runner.request_change(member?, RequestedChange::Unseal, next_seed),
            Command::AnswerRequest { id, agrees } => runner.answer_request(member?, &id, agrees, next_seed),
            Command::IssueLink(seat) => runner.log_link(seat, |army| LogEntry::LinkIssued { army }),
            Command::RevokeLink(seat) => runner.log_link(seat, |army| LogEntry::LinkRevoked { army }),
            Command::WriteObjective(seat, text) => runner.write_objective(seat, text),
            Command::WriteSecret(key, text) => runner.write_secret(key, text),
            Command::Deal { objectives, secrets } => runner.deal(objectives, secrets),
            Command::ClaimObjective { seat, note } => runner.claim(seat, note),
            Command::RuleOnClaim { seat, upheld, reason } => runner.rule_on_claim(seat, upheld, reason),
            Command::Leave(seat) => runner.leave(seat),
            Command::SetOptions(options) => runner.set_options(options),
            Command::SetRules { digest, rules } => runner.set_rules(&digest, *rules, next_seed),
            Command::SetAutopilot(on) => runner.set_autopilot(on),
            Command::EditArmy { seat, revision, edit } => runner.edit_army(seat, revision, edit),
            Command::Approve { seat, revision } => runner.approve(seat, revision),
            Command::ApproveReady => runner.approve_ready(),
            Command::ReopenArmy(seat) => runner.reopen_army(seat),
            Command::Grant(seat, grant) => runner.grant(seat, grant),
            Command::Pause => runner.pause(),
            Command::Resume(deadline) => runner.resume(deadline),
            Command::OfferBase(location, offered) => runner.offer_base(location, offered),
            Command::HandOver(seat, successor) => {
                runner.request_change(member?, RequestedChange::HandOver(seat, successor), next_seed)
            }
            Command::MoveToTeam(seat, team) => runner.move_to_team(seat, team),
            Command::Welcome(seat) => runner.welcome(seat),
            Command::SetAway(seat, turns) => runner.set_away(seat, turns),
            Command::RuleOnDeed { deed, counts } => runner.rule_on_deed(deed, counts),
            Command::WithdrawDeed(deed) => runner.withdraw_deed(deed),
            Command::RemoveCard(card) => runner.remove_card(card),
            Command::PickAward(award, seat) => runner.pick_award(award, seat),
            Command::ReworkArmy { seat, revision, rework } => runner.rework_army(seat, revision, rework),
            Command::End { winner, reason } => runner.end_campaign(winner, reason),
            Command::Correct { count, correction, reason } => runner.correct(count, correction, reason),
            Command::TakeBack { before, story, reason } => runner.take_back(*before, story, reason),
        }?;
        runner.records.ledger.extend(runner.campaign.catch_up(now).ledger);
        Ok(runner.records)
    }
}

impl CommandRunner<'_> {
    fn step(&mut self, turn: TurnNumber, step: TurnCommand, next_seed: Seed) -> CommandResult {
        require(turn == self.campaign.turn.number, RuleError::TurnOver)?;
        match step {
            TurnCommand::SendSheet { seat, revision, sheet } => self.send_sheet(seat, revision, sheet),
            TurnCommand::Shop { seat, revision, purchases } => self.shop(seat, revision, purchases),
            TurnCommand::GiveRandomOrder(seat) => self.give_random_order(seat),
            TurnCommand::AdmitLateSheet(seat) => self.admit_late_sheet(seat),
            TurnCommand::Pledge => self.pledge(),
            TurnCommand::EndOrders => self.end_orders(),
            TurnCommand::MoveOrdersDeadline { to, from_now_on } => self.move_deadline(Phase::Orders, to, from_now_on),
            TurnCommand::MoveBattlesDeadline { to } => self.move_deadline(Phase::Battles, to, false),
            TurnCommand::StopClock => self.stop_clock(),
            TurnCommand::OpenDraft => self.open_draft(),
            TurnCommand::Amend(battle, change) if self.battle(battle).is_ok() || self.require_published().is_ok() => {
                self.amend_battle(battle, change)
            }
            TurnCommand::Amend(battle, change) => self.amend_draft(battle, change),
            TurnCommand::ResetDraft => self.reset_draft(),
            TurnCommand::Publish { digest } => self.publish(&digest),
            TurnCommand::CallGarrison(city) => self.call_garrison(city),
            TurnCommand::InBattle { battle, revision, action } => self.apply_result_action(battle, revision, action),
            TurnCommand::Prepare { battle, revision, seat, preparation } => {
                self.prepare(battle, revision, seat, preparation)
            }
            TurnCommand::Arrange { battle, side, date_action } => self.arrange(battle, side, date_action),
            TurnCommand::ReturnRoster { battle, seat } => self.return_roster(battle, seat),
            TurnCommand::RuleOnAbsence { battle, seat, upheld } => self.rule_on_absence(battle, seat, upheld),
            TurnCommand::RuleOnUnfieldable { seat, confirmed } => self.rule_on_unfieldable(seat, confirmed),
            TurnCommand::SaveStory(story) => self.save_story(story),
            TurnCommand::Close { digest, story, winner } => self.close(&digest, story, winner, next_seed),
            TurnCommand::Attend { answers, as_usual } => self.attend(answers, as_usual),
            TurnCommand::AddGame(game) => self.add_game(game),
            TurnCommand::CancelGame(battle) => self.cancel_game(battle),
            TurnCommand::CancelUnplayedGames => self.cancel_unplayed_games(),
            TurnCommand::TakeDefence(battle) => self.take_defence(battle),
            TurnCommand::EnterList { battle, seat, list } => self.enter_list(battle, seat, list),
            TurnCommand::SpendClaim { claim, location, owner } => self.spend_claim(claim, location, owner),
            TurnCommand::RollLeftoverClaims => self.roll_leftover_claims(),
            TurnCommand::ClaimDeed { seat, name, known } => self.claim_deed(seat, &name, known),
            TurnCommand::PlaceCard { card, holder, buyer, known } => self.place_card(card, holder, buyer, known),
        }
    }

    fn require_curator(&self) -> CommandResult {
        require(self.by.curator, RuleError::NotCurator)
    }

    fn require_unsealed_curator(&self) -> CommandResult {
        self.require_curator()?;
        require(!self.by.sealed, RuleError::Sealed)
    }

    fn player(&self, seat: SeatId) -> CommandResult<&Player> {
        self.campaign.players.get(&seat).ok_or(RuleError::NoSuchThing)
    }

    fn army_name(&self, seat: SeatId) -> String {
        self.campaign.players[&seat].identity.army.clone()
    }

    fn team_name(&self, team: TeamId) -> Text {
        self.campaign.teams().remove(&team).expect("the team was checked").name
    }

    /// For what a player has done that taking the latest publication back would undo (S4).
    fn let_publication_stand(&mut self) {
        self.campaign.latest_publication = None;
    }

    fn active_player(&self, seat: SeatId) -> CommandResult<&Player> {
        let player = self.player(seat)?;
        require(player.status == Status::Playing, RuleError::OutOfTheGame).map(|()| player)
    }

    /// A player still in the game, for whom the actor speaks.
    fn own_player(&self, seat: SeatId) -> CommandResult<&Player> {
        require(self.by.may_act_for(seat), RuleError::NotYourSeat)?;
        self.active_player(seat)
    }

    fn phase(&self) -> CommandResult<Phase> {
        let why_not = if self.campaign.stage == Stage::Setup { RuleError::NotStarted } else { RuleError::Ended };
        self.campaign.phase(self.now).ok_or(why_not)
    }

    fn require_published(&self) -> CommandResult {
        require(self.phase()? >= Phase::Battles, RuleError::NotPublished)
    }

    fn wall_time(&self) -> WallTime {
        wall_time(self.campaign.zone, self.now)
    }

    /// Whether the curator would rule as an interested party, which they may only if no other curator can rule (S2).
    fn interested(&self, is_party: impl Fn(Viewer) -> bool) -> CommandResult<bool> {
        self.require_curator()?;
        let mut curators = self.campaign.members.keys().map(|&id| self.campaign.viewer(Some(id))).filter(|v| v.curator);
        let interested = is_party(self.by);
        require(!interested || curators.all(is_party), RuleError::SecondCuratorRules).map(|()| interested)
    }

    fn log(&mut self, entry: LogEntry) {
        self.log_ruling(entry, false);
    }

    fn log_ruling(&mut self, entry: LogEntry, interested: bool) {
        let turn = self.campaign.turn.number;
        self.campaign.latest_publication.take_if(|_| entry.is_final());
        if entry.changes_the_map() {
            self.campaign.turn.note_map_changed();
        }
        self.records.log.push(LogLine { turn, at: self.now, by: self.name.clone(), interested, entry });
    }

    fn record_publication(&mut self, outcomes: PublishedOutcome, before: Campaign) {
        let published = if matches!(outcomes, PublishedOutcome::Summary(_)) {
            PublicationKind::Summary
        } else {
            PublicationKind::Resolution
        };
        let latest =
            LatestPublication { turn: before.turn.number, published, outcomes: self.campaign.outcomes(self.now) };
        self.campaign.latest_publication = Some(latest);
        if self.by.member.is_none() {
            let line = LogLine {
                turn: latest.turn,
                at: self.now,
                by: String::new(),
                interested: false,
                entry: LogEntry::Piloted(published),
            };
            self.records.log.push(line);
        }
        if self.campaign.autopilot == Autopilot::Held {
            self.campaign.autopilot = Autopilot::On;
        }
        self.records.publication = Some(Publication { at: self.now, outcomes, before });
    }
}

fn require(condition: bool, error: RuleError) -> CommandResult {
    if condition { Ok(()) } else { Err(error) }
}
