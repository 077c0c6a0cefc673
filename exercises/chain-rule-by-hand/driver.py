from typing import Any


def run(student: Any) -> dict[str, Any]:
    return {name: getattr(student, name) for name in ("L", "dL_dv", "dL_du", "dL_dc", "dL_db", "dL_da")}
