"""Work in threads and in the worker process."""
