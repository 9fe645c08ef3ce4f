"""Pages, figures and tables for a paper."""
