// The value of each pile within the limits, from a table that was made beforehand.
const char TEXT[] = "@VALUES@";
List values;

void prepare() {
    char* next = const_cast<char*>(TEXT);
    if (values.empty()) while (*next) values.push_back(std::strtoll(next, &next, 10));
}

Number value(const Position& position) { return values[position[0]]; }
