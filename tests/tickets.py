"""The rules of a UK ticket, written plainly."""

BANDS = [range(1, 10), *(range(tens, tens + 10) for tens in range(10, 80, 10)), range(80, 91)]


def is_ticket(grid):
    def numbers(cells):
        return [cell for cell in cells if isinstance(cell, int)]

    columns = [numbers(column) for column in zip(*grid, strict=True)]
    rising = all(column and column == sorted(set(column)) for column in columns)
    in_bands = all(set(column) <= set(band) for column, band in zip(columns, BANDS, strict=True))
    return rising and in_bands and [len(numbers(row)) for row in grid] == [5, 5, 5]
