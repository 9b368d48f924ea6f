//! The columns of a table of locations, and the words in its cells, in English and Russian.

use strum::{IntoStaticStr, VariantArray};

use crate::formats::table::{find_header, is_one_of, keyword};
use crate::rules::campaign::Nature;

/// In the order of an export, under these headers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Column {
    Id,
    Name,
    Kind,
    Capacity,
    Income,
    Neighbours,
    Base,
    Storm,
    Features,
    Buildings,
    Owner,
    HeldSince,
    Revealed,
    Treaty,
    Garrison,
}

pub(super) const YES: &str = "yes, y, true, x, ready, да, д, истина, есть, х";
pub(super) const NO: &str =
    "no, n, false, none, nobody, neutral, n a, нет, н, ложь, никто, ничья, нейтральная, нейтрал";
pub(super) const SPENT: &str = "spent, used, использован, потрачен, израсходован";
pub(super) const BASE: &str = "base, start, home, база, базовая, базовая локация, старт";

const KINDS: [(Nature, &str); 5] = [
    (Nature::Plain, "plain, normal, ordinary, regular, обычная, обычный, простая, обычная локация, равнина"),
    (Nature::City, "city, town, город, город полис, полис"),
    (Nature::Key, "key, key location, ключевая, ключ, ключевая локация"),
    (Nature::Anomaly, "anomaly, аномалия, локация аномалия"),
    (Nature::Razed, "razed, razed city, ruin, ruins, руины, разрушен, разрушенный город"),
];

impl Column {
    /// `strategium map` prints these.
    pub const BASIC: usize = 6;

    pub fn is_for_moving_in(self) -> bool {
        self >= Column::Owner
    }

    /// The likelier come first.
    fn headers(self) -> &'static str {
        match self {
            Column::Id => {
                "id, number, no, nr, num, n, location id, location number, location no, номер, номер локации, ид, код"
            }
            Column::Name => {
                "name, location name, location, title, province, territory, region, название, имя, название локации, \
                 локация, наименование, территория, провинция"
            }
            Column::Kind => "kind, type, тип, вид, тип локации",
            Column::Capacity => "capacity, points, pts, points limit, limit, вместимость, очки, лимит, лимит очков",
            Column::Income => "income, revenue, прибыль, доход",
            Column::Neighbours => {
                "neighbours, neighbors, neighbour, neighbor, adjacent, borders, соседи, соседние, соседние локации, \
                 границы, смежные, граничит с"
            }
            Column::Base => "base, is base, база, базовая, базовая локация",
            Column::Storm => "storm, opens on, opens, storm until, шторм, варп шторм, буря, открывается",
            Column::Features => "features, feature, особенности, особенность",
            Column::Buildings => "buildings, building, постройки, здания, строения",
            Column::Owner => "owner, army, player, held by, владелец, армия, игрок, хозяин",
            Column::HeldSince => {
                "held since, since, since turn, taken on, с хода, с какого хода, ход захвата, захвачена"
            }
            Column::Revealed => "revealed, revealed on, key revealed, раскрыта, раскрыт, тайна раскрыта",
            Column::Treaty => "treaty, treaty percent, договор, процент",
            Column::Garrison => "garrison, гарнизон",
        }
    }

    /// Its place in a row of headers.
    pub(super) fn among(self, headers: &[String]) -> Option<usize> {
        let keys: Vec<_> = headers.iter().map(|cell| if cell == "#" { "id".into() } else { keyword(cell) }).collect();
        find_header(self.headers(), &keys)
    }
}

pub(super) fn nature(cell: &str) -> Option<Nature> {
    KINDS.iter().find(|(_, words)| is_one_of(words, cell)).map(|&(nature, _)| nature)
}
