"""Build zines: folded from one sheet, stapled, or prepared for a print service."""
