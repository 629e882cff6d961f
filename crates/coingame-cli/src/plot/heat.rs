//! A family of two variables as a heat map.

use super::figure::{Axis, Cell, Figure, shade, short};
use crate::survey::Facts;
use plotters::style::RGBColor;
use std::collections::BTreeMap;

/// Past this many cells along an axis, neighbours merge in pairs.
const MOST_CELLS: i128 = 200;
const UNPROVED: RGBColor = RGBColor(200, 200, 200);

#[derive(Default)]
pub struct HeatMap {
    /// The greatest length in each cell, which is infinite where a game is unproved.
    cells: BTreeMap<[i64; 2], f64>,
    /// A cell holds 2 to these powers of values of each variable.
    shifts: [u32; 2],
    /// The least and the greatest value of each variable.
    bounds: Option<[(i64, i64); 2]>,
    games: u64,
}

impl HeatMap {
    pub fn add(&mut self, facts: &Facts) {
        let [x, y] = facts.values[..] else { return };
        let bounds = self.bounds.get_or_insert([(x, x), (y, y)]);
        for (axis, value) in [x, y].into_iter().enumerate() {
            let (low, high) = &mut bounds[axis];
            (*low, *high) = (value.min(*low), value.max(*high));
            while i128::from(*high >> self.shifts[axis]) - i128::from(*low >> self.shifts[axis])
                >= MOST_CELLS
            {
                self.shifts[axis] += 1;
                for (mut place, length) in std::mem::take(&mut self.cells) {
                    place[axis] >>= 1;
                    raise(&mut self.cells, place, length);
                }
            }
        }
        let length = facts.length.as_ref().map_or(f64::INFINITY, coingame::Pile::to_f64);
        raise(&mut self.cells, [x >> self.shifts[0], y >> self.shifts[1]], length);
        self.games += 1;
    }

    pub fn figure(&self, title: String, variables: &[String], length: &str) -> Figure {
        let proved = || self.cells.values().copied().filter(|length| length.is_finite());
        let (least, most) =
            (proved().reduce(f64::min).unwrap_or(0.0), proved().reduce(f64::max).unwrap_or(0.0));
        // Lengths that span orders of magnitude need a logarithmic scale, and others are lost on one.
        let logarithmic = most > 300.0 * least.max(1.0);
        let scale = |length: f64| if logarithmic { length.ln_1p() } else { length };
        let span = (scale(most) - scale(least)).max(f64::MIN_POSITIVE);
        let colour = |length: f64| {
            if length.is_finite() { shade((scale(length) - scale(least)) / span) } else { UNPROVED }
        };
        let key = |step: u8| scale(least) + span * f64::from(step) / 7.0;
        let mut keys: Vec<_> = (0..8)
            .rev()
            .map(key)
            .map(|key| if logarithmic { key.exp_m1() } else { key }.round())
            .collect();
        keys.dedup();
        let mut legend: Vec<_> =
            keys.into_iter().map(|key| (colour(key), format!("{length} {}", short(key)))).collect();
        legend.extend(
            self.cells
                .values()
                .any(|length| length.is_infinite())
                .then(|| (UNPROVED, "unproved".into())),
        );

        // Coordinates count from a round origin, so that large values keep their precision.
        let bounds = self.bounds.unwrap_or_default();
        let origins = bounds.map(|(low, _)| i128::from(low) / 1_000_000 * 1_000_000);
        let extent = |axis: usize, first: i64, last: i64| {
            let edge = |cell: i128| ((cell << self.shifts[axis]) - origins[axis]) as f64 - 0.5;
            edge(first.into())..edge(i128::from(last) + 1)
        };
        let axis = |axis: usize| {
            let ((low, high), name) = (bounds[axis], &variables[axis]);
            let name = if origins[axis] == 0 {
                name.clone()
            } else {
                format!("{name} - {}", origins[axis])
            };
            Axis::new(name, extent(axis, low >> self.shifts[axis], high >> self.shifts[axis]))
        };
        let cell = |(&[x, y], &length): (&[i64; 2], &f64)| Cell {
            x: extent(0, x, x),
            y: extent(1, y, y),
            colour: colour(length),
        };
        let mut subtitle = crate::wording::counted(self.games, "game");
        if self.shifts != [0, 0] {
            subtitle += &format!(
                "; a cell is the longest of {} by {}",
                1u64 << self.shifts[0],
                1u64 << self.shifts[1]
            );
        }
        if logarithmic {
            subtitle += "; logarithmic colours";
        }
        Figure {
            title,
            subtitle,
            x: axis(0),
            y: axis(1),
            cells: self.cells.iter().map(cell).collect(),
            lines: Vec::new(),
            legend,
        }
    }
}

fn raise(cells: &mut BTreeMap<[i64; 2], f64>, place: [i64; 2], length: f64) {
    let cell = cells.entry(place).or_insert(length);
    *cell = cell.max(length);
}
