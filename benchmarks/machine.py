"""The hardware that a figure was measured on."""

import os
import platform
import re
from pathlib import Path


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.processor() or platform.machine()
    return f"{os.cpu_count()} logical CPUs ({processor}) on {platform.system()}"
