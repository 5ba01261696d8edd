"""Names for the kinds of array that pass between the layers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[Any]  # of whichever width is fastest
Flags = NDArray[np.bool_]
