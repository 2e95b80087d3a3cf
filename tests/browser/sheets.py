"""Notebooks such as a teacher writes."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

PROSE = r"""# Year 8 & the *dice*

The chance is $\frac{7 - g}{6}$, as [the home page](../../tree) and `push_chance` say.

$$P(A \mid B) = \frac{P(A \cap B)}{P(B)}$$

## A table

| Gap | Chance |
|---|---|
| 4 | a half |

> Roll first.

```python
print("and then look")  # at it
```"""
WIDGETS = """
import matplotlib.pyplot as plt
from IPython.display import HTML, Math
from ipywidgets import *
from sleuthlab.ui import Die

print("A print that is much wider than a phone, so that it has to scroll to be read at all")
display(Math("x^2"), HTML("<table><tr>" + "<th>Heading</th>" * 12 + "</tr></table>"))
styles = "", "primary", "success", "info", "warning", "danger"
VBox([
    HBox([Die(), VBox([IntSlider(description="A longer label"), Checkbox(description="Tick"),
                       Dropdown(options="ab", description="Pick"), Text(), Label("A label")])]),
    HBox([Button(description=style or "plain", button_style=style) for style in styles]),
    ToggleButtons(options=["One", "Two"]),
    RadioButtons(options=["Left", "Right"]),
    IntProgress(40),
    Tab([Label("First"), Label("Second")], titles=["One", "Two"]),
    Accordion([Label("Inside")], titles=["More"]),
])"""
FIGURE = """
@interact(sides=(2, 6))
def bars(sides=6):
    plt.bar(range(sides), range(1, sides + 1))
    plt.title(f"{sides} sides")
    plt.xlabel("Face")
    plt.show()"""


def notebook(*cells, **metadata):
    """A cell that begins with `#` is Markdown."""
    made = [(new_markdown_cell if text.startswith("#") else new_code_cell)(text) for text in cells]
    return nbformat.writes(new_notebook(cells=made, metadata=metadata))


EVERYTHING = notebook(PROSE, WIDGETS, FIGURE)
