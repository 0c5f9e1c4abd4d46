"""The README's plain example in a real Jupyter kernel, on Ray."""

import nbclient
from nbformat.v4 import new_code_cell, new_notebook

from tests.manual.samples import samples
from tests.programs.terminals import PATIENCE_S, environment

AWAITING = """
async with retinue.Retinue([survey, count]) as app:
    print(await app.run(survey, ["README.md"]))
"""


def test_agents_in_cells_run_and_can_be_defined_again(tmp_path):
    example = samples("README.md")[1]
    *_, count, _, run = cells = example.split("\n\n\n")
    # Showing an agent leaves it in the kernel's history, beside the one that replaces it.
    cells += ["old = count\ncount", count, count.replace("return", "return 100 *"), run, AWAITING]
    (tmp_path / "README.md").write_text("two\nlines\n")
    (tmp_path / "pyproject.toml").write_text("one\n")

    notebook = new_notebook(cells=list(map(new_code_cell, cells)))
    client = nbclient.NotebookClient(notebook, timeout=PATIENCE_S)
    client.execute(cwd=tmp_path, env=environment(IPYTHONDIR=str(tmp_path)))

    printed = [each.text for cell in notebook.cells for each in cell.outputs if "text" in each]
    assert "".join(printed) == "3\n300\n200\n"
