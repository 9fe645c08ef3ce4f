"""From labels to findings: topics, outcomes and validation."""
