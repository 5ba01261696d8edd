"""Printing: cards, books, the caller's sheet, worksheets and answer keys."""
