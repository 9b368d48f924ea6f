//! A battle's page: what the players hold at the table.

mod preparations;
pub mod results;
mod roster;

use actix_web::web::Path;
use askama::Template;

use self::roster::RosterForm;
use super::chronicle::{self, tales::Tales};
use crate::play::Subject;
use crate::rules::campaign::{
    BattleView, Detachment, LocationId, Progress, Refusal, Retreat, SeatId, Side, TurnNumber, wall_time,
};
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::form::TIME_FORMAT;
use crate::web::scene::{Member, Scene};

type BattlePath = Path<(String, TurnNumber, LocationId)>;

#[derive(Template)]
#[template(path = "battle/page.html")]
struct BattlePage<'a> {
    v: &'a Scene,
    seen: &'a BattleView,
    /// The viewer's own side, or the one that an unsealed curator has chosen to act for.
    side: Option<Side>,
    roster: Option<RosterForm<'a>>,
    tales: Tales,
}

pub async fn show(scene: Scene, path: BattlePath) -> Answer {
    let (view, (_, turn, id)) = (scene.view(), path.into_inner());
    let over = turn < view.turn || (turn == view.turn && view.stage.is_over());
    let called = view.resolution.iter().flat_map(|resolution| &resolution.battles).any(|battle| battle.id() == id);
    let seen = match view.battle(id).filter(|_| turn == view.turn) {
        Some(seen) => seen,
        None if over => return chronicle::battle::show(&scene, turn, id).await,
        // It was joined to another.
        None if called && turn == view.turn => return scene.gone("/battles"),
        None => return Err(Error::NotFound),
    };
    let chosen = results::side(scene.query.get("as")).filter(|side| seen.battle.witnesses().contains(side));
    let side = chosen.filter(|_| view.viewer.sees_all()).or(seen.side);
    let tales = scene.tales(Subject::Battle(turn, seen.battle.pairing.clone())).await?;
    let mut page = BattlePage { v: &scene, seen, side, roster: None, tales };
    page.roster = page.preparing().and_then(|seat| RosterForm::new(&scene, seen, seat));
    scene.render(&page)
}

pub async fn post(Member(scene): Member, path: BattlePath) -> Answer {
    if scene.posted.checked("look") {
        return show(scene, path).await;
    }
    let answer = if scene.is_telling() { tell(&scene, path.1, path.2).await } else { act(&scene).await };
    scene.or_again(answer, |scene| show(scene, path)).await
}

async fn tell(scene: &Scene, turn: TurnNumber, id: LocationId) -> Answer {
    let pairing = chronicle::battle::pairing(scene, turn, id).await?.ok_or(Refusal::NoSuchThing)?;
    scene.tell(Subject::Battle(turn, pairing)).await
}

async fn act(scene: &Scene) -> Answer {
    let step = preparations::step(&scene.posted).transpose().unwrap_or_else(|| results::step(&scene.posted))?;
    scene.step(step).await?;
    let acting = results::side(scene.query.get("as")).map(|side| format!("?as={}", scene.side_code(&side)));
    scene.done("done-saved", &format!("{}{}", scene.path, acting.unwrap_or_default()))
}

impl BattlePage<'_> {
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
        let own_report = |side| self.seen.battle.report.as_ref().is_some_and(|report| report.by == side);
        self.side.filter(|&side| match self.seen.progress {
            Progress::Unplayed | Progress::Disputed => true,
            Progress::Reported { .. } => own_report(side),
            Progress::Settled(_) => false,
        })
    }

    fn answering_side(&self) -> Option<Side> {
        self.side.filter(|&side| self.seen.awaits(side))
    }

    /// The viewer's seat, if the report could not name its units.
    fn unlisted(&self) -> Option<SeatId> {
        let due = |seat: &SeatId| self.answering_side().is_some() || self.seen.owing_losses.contains(seat);
        let listable = |seat: &SeatId| self.v.view().force(self.seen, *seat).is_some();
        self.seat().filter(|seat| !self.seen.battle.tolls.contains_key(seat)).filter(due).filter(listable)
    }

    /// C3: the stakes whose garrison the viewer may call.
    fn garrisons_to_call(&self) -> Vec<LocationId> {
        let view = self.v.view();
        let callable = |id: &LocationId| {
            let city = &view.board[*id];
            self.is_unplayed() && city.has_garrison() && city.owner.is_some_and(|owner| view.viewer.speaks_for(owner))
        };
        self.seen.battle.pairing.stakes.iter().copied().filter(callable).collect()
    }

    /// B9: the opponents whom the viewer may say did not come.
    fn absentees(&self) -> Vec<SeatId> {
        let (view, battle) = (self.v.view(), &self.seen.battle);
        let missed = battle.schedule.agreed.is_some_and(|agreed| agreed <= wall_time(view.zone, view.now));
        let answerable = |seat, side| side != Side::Player(seat) && !battle.schedule.pardons.contains(&(side, seat));
        battle.players().filter(|&seat| missed && self.side.is_some_and(|side| answerable(seat, side))).collect()
    }

    fn joinable(&self) -> Vec<&BattleView> {
        self.v.view().joinable(self.seen).into_iter().filter_map(|id| self.v.view().battle(id)).collect()
    }

    /// B11: who has offered to join this battle with that one, and on which of the two.
    fn join_offer<'b>(&'b self, other: &'b BattleView) -> Option<(SeatId, &'b BattleView)> {
        let mut pairs = [(self.seen, other), (other, self.seen)].into_iter();
        pairs.find_map(|(on, with)| Some((on.battle.join_offer.filter(|offer| offer.with == with.id())?.by, on)))
    }

    fn has_offered(&self, other: &BattleView, seat: &SeatId) -> bool {
        self.join_offer(other).is_some_and(|(by, _)| by == *seat)
    }

    /// R5.
    fn joined_points(&self, other: &BattleView) -> i32 {
        self.v.view().board.mean_capacity(&(&self.seen.battle.pairing.stakes | &other.battle.pairing.stakes))
    }

    fn players_opponents_first(&self) -> Vec<SeatId> {
        let mut players: Vec<_> = self.seen.battle.players().collect();
        players.sort_by_key(|&seat| Some(seat) == self.seat());
        players
    }

    /// B5: entering this seat's roster would show them all.
    fn is_last_to_field(&self, seat: &SeatId) -> bool {
        !self.seen.battle.shown
            && self.seen.battle.players().all(|other| other == *seat || self.seen.fielded.contains(&other))
    }

    fn bank(&self, seat: &SeatId) -> i32 {
        self.v.view().secrets(*seat).map_or(0, |secrets| secrets.bank)
    }

    fn retreat(&self, seat: &SeatId) -> Result<Retreat, Refusal> {
        self.v.view().retreat(self.seen, *seat)
    }
}
