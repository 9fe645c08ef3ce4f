"""What a command costs, and the hardware that it ran on."""

import os
import platform
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

LINGRULES = (sys.executable, "-m", "lingrules")
QUICK_SECONDS, REPEATS = 10, 3
# A process's peak memory is never below that of its parent, so a small one starts the command.
_METER = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=sys.stderr, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)"""


class Cost(NamedTuple):
    seconds: float  # of the processor
    waited: float  # seconds on the clock
    megabytes: float  # of the largest process


def measure(*command: object) -> Cost:
    """A quick command is run several times, and the median is taken."""

    def once() -> Cost:
        start, environment = time.perf_counter(), os.environ | {"OMP_NUM_THREADS": "1"}
        arguments = [sys.executable, "-c", _METER, *map(str, command)]
        done = subprocess.run(arguments, capture_output=True, text=True, env=environment)
        if done.returncode:
            sys.exit(f"A command failed:\n{done.stderr}")
        seconds, peak = map(float, done.stdout.split())
        return Cost(
            seconds, time.perf_counter() - start, peak * (1 if sys.platform == "darwin" else 1024) / 1e6
        )

    costs = [once()]
    if costs[0].seconds < QUICK_SECONDS:
        costs += (once() for _ in range(REPEATS - 1))
    return sorted(costs)[len(costs) // 2]


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.processor() or platform.machine()
    return f"{os.cpu_count()} logical CPUs ({processor}) on {platform.system()}"
