"""A floor's desks, and which of them are joined or neighbours."""

from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from itertools import product

# A row and a column of the floor's strings, from 0.
Cell = tuple[int, int]
# A row and a desk along it, from 1, as a chart gives them.
Place = tuple[int, int]

LARGEST_TABLE = 8


class Floor:
    def __init__(self, cells: list[Cell]) -> None:
        self.places: dict[Cell, Place] = {}
        lengths: dict[int, int] = {}
        for row, column in sorted(cells):
            lengths[row] = lengths.get(row, 0) + 1
            self.places[row, column] = (row + 1, lengths[row])
        self.cells = {place: cell for cell, place in self.places.items()}

        self.islands: list[frozenset[Cell]] = []
        self.island: dict[Cell, frozenset[Cell]] = {}
        for cell in self.places:
            if cell not in self.island:
                island = self.reach(cell, self.places.keys(), aisles=False)
                self.islands.append(island)
                self.island.update(dict.fromkeys(island, island))
        self.tables = [each for each in self.islands if len(each) <= LARGEST_TABLE]
        self.largest_island = max(map(len, self.islands))

    @classmethod
    def of_islands(cls, desks: int, across: int, width: int, depth: int) -> "Floor":
        """Rows of `across` desks, which one-cell aisles cut into islands."""
        packed = (divmod(index, across) for index in range(desks))
        return cls([(r + r // depth, c + c // width) for r, c in packed])

    @classmethod
    def of_pods(cls, pods: int, across: int, width: int, depth: int) -> "Floor":
        """Whole islands, `across` to a row."""
        return cls(
            [
                (pod // across * (depth + 1) + r, pod % across * (width + 1) + c)
                for pod, r, c in product(range(pods), range(depth), range(width))
            ]
        )

    def strings(self) -> list[str]:
        rows, columns = (max(axis) + 1 for axis in zip(*self.places, strict=True))
        return [
            "".join("x" if (r, c) in self.places else "." for c in range(columns))
            for r in range(rows)
        ]

    def joined(self, cell: Cell, *, aisles: bool) -> Iterator[Cell]:
        row, column = cell
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            beside = (row + down, column + right)
            beyond = (row + 2 * down, column + 2 * right)
            if beside in self.places:
                yield beside
            elif aisles and beyond in self.places:
                yield beyond

    def reach(
        self, start: Cell, within: AbstractSet[Cell], *, aisles: bool
    ) -> frozenset[Cell]:
        found, waiting = {start}, [start]
        while waiting:
            for cell in self.joined(waiting.pop(), aisles=aisles):
                if cell in within and cell not in found:
                    found.add(cell)
                    waiting.append(cell)
        return frozenset(found)

    def are_neighbours(self, a: Cell, b: Cell) -> bool:
        island = self.island[a]
        at_one_table = len(island) <= LARGEST_TABLE and b in island
        return at_one_table or max(abs(a[0] - b[0]), abs(a[1] - b[1])) <= 1
