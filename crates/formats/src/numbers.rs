//! Numbers as people type them and as spreadsheets save them.

use unicode_normalization::UnicodeNormalization;

/// Takes `1990`, `1,990`, `1 990`, `1.990`, `1990.0` and `1.99E+03`, but not `12,5`.
pub fn whole_number(text: &str) -> Option<i32> {
    let text: String = text.trim().nfkc().collect();
    if text.contains(['e', 'E']) {
        return text.replace(',', ".").parse::<f64>().ok()?.to_string().parse().ok().filter(|&number| number >= 0);
    }
    let text = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(&text);
    let groups: Vec<_> = text.split(|c: char| c.is_whitespace() || ",.'".contains(c)).collect();
    let well_grouped = groups[1..].iter().all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|&number| well_grouped && number >= 0)
}

/// As [`whole_number`], and also `22.5` and `22,5`.
pub fn decimal_number(text: &str) -> Option<f64> {
    let with_fraction = || {
        let (whole, fraction) = text.trim().rsplit_once(['.', ',']).filter(|(_, fraction)| fraction.len() <= 2)?;
        format!("{}.{fraction}", whole_number(whole)?).parse().ok()
    };
    whole_number(text).map(f64::from).or_else(with_fraction)
}
