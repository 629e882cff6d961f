// Right: all is done before main. Options: --moves 1..3
#include <iostream>
struct Solve { Solve() { long long n; std::cin >> n; std::cout << (n % 4 ? "A" : "B") << std::endl; } } solve;
int main() {}
