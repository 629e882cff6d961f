// Each position that play can reach is solved once. The search has a stack of its own, as a game may be long.
const Number SIDE = @SIDE@;
// Where its numbers are below SIDE, a position has its place in a table. An unknown value is -1.
std::vector<int> table;
std::map<Position, int> others;

int& known(const Position& position) {
    size_t place = 0;
    for (Number number : position) {
        if (number >= SIDE) return others.emplace(position, -1).first->second;
        place = place * SIDE + number;
    }
    if (SIDE == 0) return others.emplace(position, -1).first->second;
    if (place >= table.size()) table.resize(place + 1, -1);
    return table[place];
}

void prepare() {
    if (has_new_game()) table.clear(), others.clear();
}

Number value(const Position& start) {
    // A value is among those of the options at hand if its entry is `stamp`.
    static std::vector<size_t> seen;
    static size_t stamp = 0;
    std::vector<Position> stack;
    if (known(start) < 0) stack.push_back(start);
    while (!stack.empty()) {
        const Position position = stack.back();
        const size_t waiting = stack.size();
        bool can_move = false;
        stamp++;
        if (known(position) < 0) each_option(position, [&](const auto& parts) {
            size_t all = ONLY_OUTCOMES && MISERE && parts.empty();
            for (const Position& part : parts) {
                const int own = known(part);
                if (own < 0) stack.push_back(part);
                else all ^= own;
            }
            if (all >= seen.size()) seen.resize(2 * all + 1);
            seen[all] = stamp;
            can_move = true;
        });
        if (stack.size() > waiting) {
            // The smallest is solved first, which keeps the stack short.
            std::sort(stack.rbegin(), stack.rend() - waiting);
            continue;
        }
        size_t least = 0;
        while (least < seen.size() && seen[least] == stamp) least++;
        if (known(position) < 0) known(position) = !ONLY_OUTCOMES ? least : can_move ? least > 0 : MISERE;
        stack.pop_back();
    }
    return known(start);
}
