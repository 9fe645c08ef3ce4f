"""What a command costs, and the hardware that it ran on."""

import os
import platform
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

LINGRULES = (sys.executable, "-m", "lingrules")
QUICK_SECONDS, REPEATS = 10, 3


class Cost(NamedTuple):
    seconds: float  # of the processor
    waited: float  # seconds on the clock
    megabytes: float  # of the largest process


def measure(*command: object) -> Cost:
    """A quick command is run several times, and the median is taken."""

    def once() -> Cost:
        with tempfile.TemporaryFile("w+") as log:
            start, environment = time.perf_counter(), os.environ | {"OMP_NUM_THREADS": "1"}
            process = subprocess.Popen([*map(str, command)], stdout=log, stderr=log, env=environment)
            _, process.returncode, usage = os.wait4(process.pid, 0)
            if process.returncode:
                log.seek(0)
                sys.exit(f"A command failed:\n{log.read()}")
        megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
        return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, megabytes)

    costs = [once()]
    if costs[0].seconds < QUICK_SECONDS:
        costs += (once() for _ in range(REPEATS - 1))
    return sorted(costs)[len(costs) // 2]


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.processor() or platform.machine()
    return f"{os.cpu_count()} logical CPUs ({processor}) on {platform.system()}"
