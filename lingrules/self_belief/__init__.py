"""Self beliefs: the theoretical model, the rules, candidate filters and features."""
