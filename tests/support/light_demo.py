"""`manage.py demo` for the browser specs: outside services have stand-ins, and Argon2 runs at its lowest cost."""

import os
import sys

from core.site import cli
from core.site.checkout import python_env

if __name__ == "__main__":
    if python_env.install(dev=False) or not python_env.is_current():
        python = python_env.program("python")
        os.execv(python, [python, "-m", __spec__.name, *sys.argv[1:]])

    from core.identity.hashing import Hasher
    from tests.support import demo_stand_ins

    demo_stand_ins.install(sys.argv[sys.argv.index("--port") + 1])
    Hasher.time_cost, Hasher.memory_cost = 1, 8
    sys.argv.insert(1, "demo")
    cli.main(bootstrap=True)
