//! The columns of a table of locations, and the words in its cells, in English and Russian.

use rules::campaign::{Ruleset, TrueKind};
use strum::{IntoStaticStr, VariantArray};

use crate::keywords::{find_header, is_one_of, keyword};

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

const KINDS: [(TrueKind, &str); 5] = [
    (TrueKind::Plain, "plain, normal, ordinary, regular, обычная, обычный, простая, обычная локация, равнина"),
    (TrueKind::City, "city, town, город, город полис, полис"),
    (TrueKind::Key, "key, key location, ключевая, ключ, ключевая локация"),
    (TrueKind::Anomaly, "anomaly, аномалия, локация аномалия"),
    (TrueKind::Razed, "razed, razed city, ruin, ruins, руины, разрушен, разрушенный город"),
];

impl Column {
    /// `strategium map` prints these.
    pub const BASIC: usize = 6;

    /// Without those that these rules have switched off.
    pub fn used_by(rules: &Ruleset) -> Vec<Column> {
        let land = &rules.land;
        let is_used = |column: &Column| match column {
            Column::Id | Column::Name | Column::Neighbours | Column::Features | Column::Owner | Column::HeldSince => {
                true
            }
            Column::Kind => land.keys || land.anomaly || rules.has_cities(),
            Column::Capacity => rules.uses_capacities(),
            Column::Income => rules.uses_incomes(),
            Column::Base => land.bases,
            Column::Storm => rules.has_storm(),
            Column::Buildings => rules.hides_map(),
            Column::Revealed => land.keys,
            Column::Treaty | Column::Garrison => rules.has_cities(),
        };
        Column::VARIANTS.iter().copied().filter(is_used).collect()
    }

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
            Column::Capacity => {
                "capacity, battle size, points, pts, points limit, limit, вместимость, размер битвы, очки, лимит, лимит очков"
            }
            Column::Income => "income, revenue, прибыль, доход",
            Column::Neighbours => {
                "neighbours, neighbors, neighbour, neighbor, adjacent, adjacent to, adjacency, adjacencies, adj, borders, \
                 border, connections, connection, connected to, links, link, соседи, сосед, соседние, соседние локации, \
                 границы, смежные, граничит с"
            }
            Column::Base => "base, is base, база, базовая, базовая локация",
            Column::Storm => "storm, opens on, opens, storm until, шторм, варп шторм, буря, открывается",
            Column::Features => "features, feature, особенности, особенность",
            Column::Buildings => "buildings, building, постройки, здания, строения",
            Column::Owner => "owner, team, army, player, held by, владелец, команда, армия, игрок, хозяин",
            Column::HeldSince => {
                "held since, since, since turn, taken on, с хода, с какого хода, ход захвата, захвачена"
            }
            Column::Revealed => "revealed, revealed on, key revealed, раскрыта, раскрыт, тайна раскрыта",
            Column::Treaty => "treaty, treaty percent, договор, процент",
            Column::Garrison => "garrison, гарнизон",
        }
    }

    /// Whether a header is its own with a number after it, as in `Neighbour 2`, or with none.
    pub(super) fn is_numbered_in(self, header: &str) -> bool {
        is_one_of(self.headers(), header.trim_end_matches(|c: char| c.is_numeric()))
    }

    /// Its place in a row of headers.
    pub(super) fn among(self, headers: &[String]) -> Option<usize> {
        let keys: Vec<_> = headers.iter().map(|cell| if cell == "#" { "id".into() } else { keyword(cell) }).collect();
        find_header(self.headers(), &keys)
    }
}

pub(super) fn true_kind(cell: &str) -> Option<TrueKind> {
    KINDS.iter().find(|(_, words)| is_one_of(words, cell)).map(|&(true_kind, _)| true_kind)
}
