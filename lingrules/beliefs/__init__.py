"""Self beliefs, the one task with code of its own: clauses, their rules and the theoretical model."""
