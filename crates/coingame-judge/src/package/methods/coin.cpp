// A constant-time formula for the moves {1, x, y}. It describes the losing piles as runs of every other pile, by
// the remainder of y modulo x + 1. coingame's tests compare it with its engine.
using Wide = __int128;

// Whether t is one of start, start + 2, ..., which are `len` piles.
bool in_run(Wide t, Wide start, Wide len) { return t >= start && (t - start) % 2 == 0 && (t - start) / 2 < len; }

bool loses(Wide n, Wide x, Wide y) {
    if (x == y) x = 1;
    if (x % 2 == 1) return y % 2 == 1 ? n % 2 == 0 : in_run(n % (x + y), 0, y / 2);
    Wide a = y / (x + 1), r = y % (x + 1), h = x / 2, g = (x - r - 2) / 2;
    auto is_base = [&](Wide t) { return in_run(t % (x + 1), 0, h); };
    if (r == 1 || r == x) return is_base(n);
    if (r % 2 == 1) return n % (x + y) < (a + 1) * (x + 1) && is_base(n % (x + y));
    if (y == x + 1) return in_run(n % (2 * x), 0, h);
    if (g == 0) return n % (y + 1) < y && is_base(n % (y + 1));

    // The pattern starts late. In rows of y + 1, a front shortens one more run in each row.
    Wide preperiod = std::min(a, g) * (x + y + 2) - x - 1, period = a > g ? y + 1 : a == g ? x - 1 : x + y;
    if (n >= preperiod) n = preperiod + (n - preperiod) % period;
    Wide row = n / (y + 1), t = n % (y + 1), shortened = std::min({row, g, a});
    if (row == 0) return t < y && is_base(t);
    if ((row >= 2 && in_run(t, 1, g - 1)) || in_run(t, a * (x + 1), h - g)) return true;
    Wide j = (t - 2 * g) / (x - 1);
    if (t >= 2 * g && j < shortened && in_run(t, 2 * g + j * (x - 1), row - j <= 2 ? h - g + j : h - 1)) return true;
    return t >= shortened * (x + 1) && t < a * (x + 1) && is_base(t);
}

void prepare() {}

// A pile loses misère play exactly when the pile below it loses normal play.
Number value(const Position& position) {
    List moves = {@MOVES@};
    std::sort(moves.begin(), moves.end());
    return position[0] < MISERE || !loses(position[0] - MISERE, moves[1], moves[2]);
}
