//! A picture as data, and how it is drawn.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use std::ops::Range;

pub const SIZE: (u32, u32) = (1100, 760);
pub const FONT: &str = "sans-serif";
const LEGEND_WIDTH: u32 = 210;

// From the palette of Okabe and Ito, which stays distinct under every common colour blindness.
pub const BLUE: RGBColor = RGBColor(0, 114, 178);
pub const VERMILION: RGBColor = RGBColor(213, 94, 0);
pub const PALE: RGBColor = RGBColor(240, 240, 235);

pub struct Figure {
    pub title: String,
    pub subtitle: String,
    pub x: Axis,
    pub y: Axis,
    pub cells: Vec<Cell>,
    pub lines: Vec<(RGBColor, Vec<(f64, f64)>)>,
    pub legend: Vec<(RGBColor, String)>,
}

pub struct Axis {
    pub name: String,
    /// It may run backwards.
    pub range: Range<f64>,
    /// The text at a whole coordinate.
    pub label: Box<dyn Fn(f64) -> String>,
}

pub struct Cell {
    pub x: Range<f64>,
    pub y: Range<f64>,
    pub colour: RGBColor,
}

impl Axis {
    pub fn new(name: impl Into<String>, range: Range<f64>) -> Self {
        Self { name: name.into(), range, label: Box::new(short) }
    }

    fn text(&self, at: f64) -> String {
        if at.fract() == 0.0 { (self.label)(at) } else { String::new() }
    }
}

/// A whole number in at most about ten characters.
pub fn short(number: f64) -> String {
    if number.abs() < 1e9 { format!("{:.0}", number + 0.0) } else { format!("{number:.3e}") }
}

/// A colour from dark at 0 to light at 1. Viridis rises in lightness, so it reads without hue too.
pub fn shade(share: f64) -> RGBColor {
    ViridisRGB::get_color(share.clamp(0.0, 1.0))
}

impl Figure {
    pub fn draw<B: DrawingBackend<ErrorType: 'static>>(
        &self,
        page: &DrawingArea<B, Shift>,
    ) -> Result<()> {
        page.fill(&WHITE)?;
        for (text, size, top, most) in [(&self.title, 26, 16, 80), (&self.subtitle, 17, 52, 130)] {
            page.draw_text(&crate::input::printable(text, most), &(FONT, size).into(), (30, top))?;
        }
        let (area, side) =
            page.margin(88, 14, 14, 0).split_horizontally(SIZE.0 - LEGEND_WIDTH - 14);
        let mut chart = ChartBuilder::on(&area)
            .margin_right(30)
            .x_label_area_size(52)
            .y_label_area_size(110)
            .build_cartesian_2d(self.x.range.clone(), self.y.range.clone())?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(if self.cells.is_empty() { PALE } else { WHITE })
            .x_labels(8)
            .x_desc(&self.x.name)
            .y_desc(&self.y.name)
            .x_label_formatter(&|&at| self.x.text(at))
            .y_label_formatter(&|&at| self.y.text(at))
            .label_style((FONT, 15))
            .axis_desc_style((FONT, 18))
            .draw()?;
        let rectangle = |cell: &Cell| {
            Rectangle::new(
                [(cell.x.start, cell.y.start), (cell.x.end, cell.y.end)],
                cell.colour.filled(),
            )
        };
        chart.draw_series(self.cells.iter().map(rectangle))?;
        for (colour, points) in &self.lines {
            chart.draw_series([PathElement::new(points.clone(), colour.stroke_width(3))])?;
        }
        for (top, (colour, name)) in (0..).step_by(28).zip(&self.legend) {
            let swatch = [(0, top), (20, top + 20)];
            side.draw(&Rectangle::new(swatch, colour.filled()))?;
            side.draw(&Rectangle::new(swatch, BLACK.mix(0.5)))?;
            side.draw_text(name, &(FONT, 16).into(), (28, top + 3))?;
        }
        Ok(page.present()?)
    }
}
