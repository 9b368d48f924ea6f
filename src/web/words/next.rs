//! What the viewer should do next.

use crate::rules::campaign::{BattleView, JoinOffer, Levy, Phase, Progress, SeatId, Side, Stage};
use crate::web::language::Message;
use crate::web::scene::Scene;

pub struct NextStep {
    pub text: String,
    pub url: String,
    /// It is the viewer's move, rather than news.
    pub due: bool,
}

impl Scene {
    pub fn next_step(&self) -> NextStep {
        let letters = || {
            (self.unread() > 0)
                .then(|| self.due(self.t("next-letters").with("count", self.unread()), self.url("/letters")))
        };
        self.as_player().or_else(|| self.as_curator()).or_else(letters).unwrap_or_else(|| self.news())
    }

    fn due(&self, message: Message, url: String) -> NextStep {
        NextStep { text: message.to_string(), url, due: true }
    }

    fn as_player(&self) -> Option<NextStep> {
        let view = self.view();
        let seat = view.viewer.seat.filter(|seat| self.is_in_play(seat));
        if view.phase == Some(Phase::Orders) && seat.is_some_and(|seat| view.unsent().contains(&seat)) {
            return Some(self.due(self.t("next-send-sheet"), self.url("#sheet")));
        }
        let unready = |seat: &SeatId| {
            let starting = view.army(*seat).filter(|army| !army.approved);
            starting.is_some_and(|army| !army.shortfalls(&view.rules.army, &view.players[seat].charter).is_empty())
        };
        if let Some(seat) = seat.filter(unready) {
            return Some(self.due(self.t("next-army"), self.army_url(&seat)));
        }
        let tasks = view.battles.iter().filter_map(|seen| Some((self.task(seen, seen.side?)?, &seen.battle.pairing)));
        let ((_, key), pairing) = tasks.min_by_key(|&(task, _)| task)?;
        let part = if key == "next-roster" { "#roster" } else { "" };
        Some(self.due(self.t(key).with("stakes", self.stakes(pairing)), self.battle_url(pairing) + part))
    }

    /// What a battle needs from a side, after a number that is lower for what is more pressing.
    fn task(&self, seen: &BattleView, side: Side) -> Option<(u8, &'static str)> {
        let (view, battle) = (self.view(), &seen.battle);
        let lacks_roster = |seat| {
            let legal =
                |levy: &Levy| battle.rosters.get(&seat).is_some_and(|own| levy.check(&own.selection).is_empty());
            view.levy(seen, seat).is_some_and(|levy| !legal(&levy))
        };
        let offered = |offer: JoinOffer| side != Side::Player(offer.by) && view.joinable(seen).contains(&offer.with);
        match seen.progress {
            Progress::Reported { .. } if seen.awaits(side) => Some((0, "next-confirm")),
            Progress::Settled(_) if seen.owing_losses.iter().any(|&seat| side == Side::Player(seat)) => {
                Some((0, "next-losses"))
            }
            Progress::Unplayed => Some(match (side, &battle.schedule.proposal) {
                (_, Some(proposal)) if !proposal.accepted.contains(&side) => (1, "next-date"),
                _ if battle.join_offer.is_some_and(offered) => (2, "next-join"),
                (Side::Player(seat), _) if lacks_roster(seat) => (3, "next-roster"),
                _ => (4, "next-play"),
            }),
            _ => None,
        }
    }

    fn as_curator(&self) -> Option<NextStep> {
        let view = Some(self.view()).filter(|view| view.viewer.curator)?;
        let any = |test: fn(&BattleView) -> bool| view.battles.iter().any(test);
        let (key, page) = match view.phase {
            None if view.stage != Stage::Setup => return None,
            None if view.viewer.sealed && view.viewer.seat.is_none() => ("next-take-seat", "/take-seat"),
            _ if !view.ready.is_empty() => ("next-approve", "/desk/armies"),
            None => ("next-invite", "/desk"),
            Some(_) if !view.claims.is_empty() => ("next-claim", "/desk"),
            Some(_) if !view.routs.is_empty() => ("next-rout", "/desk"),
            Some(_) if any(|seen| seen.holds_up_close && !seen.battle.schedule.absences.is_empty()) => {
                ("next-absence", "/desk")
            }
            Some(Phase::Orders) if view.unsent().is_empty() => ("next-all-in", "/desk"),
            Some(Phase::Orders) => return None,
            Some(Phase::Resolution) if view.sheets_final || (view.unsent().is_empty() && !view.viewer.sealed) => {
                ("next-draft", "/desk/draft")
            }
            Some(Phase::Resolution) => ("next-draft", "/desk"),
            Some(_) if self.may_close() => ("next-summary", "/desk/summary"),
            Some(_) if any(|seen| seen.progress == Progress::Disputed) => ("next-dispute", "/desk"),
            Some(Phase::Summary) => ("next-unplayed", "/desk"),
            Some(Phase::Battles) if any(BattleView::lacks_militia) => ("next-militia", "/desk"),
            Some(Phase::Battles) => return None,
        };
        Some(self.due(self.t(key), self.url(page)))
    }

    fn news(&self) -> NextStep {
        let view = self.view();
        let unsettled = view.battles.iter().filter(|seen| seen.progress.settlement().is_none()).count();
        let (message, page) = match (view.stage, view.phase) {
            (Stage::Ended { winner: Some(seat) }, _) => (self.t("news-won").with("army", self.army(&seat)), "/victory"),
            (Stage::Ended { winner: None }, _) => (self.t("news-ended"), "/victory"),
            (_, None) => (self.t("news-setup"), "/rules"),
            _ if view.paused => (self.t("news-paused"), "/log"),
            (_, Some(Phase::Orders)) if view.unsent().is_empty() => (self.t("news-all-in"), ""),
            (_, Some(Phase::Orders)) => (
                self.t("news-orders").with("count", view.unsent().len()),
                if view.viewer.curator { "/desk" } else { "" },
            ),
            (_, Some(Phase::Resolution)) => (self.t("news-resolution"), ""),
            (_, Some(Phase::Battles)) if unsettled > 0 => (self.t("news-battles").with("count", unsettled), "/battles"),
            (_, Some(_)) => (self.t("news-summary"), "/battles"),
        };
        NextStep { text: message.to_string(), url: self.url(page), due: false }
    }
}
