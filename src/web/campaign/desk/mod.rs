//! The curator's pages.

pub mod armies;
pub mod chats;
pub mod draft;
pub mod editor;
pub mod house_rules;
pub mod move_in;
pub mod people;
pub mod redraw;
pub mod rulings;
pub mod secrets;
pub mod sequel;
pub mod settings;
pub mod summary;
pub mod turn;
pub mod view_as;

use crate::web::scene::Scene;
use crate::web::share::Share;

impl Scene {
    /// For curators only: nothing of the turn is left to rule on.
    pub fn may_close(&self) -> bool {
        self.view().routs.is_empty() && !self.view().battles.iter().any(|seen| seen.holds_up_close)
    }

    /// For curators only.
    pub fn invitation(&self) -> Option<Share> {
        self.access.place.invitation.as_ref().map(|token| Share::new(self.link(format_args!("/join/{token}"))))
    }
}
