"""The NASA C-MAPSS files in CMAPSS_DIR as arrays, labelled as both protocols label them."""

import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

HORIZON = 30


@dataclass
class Fleet:
    unit: np.ndarray
    cycle: np.ndarray
    inputs: np.ndarray  # 3 settings, then 21 sensors
    rul: np.ndarray

    @property
    def label(self) -> np.ndarray:
        return (self.rul <= HORIZON).astype(int)


def load(subset: str, part: str) -> Fleet:
    folder = Path(os.environ["CMAPSS_DIR"])
    table = np.loadtxt(folder / f"{part}_{subset}.txt")
    unit, cycle = table[:, 0].astype(int), table[:, 1].astype(int)
    rul = pd.Series(cycle).groupby(unit).transform("max").to_numpy() - cycle
    if part == "test":
        rul = rul + np.loadtxt(folder / f"RUL_{subset}.txt", dtype=int)[unit - 1]
    return Fleet(unit, cycle, table[:, 2:], rul)
