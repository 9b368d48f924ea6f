//! Rulings that need the history: taking back a publication, and changing an older result (S4).

use super::{Access, Failure, Result, Site};
use crate::rules::campaign::{Command, Consequence, Correction, Published, Refusal, Revised, TurnNumber};
use crate::store::history;

/// A command that may hold secrets, and so can only be previewed or carried out.
pub struct Motion(Command);

impl Motion {
    pub fn correct(count: i32, correction: Correction, reason: String) -> Motion {
        Motion(Command::Correct { count, correction, reason })
    }
}

impl Access {
    pub fn foresee(&self, Motion(command): Motion) -> Result<Vec<Consequence>> {
        let member = self.view.viewer.member.ok_or(Failure::NotFound)?;
        Ok(self.loaded.campaign.foresee(member, command, self.view.now)?)
    }
}

impl Site {
    pub async fn carry_out(&self, access: &Access, Motion(command): Motion) -> Result<()> {
        self.act(access, command).await
    }

    pub async fn taking_back(&self, access: &Access, which: (TurnNumber, Published), reason: String) -> Result<Motion> {
        let snapshot = history::snapshot(&self.pool, access.listing.id, which).await?;
        let (before, story) = snapshot.ok_or(Refusal::NotRetractable)?;
        Ok(Motion(Command::TakeBack { before: Box::new(before), story, reason }))
    }

    pub async fn revising(&self, access: &Access, count: i32, revised: Revised, reason: String) -> Result<Motion> {
        let chapter = history::chapters(&self.pool, access.listing.id, revised.turn, revised.turn).await?.pop();
        let closing = chapter.and_then(|chapter| chapter.summary).ok_or(Refusal::NoSuchThing)?.closing;
        let snapshot = history::snapshot(&self.pool, access.listing.id, (revised.turn, Published::Summary)).await?;
        let board = snapshot.ok_or(Refusal::NoSuchThing)?.0.board;
        Ok(Motion::correct(count, Correction::Result { revised, closing: Box::new(closing), board }, reason))
    }
}
