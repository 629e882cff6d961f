std::string answer(const List& piles) {
    const std::vector<Position> parts = parts_of(piles);
    const Number all = MISERE ? 0 : nim_sum(parts);
    Number count = 0;
    for (size_t place = 0; place < parts.size(); place++) {
        const Number own = MISERE ? 0 : value(parts[place]);
#ifdef HAS_ONE_MOVE_TO_EACH_VALUE
        if (!MISERE) {
            count += (all ^ own) < own;
            continue;
        }
#endif
        std::set<std::vector<Position>> results;
        each_option(parts[place], [&](const auto& left) {
            if (!MISERE && nim_sum(left) != (all ^ own)) return;
            std::vector<Position> result(left.begin(), left.end()), after = result;
            for (size_t other = 0; MISERE && other < parts.size(); other++) if (other != place) after.push_back(parts[other]);
            std::sort(result.begin(), result.end());
            if (!MISERE || !wins(after)) results.insert(result);
        });
        count += results.size();
    }
    return spelled(count);
}
