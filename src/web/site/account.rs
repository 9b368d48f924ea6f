//! One's own account: the password, e-mail, and the password links that others have issued.

use askama::Template;

use crate::play::{Account, Credentials, Mailbox, Reset, Subscription};
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::language::Message;
use crate::web::visit::{SignedIn, Visit};

#[derive(Template)]
#[template(path = "site/account.html")]
struct AccountPage<'a> {
    v: &'a Visit,
    account: &'a Account,
    subscription: Option<Subscription>,
    resets: Vec<Reset>,
}

pub async fn show(SignedIn(mut visit, account): SignedIn) -> Answer {
    let resets = visit.site.read_resets(&account, visit.session.as_ref().ok_or(Error::SignIn)?).await?;
    visit.asker.unseen_reset = false;
    visit.render(&AccountPage {
        v: &visit,
        account: &account,
        subscription: visit.site.subscription(&account).await?,
        resets,
    })
}

pub async fn post(SignedIn(visit, account): SignedIn) -> Answer {
    let answer = act(&visit, &account).await;
    visit.or_again(answer, |visit| show(SignedIn(visit, account))).await
}

async fn act(visit: &Visit, account: &Account) -> Answer {
    let (site, form) = (&visit.site, &visit.posted);
    let current = Credentials { name: account.name.clone(), password: form.get("password").into() };
    match form.action() {
        "mailbox" if visit.settings.mail => {
            let mailbox = Mailbox { address: form.email("email")?, language: visit.language.code().into() };
            site.propose_mailbox(&current, mailbox, &visit.origin.label()).await?;
            return visit.done("done-confirm-sent", "/account");
        }
        "reminders" => site.set_reminders(account, &form.language()?, form.checked("reminders")).await?,
        "forget-mailbox" => site.forget_mailbox(account).await?,
        "password" => {
            let session = site.change_password(&current, form.get("new_password"), &visit.origin.label()).await?;
            return visit.signed_in(&session, visit.done("done-password", "/account")?);
        }
        _ => return Err(Error::BadRequest),
    }
    visit.done("done-saved", "/account")
}

impl Visit {
    /// Who issued a password link.
    pub fn issuer(&self, admin: &Option<String>) -> Message {
        admin.as_ref().map_or(self.t("reset-by-operator"), |name| self.t("reset-by-admin").with("name", name))
    }
}
