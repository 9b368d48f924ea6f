//! Published battles: garrisons (C3), and reporting, confirming, disputing and ruling (B6).

use std::collections::BTreeSet;

use super::{Act, Done, require};
use crate::rules::campaign::{
    Battle, Change, Dispute, Entry, LocationId, Progress, Refusal, Report, Side, Verdict, Word,
};

impl Act<'_> {
    fn battle(&self, id: LocationId) -> Done<&Battle> {
        self.published()?;
        self.campaign.turn.battles.get(&id).ok_or(Refusal::NoSuchThing)
    }

    fn unplayed_battle(&self, id: LocationId) -> Done<&Battle> {
        let battle = self.battle(id)?;
        match battle.progress(&self.campaign.rules, self.now) {
            Progress::Unplayed => Ok(battle),
            Progress::Settled(_) => Err(Refusal::AlreadySettled),
            Progress::Reported { .. } | Progress::Disputed => Err(Refusal::AlreadyReported),
        }
    }

    fn replace(&mut self, battle: Battle) {
        self.campaign.turn.battles.insert(battle.pairing.id(), battle);
    }

    pub(super) fn amend_battle(&mut self, id: LocationId, change: Change) -> Done {
        self.curator()?;
        let mut battle = self.unplayed_battle(id)?.clone();
        let interested = self.interested(|curator| battle.pairing.involves(curator))?;
        self.campaign.check_change(&battle.pairing, change)?;
        match change {
            Change::Points(points) => battle.pairing.set_points(points),
            Change::Militia(member) if battle.needs_militia() => battle.pairing.militia = Some(member),
            Change::Militia(_) => return Err(Refusal::NoMilitiaNeeded),
            Change::MergeWith(_) => return Err(Refusal::AlreadyPublished),
        }
        self.replace(battle);
        self.log_ruling(Entry::Amended { battle: id, change }, interested);
        Ok(())
    }

    pub(super) fn call_garrison(&mut self, city: LocationId) -> Done {
        let at_stake = self.campaign.turn.battles.iter().find(|(_, battle)| battle.pairing.stakes.contains(&city));
        let mut battle = self.unplayed_battle(*at_stake.ok_or(Refusal::NoSuchThing)?.0)?.clone();
        let location = &self.campaign.board[city];
        self.own_player(location.owner.ok_or(Refusal::NoGarrison)?)?;
        require(location.has_garrison(), Refusal::NoGarrison)?;
        self.campaign.board[city].garrison_spent = true;
        battle.garrisons.insert(city);
        self.replace(battle);
        Ok(())
    }

    pub(super) fn say(&mut self, id: LocationId, revision: i32, word: Word) -> Done {
        let mut battle = self.battle(id)?.clone();
        let progress = battle.progress(&self.campaign.rules, self.now);
        if let Word::Report(side, _) | Word::Confirm(side) | Word::Dispute(side, _) = word {
            let own =
                battle.side_of(self.by) == Some(side) || (self.by.sees_all() && battle.witnesses().contains(&side));
            require(own, Refusal::NotYourBattle)?;
            require(progress.settlement().is_none(), Refusal::AlreadySettled)?;
        }
        require(revision == battle.revision, Refusal::Stale)?;

        match word {
            Word::Report(by, verdict) => {
                require(verdict != Verdict::Void && battle.admits(verdict), Refusal::NotASide)?;
                let standing = battle.report.as_ref().filter(|report| report.by != by && report.dispute.is_none());
                require(standing.is_none(), Refusal::AlreadyReported)?;
                battle.report = Some(Report { verdict, by, at: self.now, confirmed: BTreeSet::new(), dispute: None });
                battle.revision += 1;
            }
            Word::Confirm(side) => {
                let report = battle.report_to_answer(side)?;
                report.confirmed.insert(side);
                report.dispute.take_if(|dispute| dispute.by == side);
            }
            Word::Dispute(by, reason) => {
                let report = battle.report_to_answer(by)?;
                report.confirmed.remove(&by);
                report.dispute = Some(Dispute { by, reason });
            }
            Word::Rule { verdict, reason } => {
                let interested =
                    self.interested(|curator| battle.pairing.involves(curator) || battle.side_of(curator).is_some())?;
                require(battle.admits(verdict), Refusal::NotASide)?;
                battle.ruling = Some(verdict);
                battle.revision += 1;
                self.log_ruling(Entry::Ruled { battle: id, verdict, reason }, interested);
            }
        }
        self.replace(battle);
        Ok(())
    }
}

impl Battle {
    fn admits(&self, verdict: Verdict) -> bool {
        !matches!(verdict, Verdict::Won(winner) if !self.contenders().contains(&winner))
    }

    fn report_to_answer(&mut self, side: Side) -> Done<&mut Report> {
        self.report.as_mut().filter(|report| report.by != side).ok_or(Refusal::NothingReported)
    }
}
