"""Cleaning with offsets kept, segmentation and the parser."""
