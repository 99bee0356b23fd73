"""The launcher, in a copy of the project with stand-ins for pip, apt and the radio."""

import ast
import importlib.util
import io
import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

from harness.program import PATIENCE

START = Path(__file__).parent.parent / "start.py"
posix = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")

REPORT = """\
import json, os, sys
print(json.dumps([__file__, sys.argv[1:], sys.stdin.read(), os.getcwd()]))
sys.exit(3)
"""
GREEDY_PIP = "import sys; print('Collecting', sys.stdin.read())"


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "white nöise"
    folder.mkdir()
    shutil.copy(START, folder)
    (folder / "pyproject.toml").write_text("one\n")
    (folder / "radio" / "models").mkdir(parents=True)
    (folder / "radio" / "__init__.py").touch()
    (folder / "radio" / "models" / "runtime.py").write_text(
        "def load_runtime(): import onnxruntime"
    )
    return folder


class Launcher:
    """start.py, with its commands listed and not run. Those with a word in `failing` fail."""

    def __init__(self, project, monkeypatch):
        spec = importlib.util.spec_from_file_location("start", project / "start.py")
        self.module = start = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(start)
        self.failing, self.missing, self.commands = "", set(), []
        start.run, start.hand_over, start.is_root = self._run, lambda words: 0, lambda: True
        start.missing_packages = lambda wanted: [name for name in wanted if name in self.missing]
        start.answer = lambda *command: "pip 24.0" if "ensurepip" in command else ""
        monkeypatch.chdir(project)
        monkeypatch.setattr(shutil, "which", lambda name: name)

    def __call__(self, *arguments, status=0):
        self.commands.clear()
        assert self.module.main(list(arguments)) == status
        steps = ("venv", "pip", "update", "-y")
        return [word for command in self.commands for word in command if word in steps]

    def _run(self, command):
        self.commands.append(command)
        if self.failing in command:
            return False
        if "venv" in command:
            venv.create(self.module.VENV, clear=True, symlinks=os.name != "nt")
        if "apt-get" in command:
            self.missing -= set(command)
        return True


@pytest.fixture
def launch(project, monkeypatch):
    return Launcher(project, monkeypatch)


def pretend(start, version, build="linux-x86_64", macos=""):
    """Make the launcher believe that it runs on this Python. `build` is sysconfig's name."""
    system = "darwin" if macos else "win32" if build.startswith("win") else "linux"
    start.sys = SimpleNamespace(**vars(sys))
    start.sys.platform, start.sys.version_info = system, (3, int(version[2:]), 0)
    start.sys.maxsize = 2**31 - 1 if build == "win32" else 2**63 - 1
    start.sysconfig = SimpleNamespace(get_platform=lambda: "macosx-universal2" if macos else build)
    start.platform = SimpleNamespace(mac_ver=lambda: (macos, (), build), machine=lambda: build)


def answering(monkeypatch, answer):
    keyboard = io.StringIO(answer)
    keyboard.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", keyboard)


def test_it_installs_once_and_again_when_the_project_changes(launch, project):
    assert launch() == ["venv", "pip"]
    assert launch() == []
    (project / "pyproject.toml").write_bytes(b"one\r\n")
    assert launch() == []
    (project / "pyproject.toml").write_text("two\n")
    assert launch() == ["pip"]


def test_tests_bring_their_own_packages(launch):
    launch.missing = {"pulseaudio"}
    assert launch() == ["venv", "pip"]
    assert launch("test") == ["update", "-y", "pip"]
    assert any(command[-1] == ".[test]" for command in launch.commands)
    assert launch("test") == launch() == []


@pytest.mark.parametrize(("step", "cure"), [("venv", "-venv"), ("pip", "internet connection")])
def test_an_unfinished_install_starts_afresh(launch, capsys, step, cure):
    launch.failing = step
    launch(status=1)
    assert cure in capsys.readouterr().err.splitlines()[-1]
    launch.failing = ""
    assert launch() == ["venv", "pip"]


def test_an_update_that_cannot_be_had_does_not_stop_the_game(launch, project):
    launch()
    (project / "pyproject.toml").write_text("two\n")
    launch.failing = "pip"
    assert launch() == ["pip"]
    launch("test", status=1)


def test_an_environment_whose_python_is_gone_is_made_again(launch, project):
    launch()
    (project / ".venv" / "pyvenv.cfg").write_text(f"executable = {project / 'python3.0'}\n")
    assert launch() == ["venv", "pip"]


