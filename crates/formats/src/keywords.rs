//! Recognises headers and other known words, however they are written.

use unicode_normalization::UnicodeNormalization;

/// The first word of a line of sums.
const TOTAL: &str = "total, totals, subtotal, sum, итого, всего, сумма, итог, totale, gesamt, gesamtpunkte, summe";

const UNSPENT: &str = "limit, remaining, left, leftover, unspent, лимит, остаток, осталось";

/// A header, a role or a kind as it is compared: in lower case, without what is in brackets, and without punctuation.
pub fn keyword(text: &str) -> String {
    let lower =
        text.split(['(', '[']).next().unwrap_or_default().nfkc().collect::<String>().to_lowercase().replace('ё', "е");
    lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Whether a cell is among some keywords, which are written `one, another`.
pub fn is_one_of(words: &str, cell: &str) -> bool {
    let key = keyword(cell);
    words.split(", ").any(|word| word == key)
}

/// Whether a cell or a line is called a total: `Total`, `Grand total`, `Total army points`.
pub fn is_total(text: &str) -> bool {
    let key = keyword(text);
    key.ends_with(" total") || key.split(' ').next().is_some_and(|first| TOTAL.split(", ").any(|word| word == first))
}

/// Whether some words speak of points that are not spent: `Supply limit`, `Points remaining`.
pub fn is_unspent(text: &str) -> bool {
    keyword(text).split(' ').any(|word| UNSPENT.split(", ").any(|own| own == word))
}

/// Where the first of some keywords is among a row's.
pub fn find_header(words: &str, keywords: &[String]) -> Option<usize> {
    words.split(", ").find_map(|word| keywords.iter().position(|keyword| keyword == word))
}
