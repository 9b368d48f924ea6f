//! What the viewer has to do: the strip on each page shows the first of it, and the home page and reminders all.

use rules::campaign::{
    Autopilot, AutopilotBlocker, BattleQuestion, BattleView, CuratorTask, Instant, JoinOffer, Phase, Progress,
    RosterRules, SeatId, Side, Stage, instant,
};

use crate::app::access::CampaignAccess;
use crate::urls::{CampaignUrls, Page};
use crate::wording::{Language, Message, Words, time};

pub struct NextStep {
    pub text: String,
    pub url: String,
    /// It is the viewer's move, rather than news.
    pub due: bool,
    /// Somebody is waiting for it, so it is worth a reminder.
    pub awaited: bool,
    pub until: Option<Instant>,
}

pub struct NextSteps<'a> {
    words: Words<'a>,
    access: &'a CampaignAccess,
    urls: CampaignUrls,
}

impl<'a> NextSteps<'a> {
    pub fn new(lang: &Language, access: &'a CampaignAccess) -> NextSteps<'a> {
        NextSteps { words: Words::new(*lang, &access.view), access, urls: CampaignUrls::new(&access.info.slug) }
    }

    /// The most pressing thing to do, or else the news.
    pub fn first(&self) -> NextStep {
        let due = self.to_do().into_iter().next().filter(|_| !self.words.view.stage.is_over());
        due.unwrap_or_else(|| self.news())
    }

    /// The most pressing first.
    pub fn to_do(&self) -> Vec<NextStep> {
        if self.access.info.archived {
            return Vec::new();
        }
        let unread = self.access.info.unread.len();
        let letters =
            (unread > 0).then(|| self.optional(self.words.t("next-letters").with("count", unread), Page::Letters));
        let asked = self.words.view.requests.iter().any(|request| self.words.view.is_asked(request));
        let request =
            asked.then(|| self.awaited(self.words.t("next-request"), self.urls.section(Page::Map, "requests"), None));
        let own = self
            .for_the_army()
            .into_iter()
            .chain(self.for_claims())
            .chain(self.for_battles())
            .chain(self.for_the_team())
            .chain(request)
            .chain(self.for_sign_up());
        // Finding a blocker can take a draft of the whole turn, so it is looked for once.
        let autopilot_blocker = self.access.autopilot_blocker();
        own.chain(self.on_the_agenda(autopilot_blocker))
            .chain(self.for_the_turn(autopilot_blocker))
            .chain(letters)
            .chain(self.for_logging())
            .collect()
    }

    fn awaited(&self, message: Message, url: String, phase: Option<Phase>) -> NextStep {
        let view = self.words.view;
        let deadline = view.deadlines.zip(phase).map(|(deadlines, phase)| instant(view.zone, deadlines.of(phase)));
        let until = deadline.filter(|&until| !view.paused && until > view.now);
        NextStep { text: message.to_string(), url, due: true, awaited: true, until }
    }

    /// Something that can be done now, and can as well be left.
    fn optional(&self, message: Message, page: Page) -> NextStep {
        NextStep { awaited: false, ..self.awaited(message, self.urls.page(page), None) }
    }

    fn for_the_army(&self) -> Vec<NextStep> {
        let view = self.words.view;
        let Some(seat) = view.viewer.seat.filter(|seat| self.words.view.is_in_play(seat)) else { return Vec::new() };
        let sheet = match view.secrets(seat).map(|secrets| (&secrets.sheet, secrets.sheet_error)) {
            Some((None, _)) => Some("next-send-sheet"),
            Some((_, Some(_))) => Some("next-mend-sheet"),
            _ => None,
        };
        let sheet = sheet.filter(|_| view.players[&seat].writable.is_ok() && !view.is_away(seat));
        let starting = view.army(seat).filter(|army| !army.approved);
        let unready = starting
            .is_some_and(|army| !army.starting_errors(&view.rules.army, &view.players[&seat].grants).is_empty());
        let sheet = sheet.map(|key| self.awaited(self.words.t(key), self.urls.section(Page::Map, "sheet"), view.phase));
        sheet
            .into_iter()
            .chain(unready.then(|| self.awaited(self.words.t("next-army"), self.urls.army(&seat), None)))
            .collect()
    }

    /// The viewer's army, while the campaign runs and they are not away.
    fn present_seat(&self) -> Option<SeatId> {
        let view = self.words.view;
        view.viewer.seat.filter(|seat| view.phase.is_some() && view.is_in_play(seat) && !view.is_away(*seat))
    }

    fn for_sign_up(&self) -> Option<NextStep> {
        let view = self.words.view;
        let player = &view.players[&self.present_seat()?];
        let is_asked = view.rules.games.paired && view.phase == Some(Phase::Orders) && !player.has_answered;
        is_asked.then(|| self.awaited(time::sign_up_question(&self.words), self.urls.page(Page::Tonight), view.phase))
    }

    fn for_claims(&self) -> Option<NextStep> {
        let view = self.words.view;
        let claims = view.open_claims(view.viewer.seat.filter(|_| view.phase.is_some())?);
        let count = claims.iter().filter(|claim| !view.claim_targets(claim).is_empty()).count();
        (count > 0).then(|| {
            self.awaited(
                self.words.t("next-land-claim").with("count", count),
                self.urls.page(Page::Claim),
                Some(Phase::Summary),
            )
        })
    }

    fn for_the_team(&self) -> Option<NextStep> {
        let view = self.words.view;
        let team = view.shared_team.filter(|_| view.phase.is_some())?;
        let newcomer =
            view.active_seats().find(|seat| view.team_of(*seat) == team && view.players[seat].awaits_welcome)?;
        Some(self.awaited(
            self.words.t("next-welcome").with("name", self.words.person(&newcomer)),
            self.urls.team(&team),
            None,
        ))
    }

    /// It is worth a reminder while a player has no game in the turn.
    fn for_logging(&self) -> Option<NextStep> {
        let view = self.words.view;
        let seat = self.present_seat().filter(|_| view.rules.is_games_only() && view.phase == Some(Phase::Battles))?;
        (!view.has_game(seat))
            .then(|| self.awaited(self.words.t("next-log-game"), self.urls.page(Page::NewGame), view.phase))
    }

    fn for_battles(&self) -> Vec<NextStep> {
        let mut tasks: Vec<_> =
            self.words.view.battles.iter().filter_map(|seen| Some((self.task(seen, seen.side?)?, seen))).collect();
        tasks.sort_by_key(|&(task, _)| task);
        let step = |((_, key), seen): (_, &BattleView)| {
            let pairing = &seen.battle.pairing;
            let part = if matches!(key, "next-roster" | "next-list") { "#roster" } else { "" };
            let reported = seen.battle.report.as_ref().map(|report| self.words.result(&seen.battle, &report.verdict));
            let opponents = match seen.side {
                Some(Side::Player(seat)) => pairing.opponents(seat).map(Side::Player).collect(),
                _ => Vec::new(),
            };
            let message = self.words.lang_for(&pairing.id()).t(key).with("stakes", self.words.battle_name(pairing));
            let message = message
                .with("opponents", self.words.people(pairing, &opponents))
                .with("verdict", reported.unwrap_or_default());
            let step = self.awaited(
                message,
                self.urls.battle(&self.words.view.turn, &pairing.id()) + part,
                Some(Phase::Battles),
            );
            match seen.progress {
                Progress::Reported { confirms_at, .. } if !self.words.view.paused => {
                    NextStep { until: confirms_at, ..step }
                }
                _ => step,
            }
        };
        tasks.into_iter().map(step).collect()
    }

    /// What a battle needs from a side, after a number that is lower for what is more pressing.
    fn task(&self, seen: &BattleView, side: Side) -> Option<(u8, &'static str)> {
        let view = self.words.view;
        let battle = &seen.battle;
        let lacks_roster = |seat: SeatId| {
            let legal = |roster_rules: &RosterRules| {
                battle.rosters.get(&seat).is_some_and(|own| roster_rules.check(&own.selection).is_empty())
            };
            view.roster_rules(seen, seat).is_some_and(|roster_rules| !legal(&roster_rules))
        };
        let offered = |offer: JoinOffer| side != Side::Player(offer.by) && view.joinable(seen).contains(&offer.with);
        match seen.progress {
            Progress::Reported { .. } if seen.awaits(side) => Some((0, "next-confirm")),
            Progress::Disputed if seen.awaits(side) && !battle.is_disputed_by(side) && !battle.disputes.is_empty() => {
                Some((0, "next-confirm"))
            }
            Progress::Settled(_) if seen.owing_losses.iter().any(|&seat| side == Side::Player(seat)) => {
                Some((0, "next-losses"))
            }
            Progress::Unplayed => Some(match (side, &battle.schedule.proposal) {
                (Side::Player(seat), _) if battle.schedule.absences.contains_key(&seat) => (0, "next-accused"),
                (_, Some(proposal)) if !proposal.accepted.contains(&side) => (1, "next-date"),
                _ if battle.join_offer.is_some_and(offered) => (2, "next-join"),
                (Side::Player(seat), _) if lacks_roster(seat) => (3, "next-roster"),
                (Side::Player(seat), _) if view.rules.lists_per_game && !battle.has_entered(seat) => (3, "next-list"),
                _ => (4, "next-play"),
            }),
            _ => None,
        }
    }

    /// Whether autopilot is on, and needs nobody.
    fn autopilot_is_unblocked(&self, autopilot_blocker: Option<AutopilotBlocker>) -> bool {
        let view = self.words.view;
        view.autopilot == Autopilot::On
            && view.phase.is_some()
            && view.deadlines.is_some()
            && autopilot_blocker.is_none()
    }

    /// A step for each kind of task, but for those that publishing or autopilot will answer.
    fn on_the_agenda(&self, autopilot_blocker: Option<AutopilotBlocker>) -> Vec<NextStep> {
        let own = |task: &CuratorTask| {
            !self.words.view.is_for_another_curator(*task)
                && (task.needs_judgement()
                    || matches!(task, CuratorTask::Army(_) | CuratorTask::NoObjective(_) | CuratorTask::Deed(_))
                    || !self.autopilot_is_unblocked(autopilot_blocker))
        };
        let mut keys = Vec::new();
        for task in self.words.view.agenda().into_iter().filter(own) {
            let key = match task {
                CuratorTask::MissingSheet(_) | CuratorTask::Battle(_, BattleQuestion::Unplayed(_)) => continue,
                CuratorTask::Outage { .. } => "next-outage",
                CuratorTask::Army(_) => "next-approve",
                CuratorTask::Claim(_) => "next-claim",
                CuratorTask::Deed(_) => "next-deed",
                CuratorTask::ClaimsToRoll => "next-roll-claims",
                CuratorTask::IllegalSheet(_) if self.words.view.sheets_final => continue,
                CuratorTask::IllegalSheet(_) => "next-illegal-sheet",
                CuratorTask::NoObjective(_) => "next-objective",
                CuratorTask::Battle(_, BattleQuestion::AgainstNobody(_)) => "next-against-nobody",
                CuratorTask::CannotField(_) => "next-cannot-field",
                CuratorTask::Battle(_, BattleQuestion::Militia(_)) => "next-militia",
                CuratorTask::Battle(_, BattleQuestion::Absence(_)) => "next-absence",
                CuratorTask::Battle(_, BattleQuestion::Disputed(_) | BattleQuestion::DisputeWithoutReport) => {
                    "next-dispute"
                }
                CuratorTask::Battle(_, BattleQuestion::Losses(_) | BattleQuestion::Unconfirmed(_)) => "next-unsettled",
            };
            keys.extend((!keys.contains(&key)).then_some(key));
        }
        keys.into_iter().map(|key| self.awaited(self.words.t(key), self.urls.page(Page::Desk), None)).collect()
    }

    fn for_the_turn(&self, autopilot_blocker: Option<AutopilotBlocker>) -> Option<NextStep> {
        let view = Some(self.words.view)
            .filter(|view| view.viewer.curator && !self.autopilot_is_unblocked(autopilot_blocker))?;
        let awaited = |key, page| Some(self.awaited(self.words.t(key), self.urls.page(page), view.phase));
        match view.phase {
            None if view.stage != Stage::Setup => None,
            None if view.viewer.sealed && view.viewer.seat.is_none() => awaited("next-take-seat", Page::TakeSeat),
            None => awaited("next-invite", Page::Desk),
            Some(_)
                if autopilot_blocker
                    .is_some_and(|autopilot_blocker| autopilot_blocker != AutopilotBlocker::Judgement) =>
            {
                awaited("next-snag", Page::Desk)
            }
            Some(Phase::Orders) if !view.illegal_sheets().is_empty() => None,
            Some(Phase::Orders) if !view.rules.has_orders() => {
                let all_answered =
                    view.active_seats().all(|seat| view.players[&seat].has_answered || view.is_away(seat));
                all_answered.then(|| self.optional(self.words.t("next-all-in"), Page::Desk))
            }
            Some(Phase::Battles) if view.rules.is_games_only() => None,
            Some(Phase::Orders) => {
                view.unsent().is_empty().then(|| self.optional(self.words.t("next-all-in"), Page::Desk))
            }
            Some(Phase::Resolution) if view.viewer.sealed && !view.sheets_final && view.rules.has_orders() => {
                awaited("next-draft", Page::Desk)
            }
            Some(Phase::Resolution) => awaited("next-draft", Page::Draft),
            Some(Phase::Battles) => {
                self.words.view.may_close().then(|| self.optional(self.words.t("next-summary"), Page::Summary))
            }
            Some(Phase::Summary) if self.words.view.may_close() => awaited("next-close", Page::Summary),
            Some(Phase::Summary) => None,
        }
    }

    pub fn news(&self) -> NextStep {
        let view = self.words.view;
        let unsettled = view.battles.iter().filter(|seen| seen.progress.settlement().is_none()).count();
        let own = view.viewer.seat.filter(|seat| view.is_in_play(seat));
        let has_no_game = |seat| !view.has_game(seat);
        let (message, page) = match (view.stage, view.phase) {
            (Stage::Ended { winner: Some(team) }, _) => {
                (self.words.t("news-won").with("army", self.words.team(&team)), Page::Victory)
            }
            (Stage::Ended { winner: None }, _) => (self.words.t("news-ended"), Page::Victory),
            _ if self.access.info.archived => (self.words.t("nav-chronicle"), Page::Chronicle),
            (_, None) => (self.words.t("news-setup"), Page::Rules),
            _ if view.paused => (self.words.t("news-paused"), Page::Log),
            (_, Some(Phase::Orders)) if !view.rules.has_orders() => {
                let key = match own {
                    Some(seat) if view.coming().contains(&seat) => "news-you-are-coming",
                    Some(_) => "news-you-are-not-coming",
                    None => "news-coming",
                };
                (self.words.t(key).with("count", view.coming().len()), Page::Tonight)
            }
            (_, Some(Phase::Battles)) if view.rules.games.paired && unsettled > 0 && own.is_some_and(has_no_game) => {
                (self.words.t("news-you-have-no-game"), Page::Tonight)
            }
            (_, Some(Phase::Battles)) if view.rules.is_games_only() => {
                (self.words.t("news-games-logged").with("count", view.battles.len()), Page::Battles)
            }
            (_, Some(Phase::Orders)) if view.unsent().is_empty() => (self.words.t("news-all-in"), Page::Map),
            (_, Some(Phase::Orders)) => (
                self.words.t("news-orders").with("count", view.unsent().len()),
                if view.viewer.curator { Page::Desk } else { Page::Map },
            ),
            (_, Some(Phase::Resolution)) => (self.words.t("news-resolution"), Page::Map),
            (_, Some(Phase::Battles)) if unsettled > 0 => {
                (self.words.t("news-battles").with("count", unsettled), Page::Battles)
            }
            (_, Some(_)) => (self.words.t("news-summary"), Page::Battles),
        };
        NextStep { due: false, ..self.optional(message, page) }
    }
}
