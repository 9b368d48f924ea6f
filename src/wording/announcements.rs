//! Announcements in words, on a visitor's view of the campaign as it is when they are sent.

use rules::campaign::{Announcement, BattleView, CardSource, Phase, Progress, Summary, TurnNumber};

use super::Line;
use crate::app::access::CampaignInfo;
use crate::urls::{CampaignUrls, Page};
use crate::wording::{ChatMessage, Message, Words, cards, closing, games, log, resolution, time};

pub(super) struct Announcer<'a> {
    pub words: Words<'a>,
    pub info: &'a CampaignInfo,
    pub urls: CampaignUrls,
}

impl Announcer<'_> {
    /// None if its moment has passed. `summary` is that of the turn that it names. The link is only a path.
    pub fn announce(&self, announcement: &Announcement, summary: Option<&Summary>) -> Option<ChatMessage> {
        let view = self.words.view;
        let during = |turn: TurnNumber, phases: &[Phase]| {
            (view.turn == turn && !view.paused && phases.contains(&view.phase?)).then_some(())
        };
        let of_turn = |key, turn: TurnNumber| self.words.t(key).with("turn", turn);
        match *announcement {
            Announcement::Greeting => {
                Some(self.message(self.words.t("announce-greeting"), Vec::new(), self.urls.page(Page::Map)))
            }
            Announcement::Logged(ref entry) => Some(self.message(
                self.words.t("announce-ruling"),
                vec![log::entry_text(&self.words, entry).to_string()],
                self.urls.page(Page::Log),
            )),
            Announcement::OrdersOpen(turn) => {
                let (phase, page) = match view.phase? {
                    Phase::Orders if view.rules.has_orders() => (Phase::Orders, Page::Map),
                    Phase::Orders => (Phase::Orders, Page::Tonight),
                    _ if view.rules.is_games_only() => (Phase::Battles, Page::NewGame),
                    _ => return None,
                };
                during(turn, &[phase])?;
                let question = view.rules.games.paired.then(|| time::sign_up_question(&self.words).to_string());
                let events = view
                    .cards_in_force()
                    .filter(|placed| (placed.source, placed.first_turn) == (CardSource::Event, turn));
                let lines =
                    question.into_iter().chain(events.map(|placed| cards::placed_line(&self.words, placed).text));
                Some(self.message(
                    of_turn("announce-orders", turn),
                    self.by_deadline(phase, lines),
                    self.urls.page(page),
                ))
            }
            Announcement::Unsent(turn) if !view.rules.has_orders() => {
                during(turn, &[Phase::Orders])?;
                let names: Vec<_> = view.coming().iter().map(|seat| self.words.person(seat)).collect();
                let coming = self.words.t("announce-coming").with("names", names.join(", ")).with("count", names.len());
                let lines = self.by_deadline(Phase::Orders, [coming.to_string()]);
                Some(self.message(of_turn("announce-unsent", turn), lines, self.urls.page(Page::Tonight)))
            }
            Announcement::Unsent(turn) => {
                during(turn, &[Phase::Orders]).filter(|()| !view.unsent().is_empty())?;
                let armies = view.unsent().into_iter().map(|seat| self.words.army(&seat).into());
                Some(self.message(
                    of_turn("announce-unsent", turn),
                    self.by_deadline(Phase::Orders, armies),
                    self.urls.page(Page::Map),
                ))
            }
            Announcement::Battles(turn) => {
                let gains =
                    resolution::gains_in_brief(&self.words, view.resolution.as_ref().filter(|_| view.turn == turn)?);
                let night = view.club_night().map(|night| {
                    self.words.t("tonight-night").with("time", time::wall(&self.words.lang, &night)).to_string()
                });
                let odd_one_out = view.resolution.as_ref().and_then(|resolution| resolution.odd_one_out);
                let odd_one_out = odd_one_out
                    .map(|seat| self.words.t("tonight-odd-one-out").with("name", self.words.person(&seat)).to_string());
                let games = view.battles.iter().map(|seen| self.battle_line(seen));
                let lines = night.into_iter().chain(games).chain(odd_one_out).chain(texts(gains));
                let lines = if view.battles.is_empty() {
                    [self.words.t("battles-none").to_string()].into_iter().chain(lines).collect()
                } else {
                    self.by_deadline(Phase::Battles, lines)
                };
                let page = if view.rules.games.paired { Page::Tonight } else { Page::Battles };
                Some(self.message(of_turn("announce-battles", turn), lines, self.urls.page(page)))
            }
            Announcement::Unplayed(turn) => {
                let unplayed: Vec<_> = view.battles.iter().filter(|seen| seen.progress == Progress::Unplayed).collect();
                during(turn, &[Phase::Battles]).filter(|()| !unplayed.is_empty())?;
                let lines = self.by_deadline(Phase::Battles, unplayed.into_iter().map(|seen| self.battle_line(seen)));
                Some(self.message(of_turn("announce-unplayed", turn), lines, self.urls.page(Page::Battles)))
            }
            Announcement::Summary(turn) => {
                let lines = closing::headlines(&self.words, &summary?.closing, &[])
                    .into_iter()
                    .flat_map(|section| texts(section.lines));
                let message =
                    self.message(of_turn("announce-summary", turn), lines.collect(), self.urls.chapter(&turn));
                Some(ChatMessage { preview: self.info.public, ..message })
            }
            Announcement::Halted(turn) => {
                during(turn, &[Phase::Resolution, Phase::Summary])?;
                Some(self.message(of_turn("announce-halted", turn), Vec::new(), self.urls.page(Page::Desk)))
            }
        }
    }

    fn message(&self, title: Message, lines: Vec<String>, path: String) -> ChatMessage {
        ChatMessage { title: format!("{}: {title}", self.info.name), lines, link: path, preview: false }
    }

    /// The deadline comes first, so that it is never what a length limit cuts.
    fn by_deadline(&self, phase: Phase, lines: impl IntoIterator<Item = String>) -> Vec<String> {
        let deadline = time::deadline(&self.words, phase)
            .map(|time| self.words.t("announce-deadline").with("time", time).to_string());
        deadline.into_iter().chain(lines).collect()
    }

    fn battle_line(&self, seen: &BattleView) -> String {
        let pairing = &seen.battle.pairing;
        if pairing.game.is_some() {
            return games::summary(&self.words, &seen.battle);
        }
        let mission =
            pairing.mission.as_ref().map(|mission| format!(", {}", self.words.lang.text(mission))).unwrap_or_default();
        format!(
            "{}: {}, {}{mission}",
            self.words.battle_name(pairing),
            self.words.sides(pairing),
            games::size(&self.words, &seen.battle)
        )
    }
}

fn texts(lines: Vec<Line>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| line.text)
}
