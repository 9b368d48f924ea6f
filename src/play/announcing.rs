//! A campaign's chats, what has failed to reach them, and its members' calendars.

use super::{Access, Asker, Channel, Chat, Denial, Failure, Result, Setback, Site, Token};
use crate::rules::campaign::Announcement;
use crate::store::outbox::{self, Content};
use crate::store::{chats, feeds};

impl Site {
    /// Empty for anyone but a curator. The tokens are left out.
    pub async fn chats(&self, access: &Access) -> Result<Vec<Chat>> {
        let chats =
            if access.view.viewer.curator { chats::all(&self.pool, access.listing.id).await? } else { Vec::new() };
        Ok(chats.into_iter().map(|chat| Chat { token: String::new(), ..chat }).collect())
    }

    /// What had failed to reach the old chat goes to the new one, followed by a greeting.
    pub async fn connect_chat(&self, access: &Access, chat: &Chat) -> Result<()> {
        let mut change = self.curating(access).await?;
        let (id, greeting) = (change.listing.id, Content::Announcement(Announcement::Greeting));
        chats::save(&mut change.tx, id, chat).await?;
        outbox::discard_content(&mut change.tx, id, chat.channel, &greeting).await?;
        outbox::retry(&mut change.tx, id, chat.channel, change.now).await?;
        outbox::insert(&mut change.tx, chat.channel, (Some(id), None), &greeting, change.now).await?;
        change.commit().await
    }

    pub async fn disconnect_chat(&self, access: &Access, channel: Channel) -> Result<()> {
        let mut change = self.curating(access).await?;
        chats::delete(&mut change.tx, change.listing.id, channel).await?;
        outbox::discard(&mut change.tx, change.listing.id, channel).await?;
        change.commit().await
    }

    /// Empty for anyone but a curator.
    pub async fn setbacks(&self, access: &Access) -> Result<Vec<Setback>> {
        Ok(if access.view.viewer.curator { outbox::setbacks(&self.pool, access.listing.id).await? } else { Vec::new() })
    }

    /// Tries a channel's unsent messages again at once, or else drops them.
    pub async fn clear_setback(&self, access: &Access, channel: Channel, retry: bool) -> Result<()> {
        let mut change = self.curating(access).await?;
        if retry {
            outbox::retry(&mut change.tx, change.listing.id, channel, change.now).await?;
        } else {
            outbox::discard(&mut change.tx, change.listing.id, channel).await?;
        }
        change.commit().await
    }

    pub async fn feed(&self, access: &Access) -> Result<Option<String>> {
        Ok(feeds::token(&self.pool, access.listing.id, access.view.viewer.member.ok_or(Failure::NotFound)?).await?)
    }

    /// The member's old link stops working.
    pub async fn renew_feed(&self, access: &Access) -> Result<()> {
        let mut change = self.change(access, &access.asker).await?;
        let member = change.member()?;
        feeds::replace(&mut change.tx, change.listing.id, member, Some(&Token::random().to_string())).await?;
        change.commit().await
    }

    /// For reading only: the way in is nobody's, so it can change nothing.
    pub async fn enter_by_feed(&self, token: &Token) -> Result<Access> {
        let (slug, member) = feeds::find(&self.pool, &token.to_string()).await?.ok_or(Denial::LinkExpired)?;
        let mut listing = Asker::default().listing(&mut *self.pool.acquire().await?, &slug).await?;
        listing.member = Some(member);
        self.look(listing, Asker::default()).await
    }
}
