//! A battle's page: what the players hold at the table.

mod game_list;
mod preparations;
mod roster;
mod steps;

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{
    BattleCause, BattleId, BattleRecord, BattleView, Command, Detachment, GameList, LocationId, Preparation, Progress,
    Retreat, RuleError, SeatId, Side, TurnCommand, TurnNumber, UnitRole, WallTime, wall_time,
};
use serde::Deserialize;

use self::game_list::ListAction;
use self::roster::RosterPicker;
use self::steps::{Step, Steps};
use super::chronicle;
use crate::app::history;
use crate::app::stories::StorySubject;
use crate::urls::Page;
use crate::web::campaign::battle::preparations::{DateForm, PreparationAction};
use crate::web::campaign::battle_forms::{self, BattleAction};
use crate::web::campaign::battle_options;
use crate::web::campaign::chronicle::story_section::{self, StoryAction, StorySection};
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::error::WebError;
use crate::web::form::{ErrorFields, TIME_FORMAT};
use crate::web::{Response, Result, assets, confirm, html, markdown};
use crate::wording::{self, Line};

type BattlePath = Path<(String, TurnNumber, String)>;

fn battle_in(path: &BattlePath) -> Result<BattleId> {
    path.2.parse().or(Err(WebError::NotFound))
}

#[derive(Template)]
#[template(path = "battle/page.html")]
struct BattlePage<'a> {
    cx: &'a CampaignContext,
    seen: &'a BattleView,
    /// The viewer's own side, or the one that an unsealed curator has chosen to act for.
    side: Option<Side>,
    roster: Option<RosterPicker<'a>>,
    stories: StorySection,
    steps: Steps<'a>,
    ruling_reasons: Vec<Line>,
}

