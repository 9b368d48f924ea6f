//! Bots play with armies, while disputes, corrections, take-backs, pauses and map edits come at random.

use std::collections::BTreeMap;

use chrono::TimeDelta;

use super::*;
use crate::dice::{Dice, FastDice};
use crate::text::Text;

const GAMES: u64 = 30;
const STEPS: usize = 250;

struct Game {
    table: TestCampaign,
    /// Each closed turn's snapshot and close, with the map as it first looked back.
    closed: BTreeMap<TurnNumber, (Campaign, Closing, Board)>,
    /// How often each kind of command was carried out.
    done: BTreeMap<&'static str, usize>,
}

/// The disputes of the battles that are open or shelved, by battle and maker.
fn disputes(campaign: &Campaign) -> Vec<(BattleId, Side)> {
    let set_aside = campaign.next_turn.iter().flat_map(|turn| &turn.battles);
    let battles = campaign.turn.battles.iter().chain(&campaign.turn.retracted_input.battles).chain(set_aside);
    battles.flat_map(|(&id, battle)| battle.disputes.iter().map(move |dispute| (id, dispute.by))).collect()
}

impl Game {
    /// Its kind, who sends it, and the command.
    fn pick(&self, dice: FastDice) -> Option<(&'static str, MemberId, Command)> {
        let table = &self.table;
        let campaign = &self.table.campaign;
        let seat = *dice.pick("seat", &[RED, BLUE, GREEN])?;
        let id = *dice.pick("location", &campaign.board.ids(|_| true))?;
        let say = |action| {
            let battle = campaign.turn.battles.values().find(|battle| battle.has(seat) && battle.report.is_some())?;
            let step = TurnCommand::InBattle { battle: battle.pairing.id(), revision: battle.revision, action };
            Some(Command::InTurn(campaign.turn.number, step))
        };
        let correct = |correction| Command::Correct { count: campaign.corrections, correction, reason: "why".into() };
        let side = Side::Player(seat);
        let draft = table.draft();
        let close = table.close_draft();
        Some(match dice.draw("what", 40) {
            0..=2 => ("dispute", member(seat), say(ResultAction::Dispute(side, "no".into()))?),
            3..=4 => ("report again", member(seat), say(ResultAction::Report(side, Verdict::Won(side), [].into()))?),
            5 => ("withdraw", member(seat), say(ResultAction::WithdrawReport(side))?),
            6 => {
                ("pause", CURATOR, if campaign.paused_since.is_some() { Command::Resume(None) } else { Command::Pause })
            }
            7..=8 => ("take back", CURATOR, table.snapshot.is_some().then(|| table.taking_back())?),
            9 => ("owner", CURATOR, correct(Correction::Owner(id, Some(solo(seat))))),
            10 => ("result", CURATOR, correct(self.another_result(dice)?)),
            11 => ("map", CURATOR, Command::EditMap(Box::new(self.edit(id, dice)), "why".into())),
            12..=19 => ("curate", CURATOR, bot::curate(&table.view(CURATOR), draft.as_ref(), close.as_ref())?),
            _ => ("play", member(seat), bot::play(&table.view(member(seat)), &HOST.map(profile), &dice)?),
        })
    }

    fn another_result(&self, dice: FastDice) -> Option<Correction> {
        let (&turn, (before, closing, _)) = *dice.pick("turn", &Vec::from_iter(&self.closed))?;
        let battle = &dice.pick("battle", &closing.results)?.battle;
        let revised = CorrectedResult {
            turn,
            battle: battle.pairing.id(),
            verdict: bot::battles::verdict(turn, battle, &dice)?,
            victory_points: Vec::new(),
        };
        let spared = battle.aftermath.fates.iter().take(1).map(|fate| (fate.seat, fate.unit)).collect();
        let before = before.clone();
        let closing = closing.clone();
        Some(Correction::Result(Box::new(ResultCorrection {
            revised,
            spared,
            with_income: true,
            closing,
            before,
            hides_dice: false,
        })))
    }

    fn edit(&self, id: LocationId, dice: FastDice) -> MapEdit {
        let mut map_edit = MapEdit::of(self.table.view(CURATOR).full_map());
        let board = &mut map_edit.drawn.board;
        match (dice.draw("edit", 4), board[id].neighbours.first().copied()) {
            (0, _) => board.remove(id),
            (1, Some(neighbour)) => board.set_border(id, neighbour, false),
            _ => board[id].name = Text::Typed(dice.0.to_string()),
        }
        map_edit
    }

