// With a fixed set of amounts, misère play differs from normal play only where no value is above 1.
bool wins(const std::vector<Position>& parts) {
    const bool has_large = std::any_of(parts.begin(), parts.end(), [](const Position& part) { return value(part) > 1; });
    return (nim_sum(parts) != 0) == has_large;
}
