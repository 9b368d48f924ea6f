//! Decides by a list's own arithmetic which of its priced lines are units.
//!
//! Every line comes out as a unit, or as an [`OtherLine`] that says what it was taken for. None is dropped.

use rules::campaign::Points;

use super::{Doubt, ImportedList, ImportedUnit, OtherLine, Reading};

/// A list's title, its battle size and its first detachment come within this many priced lines.
pub const MAX_TITLE_LINES: usize = 4;
/// Battles are fought at multiples of this.
const ROUND_SIZE: Points = 250;

/// What a line seems to be, before anything is added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Looks {
    Unit,
    /// It ends in a number that may not be a price.
    Faint,
    /// It is under the line with that index.
    Part(usize),
    /// A role, a marked line, or a price with no name.
    Heading,
    Total,
    Limit,
}

pub struct PricedLine {
    pub text: String,
    /// What it would be as a unit, and how many of that it stands for.
    pub unit: ImportedUnit,
    pub copies: usize,
    pub looks: Looks,
    /// Lines under it list models or weapons, which a sum never has.
    pub has_gear: bool,
    /// Its layout is that of a title or a total.
    pub is_set_apart: bool,
    /// How many headings come before it, or are it.
    pub section: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Unit,
    Part(usize),
    /// It adds up, and its look alone shows that it is no unit.
    Sum,
    /// It adds up, but so might a unit by chance.
    LikelySum,
    Limit,
    Unread,
}

#[derive(Clone)]
struct Account<'a> {
    lines: &'a [PricedLine],
    verdicts: Vec<Verdict>,
    /// The total that the list claims, and the line that does.
    stated: Option<(usize, Points)>,
    /// The units' prices leave out their parts'.
    adds_parts: bool,
}

pub fn is_round(points: Points) -> bool {
    points > 0 && points % ROUND_SIZE == 0
}

pub fn settle(lines: Vec<PricedLine>) -> ImportedList {
    let mut account = Account::by_looks(&lines);
    if !account.adds_up() {
        account.find_lines_past_their_section();
        account.find_pairs();
        account.find_unknown_headings();
        account.find_titles();
        account.find_unknown_total();
    }
    if account.stated.is_some() && !account.adds_up() {
        let mended = account.alternatives().find(Account::adds_up);
        account = mended.unwrap_or(account);
    }
    account.check_sums();
    account.into_list()
}

