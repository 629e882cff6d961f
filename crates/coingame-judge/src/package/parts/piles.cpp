// One of the positions that are played side by side.
using Position = @POSITION@;
const size_t WIDTH = @WIDTH@;
const bool MISERE = @MISERE@, UNORDERED = @UNORDERED@;
// A value is 0 for a loss and 1 for a win. Otherwise it is a Sprague-Grundy value.
const bool ONLY_OUTCOMES = @ONLY_OUTCOMES@;

size_t games_so_far = 0;

// Whether the parameters differ from those of the last call.
bool has_new_game() {
    static std::vector<List> before;
    std::vector<List> now = {@PARAMETERS@};
    before.swap(now);
    games_so_far += before != now;
    return before != now;
}

template <class Visit> void apply_rule(const Position& position, Visit visit) {
@RULE@}

// Calls `visit` with the positions that each move leaves. A result with a negative number is no move.
template <class Visit> void each_option(const Position& position, Visit visit) {
    apply_rule(position, [&](auto parts) {
        for (Position& part : parts) {
            for (Number number : part) if (number < 0) return;
            if (UNORDERED) std::sort(part.begin(), part.end());
        }
        visit(parts);
    });
}

std::vector<Position> parts_of(const List& piles) {
@PARTS@
    if (UNORDERED) for (Position& part : parts) std::sort(part.begin(), part.end());
    return parts;
}
