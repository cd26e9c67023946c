//! The built-in font: which characters it has, how wide text is, and each letter's pixels.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, GlyphId, Rect};
use quick_cache::sync::Cache;

use super::palette;

/// Enough for every letter and size that the games use. Members' names take turns in the rest.
const LETTERS_KEPT: usize = 1_000;

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/DejaVuSansCondensed-subset.ttf"))
        .expect("the built-in font is valid")
});

/// Filling a letter's outline costs many times more than copying its pixels.
static LETTERS: LazyLock<Cache<(char, u16), Arc<Letter>>> =
    LazyLock::new(|| Cache::new(LETTERS_KEPT));

/// One character at one size. A character that the font lacks is an empty box.
pub struct Letter {
    /// How far it moves the pen.
    pub advance: f32,
    /// Where its pixels lie, from the pen's place on the baseline.
    pub bounds: Rect,
    /// Row by row.
    pub shades: Vec<u8>,
}

/// `size` is the pixels in an em, here and below.
pub fn letter(character: char, size: u16) -> Arc<Letter> {
    LETTERS.get(&(character, size)).unwrap_or_else(|| {
        let letter = Arc::new(rasterise(character, size));
        LETTERS.insert((character, size), Arc::clone(&letter));
        letter
    })
}

fn rasterise(character: char, size: u16) -> Letter {
    let advance = ems(character) * f32::from(size);
    let line_height = f32::from(size) * FONT.height_unscaled() / units_per_em();
    let Some(outline) = FONT.outline_glyph(FONT.glyph_id(character).with_scale(line_height)) else {
        return Letter { advance, bounds: Rect::default(), shades: Vec::new() };
    };
    let bounds = outline.px_bounds();
    let width = bounds.width() as usize;
    let mut shades = vec![0; width * bounds.height() as usize];
    outline.draw(|x, y, share| shades[y as usize * width + x as usize] = palette::shade(share));
    Letter { advance, bounds, shades }
}

fn units_per_em() -> f32 {
    FONT.units_per_em().expect("the built-in font is valid")
}

fn ems(character: char) -> f32 {
    FONT.h_advance_unscaled(FONT.glyph_id(character)) / units_per_em()
}

pub fn has(character: char) -> bool {
    FONT.glyph_id(character) != GlyphId(0)
}

pub fn width(text: &str, size: u16) -> f32 {
    text.chars().map(ems).sum::<f32>() * f32::from(size)
}

/// `text`, or as much of its start as fits `room` with an ellipsis.
pub fn cut(text: &str, size: u16, room: f32) -> String {
    if width(text, size) <= room {
        return text.to_owned();
    }
    let mut left = room - width("…", size);
    let fits = |&character: &char| {
        left -= ems(character) * f32::from(size);
        left >= 0.0
    };
    format!("{}…", text.chars().take_while(fits).collect::<String>().trim_end())
}

/// `text` in lines that fit `room`, broken at spaces. A longer word has a line to itself.
pub fn wrapped(text: &str, size: u16, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0.0;
    for word in text.split_whitespace() {
        used += width(" ", size) + width(word, size);
        match lines.last_mut() {
            Some(line) if used <= room => line.extend([" ", word]),
            _ => {
                used = width(word, size);
                lines.push(word.to_owned());
            }
        }
    }
    lines
}
