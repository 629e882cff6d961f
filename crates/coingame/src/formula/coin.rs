//! The constant-time rule for the moves {1, x, y} with 1 < x < y < 2^63.
//!
//! The letters are those of `docs/algorithms.md`, which gives the argument:
//! y = q(x+1) + r, h = x/2 and g = (x - r - 2)/2.

use super::comb::Comb;

#[derive(Clone, Copy, Debug)]
pub(crate) struct CoinRule {
    x: u64,
    y: u64,
    /// The row of the table in `docs/algorithms.md`, from 1 to 9.
    pub case: u8,
    shape: Shape,
    /// Of the outcomes. Below 2^96.
    pub preperiod: u128,
    pub period: u64,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    /// The losing piles of the one period, which starts at 0.
    Comb(Comb),
    /// x and r are even and r < x: the piles are laid out in rows of y + 1.
    Rows(Rows),
}

#[derive(Clone, Copy, Debug)]
struct Rows {
    x: u64,
    q: u64,
    h: u64,
    g: u64,
}

impl CoinRule {
    #[inline]
    pub fn new(x: u64, y: u64) -> Self {
        let rule = |case, shape, preperiod, period| Self { x, y, case, shape, preperiod, period };
        let comb = |case, comb, period| rule(case, Shape::Comb(comb), 0, period);
        if x % 2 == 1 {
            return if y % 2 == 1 {
                comb(1, Comb::run(0, 1), 2)
            } else {
                comb(2, Comb::run(0, y / 2), x + y)
            };
        }
        let (q, r, h) = (y / (x + 1), y % (x + 1), x / 2);
        if r == 1 || r == x {
            return comb(3, Comb::run(0, h), x + 1);
        }
        if r % 2 == 1 {
            return comb(6, Comb { start: 0, stride: x + 1, runs: q + 1, len: h }, x + y);
        }
        let g = (x - r - 2) / 2;
        let rows = Shape::Rows(Rows { x, q, h, g });
        if y == x + 1 {
            return rule(4, rows, 0, 2 * x);
        }
        if g == 0 {
            return rule(5, rows, 0, y + 1);
        }
        let preperiod = u128::from(q.min(g)) * (u128::from(x + y) + 2) - u128::from(x + 1);
        let (case, period) = match q.cmp(&g) {
            std::cmp::Ordering::Greater => (7, y + 1),
            std::cmp::Ordering::Equal => (8, x - 1),
            std::cmp::Ordering::Less => (9, x + y),
        };
        rule(case, rows, preperiod, period)
    }

    /// The first pile past the preperiod and one period.
    #[inline]
    fn end(&self) -> u128 {
        self.preperiod + u128::from(self.period)
    }

    /// The distance from `pile` down to the nearest losing pile, which is 0 for a losing pile.
    #[inline]
    pub fn distance(&self, pile: u128) -> u128 {
        if pile < self.end() {
            return pile - self.last_losing(pile);
        }
        let twin = self.preperiod + (pile - self.preperiod) % u128::from(self.period);
        let losing = self.last_losing(twin);
        if losing >= self.preperiod {
            return twin - losing;
        }
        // Below the true pile lies the end of the previous period, not the preperiod.
        twin + u128::from(self.period) - self.last_losing(self.end() - 1)
    }

    pub fn grundy(&self, pile: u128) -> u64 {
        if self.is_exceptional() && pile == u128::from(self.x + self.y) + 1 {
            return 3;
        }
        match self.distance(pile) {
            near @ 0..2 => near as u64,
            far => 2 + (far % 2) as u64,
        }
    }

    /// Whether pile x + y + 1 has value 3, against the rule of distances.
    fn is_exceptional(&self) -> bool {
        self.preperiod > 0 && self.y.is_multiple_of(self.x + 1)
    }

    pub fn grundy_preperiod(&self) -> u128 {
        match self.preperiod {
            0 => 0,
            late if self.x == 4 && self.is_exceptional() => late + 5,
            late => late + 1,
        }
    }

    /// The last losing pile that is at most `pile`, for `pile < self.end()`.
    #[inline]
    fn last_losing(&self, pile: u128) -> u128 {
        let rows = match self.shape {
            Shape::Comb(comb) => return comb.last_up_to(pile as u64).unwrap_or(0).into(),
            Shape::Rows(rows) => rows,
        };
        let (mut k, mut t) = self.row_and_column(pile);
        // Row 0 begins with a losing pile, and every row has one.
        loop {
            if let Some(column) = rows.combs(k).iter().rev().find_map(|comb| comb.last_up_to(t)) {
                return u128::from(k) * u128::from(self.y + 1) + u128::from(column);
            }
            (k, t) = (k - 1, self.y);
        }
    }

    /// How many piles below `pile` lose, for `pile <= self.end()`.
    pub fn losing_below(&self, pile: u128) -> u128 {
        let Some(last) = pile.checked_sub(1) else { return 0 };
        match self.shape {
            Shape::Comb(comb) => comb.count_up_to(last as u64).into(),
            Shape::Rows(rows) => {
                let (k, t) = self.row_and_column(last);
                let in_row: u64 = rows.combs(k).iter().map(|comb| comb.count_up_to(t)).sum();
                rows.losing_above(k) + u128::from(in_row)
            }
        }
    }

    #[inline]
    fn row_and_column(&self, pile: u128) -> (u64, u64) {
        let width = u128::from(self.y + 1);
        let row = pile / width;
        (row as u64, (pile - row * width) as u64)
    }
}

impl Rows {
    /// The losing columns of row `k`, from left to right, for k <= min(g, q) + 1.
    ///
    /// ```text
    /// spill | settled short runs | the front: two shorter runs | base runs | tail
    /// ```
    #[inline]
    fn combs(self, k: u64) -> [Comb; 6] {
        let Self { x, q, h, g } = self;
        let shortened = k.min(g).min(q);
        let short_start = |j: u64| 2 * g + j * (x - 1);
        let front = |age: u64| match k.checked_sub(age) {
            Some(j) if j < shortened => Comb::run(short_start(j), h - g + j),
            _ => Comb::EMPTY,
        };
        // The tail run has h - 1 piles: h - g fit its row, and g - 1 spill into the next.
        // In row 0 it is a base run that pile y cuts off.
        let spill = if k >= 2 { Comb::run(1, g - 1) } else { Comb::EMPTY };
        let tail = Comb::run(q * (x + 1), h - g - u64::from(k == 0));
        let settled = shortened.min(k.saturating_sub(2));
        [
            spill,
            Comb { start: short_start(0), stride: x - 1, runs: settled, len: h - 1 },
            front(2),
            front(1),
            Comb { start: shortened * (x + 1), stride: x + 1, runs: q - shortened, len: h },
            tail,
        ]
    }

    /// How many piles lose in the rows before row `k`, for k <= min(g, q) + 1.
    ///
    /// With b = h(q+1) - 2g, row 0 has b + g - 1 of them, row 1 has b, and row j >= 2 has b + j - 2.
    fn losing_above(self, k: u64) -> u128 {
        if k == 0 {
            return 0;
        }
        let [k, q, h, g] = [k, self.q, self.h, self.g].map(u128::from);
        k * (h * (q + 1) - 2 * g) + g - 1 + k.saturating_sub(2) * k.saturating_sub(3) / 2
    }
}
