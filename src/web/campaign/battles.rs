//! This turn's battles.

use askama::Template;
use rules::campaign::BattleView;

use crate::urls::Page;
use crate::web::campaign::context::CampaignContext;
use crate::web::{Response, assets, html};
use crate::wording;

#[derive(Template)]
#[template(path = "campaign/battles.html")]
struct BattlesPage<'a> {
    cx: &'a CampaignContext,
    mine: Vec<&'a BattleView>,
    others: Vec<&'a BattleView>,
}

pub async fn list(mut cx: CampaignContext) -> Response {
    cx.show_reports(None).await?;
    let (mine, others) = cx.view().battles.iter().partition(|seen| cx.view().is_called_to(seen));
    cx.render(&BattlesPage { cx: &cx, mine, others })
}
