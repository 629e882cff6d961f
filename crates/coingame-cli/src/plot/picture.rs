//! The file that a figure goes to.

use super::figure::{FONT, Figure, SIZE};
use crate::failure::bad_input;
use crate::output;
use anyhow::{Result, anyhow, ensure};
use plotters::prelude::*;
use std::path::{Path, PathBuf};

pub struct Picture {
    path: PathBuf,
    is_svg: bool,
    force: bool,
}

impl Picture {
    /// Checks `path` before any work is done.
    pub fn new(path: &Path, force: bool) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if extension != "png" && extension != "svg" {
            return Err(bad_input!(
                "{} names no picture format; end it in .png or .svg",
                path.display()
            ));
        }
        output::refuse_to_replace(path, force)?;
        ensure!(
            output::folder_of(path).is_dir(),
            "cannot write {}: its folder does not exist; create it",
            path.display()
        );
        Ok(Self { path: path.into(), is_svg: extension == "svg", force })
    }

    pub fn save(&self, figure: &Figure) -> Result<()> {
        // The font is built in, so that no system library or font is needed.
        plotters::style::register_font(FONT, FontStyle::Normal, dejavu::sans::regular())
            .map_err(|_| anyhow!("the built-in font is damaged"))?;
        let bytes = if self.is_svg { svg(figure) } else { png(figure) }?;
        output::save(&self.path, &bytes, self.force)?;
        output::note(&format!("Wrote {}.", self.path.display()));
        Ok(())
    }
}

fn svg(figure: &Figure) -> Result<Vec<u8>> {
    let mut text = String::new();
    figure.draw(&SVGBackend::with_string(&mut text, SIZE).into_drawing_area())?;
    // Smoothing would draw seams between cells. The defaults are a third of each cell's bytes.
    let text = text.replacen("<svg ", r#"<svg shape-rendering="crispEdges" "#, 1);
    Ok(text.replace(r#" opacity="1""#, "").replace(r#" stroke="none""#, "").into_bytes())
}

fn png(figure: &Figure) -> Result<Vec<u8>> {
    let mut pixels = vec![0; 3 * (SIZE.0 * SIZE.1) as usize];
    figure.draw(&BitMapBackend::with_buffer(&mut pixels, SIZE).into_drawing_area())?;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, SIZE.0, SIZE.1);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}
