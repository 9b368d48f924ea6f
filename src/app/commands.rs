//! Changing a campaign.

use maps::stock;
use rules::campaign::{Campaign, Command, Instant, LogEntry, MemberId, Records, RuleError};

use super::{App, AppError, Result, RngSource, SiteError, Token};
use crate::app::access::CampaignAccess;
use crate::app::requester::Requester;
use crate::store::directory::CampaignRow;
use crate::store::{self, CampaignId, Connection, Transaction};

/// A campaign under its lock.
pub(super) struct LockedCampaign {
    pub tx: Transaction,
    pub row: CampaignRow,
    pub campaign: Campaign,
    /// Read after the lock was taken, so that a deadline is judged at the moment of the change.
    pub now: Instant,
    saved: Campaign,
    rng_source: RngSource,
}

impl LockedCampaign {
    pub fn member(&self) -> Result<MemberId> {
        self.row.member.ok_or(AppError::NotFound)
    }

    pub async fn apply(&mut self, command: Command) -> Result<()> {
        let records = self.campaign.apply(self.member()?, command, self.now, self.rng_source.seed())?;
        if records.log.iter().any(|line| matches!(line.entry, LogEntry::JoinedLate { .. })) {
            self.campaign.deal_to_late_players(stock::objectives(&mut self.rng_source.rng()));
        }
        self.record(records).await
    }

    pub async fn record(&mut self, records: Records) -> Result<()> {
        self.save().await?;
        let id = self.row.id;
        store::history::append(&mut self.tx, id, &records).await?;
        if let Some(retracted) = records.retracted {
            store::outbox::cancel(&mut self.tx, id, retracted).await?;
        }
        let cause = self.campaign.latest_publication.filter(|_| records.publication.is_some());
        let cause = cause.map(|latest| (latest.turn, latest.published));
        let notifications = self.campaign.notifications(&records);
        if notifications.opens_a_phase() {
            // A last call on the heels of the first would only repeat it.
            for notification in self.campaign.timed_notifications(self.now) {
                store::outbox::mark_notified(&mut self.tx, id, &notification.name).await?;
            }
        }
        Ok(store::outbox::post(&mut self.tx, id, &notifications, cause, self.now).await?)
    }

    pub async fn save(&mut self) -> Result<()> {
        let before = std::mem::replace(&mut self.saved, self.campaign.clone());
        self.notify_removed_members(&before).await?;
        store::campaign::save(&mut self.tx, self.row.id, &before, &self.campaign).await?;
        Ok(())
    }

    pub async fn commit(self) -> Result<()> {
        Ok(self.tx.commit().await?)
    }
}

/// Who the asker is gets looked up again under the lock: they may have lost their place since the page was loaded.
pub(super) async fn lock(app: &App, access: &CampaignAccess, requester: &Requester) -> Result<LockedCampaign> {
    let mut tx = app.pool.begin().await?;
    store::campaign::lock(&mut tx, access.row.id).await?;
    let row = requester.row(&mut tx, &access.row.slug).await?;
    let (campaign, archived_at) = if row.version == access.loaded.version {
        (access.loaded.campaign.clone(), access.loaded.archived_at)
    } else {
        (store::campaign::load(&mut tx, row.id).await?.0, store::campaign_list::archived_at(&mut tx, row.id).await?)
    };
    if archived_at.is_some() {
        return Err(SiteError::Archived.into());
    }
    Ok(LockedCampaign {
        tx,
        row,
        saved: campaign.clone(),
        campaign,
        now: app.now(),
        rng_source: app.rng_source.clone(),
    })
}

/// For what happens to a campaign because of something on the site, in the transaction that does that.
pub(super) async fn change_from_outside(
    app: &App,
    db: &mut Connection,
    id: CampaignId,
    change: impl FnOnce(&mut Campaign, Instant) -> Result<Records>,
) -> Result<()> {
    store::campaign::lock(db, id).await?;
    let (before, _) = store::campaign::load(db, id).await?;
    let mut after = before.clone();
    let now = app.now();
    let records = change(&mut after, now)?;
    store::campaign::save(db, id, &before, &after).await?;
    store::history::append(db, id, &records).await?;
    Ok(store::outbox::post(db, id, &after.notifications(&records), None, now).await?)
}

/// For a change that is a curator's, and does not concern the rules.
pub(super) async fn lock_as_curator(app: &App, access: &CampaignAccess) -> Result<LockedCampaign> {
    let locked = lock(app, access, &access.requester).await?;
    if locked.campaign.viewer(locked.row.member).curator { Ok(locked) } else { Err(RuleError::NotCurator.into()) }
}

pub async fn execute(app: &App, access: &CampaignAccess, command: Command) -> Result<()> {
    execute_all(app, access, [command]).await
}

/// All of them or none.
pub async fn execute_all(
    app: &App,
    access: &CampaignAccess,
    commands: impl IntoIterator<Item = Command>,
) -> Result<()> {
    let mut locked = lock(app, access, &access.requester).await?;
    for command in commands {
        locked.apply(command).await?;
    }
    locked.commit().await
}

/// Deals from the stock to every player without an objective and every key without a secret.
pub async fn deal(app: &App, access: &CampaignAccess) -> Result<()> {
    execute(app, access, deal_from_stock(&app.rng_source)).await
}

pub async fn start(app: &App, access: &CampaignAccess, with_deal: bool, approving: bool) -> Result<()> {
    let mut locked = lock(app, access, &access.requester).await?;
    if access.unsaved_maps(&mut locked.tx).await?.contains(&locked.member()?) {
        return Err(RuleError::MapUnsaved.into());
    }
    if approving {
        locked.apply(Command::ApproveReady).await?;
    }
    locked.apply(Command::Start).await?;
    if with_deal {
        locked.apply(deal_from_stock(&app.rng_source)).await?;
    }
    locked.commit().await
}

pub async fn rename(app: &App, access: &CampaignAccess, name: String, public: bool) -> Result<()> {
    update_row(app, access, |row| (row.name, row.public) = (name, public)).await
}

/// The old link stops working.
pub async fn renew_invitation(app: &App, access: &CampaignAccess) -> Result<()> {
    update_row(app, access, |row| row.invitation = Token::random().to_string()).await
}

async fn update_row(app: &App, access: &CampaignAccess, edit: impl FnOnce(&mut CampaignRow)) -> Result<()> {
    let mut locked = lock_as_curator(app, access).await?;
    edit(&mut locked.row);
    store::directory::update(&mut locked.tx, &locked.row).await?;
    locked.commit().await
}

fn deal_from_stock(rng_source: &RngSource) -> Command {
    let rng = &mut rng_source.rng();
    Command::Deal { objectives: stock::objectives(rng), secrets: stock::key_secrets(rng) }
}
