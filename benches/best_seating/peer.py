"""Seats a class with OR-Tools CP-SAT, which chooses among all the allowed tables.

This model has no symmetry and a tight relaxation, so it can prove the best where a
model with a variable for each pupil and desk cannot. It needs tables of one size that
do not touch, and as many girls as boys.
"""

import time
from collections.abc import Iterator
from itertools import count

from case import FRIENDS, GENDER, Case, Chart

# Lint checks the types without installing OR-Tools.
from ortools.sat.python import cp_model  # type: ignore[import-not-found, unused-ignore]
from scorer import Score, neighbours

Table = tuple[str, ...]


def solve(case: Case, seconds: float) -> tuple[Chart, Score, bool]:
    """A chart, its score as the model counts it, and whether it is proved the best."""
    deadline = time.perf_counter() + seconds
    # Every table is mixed, and one more old pair is allowed only when fewer are proved
    # impossible. So the preferences keep their order.
    for allowed in count():
        tables = dict(_tables(case, allowed))
        model = cp_model.CpModel()
        chosen = {table: model.new_bool_var("") for table in tables}
        for name in case.people:
            model.add_exactly_one(chosen[table] for table in tables if name in table)
        model.add(sum(chosen.values()) <= len(case.floor.tables))
        model.add(sum(old * chosen[table] for table, old in tables.items()) <= allowed)
        model.maximize(sum(_wishes(case, table) * chosen[table] for table in tables))

        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.max_time_in_seconds = max(0, deadline - time.perf_counter())
        # The relaxation does the work. Presolve and probing only delay it.
        solver.parameters.linearization_level = 2
        solver.parameters.cp_model_presolve = False
        solver.parameters.cp_model_probing_level = 0
        solver.parameters.symmetry_level = 0
        status = solver.solve(model)
        if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            best = [table for table in tables if solver.value(chosen[table])]
            score = Score(0, allowed, round(solver.objective_value))
            return _chart(case, best), score, status == cp_model.OPTIMAL
        if status != cp_model.INFEASIBLE:
            break
    raise SystemExit(f"CP-SAT found no chart for {case.name} in {seconds:g} s.")


def _tables(case: Case, allowed: int) -> Iterator[tuple[Table, int]]:
    """Each mixed table with at most `allowed` old pairs, and how many it has."""
    names = list(case.people)
    most = len(case.floor.tables[0])
    least = max(1, len(names) - most * (len(case.floor.tables) - 1))
    apart = {frozenset(pair) for pair in case.apart}
    met = {pair for past in case.history for pair in neighbours(case.floor, past)}

    def grow(table: Table, start: int, old: int) -> Iterator[tuple[Table, int]]:
        girls = sum(case.people[name][GENDER] == "F" for name in table)
        if len(table) >= least and abs(2 * girls - len(table)) <= 1:
            yield table, old
        if len(table) == most:
            return
        for index in range(start, len(names)):
            pairs = {frozenset((name, names[index])) for name in table}
            total = old + len(pairs & met)
            if total <= allowed and not pairs & apart:
                yield from grow((*table, names[index]), index + 1, total)

    return grow((), 0, 0)


def _wishes(case: Case, table: Table) -> int:
    return sum(
        any(case.people[name][heading] in table for heading in FRIENDS)
        for name in table
    )


def _chart(case: Case, tables: list[Table]) -> Chart:
    return {
        name: case.floor.places[cell]
        for table, desks in zip(tables, case.floor.tables, strict=False)
        for name, cell in zip(table, sorted(desks), strict=False)
    }
