//! Input past a limit gets a refusal that names it, from a process that has 256 MB.

use crate::support::oversized::{CappedSite, cases};

#[actix_web::test]
async fn input_past_each_limit_is_refused_by_name_within_the_memory_cap() {
    let (site, mut unexplained) = (CappedSite::start().await, Vec::new());
    for case in cases() {
        println!("{}", case.name);
        let (refusal, _) = site.offer(&case).await;
        if !refusal.replace(',', "").contains(case.limit) {
            unexplained.push(format!("{}: {refusal}", case.name));
        }
    }
    assert!(unexplained.is_empty(), "{unexplained:#?}");
}
