"""Why a model gave its label, for the terminal, notebooks, JSON and HTML."""
