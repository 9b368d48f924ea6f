//! The forms about one battle, which its page, the desk and the draft share.

use std::ops::RangeInclusive;

use crate::rules::campaign::{Battle, Change, LocationId, MemberId, Pairing, SeatId, Side, Step, Verdict, Word};
use crate::web::Result;
use crate::web::error::Error;
use crate::web::form::{Flaw, Form, flaw};
use crate::web::scene::Scene;

const POINTS: RangeInclusive<usize> = 100..=100_000;

/// The step that one of these forms asks for.
pub fn step(form: &Form) -> Result<Step> {
    let battle = form.about(LocationId)?;
    let own_side = || side(form.get("side")).ok_or(Error::BadRequest);
    let word = match form.action() {
        "points" => {
            let points = form.number("points", POINTS)?.try_into().map_err(|_| Error::BadRequest)?;
            return Ok(Step::Amend(battle, Change::Points(points)));
        }
        "militia" => return Ok(Step::Amend(battle, Change::Militia(MemberId(form.choice("militia")?)))),
        "merge" => return Ok(Step::Amend(battle, Change::MergeWith(LocationId(form.hidden("other")?)))),
        "garrison" => return Ok(Step::CallGarrison(battle)),
        "report" => Word::Report(own_side()?, verdict(form)?),
        "confirm" => Word::Confirm(own_side()?),
        "dispute" => Word::Dispute(own_side()?, form.required_text("reason")?),
        "rule" => Word::Rule { verdict: verdict(form)?, reason: form.text("reason")? },
        _ => return Err(Error::BadRequest),
    };
    Ok(Step::InBattle { battle, revision: form.hidden("revision")?, word })
}

fn side(code: &str) -> Option<Side> {
    if code == "locals" { Some(Side::Locals) } else { code.parse().ok().map(|seat| Side::Player(SeatId(seat))) }
}

fn verdict(form: &Form) -> Result<Verdict> {
    match form.get("verdict") {
        "draw" => Ok(Verdict::Draw),
        "void" => Ok(Verdict::Void),
        code => side(code).map(Verdict::Won).ok_or(flaw("verdict", Flaw::NotAChoice)),
    }
}

impl Scene {
    pub fn side_code(&self, side: &Side) -> String {
        match side {
            Side::Player(seat) => seat.to_string(),
            Side::Locals => "locals".into(),
        }
    }

    pub fn verdict_code(&self, verdict: &Verdict) -> String {
        match verdict {
            Verdict::Won(side) => self.side_code(side),
            Verdict::Draw => "draw".into(),
            Verdict::Void => "void".into(),
        }
    }

    /// What a side may report; with `ruling`, what the curator may rule.
    pub fn verdicts(&self, battle: &Battle, ruling: bool) -> Vec<Verdict> {
        battle
            .contenders()
            .into_iter()
            .map(Verdict::Won)
            .chain([Verdict::Draw])
            .chain(ruling.then_some(Verdict::Void))
            .collect()
    }

    /// The verdict that a ruling form starts from: the last word on the battle, if there is one.
    pub fn proposed_verdict(&self, battle: &Battle) -> String {
        let last_word = battle.ruling.or(battle.report.as_ref().map(|report| report.verdict));
        last_word.map(|verdict| self.verdict_code(&verdict)).unwrap_or_default()
    }

    /// C4: everyone who is not a side, volunteers first.
    pub fn militia_candidates(&self, pairing: &Pairing) -> Vec<MemberId> {
        let members = &self.view().members;
        let free = members.iter().filter(|(_, member)| !member.seat.is_some_and(|seat| pairing.sides.contains(&seat)));
        let mut candidates: Vec<_> = free.map(|(&id, _)| id).collect();
        candidates.sort_by_key(|id| !members[id].militia);
        candidates
    }
}
