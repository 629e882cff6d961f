// From pile PREPERIOD on, the values repeat every PERIOD piles, and grow by STEP each time.
const Number PREPERIOD = @PREPERIOD@, PERIOD = @PERIOD@, STEP = @STEP@;
const Number VALUES[] = {@VALUES@};

void prepare() {}

Number value(const Position& position) {
    const Number past = position[0] - PREPERIOD;
    return past < 0 ? VALUES[position[0]] : VALUES[PREPERIOD + past % PERIOD] + past / PERIOD * STEP;
}

#define COUNTS_LOSSES
Number losing_below(Number end) {
    Number losing = 0;
    for (Number pile = 0; pile < PREPERIOD + PERIOD && pile < end; pile++)
        if (VALUES[pile] == 0) losing += pile < PREPERIOD || STEP > 0 ? 1 : (end - 1 - pile) / PERIOD + 1;
    return losing;
}
