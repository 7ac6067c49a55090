"""One seating problem, and the files that give it to the program."""

import csv
import io
import json
from dataclasses import dataclass, field
from pathlib import Path

from floor import Floor, Place

Chart = dict[str, Place]

GENDER = "Gender"
FRIENDS = ["Friend 1", "Friend 2", "Friend 3"]
TEAM = "Team"
NEEDS = "Desk need"
DAYS = "Office days"


@dataclass
class Case:
    """A column brings its rule or preference with it: Team is kept together, and so on."""

    name: str
    floor: Floor
    # Each person's cells by heading, under their name.
    people: dict[str, dict[str, str]]
    apart: list[tuple[str, str]] = field(default_factory=list)
    fixed: Chart = field(default_factory=dict)
    has: dict[Place, list[str]] = field(default_factory=dict)
    history: list[Chart] = field(default_factory=list)
    # A chart that keeps every rule, which the program never sees.
    planted: Chart | None = None

    @property
    def headings(self) -> list[str]:
        return list(next(iter(self.people.values())))

    def rules(self) -> str:
        # JSON's strings and lists are also TOML's.
        rows = "".join(f"  {json.dumps(row)},\n" for row in self.floor.strings())
        parts = [f"floor = [\n{rows}]"]
        if NEEDS in self.headings:
            parts.append(f'needs = "{NEEDS}"')
        if DAYS in self.headings:
            parts.append(f'days = "{DAYS}"')
        if TEAM in self.headings:
            parts.append(f'[[together]]\nby = "{TEAM}"')
        parts += [f"[[apart]]\npeople = {json.dumps(pair)}" for pair in self.apart]
        for name, (row, desk) in self.fixed.items():
            parts.append(f'[[fixed]]\nperson = "{name}"\nrow = {row}\ndesk = {desk}')
        for (row, desk), has in sorted(self.has.items()):
            parts.append(
                f"[[desk]]\nrow = {row}\ndesk = {desk}\nhas = {json.dumps(has)}"
            )
        if GENDER in self.headings:
            parts.append(f'[[prefer]]\nmix = "{GENDER}"')
        if self.history:
            parts.append("[[prefer]]\nnew_neighbours = true")
        if FRIENDS[0] in self.headings:
            parts.append(f"[[prefer]]\nwishes = {json.dumps(FRIENDS)}")
        return "\n\n".join(parts) + "\n"

    def files(self) -> dict[str, str]:
        people = [[name, *cells.values()] for name, cells in self.people.items()]
        files = {
            "list.csv": _csv(["Name", *self.headings], people),
            "rules.toml": self.rules(),
        }
        for number, chart in enumerate(self.history, 1):
            seats = sorted((place, name) for name, place in chart.items())
            lines = [[str(row), str(desk), name] for (row, desk), name in seats]
            files[f"history-{number}.csv"] = _csv(["Row", "Desk", "Name"], lines)
        return files

    def write(self, parent: Path) -> Path:
        folder = parent / self.name
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in self.files().items():
            (folder / name).write_text(text, encoding="utf-8")
        return folder


def _csv(headings: list[str], lines: list[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([headings, *lines])
    return text.getvalue()
