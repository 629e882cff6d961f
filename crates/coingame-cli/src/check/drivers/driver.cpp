// Judges that ask only for a method include these for it.
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

#define main solution_main
#include "solution.cpp"
#undef main
#undef int

int main(int, char** arguments) {
    long long n, x, y;
    if (arguments[1][0] == '1') std::cin >> n;
    while (std::cin >> n >> x >> y) {
        std::ostringstream answer;
        answer << (new Solution())->findWinner(n, x, y);
        const std::string text = answer.str();
        std::cout << (text == "1" ? arguments[2] : text == "0" ? arguments[3] : text.c_str()) << '\n';
    }
    return 0;
}
