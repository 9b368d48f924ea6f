//! `strategium adjudicate`.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use anyhow::Context;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::formats::adjudication::adjudicate;
use crate::formats::position::Position;

pub fn run(file: Option<&Path>) -> anyhow::Result<()> {
    let input: Box<dyn Read> = match file.filter(|path| path.as_os_str() != "-") {
        Some(path) => Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?),
        None => Box::new(io::stdin()),
    };
    // Windows editors write a byte-order mark, and sometimes UTF-16.
    let text = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input));
    for (number, json) in (1..).zip(serde_json::Deserializer::from_reader(text).into_iter()) {
        let json = json.with_context(|| format!("position {number} is not JSON in UTF-8"))?;
        let outcome = Position::read(json).and_then(adjudicate).with_context(|| format!("position {number}"))?;
        match writeln!(io::stdout(), "{outcome}") {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(())
}
