//! The public log in words.

use rules::campaign::{Author, BattleChange, BattleId, Grant, LogEntry, LogLine, Options, Summary};
use rules::text::Text;

use super::Line;
use crate::wording::{Message, Words, armies, battles, cards, closing, corrections, house_rules, people};

const MAX_PLACES: usize = 12;

pub fn line(words: &Words, logged: &LogLine) -> Line {
    let view = words.view.in_turn(logged.turn);
    let then = Words::new(words.lang, &view);
    let text = entry_text(&then, &logged.entry).to_string();
    let line = match &logged.entry {
        LogEntry::CitySettled(fate) => Line { text, ..closing::fate_line(&then, fate) },
        _ => Line::new(text),
    };
    if logged.interested { line.and(words.t("log-interested")).by("S2") } else { line }
}

/// What a curator had to do with the end of a campaign. `log` is latest first, and `summary` is the last turn's.
pub fn about_the_winner(words: &Words, log: &[LogLine], summary: Option<&Summary>) -> Vec<Line> {
    let find =
        |test: fn(&LogEntry) -> bool| log.iter().find(|logged| test(&logged.entry)).map(|logged| line(words, logged));
    let Some(Summary { closing, .. }) = summary else {
        return find(|entry| matches!(entry, LogEntry::EndedEarly { .. })).into_iter().collect();
    };
    let picked = find(|entry| matches!(entry, LogEntry::WinnerPicked { .. }));
    match &closing.contenders[..] {
        [] => [Line::new(words.t("triumph-nobody-left")).by("V2")].into_iter().chain(picked).collect(),
        [_] => Vec::new(),
        several => {
            let armies: Vec<_> = several.iter().map(|contender| words.team(&contender.team)).collect();
            [Line::new(words.t("triumph-several").with("armies", armies.join(", "))).by("V3")]
                .into_iter()
                .chain(picked)
                .collect()
        }
    }
}

