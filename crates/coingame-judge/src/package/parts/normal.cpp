bool wins(const std::vector<Position>& parts) { return parts.empty() ? MISERE : nim_sum(parts) != 0; }
