"""scikit-optimize's gp_minimize, with its defaults, on Branin and Hartmann-6: prints JSON.

Usage: OMP_NUM_THREADS=1 python gp_minimize.py SEEDS EVALUATIONS, as `pnpm speed:optimizers` does.
Each search is single-threaded, with one process per core.
"""

import json
import sys
import time
import warnings

from joblib import Parallel, delayed
from skopt import gp_minimize
from skopt.benchmarks import branin, hart6

PROBLEMS = {"Branin": (branin, [(-5.0, 10.0), (0.0, 15.0)]), "Hartmann-6": (hart6, [(0.0, 1.0)] * 6)}


def search(name, seed, evaluations):
    warnings.simplefilter("ignore")
    start = time.perf_counter()
    result = gp_minimize(*PROBLEMS[name], n_calls=evaluations, random_state=seed)
    return {"value": float(result.fun), "seconds": time.perf_counter() - start}


if __name__ == "__main__":
    seeds, evaluations = map(int, sys.argv[1:])
    runs = {name: Parallel(-1)(delayed(search)(name, seed, evaluations) for seed in range(seeds)) for name in PROBLEMS}
    print(json.dumps(runs))
