"""The Python side of `pnpm speed:features`: times each named case on one table, with one thread.

Usage: OMP_NUM_THREADS=1 python features.py FOLDER CASE...
FOLDER holds the table as arrays. For each peer of a case, this prints a JSON line with its time, and writes its answer.
"""

import json
import os
import sys
import time
import warnings
from pathlib import Path

import numpy as np

if os.environ.get("INTELEX"):
    from sklearnex import patch_sklearn

    patch_sklearn(verbose=False)

from sklearn import ensemble, linear_model, metrics, naive_bayes, neighbors, svm, tree

folder = Path(sys.argv[1])
columns = int((folder / "columns").read_text())
x, held = (np.fromfile(folder / name).reshape(-1, columns) for name in ("x", "held"))
y, held_y, unit, held_unit, risk = (np.fromfile(folder / name) for name in ("y", "held-y", "unit", "held-unit", "risk"))
EXPLAINED = held[:: max(1, len(held) // 200)][:200]
BACKGROUND = x[:: max(1, len(x) // 50)][:50]


def probabilities(model):
    return model.predict_proba(held)[:, 1]


def fitting(make, answer=probabilities):
    """A case is the work to time, and what makes the answer from its result."""
    return lambda: make().fit(x, y), answer


def scoring(models):
    return lambda: [probabilities(model.fit(x, y)) for model in models], np.concatenate


def boosted():
    from lightgbm import LGBMClassifier
    from xgboost import XGBClassifier

    leaf_wise = dict(learning_rate=0.1, max_leaves=31, max_depth=0, grow_policy="lossguide", n_jobs=1)
    return {
        "LightGBM": fitting(lambda: LGBMClassifier(n_jobs=1, verbose=-1)),
        "XGBoost": fitting(lambda: XGBClassifier(**leaf_wise)),
        "HistGradientBoosting": fitting(lambda: ensemble.HistGradientBoostingClassifier(early_stopping=False)),
    }


def oblivious():
    from catboost import CatBoostClassifier

    quiet = dict(thread_count=1, verbose=0, allow_writing_files=False, leaf_estimation_iterations=10)
    return {"CatBoost": fitting(lambda: CatBoostClassifier(iterations=100, learning_rate=0.1, **quiet))}


def svm_prediction():
    model = svm.SVC(C=10, gamma=0.1).fit(x, y)
    return {"scikit-learn": (lambda: model.decision_function(held), np.asarray)}


def windows(rows, units, length):
    row = np.arange(len(rows))
    first = np.maximum.accumulate(np.where(np.r_[True, units[1:] != units[:-1]], row, 0))
    return rows.astype(np.float32)[np.maximum(row[:, None] - np.arange(length)[::-1], first[:, None])]


def torch_network(kind):
    import torch
    from torch import nn

    torch.set_num_threads(1)

    class Last(nn.Module):
        def forward(self, output):
            return output[0][:, -1]

    class ChannelsFirst(nn.Module):
        def forward(self, batch):
            return batch.transpose(1, 2)

    layers = {
        "gru": lambda: [nn.GRU(columns, 64, batch_first=True), Last()],
        "lstm": lambda: [nn.LSTM(columns, 64, batch_first=True), Last()],
        "mlp": lambda: [nn.Flatten(), nn.Linear(columns, 128), nn.ReLU(), nn.Linear(128, 64), nn.ReLU()],
        "cnn": lambda: [ChannelsFirst(), nn.Conv1d(columns, 64, 3), nn.ReLU(), nn.Conv1d(64, 64, 3), nn.ReLU()]
        + [nn.AdaptiveAvgPool1d(1), nn.Flatten()],
    }
    torch.manual_seed(0)
    return nn.Sequential(*layers[kind](), nn.Linear(64, 1))


def training(kind):
    import torch

    length, epochs = (1, 10) if kind == "mlp" else (30, 2)

    def train():
        network = torch_network(kind)
        inputs, labels = torch.from_numpy(windows(x, unit, length)), torch.tensor(y, dtype=torch.float32)
        adam = torch.optim.Adam(network.parameters(), 3e-3)
        decay = torch.optim.lr_scheduler.CosineAnnealingLR(adam, epochs * -(-len(y) // 128))
        for _ in range(epochs):
            for batch in torch.randperm(len(y)).split(128):
                adam.zero_grad()
                torch.nn.functional.binary_cross_entropy_with_logits(network(inputs[batch])[:, 0], labels[batch]).backward()
                adam.step()
                decay.step()
        return network

    def answer(network):
        with torch.no_grad():
            return torch.cat([network(b) for b in torch.from_numpy(windows(held, held_unit, length)).split(512)]).numpy()

    return {"PyTorch": (train, answer)}


def smote():
    from imblearn.over_sampling import SMOTE

    return {"imbalanced-learn": (lambda: SMOTE(random_state=0).fit_resample(x, y)[0], lambda rows: rows.mean(axis=0))}


def reading(name, **options):
    import pandas as pd

    return {"pandas": (lambda: pd.read_csv(folder / name, **options).to_numpy(), lambda table: table[:, 2:].sum(axis=0))}


def figures(weights=None):
    flagged = risk > 0.5
    counted = [metrics.accuracy_score, metrics.precision_score, metrics.recall_score, metrics.f1_score]
    counted += [metrics.balanced_accuracy_score, metrics.matthews_corrcoef, metrics.cohen_kappa_score]
    ranked = [metrics.roc_auc_score, metrics.average_precision_score]
    return [f(held_y, flagged, sample_weight=weights) for f in counted] + [f(held_y, risk, sample_weight=weights) for f in ranked]


def bootstrap():
    engine = np.unique(held_unit, return_inverse=True)[1]
    draws = np.fromfile(folder / "draws").reshape(-1, engine.max() + 1)
    return {"scikit-learn": (lambda: [figures(draw[engine]) for draw in draws], lambda all: np.array(all)[:, 0])}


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


def permutation_shap(output):
    import shap

    varying = int((BACKGROUND[:10] != EXPLAINED[0]).any(axis=0).sum())
    explainer = shap.PermutationExplainer(output, BACKGROUND[:10], seed=0)
    # The first call compiles its masker.
    explainer(EXPLAINED[:1], max_evals=2 * columns + 1, silent=True)
    return {"shap": (lambda: explainer(EXPLAINED[:10], max_evals=10 * (2 * varying + 1), silent=True).values, np.asarray)}


def knn_shap():
    model = neighbors.KNeighborsClassifier(63).fit(x, y)
    return permutation_shap(lambda rows: model.predict_proba(rows)[:, 1])


def sklearn(case):
    return lambda: {"scikit-learn": case()}


def logistic(C):
    return linear_model.LogisticRegression(C=C, max_iter=1000)


CASES = {
    "svm-fit": sklearn(lambda: fitting(lambda: svm.SVC(C=10, gamma=0.1), lambda model: model.decision_function(held))),
    "svm-predict": svm_prediction,
    "boosted-trees": boosted,
    "oblivious-trees": oblivious,
    "decision-tree": sklearn(lambda: fitting(lambda: tree.DecisionTreeClassifier(max_depth=8, min_samples_leaf=20))),
    "random-forest": sklearn(lambda: fitting(lambda: ensemble.RandomForestClassifier(100, max_depth=16))),
    **{kind: lambda kind=kind: training(kind) for kind in ("gru", "lstm", "cnn", "mlp")},
    "knn": sklearn(lambda: scoring([neighbors.KNeighborsClassifier(5)])),
    "knn-grid": sklearn(lambda: scoring([neighbors.KNeighborsClassifier(k) for k in (5, 15, 31, 63)])),
    "smote": smote,
    "logistic-regression": sklearn(lambda: scoring([logistic(1)])),
    "logistic-regression-grid": sklearn(lambda: scoring([logistic(C) for C in (0.1, 1, 10, 100)])),
    "naive-bayes": sklearn(lambda: scoring([naive_bayes.GaussianNB()])),
    "naive-bayes-grid": sklearn(lambda: scoring([naive_bayes.GaussianNB(var_smoothing=v) for v in (1e-9, 1e-3)])),
    "read-text": lambda: reading("table.txt", sep=r"\s+", header=None),
    "read-csv": lambda: reading("table.csv"),
    "metrics": sklearn(lambda: (figures, np.asarray)),
    "bootstrap": bootstrap,
    "rank-tests": rank_tests,
    "shap-xgboost": xgboost_shap,
    "shap-forest": lambda: tree_shap(ensemble.RandomForestClassifier(50, max_depth=12).fit(x, y)),
    "shap-linear": linear_shap,
    "shap-svm": lambda: permutation_shap(svm.SVC(C=1, gamma=0.1).fit(x[:20_000], y[:20_000]).decision_function),
    "shap-knn": knn_shap,
}

warnings.simplefilter("ignore")
for name in sys.argv[2:]:
    for peer, (work, answer) in CASES[name]().items():
        seconds = []
        # As on the other side: the best of up to seven runs, stopping once they have taken two seconds.
        while len(seconds) < 7 and sum(seconds) < 2:
            start = time.perf_counter()
            result = work()
            seconds.append(time.perf_counter() - start)
        peer += "-intelex" if os.environ.get("INTELEX") else ""
        np.asarray(answer(result), dtype=float).tofile(folder / f"{name}.{peer}.answer")
        print(json.dumps({"name": name, "peer": peer, "seconds": min(seconds)}), flush=True)
