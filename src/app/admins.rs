//! Making and unmaking admins, and whom an admin may let into an account (S6).
//!
//! A second admin might be the first under another name. So an admin's rivals are also those of whoever appointed them.

use super::{Account, AccountId, App, Result, SiteError};
use crate::store::{self, Connection};

pub async fn appoint(app: &App, by: &Account, account: &Account) -> Result<()> {
    Ok(store::admins::appoint(&app.pool, account.id, by.id).await?)
}

/// An admin can stand down, and can dismiss those whom they have appointed.
pub async fn may_dismiss(app: &App, by: &Account, admin: &Account) -> Result<bool> {
    Ok(store::admins::with_appointers(&app.pool, admin.id).await?.contains(&by.id))
}

pub async fn dismiss(app: &App, by: &Account, admin: &Account) -> Result<()> {
    if admin.admin && !may_dismiss(app, by, admin).await? {
        return Err(SiteError::NotTheirAppointer.into());
    }
    let mut tx = app.pool.begin().await?;
    require_another(&mut tx, admin).await?;
    store::admins::dismiss(&mut tx, admin.id).await?;
    Ok(tx.commit().await?)
}

pub(super) async fn require_another(db: &mut Connection, leaving: &Account) -> Result<()> {
    if store::admins::lock(db).await? == [leaving.id] { Err(SiteError::LastAdmin.into()) } else { Ok(()) }
}

/// Those whom an admin may not let in alone: their rivals. If they have any, also every other admin, whose account
/// would let those rivals in.
pub async fn out_of_reach(app: &App, admin: AccountId) -> Result<Vec<AccountId>> {
    let mut accounts = store::accounts::rivals(&app.pool, admin).await?;
    if !accounts.is_empty() {
        let all = store::accounts::all(&mut *app.pool.acquire().await?).await?;
        accounts.extend(all.into_iter().filter(|other| other.admin).map(|other| other.id));
    }
    accounts.retain(|&account| account != admin);
    Ok(accounts)
}

pub(super) async fn require_in_reach(app: &App, admin: AccountId, account: &Account) -> Result<()> {
    if out_of_reach(app, admin).await?.contains(&account.id) { Err(SiteError::Rival.into()) } else { Ok(()) }
}
