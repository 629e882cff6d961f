//! Piles as a grid, wrapped like text.

use super::figure::{Axis, BLUE, Cell, Figure, PALE, VERMILION, shade, short};
use anyhow::Result;
use coingame::{Chunk, Cycle, Game, Pile, Sequence};
use plotters::style::RGBColor;

/// A cell keeps about three pixels, and an SVG stays within a few megabytes.
const MOST_COLUMNS: u64 = 250;
const MOST_ROWS: u64 = 200;

/// Which piles are drawn. Every cell is one true pile; where there are too many, some are left out.
struct Layout {
    width: u64,
    last: u64,
    column_step: u64,
    row_step: u64,
}

pub fn figure(
    game: &Game,
    sequence: Sequence,
    to: &Pile,
    width: Option<u64>,
    cycle: Option<&Cycle>,
    title: String,
) -> Result<Figure> {
    let wanted = to.to_u64().unwrap_or(u64::MAX).min(1 << 62);
    let lengths = cycle.and_then(|cycle| cycle.preperiod().to_u64().zip(cycle.period().to_u64()));
    let width = width.unwrap_or_else(|| telling_width(game, wanted, lengths)).min(wanted + 1);
    // Past two periods there is nothing new to see, so those piles are the first to be left out.
    let enough = lengths
        .map_or(u64::MAX, |(preperiod, period)| preperiod.saturating_add(period.saturating_mul(2)));
    let fitting = width.saturating_mul(MOST_ROWS) - 1;
    let last = if wanted > fitting { wanted.min(enough.max(fitting / 2)) } else { wanted };
    // An odd step shows piles of both parities.
    let layout = Layout {
        width,
        last,
        column_step: width.div_ceil(MOST_COLUMNS) | 1,
        row_step: (last / width + 1).div_ceil(MOST_ROWS),
    };
    let rows = layout.read(game, sequence)?;

    let largest = rows.iter().flatten().copied().max().unwrap_or(0);
    let colour = |value: u64| match sequence {
        Sequence::Grundy => shade(value as f64 / largest.max(1) as f64),
        _ => [BLUE, PALE][value as usize],
    };
    let mut legend: Vec<_> = match sequence {
        Sequence::Grundy => {
            let keys = largest.min(8);
            let values = (0..=keys).map(|key| {
                (u128::from(largest) * u128::from(key) / u128::from(keys.max(1))) as u64
            });
            values.map(|value| (colour(value), format!("value {}", short(value as f64)))).collect()
        }
        _ => vec![(BLUE, "loss".into()), (PALE, "win".into())],
    };
    let lines = layout.boundary(lengths.map_or(0, |(preperiod, _)| preperiod));
    legend.extend(lines.iter().map(|_| (VERMILION, "end of the preperiod".into())));

    let mut subtitle = vec![if *to == last {
        format!("Piles 0 to {last}")
    } else {
        format!("Piles 0 to {last} of {to:#}")
    }];
    subtitle.push(cycle.map_or("no cycle proved".into(), |cycle| {
        format!("preperiod {}, period {}", cycle.preperiod(), cycle.period())
    }));
    for (step, noun) in [(layout.row_step, "row"), (layout.column_step, "column")] {
        subtitle.extend((step > 1).then(|| format!("one {noun} in {} shown", short(step as f64))));
    }
    let (row_span, column_step) =
        (width as f64 * layout.row_step as f64, layout.column_step as f64);
    Ok(Figure {
        title,
        subtitle: subtitle.join("; "),
        x: Axis {
            name: format!("pile mod {width}"),
            range: -0.5..rows[0].len() as f64 - 0.5,
            label: Box::new(move |column| short(column * column_step)),
        },
        y: Axis {
            name: "first pile of the row".into(),
            range: rows.len() as f64 - 0.5..-0.5,
            label: Box::new(move |row| short(row * row_span)),
        },
        cells: cells(&rows, colour),
        lines: lines.into_iter().map(|line| (VERMILION, line)).collect(),
        legend,
    })
}

/// A width at which the structure stands in columns.
fn telling_width(game: &Game, last: u64, lengths: Option<(u64, u64)>) -> u64 {
    let square = (last / 2 * 3).isqrt().clamp(10, 120);
    // A losing pile makes the pile a smallest and a largest move above it likely to lose.
    let echo = game
        .moves()
        .amounts()
        .and_then(|mut amounts| Some(amounts.next()? + game.moves().largest()?));
    let unit = match (lengths, echo) {
        (Some((preperiod, period)), _)
            if period <= MOST_COLUMNS
                && preperiod <= 4 * period.max(echo.unwrap_or(0))
                && preperiod < square =>
        {
            period
        }
        (_, Some(echo)) if echo <= last / 2 => echo,
        _ => square,
    };
    unit * (square / unit).max(1)
}

impl Layout {
    fn read(&self, game: &Game, sequence: Sequence) -> Result<Vec<Vec<u64>>> {
        let mut table = game.table(sequence, &0.into(), &self.last.into())?;
        let (mut rows, mut chunk, mut covered) = (Vec::new(), None::<Chunk>, 0..0);
        for start in
            (0..=self.last / self.width).step_by(self.row_step as usize).map(|row| row * self.width)
        {
            let mut row = Vec::new();
            for pile in
                (start..=self.last.min(start + self.width - 1)).step_by(self.column_step as usize)
            {
                if !covered.contains(&pile) {
                    table.skip_to(&pile.into());
                    chunk = table.next().transpose()?;
                    covered =
                        pile..pile + chunk.as_ref().map_or(0, |chunk| chunk.offsets().len() as u64);
                }
                let offset = (pile - covered.start) as usize;
                row.extend(chunk.as_ref().map(|chunk| match chunk.grundy(offset) {
                    Some(value) => value.to_u64().unwrap_or(u64::MAX),
                    None => chunk.outcome(offset).is_win().into(),
                }));
            }
            rows.push(row);
        }
        Ok(rows)
    }

    /// The line between the piles below `preperiod` and the others, if both are in the picture.
    fn boundary(&self, preperiod: u64) -> Option<Vec<(f64, f64)>> {
        if preperiod == 0 || preperiod > self.last {
            return None;
        }
        let (row, right) =
            (preperiod / self.width, self.width.div_ceil(self.column_step) as f64 - 0.5);
        let column = if row.is_multiple_of(self.row_step) {
            (preperiod % self.width).div_ceil(self.column_step)
        } else {
            0
        };
        let (x, y) = (column as f64 - 0.5, row.div_ceil(self.row_step) as f64 - 0.5);
        Some(
            [(-0.5, y + 1.0), (x, y + 1.0), (x, y), (right, y)][if column == 0 { 2 } else { 0 }..]
                .to_vec(),
        )
    }
}

/// One cell for each run of equal values in a row.
fn cells(rows: &[Vec<u64>], colour: impl Fn(u64) -> RGBColor) -> Vec<Cell> {
    let mut cells = Vec::new();
    // Where there is room, a gap shows where one row ends and the next begins.
    let gap = if rows.len() <= 50 { 0.05 } else { 0.0 };
    for (row, values) in rows.iter().enumerate() {
        let (top, mut left) = (row as f64 - 0.5, -0.5);
        for run in values.chunk_by(|a, b| a == b) {
            cells.push(Cell {
                x: left..left + run.len() as f64,
                y: top + gap..top + 1.0 - gap,
                colour: colour(run[0]),
            });
            left += run.len() as f64;
        }
    }
    cells
}
