// The losing piles within the limits, from a table that was made beforehand.
const List LOSING = {@VALUES@};

void prepare() {}
Number value(const Position& position) { return !std::binary_search(LOSING.begin(), LOSING.end(), position[0]); }

#define COUNTS_LOSSES
Number losing_below(Number end) { return std::lower_bound(LOSING.begin(), LOSING.end(), end) - LOSING.begin(); }
