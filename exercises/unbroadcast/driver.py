from typing import Any

import numpy as np


def run(student: Any, dout: Any, x: Any) -> Any:
    return student.unbroadcast(dout, np.shape(x))
