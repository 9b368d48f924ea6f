//! Armies for the table, in the notation `hq 100`, `troops 120 vehicle`. Units are numbered from 1 as they are listed.

use super::*;
use crate::dice::Face;

pub const RED_SIDE: Side = Side::Player(RED);
pub const BLUE_SIDE: Side = Side::Player(BLUE);
pub const RED_WON: Verdict = Verdict::Won(RED_SIDE);
/// Unit 1 is the hero.
pub const HOST: [&str; 6] = ["hq 150", "hq 100", "troops 100", "troops 110", "troops 120", "heavy_support 201 vehicle"];

pub fn profile(text: &str) -> Profile {
    let words: Vec<_> = text.split(' ').collect();
    let role = words[0].parse().unwrap();
    let points = words[1].parse().unwrap();
    Profile { vehicle: words.contains(&"vehicle"), models: 10, painted: 10, ..Profile::new(text.into(), role, points) }
}

pub fn pick(ids: &[i32]) -> Selection {
    Selection { units: ids.iter().map(|&id| (UnitId(id), Detachment::Main)).collect(), ..Selection::default() }
}

/// Units with the real dice that they rolled.
pub fn destroyed(units: &[(i32, i32)]) -> ReportedLosses {
    let destroyed = units.iter().map(|&(id, pips)| (UnitId(id), Face::try_from(pips).ok()));
    ReportedLosses { destroyed: destroyed.collect(), ..ReportedLosses::default() }
}

pub fn settled(verdict: Verdict, by: SettledBy) -> Progress {
    Progress::Settled(Settlement { verdict, by })
}

/// The front, with an army and 200 in the bank on each side. Its players roll real dice.
pub fn armed() -> TestCampaign {
    front().army(RED, &HOST).army(BLUE, &HOST).ruled(|rules| rules.players_roll = true)
}

/// Red attacks blue in 3, for 1250 points.
pub fn at_war() -> TestCampaign {
    armed().orders(RED, ["attack 2 3"]).resolve()
}

/// Red has battles in 2, 3 and 5, and blue in all three as well.
pub fn on_three_fronts() -> TestCampaign {
    let table =
        armed().with(|campaign| [5, 6].into_iter().for_each(|id| campaign.board[at(id)].owner = Some(solo(BLUE))));
    table.orders(RED, ["attack 2 3", "attack 1 5"]).orders(BLUE, ["attack 6 2"]).resolve()
}

impl TestCampaign {
    pub fn army(mut self, seat: SeatId, units: &[&str]) -> TestCampaign {
        Arc::make_mut(&mut self.campaign.rules).armies = true;
        let player = self.campaign.player_mut(seat);
        player.army.units = (1..).map(UnitId).zip(units.iter().map(|text| Unit::new(profile(text)))).collect();
        player.army.units.get_mut(&UnitId(1)).unwrap().set_rank(Rank::Hero);
        player.army.approved = true;
        player.army.salt = format!("salt{seat}");
        player.bank = 200;
        self
    }

    pub fn ruled(self, change: impl FnOnce(&mut ArmyRules)) -> TestCampaign {
        self.with(|campaign| change(&mut Arc::make_mut(&mut campaign.rules).army))
    }

    pub fn with_unit(self, seat: SeatId, id: i32, change: impl FnOnce(&mut Unit)) -> TestCampaign {
        self.with(|campaign| change(campaign.player_mut(seat).army.units.get_mut(&UnitId(id)).unwrap()))
    }

    pub fn with_xp(self, seat: SeatId, xp: Points) -> TestCampaign {
        self.with_unit(seat, 1, |hero| hero.character.as_mut().unwrap().xp = xp)
    }

    pub fn unit(&self, seat: SeatId, id: i32) -> &Unit {
        &self.campaign.players[&seat].army.units[&UnitId(id)]
    }

    pub fn character(&self, seat: SeatId, id: i32) -> &Character {
        self.unit(seat, id).character.as_ref().unwrap()
    }

    pub fn bank(&self, seat: SeatId) -> Points {
        self.campaign.players[&seat].bank
    }

    pub fn edit(&mut self, seat: SeatId, edit: ArmyEdit) -> Result<(), RuleError> {
        let revision = self.campaign.players[&seat].army.revision;
        self.apply(member(seat), Command::EditArmy { seat, revision, edit })
    }

    pub fn shop(&mut self, seat: SeatId, purchases: &[Purchase]) -> Result<(), RuleError> {
        let revision = self.campaign.players[&seat].army.revision;
        self.step(member(seat), TurnCommand::Shop { seat, revision, purchases: purchases.into() })
    }

    pub fn prepare(&mut self, seat: SeatId, id: i32, preparation: Preparation) -> Result<(), RuleError> {
        let revision = self.battle_at(id).revision;
        self.step(member(seat), TurnCommand::Prepare { battle: battle_for(id), revision, seat, preparation })
    }

    pub fn field(&mut self, seat: SeatId, id: i32, units: &[i32]) -> Result<(), RuleError> {
        self.prepare(seat, id, Preparation::Field { selection: pick(units), knows_last: true })
    }

    pub fn errors(&self, seat: SeatId, id: i32, selection: &Selection) -> Vec<RosterError> {
        let view = self.view(member(seat));
        view.roster_rules(view.battle(battle_for(id)).unwrap(), seat).unwrap().check(selection)
    }

    /// Both field the hero and two Troops, unless they have a roster in, and red reports.
    pub fn reported(mut self, id: i32, verdict: Verdict, red: &[(i32, i32)], blue: &[(i32, i32)]) -> TestCampaign {
        for seat in [RED, BLUE] {
            if !self.battle_at(id).rosters.contains_key(&seat) {
                self.field(seat, id, &[1, 3, 4]).unwrap();
            }
        }
        let losses = [(RED, destroyed(red)), (BLUE, destroyed(blue))].into();
        self.apply_result_action(member(RED), id, ResultAction::Report(RED_SIDE, verdict, losses)).unwrap();
        self.see_reports(BLUE);
        self
    }

    pub fn fought(self, id: i32, verdict: Verdict, red: &[(i32, i32)], blue: &[(i32, i32)]) -> TestCampaign {
        let mut table = self.reported(id, verdict, red, blue);
        table.apply_result_action(member(BLUE), id, ResultAction::Confirm(BLUE_SIDE)).unwrap();
        table
    }

    pub fn arrange(&mut self, seat: SeatId, id: i32, date_action: DateAction) -> Result<(), RuleError> {
        self.step(member(seat), TurnCommand::Arrange { battle: battle_for(id), side: Side::Player(seat), date_action })
    }
}
