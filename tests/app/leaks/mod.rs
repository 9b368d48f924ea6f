//! Every route, walked by those who must not see or do everything.

mod markup;
mod reading;
mod teams;
mod writing;

use std::collections::BTreeMap;

use crate::support::world::World;
use crate::support::{Form, Person};

impl World {
    fn strangers_to_reds_secrets(&self) -> [(&'static str, Person); 5] {
        [
            ("a visitor", self.club.visitor()),
            ("the rival", self.blue.clone()),
            ("the sealed curator", self.club.curator.clone()),
            ("the replaced player", self.replaced.clone()),
            ("another campaign's curator", self.outsider.clone()),
        ]
    }

    /// Those that a person's pages offer, by their address, their name and what they are about.
    async fn forms_of(&self, person: &Person) -> BTreeMap<[String; 3], Form> {
        let mut forms = BTreeMap::new();
        for path in self.pages().iter().filter(|path| !path.contains('.') && !path.ends_with("/events")) {
            for form in person.get(path).await.all_forms().into_iter().filter(|form| !form.value("csrf").is_empty()) {
                forms.insert([form.path(), form.value("do"), form.value("about")].map(String::from), form);
            }
        }
        forms
    }
}
