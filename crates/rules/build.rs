//! Lists each `locales/LANGUAGE/stock.toml`, so that a new language needs no change to the code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let locales = Path::new("locales").canonicalize()?;
    let mut entries = Vec::new();
    for folder in fs::read_dir(&locales)? {
        let folder = folder?;
        let file = folder.path().join("stock.toml");
        if file.exists() {
            entries.push(format!("({:?}, include_str!({file:?}))", folder.file_name()));
        }
    }
    entries.sort();
    println!("cargo:rerun-if-changed={}", locales.display());
    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("stock_files.rs"), format!("&[{}]", entries.join(", ")))
}
