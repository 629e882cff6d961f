#ifndef COUNTS_LOSSES
Number losing_below(Number end) {
    static List below;
    static size_t game = 0;
    if (below.empty() || game != games_so_far) below = {0}, game = games_so_far;
    while (Number(below.size()) <= end) below.push_back(below.back() + !wins({Position{Number(below.size()) - 1}}));
    return below[end];
}
#endif

std::string answer(const List& ends) { return spelled(losing_below(ends[1] + 1) - losing_below(ends[0])); }
