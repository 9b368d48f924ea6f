//! Announcements in words, on a visitor's view of the campaign as it is when they are sent.

use super::Line;
use crate::rules::campaign::{Announcement, BattleView, Phase, Progress, Summary, TurnNumber};
use crate::web::language::Message;
use crate::web::scene::Scene;
use crate::web::scribe::Note;

impl Scene {
    /// None if its moment has passed. `summary` is that of the turn that it names.
    pub fn announcement(&self, announcement: &Announcement, summary: Option<&Summary>) -> Option<Note> {
        let view = self.view();
        let during = |turn: TurnNumber, phases: &[Phase]| {
            (view.turn == turn && !view.paused && phases.contains(&view.phase?)).then_some(())
        };
        let of_turn = |key, turn: TurnNumber| self.t(key).with("turn", turn);
        match *announcement {
            Announcement::Greeting => Some(self.note(self.t("announce-greeting"), Vec::new(), "")),
            Announcement::Logged(ref entry) => {
                Some(self.note(self.t("announce-ruling"), vec![self.entry(entry).to_string()], "/log"))
            }
            Announcement::OrdersOpen(turn) => {
                during(turn, &[Phase::Orders])?;
                Some(self.note(of_turn("announce-orders", turn), self.by_deadline(Phase::Orders, []), ""))
            }
            Announcement::Unsent(turn) => {
                during(turn, &[Phase::Orders]).filter(|()| !view.unsent().is_empty())?;
                let armies = view.unsent().into_iter().map(|seat| self.army(&seat).into());
                Some(self.note(of_turn("announce-unsent", turn), self.by_deadline(Phase::Orders, armies), ""))
            }
            Announcement::Battles(turn) => {
                let gains = self.gains_in_brief(view.resolution.as_ref().filter(|_| view.turn == turn)?);
                let lines = view.battles.iter().map(|seen| self.fixture(seen)).chain(texts(gains));
                let lines = if view.battles.is_empty() {
                    [self.t("battles-none").to_string()].into_iter().chain(lines).collect()
                } else {
                    self.by_deadline(Phase::Battles, lines)
                };
                Some(self.note(of_turn("announce-battles", turn), lines, "/battles"))
            }
            Announcement::Unplayed(turn) => {
                let unplayed: Vec<_> = view.battles.iter().filter(|seen| seen.progress == Progress::Unplayed).collect();
                during(turn, &[Phase::Battles]).filter(|()| !unplayed.is_empty())?;
                let lines = self.by_deadline(Phase::Battles, unplayed.into_iter().map(|seen| self.fixture(seen)));
                Some(self.note(of_turn("announce-unplayed", turn), lines, "/battles"))
            }
            Announcement::Summary(turn) => {
                let lines = self.summary_sections(summary?).into_iter().flat_map(|section| texts(section.lines));
                let note = self.note(of_turn("announce-summary", turn), lines.collect(), &format!("/chronicle/{turn}"));
                Some(Note { preview: self.access.place.public, ..note })
            }
            Announcement::Halted(turn) => {
                during(turn, &[Phase::Resolution, Phase::Summary])?;
                Some(self.note(of_turn("announce-halted", turn), Vec::new(), "/desk"))
            }
        }
    }

    fn note(&self, title: Message, lines: Vec<String>, page: &str) -> Note {
        Note {
            title: format!("{}: {title}", self.access.place.name),
            lines,
            link: self.link(self.url(page)),
            preview: false,
        }
    }

    /// The deadline comes first, so that it is never what a length limit cuts.
    fn by_deadline(&self, phase: Phase, lines: impl IntoIterator<Item = String>) -> Vec<String> {
        let deadline = self.deadline(phase).map(|time| self.t("announce-deadline").with("time", time).to_string());
        deadline.into_iter().chain(lines).collect()
    }

    fn fixture(&self, seen: &BattleView) -> String {
        let pairing = &seen.battle.pairing;
        format!("{}: {}, {}", self.stakes(pairing), self.sides(pairing), self.points(pairing.points))
    }
}

fn texts(lines: Vec<Line>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| line.text)
}
