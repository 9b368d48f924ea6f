//! What a host relies on: proxies, logs, stopping, the club's network, and getting Postgres.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;

use flate2::write::GzEncoder;
use nix::sys::signal::{Signal, kill};
use sha2::{Digest, Sha256};

use crate::support::process::{Running, assert_one_line, eventually, output, strategium};
use crate::support::{Club, MAP, PASSWORD, Person};

/// After eight wrong passwords "from" one address, whether the right one is taken from each of these.
async fn signs_in_from(url: &str, name: &str, guesser: &str, chains: [&str; 2]) -> [bool; 2] {
    let attempt = async |chain: &str, password: &str| {
        let person = Person::new(url);
        let form = [("do", "sign-in"), ("name", name), ("password", password), ("csrf", &person.csrf().await)];
        let request = person.direct.post(person.url("/sign-in")).header("x-forwarded-for", chain);
        request.form(&form).send().await.unwrap().status() == 303
    };
    for _ in 0..8 {
        attempt(guesser, "wrong").await;
    }
    [attempt(chains[0], PASSWORD).await, attempt(chains[1], PASSWORD).await]
}

async fn cookie_is_secure(url: &str, scheme: &str) -> bool {
    let request = Person::new(url).direct.get(url).header("x-forwarded-proto", scheme);
    request.send().await.unwrap().headers()["set-cookie"].to_str().unwrap().contains("; Secure")
}

#[actix_web::test]
async fn only_a_configured_proxy_is_believed() {
    let (club, _) = Club::running().await;
    let home = tempfile::tempdir().unwrap();
    let behind =
        |proxies| Running::start(&mut club.database().command(&["serve", "--trusted-proxy", proxies], home.path()));
    let mut trusting = behind("127.0.0.1,10.0.0.0/8");
    let mut wary = behind("10.0.0.0/8");
    let trusting = trusting.next_link();
    let wary = wary.next_link();
    let forged = "192.0.2.2, 192.0.2.1:4000, 10.1.1.1";
    let another = "192.0.2.1, 192.0.2.2";
    assert_eq!(signs_in_from(&trusting, "red", "192.0.2.1", [forged, another]).await, [false, true]);
    assert_eq!(signs_in_from(&wary, "blue", "192.0.2.1", [forged, another]).await, [false, false]);
    let households = ["2001:db8::2", "2001:db8:0:1::1"];
    assert_eq!(signs_in_from(&trusting, "red", "2001:db8::1", households).await, [false, true]);

    let secure = [(&trusting, "https"), (&trusting, "http"), (&wary, "https")];
    let secure = futures_util::future::join_all(secure.map(|(url, scheme)| cookie_is_secure(url, scheme))).await;
    assert_eq!(secure, [true, false, false]);

    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let flags = ["serve", "--listen", &address, "--public-url", "https://club.example"];
    let mut public = Running::start(&mut club.database().command(&flags, home.path()));
    assert_eq!(public.next_link(), "https://club.example");
    assert!(cookie_is_secure(&format!("http://{address}"), "http").await);
}

#[actix_web::test]
async fn the_request_log_names_routes_and_nothing_that_was_in_them() {
    let (club, [red, _]) = Club::running().await;
    let home = tempfile::tempdir().unwrap();
    let log = home.path().join("log");
    let invitation = red.url(&club.invitation().await);
    let mut command = club.database().command(&["serve"], home.path());
    command.env("STRATEGIUM_LOG_REQUESTS", "1").env("STRATEGIUM_PUBLIC_URL", "");
    let mut app = Running::start(command.stderr(File::create(&log).unwrap()));
    let visitor = Person::new(&app.next_link());
    visitor.get(invitation.path()).await.ok();
    visitor.get(&format!("{}/x?also=hunter2", invitation.path())).await;
    visitor.sign_in("red", PASSWORD).await.ok();
    visitor.get("/c/isle/letters/3").await.form("write").set("text", "A truce?").send().await.ok();
    assert!(app.stop(Signal::SIGTERM));

    let log = fs::read_to_string(log).unwrap();
    let entries = log.lines().map(|line| line.split_once("request: ").unwrap().1.rsplit_once(' ').unwrap().0);
    let letters = ["GET", "POST", "GET"].map(|method| format!("{method} /c/{{slug}}/letters/{{member}}"));
    let expected = format!(
        "GET /join/{{token}} 200; GET - 404; GET /sign-in 200; POST /sign-in 303; GET / 200; {} 200; {} 303; {} 200",
        letters[0], letters[1], letters[2]
    );
    assert_eq!(entries.collect::<Vec<_>>().join("; "), expected);
}

#[actix_web::test]
async fn a_request_in_progress_is_finished_before_the_site_stops() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Running::start(&mut strategium(&["serve"], home.path()));
    let admin = app.first_admin().await;
    let address = admin.url("/").authority().to_owned();
    let body = format!("do=add&name=late&csrf={}", admin.csrf().await);
    let cookies = admin.cookie_header();
    let mut stream = TcpStream::connect(&address).unwrap();
    let head = format!("POST /people HTTP/1.1\r\nHost: club\r\nCookie: {cookies}\r\nContent-Length: {}", body.len());
    write!(stream, "{head}\r\nExpect: 100-continue\r\n\r\n").unwrap();
    let mut answer =
        BufReader::new(stream.try_clone().unwrap()).lines().map(Result::unwrap).filter(|line| !line.is_empty());
    assert_eq!(answer.next().unwrap(), "HTTP/1.1 100 Continue");

    kill(app.pid(), Signal::SIGTERM).unwrap();
    eventually("it takes no new connection", async || TcpStream::connect(&address).is_err()).await;
    write!(stream, "{body}").unwrap();
    assert_eq!(answer.next().unwrap(), "HTTP/1.1 303 See Other");
    assert!(app.wait());
}

