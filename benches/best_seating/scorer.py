"""Judges a chart from the rules' meanings alone, trusting nothing that its maker says."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from case import DAYS, FRIENDS, GENDER, NEEDS, TEAM, Case, Chart
from floor import Cell, Floor

WEEK = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]


class Score(NamedTuple):
    mix_miss: int
    old_neighbours: int
    wishes: int

    def rank(self) -> tuple[int, int, int]:
        """Lower is better, and an earlier preference outranks every later one."""
        return (self.mix_miss, self.old_neighbours, -self.wishes)

    def __str__(self) -> str:
        return "/".join(map(str, self))


def broken_rules(case: Case, chart: Chart) -> list[str]:
    """A sentence for each rule that the chart breaks."""
    floor = case.floor
    lost = [name for name in case.people if chart.get(name) not in floor.cells]
    strangers = [name for name in chart if name not in case.people]
    if lost or strangers:
        return [f"{name} has no desk." for name in lost] + [
            f"{name} is not in the list." for name in strangers
        ]

    broken = [*_split_teams(case, chart), *_clashes(case, chart)]
    for a, b in case.apart:
        if floor.are_neighbours(floor.cells[chart[a]], floor.cells[chart[b]]):
            broken.append(f"{a} and {b} are neighbours.")
    for name, place in case.fixed.items():
        if chart[name] != place:
            broken.append(f"{name} has left a fixed desk.")
    for name, cells in case.people.items():
        for word in _words(cells.get(NEEDS, "")):
            if word not in case.has.get(chart[name], []):
                broken.append(f"{name}'s desk lacks {word}.")
    return broken


def score(case: Case, chart: Chart) -> Score:
    """How well a class's chart meets its preferences. Everyone must have a desk."""
    pairs = neighbours(case.floor, chart)
    old = {pair for past in case.history for pair in neighbours(case.floor, past)}
    wishes = sum(
        any(frozenset((name, cells[heading])) in pairs for heading in FRIENDS)
        for name, cells in case.people.items()
    )
    return Score(_mix_miss(case, chart), len(pairs & old), wishes)


def team_pods(case: Case, chart: Chart) -> int:
    """The number of pairs of a team and an island at which it has a desk."""
    return sum(
        len({case.floor.island[cell] for cell in desks})
        for desks in _team_desks(case, chart).values()
    )


def neighbours(floor: Floor, chart: Chart) -> set[frozenset[str]]:
    return {
        frozenset((a, b))
        for a, b in combinations(chart, 2)
        if floor.are_neighbours(floor.cells[chart[a]], floor.cells[chart[b]])
    }


def _mix_miss(case: Case, chart: Chart) -> int:
    totals = Counter(cells[GENDER] for cells in case.people.values())
    miss = 0
    for table in case.floor.tables:
        here = Counter(
            case.people[name][GENDER]
            for name, place in chart.items()
            if case.floor.cells[place] in table
        )
        for value, total in totals.items():
            least, rest = divmod(here.total() * total, totals.total())
            most = least + (rest > 0)
            miss += max(0, least - here[value], here[value] - most)
    return miss


def _team_desks(case: Case, chart: Chart) -> dict[str, set[Cell]]:
    desks = defaultdict(set)
    for name, cells in case.people.items():
        if TEAM in cells:
            desks[cells[TEAM]].add(case.floor.cells[chart[name]])
    return desks


def _split_teams(case: Case, chart: Chart) -> Iterator[str]:
    for team, desks in _team_desks(case, chart).items():
        aisles = len(desks) > case.floor.largest_island
        if case.floor.reach(min(desks), desks, aisles=aisles) != desks:
            yield f"{team} is not together."


def _clashes(case: Case, chart: Chart) -> Iterator[str]:
    sitters = defaultdict(list)
    for name, place in chart.items():
        sitters[place].append(name)
    for names in sitters.values():
        for a, b in combinations(names, 2):
            if _days(case.people[a].get(DAYS, "")) & _days(
                case.people[b].get(DAYS, "")
            ):
                yield f"{a} and {b} have one desk on the same day."


def _words(cell: str) -> list[str]:
    return [word.strip() for word in cell.split(",") if word.strip()]


def _days(cell: str) -> set[str]:
    days: set[str] = set()
    for span in _words(cell):
        ends = span.split("-")
        days.update(WEEK[WEEK.index(ends[0]) : WEEK.index(ends[-1]) + 1])
    return days or set(WEEK)
