"""One folder for each game: its rules, views, bots and screens."""
