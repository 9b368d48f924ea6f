//! The bot in a campaign with club nights, logged games, claims, deeds or cards.

use std::collections::BTreeSet;

use crate::campaign::{
    Attendance, CardSource, Command, GameList, ListedUnit, NewGame, Phase, Points, Profile, SeatId, TurnCommand, View,
};
use crate::dice::Dice;

/// What is due apart from orders and battles, if anything.
pub fn next_command(view: &View, seat: SeatId, dice: &impl Dice) -> Option<Command> {
    let is_newcomer =
        |other: &SeatId| view.players[other].awaits_welcome && view.shared_team == Some(view.team_of(*other));
    if let Some(newcomer) = view.active_seats().find(is_newcomer) {
        return Some(Command::Welcome(newcomer));
    }
    let label = |what: &str| format!("bot:{}:{seat}:{what}", view.turn);
    let step = sign_up(view, seat, &label("coming"), dice)
        .or_else(|| spend_claim(view, seat, &label("claim"), dice))
        .or_else(|| claim_deed(view, seat, &label("deed"), dice))
        .or_else(|| buy_card(view, seat, &label("card"), dice))
        .or_else(|| challenge(view, seat, &label("challenge"), dice));
    step.map(|step| Command::InTurn(view.turn, step))
}

/// It misses one night in ten.
fn sign_up(view: &View, seat: SeatId, label: &str, dice: &impl Dice) -> Option<TurnCommand> {
    let is_asked = view.rules.games.paired && view.phase == Some(Phase::Orders) && !view.players[&seat].has_answered;
    let answer = match dice.draw(label, 10) {
        0 => Attendance::NotComing,
        1 => Attendance::Twice,
        _ => Attendance::Coming,
    };
    is_asked.then(|| TurnCommand::Attend { answers: [(seat, answer)].into(), as_usual: false })
}

/// It forgets one claim in eight.
fn spend_claim(view: &View, seat: SeatId, label: &str, dice: &impl Dice) -> Option<TurnCommand> {
    view.open_claims(seat).into_iter().find_map(|claim| {
        let targets: Vec<_> = view.claim_targets(claim).into_iter().filter(|(_, target)| target.is_near).collect();
        let forgets = dice.draw(&format!("{label}:{}:forgets", claim.id), 8) == 0;
        let &(location, _) = dice.pick(&format!("{label}:{}", claim.id), &targets).filter(|_| !forgets)?;
        Some(TurnCommand::SpendClaim { claim: claim.id, location, owner: view.board[location].owner })
    })
}

/// In every other turn.
fn claim_deed(view: &View, seat: SeatId, label: &str, dice: &impl Dice) -> Option<TurnCommand> {
    let has_claimed = view.scores.deeds.iter().any(|deed| (deed.turn, deed.seat) == (view.turn, seat));
    let wants = view.rules.has_deeds() && !has_claimed && dice.draw(&format!("{label}:wants"), 2) == 0;
    let deed = dice.pick(label, &view.rules.deeds).filter(|_| wants)?;
    Some(TurnCommand::ClaimDeed { seat, name: deed.name.clone(), known: view.scores.deeds_by(seat) })
}

/// One a turn at most.
fn buy_card(view: &View, seat: SeatId, label: &str, dice: &impl Dice) -> Option<TurnCommand> {
    let source = CardSource::Bought(seat);
    let has_bought = view.cards.iter().any(|placed| (placed.source, placed.first_turn) == (source, view.turn));
    let bank = view.secrets(seat).filter(|_| !has_bought && view.may_buy(seat))?.bank;
    let card = dice.pick(label, &view.rules.cards).filter(|card| (1..=bank).contains(&card.price))?;
    let holder = *dice.pick(&format!("{label}:place"), &view.card_places(seat, card))?;
    Some(TurnCommand::PlaceCard { card: card.clone(), holder, buyer: Some(seat), known: view.cards_from(source) })
}

/// With no game yet, it logs one to be played against a rival, if it can against one who has none either.
fn challenge(view: &View, seat: SeatId, label: &str, dice: &impl Dice) -> Option<TurnCommand> {
    let games = |seat| view.battles.iter().filter(|seen| seen.battle.pairing.sides.contains(&seat)).count();
    if !view.rules.games.logged || view.phase != Some(Phase::Battles) || games(seat) > 0 {
        return None;
    }
    let mut rivals: Vec<_> = view.active_seats().filter(|&other| view.team_of(other) != view.team_of(seat)).collect();
    let fewest = rivals.iter().map(|&rival| games(rival)).min()?;
    rivals.retain(|&rival| games(rival) == fewest);
    let rival = *dice.pick(label, &rivals)?;
    let sites = view.game_sites(&[view.team_of(seat), view.team_of(rival)]);
    let location = if view.rules.locates_games() { Some(*dice.pick(&format!("{label}:site"), &sites)?) } else { None };
    let sides = [seat, rival].map(|seat| BTreeSet::from([seat])).into();
    Some(TurnCommand::AddGame(NewGame { sides, location, last_known: view.last_added_game, ..NewGame::default() }))
}

/// As many of the stock's units as fit, one of each.
pub fn list(stock: &[Profile], size: Points) -> GameList {
    let mut list = GameList::default();
    for Profile { name, points, models, .. } in stock {
        if list.points() + points <= size {
            let warlord = list.units.is_empty();
            list.units.push(ListedUnit {
                name: name.clone(),
                points: *points,
                models: *models,
                warlord,
                enhancements: Vec::new(),
            });
        }
    }
    list
}
