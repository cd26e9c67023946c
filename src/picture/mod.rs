//! Draws a figure: first as SVG, then as PNG, with a font that is built in.

mod canvas;
mod panels;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver, Resolvers};

use crate::puzzle::figure::Figure;

/// The only font, whatever is installed on the machine.
struct BuiltIn;

impl FontResolver for BuiltIn {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(include_bytes!("../../assets/DejaVuSans-subset.ttf"), 0))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    #[error("the drawing is not valid SVG: {0}")]
    Svg(#[from] usvg::Error),
    #[error("the drawing has no area")]
    Empty,
    #[error("the picture could not be encoded: {0}")]
    Png(#[from] png::EncodingError),
}

pub fn png(figure: &Figure) -> Result<Vec<u8>, DrawError> {
    let resolvers = Resolvers { font: &BuiltIn, ..Resolvers::default() };
    let tree = usvg::Tree::from_str(&panels::svg(figure), &usvg::Options::default(), &resolvers)?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or(DrawError::Empty)?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width(), size.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    // The background is opaque, so the premultiplied pixels are already the plain ones.
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(bytes)
}
