//! Seats whose players have no account, and come in by a private link.

use super::{Access, Asker, Denial, Device, Failure, Result, Site, Token};
use crate::rules::campaign::{Command, Instant, MemberId, SeatId};
use crate::store::{feeds, seat_links};

fn holder(access: &Access, seat: SeatId) -> Result<MemberId> {
    Ok(access.view.holder(seat).ok_or(Failure::NotFound)?.0)
}

impl Site {
    /// Any earlier link of the seat stops working, on every device.
    pub async fn issue_seat_link(&self, access: &Access, seat: SeatId) -> Result<Token> {
        let token = Token::random();
        self.relink(access, seat, Command::IssueLink(seat), Some(&token)).await?;
        Ok(token)
    }

    pub async fn revoke_seat_link(&self, access: &Access, seat: SeatId) -> Result<()> {
        self.relink(access, seat, Command::RevokeLink(seat), None).await
    }

    async fn relink(&self, access: &Access, seat: SeatId, command: Command, new: Option<&Token>) -> Result<()> {
        let (id, member) = (access.listing.id, holder(access, seat)?);
        let mut change = self.change(access, &access.asker).await?;
        change.apply(command).await?;
        seat_links::revoke(&mut change.tx, id, member).await?;
        feeds::replace(&mut change.tx, id, member, None).await?;
        if let Some(token) = new {
            seat_links::insert(&mut change.tx, &token.hash(), id, member, change.now).await?;
        }
        change.commit().await
    }

    /// The seat that a link opens, and its campaign as the asker sees it. Looking is not yet using.
    /// No other member gets in this way while signed in, a sealed curator least of all (S2).
    pub async fn seat_link(&self, link: &Token, asker: Asker) -> Result<(Access, SeatId)> {
        let (slug, member) = seat_links::find(&self.pool, &link.hash()).await?.ok_or(Denial::LinkExpired)?;
        let access = self.enter_unchecked(&slug, asker).await?;
        if access.view.viewer.member.is_some_and(|own| own != member) {
            return Err(Denial::AnothersLink.into());
        }
        let seat = access.view.members.get(&member).and_then(|member| member.seat).ok_or(Denial::LinkExpired)?;
        Ok((access, seat))
    }

    /// Puts a device on the link's record, which lets it play the seat.
    pub async fn open_seat(&self, link: &Token, device: &Token, label: &str) -> Result<()> {
        Ok(seat_links::insert_device(&self.pool, &device.hash(), &link.hash(), label, self.now()).await?)
    }

    pub async fn close_seat(&self, device: &Token) -> Result<()> {
        Ok(seat_links::sign_out_device(&self.pool, &device.hash()).await?)
    }

    /// When a guest's working link was issued, and every device that has used one. For that guest and for curators.
    pub async fn seat_link_record(
        &self,
        access: &Access,
        seat: SeatId,
    ) -> Result<Option<(Option<Instant>, Vec<Device>)>> {
        let Ok(member) = holder(access, seat) else { return Ok(None) };
        let (id, viewer) = (access.listing.id, access.view.viewer);
        if !access.view.members[&member].guest || !(viewer.curator || viewer.seat == Some(seat)) {
            return Ok(None);
        }
        Ok(Some(seat_links::record(&self.pool, id, member).await?))
    }
}
