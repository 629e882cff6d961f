template <class Parts> Number nim_sum(const Parts& parts) {
    Number all = 0;
    for (const Position& part : parts) all ^= value(part);
    return all;
}

