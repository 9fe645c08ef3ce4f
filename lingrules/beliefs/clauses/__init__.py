"""The clauses about the author in a parsed sentence, their facts, and the patterns that match them."""
