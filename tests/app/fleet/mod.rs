//! Last Fleet, through its pages.

mod ending;
mod following;
mod languages;
mod live;
mod lobby;
mod play;

use crate::support::{Club, Form, PASSWORD, Page, Person};

/// The club's admin hosts it.
pub struct Game {
    pub url: String,
    invitation: String,
    pub people: Vec<Person>,
}

impl Club {
    /// Over days, and not started.
    async fn open_table(&self, changes: &[(&str, &str)]) -> Game {
        let form = self.curator.get("/fleet").await.form("open").set("name", "Exodus").set("pace", "slow");
        let lobby = changes.iter().fold(form, |form, (name, value)| form.set(name, value)).send().await.ok();
        Game { url: lobby.path().into(), invitation: lobby.shared_link(), people: vec![self.curator.clone()] }
    }

    /// Started, with the host, these newcomers and then some bots.
    pub async fn game(&self, changes: &[(&str, &str)], names: &[&str], bots: usize) -> Game {
        let mut game = self.open_table(changes).await;
        for name in names {
            let person = self.visitor();
            game.join(&person, name).await.ok();
            game.people.push(person);
        }
        for _ in 0..bots {
            game.page(0).await.form("add-bot").send().await.ok();
        }
        game.page(0).await.form("start").send().await.ok();
        game
    }
}

impl Game {
    async fn join(&self, person: &Person, name: &str) -> Page {
        person.get(&self.invitation).await.form("join").set("name", name).set("new_password", PASSWORD).send().await
    }

    async fn page(&self, seat: usize) -> Page {
        self.people[seat].get(&self.url).await.ok()
    }

    /// Who is asked, with their page. None while nobody is.
    async fn asked(&self) -> Option<(usize, Page)> {
        for seat in 0..self.people.len() {
            let page = self.page(seat).await;
            if page.text("title").starts_with('●') {
                return Some((seat, past_the_deal(page).await));
            }
        }
        None
    }

    /// Plays on, until somebody who is asked has such an element.
    async fn until(&self, css: &str) -> (usize, Page) {
        loop {
            let (seat, page) = self.asked().await.unwrap_or_else(|| panic!("the game ended before {css}"));
            if !page.texts(css).is_empty() {
                return (seat, page);
            }
            answer(&page, 0).send().await.ok();
        }
    }
}

/// The page after its reader has looked at a new loyalty card, if there is one.
async fn past_the_deal(page: Page) -> Page {
    match page.find_form("look") {
        Some(look) => look.send().await.ok(),
        None => page,
    }
}

/// The form that a page asks for, with its `nth` option counting round. It never reveals.
fn answer(page: &Page, nth: usize) -> Form {
    let Some(form) = page.find_form("choose") else {
        return ["look", "contribute", "pick"].into_iter().find_map(|name| page.find_form(name)).unwrap();
    };
    let choices = page.attributes("#decision .offers button", "value");
    form.force("choices", &choices[nth % choices.len()])
}
