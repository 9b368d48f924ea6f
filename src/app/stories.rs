//! Stories and photos: a battle's by its sides, an army's or a hero's by its player, and any by a curator.

use std::fmt;

use rules::campaign::{BattleId, MemberId, Pairing, RuleError, SeatId, Stage, TurnNumber, UnitId, View};

use super::{App, Result, SiteError, Story, Token};
use crate::app::access::CampaignAccess;
use crate::app::commands;
use crate::app::uploads::{self, Upload};
use crate::store;

pub const MAX_PHOTOS: usize = 12;
/// In one campaign.
pub const MAX_PHOTOS_BY_A_MEMBER: i64 = 500;
pub const MAX_PHOTO_SIDE: u32 = 1_600;

#[derive(Clone, Debug)]
pub enum StorySubject {
    Battle(TurnNumber, Box<Pairing>),
    Army(SeatId),
    Hero(SeatId, UnitId),
    /// A player's deed, by how many they had claimed before it (P2).
    Deed(SeatId, usize),
}

/// What one member adds at once.
pub struct StoryDraft {
    pub text: String,
    /// The digest of the text that the form was drawn with.
    pub shown: String,
    pub photos: Vec<Upload>,
    /// For the first of those photos.
    pub caption: String,
}

impl StorySubject {
    pub fn is_open_to(&self, view: &View) -> bool {
        let viewer = view.viewer;
        let party = match self {
            StorySubject::Battle(_, pairing) => pairing.involves(viewer) || pairing.militia == viewer.member,
            &StorySubject::Army(seat) | &StorySubject::Hero(seat, _) | &StorySubject::Deed(seat, _) => {
                viewer.seat == Some(seat)
            }
        };
        (party || viewer.curator) && viewer.member.is_some() && view.stage != Stage::Setup
    }

    /// Those that its tales are stored under. A battle also has those of any that was joined to it.
    pub fn names(&self) -> Vec<String> {
        match self {
            StorySubject::Battle(turn, pairing) if pairing.game.is_none() => {
                pairing.stakes.iter().map(|&stake| battle(*turn, BattleId::At(stake))).collect()
            }
            other => vec![other.to_string()],
        }
    }
}

fn battle(turn: TurnNumber, id: BattleId) -> String {
    format!("battle {turn} {id}")
}

impl fmt::Display for StorySubject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            StorySubject::Battle(turn, pairing) => f.write_str(&battle(*turn, pairing.id())),
            StorySubject::Army(seat) => write!(f, "army {seat}"),
            StorySubject::Hero(seat, unit) => write!(f, "hero {seat} {unit}"),
            StorySubject::Deed(seat, earlier) => write!(f, "deed {seat} {earlier}"),
        }
    }
}

pub async fn about(app: &App, access: &CampaignAccess, subjects: &[StorySubject]) -> Result<Vec<Story>> {
    let names: Vec<_> = subjects.iter().flat_map(StorySubject::names).collect();
    Ok(store::stories::about(&app.pool, access.row.id, &names).await?)
}

pub async fn write(
    app: &App,
    access: &CampaignAccess,
    subject: &StorySubject,
    StoryDraft { text, shown, photos: files, caption }: StoryDraft,
) -> Result<()> {
    if !subject.is_open_to(&access.view) {
        return Err(RuleError::NotYourSeat.into());
    }
    if files.len() > MAX_PHOTOS {
        return Err(SiteError::TooManyPhotos.into());
    }
    let are_several = files.len() > 1;
    let mut photos = Vec::new();
    for (number, file) in (1..).zip(files) {
        photos.push(uploads::read_picture(app, file, MAX_PHOTO_SIDE, are_several.then_some(number)).await?);
    }

    let mut locked = commands::lock(app, access, &access.requester).await?;
    let id = locked.row.id;
    let name = subject.to_string();
    let story_key = (name.as_str(), locked.member()?);
    let stored = store::stories::text(&mut locked.tx, id, story_key).await?;
    let text = rules::text::merge_edit(&shown, text, stored).ok_or(RuleError::Stale)?;
    store::stories::write(&mut locked.tx, id, story_key, &text, locked.now).await?;
    for (photo, caption) in photos.iter().zip([caption.as_str()].into_iter().chain(std::iter::repeat(""))) {
        let key = Token::random().to_string();
        store::pictures::insert(&mut locked.tx, id, &key, photo).await?;
        store::stories::add_photo(&mut locked.tx, id, story_key, &key, caption).await?;
    }
    // They are counted last, as a photo that is sent again is not added.
    if store::stories::count_photos(&mut locked.tx, id, story_key).await? > MAX_PHOTOS {
        return Err(SiteError::TooManyPhotos.into());
    }
    if !photos.is_empty()
        && store::stories::count_photos_by(&mut locked.tx, id, story_key.1).await? > MAX_PHOTOS_BY_A_MEMBER
    {
        return Err(SiteError::TooManyPhotosInAll.into());
    }
    store::pictures::sweep(&mut locked.tx, id).await?;
    locked.save().await?;
    locked.commit().await
}

/// One photo, or with None the whole story. For its author or a curator.
pub async fn remove(
    app: &App,
    access: &CampaignAccess,
    story_key: (&str, MemberId),
    photo: Option<&str>,
) -> Result<()> {
    let mut locked = commands::lock(app, access, &access.requester).await?;
    if locked.member()? != story_key.1 && !locked.campaign.viewer(locked.row.member).curator {
        return Err(RuleError::NotCurator.into());
    }
    store::stories::remove(&mut locked.tx, locked.row.id, story_key, photo).await?;
    store::pictures::sweep(&mut locked.tx, locked.row.id).await?;
    locked.save().await?;
    locked.commit().await
}
