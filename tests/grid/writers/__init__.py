"""The programs whose tables round_trip.py reads, and what they wrote."""