pub(super) fn entry_text(words: &Words, entry: &LogEntry) -> Message {
    let of_army = |key, army: &String| words.t(key).with("army", army);
    let of_team = |key, team: &Text| words.t(key).with("army", words.lang.text(team));
    let of_card = |key, name: &Text, holder| {
        words.t(key).with("name", words.lang.text(name)).with("holder", cards::holder(words, holder))
    };
    let because = |what: Message, reason: &String| words.t("log-because").with("what", what).with("reason", reason);
    match entry {
        LogEntry::Started => words.t("log-started"),
        LogEntry::MapRedrawn => words.t("log-map-redrawn"),
        LogEntry::Removed { name } => words.t("log-removed").with("name", name),
        LogEntry::CuratorAppointed { name } => words.t("log-curator-appointed").with("name", name),
        LogEntry::CuratorStoodDown { name } => words.t("log-curator-stood-down").with("name", name),
        LogEntry::Unsealed => words.t("log-unsealed"),
        LogEntry::LinkIssued { army } => of_army("log-link-issued", army),
        LogEntry::LinkRevoked { army } => of_army("log-link-revoked", army),
        LogEntry::SheetWritten { army, author: Author::Dice } => of_army("sheet-by-dice", army),
        LogEntry::SheetWritten { army, author: Author::Paper } => of_army("sheet-by-paper", army),
        LogEntry::SheetWritten { army, .. } => of_army("sheet-by-curator", army),
        LogEntry::Pledged => words.t("log-pledged"),
        LogEntry::OrdersEnded => words.t("log-orders-ended"),
        LogEntry::DraftOpened => words.t("log-draft-opened"),
        LogEntry::DeadlineMoved { phase, to } => corrections::deadline_moved(words, phase, to),
        LogEntry::ClockStopped => words.t("log-clock-stopped"),
        LogEntry::Amended { battle, change } => change_text(words, battle, change),
        LogEntry::Ruled { battle, verdict, reason } => {
            words.about_battle("log-ruled", battle).with("verdict", words.verdict(verdict)).with("reason", reason)
        }
        LogEntry::ClaimRuled { army, upheld: true } => of_army("log-claim-upheld", army),
        LogEntry::ClaimRuled { army, upheld: false } => of_army("log-claim-rejected", army),
        LogEntry::Left { army } => of_army("log-left", army),
        LogEntry::WinnerPicked { team: Some(team) } => of_team("log-winner-picked", team),
        LogEntry::WinnerPicked { team: None } => words.t("log-no-winner"),
        LogEntry::OptionsSet(options) => options_text(words, *options),
        LogEntry::ArmyApproved { army } => of_army("log-army-approved", army),
        LogEntry::ArmyReopened { army } => of_army("log-army-reopened", army),
        LogEntry::Granted { army, grant } => grant_text(words, grant).with("army", army),
        LogEntry::RosterReturned { battle, army } => {
            words.about_battle("log-roster-returned", battle).with("army", army)
        }
        LogEntry::Joined { battle, other } => {
            words.about_battle("log-joined", battle).with("other", words.battle_by_id(other))
        }
        LogEntry::AbsenceRuled { battle, army, upheld } => words
            .about_battle(if *upheld { "log-absence-upheld" } else { "log-absence-rejected" }, battle)
            .with("army", army),
        LogEntry::Penalised { army, penalty, .. } => battles::penalty_text(words, army, penalty),
        LogEntry::RoutRuled { army, confirmed: true } => of_army("outcome-routed", army),
        LogEntry::RoutRuled { army, confirmed: false } => of_army("log-spared", army),
        LogEntry::LateSheetAdmitted { army } => of_army("log-late-sheet", army),
        LogEntry::AutopilotSet { on } => words.t(if *on { "log-autopilot-on" } else { "log-autopilot-off" }),
        LogEntry::RulesChanged { revision, from_turn: None } => {
            words.t("log-rules").with("changes", house_rules::changes(&words.lang, revision))
        }
        LogEntry::RulesChanged { revision, from_turn: Some(turn) } => {
            words.t("house-pending").with("changes", house_rules::changes(&words.lang, revision)).with("turn", turn)
        }
        LogEntry::RulesWithdrawn => words.t("log-rules-withdrawn"),
        LogEntry::Piloted(published) => words.lang.word("piloted", published),
        LogEntry::Asked(asked) => words.t("log-asked").with("what", people::asked(words, asked)),
        LogEntry::Answered { asked, agrees } => {
            words.t(if *agrees { "log-agreed" } else { "log-declined" }).with("what", people::asked(words, asked))
        }
        LogEntry::LinkFirstUsed { name } => words.t("log-link-first-used").with("name", name),
        LogEntry::LetBackIn { name, by } => people::let_back_in(&words.lang, name, by),
        LogEntry::Downloaded { name, agreed_by } => people::downloaded(&words.lang, name, agreed_by),
        LogEntry::ArchivedSet { archived } => words.t(if *archived { "log-archived" } else { "log-unarchived" }),
        LogEntry::Renamed { from, name } => words.t("log-renamed").with("from", from).with("name", name),
        LogEntry::AccountDeleted { name } => words.t("log-account-deleted").with("name", name),
        LogEntry::DisputesDismissed { battle } => words.about_battle("log-disputes-dismissed", battle),
        LogEntry::MovedToTeam { army, team, next_turn } => {
            of_army(if *next_turn { "log-moves-to-team" } else { "log-moved-to-team" }, army)
                .with("team", words.lang.text(team))
        }
        LogEntry::Welcomed { army } => of_army("log-welcomed", army),
        LogEntry::GameAdded { armies, .. } => words.t("log-game-added").with("armies", armies.join(", ")),
        LogEntry::GameCancelled { armies, .. } => words.t("log-game-cancelled").with("armies", armies.join(", ")),
        LogEntry::DefenceTaken { battle, army, from } => {
            words.about_battle("log-defence-taken", battle).with("army", army).with("from", from)
        }
        LogEntry::CardPlaced { name, holder } => of_card("log-card-placed", name, holder),
        LogEntry::CardRemoved { name, holder } => of_card("log-card-removed", name, holder),
        LogEntry::DeedRuled { army, name, counts } => {
            of_army(if *counts { "log-deed-counts" } else { "log-deed-refused" }, army)
                .with("name", words.lang.text(name))
        }
        LogEntry::AwardPicked { award, army: Some(army) } => {
            of_army("log-award-picked", army).with("name", words.lang.text(award))
        }
        LogEntry::AwardPicked { award, army: None } => {
            words.t("log-award-withdrawn").with("name", words.lang.text(award))
        }
        LogEntry::LeftoverClaimsRolled => words.t("log-claims-rolled"),
        LogEntry::CitySettled(fate) => words.t("log-city-settled").with("what", closing::fate_line(words, fate).text),
        LogEntry::Paused => words.t("log-paused"),
        LogEntry::Resumed { weeks: 0 } => words.t("log-resumed-unmoved"),
        LogEntry::Resumed { weeks } => words.t("log-resumed").with("count", weeks),
        LogEntry::BaseOffered { location, offered } => words
            .t(if *offered { "log-base-offered" } else { "log-base-withdrawn" })
            .with("place", words.place(location)),
        LogEntry::JoinedLate { army } => of_army("log-joined-late", army),
        LogEntry::HandedOver { army, name } => of_army("log-handed-over", army).with("name", name),
        LogEntry::EndedEarly { team: Some(team), reason } => because(of_team("log-ended-early", team), reason),
        LogEntry::EndedEarly { team: None, reason } => because(words.t("log-no-winner"), reason),
        LogEntry::Corrected { corrected, reason } => because(corrections::correction_text(words, corrected), reason),
        LogEntry::MapEdited { locations, reason } => {
            let places: Vec<_> = locations.iter().take(MAX_PLACES).map(|id| words.place(id)).collect();
            let what = words.t("log-map-edited").with("count", locations.len()).with("places", places.join(", "));
            because(what.with("more", locations.len() - places.len()), reason)
        }
        LogEntry::TakenBack { turn, published, reason } => {
            because(words.lang.word("taken_back", published).with("turn", turn), reason)
        }
    }
}

