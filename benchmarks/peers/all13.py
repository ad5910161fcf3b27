"""The all13 protocol on the Python stack: prints one CSV row per model and variant.

Usage: CMAPSS_DIR=... OMP_NUM_THREADS=1 python all13.py [SUBSET [MODEL,MODEL...]]
Every fit is single-threaded and the searches use one process per core.
With FOLDS_OUT set, the folds are written to that file as unit,fold.
`hist-gradient-boosting` is not one of the 13, and runs only when named.
"""

import json
import os
import sys
import time
import warnings

import numpy as np
import torch
from catboost import CatBoostClassifier
from cmapss import Fleet, load
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import Pipeline
from joblib import Parallel, delayed
from lightgbm import LGBMClassifier
from sklearn import metrics
from sklearn.ensemble import GradientBoostingClassifier, HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, StratifiedGroupKFold
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier

SEED, WINDOW, EPOCHS, BATCH = 42, 30, 10, 128
ROUNDS = [100, 300]
TABULAR = {
    "logistic-regression": (LogisticRegression(max_iter=1000), {"C": [0.1, 1, 10, 100]}),
    "decision-tree": (
        DecisionTreeClassifier(random_state=SEED),
        {"max_depth": [4, 6, 8, 12], "min_samples_leaf": [1, 20]},
    ),
    "random-forest": (
        RandomForestClassifier(200, random_state=SEED),
        {"max_depth": [8, 16], "min_samples_leaf": [1, 5]},
    ),
    "svm": (SVC(), {"C": [1, 10, 100], "gamma": [0.1, 1]}),
    "knn": (KNeighborsClassifier(), {"n_neighbors": [5, 15, 31, 63]}),
    "naive-bayes": (GaussianNB(), {"var_smoothing": [1e-9, 1e-3]}),
    "xgboost": (
        XGBClassifier(learning_rate=0.05, n_jobs=1, random_state=SEED),
        {"n_estimators": ROUNDS, "max_depth": [3, 6]},
    ),
    "lightgbm": (
        LGBMClassifier(learning_rate=0.05, n_jobs=1, random_state=SEED, verbose=-1),
        {"n_estimators": ROUNDS, "num_leaves": [15, 31]},
    ),
    "catboost": (
        CatBoostClassifier(
            learning_rate=0.05, thread_count=1, random_seed=SEED, verbose=0, allow_writing_files=False
        ),
        {"iterations": ROUNDS, "depth": [4, 6]},
    ),
    "gradient-boosting": (
        GradientBoostingClassifier(learning_rate=0.05, random_state=SEED),
        {"n_estimators": ROUNDS, "max_depth": [3, 5]},
    ),
    "mlp": (MLPClassifier(max_iter=30, random_state=SEED), {"hidden_layer_sizes": [(64,), (128, 64)]}),
}
EXTRA = {
    "hist-gradient-boosting": (
        HistGradientBoostingClassifier(
            learning_rate=0.05, max_leaf_nodes=None, min_samples_leaf=1, early_stopping=False, random_state=SEED
        ),
        {"max_iter": ROUNDS, "max_depth": [3, 5]},
    ),
}
RECURRENT = {"gru": "GRU", "lstm": "LSTM"}
HIDDEN = [32, 64]


def tune_tabular(name, smote, train, test, folds):
    model, grid = (TABULAR | EXTRA)[name]
    resample = SMOTE(random_state=SEED) if smote else "passthrough"
    pipeline = Pipeline([("scale", MinMaxScaler()), ("resample", resample), ("model", model)])
    grid = {f"model__{key}": values for key, values in grid.items()}
    search = GridSearchCV(pipeline, grid, scoring="f1", cv=folds, n_jobs=-1).fit(train.inputs, train.label)
    score = search.decision_function(test.inputs) if name == "svm" else search.predict_proba(test.inputs)[:, 1] - 0.5
    return {key[7:]: value for key, value in search.best_params_.items()}, search.best_score_, score


