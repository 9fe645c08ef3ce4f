"""Word lists, rule files and codebooks; README.md gives each one's source and licence."""
