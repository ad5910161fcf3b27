"""The peers of the package API: times each named case on one table, with one thread.

Usage: OMP_NUM_THREADS=1 python features.py FOLDER SECONDS CASE...
FOLDER holds the table as arrays. For each peer of a case, this prints a JSON line with its best time of the runs that
start within SECONDS, and writes its answer.
"""

import json
import os
import sys
import time
from pathlib import Path

import numpy as np
from models import MODELS, fit, score  # It patches scikit-learn, so it comes first.
from figures import figures
from sklearn import ensemble, linear_model, neighbors, svm

folder = Path(sys.argv[1])
columns = int((folder / "columns").read_text())
x, held = (np.fromfile(folder / name).reshape(-1, columns) for name in ("x", "held"))
y, held_y, unit, held_unit, risk = (np.fromfile(folder / name) for name in ("y", "held-y", "unit", "held-unit", "risk"))
EXPLAINED = held[:: max(1, len(held) // 200)][:200]
BACKGROUND = x[:: max(1, len(x) // 50)][:50]
fitted = {}


def modelling(name):
    """For each peer, the work to time and what makes the answer from its result."""

    def case(candidates):
        # What a library loads as it first runs is not timed.
        score(fit(candidates[0], x[:256], np.arange(256) % 2, unit[:256]), x[:256], unit[:256])
        if name.startswith(("knn", "logistic", "naive")):
            return lambda: [score(fit(model, x, y, unit), held, held_unit) for model in candidates], np.concatenate
        fitted[name] = candidates[0]
        return lambda: fit(candidates[0], x, y, unit), lambda model: score(model, held, held_unit)

    return {peer: case(make(len(x))) for peer, make in MODELS[name].items()}


def svm_prediction():
    model = fitted.get("svm-fit") or svm.SVC(C=10, gamma=0.1).fit(x, y)
    return {"scikit-learn": (lambda: model.decision_function(held), np.asarray)}


def smote():
    from imblearn.over_sampling import SMOTE

    return {"imbalanced-learn": (lambda: SMOTE(random_state=0).fit_resample(x, y)[0], lambda rows: rows.mean(axis=0))}


def reading(name, **options):
    import pandas as pd

    return {"pandas": (lambda: pd.read_csv(folder / name, **options).to_numpy(), lambda table: table[:, 2:].mean(axis=0))}


def bootstrap():
    engine = np.unique(held_unit, return_inverse=True)[1]
    draws = np.fromfile(folder / "draws").reshape(-1, engine.max() + 1)
    return {"scikit-learn": (lambda: [figures(held_y, risk, draw[engine]) for draw in draws], lambda all: np.array(all)[:, 0])}


def rank_tests():
    from scipy import stats

    arms = x[:100, :13].T + np.sin(np.arange(1300).reshape(13, 100))
    pairs = [(a, b) for at, a in enumerate(arms) for b in arms[at + 1 :]]
    return {"scipy": (lambda: [stats.friedmanchisquare(*arms).pvalue] + [stats.wilcoxon(a, b).pvalue for a, b in pairs], np.asarray)}


def tree_shap(model):
    import shap

    return {"shap": (lambda: shap.TreeExplainer(model, BACKGROUND).shap_values(EXPLAINED, check_additivity=False), failure_class)}


def failure_class(values):
    return values[..., 1] if values.ndim == 3 else values


def xgboost_shap():
    import xgboost

    return tree_shap(xgboost.Booster({"nthread": 1}, model_file=folder / "booster.ubj"))


def linear_shap():
    import shap

    model = linear_model.LogisticRegression(tol=1e-10, solver="newton-cholesky").fit(x, y)
    return {"shap": (lambda: shap.LinearExplainer(model, BACKGROUND).shap_values(EXPLAINED), np.asarray)}


def permutation_shap(output, permutations=10):
    import shap

    varying = int((BACKGROUND[:10] != EXPLAINED[0]).any(axis=0).sum())
    explainer = shap.PermutationExplainer(output, BACKGROUND[:10], seed=0)
    # The first call compiles its masker.
    explainer(EXPLAINED[:1], max_evals=2 * columns + 1, silent=True)
    return {"shap": (lambda: explainer(EXPLAINED[:2], max_evals=permutations * (2 * varying + 1), silent=True).values, np.asarray)}


def knn_shap():
    model = neighbors.KNeighborsClassifier(63).fit(x, y)
    return permutation_shap(lambda rows: model.predict_proba(rows)[:, 1], 50)


CASES = {
    **{name: lambda name=name: modelling(name) for name in MODELS},
    "svm-predict": svm_prediction,
    "smote": smote,
    "read-text": lambda: reading("table.txt", sep=r"\s+", header=None),
    "read-csv": lambda: reading("table.csv"),
    "metrics": lambda: {"scikit-learn": (lambda: figures(held_y, risk), np.asarray)},
    "bootstrap": bootstrap,
    "rank-tests": rank_tests,
    "shap-xgboost": xgboost_shap,
    "shap-forest": lambda: tree_shap(ensemble.RandomForestClassifier(50, max_depth=12).fit(x, y)),
    "shap-linear": linear_shap,
    "shap-svm": lambda: permutation_shap(svm.SVC(C=1, gamma=0.1).fit(x[:20_000], y[:20_000]).decision_function),
    "shap-knn": knn_shap,
}

for name in sys.argv[3:]:
    for peer, (work, answer) in CASES[name]().items():
        seconds = []
        while len(seconds) < 1000 and sum(seconds) < float(sys.argv[2]):
            start = time.perf_counter()
            result = work()
            seconds.append(time.perf_counter() - start)
        peer += "-intelex" if os.environ.get("INTELEX") else ""
        np.asarray(answer(result), dtype=float).tofile(folder / f"{name}.{peer}.answer")
        print(json.dumps({"name": name, "peer": peer, "seconds": min(seconds)}), flush=True)
