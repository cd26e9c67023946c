//! SVG shapes and text, in one palette.
//!
//! The picture brings its own light background, so it reads the same in every theme. Whatever
//! colour says is also said by darkness, shape or a word.

use crate::puzzle::figure::Tone;

pub const WIDTH: f64 = 720.0;
pub const MARGIN: f64 = 24.0;
pub const INNER: f64 = WIDTH - 2.0 * MARGIN;

pub const INK: &str = "#1b2430";
pub const SOFT_INK: &str = "#4a5565";
pub const PAPER: &str = "#fbfaf7";
pub const PLAIN: &str = "#e4e7ec";
pub const MARKED: &str = "#1d4e89";
pub const FRAME: &str = "#c25700";
pub const FRAME_FILL: &str = "#ffe3b8";

/// The width of a digit in DejaVu Sans, in ems. Prose averages less.
const DIGIT: f64 = 0.64;
const LETTER: f64 = 0.54;

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn inset(self, by: f64) -> Self {
        Self {
            x: self.x + by,
            y: self.y + by,
            width: self.width - 2.0 * by,
            height: self.height - 2.0 * by,
        }
    }

    pub fn centre(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

#[derive(Default)]
pub struct Canvas {
    body: String,
}

impl Canvas {
    pub fn finish(self, height: f64) -> String {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{0}" font-family="DejaVu Sans" text-anchor="middle"><rect width="{WIDTH}" height="{0}" fill="{PAPER}"/>{1}</svg>"#,
            height.ceil(),
            self.body
        )
    }

    pub fn rectangle(
        &mut self,
        Area { x, y, width, height }: Area,
        radius: f64,
        fill: &str,
        stroke: &str,
    ) {
        self.body += &format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="4"/>"#
        );
    }

    /// The box for a tone. Returns the colour for text on it.
    pub fn tile(&mut self, area: Area, tone: Tone) -> &'static str {
        match tone {
            Tone::Label => {}
            Tone::Plain => self.rectangle(area, 3.0, PLAIN, "none"),
            Tone::Marked => {
                self.rectangle(area, area.height.min(area.width).min(48.0) / 2.0, MARKED, "none")
            }
        }
        if tone == Tone::Marked { "#ffffff" } else { INK }
    }

    pub fn line(&mut self, points: &[(f64, f64)], colour: &str, thickness: f64) {
        let points: String = points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
        self.body += &format!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{thickness}" stroke-linejoin="round"/>"#
        );
    }

    /// One line of text around `centre`, shrunk if it would be wider than `room`.
    pub fn text(&mut self, text: &str, (x, y): (f64, f64), size: f64, room: f64, colour: &str) {
        if text.is_empty() {
            return;
        }
        let ems = text.chars().map(|c| match c {
            '…' | '−' | '÷' | '=' => 1.0,
            'a'..='z' | ' ' | '.' | ',' | ':' if text.len() > 8 => LETTER,
            _ => DIGIT,
        });
        let size = size.min(room / ems.sum::<f64>());
        let escaped = text.replace('&', "&amp;").replace('<', "&lt;");
        let baseline = y + 0.36 * size;
        self.body += &format!(
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{colour}">{escaped}</text>"#
        );
    }
}
