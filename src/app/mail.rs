//! An account's e-mail address, and the two ways to a forgotten password: by e-mail, and by the admin.

use sha2::{Digest, Sha256};

use super::accounts::name_key;
use super::{
    Account, AccountNews, App, Channel, FailedMessage, Mailbox, Reset, Result, SiteError, Subscription, Token,
};
use crate::app::accounts::{self, Credentials};
use crate::app::admins;
use crate::store::outbox::Content;
use crate::store::{self, AccountId, Connection};

/// In the span that wrong passwords are counted over.
const MAILS_FOR_AN_ACCOUNT: i32 = 3;
const REQUESTS_FROM_AN_ADDRESS: i32 = 20;

pub async fn subscription(app: &App, account: &Account) -> Result<Option<Subscription>> {
    Ok(store::mailboxes::of(&mut *app.pool.acquire().await?, account.id).await?)
}

/// It takes the password, as whoever reads that mailbox can set another. Nothing changes until it is confirmed.
pub async fn propose_mailbox(app: &App, current: &Credentials, mailbox: Mailbox, address: &str) -> Result<()> {
    let account = accounts::authenticate(app, current, address).await?;
    limit_mail(app, &format!("mailbox {:?}", account.id), MAILS_FOR_AN_ACCOUNT).await?;
    let mut tx = app.pool.begin().await?;
    store::outbox::discard_failed_confirmations(&mut tx, account.id).await?;
    send_account_news(app, &mut tx, account.id, mailbox, AccountNews::ConfirmAddress).await?;
    Ok(tx.commit().await?)
}

pub async fn failed_confirmation(app: &App, account: &Account) -> Result<Option<(Mailbox, FailedMessage)>> {
    Ok(store::outbox::failed_confirmation(&app.pool, account.id).await?)
}

pub async fn confirm_mailbox(app: &App, link: &Token) -> Result<()> {
    let mut tx = app.pool.begin().await?;
    let (account, mailbox) =
        store::mailboxes::spend_link(&mut tx, &link.hash(), app.now()).await?.ok_or(SiteError::LinkExpired)?;
    drop_mailbox(app, &mut tx, account, Some(&mailbox)).await?;
    store::mailboxes::insert(&mut tx, account, &mailbox, &Token::random().to_string()).await?;
    Ok(tx.commit().await?)
}

pub async fn set_reminders(app: &App, account: &Account, language: &str, reminders: bool) -> Result<()> {
    Ok(store::mailboxes::set_reminders(&app.pool, account.id, language, reminders).await?)
}

pub async fn switch_reminders_off(app: &App, token: &Token) -> Result<()> {
    let known = store::mailboxes::switch_off(&app.pool, &token.to_string()).await?;
    if known { Ok(()) } else { Err(SiteError::LinkExpired.into()) }
}

pub async fn forget_mailbox(app: &App, account: &Account) -> Result<()> {
    let mut tx = app.pool.begin().await?;
    drop_mailbox(app, &mut tx, account.id, None).await?;
    Ok(tx.commit().await?)
}

/// The old address is told, and the password links that it may have been sent stop working.
async fn drop_mailbox(app: &App, db: &mut Connection, account: AccountId, new: Option<&Mailbox>) -> Result<()> {
    let Some(Subscription { mailbox: old, .. }) = store::mailboxes::of(db, account).await? else { return Ok(()) };
    store::mailboxes::delete(db, account).await?;
    if new.is_none_or(|new| new.address != old.address) {
        store::accounts::spend_links(db, Some(account), &[]).await?;
        send_account_news(app, db, account, old, AccountNews::AddressDropped).await?;
    }
    Ok(())
}

/// `who` is a name or an e-mail address. The answer is the same whether or not anybody has it.
pub async fn mail_password_link(app: &App, who: &str, address: &str) -> Result<()> {
    limit_mail(app, &format!("forgot {address}"), REQUESTS_FROM_AN_ADDRESS).await?;
    let found = store::mailboxes::find(&mut *app.pool.acquire().await?, &name_key(who)).await?;
    for (account, mailbox) in found {
        if accounts::check_login_limit(app, &Sha256::digest(format!("forgot {account:?}")), MAILS_FOR_AN_ACCOUNT)
            .await?
        {
            send_account_news(app, &mut *app.pool.acquire().await?, account, mailbox, AccountNews::PasswordLink)
                .await?;
        }
    }
    Ok(())
}

/// By an admin, or with none on the command line. The account's owner is told. The same link again does nothing.
pub async fn issue_password_link(app: &App, name: &str, admin: Option<&Account>, link: &Token) -> Result<()> {
    let account = accounts::named(app, name).await?;
    if let Some(admin) = admin {
        admins::require_in_reach(app, admin.id, &account).await?;
    }
    let reset = Reset { at: app.now(), admin: admin.map(|admin| admin.name.clone()) };
    let mut tx = app.pool.begin().await?;
    if store::accounts::link(&mut tx, &link.hash(), reset.at).await?.is_some() {
        return Ok(());
    }
    let issuer = admin.map_or(store::accounts::Issuer::Site, |admin| store::accounts::Issuer::Admin(admin.id));
    store::accounts::insert_link(
        &mut tx,
        &link.hash(),
        Some(account.id),
        issuer,
        reset.at + super::accounts::LINK_LIFE,
    )
    .await?;
    store::resets::insert(&mut tx, account.id, &reset).await?;
    tell_owner(app, &mut tx, account.id, AccountNews::LinkIssued { admin: reset.admin }).await?;
    Ok(tx.commit().await?)
}

/// Latest first. Reading them ends this session's warning.
pub async fn read_resets(app: &App, account: &Account, session: &Token) -> Result<Vec<Reset>> {
    Ok(store::resets::read(&app.pool, account.id, &session.hash()).await?)
}

async fn limit_mail(app: &App, subject: &str, limit: i32) -> Result<()> {
    if accounts::check_login_limit(app, &Sha256::digest(subject), limit).await? {
        Ok(())
    } else {
        Err(SiteError::TooManyMails.into())
    }
}

/// Does nothing if the account has no e-mail address.
pub(super) async fn tell_owner(app: &App, db: &mut Connection, account: AccountId, news: AccountNews) -> Result<()> {
    let Some(Subscription { mailbox, .. }) = store::mailboxes::of(db, account).await? else { return Ok(()) };
    send_account_news(app, db, account, mailbox, news).await
}

async fn send_account_news(
    app: &App,
    db: &mut Connection,
    account: AccountId,
    mailbox: Mailbox,
    news: AccountNews,
) -> Result<()> {
    Ok(store::outbox::insert(db, Channel::Email, (None, Some(account)), &Content::Account(mailbox, news), app.now())
        .await?)
}
