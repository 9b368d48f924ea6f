//! Every roll that the viewer may know of, checked against its turn's seed once that is out (S3).

use askama::Template;
use rules::campaign::ChapterView;
use rules::dice::{Dice, Roll};

use crate::app::history;
use crate::urls::Page;
use crate::web::Response;
use crate::web::campaign::context::CampaignContext;
use crate::wording;

#[derive(Template)]
#[template(path = "campaign/dice.html")]
struct DicePage<'a> {
    cx: &'a CampaignContext,
    chapters: Vec<ChapterView>,
}

pub async fn show(cx: CampaignContext) -> Response {
    cx.render(&DicePage { cx: &cx, chapters: history::all_chapters(cx.app(), &cx.access).await? })
}

impl DicePage<'_> {
    /// Each with the sentence that it belongs to. A turn that is not closed has its casualties in its open battles.
    fn rolls(&self, chapter: &ChapterView) -> Vec<(Roll, String)> {
        let cx = self.cx.in_turn(&chapter.turn);
        let resolved =
            chapter.resolution.iter().flat_map(|resolution| wording::resolution::sections(&cx.words(), resolution));
        let closed = match &chapter.summary {
            Some(summary) => wording::closing::summary_sections(&cx.words(), summary),
            None if chapter.turn == cx.view().turn => {
                wording::battles::aftermath_sections(&cx.words(), cx.view().battles.iter().map(|seen| &seen.battle))
            }
            None => Vec::new(),
        };
        let spent = wording::games::claim_lines(&cx.words(), &chapter.turn);
        let lines = resolved.chain(closed).flat_map(|section| section.lines).chain(spent);
        lines.flat_map(|line| line.rolls.into_iter().map(move |(_, roll)| (roll, line.text.clone()))).collect()
    }

    /// None until the seed is out.
    fn is_true(&self, chapter: &ChapterView, roll: &Roll) -> Option<bool> {
        chapter.seed.map(|seed| seed.commitment() == chapter.commitment && seed.roll(roll.label.clone()) == *roll)
    }
}
