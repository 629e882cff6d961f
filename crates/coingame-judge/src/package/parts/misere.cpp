// Values do not settle misère play, so all positions are searched together.
bool wins(std::vector<Position> parts) {
    static std::map<std::vector<Position>, bool> known;
    static size_t game = 0;
    if (game != games_so_far) known.clear(), game = games_so_far;
    std::sort(parts.begin(), parts.end());
    if (auto found = known.find(parts); found != known.end()) return found->second;
    bool can_move = false, has_loss = false;
    for (size_t place = 0; place < parts.size(); place++)
        each_option(parts[place], [&](const auto& left) {
            std::vector<Position> after = parts;
            after.erase(after.begin() + place);
            after.insert(after.end(), left.begin(), left.end());
            can_move = true;
            has_loss = has_loss || !wins(after);
        });
    return known[parts] = has_loss || !can_move;
}
