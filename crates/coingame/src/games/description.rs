//! What a game is, as far as the fronts need to know.

/// What a front needs to know to name a game, to draw it and to read its moves.
#[derive(Clone, Copy, Debug)]
pub struct Description {
    /// It is asked for by a name, a code or a whole rule, and not as a set of moves.
    pub is_named: bool,
    /// A user has written it, as a rule or as amounts that depend on the pile.
    pub is_written: bool,
    /// The name that its code also has.
    pub alias: Option<&'static str>,
    /// What its piles are made of, in the singular.
    pub token: &'static str,
    /// What a position is.
    pub layout: Layout,
    /// A warning for people who may have meant another game with a similar name.
    pub note: Option<&'static str>,
    /// A move can leave two piles in place of one.
    pub may_split: bool,
}

impl Description {
    /// A game that has a name, on any number of piles of coins.
    pub(super) const NAMED: Self = Self {
        is_named: true,
        is_written: false,
        alias: None,
        token: "coin",
        layout: Layout::Sum,
        note: None,
        may_split: false,
    };
    pub(super) const BY_MOVES: Self = Self { is_named: false, ..Self::NAMED };

    /// Whether it is given as a whole rule, whose moves are told by the position that they leave.
    pub fn is_rule(self) -> bool {
        self.is_named && self.is_written
    }

    /// How many piles make one position, unless that varies.
    pub fn width(self) -> Option<usize> {
        match self.layout {
            Layout::Sum | Layout::Single => Some(1),
            Layout::Pair => Some(2),
            Layout::Groups(width) => Some(width),
            Layout::Steps | Layout::List => None,
        }
    }
}

/// The shape of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Any number of piles that are played side by side.
    Sum,
    /// Exactly one pile.
    Single,
    /// Exactly two piles, which a move may change together.
    Pair,
    /// Any number of piles in a row, between which coins move.
    Steps,
    /// Any number of positions that are played side by side, each of this many piles, at least two.
    Groups(usize),
    /// Any number of piles, which make one position.
    List,
}
