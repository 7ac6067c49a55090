"""Seeded offices. Most are made from an answer, so that one is known to exist."""

from collections import Counter
from itertools import count
from math import ceil, isqrt
from random import Random

from case import DAYS, NEEDS, TEAM, Case
from floor import Cell, Floor

# A desk and a team for each person.
Seats = list[tuple[Cell, int]]

TEAM_SIZES = [23, 19, 17, 14, 13, 11, 9, 7, 7]
WORDS = ["standing", "two screens", "step-free"]
# The two patterns of a pair have no day in common.
PATTERNS = [
    ("Mon-Wed", "Thu, Fri"),
    ("Mon, Tue", "Wed-Fri"),
    ("Mon, Wed, Fri", "Tue, Thu"),
    ("Tue-Thu", "Mon, Fri"),
    ("Mon-Thu", "Fri"),
    ("Mon, Tue", "Thu, Fri"),
]
SCALES = [30, 300, 3000]
# The width and depth of an island: one open floor, pods and benches.
SHAPES = [(99, 99), (3, 2), (8, 2)]
CROWDS = [100, 1000]


def teams() -> list[Case]:
    floor = Floor.of_pods(20, 5, 3, 2)
    members = [team for team, size in enumerate(TEAM_SIZES) for _ in range(size)]
    seats = list(zip(_snake(floor), members, strict=True))
    # The five are alike, as only the program's seed differs.
    return [_plant(f"teams-{n}", Random("teams"), floor, seats) for n in range(1, 6)]


def offices() -> list[Case]:
    return [_office(f"offices-{n}") for n in range(1, 11)]


def scale() -> list[Case]:
    planted = [
        _grown(f"scale-{people}-{n}", people, *shape)
        for people in SCALES
        for n, shape in enumerate(SHAPES, 1)
    ]
    return planted + [_crowded(people) for people in CROWDS]


def _plant(
    name: str, rng: Random, floor: Floor, seats: Seats, apart: int = 0, fixed: int = 0
) -> Case:
    # The list's order must not give the answer away.
    named = {f"P{n}": seat for n, seat in enumerate(rng.sample(seats, len(seats)), 1)}
    chart = {person: floor.places[cell] for person, (cell, _) in named.items()}
    people = {person: {TEAM: f"T{team + 1}"} for person, (_, team) in named.items()}
    case = Case(name, floor, people, planted=chart)
    names = list(named)
    while len(case.apart) < apart:
        a, b = rng.sample(names, 2)
        if not floor.are_neighbours(named[a][0], named[b][0]):
            case.apart.append((a, b))
    case.fixed = {person: chart[person] for person in rng.sample(names, fixed)}
    return case


def _snake(floor: Floor) -> list[Cell]:
    """A path through pods two deep, on which each step is a join or crosses an aisle.

    It needs an odd number of desks across, so that it leaves each band by the back row.
    """
    path: list[Cell] = []
    for band, front in enumerate(sorted({row for row, _ in floor.places})[::2]):
        columns = [column for row, column in floor.places if row == front]
        for step, column in enumerate(sorted(columns, reverse=band % 2 == 1)):
            path += [(front + step % 2, column), (front + 1 - step % 2, column)]
    return path


def _office(name: str) -> Case:
    rng = Random(name)
    floor = Floor.of_pods(44, 5, 3, 2)
    seats = None
    while seats is None:
        seats = _shared_seats(rng, floor, 300)
    case = _plant(name, rng, floor, seats, apart=12, fixed=5)
    _add_needs(rng, case)
    _add_days(rng, case)
    return case


def _shared_seats(rng: Random, floor: Floor, staff: int) -> Seats | None:
    """Lays teams along the snake, or gives up if they do not nearly fill the floor."""
    path = _snake(floor)
    seats: Seats = []
    start = 0
    for team in count():
        left = staff - len(seats)
        if left == 0:
            break
        size = left if left <= 24 else rng.randint(5, min(24, left - 5))
        shared = sum(rng.random() < 0.33 for _ in range(size // 2 - 1))
        desks = size - shared
        # Two teams can share the desk at which one ends and the next starts.
        if team > 0 and rng.random() < 0.4:
            start -= 1
        # A team that fits in a pod may not cross an aisle.
        pod = floor.largest_island
        if desks <= pod < start % pod + desks:
            start += -start % pod
        own = path[start : start + desks]
        if len(own) < desks:
            return None
        seats += [(cell, team) for cell in own + rng.sample(own[1:-1], shared)]
        start += desks
    used = len({cell for cell, _ in seats})
    return seats if 0.94 <= used / len(path) <= 0.97 else None


def _add_needs(rng: Random, case: Case) -> None:
    assert case.planted is not None
    needy = rng.sample(list(case.people), round(0.12 * len(case.people)))
    needs = {name: rng.sample(WORDS, 2 if n < 4 else 1) for n, name in enumerate(needy)}
    for name, cells in case.people.items():
        cells[NEEDS] = ", ".join(needs.get(name, []))
    for word in WORDS:
        people = [name for name in needy if word in needs[name]]
        desks = {case.planted[name] for name in people}
        others = [place for place in case.floor.cells if place not in desks]
        desks.update(rng.sample(others, ceil(1.5 * len(people)) - len(desks)))
        for place in desks:
            case.has.setdefault(place, []).append(word)


def _add_days(rng: Random, case: Case) -> None:
    assert case.planted is not None
    days: dict[str, str] = {}
    for place, sitters in Counter(case.planted.values()).items():
        if sitters == 2:
            sharers = [name for name, own in case.planted.items() if own == place]
            days.update(zip(sharers, rng.sample(rng.choice(PATTERNS), 2), strict=True))
    alone = [name for name in case.people if name not in days]
    for name in rng.sample(alone, round(0.4 * len(case.people)) - len(days)):
        days[name] = rng.choice(rng.choice(PATTERNS))
    for name, cells in case.people.items():
        cells[DAYS] = days.get(name, "")


def _grown(name: str, people: int, width: int, depth: int) -> Case:
    """Teams of 3 to 8 are grown on the floor until it is 85% full."""
    rng = Random(name)
    desks = ceil(people * 100 / 85)
    step = min(width, isqrt(desks))
    floor = Floor.of_islands(desks, (isqrt(desks) + 3) // step * step, width, depth)
    free = set(floor.places)
    seats: Seats = []
    for team in count():
        size = min(rng.randint(3, 8), people - len(seats))
        if size == 0:
            break
        own: list[Cell] = []
        edge = free
        while edge and len(own) < size:
            own.append(rng.choice(sorted(edge)))
            free.remove(own[-1])
            edge = free & {c for cell in own for c in floor.joined(cell, aisles=False)}
        seats += [(cell, team) for cell in own]
    return _plant(name, rng, floor, seats, apart=people // 10, fixed=people // 20)


def _crowded(people: int) -> Case:
    """There are desks to spare, but a pod of six holds one team of 4 and pods are too few."""
    pods = people // 4 * 24 // 25
    staff = {f"P{n + 1}": {TEAM: f"T{n // 4 + 1}"} for n in range(people)}
    return Case(f"scale-none-{people}", Floor.of_pods(pods, isqrt(pods), 3, 2), staff)
