//! Story objectives and key secrets. A sealed curator can only have them dealt.

use std::collections::BTreeMap;

use askama::Template;
use rules::campaign::{Command, LocationId, LocationKind, RuleError, SeatId, Victory};
use rules::text::{Text, merge_edit};
use serde::Deserialize;

use crate::app::commands;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::form::{AsSent, LongText, Tick};
use crate::web::{Response, Result};
use crate::wording;

#[derive(Template)]
#[template(path = "desk/secrets.html")]
struct SecretsPage<'a> {
    cx: &'a CampaignContext,
}

pub async fn show(Curator(cx): Curator) -> Response {
    cx.render(&SecretsPage { cx: &cx })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Secrets,
    Deal,
}

#[derive(Deserialize)]
struct SecretsForm {
    #[serde(default)]
    objectives: BTreeMap<SeatId, TextFields>,
    #[serde(default)]
    secrets: BTreeMap<LocationId, TextFields>,
    /// After saving, those that are still blank are dealt.
    deal: Tick,
}

#[derive(Deserialize)]
struct TextFields {
    text: LongText,
    /// A digest of the text that the field was drawn with.
    shown: AsSent,
}

impl TextFields {
    /// None if it is unchanged: saving a text as it stands would drop its translation, and an objective's claim.
    fn edit(self, current: &str) -> Result<Option<Option<Text>>> {
        let text = merge_edit(&self.shown.0, self.text.0, current.into()).ok_or(RuleError::Stale)?;
        Ok((text != current).then(|| (!text.is_empty()).then_some(Text::Typed(text))))
    }
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = act(&cx).await;
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn act(cx: &CampaignContext) -> Response {
    match cx.posted().action()? {
        Action::Secrets => save(cx).await,
        Action::Deal => deal(cx).await,
    }
}

async fn save(cx: &CampaignContext) -> Response {
    if cx.view().viewer.sealed {
        return Err(RuleError::Sealed.into());
    }
    let mut form: SecretsForm = cx.posted().read()?;
    let page = SecretsPage { cx };
    form.objectives.retain(|seat, _| cx.view().players.contains_key(seat));
    form.secrets.retain(|key, _| page.keys().contains(key));
    let mut edits = Vec::new();
    for (seat, fields) in form.objectives {
        edits.extend(fields.edit(page.objective(&seat))?.map(|text| Command::WriteObjective(seat, text)));
    }
    for (key, fields) in form.secrets {
        edits.extend(fields.edit(page.secret(&key))?.map(|text| Command::WriteSecret(key, text)));
    }
    commands::execute_all(cx.app(), &cx.access, edits).await?;
    if form.deal.0 { deal(cx).await } else { cx.saved() }
}

async fn deal(cx: &CampaignContext) -> Response {
    commands::deal(cx.app(), &cx.access).await?;
    cx.done("done-dealt", &cx.request.path)
}

impl SecretsPage<'_> {
    fn keys(&self) -> Vec<LocationId> {
        self.cx.view().board.ids(|location| location.kind == LocationKind::Key)
    }

    fn objective(&self, seat: &SeatId) -> &str {
        let objective = self.cx.view().secrets(*seat).and_then(|secrets| secrets.objective.as_ref());
        objective.map_or("", |objective| self.cx.lang.text(&objective.text))
    }

    fn secret(&self, key: &LocationId) -> &str {
        self.cx
            .view()
            .hidden_facts
            .get(key)
            .and_then(|hidden_facts| hidden_facts.secret.as_ref())
            .map_or("", |secret| self.cx.lang.text(secret))
    }
}