pub async fn show(mut cx: CampaignContext, path: BattlePath) -> Response {
    let turn = path.1;
    let id = battle_in(&path)?;
    if turn == cx.view().turn {
        cx.show_reports(Some(id)).await?;
    }
    let view = cx.view();
    let over = turn < view.turn || (turn == view.turn && view.stage.is_over());
    let called = view.resolution.iter().flat_map(|resolution| &resolution.battles).any(|battle| battle.id() == id);
    let seen = match view.battle(id).filter(|_| turn == view.turn) {
        Some(seen) => seen,
        None if over => return chronicle::battle::show(&cx, turn, id).await,
        // It was joined to another.
        None if called && turn == view.turn => return cx.moved_on(cx.urls.page(Page::Battles)),
        None => return Err(WebError::NotFound),
    };
    let chosen =
        battle_forms::side(cx.request.query.get("as")).filter(|side| seen.battle.reporting_sides().contains(side));
    let side = chosen.filter(|_| view.viewer.sees_all()).or(seen.side);
    let stories = story_section::load(&cx, StorySubject::Battle(turn, Box::new(seen.battle.pairing.clone()))).await?;
    let record = BattleRecord { turn, battle: &seen.battle, progress: seen.progress };
    let ruling_reasons =
        wording::battles::ruling_reasons(&cx.words(), &history::rulings_on(cx.app(), &cx.access, &record).await?);
    let steps = Steps { words: cx.words(), seen, side };
    let mut page = BattlePage { cx: &cx, seen, side, roster: None, stories, steps, ruling_reasons };
    page.roster = page.preparing().and_then(|seat| RosterPicker::new(&cx, seen, seat));
    cx.render(&page)
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Action {
    Story(StoryAction),
    Preparation(PreparationAction),

    Battle(BattleAction),
}

pub async fn post(Member(cx): Member, path: BattlePath) -> Response {
    if cx.posted().is_preview() {
        return show(cx, path).await;
    }
    if let Ok(action) = cx.posted().action::<ListAction>() {
        return game_list::post(cx, action, |cx| show(cx, path)).await;
    }
    let response = act(&cx, path.1, battle_in(&path)?).await.map_err(DateForm::locate);
    cx.or_redraw(response, |cx| show(cx, path)).await
}

async fn act(cx: &CampaignContext, turn: TurnNumber, id: BattleId) -> Response {
    match cx.posted().action()? {
        Action::Story(action) => {
            let pairing = chronicle::battle::pairing(cx, turn, id).await?.ok_or(RuleError::NoSuchThing)?;
            story_section::post(cx, action, StorySubject::Battle(turn, Box::new(pairing))).await
        }
        Action::Preparation(action) => execute(cx, preparations::command(action, cx.posted())?).await,

        Action::Battle(action) => execute(cx, battle_forms::command(action, cx)?).await,
    }
}

/// Asks first if the command cannot be taken back.
async fn execute(cx: &CampaignContext, command: TurnCommand) -> Response {
    let question = match command {
        TurnCommand::CallGarrison(city) => Some(("garrison", BattleId::At(city))),
        TurnCommand::CancelGame(battle) => Some(("cancel-game", battle)),
        TurnCommand::Prepare { battle, preparation: Preparation::Surrender, .. } => Some(("surrender", battle)),
        _ => None,
    };
    let command = Command::InTurn(cx.posted().turn()?, command);
    if let Some((what, place)) = question
        && let Some(page) = confirm::ask_before(cx, &command, what, &cx.words().battle_by_id(&place))?
    {
        return Ok(page);
    }
    cx.execute(command).await?;
    let acting =
        battle_forms::side(cx.request.query.get("as")).map(|side| format!("?as={}", battle_forms::side_code(&side)));
    cx.done("done-saved", &format!("{}{}", cx.request.path, acting.unwrap_or_default()))
}

impl BattlePage<'_> {
    /// The current step, and any whose form has just been sent or that has a warning in it.
    fn is_open(&self, step: &Step) -> bool {
        let sent = self.cx.posted().get("do");
        *step == self.steps.current()
            || match step {
                Step::Date => sent == "propose" || !self.seen.battle.schedule.absences.is_empty(),
                Step::Roster => {
                    sent == "roster"
                        || sent.ends_with("list")
                        || self.roster.as_ref().is_some_and(|roster| !roster.lapses.is_empty())
                }
                Step::Result => sent == "report",
            }
    }

    /// Whether the viewer's army can call the game off, as one of its players has logged it.
    fn may_call_off(&self) -> bool {
        self.seen.battle.pairing.cause == BattleCause::Logged && self.is_unplayed() && self.seen.side.is_some()
    }

    /// The viewer's army, or the one that they act for, if it has a claim to spend.
    fn claimant(&self) -> Option<SeatId> {
        self.seat()
            .filter(|&seat| self.cx.view().viewer.may_act_for(seat) && !self.cx.view().open_claims(seat).is_empty())
    }

    fn last_list(&self, seat: &SeatId) -> Option<&GameList> {
        self.cx.view().secrets(*seat)?.last_list.as_ref()
    }

    fn is_unplayed(&self) -> bool {
        self.seen.progress == Progress::Unplayed
    }

    fn seat(&self) -> Option<SeatId> {
        self.side.and_then(|side| if let Side::Player(seat) = side { Some(seat) } else { None })
    }

    /// The seat that the viewer decides for, while the battle is still to be fought.
    fn preparing(&self) -> Option<SeatId> {
        self.seat().filter(|_| self.is_unplayed())
    }

    /// The side that the viewer may report for: unless another side's report stands, which is answered instead.
    fn reporting_side(&self) -> Option<Side> {
        let battle = &self.seen.battle;
        let may_report =
            |side| battle.report.as_ref().is_none_or(|report| report.by == side) || battle.is_disputed_by(side);
        self.side.filter(|&side| self.seen.progress.settlement().is_none() && may_report(side))
    }

    /// The viewer's side, if the report is its own and can still be withdrawn.
    fn withdrawing_side(&self) -> Option<Side> {
        self.reporting_side().filter(|&side| self.seen.battle.report.as_ref().is_some_and(|report| report.by == side))
    }

    /// Whether a date is later than the Battles deadline.
    fn is_late(&self, date: &WallTime) -> bool {
        self.cx.view().deadlines.is_some_and(|deadlines| *date > deadlines.battles)
    }

    /// The stakes whose garrison could still be called (C3).
    fn garrisons_waiting(&self) -> Vec<LocationId> {
        let open = self.is_unplayed() && !self.seen.battle.shown;
        self.seen
            .battle
            .pairing
            .stakes
            .iter()
            .copied()
            .filter(|&id| open && self.cx.view().board[id].has_garrison())
            .collect()
    }

    /// The other battles that a seat's hero is in.
    fn hero_battles(&self, seat: &SeatId) -> Vec<&BattleView> {
        self.cx.view().hero_battles(*seat).into_iter().filter(|other| other.id() != self.seen.id()).collect()
    }

    /// Whether a seat has more battles than its hero may fight, and no other character to lead the rest (B4).
    fn is_short_of_leaders(&self, seat: &SeatId) -> bool {
        let view = self.cx.view();
        let leaders = view.army(*seat).map_or(0, |army| {
            army.fit().filter(|(_, unit)| unit.profile.role == UnitRole::Hq || !view.rules.army.force_chart).count()
        });
        let is_fought =
            |seen: &&BattleView| seen.progress.settlement().is_none() || !seen.battle.listed_losses.is_empty();
        leaders == 1
            && view.battles.iter().filter(is_fought).filter(|seen| seen.battle.has(*seat)).count()
                > view.rules.army.hero_battles
    }

    fn answering_side(&self) -> Option<Side> {
        self.side.filter(|&side| self.seen.awaits(side))
    }

    /// The viewer's seat, if the report could not name its units.
    fn unlisted(&self) -> Option<SeatId> {
        let due = |seat: &SeatId| self.answering_side().is_some() || self.seen.owing_losses.contains(seat);
        let listable = |seat: &SeatId| self.cx.view().force(self.seen, *seat).is_some();
        self.seat().filter(|seat| !self.seen.battle.listed_losses.contains_key(seat)).filter(due).filter(listable)
    }

    /// Whether the viewer may call a city's garrison.
    fn commands(&self, city: &LocationId) -> bool {
        let view = self.cx.view();
        self.seen.battle.players().any(|seat| view.owns(seat, *city) && view.viewer.may_act_for(seat))
    }

    /// The opponents whom the viewer may say did not come (B9).
    fn absentees(&self) -> Vec<SeatId> {
        let view = self.cx.view();
        let battle = &self.seen.battle;
        let missed = battle.schedule.agreed.is_some_and(|agreed| agreed <= wall_time(view.zone, view.now));
        let answerable = |seat, side| side != Side::Player(seat) && !battle.schedule.pardons.contains(&(side, seat));
        battle.players().filter(|&seat| missed && self.side.is_some_and(|side| answerable(seat, side))).collect()
    }

    fn joinable(&self) -> Vec<&BattleView> {
        self.cx.view().joinable(self.seen).into_iter().filter_map(|id| self.cx.view().battle(id)).collect()
    }

    /// Who has offered to join this battle with that one, and on which of the two (B11).
    fn join_offer<'b>(&'b self, other: &'b BattleView) -> Option<(SeatId, &'b BattleView)> {
        let mut pairs = [(self.seen, other), (other, self.seen)].into_iter();
        pairs.find_map(|(on, with)| Some((on.battle.join_offer.filter(|offer| offer.with == with.id())?.by, on)))
    }

    fn has_offered(&self, other: &BattleView, seat: &SeatId) -> bool {
        self.join_offer(other).is_some_and(|(by, _)| by == *seat)
    }

    /// The size of the battle that joining two would give (R5).
    fn joined_points(&self, other: &BattleView) -> i32 {
        let view = self.cx.view();
        let stakes = &self.seen.battle.pairing.stakes | &other.battle.pairing.stakes;
        view.rules.games.scheduled_size(view.turn).unwrap_or_else(|| view.board.mean_capacity(&stakes))
    }

    fn players_opponents_first(&self) -> Vec<SeatId> {
        let mut players: Vec<_> = self.seen.battle.players().collect();
        players.sort_by_key(|&seat| Some(seat) == self.seat());
        players
    }

    /// Entering this seat's roster would show them all (B5).
    fn is_last_to_field(&self, seat: &SeatId) -> bool {
        !self.seen.battle.shown
            && self.seen.battle.players().all(|other| other == *seat || self.seen.fielded.contains(&other))
    }

    fn bank(&self, seat: &SeatId) -> i32 {
        self.cx.view().secrets(*seat).map_or(0, |secrets| secrets.bank)
    }

    fn retreat(&self, seat: &SeatId) -> std::result::Result<Retreat, RuleError> {
        self.cx.view().retreat(self.seen, *seat)
    }
}
