"""Time and memory, for the engine's benchmarks."""

import time
import tracemalloc


def best_times(work, tries=3):
    """The least wall time and the least CPU time, in seconds."""
    walls, cpus = [], []
    for _ in range(tries):
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    return min(walls), min(cpus)


def peak_megabytes(work):
    """The most that Python and numpy held at once for this work. Tracing is slow, so time it separately."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()
