//! The demo campaign: made-up players, whose turns are played by the bot through the real rules.

use chrono::TimeDelta;
use chrono_tz::Tz;

use super::{Access, Account, Asker, Failure, Founding, Joiner, Result, Site, Token};
use crate::cartography::Plan;
use crate::rules::campaign::{
    Banner, Colour, Command, Emblem, Faction, MemberId, Phase, Profile, Role, Ruleset, Step, UnitRole, bot, instant,
    wall_time,
};

pub const SLUG: &str = "demo";
/// Who has a game of Last Fleet against bots, under the same slug.
pub const FLEET_PLAYER: &str = "Demo player 1";
const TURNS_PLAYED: i32 = 2;
const PLAN: Plan = Plan { seed: 7, locations: 55, players: 6 };
const ARMIES: [(&str, Faction, Colour, Emblem); 6] = [
    ("Azure Lances", Faction::SpaceMarines, Colour::Blue, Emblem::Diamond),
    ("Cinder Host", Faction::ChaosMarines, Colour::Red, Emblem::Triangle),
    ("Scrap Kings", Faction::Orks, Colour::Green, Emblem::Square),
    ("Dusk Choir", Faction::Eldar, Colour::Pink, Emblem::Crescent),
    ("Ninth Cadre", Faction::Tau, Colour::Yellow, Emblem::Cross),
    ("Pale Swarm", Faction::Tyranids, Colour::White, Emblem::Star),
];

/// The made-up units that every demo army draws on.
fn stock() -> Vec<Profile> {
    use UnitRole::*;
    let units = [
        ("Warlord", Hq, 130, false, 1, 1),
        ("Storm seer", Hq, 95, false, 1, 1),
        ("Old champion", Hq, 110, false, 1, 1),
        ("Line squad", Troops, 120, false, 10, 10),
        ("Pathfinders", Troops, 70, false, 5, 3),
        ("Fresh levy", Troops, 90, false, 15, 4),
        ("Veterans", Elites, 150, false, 5, 5),
        ("War walker", Elites, 125, true, 1, 1),
        ("Outriders", FastAttack, 100, false, 3, 1),
        ("Gun battery", HeavySupport, 115, false, 4, 4),
        ("Siege tank", HeavySupport, 165, true, 1, 0),
        ("Troop carrier", Transport, 45, true, 1, 1),
    ];
    let profile = |(name, role, points, vehicle, models, painted): (&str, _, _, _, _, _)| Profile {
        name: name.into(),
        role,
        points,
        vehicle,
        models,
        painted,
    };
    units.map(profile).into()
}

impl Site {
    /// Fills an empty database. The clock is wound back, so that the turns played lead up to today.
    pub async fn stage_demo(&self) -> Result<()> {
        let (zone, calendar) = (Tz::UTC, Ruleset::standard().calendar);
        let deadline = calendar.first_deadline(wall_time(zone, self.now()));
        let turn_length = TimeDelta::weeks(calendar.turn_weeks.into());
        let first_deadline = deadline - turn_length * TURNS_PLAYED;
        self.clock.set(Some(instant(zone, first_deadline - calendar.least_orders())));

        let curator = self.register(&mut *self.pool.acquire().await?, "Demo curator", None, true).await?;
        let founding = Founding {
            name: SLUG.into(),
            public: true,
            zone,
            first_deadline: Some(first_deadline),
            plan: PLAN,
            curator_plays: false,
            armies: true,
        };
        self.found(&curator, founding).await?;
        for (number, (army, faction, colour, emblem)) in (1..).zip(ARMIES) {
            let banner = Banner { army: army.into(), faction, table: faction.table(), colour, emblem };
            self.join_demo(&format!("Demo player {number}"), Role::Player(banner)).await?;
        }
        self.join_demo("Demo militia", Role::Militia).await?;
        let access = self.demo_as(&curator.name).await?;
        self.rename(&access, "Demo Isle".into(), true).await?;
        self.let_others_act(None).await?;
        self.start(&access, true, true).await?;

        for turn in 0..TURNS_PLAYED {
            let deadlines = calendar.deadlines_from(first_deadline + turn_length * turn);
            for phase in [Phase::Orders, Phase::Battles] {
                self.clock.set(Some(instant(zone, deadlines.of(phase)) - TimeDelta::hours(5)));
                self.let_others_act(None).await?;
            }
        }
        self.clock.set(None);
        self.practise(&SLUG.into(), &self.account_named(FLEET_PLAYER).await?, "Demo voyage".into()).await
    }

    async fn join_demo(&self, name: &str, role: Role) -> Result<()> {
        let account = self.register(&mut *self.pool.acquire().await?, name, None, false).await?;
        self.join(&self.demo_as(name).await?, Joiner::SignedIn(account), role).await.map(drop)
    }

    async fn demo_as(&self, name: &str) -> Result<Access> {
        self.enter_demo(Some(self.account_named(name).await?)).await
    }

    /// Works even after somebody has tried the members-only setting on it.
    pub async fn enter_demo(&self, account: Option<Account>) -> Result<Access> {
        self.enter_unchecked(SLUG, Asker { account, device: None }).await
    }

    /// Needs no password, so only the demo may offer it.
    pub async fn sign_in_to_demo(&self, name: &str) -> Result<Token> {
        let account = self.account_named(name).await?;
        self.open_session(&mut *self.pool.acquire().await?, &account).await
    }

    /// Everyone but `person` does what is due, up to the next publication. Returns whether anyone did anything.
    pub async fn let_others_act(&self, person: Option<MemberId>) -> Result<bool> {
        let members = self.enter_demo(None).await?.view.members;
        let bots: Vec<_> =
            members.iter().filter(|&(&id, member)| Some(id) != person && !member.guest && !member.gone).collect();
        let (stock, dice) = (stock(), self.chance.seed());
        let mut acted = false;
        loop {
            let mut idle = true;
            for (_, member) in &bots {
                let access = self.demo_as(&member.name).await?;
                let curate = || bot::curate(&access.view, access.draft().as_ref(), access.close_draft().as_ref());
                let command = bot::play(&access.view, &stock, &dice)
                    .or_else(|| access.view.viewer.sees_all().then(curate).flatten());
                let Some(command) = command else { continue };
                let publishes = matches!(command, Command::InTurn(_, Step::Publish { .. } | Step::Close { .. }));
                match self.act(&access, command).await {
                    Ok(()) if publishes => return Ok(true),
                    Ok(()) => (idle, acted) = (false, true),
                    // Somebody got there first.
                    Err(Failure::Refused(_)) => {}
                    Err(failure) => return Err(failure),
                }
            }
            if idle {
                return Ok(acted);
            }
        }
    }
}