    fn step(&mut self, dice: FastDice) {
        self.table.wait(TimeDelta::minutes(dice.draw("wait", 300).try_into().unwrap()));
        let Some((kind, by, command)) = self.pick(dice) else { return };
        let before = self.table.campaign.clone();
        // A refusal may leave a campaign half changed.
        if before.clone().apply(by, command.clone(), self.table.now, before.turn.seed).is_err() {
            return;
        }
        self.table.apply(by, command).unwrap();
        *self.done.entry(kind).or_default() += 1;
        self.check_disputes(&before, kind, by);
        self.check_sheets(&before);
        self.check_the_past(&before, kind);
    }

    fn check_disputes(&self, before: &Campaign, kind: &str, by: MemberId) {
        let left = disputes(&self.table.campaign);
        for (id, maker) in disputes(before).into_iter().filter(|dispute| !left.contains(dispute)) {
            let report = self.table.campaign.turn.battles.get(&id).and_then(|battle| battle.report.as_ref());
            let by_its_maker = maker == Side::Player(SeatId(by.0))
                || report.is_some_and(|report| report.by == maker && !report.confirmed.is_empty());
            assert!(by_its_maker || kind == "curate", "{kind} ended a dispute at {id}");
        }
        for (id, _) in &left {
            let open = self.table.campaign.turn.battles.get(id).filter(|battle| !battle.disputes.is_empty());
            assert!(
                open.is_none_or(|battle| self.table.campaign.progress(battle, self.table.now) == Progress::Disputed)
            );
        }
    }

    /// No order is struck out from a sheet that was shown as sent and legal.
    fn check_sheets(&mut self, before: &Campaign) {
        let (None, Some(resolution)) = (&before.turn.resolution, &self.table.campaign.turn.resolution) else { return };
        let flagged = before.view(before.viewer(Some(CURATOR)), self.table.now).illegal_sheets();
        let struck =
            resolution.resolved_orders.iter().filter(|resolved| matches!(resolved.why, OrderCause::Struck { .. }));
        for resolved in struck.filter(|_| before.turn.number == self.table.campaign.turn.number) {
            assert!(flagged.contains(&resolved.seat), "{resolved:?}");
            *self.done.entry("strike").or_default() += 1;
        }
    }

    fn check_the_past(&mut self, before: &Campaign, kind: &str) {
        let campaign = &self.table.campaign;
        self.closed.retain(|&turn, _| turn < campaign.turn.number);
        if campaign.turn.number > before.turn.number {
            let snapshot = self.table.snapshot.clone().unwrap();
            let closing = self.table.closing().clone();
            let board = campaign.after_turn(snapshot.clone(), &closing).board;
            let owners = |board: &Board| board.iter().map(|(id, location)| (id, location.owner)).collect::<Vec<_>>();
            assert_eq!(owners(&board), owners(&campaign.board));
            self.closed.insert(before.turn.number, (snapshot, closing, board));
        }
        for (&turn, (snapshot, closing, first_seen)) in &mut self.closed {
            let board = campaign.after_turn(snapshot.clone(), closing).board;
            if kind == "result" && campaign.revised.last().is_some_and(|revised| revised.turn == turn) {
                *first_seen = board;
            } else {
                assert_eq!(board, *first_seen, "{kind} changed turn {turn}");
            }
        }
    }
}

#[test]
fn published_turns_never_change_sent_means_legal_and_only_its_maker_or_the_curator_ends_a_dispute() {
    let mut done = BTreeMap::new();
    for seed in 0..GAMES {
        let table = armed().owns(GREEN, [9, 10]).army(GREEN, &HOST).city(6).city(11);
        let mut game = Game { table, closed: BTreeMap::new(), done };
        for step in 0..STEPS {
            game.step(FastDice(seed).fork(&step.to_string()));
        }
        done = game.done;
    }
    for kind in ["dispute", "report again", "withdraw", "pause", "take back", "owner", "result", "map", "strike"] {
        assert!(done.get(kind) >= Some(&3), "too few of {kind}: {done:?}");
    }
}
