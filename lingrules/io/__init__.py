"""Reading and writing users' files, YAML, downloads and safe outputs."""
