//! What happened around a battle, in words.

use rules::campaign::{Battle, BattleOutcome, Die, LogEntry, LogLine, Losses, Penalty, SeatId, UnitFate, XpAward};

use super::{Line, Section};
use crate::wording::{Message, Words, armies};

pub fn aftermath_sections<'b>(words: &Words, battles: impl IntoIterator<Item = &'b Battle> + Clone) -> Vec<Section> {
    let lines =
        |secret| battles.clone().into_iter().flat_map(|battle| aftermath_lines(words, battle, secret)).collect();
    Section::list(words.lang, [("section-casualties", lines(false)), ("section-xp", lines(true))])
}

pub fn aftermath(words: &Words, battle: &Battle) -> Vec<Section> {
    aftermath_sections(words, [battle])
}

/// The reason that a curator gave for a result, or for correcting it.
pub fn ruling_reasons(words: &Words, rulings: &[LogLine]) -> Vec<Line> {
    let reason = |ruling: &LogLine| match &ruling.entry {
        LogEntry::Ruled { reason, .. } | LogEntry::Corrected { reason, .. } if !reason.is_empty() => {
            let who = if ruling.by.is_empty() { words.t("autopilot-title").to_string() } else { ruling.by.clone() };
            Some(Line::new(words.t("battle-ruling-reason").with("name", who).with("reason", reason)))
        }
        _ => None,
    };
    rulings.iter().filter_map(reason).collect()
}

/// Who gave it up, and who was penalised for it.
pub fn exit_lines(words: &Words, battle: &Battle) -> Vec<Line> {
    let exits = battle.withdrawn.iter().map(|seat| {
        let exit = battle.exit(*seat);
        Line::new(words.lang.word("exit", &exit).with("army", words.army(seat))).of(*seat).by(exit.rule())
    });
    let penalty = |(seat, penalty)| Line::new(penalty_text(words, words.army(seat), penalty)).of(*seat).by("B10");
    exits.chain(battle.penalties.iter().map(penalty)).collect()
}

pub(super) fn penalty_text(words: &Words, army: &str, penalty: &Penalty) -> Message {
    let income = penalty.no_income.then(|| words.t("penalty-income").to_string());
    let lands = penalty.locations.iter().map(|id| words.t("penalty-land").with("place", words.place(id)).to_string());
    let terms: Vec<_> = income.into_iter().chain(lands).collect();
    words.t("penalty").with("army", army).with("terms", terms.join("; "))
}

/// What a report says of each army, while it awaits its answer.
pub fn loss_lines(words: &Words, battle: &Battle) -> Vec<Line> {
    let line = |seat: SeatId, army_losses: Option<&Losses>| {
        let about = |key| words.t(key).with("army", words.army(&seat));
        let Some(Losses { fought, destroyed }) = army_losses else {
            return Line::new(about("reported-unknown")).of(seat);
        };
        let names = destroyed.values().map(|unit| match unit.die {
            Some(die) => words.t("reported-die").with("name", &unit.name).with("die", die).to_string(),
            None => unit.name.clone(),
        });
        let key = if destroyed.is_empty() { "reported-none" } else { "reported-destroyed" };
        let line = Line::new(about(key).with("names", names.collect::<Vec<_>>().join(", "))).of(seat);
        let leaders = fought.values().cloned().collect::<Vec<_>>().join(", ");
        if fought.is_empty() { line } else { line.and(words.t("reported-fought").with("names", leaders)) }
    };
    let listed =
        battle.players().filter(|seat| !battle.listed_losses.is_empty() && words.view.players[seat].army_approved);
    listed.map(|seat| line(seat, battle.listed_losses.get(&seat))).collect()
}

/// The fates that everyone sees or, with `secret`, the private fates and the XP that the viewer may know of.
pub(super) fn aftermath_lines(words: &Words, battle: &Battle, secret: bool) -> Vec<Line> {
    let fate = |UnitFate { seat, name, die, casualty, .. }: &UnitFate| {
        let line =
            Line::new(format!("{name} ({}): {}.", words.army(seat), armies::casualty(&words.lang, casualty))).of(*seat);
        match die {
            Die::Real(face) => line.and(words.t("fate-real-die").with("die", face)).by("A3"),
            Die::Open(roll) => line.rolled(words.t("roll-fate"), roll).by("A3"),
            Die::Private(roll) => line.rolled(words.t("roll-fate"), roll).by("B9"),
        }
    };
    let award = |XpAward { seat, name, fortune, xp, .. }: &XpAward| {
        let (cause, rule) = match fortune {
            Some(BattleOutcome::Won) => ("award-won", "H2"),
            Some(BattleOutcome::Drawn) => ("award-drawn", "H2"),
            Some(BattleOutcome::Lost) => ("award-lost", "H2"),
            None => ("award-retreat", "B7"),
        };
        let xp = words.t("xp").with("count", xp);
        Line::new(format!("{name} ({}): +{xp} {}.", words.army(seat), words.t(cause))).of(*seat).by(rule)
    };
    let awards = battle.aftermath.awards.iter().filter(|award| secret && award.xp > 0);
    let fates = battle.aftermath.fates.iter().filter(|fate| matches!(fate.die, Die::Private(_)) == secret);
    fates.map(fate).chain(awards.map(award)).collect()
}
