//! Bots in every seat of a test's campaign.

use super::TestSite;
use crate::rules::dice::{Dice, Seed};

/// Every battle is a draw.
struct Stalemate(Seed);

impl Dice for Stalemate {
    fn draw(&self, label: &str, sides: usize) -> usize {
        if label.contains(":draw:") { 0 } else { self.0.draw(label, sides) }
    }
}

impl TestSite {
    /// They stop short of the next publication.
    pub async fn let_bots_prepare(&self, slug: &str) -> anyhow::Result<bool> {
        Ok(self.site.let_bots_act(slug, None, false, &self.plan.chance.seed()).await?)
    }

    /// They make the next publication too. No battle is lost, so that many players live to see a campaign grow old.
    pub async fn let_bots_draw(&self, slug: &str) -> anyhow::Result<bool> {
        Ok(self.site.let_bots_act(slug, None, true, &Stalemate(self.plan.chance.seed())).await?)
    }
}
