"""Decks on paper: sheets of cards to cut out (`sheets`), or a CSV for other layout tools (`spreadsheet`).

Only the PDF needs the `print` extra, so nothing is imported here.
"""
