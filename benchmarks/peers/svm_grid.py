"""Fits scikit-learn's SVC at each point of a grid, and sets it beside pdmbench's solution there: prints JSON.

Usage: OMP_NUM_THREADS=1 python svm_grid.py PROBLEM.json, as `pnpm speed:svm` does.
Both dual objectives are computed here, in f64, from the coefficients alone.
"""

import json
import sys
import time

import numpy as np
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC


def dual_objective(x, beta, gamma):
    rows, weights = x[beta != 0], beta[beta != 0]
    blocks = range(0, len(rows), 1000)
    return abs(weights).sum() - sum(weights[s : s + 1000] @ rbf_kernel(rows[s : s + 1000], rows, gamma=gamma) @ weights for s in blocks) / 2


def main(path):
    problem = json.load(open(path))
    x, held = (np.reshape(problem[key], (-1, problem["columns"])) for key in ("training", "held"))
    results = []
    for point in problem["points"]:
        start = time.perf_counter()
        model = SVC(C=point["C"], gamma=point["gamma"]).fit(x, problem["labels"])
        predicted = model.predict(held)
        seconds = time.perf_counter() - start
        beta = np.zeros(len(x))
        beta[model.support_] = model.dual_coef_[0]
        theirs, ours = (dual_objective(x, b, point["gamma"]) for b in (beta, np.array(point["beta"])))
        results.append({"seconds": seconds, "gap": (ours - theirs) / theirs, "agreement": np.mean(predicted == point["predicted"])})
    print(json.dumps(results))


if __name__ == "__main__":
    main(*sys.argv[1:])
