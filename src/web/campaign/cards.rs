//! The cards in play, and placing or buying one (E3).

use std::str::FromStr;

use askama::Template;
use rules::campaign::{Card, CardHolder, CardPlace, CardSource, Command, RuleError, SeatId, TurnCommand};
use serde::Deserialize;

use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::error::{FieldError, WebError};
use crate::web::form::Picked;
use crate::web::{Response, confirm, html};
use crate::wording;

#[derive(Template)]
#[template(path = "campaign/cards.html")]
struct CardsPage<'a> {
    cx: &'a CampaignContext,
}

pub async fn show(cx: CampaignContext) -> Response {
    if !cx.view().rules.has_cards() && cx.view().cards.is_empty() {
        return cx.moved_on(cx.urls.page(Page::Standings));
    }
    cx.render(&CardsPage { cx: &cx })
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Place,
    Buy,
    Remove,
}

/// It is about a card's place in the rules' list.
#[derive(Deserialize)]
struct PlaceForm {
    holder: Picked<HolderCode>,
    known: usize,
}

fn holder_code(holder: &CardHolder) -> String {
    match holder {
        CardHolder::Location(id) => format!("location-{id}"),
        CardHolder::Team(team) => format!("team-{team}"),
        CardHolder::Player(seat) => format!("player-{seat}"),
        CardHolder::Turn => "turn".into(),
    }
}

/// Reads what [`holder_code`] writes.
struct HolderCode(CardHolder);

impl FromStr for HolderCode {
    type Err = FieldError;

    fn from_str(code: &str) -> Result<HolderCode, FieldError> {
        let holder = match code.split_once('-') {
            Some(("location", id)) => id.parse().ok().map(CardHolder::Location),
            Some(("team", id)) => id.parse().ok().map(CardHolder::Team),
            Some(("player", id)) => id.parse().ok().map(CardHolder::Player),
            _ => (code == "turn").then_some(CardHolder::Turn),
        };
        holder.map(HolderCode).ok_or(FieldError::NotAChoice)
    }
}

pub async fn post(Member(cx): Member) -> Response {
    let response = act(&cx).await;
    cx.or_redraw(response, show).await
}

async fn act(cx: &CampaignContext) -> Response {
    let form = cx.posted();
    let view = cx.view();
    let action: Action = form.action()?;
    if action == Action::Remove {
        let id = form.about()?;
        let placed = view.cards_in_force().find(|placed| placed.id == id).ok_or(RuleError::Stale)?;
        if let Some(page) =
            confirm::ask_before(cx, &Command::RemoveCard(id), "remove-card", cx.lang.text(&placed.card.name))?
        {
            return Ok(page);
        }
        cx.execute(Command::RemoveCard(id)).await?;
        return cx.done("done-removed", &cx.request.path);
    }
    let card = view.rules.cards.get(form.about::<usize>()?).ok_or(RuleError::Stale)?.clone();
    form.check_shown(&card)?;
    let PlaceForm { holder: Picked(HolderCode(holder)), known } = form.read()?;
    let buyer = (action == Action::Buy).then(|| view.viewer.seat.ok_or(WebError::Forbidden)).transpose()?;
    cx.execute_in_turn(TurnCommand::PlaceCard { card, holder, buyer, known }).await?;
    cx.done("done-card-placed", &cx.request.path)
}

impl CardsPage<'_> {
    /// The viewer's army and its bank, if they can buy now.
    fn buyer(&self) -> Option<(SeatId, i32)> {
        let view = self.cx.view();
        let seat =
            view.viewer.seat.filter(|seat| view.phase.is_some() && view.is_in_play(seat) && view.may_buy(*seat))?;
        view.rules.cards.iter().any(|card| card.price > 0).then_some((seat, view.secrets(seat)?.bank))
    }

    /// Everything that a curator can put a card on.
    fn holders(&self, card: &Card) -> Vec<CardHolder> {
        let view = self.cx.view();
        match card.lies_on {
            CardPlace::Location => view.board.iter().map(|(id, _)| CardHolder::Location(id)).collect(),
            CardPlace::Team => view.teams.keys().copied().map(CardHolder::Team).collect(),
            CardPlace::Player => view.active_seats().map(CardHolder::Player).collect(),
            CardPlace::Turn => vec![CardHolder::Turn],
        }
    }
}
