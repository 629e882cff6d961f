//! Draws a figure as SVG. Lengths here are in the units of a page of about 1100 by 760.

use super::colour::{Colour, INK, PALE, VIRIDIS, WHITE};
use super::data::{Axis, Bar, Cell, Figure};
use coingame::internal::printable;
use coingame::{Error, Result};
use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::str::FromStr;

/// The space around the plot: for the titles, the legend, and the two axes.
const TOP: f64 = 92.0;
const RIGHT: f64 = 240.0;
const BOTTOM: f64 = 70.0;
const LEFT: f64 = 130.0;
/// A smaller picture shrinks its lettering down to this share, and then its plot alone.
const LEAST_ZOOM: f64 = 0.45;
/// Cells of at least this many pixels get borders. On smaller ones borders would hide the colours.
const BORDERED: f64 = 10.0;
/// The axes keep this far from the plot, clear of those borders.
const CLEAR: f64 = 3.0;
/// About the width of a letter, as a share of the size of the font.
const LETTER: f64 = 0.64;
/// Smaller text is left out.
const LEAST_FONT: f64 = 9.0;

/// In pixels. It parses from `1100x760`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Default for Size {
    fn default() -> Self {
        Self { width: 1100, height: 760 }
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| (200..=6000).contains(side));
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| side(width).zip(side(height)));
        let remedy =
            || Error::input("write WIDTHxHEIGHT, each from 200 to 6000 pixels, as in 1100x760");
        sides.map(|(width, height)| Self { width, height }).ok_or_else(remedy)
    }
}

impl Size {
    /// The width and the height in the units of the page, and the pixels for each unit.
    fn in_units(self) -> (f64, f64, f64) {
        let usual = Self::default();
        let share = |side: u32, usual: u32| f64::from(side) / f64::from(usual);
        let zoom =
            share(self.width, usual.width).min(share(self.height, usual.height)).max(LEAST_ZOOM);
        (f64::from(self.width) / zoom, f64::from(self.height) / zoom, zoom)
    }

    /// The left, top, width and height of what lies between the axes, as shares of the picture.
    pub(crate) fn frame(self) -> [f64; 4] {
        let (width, height, _) = self.in_units();
        let plot = Area::of_plot(width, height);
        [plot.left / width, plot.top / height, plot.width / width, plot.height / height]
    }
}

impl Figure {
    pub fn svg(&self, size: Size) -> String {
        let (width, height, zoom) = size.in_units();
        let mut page = Page { figure: self, width, height, zoom, svg: String::new() };
        // A string takes any text.
        let _ = page.draw(size);
        page.svg
    }
}

struct Page<'a> {
    figure: &'a Figure,
    width: f64,
    height: f64,
    /// Pixels for each unit.
    zoom: f64,
    svg: String,
}

/// A rectangle on the page.
#[derive(Clone, Copy)]
struct Area {
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl Area {
    /// What lies between the axes on a page of this size.
    fn of_plot(width: f64, height: f64) -> Self {
        Self { left: LEFT, top: TOP, width: width - LEFT - RIGHT, height: height - TOP - BOTTOM }
    }
}

impl Page<'_> {
    fn plot(&self) -> Area {
        Area::of_plot(self.width, self.height)
    }

    fn x(&self, at: f64) -> f64 {
        LEFT + self.plot().width * along(&self.figure.x, at)
    }

    fn y(&self, at: f64) -> f64 {
        TOP + self.plot().height * (1.0 - along(&self.figure.y, at))
    }

    fn area(&self, cell: &Cell) -> Area {
        let ([left, right], [one, other]) =
            (cell.x.map(|at| self.x(at)), cell.y.map(|at| self.y(at)));
        Area { left, top: one.min(other), width: right - left, height: (one - other).abs() }
    }

