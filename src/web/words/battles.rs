//! What happened around a battle, in words.

use super::{Line, Section};
use crate::rules::campaign::{Award, Battle, Die, Penalty, SeatId, Toll, UnitFate};
use crate::web::language::Message;
use crate::web::scene::Scene;

impl Scene {
    pub fn aftermath_sections<'b>(&self, battles: impl IntoIterator<Item = &'b Battle> + Clone) -> Vec<Section> {
        let lines =
            |secret| battles.clone().into_iter().flat_map(|battle| self.aftermath_lines(battle, secret)).collect();
        self.sections([("section-casualties", lines(false)), ("section-xp", lines(true))])
    }

    pub fn aftermath(&self, battle: &Battle) -> Vec<Section> {
        self.aftermath_sections([battle])
    }

    /// Who gave it up, and who was penalised for it.
    pub fn exit_lines(&self, battle: &Battle) -> Vec<Line> {
        let exits = battle.withdrawn.iter().map(|seat| {
            let exit = battle.exit(*seat);
            Line::new(self.word("exit", &exit).with("army", self.army(seat))).of(*seat).by(exit.rule())
        });
        let penalty = |(seat, penalty)| Line::new(self.penalty(self.army(seat), penalty)).of(*seat).by("B10");
        exits.chain(battle.penalties.iter().map(penalty)).collect()
    }

    pub(super) fn penalty(&self, army: &str, penalty: &Penalty) -> Message {
        let income = penalty.no_income.then(|| self.t("penalty-income").to_string());
        let lands = penalty.locations.iter().map(|id| self.t("penalty-land").with("place", self.place(id)).to_string());
        let terms: Vec<_> = income.into_iter().chain(lands).collect();
        self.t("penalty").with("army", army).with("terms", terms.join("; "))
    }

    /// What a report says of each army, while it awaits its answer.
    pub fn toll_lines(&self, battle: &Battle) -> Vec<Line> {
        let line = |seat: SeatId, toll: Option<&Toll>| {
            let about = |key| self.t(key).with("army", self.army(&seat));
            let Some(Toll { fought, destroyed }) = toll else { return Line::new(about("toll-unknown")).of(seat) };
            let names = destroyed.values().map(|unit| match unit.die {
                Some(die) => self.t("toll-die").with("name", &unit.name).with("die", die).to_string(),
                None => unit.name.clone(),
            });
            let key = if destroyed.is_empty() { "toll-none" } else { "toll-destroyed" };
            let line = Line::new(about(key).with("names", names.collect::<Vec<_>>().join(", "))).of(seat);
            let leaders = fought.values().cloned().collect::<Vec<_>>().join(", ");
            if fought.is_empty() { line } else { line.and(self.t("toll-fought").with("names", leaders)) }
        };
        let listed =
            battle.players().filter(|seat| !battle.tolls.is_empty() && self.view().players[seat].army_approved);
        listed.map(|seat| line(seat, battle.tolls.get(&seat))).collect()
    }

    /// The fates that everyone sees or, with `secret`, the private fates and the XP that the viewer may know of.
    fn aftermath_lines(&self, battle: &Battle, secret: bool) -> Vec<Line> {
        let fate = |UnitFate { seat, name, die, casualty, .. }: &UnitFate| {
            let line = Line::new(format!("{name} ({}): {}.", self.army(seat), self.casualty(casualty))).of(*seat);
            match die {
                Die::Real(face) => line.and(self.t("fate-real-die").with("die", face)).by("A3"),
                Die::Open(roll) => line.rolled([roll]).by("A3"),
                Die::Private(roll) => line.rolled([roll]).by("B9"),
            }
        };
        let award = |Award { seat, name, fortune, xp, .. }: &Award| {
            let rule = if fortune.is_none() { "B7" } else { "H2" };
            Line::new(format!("{name} ({}): +{}.", self.army(seat), self.t("xp").with("count", xp))).of(*seat).by(rule)
        };
        let awards = battle.aftermath.awards.iter().filter(|award| secret && award.xp > 0);
        let fates = battle.aftermath.fates.iter().filter(|fate| matches!(fate.die, Die::Private(_)) == secret);
        fates.map(fate).chain(awards.map(award)).collect()
    }
}
