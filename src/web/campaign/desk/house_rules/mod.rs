//! Editing the ruleset, a part at a time or from a file.

mod calendar;
mod list_fields;
mod list_forms;
mod part_form;
mod part_page;
mod settings;

use std::rc::Rc;

use actix_web::web::Path;
use anyhow::Context;
use askama::Template;
use rules::campaign::{Command, LocationKind, RuleError, Ruleset, RulesetPart, Stage, Victory};
use serde::Deserialize;
use strum::VariantArray;

use self::part_page::PartPage;
use crate::app::uploads;
use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::error::{Cause, FieldError};
use crate::web::form::{AsSent, ErrorFields, Json};
use crate::web::{Response, Result, confirm};
use crate::wording::{self, Line};

#[derive(Template)]
#[template(path = "desk/house_rules.html")]
struct IndexPage<'a> {
    cx: &'a CampaignContext,
    /// What was wrong with a file.
    file_error: Option<String>,
}

pub async fn show(Curator(cx): Curator) -> Response {
    cx.render(&IndexPage { cx: &cx, file_error: None })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Import,
    Withdraw,
}

/// The field that each form of these pages has.
#[derive(Deserialize)]
struct RulesForm {
    /// Of the rules that the page was drawn from.
    digest: AsSent,
}

impl ErrorFields for RulesForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        let Cause::Rules(RuleError::Ruleset(error)) = cause else { return None };
        Some(error.path.replace("days_later", "day"))
    }
}

/// A page cannot send a file again, so the preview sends the rules back as they were read.
#[derive(Deserialize)]
struct PreviewForm {
    rules: Json<Ruleset>,
    encoding: AsSent,
}

pub async fn post(Curator(mut cx): Curator) -> Response {
    let response = match cx.posted().action()? {
        Action::Import if cx.posted().is_filled("confirmed") => import(&cx).await,
        Action::Import => read_file(&mut cx).await,
        Action::Withdraw => withdraw(&cx).await,
    };
    cx.or_redraw(response.map_err(RulesForm::locate), |cx| show(Curator(cx))).await
}

pub async fn show_part(Curator(cx): Curator, path: Path<(String, RulesetPart)>) -> Response {
    if !editable_parts(&cx).contains(&path.1) {
        return cx.moved_on(cx.urls.page(Page::HouseRules));
    }
    if path.1 == RulesetPart::Calendar {
        return calendar::show(&cx);
    }
    cx.render(&PartPage { cx: &cx, part: path.1, rules: cx.view().latest_rules() })
}

/// Turns the posted file into a [`PreviewForm`].
async fn read_file(cx: &mut CampaignContext) -> Response {
    let base = cx.view().latest_rules().clone();
    let imported = match uploads::read_ruleset(cx.app(), cx.request.file()?, base, cx.lang.code()).await? {
        Ok(imported) => imported,
        Err(error) => {
            cx.request.form_error = Some(FieldError::NotImported.at("file"));
            return cx.render(&IndexPage { cx, file_error: Some(wording::house_rules::file_error(&cx.lang, &error)) });
        }
    };
    let kept = ["csrf", "do", "digest"].map(|name| (name.to_owned(), cx.posted().get(name).to_owned()));
    let rules = ("rules".to_owned(), serde_json::to_string(&imported.rules).context("rules are plain data")?);
    let encoding = imported.encoding.map(|name| ("encoding".to_owned(), name.to_owned()));
    cx.request.posted = Rc::new(kept.into_iter().chain([rules]).chain(encoding).collect());
    import(cx).await
}

async fn import(cx: &CampaignContext) -> Response {
    let PreviewForm { rules: Json(rules), encoding } = cx.posted().read()?;
    let changes = wording::house_rules::change_lines(&cx.lang, &cx.view().latest_rules().revision(&rules));
    let command = set_rules(cx, rules)?;
    let encoding = formats::encoding_name(&encoding.0);
    let question = confirm::question(cx, if cx.view().is_in_setup() { "import" } else { "import-later" }, "")
        .with_lines(encoding.map(|name| Line::new(cx.lang.t("import-encoding").with("encoding", name))))
        .with_lines(changes)
        .with_lines(confirm::effects_of(cx, &command)?);
    match confirm::ask(cx, question)? {
        Some(page) => Ok(page),
        None => save(cx, command).await,
    }
}

