//! What the viewer should do next.

use crate::rules::campaign::{BattleView, Phase, Progress, Stage};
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
        self.as_player().or_else(|| self.as_curator()).unwrap_or_else(|| self.news())
    }

    fn due(&self, message: Message, url: String) -> NextStep {
        NextStep { text: message.to_string(), url, due: true }
    }

    fn as_player(&self) -> Option<NextStep> {
        let view = self.view();
        let sheet_due =
            view.phase == Some(Phase::Orders) && view.viewer.seat.is_some_and(|seat| view.unsent().contains(&seat));
        if sheet_due {
            return Some(self.due(self.t("next-send-sheet"), self.url("#sheet")));
        }
        let battle_step = |key, seen: &BattleView| {
            self.due(
                self.t(key).with("stakes", self.stakes(&seen.battle.pairing)),
                self.battle_url(&seen.battle.pairing),
            )
        };
        let mine = || view.battles.iter().filter_map(|seen| Some((seen, seen.side?)));
        let to_confirm = mine().find(|&(seen, side)| seen.progress != Progress::Disputed && seen.awaits(side));
        let to_play = || mine().find(|(seen, _)| seen.progress == Progress::Unplayed);
        to_confirm
            .map(|(seen, _)| battle_step("next-confirm", seen))
            .or_else(|| to_play().map(|(seen, _)| battle_step("next-play", seen)))
    }

    fn as_curator(&self) -> Option<NextStep> {
        let view = Some(self.view()).filter(|view| view.viewer.curator)?;
        let any = |test: fn(&BattleView) -> bool| view.battles.iter().any(test);
        let (key, page) = match view.phase {
            None if view.stage != Stage::Setup => return None,
            None if view.viewer.sealed && view.viewer.seat.is_none() => ("next-take-seat", "/take-seat"),
            None => ("next-invite", "/desk"),
            Some(_) if !view.claims.is_empty() => ("next-claim", "/desk"),
            Some(Phase::Orders) if view.unsent().is_empty() => ("next-all-in", "/desk"),
            Some(Phase::Orders) => return None,
            Some(Phase::Resolution) if view.sheets_final || (view.unsent().is_empty() && !view.viewer.sealed) => {
                ("next-draft", "/desk/draft")
            }
            Some(Phase::Resolution) => ("next-draft", "/desk"),
            Some(_) if !any(|seen| seen.progress.settlement().is_none()) => ("next-summary", "/desk/summary"),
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
