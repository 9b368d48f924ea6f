use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use reqwest::cookie::{CookieStore, Jar};
use reqwest::redirect::Policy;
use reqwest::{Client, RequestBuilder, Url};

use super::{Form, MAP, PASSWORD, Page};

/// Somebody with a browser of their own.
#[derive(Clone)]
pub struct Person {
    pub client: Client,
    /// The same, but it follows no redirect.
    pub direct: Client,
    cookies: Arc<Jar>,
    site: Url,
}

impl Person {
    pub fn new(site: &str) -> Person {
        strategium::services::choose_tls();
        let cookies = Arc::new(Jar::default());
        let [client, direct] = [Policy::default(), Policy::none()].map(|redirects| {
            Client::builder()
                .no_proxy()
                // The server drops an idle connection after five seconds, which a request could meet halfway.
                .pool_idle_timeout(Duration::from_secs(2))
                .tls_certs_only([])
                .cookie_provider(Arc::clone(&cookies))
                .user_agent("Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0")
                .redirect(redirects)
                .build()
                .unwrap()
        });
        Person { client, direct, cookies, site: site.parse().unwrap() }
    }

    /// The same browser, on another instance of the site.
    pub fn at(&self, site: &str) -> Person {
        Person { site: site.parse().unwrap(), ..self.clone() }
    }

    pub fn url(&self, path: &str) -> Url {
        self.site.join(path).unwrap()
    }

    pub async fn get(&self, path: &str) -> Page {
        self.load(self.client.get(self.url(path))).await
    }

    pub async fn load(&self, request: RequestBuilder) -> Page {
        let response = request.send().await.unwrap();
        let status = response.status().as_u16();
        let url = response.url().clone();
        Page::new(self.clone(), status, url, &response.text().await.unwrap())
    }

    /// Posts fields that no page offered, with a genuine CSRF token.
    pub async fn post(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.load(self.client.post(self.url(path)).form(&[fields, &[("csrf", &self.csrf().await)]].concat())).await
    }

    pub fn cookie_header(&self) -> String {
        self.cookies.cookies(&self.site).unwrap().to_str().unwrap().into()
    }

    pub async fn csrf(&self) -> String {
        self.get("/sign-in").await.attributes("[name=csrf]", "value").remove(0)
    }

    /// Under the name "curator".
    pub async fn become_admin(&self, link: &str) {
        self.get(link).await.form("link").set("name", "curator").set("new_password", PASSWORD).send().await.ok();
    }

    /// Makes `/c/isle`, the smallest island, with armies off and these changes to the form. Returns the page that follows.
    pub async fn create_campaign(&self, changes: &[(&str, &str)]) -> Page {
        self.try_to_create_campaign(changes).await.ok()
    }

    pub async fn try_to_create_campaign(&self, changes: &[(&str, &str)]) -> Page {
        // The form is not loaded first, as that would generate a full-sized island for its preview.
        let mut fields = BTreeMap::from([
            ("do", "create"),
            ("name", "Isle"),
            ("zone", "Europe/Berlin"),
            ("deadline", "2026-03-20T19:00"),
            ("players", "3"),
            ("locations", "20"),
            ("seed", "1"),
            ("plays", "no"),
            ("public", "on"),
        ]);
        fields.extend(changes.iter().copied());
        self.post("/campaigns/new", &Vec::from_iter(fields)).await
    }

    /// So that the campaign can go on for any number of turns.
    pub async fn rule_out_victory(&self, campaign: &str) {
        let rules = b"[victory]\nlocations_above = 1000\nanomaly_turns = 1000\nkey_turns = 1000";
        self.get(&format!("{campaign}/desk/rules")).await.form("import").send_with(rules).await.confirm().await.ok();
    }

    /// Filled in, and not yet sent.
    pub async fn joining(&self, invitation: &str, name: &str, role: &str) -> Form {
        let form = self.get(invitation).await.form("join").set("name", name).set("new_password", PASSWORD);
        if role == "player" { form.set("army", name) } else { form }.set("role", role)
    }

    pub async fn sign_in(&self, name: &str, password: &str) -> Page {
        self.get("/sign-in").await.form("sign-in").set("name", name).set("password", password).send().await
    }

    /// Asks to be let back into an account, and returns the code.
    pub async fn code_for(&self, name: &str) -> String {
        self.get("/recover").await.form("get-code").set("name", name).send().await.text("#code")
    }

    /// Confirms somebody's code. Returns the refusal, if there is one.
    pub async fn vouch(&self, code: &str) -> Page {
        let page = self.get("/recover/confirm").await.form("look-up").set("code", code).send().await;
        match page.find_form("vouch") {
            Some(form) => form.send().await,
            None => page,
        }
    }

    pub async fn is_signed_in(&self) -> bool {
        self.get("/account").await.path() == "/account"
    }

    /// Sends a sheet with the first order that the page offers, which is a move while there is neutral land.
    pub async fn send_a_move(&self) -> Page {
        let sheet = self.get(MAP).await.form("sheet");
        let order = sheet.options("actions[0][order]").remove(1);
        sheet.set("actions[0][order]", &order).send().await
    }
}