fn options_text(words: &Words, Options { armies, players_roll, no_show_roster_only }: Options) -> Message {
    let dice = words.t(if players_roll { "option-players-roll" } else { "option-app-rolls" });
    let no_show = words.t(if no_show_roster_only { "option-roster-only" } else { "option-whole-army" });
    words.t(if armies { "log-armies-on" } else { "log-armies-off" }).with("dice", dice).with("absence", no_show)
}

fn grant_text(words: &Words, grant: &Grant) -> Message {
    match grant {
        Grant::Chart(Some(chart)) => words
            .t("log-chart")
            .with("main", armies::slots(&words.lang, &chart.main))
            .with("allied", armies::slots(&words.lang, &chart.allied)),
        Grant::Chart(None) => words.t("log-standard-chart"),
        Grant::Formation(name, Some(formation)) => {
            words.t("log-formation").with("name", name).with("slots", armies::slots(&words.lang, &formation.slots))
        }
        Grant::Formation(name, None) => words.t("log-formation-withdrawn").with("name", name),
    }
}

fn change_text(words: &Words, battle: &BattleId, change: &BattleChange) -> Message {
    let about = |key| words.about_battle(key, battle);
    match change {
        BattleChange::Points(points) => about("log-points").with("points", points),
        BattleChange::MergeWith(other) => about("log-merged").with("other", words.battle_by_id(other)),
        BattleChange::JoinWith(other) => about("log-joined").with("other", words.battle_by_id(other)),
        BattleChange::Militia(member) => about("log-militia").with("name", words.member_name(member)),
        BattleChange::Swap(one, other) => {
            words.t("log-swapped").with("one", words.army(one)).with("other", words.army(other))
        }
        BattleChange::Mission(Some(mission)) => about("log-mission").with("name", words.lang.text(mission)),
        BattleChange::Mission(None) => about("log-no-mission"),
        BattleChange::Location(id) => about("log-location").with("location", words.place(id)),
        BattleChange::Table(number) => about("log-table").with("number", number),
        BattleChange::StandIn(seat, Some(member)) => {
            about("log-stand-in").with("army", words.army(seat)).with("name", words.member_name(member))
        }
        BattleChange::StandIn(seat, None) => about("log-no-stand-in").with("army", words.army(seat)),
    }
}
