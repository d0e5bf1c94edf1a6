"""Build books: lay out chapters in parallel, then number the pages and merge them."""
