"""A grey-wolf search over an RBF SVM's C and gamma on the Python stack: prints one CSV row per trial.

Usage, with CMAPSS_DIR set:
       OMP_NUM_THREADS=1 python gwo_svm.py search linear|gaussian WOLVES ITERATIONS SEED
       OMP_NUM_THREADS=1 python gwo_svm.py replay TRIALS.csv SEED
`replay` scores a finished search's candidates again, an iteration at a time, so that two solvers do the same work.
A candidate seen before is not scored again. One process per core.
With INTELEX=1 the solver is scikit-learn-intelex's, in one process with its own threads: leave OMP_NUM_THREADS unset.
"""

import json
import os
import sys
import time

import numpy as np
import pandas as pd
from cmapss import load
from joblib import Parallel, delayed
from sklearn.metrics import f1_score, roc_auc_score
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

INTELEX = os.environ.get("INTELEX") == "1"
SENSORS = [2 + s for s in range(1, 22) if s not in (1, 5, 6, 10, 16, 18, 19)]
LOW, HIGH = np.array([-1.0, -4.0]), np.array([3.0, 1.0])  # log10 of C and gamma
DECAY = {"linear": lambda u: 2 - 2 * u, "gaussian": lambda u: 2 * np.exp(-u * u)}

if INTELEX:
    from sklearnex.svm import SVC
else:
    from sklearn.svm import SVC


def model(c, gamma):
    return make_pipeline(StandardScaler(), SVC(C=c, gamma=gamma))


def fitness(candidate, x, y):
    return cross_val_score(model(*candidate), x, y, cv=3, scoring="f1").mean()


class Trials:
    """Scores candidates on 80% of FD001's training rows, and keeps every score."""

    def __init__(self, seed):
        fleet = load("FD001", "train")
        self.x, self.x_held, self.y, self.y_held = train_test_split(
            fleet.inputs[:, SENSORS], fleet.label, test_size=0.2, stratify=fleet.label, random_state=seed
        )
        self.scores, self.start = {}, time.perf_counter()
        print("iteration,C,gamma,cv_f1")

    def score(self, iteration, candidates):
        candidates = [tuple(map(float, candidate)) for candidate in candidates]
        new = [candidate for candidate in dict.fromkeys(candidates) if candidate not in self.scores]
        scores = Parallel(1 if INTELEX else -1)(delayed(fitness)(candidate, self.x, self.y) for candidate in new)
        self.scores.update(zip(new, scores))
        for candidate in candidates:
            print(iteration, *candidate, f"{self.scores[candidate]:.5f}", sep=",", flush=True)

    def best(self, count):
        return sorted(self.scores, key=lambda candidate: -self.scores[candidate])[:count]

    def finish(self):
        (best,) = self.best(1)
        margin = model(*best).fit(self.x, self.y).decision_function(self.x_held)
        print(
            f"seconds {time.perf_counter() - self.start:.0f}, distinct {len(self.scores)}, C {best[0]:.4g}, "
            f"gamma {best[1]:.4g}, cv F1 {self.scores[best]:.4f}, held-out accuracy "
            f"{np.mean((margin > 0) == self.y_held):.4f}, F1 {f1_score(self.y_held, margin > 0):.4f}, "
            f"ROC-AUC {roc_auc_score(self.y_held, margin):.4f}",
            file=sys.stderr,
        )


def search(decay, wolves, iterations, seed):
    wolves, iterations, seed = int(wolves), int(iterations), int(seed)
    trials, random = Trials(seed), np.random.default_rng(seed)
    pack = random.uniform(LOW, HIGH, (wolves, 2))
    trials.score(0, 10**pack)
    for t in range(1, iterations + 1):
        a = DECAY[decay](t / iterations)
        leaders = np.log10(trials.best(3))[:, None]
        big_a, big_c = random.uniform(-a, a, (3, wolves, 2)), random.uniform(0, 2, (3, wolves, 2))
        pack = np.clip((leaders - big_a * abs(big_c * leaders - pack)).mean(axis=0), LOW, HIGH)
        trials.score(t, 10**pack)
    trials.finish()


def replay(path, seed):
    trials, table = Trials(int(seed)), pd.read_csv(path, float_precision="round_trip")
    if "params" in table:  # a run's trials.csv
        table = table.join(pd.DataFrame(map(json.loads, table.params)))
    for iteration, rows in table.groupby("iteration"):
        trials.score(iteration, rows[["C", "gamma"]].to_numpy())
    trials.finish()


if __name__ == "__main__":
    {"search": search, "replay": replay}[sys.argv[1]](*sys.argv[2:])
