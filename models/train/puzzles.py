"""Proper puzzles for rendered photos. A grid is a list of 81 digits, with 0 for none."""

from common import Rng

ROWS = [{9 * r + c for c in range(9)} for r in range(9)]
COLUMNS = [{9 * r + c for r in range(9)} for c in range(9)]
BOXES = [{b // 3 * 27 + b % 3 * 3 + n // 3 * 9 + n % 3 for n in range(9)} for b in range(9)]
HOUSES = BOXES + ROWS + COLUMNS
PEERS = [{p for house in HOUSES if c in house for p in house} - {c} for c in range(81)]


def candidates(grid: list[int], cell: int) -> list[int]:
    return sorted(set(range(1, 10)) - {grid[peer] for peer in PEERS[cell]})


def full_grid(rng: Rng) -> list[int]:
    grid = [0] * 81

    def fill(cell: int) -> bool:
        if cell == 81:
            return True
        for digit in rng.permutation(candidates(grid, cell)):
            grid[cell] = int(digit)
            if fill(cell + 1):
                return True
        grid[cell] = 0
        return False

    fill(0)
    return grid


def yields(givens: list[int], pointing: bool) -> bool:
    """Whether singles, with pointing if allowed, finish the puzzle. It then has one solution."""
    open_ = {cell: set(candidates(givens, cell)) for cell in range(81) if not givens[cell]}

    def strike(digit: int, cells: set[int]) -> None:
        for cell in cells & open_.keys():
            open_[cell].discard(digit)

    left = -1
    while open_ and left != (left := sum(map(len, open_.values()))):
        for house in HOUSES:
            for digit in range(1, 10):
                places = {cell for cell in house & open_.keys() if digit in open_[cell]}
                for cell in places:
                    if len(places) == 1 or len(open_[cell]) == 1:
                        del open_[cell]
                        strike(digit, PEERS[cell])
                if pointing and places and house in BOXES:
                    strike(digit, set.intersection(*(PEERS[cell] for cell in places)))
    return not open_


def make(rng: Rng, fewest: int, pointing: bool = False) -> tuple[list[int], list[int]]:
    """A symmetric puzzle and its solution. With `pointing`, singles do not finish it."""
    while True:
        solution = full_grid(rng)
        givens = solution
        for cell in rng.permutation(41):
            fewer = [0 if n in (cell, 80 - cell) else digit for n, digit in enumerate(givens)]
            if 81 - fewer.count(0) >= fewest and yields(fewer, pointing):
                givens = fewer
        if not (pointing and yields(givens, False)):
            return givens, solution


def text(grid: list[int]) -> str:
    return "".join(map(str, grid))
