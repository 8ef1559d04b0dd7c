"""Installs paperpacket as users do (from a wheel, a git URL and a USB stick) and uses it elsewhere."""

import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import try_offline

ROOT = Path(__file__).resolve().parent.parent


def run(*command, cwd):
    subprocess.run(list(map(str, command)), cwd=cwd, check=True)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # From a clone, so that neither a stale build/ nor an uncommitted file can hide a gap.
        run("git", "clone", "-q", ROOT, "source", cwd=folder)
        run(sys.executable, "-m", "build", "-q", "-o", "dist", "source", cwd=folder)
        (wheel,) = folder.glob("dist/*.whl")
        venv.create(folder / "env", with_pip=True)
        scripts = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
        for requirement in (wheel, f"git+{(folder / 'source').as_uri()}"):
            run(scripts / "python", "-m", "pip", "-q", "install", requirement, cwd=folder)
            desk = folder / "desk"
            desk.mkdir()
            for command in (
                "build base-rates --students 30",
                "new quiz",
                "check quiz.yaml",
                "screen quiz.yaml",
            ):
                run(scripts / "paperpacket", *command.split(), cwd=desk)
            shutil.rmtree(desk)
            run(scripts / "python", "-m", "pip", "-q", "uninstall", "-y", "paperpacket", cwd=folder)
        try_offline.main(wheel)


if __name__ == "__main__":
    main()
