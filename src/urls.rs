//! The addresses that pages and messages link to. web/routes.rs says which handler answers each.

use std::fmt::Display;

use rules::campaign::{BattleId, LocationId, MemberId, RulesetPart, SeatId, TeamId, TurnNumber, UnitId};
use strum::{IntoStaticStr, VariantArray};

pub const HOME: &str = "/";
pub const SIGN_IN: &str = "/sign-in";
pub const ACCOUNT: &str = "/account";
pub const NOTIFICATIONS: &str = "/notifications";
pub const MANIFEST: &str = "/app.webmanifest";
pub const PEOPLE: &str = "/people";
pub const STATUS: &str = "/status";
pub const ARCHIVE: &str = "/archive";
pub const OWN_DATA: &str = "/account/data.json";
pub const DELETE_ACCOUNT: &str = "/account/delete";
pub const ALL_CAMPAIGNS: &str = "/admin/campaigns";
pub const MAIL_RELAY: &str = "/admin/mail";
pub const RECOVER: &str = "/recover";
pub const CONFIRM_CODE: &str = "/recover/confirm";
pub const NEW_CAMPAIGN: &str = "/campaigns/new";
pub const DEMO: &str = "/demo";
pub const FLEET: &str = "/fleet";
pub const FLEET_HOW_TO_PLAY: &str = "/fleet/how-to-play";
pub const FLEET_CARDS: &str = "/fleet/cards";

/// The sign-in page, which leads on to `path`.
pub fn sign_in_then(path: &str) -> String {
    format!("{SIGN_IN}?{}", serde_urlencoded::to_string([("next", path)]).unwrap_or_default())
}

/// The campaign that an address is under, whether or not there is one of that name.
pub fn slug_in(path: &str) -> Option<&str> {
    path.strip_prefix("/c/")?.split('/').next()
}

pub fn password_link(token: impl Display) -> String {
    format!("/link/{token}")
}

pub fn person(account: impl Display) -> String {
    format!("{PEOPLE}/{account}")
}

/// The admin's page about one campaign.
pub fn listed_campaign(slug: &str) -> String {
    format!("{ALL_CAMPAIGNS}/{slug}")
}

pub fn download(key: &str) -> String {
    format!("/downloads/{key}")
}

pub fn confirm_address(token: impl Display) -> String {
    format!("/confirm/{token}")
}

pub fn unsubscribe(token: impl Display) -> String {
    format!("/unsubscribe/{token}")
}

pub fn calendar(token: impl Display, language: &str) -> String {
    format!("/calendar/{token}.ics?lang={language}")
}

pub fn invitation(token: impl Display) -> String {
    format!("/join/{token}")
}

pub fn seat_link(token: impl Display) -> String {
    format!("/seat/{token}")
}

pub fn fleet_game(key: impl Display) -> String {
    format!("{FLEET}/{key}")
}

/// A game's page for one of its players. Somebody who is not signed in is asked to be.
pub fn fleet_move(key: impl Display) -> String {
    format!("{}?move", fleet_game(key))
}

pub fn fleet_invitation(token: impl Display) -> String {
    format!("{FLEET}/join/{token}")
}

/// The pages that each campaign has one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Page {
    #[strum(serialize = "")]
    Map,
    #[strum(serialize = "/locations")]
    Locations,
    #[strum(serialize = "/locations.csv")]
    LocationsCsv,
    #[strum(serialize = "/locations.xlsx")]
    LocationsXlsx,
    #[strum(serialize = "/map.png")]
    MapPng,
    #[strum(serialize = "/battles")]
    Battles,
    #[strum(serialize = "/tonight")]
    Tonight,
    #[strum(serialize = "/new-game")]
    NewGame,
    #[strum(serialize = "/claim")]
    Claim,
    #[strum(serialize = "/deeds")]
    Deeds,
    #[strum(serialize = "/cards")]
    Cards,
    #[strum(serialize = "/standings")]
    Standings,
    #[strum(serialize = "/victory")]
    Victory,
    #[strum(serialize = "/chronicle")]
    Chronicle,
    #[strum(serialize = "/book")]
    Book,
    #[strum(serialize = "/log")]
    Log,
    #[strum(serialize = "/dice")]
    Dice,
    #[strum(serialize = "/board")]
    Board,
    #[strum(serialize = "/letters")]
    Letters,
    #[strum(serialize = "/rules")]
    Rules,
    #[strum(serialize = "/rules.toml")]
    RulesFile,
    #[strum(serialize = "/reminders")]
    Reminders,
    #[strum(serialize = "/take-seat")]
    TakeSeat,
    #[strum(serialize = "/view-as")]
    ViewAs,
    #[strum(serialize = "/desk")]
    Desk,
    #[strum(serialize = "/desk/draft")]
    Draft,
    #[strum(serialize = "/desk/summary")]
    Summary,
    #[strum(serialize = "/desk/people")]
    People,
    #[strum(serialize = "/desk/armies")]
    Armies,
    #[strum(serialize = "/desk/rulings")]
    Corrections,
    #[strum(serialize = "/desk/secrets")]
    Secrets,
    #[strum(serialize = "/desk/settings")]
    Settings,
    #[strum(serialize = "/desk/map")]
    NewIsland,
    #[strum(serialize = "/desk/editor")]
    Editor,
    #[strum(serialize = "/desk/editor/locations.csv")]
    EditorCsv,
    #[strum(serialize = "/desk/editor/locations.xlsx")]
    EditorXlsx,
    #[strum(serialize = "/desk/editor/import")]
    MapImport,
    #[strum(serialize = "/desk/editor/fairness")]
    Fairness,
    #[strum(serialize = "/desk/move-in")]
    MoveIn,
    #[strum(serialize = "/desk/rules")]
    HouseRules,
    #[strum(serialize = "/desk/chats")]
    Chats,
    #[strum(serialize = "/desk/sequel")]
    Sequel,
}

