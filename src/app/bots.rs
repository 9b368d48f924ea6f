//! Bots in a campaign's seats, for the demo and the benchmark.

use rules::campaign::{Campaign, Command, Instant, MemberId, Profile, TurnCommand, UnitRole, bot};
use rules::dice::Dice;

use super::{App, Result};
use crate::app::requester::Requester;
use crate::app::{access, commands};

/// The made-up units that every bot's army draws on.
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
        vehicle,
        models,
        painted,
        ..Profile::new(name.into(), role, points)
    };
    units.map(profile).into()
}

/// Decided from that member's view alone.
fn next_command(
    campaign: &Campaign,
    member: MemberId,
    now: Instant,
    stock: &[Profile],
    dice: &impl Dice,
) -> Option<Command> {
    let view = campaign.view(campaign.viewer(Some(member)), now);
    let curate = || {
        let draft = campaign.draft_for(view.viewer, now);
        let close = campaign.close_draft_for(view.viewer, now);
        bot::curate(&view, draft.as_ref(), close.as_ref())
    };
    bot::play(&view, stock, dice).or_else(|| view.viewer.sees_all().then(curate).flatten())
}

/// Everyone but `person` does what is due, up to the next publication, and with `publishing` that too. Returns
/// whether anyone did anything.
pub async fn let_bots_act(
    app: &App,
    slug: &str,
    person: Option<MemberId>,
    publishing: bool,
    dice: &impl Dice,
) -> Result<bool> {
    let access = access::enter_unchecked(app, slug, Requester::default()).await?;
    let mut locked = commands::lock(app, &access, &access.requester).await?;
    let members = locked.campaign.members.iter();
    let bots = members.filter(|&(&id, member)| Some(id) != person && !member.guest && !member.gone);
    let bots = bots.map(|(&id, _)| id).collect::<Vec<_>>();
    let stock = stock();
    let mut acted = false;
    let mut idle = 0;
    for &member in bots.iter().cycle() {
        if idle == 2 * bots.len() {
            break;
        }
        idle += 1;
        // A curator waits for the players, or would end a turn before its games were logged.
        if locked.campaign.members[&member].curator && idle < bots.len() {
            continue;
        }
        let Some(command) = next_command(&locked.campaign, member, locked.now, &stock, dice) else { continue };
        let publishes = matches!(command, Command::InTurn(_, TurnCommand::Publish { .. } | TurnCommand::Close { .. }));
        if publishes && !publishing {
            break;
        }
        // A refusal, as during a pause, may leave a campaign half changed.
        let mut after = locked.campaign.clone();
        let Ok(records) = after.apply(member, command, locked.now, app.rng_source.seed()) else { continue };
        locked.campaign = after;
        acted = true;
        idle = 0;
        if publishes || !records.log.is_empty() || !records.ledger.is_empty() {
            locked.record(records).await?;
        }
        if publishes {
            break;
        }
    }
    locked.save().await?;
    locked.commit().await.map(|()| acted)
}
