"""Define the size limits that loading and the outputs share."""

MAX_CARDS = 10_000
MAX_ROWS = 25_000  # in one sheet or JSON list
MAX_COLUMNS = 200
MAX_RECORDS = 50_000  # in a pack and the packs that it extends
