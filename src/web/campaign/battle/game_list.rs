//! The form of a list that is brought to one game (U2).

use actix_web::web::Bytes;
use formats::roster::ImportedUnit;
use rules::campaign::{GameList, ListedUnit, RuleError, SeatId, TurnCommand};
use serde::Deserialize;

use crate::app::uploads;
use crate::web::Result;
use crate::web::campaign::context::CampaignContext;
use crate::web::error::FieldError;
use crate::web::form::multipart::FileField;
use crate::web::form::{AsSent, ErrorFields, Optional, WebLink};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ListAction {
    List,
    LastList,
    TakeBackList,
}

/// It may carry a file in place of the pasted text.
#[derive(Deserialize)]
struct ListForm {
    side: SeatId,
    pasted: AsSent,
    link: Optional<WebLink>,
}

pub async fn command(cx: &CampaignContext, action: ListAction) -> Result<TurnCommand> {
    let ListForm { side: seat, pasted, link } = cx.posted().read()?;
    let list = match action {
        ListAction::TakeBackList => None,
        ListAction::LastList => {
            Some(cx.view().secrets(seat).and_then(|secrets| secrets.last_list.clone()).ok_or(RuleError::NoSuchThing)?)
        }
        ListAction::List => {
            let file = [cx.request.file.clone(), Bytes::from(pasted.0)]
                .into_iter()
                .find(|bytes| !bytes.trim_ascii().is_empty());
            let file = file.ok_or(FieldError::NoList.at("file"))?;
            let imported = uploads::read_army_list(cx.app(), file, cx.lang.code()).await.map_err(FileField::locate)?;
            Some(GameList {
                units: imported.units.into_iter().map(listed).collect(),
                detachment: imported.detachment,
                link: link.0,
            })
        }
    };
    Ok(TurnCommand::EnterList { battle: cx.posted().about()?, seat, list })
}

/// Its points are capped, so that no sum of them overflows.
fn listed(ImportedUnit { name, points, models, warlord, enhancements, .. }: ImportedUnit) -> ListedUnit {
    ListedUnit { name, points: points.min(*rules::campaign::bounds::POINTS.end() + 1), models, warlord, enhancements }
}
