use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;
use reqwest::Url;
use scraper::{ElementRef, Html, Selector};

use super::{Person, source_files};

pub struct Page {
    pub status: u16,
    pub source: String,
    url: Url,
    html: Html,
    reader: Person,
}

/// A form as a browser would fill and send it. It takes only the fields and options that the page has.
#[derive(Clone)]
pub struct Form {
    sender: Person,
    url: Url,
    values: BTreeMap<String, String>,
    options: BTreeMap<String, Vec<String>>,
    /// The fields that take any text.
    pub free: Vec<String>,
    multipart: bool,
}

fn selector(css: &str) -> Selector {
    Selector::parse(css).unwrap()
}

fn words(element: ElementRef) -> String {
    element.text().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A class or an id that no template has would match nothing on any page, and so could never fail a check.
#[track_caller]
fn assert_names_exist(css: &str) {
    static TEMPLATES: LazyLock<String> =
        LazyLock::new(|| source_files("templates").into_iter().map(|(_, text)| text).collect());
    static NAMES: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\[[^\]]*\]|[.#]([\w-]+)").unwrap());
    for name in NAMES.captures_iter(css).filter_map(|found| found.get(1)).map(|name| name.as_str()) {
        let is_written_out = ['"', ' ']
            .iter()
            .any(|before| ['"', ' ', '{'].iter().any(|after| TEMPLATES.contains(&format!("{before}{name}{after}"))));
        let is_filled_in = name.rsplit_once('-').is_some_and(|(start, _)| TEMPLATES.contains(&format!("{start}-{{{{")));
        assert!(is_written_out || is_filled_in, "no template has {name}, which {css} asks for");
    }
}

impl Page {
    pub fn new(reader: Person, status: u16, url: Url, source: &str) -> Page {
        Page { status, url, html: Html::parse_document(source), source: source.into(), reader }
    }

    #[track_caller]
    pub fn ok(self) -> Page {
        assert_eq!(self.status, 200, "{}: {:?}", self.url, self.texts("[role=alert]"));
        self
    }

    /// Says yes on the page that asks whether one is sure.
    pub async fn confirm(&self) -> Page {
        self.confirmation().send().await
    }

    #[track_caller]
    pub fn confirmation(&self) -> Form {
        let form = self.html.select(&selector("form[data-confirm]")).next();
        self.read(form.unwrap_or_else(|| panic!("{} asks nothing: {}", self.url, self.text("main"))))
    }

    pub fn asks(&self) -> bool {
        self.has("form[data-confirm]")
    }

    pub fn address(&self) -> &str {
        self.url.as_str()
    }

    pub fn path(&self) -> &str {
        self.url.path()
    }

    #[track_caller]
    pub fn texts(&self, css: &str) -> Vec<String> {
        let texts: Vec<_> = self.html.select(&selector(css)).map(words).collect();
        if texts.is_empty() {
            assert_names_exist(css);
        }
        texts
    }

    #[track_caller]
    pub fn has(&self, css: &str) -> bool {
        !self.texts(css).is_empty()
    }

    /// Of all that matches. It fails if nothing does.
    #[track_caller]
    pub fn text(&self, css: &str) -> String {
        let texts = self.texts(css);
        assert!(!texts.is_empty(), "{} has no {css}: {:?}", self.url, self.texts("main"));
        texts.join(" ")
    }

    #[track_caller]
    pub fn assert_says(&self, css: &str, expected: &str) {
        assert!(self.text(css).contains(expected), "{}: no {expected:?} in {:?}", self.url, self.text(css));
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, reason: &str) {
        self.assert_says("[role=alert]", reason);
        assert_eq!(self.status, status);
    }

    pub fn attributes(&self, css: &str, name: &str) -> Vec<String> {
        self.html.select(&selector(css)).filter_map(|element| element.attr(name)).map(String::from).collect()
    }

    /// A script, a handler or a style that is in the page itself.
    pub fn inline_code(&self) -> Option<String> {
        let inline = selector("script:not([src]), style, [style], [href^='javascript:' i]");
        let handles = |element: &ElementRef| element.value().attrs().any(|(name, _)| name.starts_with("on"));
        let mut elements = self.html.root_element().descendent_elements();
        elements.find(|element| inline.matches(element) || handles(element)).map(|element| element.html())
    }

    pub fn shared_link(&self) -> String {
        self.attributes(".share input", "value").remove(0)
    }

    /// What the map page's list of players says of an army.
    pub fn status_of(&self, army: &str) -> String {
        let row = self.texts(".roster th").iter().position(|name| name == army).unwrap();
        self.texts(".roster td:last-child").remove(row)
    }

    #[track_caller]
    pub fn form(&self, name: &str) -> Form {
        self.find_form(name).unwrap_or_else(|| panic!("{} has no form {name}: {}", self.url, self.text("main")))
    }

    pub fn find_form(&self, name: &str) -> Option<Form> {
        self.forms(name).into_iter().next()
    }

    pub fn forms(&self, name: &str) -> Vec<Form> {
        self.all_forms().into_iter().filter(|form| form.value("do") == name).collect()
    }

    pub fn all_forms(&self) -> Vec<Form> {
        self.html.select(&selector("form")).map(|form| self.read(form)).collect()
    }

    fn read(&self, element: ElementRef) -> Form {
        let url = element.attr("action").map_or(self.url.clone(), |action| self.url.join(action).unwrap());
        let free = selector("textarea[name], [name]:is([type=text], input:not([type])):not([inputmode=numeric])");
        let free = element.select(&free).map(|control| control.attr("name").unwrap().to_owned()).collect();
        let sender = self.reader.clone();
        let multipart = element.attr("enctype").is_some();
        let mut form = Form { sender, url, values: BTreeMap::new(), options: BTreeMap::new(), free, multipart };
        for control in element.select(&selector("[name]")) {
            let name = control.attr("name").unwrap().to_owned();
            let own = control.attr("value").unwrap_or_default().to_owned();
            let checked = control.attr("checked").is_some();
            let value = form.values.entry(name.clone()).or_default();
            match (control.value().name(), control.attr("type")) {
                ("select", _) => {
                    let value_of =
                        |option: ElementRef| option.attr("value").map_or_else(|| words(option), String::from);
                    let options: Vec<_> = control.select(&selector("option")).map(value_of).collect();
                    *value = control.select(&selector("[selected]")).next().map_or(options[0].clone(), value_of);
                    form.options.insert(name, options);
                }
                ("textarea", _) => *value = control.text().collect(),
                ("button", _) | (_, Some("radio")) => {
                    if checked {
                        value.clone_from(&own);
                    }
                    form.options.entry(name).or_default().push(own);
                }
                (_, Some("checkbox")) => *value = if checked { "on" } else { "" }.into(),
                _ => *value = own,
            }
        }
        form
    }
}

impl Form {
    pub fn value(&self, name: &str) -> &str {
        self.values.get(name).map_or("", String::as_str)
    }

    pub fn path(&self) -> &str {
        self.url.path()
    }

    /// As somebody else would send it, who had copied it.
    pub fn stolen(&self, thief: &Person, csrf: &str) -> Form {
        Form { sender: thief.clone(), ..self.clone() }.force("csrf", csrf)
    }

    /// With something in each blank field, so that it is not refused for being incomplete.
    pub fn completed(&self) -> Form {
        let blank = self.values.iter().filter(|(name, value)| value.is_empty() && *name != "look");
        blank.fold(self.clone(), |form, (name, _)| match self.options.get(name) {
            Some(options) => form.set(name, options.last().unwrap()),
            None if self.free.contains(name) || name == "sure" => form.set(name, "1"),
            None if name == "date" => form.set(name, "2026-03-25T19:00"),
            None => form,
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.values.contains_key(name)
    }

    /// The name of the first field that starts and ends so.
    #[track_caller]
    pub fn field_like(&self, start: &str, end: &str) -> String {
        self.values.keys().find(|name| name.starts_with(start) && name.ends_with(end)).unwrap().clone()
    }

    pub fn options(&self, name: &str) -> Vec<String> {
        self.options[name].clone()
    }

    #[track_caller]
    pub fn set(self, name: &str, value: &str) -> Form {
        assert!(self.values.contains_key(name), "the form has no field {name}");
        assert!(
            self.options.get(name).is_none_or(|options| options.iter().any(|option| option == value)),
            "{name} cannot be {value}"
        );
        self.force(name, value)
    }

    /// Sets what the page does not offer.
    pub fn force(mut self, name: &str, value: &str) -> Form {
        self.values.insert(name.into(), value.into());
        self
    }

    /// As multipart, with a file.
    pub async fn send_with(&self, file: &[u8]) -> Page {
        self.send_with_all(&[file]).await
    }

    pub async fn send_with_all(&self, files: &[&[u8]]) -> Page {
        let head = |name: &str| format!("--cut\r\nContent-Disposition: form-data; name=\"{name}\"");
        let fields = self.values.iter().filter(|(name, _)| *name != "file");
        let fields: String = fields.map(|(name, value)| format!("{}\r\n\r\n{value}\r\n", head(name))).collect();
        let opening = format!("{}; filename=\"list\"\r\n\r\n", head("file"));
        let files = files.iter().flat_map(|file| [opening.as_bytes(), file, b"\r\n"]);
        let body: Vec<_> = [fields.as_bytes()].into_iter().chain(files).chain([&b"--cut--\r\n"[..]]).collect();
        let request =
            self.sender.client.post(self.url.clone()).header("content-type", "multipart/form-data; boundary=cut");
        self.sender.load(request.body(body.concat())).await
    }

    pub async fn send(&self) -> Page {
        self.sender.load(self.sender.client.post(self.url.clone()).form(&self.values)).await
    }

    /// Sends it, and says yes to the question that must follow.
    pub async fn send_and_confirm(&self) -> Page {
        self.send().await.confirm().await
    }

    /// Sends it, and says yes if a question follows.
    pub async fn send_regardless(&self) -> Page {
        let page = self.send().await;
        if page.asks() { page.confirm().await } else { page }
    }

    /// As multipart if the page says so, with this file.
    pub async fn send_as_marked(&self, file: &[u8]) -> Page {
        if self.multipart { self.send_with(file).await } else { self.send().await }
    }

    /// For a form that is answered with a file.
    pub async fn download(&self) -> Vec<u8> {
        let response = self.sender.client.post(self.url.clone()).form(&self.values).send().await.unwrap();
        response.error_for_status().unwrap().bytes().await.unwrap().into()
    }

    /// Follows no redirect. Returns the status, or None if no answer came.
    pub async fn attempt(&self) -> Option<u16> {
        Some(self.sender.direct.post(self.url.clone()).form(&self.values).send().await.ok()?.status().as_u16())
    }
}
