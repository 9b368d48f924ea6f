//! Logging a game (G3), and a curator's adding one (G4).

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
use rules::campaign::{LocationId, NewGame, RuleError, SeatId, Side, TurnCommand, Verdict, VictoryPoints};
use rules::text::Text;
use serde::Deserialize;
use strum::EnumString;

use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::error::{Cause, FieldError, FormError, WebError};
use crate::web::form::{ErrorFields, Name, Optional, Picked, VictoryPointsInput};
use crate::web::{Response, Result, html};
use crate::wording;

#[derive(Template)]
#[template(path = "campaign/new_game.html")]
struct NewGamePage<'a> {
    cx: &'a CampaignContext,
    /// The viewer's army, if the form is about a game of their own.
    own: Option<SeatId>,
}

/// A curator who plays asks for the form about other people's games with `?others`.
pub async fn show(Member(cx): Member) -> Response {
    let view = cx.view();
    let for_others = view.viewer.curator && cx.request.query.find("others").is_some();
    let own = view.viewer.seat.filter(|seat| view.rules.games.logged && view.is_in_play(seat) && !for_others);
    if view.phase.is_none() || (own.is_none() && !view.viewer.curator) {
        return cx.moved_on(cx.urls.page(Page::Battles));
    }
    cx.render(&NewGamePage { cx: &cx, own })
}

#[derive(Deserialize)]
struct GameForm {
    first: Picked<SeatId>,
    second: Picked<SeatId>,
    first_ally: Optional<Picked<SeatId>>,
    second_ally: Optional<Picked<SeatId>>,
    third: Optional<Picked<SeatId>>,
    location: Optional<Picked<LocationId>>,
    mission: Optional<Name>,
    result: Optional<Picked<Outcome>>,
    /// By the side's number, from 0.
    #[serde(default)]
    points: BTreeMap<usize, Optional<VictoryPointsInput>>,
    last_known: i32,
}

#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Outcome {
    First,
    Second,
    Third,
    Draw,
    NotPlayed,
}

impl ErrorFields for GameForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        match cause {
            Cause::Rules(RuleError::NotTwoSides) => Some("second"),
            Cause::Rules(RuleError::LocationMissing | RuleError::NotAGameSite) => Some("location"),
            _ => None,
        }
    }
}

impl GameForm {
    /// `leaders` has one player of each side.
    fn result(&self, leaders: &[SeatId]) -> Result<Option<(Verdict, VictoryPoints)>> {
        let points = |side: usize| self.points.get(&side).and_then(|points| points.0);
        if (0..leaders.len()).any(|side| points(side).is_some()) {
            let of_side = |(side, &seat)| {
                points(side)
                    .map(|points| (Side::Player(seat), points))
                    .ok_or(FieldError::Missing.at(format!("points[{side}]")))
            };
            let points: VictoryPoints =
                leaders.iter().enumerate().map(of_side).collect::<std::result::Result<_, _>>()?;
            return Ok(Some((Verdict::by_victory_points(&points), points)));
        }
        let winner = match self.result.0 {
            None | Some(Outcome::NotPlayed) => return Ok(None),
            Some(Outcome::Draw) => return Ok(Some((Verdict::Draw, Vec::new()))),
            Some(Outcome::First) => 0,
            Some(Outcome::Second) => 1,
            Some(Outcome::Third) => 2,
        };
        let &seat = leaders.get(winner).ok_or(FieldError::NotAChoice.at("third"))?;
        Ok(Some((Verdict::Won(Side::Player(seat)), Vec::new())))
    }
}

fn read(cx: &CampaignContext) -> Result<NewGame> {
    let form: GameForm = cx.posted().read()?;
    let sides =
        [(Some(form.first.0), form.first_ally.0), (Some(form.second.0), form.second_ally.0), (form.third.0, None)];
    let sides: Vec<_> = sides.into_iter().filter_map(|(leader, ally)| Some((leader?, ally))).collect();
    Ok(NewGame {
        result: form.result(&Vec::from_iter(sides.iter().map(|&(leader, _)| leader)))?,
        sides: sides.into_iter().map(|(leader, ally)| BTreeSet::from_iter([leader].into_iter().chain(ally))).collect(),
        location: form.location.0,
        mission: form.mission.0.map(|typed| Text::retyped(typed, &cx.view().rules.games.missions)),
        last_known: form.last_known,
    })
}

pub async fn post(Member(cx): Member) -> Response {
    let response = add(&cx).await.map_err(GameForm::locate);
    cx.or_redraw(response, |cx| show(Member(cx))).await
}

async fn add(cx: &CampaignContext) -> Response {
    let view = cx.view();
    let game = read(cx)?;
    let is_logged = view.rules.games.logged && game.sides.iter().flatten().any(|&seat| Some(seat) == view.viewer.seat);
    let notice = if is_logged && game.result.is_some() { "done-game-logged" } else { "done-game-added" };
    match cx.execute_in_turn(TurnCommand::AddGame(game)).await {
        Err(WebError::Form(FormError {
            cause: Cause::Rules(RuleError::GameOpen(id) | RuleError::GameAlreadyAdded(id)),
            ..
        })) => cx.done("done-game-known", &cx.urls.battle(&view.turn, &id)),
        added => added.and_then(|()| cx.done(notice, &cx.urls.page(Page::Battles))),
    }
}

impl NewGamePage<'_> {
    /// Everybody else who plays, with their labels. Rivals come before team-mates.
    fn players(&self) -> Vec<(SeatId, String)> {
        let view = self.cx.view();
        let words = self.cx.words();
        let label = |seat| {
            let team =
                if view.rules.has_teams() { format!(" · {}", words.team(&view.team_of(seat))) } else { String::new() };
            let is_free = view.rules.games.paired && view.games_have_begun() && !view.has_game(seat);
            let free = if is_free { format!(" · {}", words.t("game-player-free")) } else { String::new() };
            (seat, format!("{} ({}){team}{free}", words.person(&seat), words.army(&seat)))
        };
        let mut players: Vec<_> = view.active_seats().filter(|&seat| Some(seat) != self.own).map(label).collect();
        players
            .sort_by_cached_key(|(seat, label)| (Some(view.team_of(*seat)) == view.viewer.team, label.to_lowercase()));
        players
    }

    fn sites(&self) -> Vec<LocationId> {
        let view = self.cx.view();
        view.game_sites(&Vec::from_iter(view.teams.keys().copied()))
    }

    /// A report that names destroyed units is made on the game's own page.
    fn takes_result(&self) -> bool {
        !self.cx.view().rules.has_casualties()
    }

    /// Whether a further game of the viewer's would be only a friendly (G3).
    fn is_past_the_limit(&self) -> bool {
        let view = self.cx.view();
        let limit = view.rules.games.counted_per_turn;
        let counts = |seen: &&rules::campaign::BattleView| {
            self.own.is_some_and(|seat| {
                seen.battle.has(seat) && seen.battle.played_at.is_some() && !seen.battle.friendly.contains(&seat)
            })
        };
        limit > 0 && view.battles.iter().filter(counts).count() >= limit
    }
}