/// Drops the rules that await the next turn.
async fn withdraw(cx: &CampaignContext) -> Response {
    cx.execute(set_rules(cx, (*cx.view().rules).clone())?).await?;
    cx.done("done-saved", &cx.urls.page(Page::HouseRules))
}

pub async fn post_part(Curator(cx): Curator, path: Path<(String, RulesetPart)>) -> Response {
    if cx.posted().is_preview() {
        return show_part(Curator(cx), path).await;
    }
    let response = save_part(&cx, path.1).await.map_err(RulesForm::locate);
    cx.or_redraw(response, |cx| show_part(Curator(cx), path)).await
}

async fn save_part(cx: &CampaignContext, part: RulesetPart) -> Response {
    let mut rules = cx.view().latest_rules().clone();
    part_form::read(cx, part, &mut rules)?;
    rules.fill_gaps(cx.view().latest_rules());
    let was_shown = settings::shown(cx.view(), cx.view().latest_rules(), part);
    let has_more =
        settings::shown(cx.view(), &rules, part).iter().any(|new| was_shown.iter().all(|old| old.path != new.path));
    let has_new_rows = list_fields::rows(cx, &rules, part).is_some()
        && list_fields::rows(cx, cx.view().latest_rules(), part).is_none();
    let command = set_rules(cx, rules)?;
    if has_more || has_new_rows {
        cx.execute(command).await?;
        return cx.done("done-more-settings", &cx.request.path);
    }
    save(cx, command).await
}

fn set_rules(cx: &CampaignContext, rules: Ruleset) -> Result<Command> {
    let RulesForm { digest } = cx.posted().read()?;
    Ok(Command::SetRules { digest: digest.0, rules: Box::new(rules) })
}

async fn save(cx: &CampaignContext, command: Command) -> Response {
    cx.execute(command).await?;
    cx.done(if cx.view().is_in_setup() { "done-saved" } else { "done-rules-later" }, &cx.urls.page(Page::HouseRules))
}

fn editable_parts(cx: &CampaignContext) -> Vec<RulesetPart> {
    let view = cx.view();
    let editable = |part: &RulesetPart| match view.stage {
        _ if !part.applies(view.latest_rules()) => false,
        Stage::Setup => true,
        Stage::Running => *part != RulesetPart::Map && (*part != RulesetPart::Teams || view.rules.has_teams()),
        Stage::Ended { .. } => false,
    };
    RulesetPart::VARIANTS.iter().copied().filter(editable).collect()
}

impl IndexPage<'_> {
    /// Those that these rules use, or with `false` those that they leave switched off.
    fn parts(&self, in_use: bool) -> Vec<RulesetPart> {
        let rules = self.cx.view().latest_rules();
        editable_parts(self.cx).into_iter().filter(|part| part.is_in_use(rules) == in_use).collect()
    }

    /// A club may mean to rule a victory out, so these refuse nothing.
    fn warnings(&self) -> Vec<&'static str> {
        let view = self.cx.view();
        let rules = view.latest_rules();
        let victory = rules.victory;
        let by_land = rules.is_won_by(Victory::Territory);
        let won_already = view.standings().iter().any(|(_, standing)| standing.locations > victory.locations_above);
        let open_land = view.board.ids(|site| site.kind != LocationKind::Anomaly && !site.is_closed(view.turn)).len();
        let starting_land = rules.land.starting_locations * view.teams.len().max(view.board.starts().len());
        let storm_outlasts = rules.last_turn().is_some_and(|last| last < rules.map.storm_lifts_on);
        let warnings = [
            ("house-too-little-land", view.is_in_setup() && starting_land > open_land),
            ("house-storm-outlasts", rules.has_storm() && storm_outlasts),
            ("house-too-few-locations", by_land && victory.locations_above >= view.board.size()),
            (
                "house-too-few-keys",
                rules.is_won_by(Victory::Keys)
                    && victory.keys > view.board.ids(|location| location.kind == LocationKind::Key).len(),
            ),
            ("house-won-already", by_land && won_already && view.stage == Stage::Running),
        ];
        warnings.into_iter().filter_map(|(key, applies)| applies.then_some(key)).collect()
    }
}
