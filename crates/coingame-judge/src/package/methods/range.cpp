// A move takes from LEAST to most(pile) coins, so the options of a pile are a range of piles. A value is missing
// from that range exactly if the last pile that has it lies before the range. A tree of minima finds the least one.
const Number LEAST = @LEAST@, LEAVES = @LEAVES@;
Number most(Number pile) { return @MOST@; }
std::vector<int> values, last_with;

void prepare() {
    if (has_new_game() || last_with.empty()) values.clear(), last_with.assign(2 * LEAVES, -1);
}

Number value(const Position& position) {
    for (Number pile = values.size(); pile <= position[0]; pile++) {
        if (pile >= LEAST) {
            Number node = LEAVES + values[pile - LEAST];
            for (last_with[node] = pile - LEAST; node /= 2;) last_with[node] = std::min(last_with[2 * node], last_with[2 * node + 1]);
        }
        Number first = pile - std::min(std::max<Number>(most(pile), 0), pile), node = 1;
        while (node < LEAVES) node = 2 * node + (last_with[2 * node] >= first);
        const bool can_move = first <= pile - LEAST;
        values.push_back(!ONLY_OUTCOMES ? node - LEAVES : can_move ? node > LEAVES : MISERE);
    }
    return values[position[0]];
}
