//! How the losing piles or the Grundy values of an infinite set grow.

use super::figure::{Axis, BLUE, Figure, VERMILION};
use crate::failure::Failure;
use anyhow::Result;
use coingame::{Game, Pile, Sequence};

const POINTS: u64 = 400;
/// Of a longer stretch of Grundy values, only this many are read.
const MOST_VALUES: u64 = 1 << 16;

pub fn figure(game: &Game, sequence: Sequence, to: &Pile, title: String) -> Result<Figure> {
    let too_far =
        || Failure::Limit(format!("a curve reaches only piles below 2^62, not {to:#}; lower --to"));
    let last = to.to_u64().filter(|&last| last < 1 << 62).ok_or_else(too_far)?;
    let stretch = last / POINTS + 1;
    let mut table = game.table(sequence, &0.into(), to)?;
    // For each stretch: the losing piles, the largest value, and the sum and number of values read.
    let mut stretches = vec![(0.0, 0f64, 0.0, 0.0); (last / stretch + 1) as usize];
    while let Some(chunk) = table.next().transpose()? {
        let first = chunk.pile(0).to_u64().unwrap_or(0);
        let index = |offset: usize| ((first + offset as u64) / stretch) as usize;
        if sequence == Sequence::Outcome {
            chunk.losing().for_each(|offset| stretches[index(offset)].0 += 1.0);
            continue;
        }
        for offset in chunk.offsets() {
            let (value, (_, largest, sum, read)) =
                (chunk.grundy(offset).unwrap_or_default().to_f64(), &mut stretches[index(offset)]);
            (*largest, *sum, *read) = (largest.max(value), *sum + value, *read + 1.0);
        }
        let next = first + chunk.offsets().len() as u64;
        table.skip_to(
            &((next / stretch + 1) * stretch).min(last + 1).saturating_sub(MOST_VALUES).into(),
        );
    }

    let (mut losing, mut record) = (0.0, 0f64);
    let mut curves = [Vec::new(), Vec::new(), Vec::new()];
    for (index, (count, largest, sum, read)) in (1..).zip(stretches) {
        (losing, record) = (losing + count, record.max(largest));
        let pile = last.min(index * stretch - 1) as f64;
        curves
            .iter_mut()
            .zip([losing, record, sum / f64::max(read, 1.0)])
            .for_each(|(curve, height)| curve.push((pile, height)));
    }
    let [count, largest, mean] = curves;
    let (name, top, summary, series) = match sequence {
        Sequence::Grundy => {
            let sampled = if stretch > MOST_VALUES { ", among samples of the piles" } else { "" };
            let series = vec![(BLUE, "largest so far", largest), (VERMILION, "mean nearby", mean)];
            ("Grundy value", record, format!("the largest value is {record}{sampled}"), series)
        }
        _ => (
            "losing piles",
            losing,
            format!("{losing} of them lose"),
            vec![(BLUE, "losing piles so far", count)],
        ),
    };
    Ok(Figure {
        title,
        subtitle: format!("Piles 0 to {last}; {summary}"),
        x: Axis::new("pile", 0.0..last.max(1) as f64),
        y: Axis::new(name, 0.0..top.max(1.0) * 1.05),
        cells: Vec::new(),
        legend: series.iter().map(|(colour, name, _)| (*colour, (*name).into())).collect(),
        lines: series.into_iter().map(|(colour, _, points)| (colour, points)).collect(),
    })
}
