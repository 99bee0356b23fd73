"""What the tests and the benchmarks share: simulated speakers, rooms, sound cards and tables.

Both import this package, and neither imports the other.
"""
