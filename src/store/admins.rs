//! Who is an admin, and who made them one.

use super::{AccountId, Connection, Pool, Result};

/// An admin's account, and those of the admins who appointed it. Empty for somebody who is no admin.
pub async fn with_appointers(pool: &Pool, admin: AccountId) -> Result<Vec<AccountId>> {
    let accounts = sqlx::query_scalar!(
        r#"select unnest(id || appointed_by) as "id!" from accounts where id = $1 and admin"#,
        admin.0
    );
    Ok(accounts.fetch_all(pool).await?.into_iter().map(AccountId).collect())
}

/// All of them. None can stop being one until the transaction ends.
pub async fn lock(db: &mut Connection) -> Result<Vec<AccountId>> {
    let admins = sqlx::query_scalar!("select id from accounts where admin order by id for no key update");
    Ok(admins.fetch_all(db).await?.into_iter().map(AccountId).collect())
}

/// Does nothing to somebody who is an admin already.
pub async fn appoint(pool: &Pool, account: AccountId, by: AccountId) -> Result<()> {
    sqlx::query!(
        "update accounts set admin = true, appointed_by = (select id || appointed_by from accounts where id = $2)
         where id = $1 and not admin and not deleted",
        account.0,
        by.0,
    )
    .execute(pool)
    .await?;
    Ok(())
}

/// The password links that they have issued stop working.
pub async fn dismiss(db: &mut Connection, admin: AccountId) -> Result<()> {
    sqlx::query!(
        "with links as (delete from one_time_links where admin_id = $1) update accounts set admin = false where id = $1",
        admin.0
    )
    .execute(db)
    .await?;
    Ok(())
}
