//! Whose word counts when somebody is to be let at other people's secrets (S6).
//!
//! It is weighed for each campaign and game by itself: that of an admin who is no rival there, or else that of its own
//! players. Campaigns that have ended count as one, so that players who have left the club are not needed.

use std::collections::{BTreeMap, BTreeSet};

use rules::campaign::{Member, MemberId};

use super::{Account, AccountId, App, Result, Token};
use crate::app::access::{self, CampaignAccess};
use crate::app::requester::Requester;
use crate::store::fleet::listing::Shared;
use crate::store::recoveries::Helper;
use crate::store::{self, CampaignId};

/// What some helpers' word is worth in one campaign or game.
#[derive(Default)]
pub(super) struct Support {
    pub game: String,
    /// The names of the players whose word would count.
    pub may_help: Vec<String>,
    /// Somebody else has an army or a seat there, or curates it.
    pub has_others: bool,
    by_admin: bool,
    /// Those of the helpers whose word counts there, by their place in the list of helpers.
    players: BTreeSet<usize>,
    is_over: bool,
    /// A game of Last Fleet with only one other person in it.
    is_small_table: bool,
}

impl Support {
    pub fn is_enough(&self, players_needed: usize) -> bool {
        self.by_admin || self.players.len() >= players_needed
    }
}

/// Replaces the campaigns that have ended by one entry, for which a player of any of the games counts.
pub(super) fn merge_ended(all: Vec<Support>) -> Vec<Support> {
    let players = all.iter().flat_map(|game| &game.players).copied().collect();
    let (ended, mut games): (Vec<_>, Vec<_>) = all.into_iter().partition(|game| game.is_over);
    let by_admin = ended.iter().all(|game| game.by_admin);
    games.extend(ended.into_iter().next_back().map(|latest| Support { by_admin, players, ..latest }));
    games
}

/// Where one other person is all that a table has, their word can be joined by that of a player of any of the games.
pub(super) fn widen_small_tables(games: &mut [Support]) {
    let players: BTreeSet<_> = games.iter().flat_map(|game| &game.players).copied().collect();
    for table in games.iter_mut().filter(|game| game.is_small_table && !game.players.is_empty()) {
        table.players.clone_from(&players);
    }
}

/// None for somebody with neither an account nor a guest's seat.
pub(super) async fn identify_helper(app: &App, account: Option<&Account>, browser: &Token) -> Result<Option<Helper>> {
    let seats = store::seat_links::open_on(&app.pool, &browser.hash()).await?;
    let name = account.map(|account| &account.name).or(seats.first().map(|seat| &seat.name));
    Ok(name.map(|name| Helper {
        name: name.clone(),
        account: account.map(|account| account.id),
        seats: seats.iter().map(|seat| (seat.campaign, seat.member)).collect(),
    }))
}

/// Those who have given their word.
pub(super) struct Helpers<'a> {
    all: &'a [Helper],
    /// The admins among them, each with their own account and those of the admins who appointed them.
    admins: Vec<(&'a Helper, Vec<AccountId>)>,
}

impl<'a> Helpers<'a> {
    /// With `for_an_admin` it is about an admin's account, for which the word of an admin who has rivals is a player's.
    pub async fn load(app: &App, all: &'a [Helper], for_an_admin: bool) -> Result<Helpers<'a>> {
        let mut admins = Vec::new();
        for helper in all {
            let Some(account) = helper.account else { continue };
            let accounts = store::admins::with_appointers(&app.pool, account).await?;
            let plays = for_an_admin && !store::accounts::rivals(&app.pool, account).await?.is_empty();
            if !accounts.is_empty() && !plays {
                admins.push((helper, accounts));
            }
        }
        Ok(Helpers { all, admins })
    }

    /// For somebody who is in no campaign or game, and so needs an admin.
    pub fn support_outside_games(&self) -> Support {
        Support { by_admin: !self.admins.is_empty(), ..Support::default() }
    }

    /// The word of the `subjects`, whom it is about, does not count.
    pub async fn support_in(&self, app: &App, campaign: CampaignId, subjects: &[MemberId]) -> Result<Support> {
        let slug = store::directory::slug_of(&app.pool, campaign).await?;
        let CampaignAccess { view, info, .. } = access::enter_unchecked(app, &slug, Requester::default()).await?;
        let accounts = store::directory::accounts(&app.pool, campaign).await?;
        let by_account = |account| accounts.iter().find(|&(_, &own)| own == account).map(|(&id, _)| id);
        let member_of = |helper: &Helper| {
            let by_link = helper.seats.iter().find(|seat| seat.0 == campaign).map(|seat| seat.1);
            helper.account.and_then(by_account).or(by_link)
        };
        let is = |id: &MemberId, test: &dyn Fn(&Member) -> bool| view.members.get(id).is_some_and(test);

        // A curator holds the guests' links, and so never resets a PIN alone.
        let is_for_guest = subjects.iter().any(|id| is(id, &|member| member.guest));
        let is_rival = |id: MemberId| is(&id, &|member| member.sealed || (is_for_guest && member.curator));
        let by_admin = self.admins.iter().any(|(helper, accounts)| {
            !accounts.iter().copied().filter_map(by_account).chain(member_of(helper)).any(is_rival)
        });

        let others = || view.members.iter().filter(|(id, _)| !subjects.contains(id)).map(|(_, member)| member);
        let counts = |id: &MemberId| !subjects.contains(id) && is(id, &Member::can_vouch);
        // One member counts once, from however many devices.
        let players =
            self.all.iter().enumerate().filter_map(|(index, helper)| Some((member_of(helper).filter(counts)?, index)));
        Ok(Support {
            may_help: others().filter(|member| member.can_vouch()).map(|member| member.name.clone()).collect(),
            has_others: others().any(|member| member.seat.is_some() || member.curator),
            by_admin,
            players: BTreeMap::from_iter(players).into_values().collect(),
            // Not one that is only in the archive: an admin can put it there, and take it out again.
            is_over: view.stage.is_over(),
            is_small_table: false,
            game: info.name,
        })
    }

    /// The same for a game of Last Fleet.
    pub fn support_at(&self, game: &Shared, subjects: &[AccountId]) -> Support {
        let others: BTreeMap<_, _> =
            game.others.iter().filter(|(account, _)| !subjects.contains(account)).cloned().collect();
        let plays = |account: &AccountId| others.contains_key(account);
        let is_neutral = |account| !plays(account) && !subjects.contains(account);
        Support {
            game: game.name.clone(),
            may_help: others.values().cloned().collect(),
            has_others: !others.is_empty(),
            by_admin: self.admins.iter().any(|(_, accounts)| accounts.iter().all(is_neutral)),
            players: (0..self.all.len()).filter(|&index| self.all[index].account.as_ref().is_some_and(plays)).collect(),
            is_over: false,
            is_small_table: others.len() == 1,
        }
    }
}
