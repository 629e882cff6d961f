def first_wins(n: int, k: int) -> bool:
    if k % 3 == 0:
        n %= k + 1
        return n == k or n % 3 != 0
    return n % 3 != 0


for _ in range(int(input())):
    print("Alice" if first_wins(*map(int, input().split())) else "Bob")
