"""polars' writers, for make_fixtures.py."""

import polars

from .make_fixtures import serve
from .tables import Table


def write(writer: str, table: Table) -> str:
    columns = list(zip(*table.values))
    names = table.columns or [f"column_{x}" for x in range(len(columns))]
    frame = polars.DataFrame(dict(zip(names, map(list, columns))), strict=False)
    if table.rows:
        place = frame.width if "names last" in writer else 0
        frame = frame.insert_column(place, polars.Series("name", table.rows))
    return str({
        "print": lambda: f"{frame}\n",
        "print Series": lambda: f"{frame.to_series()}\n",
        "write_csv": frame.write_csv,
        "write_csv, names last": frame.write_csv,
        "write_csv, no header": lambda: frame.write_csv(include_header=False),
        "write_csv, decimal comma": lambda: frame.write_csv(separator=";", decimal_comma=True),
        "write_json": frame.write_json,
    }[writer]())


serve(f"polars {polars.__version__}", write)
