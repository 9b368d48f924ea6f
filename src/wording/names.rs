//! Short names for the things of a campaign.

use std::collections::BTreeSet;

use rules::campaign::{
    ArmyIdentity, Battle, BattleId, Board, LocationId, Member, MemberId, Order, Pairing, PlayerView, Progress, SeatId,
    Side, Stance, TeamId, Verdict, View,
};

use crate::wording::{Language, Message, people, score, time};

/// A language together with one view of a campaign: all that it takes to name the campaign's things.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub lang: Language,
    pub view: &'a View,
}

impl<'a> Words<'a> {
    pub fn new(lang: Language, view: &'a View) -> Words<'a> {
        Words { lang: lang.for_rules(&view.rules), view }
    }

    pub fn t(&self, key: &str) -> Message {
        self.lang.t(key)
    }

    pub fn player(&self, seat: &SeatId) -> &'a PlayerView {
        &self.view.players[seat]
    }

    pub fn identity(&self, seat: &SeatId) -> &'a ArmyIdentity {
        &self.player(seat).identity
    }

    pub fn army(&self, seat: &SeatId) -> &'a str {
        &self.identity(seat).army
    }

    /// With no teams, that is an army's name.
    pub fn team(&self, team: &TeamId) -> &'a str {
        self.view.teams.get(team).map_or("", |team| self.lang.text(&team.name))
    }

    /// The name of whoever plays an army.
    pub fn person(&self, seat: &SeatId) -> &'a str {
        self.holder(seat).map_or(self.army(seat), |member| &member.name)
    }

    /// Empty if its player has named none.
    pub fn faction(&self, seat: &SeatId) -> String {
        people::faction(&self.lang, &self.identity(seat).faction)
    }

    /// `Orks · Anna`.
    pub fn faction_and_person(&self, seat: &SeatId) -> String {
        let person = self.holder(seat).map(|member| member.name.clone());
        let parts = [self.faction(seat)].into_iter().chain(person).filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join(" · ")
    }

    /// `Turn 2`, or `Turn 2 of 8` (P3).
    pub fn turn(&self) -> Message {
        match self.view.rules.last_turn() {
            Some(last) => self.t("turn-of").with("turn", self.view.turn).with("last", last),
            None => self.t("turn").with("turn", self.view.turn),
        }
    }

    pub fn holder(&self, seat: &SeatId) -> Option<&'a Member> {
        self.view.holder(*seat).map(|(_, member)| member)
    }

    pub fn seat_of(&self, member: &MemberId) -> Option<SeatId> {
        self.view.members.get(member)?.seat
    }

    pub fn member_name(&self, member: &MemberId) -> &'a str {
        self.view.members.get(member).map_or("", |member| &member.name)
    }

    /// `Ash Ford (22)`.
    pub fn place(&self, id: &LocationId) -> String {
        self.place_on(&self.view.board, id)
    }

    pub fn place_on(&self, board: &Board, id: &LocationId) -> String {
        board.get(*id).map_or(id.to_string(), |location| format!("{} ({id})", self.lang.text(&location.name)))
    }

    /// `Red: 7 locations · Blue: 5 locations`, for a link preview.
    pub fn standings_in_brief(&self) -> String {
        let leaders = self.view.standings().into_iter().take(6);
        leaders
            .map(|(team, _)| format!("{}: {}", self.team(&team), score::standing(self, team)))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// What is fought over, or a game's number and location.
    pub fn battle_name(&self, pairing: &Pairing) -> String {
        let places = pairing.locations().map(|id| self.place(&id)).collect::<Vec<_>>().join(" + ");
        match pairing.game {
            None => places,
            Some(game) if places.is_empty() => self.battle_by_id(&game.id),
            Some(game) => format!("{}, {places}", self.battle_by_id(&game.id)),
        }
    }

    pub fn battle_by_id(&self, id: &BattleId) -> String {
        match id {
            BattleId::At(stake) => self.place(stake),
            BattleId::Added(number) if self.view.rules.games.paired => {
                self.t("game-name-extra").with("number", number).to_string()
            }
            BattleId::Paired(number) | BattleId::Added(number) => {
                self.t("game-name").with("number", number).to_string()
            }
        }
    }

    /// The language in the words that suit that kind of battle.
    pub fn lang_for(&self, id: &BattleId) -> Language {
        if matches!(id, BattleId::At(_)) { self.lang } else { self.lang.for_a_game() }
    }

    /// A message that names a battle as `$place`.
    pub fn about_battle(&self, key: &str, id: &BattleId) -> Message {
        self.lang_for(id).t(key).with("place", self.battle_by_id(id))
    }

    pub fn battle_title(&self, pairing: &Pairing) -> Message {
        self.lang_for(&pairing.id()).t("battle-title").with("stakes", self.battle_name(pairing))
    }

    /// `Dry Field (40) → Owl Wood (32)`.
    pub fn route(&self, order: &Order) -> String {
        match order {
            Order::Fortify { at } => self.place(at),
            _ => format!("{} → {}", self.place(&order.start()), self.place(&order.target())),
        }
    }

    pub fn order(&self, order: &Order) -> String {
        let key = if matches!(order, Order::Move { stance: Stance::Assault, .. }) { "order-assault" } else { "order" };
        self.lang
            .t(key)
            .with("verb", self.lang.named("verb", order.verb()))
            .with("route", self.route(order))
            .to_string()
    }

    pub fn side(&self, side: &Side) -> String {
        match side {
            Side::Player(seat) => self.army(seat).into(),
            Side::Locals => self.lang.t("side-locals").to_string(),
        }
    }

    /// The names of the people who speak for those sides of a battle.
    pub fn people(&self, pairing: &Pairing, sides: &[Side]) -> String {
        let name = |side: &Side| match (side, &pairing.militia) {
            (Side::Player(seat), _) => {
                pairing.stand_ins.get(seat).map_or(self.person(seat), |member| self.member_name(member)).into()
            }
            (Side::Locals, Some(member)) => self.member_name(member).into(),
            (Side::Locals, None) => self.t("role-curator").to_string(),
        };
        sides.iter().map(name).collect::<Vec<String>>().join(", ")
    }

    pub fn sides(&self, pairing: &Pairing) -> String {
        let armies = |side: BTreeSet<SeatId>| side.iter().map(|seat| self.army(seat)).collect::<Vec<_>>().join(" + ");
        let sides = pairing.grouped_sides().into_iter().map(armies);
        sides
            .chain(pairing.locals.map(|_| self.side(&Side::Locals)))
            .collect::<Vec<_>>()
            .join(&format!(" {} ", self.t("sides-against")))
    }

    pub fn verdict(&self, verdict: &Verdict) -> String {
        match verdict {
            Verdict::Won(Side::Player(seat)) => self.lang.t("verdict-won").with("army", self.army(seat)),
            Verdict::Won(Side::Locals) => self.lang.t("verdict-locals"),
            Verdict::Draw => self.lang.t("verdict-draw"),
            Verdict::Void => self.lang.t("verdict-void"),
            Verdict::Carried => self.lang.t("verdict-carried"),
        }
        .to_string()
    }

    /// It names the whole of a winning side.
    pub fn verdict_in(&self, pairing: &Pairing, verdict: &Verdict) -> String {
        match verdict {
            Verdict::Won(side @ Side::Player(_)) => {
                self.t("verdict-won").with("army", self.whole_side(pairing, side)).to_string()
            }
            _ => self.verdict(verdict),
        }
    }

    /// With the victory points, if it has them: `Scrap Kings won, 62–40`.
    pub fn result(&self, battle: &Battle, verdict: &Verdict) -> String {
        let mut points: Vec<_> = battle.victory_points.iter().map(|&(_, points)| points).collect();
        points.sort_by_key(|&points| std::cmp::Reverse(points));
        let points: Vec<_> = points.iter().map(i32::to_string).collect();
        let verdict_text = self.verdict_in(&battle.pairing, verdict);
        let agrees = !points.is_empty() && battle.outcome_follows_points(*verdict);
        if agrees { format!("{verdict_text}, {}", points.join("–")) } else { verdict_text }
    }

    /// With the allies that it has (K2).
    pub fn whole_side(&self, pairing: &Pairing, side: &Side) -> String {
        let Side::Player(seat) = *side else { return self.side(side) };
        let allies = pairing.sides.iter().filter(|&&other| pairing.are_allies(seat, other));
        allies.map(|ally| self.army(ally)).collect::<Vec<_>>().join(" + ")
    }

    pub fn progress(&self, battle: &Battle, progress: &Progress) -> String {
        match progress {
            Progress::Unplayed if battle.needs_militia() && battle.pairing.militia.is_none() => {
                self.lang.t("progress-no-militia")
            }
            Progress::Unplayed => self.lang.t("progress-unplayed"),
            Progress::Reported { verdict, confirms_at } => {
                let reporter = battle.report.as_ref().map(|report| self.side(&report.by)).unwrap_or_default();
                let message = match confirms_at {
                    _ if battle.awaits_curator() => self.lang.t("progress-awaits-curator"),
                    Some(time) if !self.view.paused => {
                        self.lang.t("progress-reported").with("time", time::when(self, time))
                    }
                    _ => self.lang.t("progress-awaits-answer"),
                };
                message.with("verdict", self.result(battle, verdict)).with("side", reporter)
            }
            Progress::Disputed if battle.disputes.is_empty() => self.lang.t("progress-claimed"),
            Progress::Disputed => self.lang.t("progress-disputed"),
            Progress::Settled(settlement) => {
                self.lang.word("settled", &settlement.by).with("verdict", self.result(battle, &settlement.verdict))
            }
        }
        .to_string()
    }
}
