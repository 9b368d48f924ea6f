//! A web page as lines of text. BattleScribe's own is marked up as its text export is.

use html5gum::{DefaultEmitter, Token, Tokenizer};

const BLOCKS: [&[u8]; 12] = [b"p", b"div", b"br", b"li", b"tr", b"ul", b"h1", b"h2", b"h3", b"h4", b"h5", b"h6"];
const UNSEEN: [&[u8]; 3] = [b"style", b"script", b"title"];

pub fn to_text(html: &str) -> String {
    let is_battlescribe = html.contains("rootselection");
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    // BattleScribe's tables hold rules text, and so does the summary at its end.
    let mut skipping: Option<Vec<u8>> = None;
    let mut in_pre = false;
    let mut starts_a_unit = false;
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::EndTag(tag) if skipping.as_ref().is_some_and(|name| **name == **tag.name) => skipping = None,
            _ if skipping.is_some() => {}
            Token::StartTag(tag) => {
                let has_class =
                    |class: &[u8]| tag.attributes.get(b"class".as_slice()).is_some_and(|own| ***own == *class);
                starts_a_unit |= has_class(b"rootselection");
                match &tag.name[..] {
                    name if UNSEEN.contains(&name) => skipping = Some(name.into()),
                    name if is_battlescribe && (name == b"table" || has_class(b"summary")) => {
                        skipping = Some(name.into())
                    }
                    b"h1" | b"h2" | b"h3" if is_battlescribe => text += "\n## ",
                    b"h4" if std::mem::take(&mut starts_a_unit) => text += "\n",
                    b"h4" if is_battlescribe => text += "\n• ",
                    b"p" if is_battlescribe => text += "\n  ◦ ",
                    b"br" if is_battlescribe => text += " ",
                    b"pre" => in_pre = true,
                    name if BLOCKS.contains(&name) && !text.ends_with('\n') || name == b"br" => text += "\n",
                    _ => {}
                }
            }
            Token::EndTag(tag) if matches!(&tag.name[..], b"td" | b"th") => text += "\t",
            Token::EndTag(tag) if BLOCKS.contains(&&tag.name[..]) && !is_battlescribe && !text.ends_with('\n') => {
                text += "\n"
            }
            Token::String(words) if in_pre => text += &String::from_utf8_lossy(&words),
            Token::String(words) => {
                for character in String::from_utf8_lossy(&words).chars() {
                    match character.is_ascii_whitespace() {
                        true if text.ends_with([' ', '\n', '\t']) => {}
                        true => text.push(' '),
                        false => text.push(character),
                    }
                }
            }
            _ => {}
        }
    }
    text
}