/// The addresses within one campaign.
#[derive(Clone)]
pub struct CampaignUrls {
    root: String,
}

impl CampaignUrls {
    pub fn new(slug: &str) -> CampaignUrls {
        CampaignUrls { root: format!("/c/{slug}") }
    }

    pub fn page(&self, page: Page) -> String {
        format!("{}{}", self.root, <&str>::from(page))
    }

    /// A part of a page, by its `id`.
    pub fn section(&self, page: Page, id: &str) -> String {
        format!("{}#{id}", self.page(page))
    }

    pub fn location(&self, id: &LocationId) -> String {
        self.under(Page::Locations, id)
    }

    pub fn battle(&self, turn: &TurnNumber, id: &BattleId) -> String {
        self.under(Page::Battles, format_args!("{turn}/{id}"))
    }

    /// One turn of the chronicle.
    pub fn chapter(&self, turn: &TurnNumber) -> String {
        self.under(Page::Chronicle, turn)
    }

    pub fn map_png(&self, turn: &TurnNumber) -> String {
        format!("{}?turn={turn}", self.page(Page::MapPng))
    }

    pub fn outlines(&self, name: &str, version: impl Display) -> String {
        format!("{}/outlines/{version}/{name}.svg", self.root)
    }

    pub fn picture(&self, key: &str) -> String {
        format!("{}/pictures/{key}.jpg", self.root)
    }

    pub fn letters(&self, with: &MemberId) -> String {
        self.under(Page::Letters, with)
    }

    pub fn seat(&self, seat: &SeatId) -> String {
        format!("{}/seats/{seat}", self.root)
    }

    /// With no teams it leads on to the army's page.
    pub fn team(&self, team: &TeamId) -> String {
        format!("{}/teams/{team}", self.root)
    }

    pub fn seat_page(&self, seat: &SeatId, page: SeatUrl) -> String {
        format!("{}{}", self.seat(seat), <&str>::from(page))
    }

    pub fn army(&self, seat: &SeatId) -> String {
        self.seat_page(seat, SeatUrl::Army)
    }

    pub fn unit(&self, seat: &SeatId, unit: &UnitId) -> String {
        format!("{}/units/{unit}", self.seat(seat))
    }

    pub fn hero(&self, seat: &SeatId, unit: &UnitId) -> String {
        format!("{}/heroes/{unit}", self.seat(seat))
    }

    pub fn grants(&self, seat: &SeatId) -> String {
        self.under(Page::Armies, seat)
    }

    pub fn house_rules(&self, part: &RulesetPart) -> String {
        self.under(Page::HouseRules, <&str>::from(*part))
    }

    pub fn editor(&self, tool: &str, picked: Option<LocationId>) -> String {
        let at = picked.map(|id| format!("&at={id}")).unwrap_or_default();
        format!("{}?tool={tool}{at}", self.page(Page::Editor))
    }

    fn under(&self, page: Page, rest: impl Display) -> String {
        format!("{}/{rest}", self.page(page))
    }
}

/// The pages that each army has one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum SeatUrl {
    #[strum(serialize = "/army")]
    Army,
    #[strum(serialize = "/army/import")]
    ArmyImport,
    #[strum(serialize = "/purchases")]
    Purchases,
    #[strum(serialize = "/army/update")]
    ArmyUpdate,
    #[strum(serialize = "/banner")]
    Identity,
    #[strum(serialize = "/sheet")]
    Sheet,
}