    fn draw(&mut self, size: Size) -> fmt::Result {
        let (figure, width, height) = (self.figure, self.width, self.height);
        writeln!(
            self.svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width:.2} {height:.2}" role="img" font-family="DejaVu Sans, Verdana, sans-serif" fill="{INK}">"#,
            size.width, size.height
        )?;
        writeln!(self.svg, "<title>{}</title>", escaped(&figure.title, 300))?;
        self.rectangle(
            Area { left: -1.0, top: -1.0, width: width + 2.0, height: height + 2.0 },
            WHITE,
            "",
        )?;
        for (text, largest, y) in [(&figure.title, 23.0, 40.0), (&figure.subtitle, 15.0, 68.0)] {
            // Words have narrower letters than numbers do.
            let room = (width - 60.0) / (0.9 * LETTER);
            let font = (room / text.chars().count().max(1) as f64).clamp(0.7 * largest, largest);
            self.text([30.0, y], font, "", &printable(text, (room / font).round() as usize))?;
        }
        self.axes()?;
        self.cells()?;
        for curve in &figure.curves {
            let points =
                curve.points.iter().map(|&[x, y]| format!("{:.1},{:.1}", self.x(x), self.y(y)));
            let (points, colour) = (points.collect::<Vec<_>>().join(" "), curve.colour);
            writeln!(
                self.svg,
                r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="3" stroke-linejoin="round"/>"#
            )?;
        }
        self.legend()?;
        writeln!(self.svg, "</svg>")
    }

    fn text(&mut self, [x, y]: [f64; 2], font: f64, attributes: &str, text: &str) -> fmt::Result {
        let text = escaped(text, 300);
        writeln!(
            self.svg,
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{font:.1}"{attributes}>{text}</text>"#
        )
    }

    fn rectangle(&mut self, area: Area, fill: impl fmt::Display, attributes: &str) -> fmt::Result {
        let Area { left, top, width, height } = area;
        writeln!(
            self.svg,
            r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}"{attributes}/>"#
        )
    }

    fn stroke(&mut self, path: &str, colour: Colour) -> fmt::Result {
        writeln!(
            self.svg,
            r#"<path d="{path}" fill="none" stroke="{colour}" shape-rendering="crispEdges"/>"#
        )
    }

    fn axes(&mut self) -> fmt::Result {
        let (figure, plot) = (self.figure, self.plot());
        let (bottom, middle) = (plot.top + plot.height, r#" text-anchor="middle""#);
        let (mut ticks, mut rules) = (
            format!("M{} {TOP}V{:.1}h{:.1}", LEFT - CLEAR, bottom + CLEAR, plot.width),
            String::new(),
        );
        // On a small page only every second or third tick has room for its label.
        let widest = figure.x.ticks.iter().map(|tick| tick.label.len()).max().unwrap_or(0) as f64;
        let crowding = |needed: f64, axis: &Axis, room: f64| {
            (needed * axis.ticks.len() as f64 / room).ceil().max(1.0) as usize
        };
        for tick in
            figure.x.ticks.iter().step_by(crowding(14.0 * LETTER * widest, &figure.x, plot.width))
        {
            let x = self.x(tick.at);
            write!(ticks, "M{x:.1} {:.1}v6", bottom + CLEAR)?;
            write!(rules, "M{x:.1} {TOP}V{bottom:.1}")?;
            self.text([x, bottom + 25.0], 14.0, middle, &tick.label)?;
        }
        for tick in figure.y.ticks.iter().step_by(crowding(18.0, &figure.y, plot.height)) {
            let y = self.y(tick.at);
            write!(ticks, "M{} {y:.1}h-6", LEFT - CLEAR)?;
            write!(rules, "M{LEFT} {y:.1}h{:.1}", plot.width)?;
            self.text([LEFT - 14.0, y + 5.0], 14.0, r#" text-anchor="end""#, &tick.label)?;
        }
        if figure.cells.is_empty() {
            self.stroke(&rules, PALE)?;
        }
        self.stroke(&ticks, INK)?;
        self.text([LEFT + plot.width / 2.0, bottom + 52.0], 16.0, middle, &figure.x.name)?;
        let turned = r#" text-anchor="middle" transform="rotate(-90)""#;
        self.text([-(TOP + plot.height / 2.0), 28.0], 16.0, turned, &figure.y.name)
    }

    /// One path for each colour. Smoothing would draw seams between cells.
    fn cells(&mut self) -> fmt::Result {
        let cells = &self.figure.cells;
        let Some(size) = cells.first().map(|cell| self.area(cell)) else { return Ok(()) };
        let is_bordered = size.width.min(size.height) * self.zoom >= BORDERED;
        let joins = |a: &Cell, b: &Cell| {
            !is_bordered && a.colour == b.colour && a.y == b.y && a.x[1] == b.x[0]
        };
        let mut paths = BTreeMap::<Colour, String>::new();
        for run in cells.chunk_by(joins) {
            let (first, last) = (self.area(&run[0]), self.area(&run[run.len() - 1]));
            let (left, right) = (first.left, last.left + last.width);
            let (top, bottom) = (first.top, first.top + first.height);
            write!(
                paths.entry(run[0].colour).or_default(),
                "M{left:.2} {top:.2}H{right:.2}V{bottom:.2}H{left:.2}Z"
            )?;
        }
        let border = match size.width.min(size.height) {
            _ if !is_bordered => String::new(),
            side => format!(
                r#" stroke="{WHITE}" stroke-width="{:.2}""#,
                if side < 3.0 * BORDERED { 1.0 / self.zoom } else { CLEAR }
            ),
        };
        for (colour, path) in paths {
            writeln!(
                self.svg,
                r#"<path d="{path}" fill="{colour}" shape-rendering="crispEdges"{border}/>"#
            )?;
        }
        self.labels(size)
    }

    /// All cells have the `size` of the first, and one font suits them all.
    fn labels(&mut self, size: Area) -> fmt::Result {
        let cells = &self.figure.cells;
        let font = |text: fn(&Cell) -> &String, share: f64, largest: f64| {
            let letters = cells.iter().map(|cell| text(cell).len()).max().unwrap_or(0) as f64;
            let font =
                ((size.width - 6.0) / (LETTER * letters)).min(share * size.height).min(largest);
            (letters > 0.0 && font >= LEAST_FONT).then_some(font)
        };
        let Some(main) = font(|cell| &cell.label, 0.6, 20.0) else { return Ok(()) };
        let small = font(|cell| &cell.corner, 0.2, 12.0);
        for cell in cells {
            let (area, fill) = (self.area(cell), format!(r#" fill="{}""#, cell.colour.lettering()));
            let middle = [area.left + area.width / 2.0, area.top + area.height / 2.0 + 0.36 * main];
            self.text(middle, main, &format!(r#" text-anchor="middle"{fill}"#), &cell.label)?;
            if let Some(small) = small {
                self.text([area.left + 4.0, area.top + small + 2.0], small, &fill, &cell.corner)?;
            }
        }
        Ok(())
    }

    fn legend(&mut self) -> fmt::Result {
        let (left, mut top) = (self.width - RIGHT + 26.0, TOP);
        let outline = r##" stroke="#808080""##;
        for swatch in &self.figure.swatches {
            self.rectangle(Area { left, top, width: 20.0, height: 20.0 }, swatch.colour, outline)?;
            self.text([left + 30.0, top + 15.0], 15.0, "", &swatch.name)?;
            top += 28.0;
        }
        let Some(Bar { ticks }) = &self.figure.bar else { return Ok(()) };
        write!(self.svg, r#"<linearGradient id="shades" x1="0" y1="1" x2="0" y2="0">"#)?;
        for (index, colour) in VIRIDIS.iter().enumerate() {
            write!(
                self.svg,
                r#"<stop offset="{}" stop-color="{colour}"/>"#,
                index as f64 / (VIRIDIS.len() - 1) as f64
            )?;
        }
        writeln!(self.svg, "</linearGradient>")?;
        top += if self.figure.swatches.is_empty() { 0.0 } else { 12.0 };
        let height = self.height - BOTTOM - top;
        self.rectangle(Area { left, top, width: 20.0, height }, "url(#shades)", outline)?;
        for tick in ticks {
            let y = top + height * (1.0 - tick.at);
            self.stroke(&format!("M{:.1} {y:.1}h6", left + 20.0), INK)?;
            self.text([left + 30.0, y + 5.0], 14.0, "", &tick.label)?;
        }
        Ok(())
    }
}

/// From 0 at the start of `axis` to 1 at its end.
fn along(axis: &Axis, at: f64) -> f64 {
    (at - axis.from) / (axis.to - axis.from)
}

/// XML has no way to write control characters, U+FFFE or U+FFFF.
fn escaped(text: &str, most: usize) -> String {
    html_escape::encode_text(&printable(text, most).replace(['\u{fffe}', '\u{ffff}'], "")).into()
}