impl<'a> Account<'a> {
    fn by_looks(lines: &'a [PricedLine]) -> Account<'a> {
        let verdict = |line: &PricedLine| match line.looks {
            Looks::Unit => Verdict::Unit,
            Looks::Part(parent) if line.unit.points <= lines[parent].unit.points => Verdict::Part(parent),
            Looks::Limit => Verdict::Limit,
            Looks::Part(_) | Looks::Faint | Looks::Heading | Looks::Total => Verdict::Unread,
        };
        // Of several totals, the others are subtotals.
        let totals = lines.iter().enumerate().filter(|(_, line)| line.looks == Looks::Total);
        let stated = totals.map(|(index, line)| (index, line.unit.points)).max_by_key(|&(_, points)| points);
        Account { lines, verdicts: lines.iter().map(verdict).collect(), stated, adds_parts: false }
    }

    fn price(&self, index: usize) -> i64 {
        i64::from(self.lines[index].unit.points) * self.lines[index].copies as i64
    }

    fn units(&self, among: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
        among.filter(|&index| self.verdicts[index] == Verdict::Unit)
    }

    fn all(&self) -> std::ops::Range<usize> {
        0..self.lines.len()
    }

    fn after(&self, index: usize) -> std::ops::Range<usize> {
        index + 1..self.lines.len()
    }

    fn sum(&self, among: impl Iterator<Item = usize>) -> i64 {
        self.units(among).map(|index| self.price(index)).sum()
    }

    fn parts(&self, parent: usize) -> impl Iterator<Item = usize> {
        self.after(parent).take_while(move |&index| self.lines[index].looks == Looks::Part(parent))
    }

    fn total(&self) -> i64 {
        let parts = self.units(self.all()).flat_map(|unit| self.parts(unit)).filter(|_| self.adds_parts);
        self.sum(self.all()) + parts.map(|part| self.price(part)).sum::<i64>()
    }

    fn adds_up(&self) -> bool {
        self.stated.is_some_and(|(_, stated)| i64::from(stated) == self.total())
    }

    /// The first units among some lines, if they cost just what the line at `index` does.
    fn run(&self, index: usize, among: impl Iterator<Item = usize>) -> Option<Vec<usize>> {
        let mut left = self.price(index);
        let mut run = Vec::new();
        for unit in self.units(among) {
            left -= self.price(unit);
            run.push(unit);
            if left <= 0 {
                break;
            }
        }
        (left == 0 && !run.is_empty()).then_some(run)
    }

    fn run_after(&self, index: usize) -> Option<Vec<usize>> {
        self.run(index, self.after(index))
    }

    fn run_before(&self, index: usize) -> Option<Vec<usize>> {
        self.run(index, (0..index).rev())
    }

    fn could_be_a_sum(&self, index: usize) -> bool {
        self.verdicts[index] == Verdict::Unit && !self.lines[index].has_gear
    }

    /// Where a heading's price is met before its section ends, a last line is the next detachment's heading.
    fn find_lines_past_their_section(&mut self) {
        for heading in self.all().rev().filter(|&index| self.lines[index].looks == Looks::Heading) {
            let section =
                self.after(heading).take_while(|&index| self.lines[index].section == self.lines[heading].section);
            let Some(&last) = self.run(heading, section.clone()).as_ref().and_then(|run| run.last()) else { continue };
            if let [past] = Vec::from_iter(self.units(section.filter(|&index| index > last)))[..]
                && self.could_be_a_sum(past)
                && self.run_after(past).is_some()
            {
                self.verdicts[past] = Verdict::Sum;
            }
        }
    }

    /// `Captain + Pikes`, above the two.
    fn find_pairs(&mut self) {
        for index in self.all() {
            let name = &self.lines[index].unit.name;
            let is_named = |unit: &usize| name.contains(&self.lines[*unit].unit.name);
            if self.could_be_a_sum(index)
                && self.run_after(index).is_some_and(|run| run.len() > 1 && run.iter().all(is_named))
            {
                self.verdicts[index] = Verdict::Sum;
            }
        }
    }

    /// A list that falls wholly into groups, each under a line with its sum.
    fn find_unknown_headings(&mut self) {
        let units: Vec<_> = self.units(self.all()).collect();
        let headings_from = |start: usize| {
            let (mut headings, mut at) = (Vec::new(), start);
            while let Some(&heading) = units.get(at) {
                let run = self.run_after(heading).filter(|_| self.could_be_a_sum(heading))?;
                if self.lines[run[0]].unit.name == self.lines[heading].unit.name {
                    return None;
                }
                headings.push(heading);
                at += 1 + run.len();
            }
            (headings.len() > 1 && units.len() - start > 2 * headings.len()).then_some(headings)
        };
        let titles = units.iter().take_while(|&&unit| self.lines[unit].is_set_apart).count();
        for heading in (0..=titles.min(MAX_TITLE_LINES)).find_map(headings_from).unwrap_or_default() {
            self.verdicts[heading] = Verdict::LikelySum;
        }
    }

    /// The lines at the top that are set apart: the title, the battle size, a detachment.
    fn find_titles(&mut self) {
        let is_above_the_units = |&index: &usize| {
            let line = &self.lines[index];
            (line.is_set_apart && !line.has_gear) || matches!(line.looks, Looks::Heading | Looks::Total | Looks::Limit)
        };
        let count = self.all().take(MAX_TITLE_LINES).take_while(is_above_the_units).count();
        let last_limit = self.all().take(MAX_TITLE_LINES).rfind(|&index| self.verdicts[index] == Verdict::Limit);
        for index in (0..count.max(last_limit.unwrap_or(0))).rev() {
            let line = &self.lines[index];
            let (price, rest) = (self.price(index), self.sum(self.after(index)));
            let units = self.units(self.after(index)).count();
            let is_before_the_limit = last_limit.is_some_and(|limit| index < limit) && !line.has_gear;
            let is_title = is_before_the_limit || (price == rest && (units > 1 || line.looks != Looks::Unit));
            let is_a_limit = is_round(line.unit.points) && 10 * price >= 9 * rest && line.unit.models == 1;
            let is_nearly_the_sum = units > 2 && (9 * rest..=12 * rest).contains(&(10 * price));
            match line.looks {
                Looks::Unit | Looks::Faint if units == 0 => {}
                Looks::Unit | Looks::Faint if is_title => {
                    let is_sure = is_before_the_limit || index + 1 < count || self.stated.is_some();
                    self.verdicts[index] = if is_sure { Verdict::Sum } else { Verdict::LikelySum };
                    self.stated = self.stated.or(Some((index, line.unit.points)));
                }
                Looks::Heading if is_title => self.stated = self.stated.or(Some((index, line.unit.points))),
                Looks::Unit if is_a_limit || is_nearly_the_sum => self.verdicts[index] = Verdict::Unread,
                _ => {}
            }
        }
    }

    fn find_unknown_total(&mut self) {
        let Some(last) = self.all().last().filter(|_| self.stated.is_none()) else { return };
        let line = &self.lines[last];
        let is_the_sum = self.price(last) == self.sum(0..last) && self.units(0..last).count() > 1;
        if is_the_sum && !line.has_gear && (line.is_set_apart || line.looks == Looks::Heading) {
            self.verdicts[last] = if line.looks == Looks::Heading { Verdict::Sum } else { Verdict::LikelySum };
            self.stated = Some((last, line.unit.points));
        }
    }

    fn with(&self, lines: impl IntoIterator<Item = usize>, verdict: Verdict) -> Account<'a> {
        let mut other = self.clone();
        lines.into_iter().for_each(|index| other.verdicts[index] = verdict);
        other
    }

