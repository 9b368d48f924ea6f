//! What saving a sketch would change, and what is doubtful about it, in words.

use super::EditorPage;
use crate::rules::campaign::{Concern, LocationId};

/// A longer list ends in an ellipsis. The map shows them all.
const LISTED: usize = 8;

pub struct Alteration {
    pub id: LocationId,
    /// `added`, `changed` or `removed`.
    pub how: &'static str,
    pub facts: String,
}

fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = (items.len() > LISTED).then(|| "…".into());
    items.take(LISTED).chain(more).collect::<Vec<_>>().join(", ")
}

impl EditorPage<'_> {
    pub(super) fn alterations(&self) -> Vec<Alteration> {
        let seen = self.sketch.atlas.survey.seen.as_ref();
        let altered = self.world.board.all().filter_map(|(id, is)| {
            let was = seen.filter(|seen| seen.board.has(id)).map(|seen| (&seen.board[id], &seen.lore[&id]));
            let how = match was {
                None if !is.gone => "added",
                Some(_) if is.gone => "removed",
                Some(was) if was != (is, &self.world.lore[&id]) => "changed",
                _ => return None,
            };
            Some(Alteration { id, how, facts: if is.gone { String::new() } else { self.facts(id) } })
        });
        altered.collect()
    }

    fn facts(&self, id: LocationId) -> String {
        let (v, location) = (self.v, &self.world.board[id]);
        let neighbours: Vec<_> = location.neighbours.iter().map(LocationId::to_string).collect();
        let facts = [
            Some(v.word("kind", &self.world.nature(id)).to_string()),
            location.base.then(|| v.t("kind-base").to_string()),
            Some(
                v.t("location-numbers").with("capacity", location.capacity).with("income", location.income).to_string(),
            ),
            location.owner.map(|seat| v.army(&seat).into()),
            (!neighbours.is_empty()).then(|| format!("→ {}", neighbours.join(", "))),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub(super) fn concern(&self, concern: &Concern) -> String {
        let (v, places) = (self.v, |ids: &[LocationId]| some_of(ids.iter().map(|id| self.place(id))));
        let short = |key, count: usize, needed: usize| v.t(key).with("count", count).with("needed", needed);
        let message = match *concern {
            Concern::Unreachable(ref ids) => v.t("concern-unreachable").with("places", places(ids)),
            Concern::OneSided(ref pairs) => v
                .t("concern-one-sided")
                .with("borders", some_of(pairs.iter().map(|(from, to)| format!("{from} → {to}")))),
            Concern::TooFewStarts { starts, needed } => short("concern-starts", starts, needed),
            Concern::TooLittleLand { within_reach, needed } => short("concern-land", within_reach, needed),
            Concern::TooFewKeys { within_reach, needed } => short("concern-keys", within_reach, needed),
            Concern::NoAnomaly => v.t("concern-no-anomaly"),
            Concern::SeveralAnomalies(ref ids) => v.t("concern-anomalies").with("places", places(ids)),
        };
        message.to_string()
    }
}
