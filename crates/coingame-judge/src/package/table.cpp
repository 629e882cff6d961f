// The table from pile 0 upwards. A pile wins when some move leaves one that loses, which has the
// value 0. Sums of piles need Grundy values: the least value that no move leaves.
const std::vector<Number> FIXED_MOVES = {@FIXED@};
const bool SUMS = @SUMS@;
std::vector<unsigned char> values;

void prepare(Number largest) {
    // With the same moves in every case, the table only has to grow.
    if (!moves.empty()) values.clear();
    moves.insert(moves.end(), FIXED_MOVES.begin(), FIXED_MOVES.end());
    std::sort(moves.begin(), moves.end());
    for (Number pile = values.size(); pile <= largest; pile++) {
        unsigned __int128 seen = 0;
        for (Number move : moves) {
            if (move > pile || (!SUMS && (seen & 1))) break;
            seen |= (unsigned __int128)1 << values[pile - move];
        }
        unsigned char least = 0;
        while ((SUMS || least == 0) && (seen >> least & 1)) least++;
        values.push_back(seen ? least : MISERE);
    }
}

Number value(Number pile) { return values[pile]; }
