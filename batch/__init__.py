"""Files in and out, workers, time limits and resuming."""
