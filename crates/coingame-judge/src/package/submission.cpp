#include <algorithm>
#include <iostream>
#include <vector>

using Number = unsigned long long;
enum Repeat { ONCE, COUNTED, UNTIL_END, UNTIL_ZERO };
const Repeat REPEAT = @REPEAT@;
const bool MISERE = @MISERE@, EVERY_PILE = @EVERY_PILE@;
// One pile in so many counts.
const Number STEP = @STEP@;

// Those of the current case.
std::vector<Number> moves;
std::vector<std::vector<Number>> games;

@METHOD@

Number read_number() {
    Number number = 0;
    std::cin >> number;
    return number;
}

Number read_move_count() { return read_number(); }
Number read_game_count() { return read_number(); }
Number read_pile_count() { return read_number(); }
void read_move() { moves.push_back(read_number()); }
void new_line() {}

void read_game(Number piles) {
    games.emplace_back(piles);
    for (Number& pile : games.back()) pile = read_number();
}

void read_case() {
    moves.clear();
    games.clear();
@CASE@
}

void answer(const std::vector<Number>& piles) {
    Number all = 0;
    for (Number place = STEP - 1; place < piles.size(); place += STEP) all @ADD@ value(piles[place]);
    std::cout << (all ? "@WIN@" : "@LOSS@");
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    Number cases = REPEAT == ONCE ? 1 : REPEAT == COUNTED ? read_number() : ~Number(0);
    while (cases-- && (std::cin >> std::ws).peek() != (REPEAT == UNTIL_ZERO ? '0' : EOF)) {
        read_case();
        Number largest = 0;
        for (auto& piles : games) largest = std::max(largest, *std::max_element(piles.begin(), piles.end()));
        prepare(largest);
        if (EVERY_PILE) {
            for (Number pile = 1; pile <= largest; pile++) answer({pile});
        } else {
            for (auto& piles : games) answer(piles);
        }
        std::cout << '\n';
    }
}
