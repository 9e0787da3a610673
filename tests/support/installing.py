"""The project as its users get it: in a new environment, with no Node on the path."""

import os
import shutil
import subprocess
import venv


def install(folder, *sources):
    """Give the command, and the environment."""
    venv.create(folder, with_pip=True)
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    users = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [scripts / "python", "-m", "pip", "install", "--quiet", *sources]
    subprocess.run(command, env=users, check=True)
    return shutil.which("kvadrater", path=scripts), {**users, "PATH": str(scripts)}