def windows(fleet: Fleet, scaler) -> torch.Tensor:
    """One window per row; an engine's first cycle is repeated where its history is short."""
    row = np.arange(len(fleet.unit))
    first = row - (fleet.cycle - 1)
    index = np.maximum(row[:, None] - np.arange(WINDOW)[::-1], first[:, None])
    return torch.tensor(scaler.transform(fleet.inputs)[index], dtype=torch.float32)


def recurrent_logits(name, hidden, train, fit_rows, scored, scored_rows):
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    scaler = MinMaxScaler().fit(train.inputs[fit_rows])
    x = windows(train, scaler)[fit_rows]
    y = torch.tensor(train.label[fit_rows], dtype=torch.float32)
    cell = getattr(torch.nn, RECURRENT[name])(x.shape[2], hidden, batch_first=True)
    head = torch.nn.Linear(hidden, 1)

    def logits(batch):
        return head(cell(batch)[0][:, -1])[:, 0]

    adam = torch.optim.Adam([*cell.parameters(), *head.parameters()], 3e-3)
    decay = torch.optim.lr_scheduler.CosineAnnealingLR(adam, EPOCHS * -(-len(y) // BATCH))
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(y)).split(BATCH):
            adam.zero_grad()
            torch.nn.functional.binary_cross_entropy_with_logits(logits(x[batch]), y[batch]).backward()
            adam.step()
            decay.step()
    with torch.no_grad():
        return torch.cat([logits(b) for b in windows(scored, scaler)[scored_rows].split(512)]).numpy()


def tune_recurrent(name, train, test, folds):
    cases = [(hidden, fit, held) for hidden in HIDDEN for fit, held in folds]
    outputs = Parallel(-1)(delayed(recurrent_logits)(name, h, train, fit, train, held) for h, fit, held in cases)
    f1 = [metrics.f1_score(train.label[held], out > 0) for (_, _, held), out in zip(cases, outputs)]
    mean = np.reshape(f1, (len(HIDDEN), -1)).mean(axis=1)
    hidden = HIDDEN[mean.argmax()]
    return {"hidden": hidden}, mean.max(), recurrent_logits(name, hidden, train, slice(None), test, slice(None))


def main(subset="FD001", models=",".join([*TABULAR, *RECURRENT])):
    train, test = load(subset, "train"), load(subset, "test")
    folds = list(StratifiedGroupKFold(5, shuffle=True, random_state=SEED).split(train.inputs, train.label, train.unit))
    if "FOLDS_OUT" in os.environ:
        members = sorted((unit, fold + 1) for fold, (_, held) in enumerate(folds) for unit in set(train.unit[held]))
        np.savetxt(os.environ["FOLDS_OUT"], members, "%d", ",", header="unit,fold", comments="")
    print("dataset,model,variant,seconds,cv_f1,accuracy,precision,recall,f1,macro_f1,roc_auc,params")
    for name in models.split(","):
        for variant in ["plain"] if name in RECURRENT else ["plain", "smote"]:
            start = time.perf_counter()
            if name in RECURRENT:
                params, cv_f1, score = tune_recurrent(name, train, test, folds)
            else:
                params, cv_f1, score = tune_tabular(name, variant == "smote", train, test, folds)
            seconds = time.perf_counter() - start
            y, alarm = test.label, score > 0
            figures = [
                cv_f1,
                metrics.accuracy_score(y, alarm),
                metrics.precision_score(y, alarm),
                metrics.recall_score(y, alarm),
                metrics.f1_score(y, alarm),
                metrics.f1_score(y, alarm, average="macro"),
                metrics.roc_auc_score(y, score),
            ]
            quoted = '"' + json.dumps(params).replace('"', '""') + '"'
            print(subset, name, variant, f"{seconds:.1f}", *(f"{v:.4f}" for v in figures), quoted, sep=",", flush=True)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    main(*sys.argv[1:])
