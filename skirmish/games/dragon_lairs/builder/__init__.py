"""Building a starting warband (P8): what is on offer, the limits, and the file that keeps it."""
