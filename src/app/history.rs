//! A campaign's past: its published turns, log and ledgers, and the map as it was.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use maps::Drawing;
use rules::campaign::{
    BattleRecord, Board, Campaign, Chapter, ChapterView, Closing, CorrectionSummary, LedgerLine, LogEntry, LogLine,
    PublicationKind, SeatId, SettledBy, TeamId, TurnNumber, View, Viewer,
};

use super::{App, Result};
use crate::app::access::CampaignAccess;
use crate::store;

/// The campaign as one viewer saw it some turns ago.
pub struct PastView {
    pub view: View,
    pub drawing: Drawing,
}

/// How many locations each team had at the end of each turn. It opens with the turn before the first.
pub type Territory = BTreeMap<TurnNumber, BTreeMap<TeamId, usize>>;

/// As that turn left it, whatever has been done to the map since. None if the turn is not over.
pub async fn after_turn(app: &App, access: &CampaignAccess, turn: TurnNumber) -> Result<Option<PastView>> {
    if turn < access.view.first_turn {
        let first = access.view.first_turn;
        return match access.loaded.campaign.at_the_start() {
            Some(then) => past_view(app, access, (first, PublicationKind::Resolution), then).await.map(Some),
            None => before_resolution(app, access, first).await,
        };
    }
    let Some((before, closing)) = before_close(app, access, turn).await? else { return Ok(None) };
    let then = access.loaded.campaign.after_turn(before, &closing);
    past_view(app, access, (turn, PublicationKind::Summary), then).await.map(Some)
}

/// The map that a turn's orders were given on. None if they are not published.
pub async fn before_resolution(app: &App, access: &CampaignAccess, turn: TurnNumber) -> Result<Option<PastView>> {
    let which = (turn, PublicationKind::Resolution);
    let Some((then, _)) = store::history::snapshot(&app.pool, access.row.id, which).await? else { return Ok(None) };
    past_view(app, access, which, then).await.map(Some)
}

/// The campaign just before a turn's summary, and what that summary said.
pub(super) async fn before_close(
    app: &App,
    access: &CampaignAccess,
    turn: TurnNumber,
) -> store::Result<Option<(Campaign, Closing)>> {
    let id = access.row.id;
    let summary = store::history::chapters(&app.pool, id, turn, turn).await?.pop().and_then(|chapter| chapter.summary);
    let snapshot = store::history::snapshot(&app.pool, id, (turn, PublicationKind::Summary)).await?;
    Ok(snapshot.zip(summary).map(|((before, _), summary)| (before, summary.closing)))
}

pub async fn territory(app: &App, access: &CampaignAccess) -> Result<Territory> {
    let view = &access.view;
    let mut territory = Territory::new();
    for (turn, team, locations) in store::history::holdings(&app.pool, access.row.id).await? {
        territory.entry(turn - 1).or_default().insert(team, locations);
    }
    // Claims and influence move land between a turn's end and the next reveal, if there is one at all.
    if view.rules.keeps_results() {
        for (turn, totals) in store::history::totals(&app.pool, access.row.id).await? {
            let held = totals.into_iter().map(|(team, total)| (team, total.locations.try_into().unwrap_or(0)));
            territory.insert(turn, held.collect());
        }
    }
    let held_on = |board: &Board| view.teams.keys().map(|&team| (team, board.lands(team).count())).collect();
    if let Some(start) = access.loaded.campaign.at_the_start() {
        territory.insert(view.first_turn - 1, held_on(&start.board));
    }
    let last = if view.stage.is_over() { view.turn } else { view.turn - 1 };
    territory.entry(last).or_insert_with(|| held_on(&view.board));
    for (&turn, holdings) in territory.iter_mut().filter(|_| !view.rules.has_teams()) {
        holdings.retain(|team, _| view.teams[team].seats.iter().any(|seat| view.players[seat].joined_on <= Some(turn)));
    }
    Ok(territory)
}

