//! The page of a game that has begun.

use askama::Template;
use strum::VariantArray;

use super::chart::{self, Sector};
use super::moves::encoded;
use super::words::{Chapter, Words};
use crate::play::fleet::TableView;
use crate::rules::fleet::*;
use crate::web::visit::Visit;

/// Of the log, on a page that is not asked for all of it.
const LATEST_TURNS: usize = 7;
const LATELY: usize = 6;

#[derive(Template)]
#[template(path = "fleet/game.html")]
pub struct GamePage<'a> {
    v: &'a Visit,
    w: Words<'a>,
    table: &'a TableView,
    sitting: &'a SittingView,
    game: &'a View,
    board: &'a Board,
}

/// A legal choice, as its button shows it.
struct Offer {
    value: String,
    label: String,
    hint: String,
    card: Option<Skill>,
    /// It leads to a location with no action for the viewer.
    idle: bool,
}

impl<'a> GamePage<'a> {
    pub fn new(v: &'a Visit, table: &'a TableView, sitting: &'a SittingView) -> GamePage<'a> {
        GamePage { v, w: Words::at(v, table), table, sitting, game: &sitting.game, board: &sitting.game.board }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.board.seats).map(Seat)
    }

    fn question(&self) -> Option<&'a Question> {
        self.game.own.as_ref()?.question.as_ref()
    }

    fn kind(&self) -> &'static str {
        self.game.waiting.map_or("", |(_, kind)| kind)
    }

    /// The cargo of the civilian that the viewer is asked about.
    fn inspected(&self) -> Option<&'a Cargo> {
        let Question::Steer(hull) = self.question()? else { return None };
        self.game.own.as_ref()?.secrets.inspected.get(hull)
    }

    /// Reveals come apart from the rest, as they cannot be taken back. Staying put comes first.
    fn offers(&self, reveals: bool) -> Vec<Offer> {
        let (Some(own), Some(question)) = (&self.game.own, self.question()) else { return Vec::new() };
        let mut choices = own.choices.clone();
        choices.retain(|choice| matches!(choice, Choice::Reveal(_)) == reveals);
        choices.sort_by_key(|&choice| !(*question == Question::Move && choice == Choice::Pass));
        let offer = |choice| {
            let (label, hint) = self.w.choice(self.board, own.seat, question, choice);
            let card = if let Choice::Play(card, _) | Choice::Skill(card) = choice { Some(card) } else { None };
            let goal = if let Choice::Go(place) = choice { place } else { self.board[own.seat].place };
            let idle = *question == Question::Move && goal.location().is_some_and(|at| !own.useful.contains(&at));
            Offer { value: encoded(&choice), label, hint, card, idle }
        };
        choices.into_iter().map(offer).collect()
    }

    /// For tapping a location on the board.
    fn way_to(&self, &location: &Location) -> Option<String> {
        let choice = Choice::Go(Place::At(location));
        self.game.own.as_ref()?.choices.contains(&choice).then(|| encoded(&choice))
    }

    /// The card that the viewer is asked about.
    fn peeked(&self) -> Option<CardId> {
        if let Question::Bury(_, card) = self.question()? { Some(*card) } else { None }
    }

    /// The check that the viewer can still put cards into.
    fn open_trial(&self) -> Option<(&'a OpenCheck, &'a Own)> {
        let (trial, own) = self.board.trial.as_ref().zip(self.game.own.as_ref())?;
        let able =
            !own.secrets.hand.is_empty() && !self.sitting.bots.contains(&own.seat) && self.board.outcome.is_none();
        (able && trial.awaits(own.seat)).then_some((trial, own))
    }

    /// Each card of the hand, with whether it is queued.
    fn queue(&self, own: &Own) -> Vec<(Skill, bool)> {
        let mut queued = own.secrets.queued.clone().unwrap_or_default();
        own.secrets.cards().into_iter().map(|card| (card, take_one(&mut queued, &card))).collect()
    }

    fn opening(&self, character: &CharacterId) -> Vec<Colour> {
        self.table.seat.map(|seat| self.board.usual_opening(seat, *character)).unwrap_or_default()
    }

    fn last_tally(&self) -> Option<&'a Tally> {
        self.game.tallies().next_back()
    }

    /// F12: every card that there is, so that one's own changes no more than a mark.
    fn loyalties(&self) -> Vec<Loyalty> {
        [Loyalty::Human].into_iter().chain(CardId::all(&CONTENT.powers).into_iter().map(Loyalty::Machine)).collect()
    }

    fn titles(&self, seat: &Seat) -> Vec<Title> {
        self.board.titles.iter().filter(|(_, holder)| *holder == seat).map(|(&title, _)| title).collect()
    }

    fn sectors(&self) -> [Sector; 6] {
        chart::sectors(self.board)
    }

    fn boarders_on(&self, space: &usize) -> usize {
        self.board.space.boarders.iter().filter(|&at| at == space).count()
    }

    fn deck_sizes(&self) -> Vec<(String, usize)> {
        let DeckSizes { skills, destiny, crises, decrees, destinations, .. } = &self.game.decks;
        let others = [
            ("fleet-destiny", destiny),
            ("fleet-crises", crises),
            ("fleet-decrees", decrees),
            ("fleet-destinations", destinations),
        ];
        let skills = skills.iter().map(|(colour, &size)| (self.w.colour(colour), size));
        skills.chain(others.map(|(key, &size)| (self.v.t(key).to_string(), size))).collect()
    }

    fn seconds_left(&self) -> Option<i64> {
        self.sitting.due.map(|due| (due - self.v.site.now()).num_seconds().max(0))
    }

    fn shows_all(&self) -> bool {
        self.v.query.find("all").is_some()
    }

    /// What came of the last round, for a screen with no room for the log beside the board.
    fn lately(&self) -> Vec<String> {
        let mut lines =
            self.game.log.iter().rev().filter_map(|event| self.w.headline(event)).take(LATELY).collect::<Vec<_>>();
        lines.reverse();
        lines
    }

    /// Latest first.
    fn chapters(&self) -> Vec<Chapter<'a>> {
        let turns = self.game.log.chunk_by(|_, next| !matches!(next, Event::Turn(..))).rev();
        turns
            .take(if self.shows_all() { usize::MAX } else { LATEST_TURNS })
            .map(|events| self.w.chapter(events))
            .collect()
    }
}
