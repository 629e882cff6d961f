"""What is installed, and what the manual says of it."""

import doctest
import signal
import subprocess
import sys
import tarfile
from pathlib import Path

import nbclient
import nbformat
import pytest

import coingame

ROOT = Path(__file__).parents[2]


def test_the_package_under_test_is_an_installed_one_with_its_types():
    folder = Path(coingame.__file__).parent
    assert folder.parent.name == "site-packages"
    assert (folder / "py.typed").exists() and (folder / "_engine.abi3.so").exists()


def test_the_stubs_describe_the_module(tmp_path):
    # The extras take long to read, and the module uses neither.
    skipped = "[mypy]\n[mypy-pandas.*,dask.*]\nfollow_imports=skip\nfollow_imports_for_stubs=True"
    (tmp_path / "mypy.ini").write_text(skipped)
    words = ["-m", "mypy.stubtest", "--mypy-config-file", "mypy.ini", "coingame._engine"]
    subprocess.run([sys.executable, *words], cwd=tmp_path, check=True)


def test_the_sdist_has_all_that_a_build_needs(tmp_path):
    subprocess.run([sys.executable, "-m", "maturin", "sdist", "-o", tmp_path], cwd=ROOT, check=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        held = {name.split("/", 1)[1] for name in archive.getnames()}
    sources = [*ROOT.glob("crates/*/src/**/*.*"), *ROOT.glob("python/coingame/*.py*")]
    needed = {str(path.relative_to(ROOT)) for path in sources if "coingame-wasm" not in path.parts}
    assert needed | {"Cargo.lock", "README.md"} <= held


def test_the_command_has_its_output_and_exit_codes(command):
    assert command("judge", input="5 3 4\n2 3 4\n").stdout == "A\nB\n"
    lines = ["5 3 4", "5 0 4", "10^100 --moves squares", "--version"]
    assert [command(line).returncode for line in lines] == [0, 2, 3, 0]
    assert coingame.__version__ in command("--version").stdout


def test_ctrl_c_ends_the_command():
    words = [sys.executable, "-m", "coingame", "table", "3", "4", "--to", "10^30"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == -signal.SIGINT


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_of_the_manual_are_real(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text().replace("```", "\n")
    runner = doctest.DocTestRunner()
    results = runner.run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
    assert results.attempted > 0 == results.failed


def test_the_notebook_runs_and_shows_text_strips_tables_and_pictures(tmp_path):
    notebook = nbformat.read(ROOT / "docs/tour.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=tmp_path)
    shown = [
        output.data
        for cell in notebook.cells
        for output in cell.get("outputs", [])
        if "data" in output
    ]
    pages = "".join(data.get("text/html", "") for data in shown)
    assert all(part in pages for part in ["<strong>A wins</strong>", ">L</b>", "<table"])
    assert any("image/svg+xml" in data for data in shown)
