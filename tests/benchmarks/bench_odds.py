"""The winning chances against fresh simulated games, and what they add to a tap."""

from itertools import islice
from statistics import median
from time import perf_counter

from pegboard.coach import tables
from pegboard.coach.odds import dealer_wins, winning_chances
from pegboard.rules.referee import apply
from scripts.coach.selfplay import DEALER, PONE, by_points, deals
from tests.coach.measures import PUBLISHED_POINTS, by_cards, calibration, points_a_deal

# The table was derived from seed 29.
SEEDS = {by_points: 1001, by_cards: 1002}
GAMES = 4000
DEALS = 20_000


def verdict(met):
    return "met" if met else "MISSED"


def seconds(work):
    start = perf_counter()
    work()
    return perf_counter() - start


def speed(played):
    entries = [entry for deal in played for entry in deal]
    rounds = []
    for _ in range(7):
        tables.load.cache_clear()
        rounds.append(
            (
                seconds(lambda: dealer_wins(0, 0)),
                seconds(lambda: [winning_chances(one.before) for one in entries]) / len(entries),
                seconds(lambda: [apply(one.before, one.event) for one in entries]) / len(entries),
            )
        )
    load, chance, rule = (1000 * median(times) for times in zip(*rounds, strict=True))
    print(
        f"  one look-up: {chance:.4f} ms, {chance / rule:.2f} of the time to referee an event "
        f"(first use {load:.1f} ms); target 1 ms: {verdict(chance <= 1)}"
    )


def main():
    print("Winning chances (all by simulation)")
    first = dealer_wins(0, 0)
    print(f"  first dealer: {first:.1%}; target 55-57%: {verdict(0.55 <= first <= 0.57)}")
    played = list(islice(deals(1000), DEALS))
    for name, seat in (("dealer", DEALER), ("pone", PONE)):
        points, published = points_a_deal(played, seat), PUBLISHED_POINTS[seat]
        print(
            f"  {name}: {points:.2f} points a deal over {DEALS:,} deals; "
            f"target {published} ± 0.5: {verdict(abs(points - published) <= 0.5)}"
        )
    del played[500:]
    speed(played)
    for kept, seed in SEEDS.items():
        tenths, first = calibration(map(kept, deals(seed)), GAMES)
        way = kept.__name__.replace("_", " ")
        print(f"  {GAMES:,} fresh games kept {way}; the first dealer won {first:.1%}")
        for forecasts, said, won in tenths:
            print(f"    said {said:6.1%}, won {won:6.1%} of {forecasts:,} forecasts")
        worst = 100 * max(abs(tenth.said - tenth.won) for tenth in tenths)
        print(f"    worst tenth off by {worst:.1f} points; target 3: {verdict(worst <= 3)}")


if __name__ == "__main__":
    main()
