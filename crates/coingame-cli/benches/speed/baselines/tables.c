// What a good programmer would write to list the values of one game.
//
//     tables METHOD PILES MOVE...
//
// The moves are rising. Prints the seconds of the work, and then how many piles lose. A method that
// keeps all values adds the sum of value * pile, modulo 2^64, which is not timed.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static size_t piles, count, *moves;
static uint8_t *table;

static size_t byte_table(void) {
    uint8_t *wins = table = calloc(piles, 1);
    const size_t *first = moves, *end = moves + count;
    size_t losing = 0;
    for (size_t pile = 0, last = piles; pile < last; pile++) {
        uint8_t win = 0;
        for (const size_t *m = first; m < end && *m <= pile && !win; m++) win = !wins[pile - *m];
        wins[pile] = win;
        losing += !win;
    }
    return losing;
}

// A ring of this many bytes holds the piles that a move can reach.
static size_t ring_size(void) {
    size_t size = 1;
    while (size <= moves[count - 1]) size *= 2;
    return size;
}

static size_t rolling_window(void) {
    const size_t mask = ring_size() - 1, *first = moves, *end = moves + count;
    uint8_t *loses = calloc(mask + 1, 1);
    size_t losing = 0;
    for (size_t pile = 0, last = piles; pile < last; pile++) {
        uint8_t win = 0;
        for (const size_t *m = first; m < end; m++) win |= loses[(pile - *m) & mask];
        losing += loses[pile & mask] = !win;
    }
    return losing;
}

// Bit m - 1 tells whether the pile m below loses.
#define SHIFT_REGISTER(Bits)                                                    \
    Bits set = 0, past = 0;                                                     \
    size_t losing = 0;                                                          \
    for (size_t index = 0; index < count; index++) set |= (Bits)1 << (moves[index] - 1); \
    for (size_t left = piles; left > 0; left--) {                               \
        int loses = (past & set) == 0;                                          \
        past = past << 1 | loses;                                               \
        losing += loses;                                                        \
    }                                                                           \
    return losing;

static size_t short_register(void) { SHIFT_REGISTER(uint64_t) }
static size_t long_register(void) { SHIFT_REGISTER(unsigned __int128) }
static size_t shift_register(void) { return moves[count - 1] <= 64 ? short_register() : long_register(); }

// The moves 200, 800, 2401 and 3201 are compiled in. The words slide within the L1 cache.
static size_t word_loop(void) {
    enum { PAST = 64, WORDS = 2048 };
    static uint64_t loses[PAST + WORDS];
#define BELOW(m) (loses[index - m / 64] << m % 64 | loses[index - m / 64 - 1] >> (64 - m % 64))
    size_t losing = 0;
    for (size_t left = piles / 64 / WORDS; left > 0; left--) {
        for (size_t index = PAST; index < PAST + WORDS; index++) {
            loses[index] = ~(BELOW(200) | BELOW(800) | BELOW(2401) | BELOW(3201));
            losing += __builtin_popcountll(loses[index]);
        }
        memcpy(loses, loses + WORDS, PAST * sizeof *loses);
    }
    return losing;
}

// For a few moves: the values seen are the bits of a word.
static size_t mex_table(void) {
    uint8_t *values = table = malloc(piles);
    const size_t *first = moves, *end = moves + count;
    size_t losing = 0;
    for (size_t pile = 0, last = piles; pile < last; pile++) {
        uint64_t seen = 0;
        for (const size_t *m = first; m < end && *m <= pile; m++) seen |= 1ull << values[pile - *m];
        losing += (values[pile] = __builtin_ctzll(~seen)) == 0;
    }
    return losing;
}

// The same in a ring, which holds each value as its bit.
static size_t mex_window(void) {
    const size_t mask = ring_size() - 1, *first = moves, *end = moves + count;
    uint8_t *bits = calloc(mask + 1, 1);
    size_t losing = 0;
    for (size_t pile = 0, last = piles; pile < last; pile++) {
        unsigned seen = 0;
        for (const size_t *m = first; m < end; m++) seen |= bits[(pile - *m) & mask];
        losing += (bits[pile & mask] = ~seen & (seen + 1)) == 1;
    }
    return losing;
}

// For many moves and values below 256: a stamp for each value seen.
static size_t mex_stamps(void) {
    uint8_t *values = table = malloc(piles);
    uint32_t seen_at[256] = {0};
    size_t losing = 0, legal = 0;
    for (size_t pile = 0, last = piles; pile < last; pile++) {
        legal += legal < count && moves[legal] <= pile;
        for (const size_t *m = moves, *end = moves + legal; m < end; m++) seen_at[values[pile - *m]] = pile + 1;
        uint8_t value = 0;
        while (seen_at[value] == pile + 1) value++;
        losing += (values[pile] = value) == 0;
    }
    return losing;
}

// Each losing pile marks the piles one move above it.
static size_t byte_sieve(void) {
    uint8_t *wins = table = calloc(piles, 1);
    const size_t *first = moves, *end = moves + count;
    size_t losing = 0;
    for (size_t pile = 0, last = piles; pile < last; pile++) {
        if (wins[pile]) continue;
        losing++;
        for (const size_t *m = first; m < end && pile + *m < last; m++) wins[pile + *m] = 1;
    }
    return losing;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int words, char **word) {
    const struct {
        const char *name;
        size_t (*run)(void);
    } methods[] = {
        {"byte table", byte_table}, {"rolling window", rolling_window}, {"shift register", shift_register},
        {"word loop", word_loop},   {"mex table", mex_table},           {"mex window", mex_window},
        {"mex loop", mex_stamps},   {"byte sieve", byte_sieve},
    };
    piles = strtoull(word[2], NULL, 10);
    count = words - 3;
    moves = malloc(count * sizeof *moves);
    for (size_t index = 0; index < count; index++) moves[index] = strtoull(word[3 + index], NULL, 10);
    for (size_t index = 0; index < sizeof methods / sizeof *methods; index++) {
        if (strcmp(word[1], methods[index].name) != 0) continue;
        double start = now();
        size_t losing = methods[index].run();
        printf("%.9f %zu", now() - start, losing);
        uint64_t sum = 0;
        for (size_t pile = 0; table && pile < piles; pile++) sum += table[pile] * pile;
        if (table) printf(" %llu", (unsigned long long)sum);
        return 0;
    }
    return 1;
}
