"""The loop that writes, scores, reviews and accepts programs."""
