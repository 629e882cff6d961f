"""The formulas that are proved give the answers of the Rust code."""

import math
import random
import subprocess
from pathlib import Path

import coin
import pytest
import sums

RUST = Path(__file__).parent.parent / "target/debug/examples/rule"
TOP = 2**63 - 1


class Coin:
    def __init__(self, x, y):
        self.moves = (1, x, y)
        moves = coin.Moves(x, *divmod(y, x + 1))
        [self.row] = filter(moves.are_in, coin.ROWS)
        self.rule = rule = coin.rule(self.row, moves)
        lengths = (rule.preperiod, rule.period, rule.value_preperiod, rule.period)
        self.cycles = [*map(rule.grid.pile, lengths)]
        self.lap = rule.grid.pile(rule.lap)

    def answers(self, pile):
        rule, (start, _, value_start, _) = self.rule, self.cycles

        def laps_and_point(pile, start):
            laps = max(pile - start, 0) // self.lap
            return laps, rule.grid.point(pile - laps * self.lap)

        def count(point):
            return rule.twice_losses_before(point) // 2

        in_lap = count(rule.grid.point(start + self.lap)) - count(rule.preperiod)
        laps, after = laps_and_point(pile + 1, start)
        value = rule.value(laps_and_point(pile, value_start)[1])
        return [
            value,
            int(not rule.loses(laps_and_point(pile, start)[1])),
            laps * in_lap + count(after),
        ]


class Sum:
    def __init__(self, a, b):
        self.moves = (a, b, a + b)
        self.rule = sums.Rule(a, *divmod(b, 2 * a))
        self.losses = self.rule.losses_in_a_frame()
        self.stride = 2 * self.losses + b
        self.cycles = [0, a // math.gcd(a, self.losses) * self.stride] * 2

    def locate(self, pile):
        for frame in (pile // self.stride + 1, pile // self.stride):
            phase = frame * self.losses % self.rule.a
            offset = pile - self.rule.origin(frame, phase)
            if offset >= phase:
                return frame, (phase, sums.Place(*divmod(offset, 2 * self.rule.a)))

    def answers(self, pile):
        (_, here), (frame, after) = self.locate(pile), self.locate(pile + 1)
        count = frame * self.losses + self.rule.losses_before(*after)
        return [self.rule.value(*here), int(not self.rule.loses(*here)), count]


def assert_agree(spans):
    """Each span is a game with a first and a last pile."""
    asked = "".join(
        f"{','.join(map(str, game.moves))} {first} {last}\n" for game, first, last in spans
    )
    said = subprocess.run(RUST, input=asked, text=True, capture_output=True, check=True).stdout
    for (game, first, last), line in zip(spans, said.splitlines(), strict=True):
        answers = [number for pile in range(first, last + 1) for number in game.answers(pile)]
        assert [*map(int, line.split())] == game.cycles + answers, (game.moves, first)


def test_every_pile_of_every_small_coin_game():
    games = [Coin(x, y) for x in range(1, 13) for y in range(x, 46)]
    assert {game.row for game in games} == set(coin.ROWS)
    assert_agree([(game, 0, game.cycles[2] + game.lap + 4) for game in games])


def test_every_pile_of_every_small_sum():
    games = [Sum(a, b) for a in range(1, 8) for b in range(a + 1, 26)]
    assert_agree([(game, 0, game.cycles[1] + 4) for game in games])


def large_coin_game(row, seeded):
    """Moves of any size up to 2^63, drawn near the rows' conditions until they are in `row`."""
    while True:
        x = seeded.randrange(2, 2 ** seeded.randrange(2, 64))
        g = seeded.randrange(2 ** seeded.randrange(1, 63)) % (x // 2)
        r = seeded.choice([0, 1, x, x - 2, x - 2 - 2 * g, seeded.randrange(x)])
        a = seeded.choice([1, g, g + 1, TOP // (x + 1), seeded.randrange(TOP // x + 1)])
        y = a * (x + 1) + r
        if x <= y <= TOP and (game := Coin(x, y)).row == row:
            return game


@pytest.mark.parametrize("row", coin.ROWS)
def test_seeded_piles_of_large_coin_games(row):
    seeded, spans = random.Random(row), []
    for game in (large_coin_game(row, seeded) for _ in range(25)):
        (_, x, y), start = game.moves, game.cycles[0]
        rows = seeded.randrange(start // (y + 1) + 2)
        fronts = [rows * (y + 1) + max(rows - back, 0) * (x + 1) for back in range(4)]
        marks = [
            x,
            y,
            x + y,
            start,
            start + game.lap,
            rows * (y + 1),
            2**64,
            2**128,
            10**60,
            *fronts,
        ]
        marks += [mark + seeded.randrange(2 * x) for mark in marks]
        spans += [(game, max(mark - 3, 0), mark + 2) for mark in marks]
    assert_agree(spans)


def test_seeded_piles_of_large_sums():
    seeded, spans = random.Random(0), []
    for _ in range(100):
        a = seeded.randrange(2, 2 ** seeded.randrange(2, 63))
        b = seeded.randrange(a + 1, min(TOP - a + 1, seeded.choice([4 * a, TOP])))
        game, frame = Sum(a, b), seeded.randrange(2 * a)
        start = frame * game.stride - frame * game.losses % a
        marks = [start, start + a, start + 2 * game.losses, game.cycles[1], 2**64, 10**60]
        marks += [mark + seeded.randrange(game.stride) for mark in marks]
        spans += [(game, max(mark - 3, 0), mark + 2) for mark in marks]
    assert_agree(spans)
