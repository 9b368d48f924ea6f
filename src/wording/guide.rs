//! The steps of "How to play", for whatever a campaign's turn holds.

use super::{Message, Words, score};

pub struct GuideStep {
    /// Its name in guide.svg.
    pub picture: &'static str,
    pub heading: String,
    /// It may use any number of the Rules page.
    pub text: Message,
}

pub fn steps(words: &Words) -> Vec<GuideStep> {
    let rules = &words.view.rules;
    let calendar = rules.calendar;
    let on = |key, day: chrono::Weekday, time: chrono::NaiveTime| {
        words
            .t(key)
            .with("day", words.t("weekday-short").with("day", day.number_from_monday()))
            .with("time", time.format("%H:%M").to_string())
    };
    let has_clock = words.view.deadlines.is_some();
    let orders = if has_clock {
        on("guide-orders-text", calendar.orders_day, calendar.orders_time)
    } else {
        words.t("guide-orders-no-deadline")
    };
    let sign_up = if has_clock && rules.has_club_night() {
        on("guide-sign-up-night", calendar.night_day, calendar.night_time)
    } else {
        words.t("guide-sign-up-text")
    };
    let steps = [
        (rules.has_orders(), "orders", "guide-orders", orders),
        (rules.has_orders(), "reveal", "guide-reveal", words.t("guide-reveal-text")),
        (rules.games.paired, "night", "guide-sign-up", sign_up),
        (rules.has_orders() || rules.games.paired, "battle", "guide-battle", words.t("guide-battle-text")),
        (rules.games.logged, "battle", "guide-log", words.t("guide-log-text")),
        (rules.has_claims(), "orders", "guide-claim", words.t("guide-claim-text")),
        (rules.has_influence(), "planet", "guide-influence", words.t("guide-influence-text")),
        (
            rules.land.income,
            "income",
            "guide-income",
            words.t(if rules.armies { "guide-income-armies" } else { "guide-income-text" }),
        ),
        (rules.score.enabled, "income", "guide-score", words.t("guide-text").with("text", score::weights(words))),
    ];
    let numbered = (1..).zip(steps.into_iter().filter(|&(applies, ..)| applies));
    let numbered = numbered.map(|(number, (_, picture, heading, text))| GuideStep {
        picture,
        heading: format!("{number}. {}", words.t(heading)),
        text,
    });
    let (heading, text) = match score::has_standard_victories(rules) {
        true => ("guide-victory", words.t("guide-victory-text")),
        false => ("guide-end", words.t("guide-text").with("text", score::ways_to_win(words))),
    };
    numbered.chain([GuideStep { picture: "victory", heading: words.t(heading).to_string(), text }]).collect()
}
