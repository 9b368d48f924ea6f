//! The work that no request starts: keeping time, sending what is in the outbox, playing fairness checks, and backing
//! up. Any number of instances may do it.

mod backups;

use std::cell::LazyCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Context;
use futures_util::future::join_all;
use reqwest::Client;
use tokio::task::spawn_local;

use crate::app::delivery::{self, ClaimedMessage, Delivery, OutgoingMessage};
use crate::app::fleet::deadlines;
use crate::app::push::Push;
use crate::app::{App, AppError, DeliveryError, Result, fairness, mail_relay, scheduler, seen_reports};
use crate::services::{Mailer, ServiceHosts, chat, http_client, push};
use crate::wording::{Mail, MessageWriter};

pub use self::backups::Backups;

const CLOCK_PERIOD: Duration = Duration::from_secs(15);
const FLEET_PERIOD: Duration = Duration::from_secs(1);
const OUTBOX_PERIOD: Duration = Duration::from_secs(2);
const FAIRNESS_PERIOD: Duration = Duration::from_secs(2);
const BACKUP_PERIOD: Duration = Duration::from_secs(60 * 60);

pub struct Worker {
    app: App,
    writer: MessageWriter,
    hosts: ServiceHosts,
    /// A site that sends nothing needs no certificates.
    client: LazyCell<Option<Client>>,
    /// The operator's, which comes before one that an admin has set up.
    mailer: Option<Mailer>,
    backups: Option<Backups>,
}

impl Worker {
    /// Makes up for the time that the site was down, so it comes before the first request is served.
    pub async fn new(
        app: App,
        public_url: String,
        hosts: ServiceHosts,
        mailer: Option<Mailer>,
    ) -> anyhow::Result<Worker> {
        scheduler::heartbeat(&app).await?;
        Ok(Worker {
            app,
            writer: MessageWriter { public_url },
            hosts,
            client: LazyCell::new(http_client),
            mailer,
            backups: None,
        })
    }

    pub fn with_backups(self, backups: Backups) -> Worker {
        Worker { backups: Some(backups), ..self }
    }

    /// Never ends. The jobs do not wait for each other, so a dead service holds up no deadline.
    pub async fn run(self) {
        let worker = Rc::new(self);
        tokio::join!(
            every(CLOCK_PERIOD, &worker, |worker| async move { worker.run_scheduler().await }),
            every(FLEET_PERIOD, &worker, |worker| async move { deadlines::expire_decisions(&worker.app).await }),
            every(OUTBOX_PERIOD, &worker, |worker| async move { worker.empty_outbox().await }),
            every(FAIRNESS_PERIOD, &worker, |worker| async move { worker.run_fairness_checks().await }),
            every(BACKUP_PERIOD, &worker, |worker| async move { worker.back_up().await }),
        );
    }

    pub async fn back_up(&self) -> Result<()> {
        if let Some(backups) = &self.backups {
            backups.make(&self.app).await?;
        }
        Ok(())
    }

    pub async fn run_fairness_checks(&self) -> Result<()> {
        while fairness::advance_one(&self.app).await? {}
        Ok(())
    }

    /// A failure in one campaign does not hold up the others.
    pub async fn run_scheduler(&self) -> Result<()> {
        scheduler::heartbeat(&self.app).await?;
        let mut outcome = delivery::forget_old_failures(&self.app).await;
        for slug in scheduler::running_campaigns(&self.app).await? {
            let tended = scheduler::run_due_work(&self.app, &slug).await;
            outcome = outcome.and(tended.map_err(|error| anyhow::Error::from(error).context(slug).into()));
        }
        outcome
    }

    pub async fn empty_outbox(&self) -> Result<()> {
        loop {
            let messages = delivery::claim(&self.app).await?;
            if messages.is_empty() {
                return Ok(());
            }
            join_all(messages.into_iter().map(|message| self.deliver(message)))
                .await
                .into_iter()
                .collect::<Result<()>>()?;
        }
    }

    /// A message that cannot even be worded has failed like any other, and so does not block its chat for ever.
    async fn deliver(&self, message: ClaimedMessage) -> Result<()> {
        let (delivery, outcome) = match self.send(&message).await {
            Ok(delivery) => (delivery, Ok(())),
            Err(error) => (Delivery::Failed(DeliveryError::Unreachable), Err(error)),
        };
        delivery::record_result(&self.app, message, delivery).await.and(outcome)
    }

    async fn send(&self, message: &ClaimedMessage) -> Result<Delivery> {
        let (mailer, relay_set_by) = match mail_relay::load(&self.app).await?.filter(|_| self.mailer.is_none()) {
            Some((relay, admin)) => (Some(Mailer::through(&relay, &self.writer.public_url)?), Some(admin)),
            None => (self.mailer.clone(), None),
        };
        // A site that sends no e-mail drops it.
        let send_mail = async |address: &str, mail: Mail| match &mailer {
            Some(mailer) => mailer.send(address, mail).await,
            None => Delivery::Done,
        };
        let Some(message) = delivery::prepare(&self.app, message, relay_set_by).await? else {
            return Ok(Delivery::Done);
        };
        Ok(match message {
            OutgoingMessage::Push(push) => self.push(push).await?,
            OutgoingMessage::Announcement { chat, access, announcement, summary } => {
                match self.writer.announcement(&chat.language, &access, &announcement, summary.as_deref()) {
                    Some(message) => {
                        chat::send(self.client()?, &self.hosts, &self.writer.public_url, &chat, &message).await
                    }
                    None => Delivery::Done,
                }
            }
            OutgoingMessage::Reminder { mailbox, access, unsubscribe, reports } => {
                let mail = self.writer.reminder(&mailbox.language, &access, &unsubscribe);
                let (Some(mail), Some(mailer)) = (mail, &mailer) else { return Ok(Delivery::Done) };
                let delivery = mailer.send(&mailbox.address, mail).await;
                if matches!(delivery, Delivery::Done) {
                    seen_reports::record_seen(&self.app, reports).await?;
                }
                delivery
            }
            OutgoingMessage::YourMove { mailbox, table, zone, unsubscribe } => {
                send_mail(&mailbox.address, self.writer.your_move(&mailbox.language, &table, zone, &unsubscribe)).await
            }
            OutgoingMessage::AccountNews { mailbox, account, news, link } => {
                send_mail(&mailbox.address, self.writer.account_news(&mailbox.language, &account, &news, link)).await
            }
        })
    }

    fn client(&self) -> anyhow::Result<&Client> {
        self.client.as_ref().context("there is no HTTP client")
    }

    /// The list of services may have changed since the browser subscribed.
    async fn push(&self, Push { address, language, subject }: Push) -> Result<Delivery> {
        let notification = self.writer.notification(&language, &subject);
        let Some(notification) = notification.filter(|_| self.hosts.push.allows(&address.endpoint)) else {
            return Ok(Delivery::Done);
        };
        let key = crate::app::push::key(&self.app).await?;
        let request = push::request(&address, &notification, &key, &self.writer.public_url)?;
        Ok(push::send(self.client()?, request).await)
    }
}

/// Each round is a task of its own, so that even a panic ends only that round.
async fn every<F: Future<Output = Result<()>> + 'static>(
    period: Duration,
    worker: &Rc<Worker>,
    job: fn(Rc<Worker>) -> F,
) {
    loop {
        let round =
            spawn_local(job(Rc::clone(worker))).await.unwrap_or_else(|panic| Err(AppError::Unexpected(panic.into())));
        if let Err(error) = round {
            tracing::error!("{:#}", anyhow::Error::from(error));
        }
        tokio::time::sleep(period).await;
    }
}
