"""Rule files, the phrase language, its matcher and the rule labeller."""
