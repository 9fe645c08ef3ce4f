"""A local page for trying sentences and rules."""
