"""The writers of pandas that live.py leaves out, for make_fixtures.py."""

from typing import Any, Callable

import pandas

from .make_fixtures import serve
from .tables import Table


def printed(frame: Any, most_columns: int = 99) -> str:
    with pandas.option_context("display.width", 80, "display.max_columns", most_columns,
                               "display.max_rows", 10):
        return f"{frame}\n"


def write(writer: str, table: Table) -> str:
    frame = pandas.DataFrame(table.values, table.rows, table.columns).apply(pandas.to_numeric)
    cells = pandas.DataFrame([(y, x, frame.at[y, x]) for y in frame.index for x in frame.columns],
                             columns=["site", "kind", "v"])

    # Both sort their names, so the table's order is put back.
    def crosstab() -> Any:
        events = cells.loc[cells.index.repeat(cells.v)].reset_index()
        return pandas.crosstab(events.site, events.kind).loc[frame.index, frame.columns]

    def pivot() -> Any:
        return cells.pivot(index="site", columns="kind", values="v").reindex(
            index=list(frame.index), columns=list(frame.columns))

    def two_levels() -> Any:
        return cells.pivot(index="site", columns="kind")

    writers: dict[str, Callable[[], Any]] = {
        "print, wrapped": lambda: printed(frame),
        "print, shortened": lambda: printed(frame, 6),
        "to_csv, no index": lambda: frame.to_csv(index=False),
        "to_json": frame.to_json,
        "to_json, records": lambda: frame.to_json(orient="records"),
        "to_json, split": lambda: frame.to_json(orient="split"),
        "to_json, values": lambda: frame.to_json(orient="values"),
        "crosstab": lambda: printed(crosstab().rename_axis(index="site", columns="kind")),
        "crosstab to_csv": lambda: crosstab().rename_axis(index="site").to_csv(),
        "pivot": lambda: printed(pivot()),
        "pivot to_csv": lambda: pivot().to_csv(),
        "pivot, two levels": lambda: printed(two_levels()),
        "pivot to_csv, two levels": lambda: two_levels().to_csv(),
    }
    return str(writers[writer]())


serve(f"pandas {pandas.__version__}", write)
