"""Link separately rendered runs of pages into one PDF, without parsing them again."""