def test_packages_that_cannot_be_had_are_tried_once_and_then_only_named(launch, capsys):
    launch.missing, launch.failing = {"espeak-ng"}, "apt-get"
    assert launch() == ["update", "-y", "venv", "pip"]
    capsys.readouterr()
    assert launch() == []
    assert capsys.readouterr().err.endswith(": apt-get install espeak-ng\n")


@pytest.mark.parametrize(("answer", "installs"), [("\n", True), ("n\n", False), ("", False)])
def test_a_user_is_asked_first(launch, monkeypatch, capsys, answer, installs):
    launch.module.is_root, launch.missing = lambda: False, {"libportaudio2"}
    answering(monkeypatch, answer)
    assert ("-y" in launch()) == installs
    assert (launch.commands[0][0] == "sudo") == installs
    assert ("sudo apt-get install libportaudio2" in capsys.readouterr().err) != installs


def test_piped_commands_are_not_taken_for_an_answer(launch, monkeypatch, capsys):
    launch.module.is_root, launch.missing = lambda: False, {"libportaudio2"}
    monkeypatch.setattr(sys, "stdin", io.StringIO("yes\n"))
    assert launch() == ["venv", "pip"]
    assert sys.stdin.read() == "yes\n"
    assert "sudo apt-get install libportaudio2" in capsys.readouterr().err
    answering(monkeypatch, "y\n")
    assert launch() == ["update", "-y"]


@pytest.mark.slow
@posix
def test_a_removed_package_counts_as_missing(project, monkeypatch):
    for name in ("dpkg-query", "apt-get"):
        (project / name).write_text("#!/bin/sh\necho 'a installed'; echo 'b config-files'; exit 1")
        (project / name).chmod(0o755)
    code = "import start; print(*start.missing_packages('abc'))"
    found = subprocess.check_output(
        [sys.executable, "-c", code], cwd=project, env={"PATH": str(project)}, timeout=PATIENCE
    )
    assert found.split() == [b"b", b"c"]


@pytest.mark.slow
@pytest.mark.parametrize("words", [["--json", "two words"], ["test", "-k", "a or b"]])
def test_the_program_gets_the_arguments_input_and_output_to_itself(project, tmp_path, words):
    venv.create(project / ".venv", symlinks=os.name != "nt")
    packages = next(project.rglob("site-packages"))
    (packages / "pip.py").write_text(GREEDY_PIP)
    (packages / "onnxruntime.py").touch()
    testing = words[0] == "test"
    program = project / ("pytest.py" if testing else "radio/__main__.py")
    program.write_text(REPORT)
    for name in ("pytest.py", "radio.py"):
        (tmp_path / name).write_text("raise SystemExit('the wrong one')")
    done = subprocess.run(
        [sys.executable, project / "start.py", *words],
        input=b"over\n",
        capture_output=True,
        cwd=tmp_path,
        env={**os.environ, "PATH": ""},
        timeout=PATIENCE,
    )
    folder = project if testing else tmp_path
    passed = words[1:] if testing else words
    assert json.loads(done.stdout) == [str(program), passed, "over\n", str(folder)]
    assert done.returncode == 3 and b"Collecting" in done.stderr


@posix
@pytest.mark.parametrize("name", ["Prepare", "Play"])
def test_a_launcher_starts_its_command_from_any_folder(tmp_path, name):
    """No Mac or Windows is at hand, so the one runs here and the other is only read."""
    (folder := tmp_path / "white noise (1)").mkdir()
    (folder / "start.py").write_text("import sys; print(*sys.argv[1:])")
    launcher = shutil.copy(START.with_name(f"{name}.command"), folder)
    assert subprocess.check_output([launcher], cwd=tmp_path, text=True) == f"{name.lower()}\n"
    assert f"py start.py {name.lower()}\r\n".encode() in START.with_name(f"{name}.bat").read_bytes()


@pytest.mark.parametrize(
    ("system", "command"),
    [("win32", "py -3.12"), ("darwin", "python3.12"), ("linux", "python3.12")],
)
def test_an_old_python_is_told_which_to_get(monkeypatch, system, command):
    code = compile(ast.parse(START.read_bytes(), feature_version=(3, 6)), "start.py", "exec")
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.setattr(sys, "version_info", (3, 8, 10))
        patch.setattr(sys, "platform", system)
        exec(code, {})
    assert str(stop.value).endswith(f"run: {command} start.py")


