use std::time::Duration;

use reqwest::header::{HeaderMap, USER_AGENT};
use reqwest::{Client, RequestBuilder, Url};

use super::{MAP, Page};

/// Somebody with a browser of their own.
#[derive(Clone)]
pub struct Person {
    pub client: Client,
    site: Url,
}

impl Person {
    pub fn new(site: &str) -> Person {
        let agent = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0";
        let headers = HeaderMap::from_iter([(USER_AGENT, agent.parse().unwrap())]);
        #[allow(deprecated, reason = "it is the provider that the app is built with")]
        rustls::crypto::ring::default_provider().install_default().ok();
        Person {
            client: Client::builder()
                .no_proxy()
                // The server drops an idle connection after five seconds, which a request could meet halfway.
                .pool_idle_timeout(Duration::from_secs(2))
                .tls_certs_only([])
                .cookie_store(true)
                .default_headers(headers)
                .build()
                .unwrap(),
            site: site.parse().unwrap(),
        }
    }

    pub fn url(&self, path: &str) -> Url {
        self.site.join(path).unwrap()
    }

    pub async fn get(&self, path: &str) -> Page {
        self.load(self.client.get(self.url(path))).await
    }

    pub async fn load(&self, request: RequestBuilder) -> Page {
        let response = request.send().await.unwrap();
        let (status, url) = (response.status().as_u16(), response.url().clone());
        Page::new(self.clone(), status, url, &response.text().await.unwrap())
    }

    /// Posts fields that no page offered, with a genuine CSRF token.
    pub async fn post(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        let token = self.get("/sign-in").await.attributes("[name=csrf]", "value").remove(0);
        self.load(self.client.post(self.url(path)).form(&[fields, &[("csrf", &token)]].concat())).await
    }

    pub async fn sign_in(&self, name: &str, password: &str) -> Page {
        self.get("/sign-in").await.form("sign-in").set("name", name).set("password", password).send().await
    }

    pub async fn is_signed_in(&self) -> bool {
        self.get("/account").await.path() == "/account"
    }

    /// Sends a sheet with the first order that the page offers, which is a move while there is neutral land.
    pub async fn send_a_move(&self) -> Page {
        let sheet = self.get(MAP).await.form("sheet");
        let order = sheet.options("first").remove(1);
        sheet.set("first", &order).send().await
    }
}
