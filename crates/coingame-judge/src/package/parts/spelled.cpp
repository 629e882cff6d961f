std::string spelled(Number number) {
    if (number < 0) return "-" + spelled(-number);
    return (number > 9 ? spelled(number / 10) : "") + char('0' + number % 10);
}