# The versions for which `uv pip compile --only-binary :all: --no-binary srt` resolves the project.
@pytest.mark.parametrize(
    ("build", "macos", "usable"),
    [
        ("linux-x86_64", "", "3.11 3.12 3.13 3.14"),
        ("linux-aarch64", "", "3.11 3.12 3.13 3.14"),
        ("win-amd64", "", "3.11 3.12 3.13 3.14"),
        ("win-arm64", "", ""),
        ("win32", "", ""),
        ("arm64", "12.7.6", "3.11 3.12"),
        ("arm64", "13.6", "3.11 3.12 3.13"),
        ("arm64", "14.0", "3.11 3.12 3.13 3.14"),
        ("x86_64", "11.7", "3.11 3.12"),
        ("x86_64", "13.0", "3.11 3.12 3.13"),
        ("x86_64", "15.1", "3.11 3.12 3.13"),
    ],
)
def test_only_a_python_with_wheels_is_used(launch, build, macos, usable):
    found = []
    for minor in range(9, 17):
        pretend(launch.module, f"3.{minor}", build, macos)
        found += launch.module.usable_version().split()
    assert found == usable.split()


def test_with_no_python_that_works_one_is_named_and_nothing_is_installed(launch, project, capsys):
    pretend(launch.module, "3.15")
    launch.missing = {"espeak-ng"}
    assert launch(status=1) == []
    assert capsys.readouterr().err.endswith("3.12 start.py\n")
    assert not (project / ".venv").exists()


def test_windows_tries_each_python_that_py_lists(launch):
    listing = " -V:3.15 *    Python 3.15 (64-bit)\n -V:3.12-arm64  Python 3.12\n -V:3.12  Python"
    answers = {("py", "-0"): listing, ("py", "-V:3.12"): "3.12"}
    launch.module.answer = lambda *command: answers.get(command[:2], "")
    pretend(launch.module, "3.15", "win-amd64")
    assert launch() == ["venv", "pip"]
    assert launch.commands[0][:4] == ["py", "-V:3.12", "-m", "venv"]


def test_the_python_that_was_found_gets_its_own_venv_package(launch):
    launch.module.answer = lambda name, *rest: "3.13" * (name == "python3.13" and "-Bc" in rest)
    launch.missing = {"python3.10-venv", "python3.13-venv"}
    pretend(launch.module, "3.10")
    assert launch() == ["update", "-y", "venv", "pip"]
    assert launch.missing == {"python3.10-venv"}


@pytest.mark.slow
@posix
def test_a_python_on_the_path_is_asked_whether_it_works(project):
    (project / "python3.12").write_text("#!/bin/sh\necho 'pyenv: not installed'; exit 127")
    (project / "python3.12").chmod(0o755)
    (project / "python3.13").symlink_to(sys.executable)
    code = "import start; start.usable_version = str; print(*start.find_python())"
    found = subprocess.check_output(
        [sys.executable, "-c", code], cwd=project, env={"PATH": str(project)}, timeout=PATIENCE
    )
    assert found.decode() == f"['python3.13'] 3.{sys.version_info.minor}\n"


def test_a_newer_python_still_starts_what_an_older_one_installed(launch):
    launch()
    pretend(launch.module, "3.15")
    assert launch() == []


def test_py_has_no_first_line_to_follow_to_the_store():
    assert not START.read_bytes().startswith(b"#!")


def test_advice_names_the_python_that_was_typed(launch):
    pretend(launch.module, "3.12")
    launch.module.WINDOWS = False
    launch.module.sys.executable, launch.module.sys.argv = "/opt/bin/python3.12", ["start.py"]
    assert launch.module.typed_command() == "python3.12 start.py"


@pytest.mark.parametrize(("windows", "cure"), [(True, "vc_redist.x64.exe"), (False, "delete")])
def test_a_library_that_does_not_load_is_found_at_install(launch, project, capfd, windows, cure):
    start, listed = launch.module, launch.module.run
    python, library = start.interpreter(), project / "onnxruntime.py"
    start.WINDOWS, start.interpreter = windows, lambda: python
    start.run = lambda command: (
        subprocess.call(command, timeout=PATIENCE) == 0 if "-c" in command else listed(command)
    )
    library.write_text("raise ImportError('DLL load failed')")
    assert launch(status=1) == ["venv", "pip"]
    cause, advice = capfd.readouterr().err.splitlines()[-2:]
    assert cause == "DLL load failed" and cure in advice
    assert launch(status=1) == []  # nothing is downloaded again
    library.write_text("")
    assert launch() == []
    library.write_text("raise ImportError")
    assert launch() == []  # later starts do not wait for the import
    (project / "pyproject.toml").write_text("two\n")
    assert launch(status=1) == ["pip"]
