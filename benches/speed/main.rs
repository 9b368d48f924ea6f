//! The figures of docs/development/measurements.md, from one run. It needs `wrk` and Linux.

mod pages;
mod publishing;
mod site;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/app/support/mod.rs"]
mod support;

use rules::dice::{Dice, Seed};
use strategium::app::{App, bots};
use support::oversized::{CappedSite, cases};

#[actix_web::main]
async fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let runs = |part: &str| wanted.is_empty() || wanted.iter().any(|name| name == part);
    if runs("pages") {
        pages::run().await;
    }
    if runs("refusals") {
        refusals().await;
    }
    if runs("publishing") {
        publishing::run().await;
    }
}

fn median<T: PartialOrd + Copy>(values: Vec<T>) -> T {
    percentile(values, 50)
}

fn percentile<T: PartialOrd + Copy>(mut values: Vec<T>, percent: usize) -> T {
    values.sort_by(|one, other| one.partial_cmp(other).unwrap());
    values[values.len() * percent / 100]
}

async fn refusals() {
    let site = CappedSite::start().await;
    let mut times = Vec::new();
    for case in cases() {
        let (refusal, time) = site.offer(&case).await;
        assert!(refusal.replace(',', "").contains(case.limit), "{}: {refusal}", case.name);
        times.push((time, case.name));
    }
    times.sort();
    println!("the slowest of {} refusals: {:.2?}", times.len(), &times[times.len() - 3..]);
}

/// Every battle is a draw, so that many players live to see a campaign grow old.
struct AlwaysDraws(Seed);

impl Dice for AlwaysDraws {
    fn draw(&self, label: &str, sides: usize) -> usize {
        if label.contains(":draw:") { 0 } else { self.0.draw(label, sides) }
    }
}

/// The bots do what is due, up to the next publication, and with `publishing` that too.
async fn let_bots_act(app: &App, slug: &str, publishing: bool) -> bool {
    bots::let_bots_act(app, slug, None, publishing, &AlwaysDraws(Seed([1; 32]))).await.unwrap()
}