async fn past_view(
    app: &App,
    access: &CampaignAccess,
    which: (TurnNumber, PublicationKind),
    mut then: Campaign,
) -> Result<PastView> {
    let shapes = store::shapes::at(&mut *app.pool.acquire().await?, access.row.id, which).await?;
    // Schema 7 kept one set of shapes a turn, so a map that was edited twice in one may lack a location's.
    for id in then.board.ids(|_| true).into_iter().filter(|id| !shapes.regions.contains_key(id)) {
        then.board.remove(id);
    }
    let seat = access.view.viewer.seat.filter(|seat| then.players.contains_key(seat));
    let team = seat.map(|seat| then.team_of(seat));
    let view = then.view(Viewer { seat, team, ..access.view.viewer }, access.view.now);
    Ok(PastView { view, drawing: Drawing::new(&shapes, &then.board, then.turn.number) })
}

/// Latest first.
pub async fn chronicle(
    app: &App,
    access: &CampaignAccess,
    turns: RangeInclusive<TurnNumber>,
) -> Result<Vec<ChapterView>> {
    let view = |chapter: &Chapter| access.loaded.campaign.chapter_view(access.view.viewer, chapter);
    view_each(app, access, turns, view).await
}

/// The same, with only the battles that one army fought.
pub(super) async fn chronicle_of(
    app: &App,
    access: &CampaignAccess,
    turns: RangeInclusive<TurnNumber>,
    seat: SeatId,
) -> Result<Vec<ChapterView>> {
    let view = |chapter: &Chapter| access.loaded.campaign.army_chapter_view(access.view.viewer, chapter, seat);
    view_each(app, access, turns, view).await
}

async fn view_each(
    app: &App,
    access: &CampaignAccess,
    turns: RangeInclusive<TurnNumber>,
    view: impl Fn(&Chapter) -> ChapterView,
) -> Result<Vec<ChapterView>> {
    let recent = &access.loaded.recent;
    let mut views: Vec<_> = recent.chapters.iter().filter(|chapter| turns.contains(&chapter.turn)).map(&view).collect();
    let last_older = (recent.first - 1).min(*turns.end());
    if access.view.first_turn.max(*turns.start()) <= last_older {
        views.extend(
            store::history::chapters(&app.pool, access.row.id, *turns.start(), last_older).await?.iter().map(view),
        );
    }
    Ok(views)
}

pub async fn log(app: &App, access: &CampaignAccess) -> Result<Vec<LogLine>> {
    Ok(store::history::log(&app.pool, access.row.id).await?)
}

/// What the log says of the curators' rulings on a battle, earliest first.
pub async fn rulings_on(app: &App, access: &CampaignAccess, record: &BattleRecord<'_>) -> Result<Vec<LogLine>> {
    if record.progress.settlement().is_none_or(|settlement| settlement.by != SettledBy::Curator) {
        return Ok(Vec::new());
    }
    let id = record.battle.pairing.id();
    let is_about_it = |line: &LogLine| match &line.entry {
        LogEntry::Ruled { battle, .. } => (line.turn, *battle) == (record.turn, id),
        LogEntry::Corrected { corrected: CorrectionSummary::Result(result), .. } => {
            (result.turn, result.battle) == (record.turn, id)
        }
        _ => false,
    };
    Ok(log(app, access).await?.into_iter().rev().filter(is_about_it).collect())
}

/// Latest first, and none before the start.
pub async fn all_chapters(app: &App, access: &CampaignAccess) -> Result<Vec<ChapterView>> {
    if access.view.is_in_setup() { Ok(Vec::new()) } else { chronicle(app, access, 1..=access.view.turn).await }
}

/// Empty for a seat whose secrets the viewer may not see.
pub async fn ledger(app: &App, access: &CampaignAccess, seat: SeatId) -> Result<Vec<LedgerLine>> {
    if !access.view.viewer.may_see(seat) {
        return Ok(Vec::new());
    }
    Ok(store::history::ledger(&app.pool, access.row.id, seat).await?)
}

/// Empty for a seat whose secrets the viewer may not see.
pub async fn written_reports(app: &App, access: &CampaignAccess, seat: SeatId) -> Result<Vec<(TurnNumber, String)>> {
    if !access.view.viewer.may_see(seat) {
        return Ok(Vec::new());
    }
    Ok(store::history::reports(&app.pool, access.row.id, seat).await?)
}
