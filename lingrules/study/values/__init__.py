"""From the cells of a labelled table to numbers, groups, people and times."""
