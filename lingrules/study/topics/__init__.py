"""Topic models of the sentences that carry a label."""
