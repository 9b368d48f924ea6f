//! Renaming and deleting an account, with all that follows in its campaigns and games. And a copy of its data.

use rules::campaign::{Command, Stage};
use rules::text::look_alike;

use super::accounts::{Credentials, name_key};
use super::{Account, AccountNews, App, Result, SiteError};
use crate::app::access::{self, CampaignAccess};
use crate::app::fleet::lobby;
use crate::app::{accounts, admins, commands, mail};
use crate::store;

/// What stands in the way of deleting an account, and what deleting it would do. Each list has campaigns' names.
pub struct DeletionEffects {
    pub is_last_admin: bool,
    /// Those that would be left with people in them and no curator.
    pub only_curator_of: Vec<String>,
    /// Those under way in which it has an army, also in the archive, as they can be brought back.
    /// Only its owner may give that up.
    pub plays_in: Vec<String>,
    /// Those that have not started and have nobody else in them. They go with it.
    pub alone_in: Vec<String>,
    /// The games of Last Fleet in which a bot would take its seat.
    pub games: Vec<String>,
}

pub async fn own_data(app: &App, account: &Account) -> Result<serde_json::Value> {
    Ok(store::personal_data::read(&app.pool, account.id).await?)
}

/// Its owner is told by e-mail, and each of its campaigns by its log.
pub async fn rename(app: &App, admin: &Account, account: &Account, name: &str) -> Result<()> {
    if name == account.name {
        return Ok(());
    }
    let campaigns = store::directory::joined_by(&app.pool, account.id).await?;
    let mut tx = app.pool.begin().await?;
    accounts::require_free_name(&mut tx, name, Some(account.id)).await?;
    for row in campaigns {
        let Some(member) = row.member else { continue };
        commands::change_from_outside(app, &mut tx, row.id, |campaign, now| {
            if campaign.members.values().any(|other| other.guest && !other.gone && look_alike(&other.name, name)) {
                return Err(SiteError::NameTaken.into());
            }
            Ok(campaign.rename_member(member, name, &admin.name, now)?)
        })
        .await?;
    }
    if !store::accounts::rename(&mut tx, account.id, name, &name_key(name)).await? {
        return Err(SiteError::NameTaken.into());
    }
    mail::tell_owner(app, &mut tx, account.id, AccountNews::Renamed { admin: admin.name.clone() }).await?;
    Ok(tx.commit().await?)
}

fn has_others(access: &CampaignAccess, test: fn(&rules::campaign::Member) -> bool) -> bool {
    access.view.members.iter().any(|(&id, other)| Some(id) != access.view.viewer.member && !other.gone && test(other))
}

fn goes_with_its_member(access: &CampaignAccess) -> bool {
    access.view.stage == Stage::Setup && !has_others(access, |_| true)
}

pub async fn deletion_effects(app: &App, account: &Account) -> Result<DeletionEffects> {
    let campaigns = access::own_campaigns(app, Some(account)).await?;
    let names = |test: &dyn Fn(&CampaignAccess) -> bool| {
        campaigns.iter().filter(|access| test(access)).map(|access| access.info.name.clone()).collect()
    };
    let is_going_on = |access: &CampaignAccess| !access.view.stage.is_over() && !access.info.archived;
    let needs_a_curator =
        |access: &CampaignAccess| has_others(access, |_| true) && !has_others(access, |other| other.curator);
    let has_an_army =
        |access: &CampaignAccess| access.view.viewer.seat.is_some_and(|seat| access.view.is_in_play(&seat));
    let games = store::fleet::listing::shared_by(&app.pool, account.id).await?;
    Ok(DeletionEffects {
        is_last_admin: account.admin && accounts::all(app).await?.iter().filter(|other| other.admin).count() == 1,
        only_curator_of: names(&|access| is_going_on(access) && access.view.viewer.curator && needs_a_curator(access)),
        plays_in: names(&|access| access.view.stage == Stage::Running && has_an_army(access)),
        alone_in: names(&goes_with_its_member),
        games: games.into_iter().map(|game| game.name).collect(),
    })
}

impl DeletionEffects {
    pub fn is_allowed_for_owner(&self) -> bool {
        !self.is_last_admin && self.only_curator_of.is_empty()
    }

    /// An admin could otherwise take a rival out of a game.
    pub fn is_allowed_for_admin(&self) -> bool {
        self.is_allowed_for_owner() && self.plays_in.is_empty() && self.games.is_empty()
    }
}

/// `former_name` is what the games go on calling whoever had it.
pub async fn delete_own(app: &App, credentials: &Credentials, address: &str, former_name: &str) -> Result<()> {
    let account = accounts::authenticate(app, credentials, address).await?;
    if !deletion_effects(app, &account).await?.is_allowed_for_owner() {
        return Err(SiteError::AccountStillNeeded.into());
    }
    delete(app, &account, former_name).await
}

/// Not an admin's: they have to stop being one first.
pub async fn delete_as_admin(app: &App, account: &Account, former_name: &str) -> Result<()> {
    if account.admin || !deletion_effects(app, account).await?.is_allowed_for_admin() {
        return Err(SiteError::AccountStillNeeded.into());
    }
    delete(app, account, former_name).await
}

async fn delete(app: &App, account: &Account, former_name: &str) -> Result<()> {
    lobby::leave_all(app, account).await?;
    let campaigns = access::own_campaigns(app, Some(account)).await?;
    let mut tx = app.pool.begin().await?;
    admins::require_another(&mut tx, account).await?;
    for access in campaigns.iter().rev() {
        store::campaign::lock(&mut tx, access.row.id).await?;
    }
    store::personal_data::erase_in_campaigns(&mut tx, account.id).await?;
    for access in campaigns {
        let (id, Some(member)) = (access.row.id, access.row.member) else { continue };
        let mut is_deserted = false;
        commands::change_from_outside(app, &mut tx, id, |campaign, now| {
            let command = Command::DeleteAccount { former_name: former_name.into() };
            let records = campaign.apply(member, command, now, app.rng_source.seed())?;
            is_deserted = campaign.members.is_empty();
            Ok(records)
        })
        .await?;
        if is_deserted {
            store::campaign_list::delete(&mut tx, id).await?;
        } else {
            store::pictures::sweep(&mut tx, id).await?;
        }
    }
    store::personal_data::erase_account(&mut tx, account.id, former_name).await?;
    Ok(tx.commit().await?)
}