    /// Other readings of a list that does not come to its own total, the likelier first.
    fn alternatives(&self) -> impl Iterator<Item = Account<'a>> {
        let is_stated = move |index: usize| {
            self.lines[index].looks == Looks::Total || self.stated.is_some_and(|(line, _)| line == index)
        };
        let is_left_out = move |&index: &usize| {
            matches!(self.verdicts[index], Verdict::Unread | Verdict::LikelySum) && !is_stated(index)
        };
        let left_out = move || self.all().filter(is_left_out);
        let sums = move || {
            let is_a_sum =
                |&index: &usize| self.run_after(index).or(self.run_before(index)).is_some_and(|run| run.len() > 1);
            self.all().filter(|&index| self.could_be_a_sum(index)).filter(is_a_sum)
        };
        let is_no_subtotal =
            |&index: &usize| self.lines[index].looks != Looks::Heading || self.run_after(index).is_none();
        let whole = [
            Account { adds_parts: true, ..self.clone() },
            self.with(left_out().filter(|&index| self.lines[index].looks == Looks::Faint), Verdict::Unit),
            self.with(left_out().filter(is_no_subtotal), Verdict::Unit),
            self.with(sums(), Verdict::LikelySum),
        ];
        let gap = self.stated.map_or(0, |(_, stated)| i64::from(stated)) - self.total();
        let one_more = left_out().filter(is_no_subtotal).find(|&index| self.price(index) == gap);
        let one_fewer = sums().find(|&index| self.price(index) == -gap);
        whole.into_iter().chain([self.with(one_more, Verdict::Unit), self.with(one_fewer, Verdict::LikelySum)])
    }

    /// Says of each line that is no unit whether it adds up.
    fn check_sums(&mut self) {
        let (total, adds_up) = (self.total(), self.adds_up());
        let first_unit = self.units(self.all()).next().unwrap_or(0);
        for index in self.all() {
            let line = &self.lines[index];
            let price = self.price(index);
            let may_close_a_run = line.looks == Looks::Total || !line.unit.name.contains(char::is_alphabetic);
            let is_a_sum = || {
                price == 0
                    || price == total
                    || self.run_after(index).is_some()
                    || (may_close_a_run && self.run_before(index).is_some())
            };
            self.verdicts[index] = match (self.verdicts[index], line.looks) {
                (Verdict::Part(parent), _) if self.verdicts[parent] != Verdict::Unit => Verdict::Unread,
                (Verdict::Limit, _) if price < total && !is_round(line.unit.points) => Verdict::Unread,
                (Verdict::Unread, Looks::Part(parent)) if self.adds_parts => Verdict::Part(parent),
                (Verdict::Unread, _) if self.stated.is_some_and(|(stated, _)| stated == index) => Verdict::Sum,
                (Verdict::Unread, Looks::Heading | Looks::Total) if is_a_sum() => Verdict::Sum,
                (Verdict::Unread, _) if adds_up && index < first_unit && is_round(line.unit.points) => Verdict::Limit,
                (verdict, _) => verdict,
            };
        }
    }

    /// A first or last unit that costs what all the others do, or a first that could be their limit.
    fn may_be_the_total(&self, index: usize) -> bool {
        let name = |index: usize| &self.lines[index].unit.name;
        let is_first = self.units(0..index).next().is_none();
        let is_last_of_several = self.units(self.after(index)).next().is_none() && self.units(0..index).count() > 1;
        let is_unlike_the_rest = || self.units(self.all()).all(|other| other == index || name(other) != name(index));
        let is_the_sum = (is_first || is_last_of_several) && 2 * self.price(index) == self.total();
        let is_a_limit = is_first
            && is_round(self.lines[index].unit.points)
            && (self.price(index) + 1..2 * self.price(index)).contains(&self.total());
        (is_the_sum || is_a_limit) && self.could_be_a_sum(index) && is_unlike_the_rest()
    }

    fn into_list(self) -> ImportedList {
        // A total that was itself a guess proves nothing, and nor does one that is met only by going against the layout.
        let goes_against_layout =
            self.adds_parts || self.units(self.all()).any(|unit| self.lines[unit].looks == Looks::Heading);
        let is_proved = self.adds_up()
            && !goes_against_layout
            && self.stated.is_some_and(|(line, _)| self.verdicts[line] == Verdict::Sum);
        let has_several_units = self.units(self.all()).count() > 1;
        let are_only_faint_unread =
            self.all().all(|index| self.verdicts[index] != Verdict::Unread || self.lines[index].looks == Looks::Faint);
        let missing = self.stated.map(|(_, stated)| i64::from(stated) - self.total()).filter(|&missing| missing > 0);
        let mut list = ImportedList { stated: self.stated.map(|(_, points)| points), ..ImportedList::default() };
        for (index, line) in self.lines.iter().enumerate() {
            let mut unit = ImportedUnit { line: line.text.clone(), ..line.unit.clone() };
            let (reading, is_sure) = match self.verdicts[index] {
                Verdict::Unit => {
                    let parts = self.parts(index).filter(|_| self.adds_parts).map(|part| self.lines[part].unit.points);
                    unit.points = parts.fold(unit.points, Points::saturating_add);
                    let doubt = unit.doubt.or(self.may_be_the_total(index).then_some(Doubt::MayBeTotal));
                    // The total is the same for one unit as for several.
                    unit.doubt = doubt.filter(|&doubt| !is_proved || doubt == Doubt::SeveralUnits);
                    list.units.extend(std::iter::repeat_n(unit, line.copies));
                    continue;
                }
                Verdict::Part(parent) => (Reading::PartOf(self.lines[parent].unit.name.clone()), is_proved),
                Verdict::Sum => (Reading::Sum, Some(self.price(index)) != missing),
                Verdict::LikelySum => {
                    (Reading::Sum, is_proved || (self.adds_up() && self.stated.is_some_and(|(line, _)| line != index)))
                }
                Verdict::Limit => (Reading::Limit, true),
                Verdict::Unread => (Reading::Unread, is_proved && has_several_units && are_only_faint_unread),
            };
            list.other_lines.push(OtherLine { as_unit: unit, reading, is_sure });
        }
        list
    }
}
