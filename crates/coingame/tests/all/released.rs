//! The released interface, item by item. A change that breaks a user's program breaks this file.

use coingame::survey::{Family, Rank, Row, Survey};
use coingame::*;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{ControlFlow, Range};

macro_rules! signatures {
    ($($item:expr => $signature:ty;)*) => { $(let _: $signature = $item;)* };
}

macro_rules! implement {
    ($bounds:tt: $($item:ty),*) => { $(implement!(@ $bounds $item);)* };
    (@ [$($bounds:tt)*] $item:ty) => {{
        fn holds<T: $($bounds)*>() {}
        holds::<$item>();
    }};
}

#[expect(clippy::type_complexity, reason = "each signature is spelled out")]
const _: fn() = || {
    signatures! {
        first_player_wins => fn(u64, u64, u64) -> Result<bool>;
        Error::kind => fn(&Error) -> ErrorKind;
        Game::new => fn(Moves) -> Game;
        Game::coin => fn(u64, u64) -> Result<Game>;
        Game::with_ending => fn(Game, Ending) -> Game;
        Game::with_method => fn(Game, Method) -> Game;
        Game::with_limits => fn(Game, Limits) -> Game;
        Game::moves => fn(&Game) -> &Moves;
        Game::ending => fn(&Game) -> Ending;
        Game::limits => fn(&Game) -> &Limits;
        Game::solve => fn(&Game, &[Pile]) -> Result<Solution>;
        Game::solve_with_values => fn(&Game, &[Pile]) -> Result<Solution>;
        Game::outcomes => fn(&Game, &[Vec<Pile>]) -> Result<Vec<Outcome>>;
        Game::count => fn(&Game, &Pile, &Pile) -> Result<Tally>;
        Game::table => fn(&Game, Sequence, &Pile, &Pile) -> Result<Table>;
        Game::cycle => fn(&Game, Sequence) -> Result<Cycle>;
        Game::pattern => fn(&Game) -> Result<Pattern>;
        Game::explain => fn(&Game, &[Pile]) -> Result<Explanation>;
        Cycle::preperiod => fn(&Cycle) -> &Count;
        Cycle::period => fn(&Cycle) -> &Count;
        Move::index => fn(&Move) -> usize;
        Move::take => fn(&Move) -> &Pile;
        Move::leaves => fn(&Move) -> &Pile;
        Solution::outcome => fn(&Solution) -> Outcome;
        Solution::winner => fn(&Solution) -> Player;
        Solution::winning_moves => fn(&Solution) -> &[Move];
        Solution::lists_every_move => fn(&Solution) -> bool;
        Solution::values => fn(&Solution) -> Option<&[Grundy]>;
        Solution::grundy => fn(&Solution) -> Option<Grundy>;
        Solution::method => fn(&Solution) -> Method;
        Solution::steps => fn(&Solution) -> u64;
        Solution::memory => fn(&Solution) -> u64;
        Tally::losing => fn(&Tally) -> &Count;
        Tally::winning => fn(&Tally) -> &Count;
        Table::skip_to => fn(&mut Table, &Pile);
        Table::skip_wins => fn(&mut Table) -> Result<()>;
        Table::next => fn(&mut Table) -> Option<Result<Chunk>>;
        Chunk::offsets => fn(&Chunk) -> Range<usize>;
        Chunk::pile => fn(&Chunk, usize) -> Pile;
        Chunk::outcome => fn(&Chunk, usize) -> Outcome;
        Chunk::grundy => fn(&Chunk, usize) -> Option<Grundy>;
        |chunk| chunk.losing().collect() => fn(&Chunk) -> Vec<usize>;
        Chunk::count_losing => fn(&Chunk) -> usize;
        Explanation::outcome => fn(&Explanation) -> Outcome;
        Explanation::winning_move => fn(&Explanation) -> Option<&Move>;
        Explanation::replies => fn(&Explanation) -> &[Reply];
        Explanation::answers_every_move => fn(&Explanation) -> bool;
        Explanation::values => fn(&Explanation) -> Option<(&[Grundy], Grundy)>;
        Explanation::lost_values => fn(&Explanation) -> Option<&[Grundy]>;
        Explanation::strip => fn(&Explanation) -> &[(Pile, Outcome)];
        Explanation::pattern => fn(&Explanation) -> Option<&Pattern>;
        Reply::attempt => fn(&Reply) -> &Move;
        Reply::answer => fn(&Reply) -> Option<&Move>;
        Pattern::cycle => fn(&Pattern) -> &Cycle;
        Pattern::losing_residues => fn(&Pattern) -> Option<&[Pile]>;
        Pattern::early_losses => fn(&Pattern) -> Option<&[Pile]>;
        Match::new => fn(Game, Vec<Pile>) -> Result<Match>;
        Match::piles => fn(&Match) -> &[Pile];
        Match::moves_made => fn(&Match) -> usize;
        Match::to_move => fn(&Match) -> Player;
        Match::outcome => fn(&Match) -> Outcome;
        Match::winner => fn(&Match) -> Option<Player>;
        Match::best_move => fn(&Match) -> Option<Move>;
        Match::play => fn(&mut Match, usize, Pile) -> Result<Move>;
        Match::undo => fn(&mut Match) -> Option<Move>;
        Match::blunder => fn(&Match, Player) -> Option<Blunder>;
        Blunder::number => fn(&Blunder) -> usize;
        Blunder::piles => fn(&Blunder) -> &[Pile];
        Blunder::played => fn(&Blunder) -> &Move;
        Blunder::better => fn(&Blunder) -> &Move;
        Quiz::new => fn(u64) -> Quiz;
        Quiz::question => fn(&mut Quiz) -> Result<Question>;
        Question::game => fn(&Question) -> &Game;
        Question::pile => fn(&Question) -> &Pile;
        Question::prompt => fn(&Question) -> &'static str;
        Question::choices => fn(&Question) -> &[String];
        Question::is_right => fn(&Question, &str) -> Result<bool>;
        Question::answer => fn(&Question) -> String;
        Limits::quick => fn(Limits) -> Limits;
        Limits::with_max_memory => fn(Limits, u64) -> Limits;
        Limits::with_budget => fn(Limits, u64) -> Limits;
        Limits::with_progress => fn(Limits, fn(Progress) -> ControlFlow<()>) -> Limits;
        Limits::max_memory => fn(&Limits) -> u64;
        Limits::budget => fn(&Limits, Method) -> u64;
        Progress::fraction => fn(Progress) -> f64;
        Method::ALL => &[Method];
        [Method::name, Method::time_complexity, Method::memory_complexity] => [fn(Method) -> &'static str; 3];
        Moves::new => fn(Vec<u64>) -> Result<Moves>;
        Moves::largest => fn(&Moves) -> Option<u64>;
        |moves| Some(moves.amounts()?.collect()) => fn(&Moves) -> Option<Vec<u64>>;
        Pile::to_u64 => fn(&Pile) -> Option<u64>;
        Count::to_f64 => fn(&Count) -> f64;
        Grundy::is_zero => fn(&Grundy) -> bool;
        Pile::parse_list => fn(&str) -> Result<Vec<Pile>>;
        Pile::to_move => fn(&Pile) -> Result<u64>;
        Pile::plus => fn(&Pile, u64) -> Pile;
        Pile::minus => fn(&Pile, &Pile) -> Option<Pile>;
        Outcome::is_win => fn(Outcome) -> bool;
        Outcome::name => fn(Outcome) -> &'static str;
        Outcome::winner => fn(Outcome) -> Player;
        Player::opponent => fn(Player) -> Player;
        row::solve => fn(&[u64]) -> row::Verdict;
        row::End::name => fn(row::End) -> &'static str;
        row::Verdict::margin => fn(&row::Verdict) -> i128;
        row::Verdict::winner => fn(&row::Verdict) -> Option<Player>;
        row::Verdict::best_ends => fn(&row::Verdict) -> &[row::End];
        [textbook::table, textbook::window] => [fn(&Moves, u64, Ending, &Limits) -> Result<Outcome>; 2];
        Family::linear => fn(&str, &[String]) -> Result<Family>;
        Family::all_sets => fn(u64, Option<u64>) -> Result<Family>;
        Family::games => fn(&Family) -> u64;
        Family::variables => fn(&Family) -> &[String];
        Rank::of => fn(Rank, &Cycle) -> &Count;
        Survey::new => fn(Sequence, Ending, Limits) -> Survey;
        Survey::with_top => fn(Survey, usize, Rank, u64) -> Survey;
        Survey::run => fn(&Survey, &Family, Range<u64>) -> Result<Vec<Row>>;
        Survey::run_sets => fn(&Survey, Vec<(u64, Moves)>) -> Result<Vec<Row>>;
        Row::index => fn(&Row) -> u64;
        Row::values => fn(&Row) -> &[i64];
        Row::moves => fn(&Row) -> &Moves;
        Row::cycle => fn(&Row) -> Option<&Cycle>;
    }
    implement!([Clone + Debug + Send + Sync]: Game, Limits, Solution, Chunk, Explanation, Reply, Pattern);
    implement!([Clone + Debug + Send + Sync]: Match, Blunder, Quiz, Question, Family, Survey, Progress);
    implement!([Clone + Debug + Send + Sync + Eq]: Error, Tally, Row, row::Verdict);
    implement!([Clone + Debug + Send + Sync + Eq + Hash]: Moves, Cycle, Move);
    implement!([Copy + Debug + Eq + Hash]: ErrorKind, Method, Outcome, Player, Ending, Sequence, Rank, row::End);
    implement!([Ord + Hash + Default + From<u64> + PartialEq<u64> + Display]: Pile, Count, Grundy);
    implement!([Display]: Moves, Method, Outcome, Player, Sequence, Pattern);
    implement!([Default]: Limits, Method, Ending, Sequence, Rank, Survey);
    implement!([std::str::FromStr<Err = Error>]: Pile, Moves, Method);
    implement!([std::error::Error]: Error);
    implement!([Send + Debug]: Table);
};
