import collections, functools, math, runpy, sys, typing

path, counted, win, loss = sys.argv[1:]
# Judges that ask only for a method import these for it.
known = {name: getattr(module, name) for module in (typing, collections, functools) for name in module.__all__}
found = runpy.run_path(path, {**known, "math": math, "sys": sys}, "solution")
numbers = [int(word) for word in sys.stdin.read().split()][int(counted):]
for start in range(0, len(numbers), 3):
    find = found["Solution"]().findWinner if "Solution" in found else found["findWinner"]
    answer = find(*numbers[start:start + 3])
    print(win if answer == 1 else loss if answer == 0 else answer)
