"""Load packs, manuscripts and spreadsheets into a validated Library."""
