fn main() {
    // sqlx would check queries against a DATABASE_URL that was meant for running. Only .ci/prepare-queries wants that.
    println!("cargo:rerun-if-env-changed=STRATEGIUM_PREPARE_QUERIES");
    if std::env::var_os("STRATEGIUM_PREPARE_QUERIES").is_none() {
        println!("cargo:rustc-env=SQLX_OFFLINE=true");
    }
    for embedded in ["locales", "migrations", "static"] {
        println!("cargo:rerun-if-changed={embedded}");
    }
}