#[actix_web::test]
async fn lan_listens_beyond_loopback_and_prints_a_code_to_scan() {
    let (club, _) = Club::running().await;
    let home = tempfile::tempdir().unwrap();
    let mut command = club.database().command(&["serve", "--lan"], home.path());
    let mut addresses =
        nix::ifaddrs::getifaddrs().unwrap().filter_map(|link| Some(link.address?.as_sockaddr_in()?.ip()));
    if addresses.all(|address| address.is_loopback()) {
        return assert_one_line(&mut command, "on no network");
    }
    let mut app = Running::start(&mut command);
    let url = club.curator.url(&app.next_link());
    assert!(!url.host_str().unwrap().parse::<std::net::Ipv4Addr>().unwrap().is_loopback());
    assert!(app.lines.by_ref().take(12).any(|line| line.unwrap().contains("█▀▀▀▀▀█")));
    let people = club.curator.at(&format!("http://127.0.0.1:{}", url.port().unwrap()));
    people.sign_in("curator", PASSWORD).await.ok();
    assert!(people.get("/c/isle/desk/people").await.shared_link().starts_with(url.as_str()));
    Person::new(url.as_str()).get(MAP).await.ok();
}

/// A release whose programs hand over to those in `binaries`.
fn release(name: &str, binaries: &Path) -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    for program in ["initdb", "postgres"] {
        let script = format!("#!/bin/sh\nexec {} \"$@\"\n", binaries.join(program).display());
        let mut header = tar::Header::new_gnu();
        header.set_size(script.len() as u64);
        header.set_mode(0o755);
        archive.append_data(&mut header, format!("{name}/bin/{program}"), script.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

/// Under `/good` it serves a release that works, and under `/tampered`, `/broken` and `/missing` one that does not.
fn mirror(binaries: std::path::PathBuf) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let serve = move |mut stream: TcpStream| {
        let head: Vec<_> =
            BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        let [_, case, _version, file] = head[0].split(' ').nth(1).unwrap().split('/').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let name = file.split(".tar.gz").next().unwrap();
        let mut body = release(name, if case == "broken" { Path::new("/nowhere") } else { &binaries });
        if file.ends_with(".sha256") {
            body = format!("{}  {name}.tar.gz\n", hex::encode(Sha256::digest(body))).into();
        } else if case == "tampered" {
            body.push(0);
        }
        let status = if case == "missing" { "404 Not Found" } else { "200 OK" };
        write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len()).unwrap();
        stream.write_all(&body).ok();
    };
    std::thread::spawn(move || listener.incoming().flatten().for_each(serve));
    url
}

#[actix_web::test]
async fn postgres_is_fetched_once_and_only_if_it_is_whole_and_runs() {
    let mirror = mirror(Club::new().await.database().binaries().await);
    let home = tempfile::tempdir().unwrap();
    let serve = |case| {
        let mut command = strategium(&["serve"], home.path());
        command.env("STRATEGIUM_POSTGRES_MIRROR", format!("{mirror}/{case}")).env("NO_PROXY", "127.0.0.1");
        command.env("STRATEGIUM_POSTGRES_FETCH", "always").env_remove("STRATEGIUM_POSTGRES_BIN");
        command
    };
    for (case, cause) in [("tampered", "does not match its checksum"), ("broken", "does not run"), ("missing", "404")] {
        let errors = String::from_utf8(serve(case).output().unwrap().stderr).unwrap();
        assert!(errors.contains(cause) && errors.contains("install postgresql"), "{errors}");
        assert_eq!(fs::read_dir(home.path().join("binaries")).unwrap().count(), 0);
    }
    Running::start(&mut serve("good")).first_admin().await;
    let mut offline = Running::start(&mut serve("missing"));
    Person::new(&offline.next_link()).sign_in("curator", PASSWORD).await.ok();
    assert!(offline.stop(Signal::SIGTERM));
}

#[actix_web::test]
#[ignore = "it downloads 40 MB from conda-forge"]
async fn the_pinned_build_of_postgres_runs_the_site() {
    let home = tempfile::tempdir().unwrap();
    let mut command = strategium(&["serve"], home.path());
    let mut app =
        Running::start(command.env("STRATEGIUM_POSTGRES_FETCH", "always").env_remove("STRATEGIUM_POSTGRES_BIN"));
    app.first_admin().await.create_campaign(&[]).await;
    output(&mut strategium(&["backup", home.path().join("club.zip").to_str().unwrap()], home.path()));
    assert_eq!(fs::read_to_string(home.path().join("postgres/PG_VERSION")).unwrap(), "18\n");
    assert!(app.stop(Signal::SIGTERM));
}
