// The takes that win, or only 0 if there is no move and that wins.
std::set<Number> winning_takes(const List& piles) {
    const Position pile = parts_of(piles)[0];
    std::set<Number> takes;
    each_option(pile, [&](const auto& left) {
        if (!wins({left.begin(), left.end()})) takes.insert(pile[0] - left[0][0]);
    });
    if (takes.empty() && wins({pile})) takes.insert(0);
    return takes;
}

std::string answer(const List& piles) {
    const std::set<Number> takes = winning_takes(piles);
    return spelled(takes.empty() ? -1 : *takes.begin());
}
