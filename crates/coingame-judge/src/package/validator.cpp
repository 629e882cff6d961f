// Accepts an input only if it has exactly the form and the limits of the statement.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

using Number = unsigned long long;
enum Repeat { ONCE, COUNTED, UNTIL_END, UNTIL_ZERO };
const Repeat REPEAT = @REPEAT@;
@LIMITS@

Number line = 1, all_piles = 0, least_pile;
int gap = 0;  // What must come before the next number.
std::vector<Number> moves;

void require(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "line %llu: %s\n", line, rule);
    std::exit(43);
}

int peek() { return std::ungetc(std::getchar(), stdin); }
void new_line() { gap = '\n'; }

void close_gap() {
    if (gap) require(std::getchar() == gap, gap == ' ' ? "a space must come" : "a line feed must come");
    line += gap == '\n';
    gap = 0;
}

Number read_number(Number least, Number most) {
    close_gap();
    unsigned __int128 number = 0;
    int digits = 0;
    for (; peek() >= '0' && peek() <= '9'; digits++) {
        require(digits == 0 || number > 0, "a number has a leading zero");
        number = 10 * number + (std::getchar() - '0');
        require(number <= most, "a number is too large");
    }
    require(digits > 0, "a number must come");
    require(number >= least, "a number is too small");
    gap = ' ';
    return number;
}

Number read_move_count() { return read_number(MIN_MOVES, MAX_MOVES); }
Number read_game_count() { return read_number(MIN_GAMES, MAX_GAMES); }
Number read_pile_count() { return read_number(1, MAX_PILES); }

void read_move() {
    Number move = read_number(MIN_MOVE, MAX_MOVE);
    require(!DISTINCT || !std::count(moves.begin(), moves.end(), move), "the moves must be distinct");
    require(!RISING || moves.empty() || moves.back() < move, "the moves must rise");
    moves.push_back(move);
}

void read_game(Number piles) {
    while (piles--) {
        least_pile = std::min(least_pile, read_number(MIN_PILE, MAX_PILE));
        require(++all_piles <= MAX_ALL_PILES, "there are too many piles");
    }
}

void read_case() {
    moves.clear();
    least_pile = MAX_PILE;
@CASE@
    require(!WITH_ONE || std::count(moves.begin(), moves.end(), 1), "the moves must include 1");
    for (Number move : moves) require(!WITHIN_PILE || move <= least_pile, "a move is larger than the pile");
    new_line();
    close_gap();
}

int main() {
    Number promised = 1;
    if (REPEAT == COUNTED) {
        promised = read_number(1, MAX_CASES);
        new_line();
    }
    for (Number cases = 1;; cases++) {
        require(cases <= MAX_CASES, "there are too many cases");
        read_case();
        if (REPEAT == UNTIL_END ? peek() == EOF : REPEAT == UNTIL_ZERO ? peek() == '0' : cases == promised) break;
    }
    if (REPEAT == UNTIL_ZERO) {
        read_number(0, 0);
        new_line();
        close_gap();
    }
    require(peek() == EOF, "the input must end");
    return 42;
}
