//! The pages that e-mails lead to. Each takes a press, as mail scanners open every link.

use actix_web::web::Path;
use askama::Template;

use crate::play::Token;
use crate::web::Answer;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "site/press.html")]
struct PressPage<'a> {
    v: &'a Visit,
    /// The keys of its two messages.
    title: &'a str,
    help: &'a str,
}

pub async fn show_confirm(visit: Visit) -> Answer {
    visit.render(&PressPage { v: &visit, title: "confirm-title", help: "mailbox-help" })
}

pub async fn confirm(visit: Visit, token: Path<Token>) -> Answer {
    visit.site.confirm_mailbox(&token).await?;
    visit.done("done-confirmed", "/")
}

pub async fn show_unsubscribe(visit: Visit) -> Answer {
    visit.render(&PressPage { v: &visit, title: "unsubscribe-title", help: "unsubscribe-help" })
}

pub async fn unsubscribe(visit: Visit, token: Path<Token>) -> Answer {
    visit.site.switch_reminders_off(&token).await?;
    visit.done("done-unsubscribed", "/")
}
