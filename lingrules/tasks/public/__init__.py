"""The public data sets. Our labels ship with pointers to the texts, which stay in their sources' files."""

from lingrules.tasks.public.sets import PublicSet, catalogue, find_set

__all__ = ["PublicSet", "catalogue", "find_set"]
