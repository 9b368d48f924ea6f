//! Small changes to a good file, of the kinds that get past a parser's first line.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::support::archives::{unzipped, zipped};

const NUMBERS: &str = "0 1 2 3 6 7 12 -1 99 1000 1001 65535 65536 100000 2147483647 -2147483648 4294967295 \
    9223372036854775807 18446744073709551615 0.5 1e9 1e308 -1e308 1e-320 NaN inf";
const SIGNS: [&str; 30] = [
    "", " ", "\n", "\r", "\t", ",", ";", "\"", "'", "\\", "[", "]", "{", "}", "<", ">", "(", ")", "=", ":", "%", "\0",
    "я", "İ", "\u{308}", "\u{feff}", "•", "null", "true", "&#0;",
];

/// Inside a zip file, it is mostly an entry that is changed, so that the checksums stay right.
pub fn mutated(file: &[u8], rng: &mut ChaCha8Rng) -> Vec<u8> {
    if let Some(mut entries) = unzipped(file).filter(|_| rng.random_ratio(9, 10)) {
        entries.retain(|_| rng.random_ratio(199, 200));
        let full: Vec<_> = (0..entries.len()).filter(|&index| !entries[index].1.is_empty()).collect();
        if let Some(&index) = full.choose(rng) {
            entries[index].1 = mutated(&entries[index].1, rng);
        }
        return zipped(&entries);
    }
    let mut pieces: Vec<_> = file.chunk_by(|a, b| kind(*a) == kind(*b) && kind(*a) != 0).map(Vec::from).collect();
    for _ in 0..rng.random_range(1..4) {
        if !pieces.is_empty() {
            change(&mut pieces, rng);
        }
    }
    pieces.concat()
}

/// A run of digits is one piece, and so is a word.
fn kind(byte: u8) -> u8 {
    match byte {
        b'0'..=b'9' => 1,
        b'a'..=b'z' | b'A'..=b'Z' | b'_' | 128.. => 2,
        _ => 0,
    }
}

fn change(pieces: &mut Vec<Vec<u8>>, rng: &mut ChaCha8Rng) {
    let of_kind =
        |wanted| (0..pieces.len()).filter(|&at| pieces[at].first().map(|&byte| kind(byte)) == Some(wanted)).collect();
    let (numbers, words): (Vec<_>, Vec<_>) = (of_kind(1), of_kind(2));
    let at = rng.random_range(0..pieces.len());
    let run = at..pieces.len().min(at + rng.random_range(1..40));
    let [number, word, other] = [&numbers, &words, &words].map(|places| places.choose(rng).copied().unwrap_or(at));
    match rng.random_range(0..12) {
        0..4 => pieces[number] = (*NUMBERS.split(' ').collect::<Vec<_>>().choose(rng).unwrap()).into(),
        4..6 => pieces[word] = pieces[other].clone(),
        6 => pieces[at] = (*SIGNS.choose(rng).unwrap()).into(),
        7 => pieces.insert(at, (*SIGNS.choose(rng).unwrap()).into()),
        8 => drop(pieces.drain(run)),
        9 => pieces.insert(at, pieces[run].concat().repeat(rng.random_range(1..4))),
        10 => pieces[at] = vec![rng.random()],
        _ => pieces[number] = pieces[numbers.choose(rng).copied().unwrap_or(at)].clone(),
    }
}
