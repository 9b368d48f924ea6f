//! Who may make campaigns, and how many they have made.

use rules::campaign::Instant;

use super::{AccountId, Connection, Result};

pub struct CampaignMakers {
    /// Without it anyone with an account may, and `chosen` is only remembered.
    pub only_chosen: bool,
    pub chosen: Vec<AccountId>,
}

impl CampaignMakers {
    pub fn include(&self, account: AccountId) -> bool {
        !self.only_chosen || self.chosen.contains(&account)
    }
}

pub async fn load(db: &mut Connection) -> Result<CampaignMakers> {
    let row = sqlx::query!(
        r#"select exists (select from site_settings where only_chosen_make_campaigns) as "only_chosen!",
                  array(select id from accounts where chosen_to_make_campaigns) as "chosen!""#
    );
    let row = row.fetch_one(db).await?;
    Ok(CampaignMakers { only_chosen: row.only_chosen, chosen: row.chosen.into_iter().map(AccountId).collect() })
}

pub async fn save(db: &mut Connection, makers: &CampaignMakers) -> Result<()> {
    let chosen: Vec<_> = makers.chosen.iter().map(|account| account.0).collect();
    sqlx::query!(
        "with chosen as (
             update accounts set chosen_to_make_campaigns = id = any($2) where chosen_to_make_campaigns <> (id = any($2)))
         insert into site_settings (only_chosen_make_campaigns) values ($1)
         on conflict (singleton) do update set only_chosen_make_campaigns = $1",
        makers.only_chosen,
        &chosen,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Holds off the account's other new campaigns until the transaction ends. A campaign's maker is its first member.
pub async fn count_made_since(db: &mut Connection, account: AccountId, since: Instant) -> Result<i64> {
    sqlx::query!("select id from accounts where id = $1 for no key update", account.0).fetch_one(&mut *db).await?;
    let count = sqlx::query_scalar!(
        r#"select count(*) as "count!" from campaigns c join members m on m.campaign_id = c.id
           where m.number = 1 and m.account_id = $1 and c.created_at > $2"#,
        account.0,
        since,
    );
    Ok(count.fetch_one(db).await?)
}
