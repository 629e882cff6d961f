// What a researcher would write to find the periods of many games.
//
//     periods all-sets N                       the longest outcome period of the sets up to N
//     periods outcomes|grundy top|rows FILE    of a set a line: the longest period, or a row for each

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// For each set a shift register, with Brent's search.
static uint64_t all_sets(int largest) {
    uint64_t top = 1ull << (largest - 1), window = 2 * top - 1, longest = 0;
    for (uint64_t set = top; set <= window; set++) {
        uint64_t tortoise = 0, hare = 1, power = 1, period = 1;
        for (; tortoise != hare; period++) {
            if (power == period) tortoise = hare, power *= 2, period = 0;
            hare = (hare << 1 | ((hare & set) == 0)) & window;
        }
        if (period > longest) longest = period;
    }
    return longest;
}

enum { MOST_MOVES = 1024, MOST_PILES = 1 << 30, NO_PILE = 63 };
static const uint64_t BASE = 0x9e3779b97f4a7c15;
static uint8_t *table;

// A byte table with a rolling hash of the last window, and Brent's search. Gives the period, and
// leaves in `start` a pile from which it holds.
static inline __attribute__((always_inline)) size_t search(const size_t *moves, size_t count, int grundy, size_t *start) {
    const size_t window = moves[count - 1];
    uint8_t *values = table + window;
    memset(table, NO_PILE, window);
    uint64_t hash = 0, oldest = 1, saved = 0;
    for (uint64_t square = BASE, left = window; left; left /= 2, square *= square) oldest *= left % 2 ? square : 1;
    for (size_t pile = 0, mark = 0, due = window; pile < MOST_PILES - window;) {
        uint64_t seen = 0;
        if (grundy) {
#pragma GCC unroll 3
            for (size_t index = 0; index < count; index++) seen |= 1ull << values[pile - moves[index]];
        } else {
            for (size_t index = 0; index < count && !seen; index++) seen = values[pile - moves[index]] == 0;
        }
        values[pile] = __builtin_ctzll(~seen);
        hash = hash * BASE + (values[pile] - oldest * values[pile - window]);
        hash += pile < window ? oldest * NO_PILE : 0;
        pile++;
        if (hash == saved && mark && !memcmp(values + mark - window, values + pile - window, window)) {
            *start = mark - window;
            return pile - mark;
        }
        if (pile == due) saved = hash, mark = pile, due = 2 * pile;
    }
    exit(1);
}

int main(int words, char **word) {
    if (words == 3) return printf("%llu\n", (unsigned long long)all_sets(atoi(word[2]))) < 0;
    int grundy = !strcmp(word[1], "grundy"), has_rows = !strcmp(word[2], "rows");
    FILE *sets = fopen(word[3], "r");
    table = malloc(MOST_PILES);
    size_t longest = 0, moves[MOST_MOVES];
    for (char line[8 * MOST_MOVES]; fgets(line, sizeof line, sets);) {
        size_t count = 0, start, period;
        char *rest = line;
        for (; *rest != '\n'; rest += *rest == ' ') {
            for (moves[count] = 0; *rest >= '0'; rest++) moves[count] = 10 * moves[count] + *rest - '0';
            count++;
        }
        if (grundy) {
            period = count == 3 ? search(moves, 3, 1, &start) : search(moves, count, 1, &start);
        } else {
            period = count == 3 ? search(moves, 3, 0, &start) : search(moves, count, 0, &start);
        }
        if (period > longest) longest = period;
        if (!has_rows) continue;
        const uint8_t *values = table + moves[count - 1];
        while (start > 0 && values[start - 1] == values[start - 1 + period]) start--;
        *rest = 0;
        printf("%s,%zu,%zu,proved\n", line, start, period);
    }
    if (!has_rows) printf("%zu\n", longest);
    return 0;
}
