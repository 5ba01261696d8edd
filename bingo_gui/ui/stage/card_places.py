"""Where the cards stand on the stage."""

from functools import lru_cache

from PySide6.QtCore import QRectF

from .card_picture import CardShape

_LEGIBLE_CELL = 25
_NARROWEST_CARD = 118
_LARGEST_CELL = 90


@lru_cache(maxsize=16)
def card_places(shape: CardShape, wide: float, high: float, below: float, wanted: int, *, picked: bool) -> list[QRectF]:
    """The grid that holds the most legible cards, up to the number wanted, and of those the largest."""
    unit, stretch, gap, (side, top) = shape.unit, shape.stretch, 8 * shape.unit, shape.margins
    narrowest = _NARROWEST_CARD * unit * (1.3 if picked else 1.15)

    def card_size(down: int, across: int) -> tuple[float, float, float]:
        width, height = (wide + gap) / across - gap, (high + gap) / down - gap
        cell = min(
            (width - 2 * side) / shape.columns / stretch, (height - top - side) / shape.rows, _LARGEST_CELL * unit
        )
        width = min(width, max(cell * (1.8 if down > 1 else 1.3) * stretch * shape.columns + 2 * side, narrowest))
        return cell, width, min(height, cell * 1.45 * stretch * shape.rows + top + side)

    def merit(grid: tuple[int, int]) -> tuple[int, float, int]:
        cell, width, _ = card_size(*grid)
        legible = cell >= _LEGIBLE_CELL * unit and width >= narrowest
        return min(grid[0] * grid[1], wanted) if legible else 0, cell, -grid[0] * grid[1]

    down, across = max(((down, across) for down in range(1, 5) for across in range(1, 9)), key=merit)
    _, width, height = card_size(down, across)
    count = min(down * across, wanted)
    width, height = max(int(width), 1), max(int(height), 1)
    left = (wide + gap - min(across, count) * (width + gap)) / 2 if shape.least else 0
    corners = ((left + n % across * (width + gap), below + n // across * (height + gap)) for n in range(count))
    return [QRectF(int(x), int(y), width, height) for x, y in corners]
