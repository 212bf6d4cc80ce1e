"""`python -m tests.hosting.capped MIB ARGUMENT...`: mazescope, without numba, in little memory.

Only Linux enforces the cap, which counts each thread's whole stack. 0 is no cap.
"""

import sys

from web.cli import main


def command(mebibytes):
    return [sys.executable, "-m", __name__, str(mebibytes)]


if __name__ == "__main__":
    most = int(sys.argv.pop(1)) * 2**20
    if most and sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
    sys.modules["numba"] = None
    main()
