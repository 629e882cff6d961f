//! Gives each position a value once all that its options lead to have one.

use super::error::SearchError;
use crate::meter::Meter;
use crate::{Limits, Method, Result};
use rustc_hash::FxHashMap;
use std::fmt::Debug;
use std::hash::Hash;

/// A position, by the order in which it was met.
pub(super) type Id = usize;

/// What a search does with the options of a position.
pub(super) trait Valuer {
    type Position: Clone + Eq + Hash + Debug;
    type Value: Copy;
    /// What an option has beside its positions.
    type Label: Copy;

    /// Tells `list` the options of `position`: a label, and then the positions of each.
    fn expand(&self, position: &Self::Position, list: &mut Lister<Self>) -> Result<()>;
    fn value(&self, options: Options<Self>) -> Self::Value;
}

/// The options of a position lie in a flat list, each as its positions and then its label.
#[derive(Clone, Copy)]
enum Item<Label> {
    Part(Id),
    End(Label),
}

#[derive(Clone, Copy)]
enum State<Value> {
    Unseen,
    /// On the stack.
    Open,
    Solved(Value),
}

pub(super) struct Lister<V: Valuer + ?Sized> {
    meter: Meter,
    ids: FxHashMap<V::Position, Id>,
    positions: Vec<(V::Position, State<V::Value>)>,
    /// Of all open positions, the newest last.
    items: Vec<Item<V::Label>>,
}

/// An open position. Its items start at `first`, and those before `next` are solved.
struct Frame {
    id: Id,
    first: usize,
    next: usize,
}

pub(super) struct Options<'a, V: Valuer + ?Sized> {
    lister: &'a Lister<V>,
    first: usize,
}

impl<'a, V: Valuer + ?Sized> Options<'a, V> {
    /// Each label, with the positions of its option and their values.
    pub fn each(
        self,
    ) -> impl Iterator<Item = (V::Label, impl Iterator<Item = (Id, V::Value)> + Clone + 'a)> {
        let Self { lister, first } = self;
        let solved = move |item: &Item<V::Label>| match *item {
            Item::Part(id) => Some((id, lister.solved(id)?)),
            Item::End(_) => None,
        };
        let options = lister.items[first..].split_inclusive(|item| matches!(item, Item::End(_)));
        options.filter_map(move |items| match items.last()? {
            Item::End(label) => Some((*label, items.iter().filter_map(solved))),
            Item::Part(_) => None,
        })
    }
}

impl<V: Valuer + ?Sized> Lister<V> {
    pub fn option(
        &mut self,
        label: V::Label,
        parts: impl IntoIterator<Item = V::Position>,
    ) -> Result<()> {
        for part in parts {
            let id = self.id(part)?;
            self.meter.room.push(&mut self.items, Item::Part(id))?;
        }
        self.meter.room.push(&mut self.items, Item::End(label))?;
        self.meter.charge(1)
    }

    fn id(&mut self, position: V::Position) -> Result<Id> {
        if let Some(&id) = self.ids.get(&position) {
            return Ok(id);
        }
        // While the map grows it has its old entries and twice as many new ones, all 7/8 full.
        self.meter.room.hold(4 * (size_of::<(V::Position, Id)>() as u128 + 1))?;
        self.ids.try_reserve(1).map_err(|_| self.meter.room.refused())?;
        self.ids.insert(position.clone(), self.positions.len());
        self.meter.room.push(&mut self.positions, (position, State::Unseen))?;
        Ok(self.positions.len() - 1)
    }

    fn solved(&self, id: Id) -> Option<V::Value> {
        match self.positions[id].1 {
            State::Solved(value) => Some(value),
            State::Unseen | State::Open => None,
        }
    }
}

pub(super) struct Walk<'a, V: Valuer> {
    valuer: &'a V,
    lister: Lister<V>,
    stack: Vec<Frame>,
}

impl<'a, V: Valuer> Walk<'a, V> {
    pub fn new(valuer: &'a V, limits: &Limits) -> Self {
        let meter = Meter::new(limits, Method::Memo);
        let lister = Lister { meter, ids: FxHashMap::default(), positions: vec![], items: vec![] };
        Self { valuer, lister, stack: Vec::new() }
    }

    pub fn position(&self, id: Id) -> V::Position {
        self.lister.positions[id].0.clone()
    }

    pub fn value_of(&self, id: Id) -> Option<V::Value> {
        self.lister.solved(id)
    }

    /// Solves `start`. Gives its value, and what `read` makes of its options.
    pub fn solve<T>(
        &mut self,
        start: V::Position,
        read: impl FnOnce(Options<V>) -> T,
    ) -> Result<(V::Value, T), SearchError<V::Position>> {
        let start = self.lister.id(start)?;
        let mut frame = self.open(start)?;
        loop {
            match self.lister.items.get(frame.next) {
                Some(&Item::Part(id)) if self.lister.solved(id).is_none() => {
                    self.lister.meter.room.push(&mut self.stack, frame)?;
                    frame = self.open(id)?;
                }
                Some(_) => frame.next += 1,
                None => {
                    let first = frame.first;
                    let value = self.valuer.value(Options { lister: &self.lister, first });
                    self.lister.positions[frame.id].1 = State::Solved(value);
                    let Some(caller) = self.stack.pop() else {
                        let found = read(Options { lister: &self.lister, first });
                        self.lister.items.clear();
                        return Ok((value, found));
                    };
                    self.lister.items.truncate(first);
                    frame = caller;
                }
            }
        }
    }

    /// To meet a position that is open already is to find a loop.
    fn open(&mut self, id: Id) -> Result<Frame, SearchError<V::Position>> {
        if let State::Open = std::mem::replace(&mut self.lister.positions[id].1, State::Open) {
            let around = self.stack.iter().skip_while(|frame| frame.id != id);
            return Err(SearchError::of_loop(around.map(|it| self.position(it.id)).collect()));
        }
        let first = self.lister.items.len();
        self.valuer.expand(&self.position(id), &mut self.lister)?;
        Ok(Frame { id, first, next: first })
    }
}
