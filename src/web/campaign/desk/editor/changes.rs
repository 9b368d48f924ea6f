//! What saving a sketch would change, and what is doubtful about it, in words.

use rules::campaign::{LocationId, MapEdit, MapWarning};

use super::EditorPage;
use crate::wording;

/// A longer list ends in an ellipsis. The map shows them all.
const LISTED: usize = 8;

pub struct Alteration {
    pub id: LocationId,
    /// `added`, `changed`, `renumbered` or `removed`.
    pub how: &'static str,
    pub facts: String,
}

pub(super) fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = (items.len() > LISTED).then(|| "…".into());
    items.take(LISTED).chain(more).collect::<Vec<_>>().join(", ")
}

impl EditorPage<'_> {
    pub(super) fn alterations(&self) -> Vec<Alteration> {
        let MapEdit { seen, numbering, .. } = &self.sketch.editable_map.map_edit;
        let seen = seen.as_ref();
        let altered = self.full_map.board.all().filter_map(|(id, is)| {
            let was = seen.filter(|seen| seen.board.has(id)).map(|seen| (&seen.board[id], &seen.hidden_facts[&id]));
            let how = match was {
                None if !is.gone => "added",
                Some(_) if is.gone => "removed",
                Some(was) if was != (is, &self.full_map.hidden_facts[&id]) => "changed",
                Some(_) if numbering.former(id) != id => "renumbered",
                _ => return None,
            };
            Some(Alteration { id, how, facts: if is.gone { String::new() } else { self.facts(id) } })
        });
        altered.collect()
    }

    fn facts(&self, id: LocationId) -> String {
        let cx = self.cx;
        let location = &self.full_map.board[id];
        let neighbours: Vec<_> = location.neighbours.iter().map(LocationId::to_string).collect();
        let facts = [
            wording::locations::has_kinds(&cx.view().rules)
                .then(|| cx.lang.word("kind", &self.full_map.true_kind(id)).to_string()),
            location.base.then(|| cx.lang.t("kind-base").to_string()),
            Some(wording::locations::numbers(&cx.words(), location).join(" · ")).filter(|numbers| !numbers.is_empty()),
            location.owner.map(|team| cx.words().team(&team).into()),
            (!neighbours.is_empty()).then(|| format!("→ {}", neighbours.join(", "))),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub(super) fn warning(&self, warning: &MapWarning) -> String {
        let cx = self.cx;
        let places = |ids: &[LocationId]| some_of(ids.iter().map(|id| self.place(id)));
        let short = |key, count: usize, needed: usize| cx.lang.t(key).with("count", count).with("needed", needed);
        let message = match *warning {
            MapWarning::Unreachable(ref ids) => cx.lang.t("map_warning-unreachable").with("places", places(ids)),
            MapWarning::OneSided(ref pairs) => cx
                .lang
                .t("map_warning-one-sided")
                .with("borders", some_of(pairs.iter().map(|(from, to)| format!("{from} → {to}")))),
            MapWarning::TooFewStarts { starts, needed } => short("map_warning-starts", starts, needed),
            MapWarning::TooLittleLand { within_reach, needed } => short("map_warning-land", within_reach, needed),
            MapWarning::TooFewKeys { within_reach, needed } => short("map_warning-keys", within_reach, needed),
            MapWarning::NoAnomaly => cx.lang.t("map_warning-no-anomaly"),
            MapWarning::SeveralAnomalies(ref ids) => cx.lang.t("map_warning-anomalies").with("places", places(ids)),
        };
        message.to_string()
    }
}
