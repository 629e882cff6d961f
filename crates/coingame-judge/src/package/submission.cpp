int main() {
    while (next_case()) {
        prepare();
        std::string line;
        const char* separator = "";
        for (const List& piles : games) line += separator + answer(piles), separator = "@SEPARATOR@";
        std::puts(line.c_str());
    }
}
