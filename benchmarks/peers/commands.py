"""What a Python user would run in place of each timed command. It prints one number to compare.

Usage: OMP_NUM_THREADS=1 python commands.py study FOLDER MODEL PEER [smote]
                                            bootstrap FOLDER
                                            read FILE
                                            predict MODEL FILE
"""

import sys
import warnings

import pandas as pd

HORIZON, RESAMPLES = 30, 2000


def load(path):
    table = pd.read_csv(path)
    return table.drop(columns=["unit", "cycle", "rul"]).to_numpy(), (table.rul <= HORIZON).to_numpy(), table.unit.to_numpy()


def fit_and_score(model, resample, train, test):
    from models import fit, score
    from sklearn.preprocessing import MinMaxScaler

    scaler = MinMaxScaler()
    x, y = scaler.fit_transform(train[0]), train[1]
    if resample:
        from imblearn.over_sampling import SMOTE

        x, y = SMOTE(random_state=0).fit_resample(x, y)
    model = fit(model, x, y, train[2])
    return (scaler, model), score(model, scaler.transform(test[0]), test[2])


def study(folder, name, peer, resample=None):
    """Two folds of engines on one process each, then the best candidate's refit, which is saved, and its test scores."""
    import joblib
    from models import MODELS
    from sklearn.metrics import f1_score, roc_auc_score

    train, test = load(f"{folder}/train.csv"), load(f"{folder}/test.csv")
    candidates = MODELS[name][peer](len(train[1]))
    folds = [[[column[train[2] % 2 == side] for column in train] for side in (fold, 1 - fold)] for fold in (0, 1)]
    fits = joblib.Parallel(-1)(joblib.delayed(fit_and_score)(model, resample, *fold) for model in candidates for fold in folds)
    f1 = [f1_score(folds[at % 2][1][1], risk > (0 if name == "svm-fit" else 0.5)) for at, (_, risk) in enumerate(fits)]
    best = max(range(len(candidates)), key=lambda at: f1[2 * at] + f1[2 * at + 1])
    fitted, risk = fit_and_score(candidates[best], resample, train, test)
    joblib.dump(fitted, f"{folder}/{name}.joblib")
    return roc_auc_score(test[1], risk)


def bootstrap(folder):
    import joblib
    import numpy as np
    from figures import figures

    _, label, unit = load(f"{folder}/test.csv")
    risk, engine = pd.read_csv(f"{folder}/scores.csv").score.to_numpy(), np.unique(unit, return_inverse=True)[1]
    count = engine.max() + 1
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), RESAMPLES)
    np.nanpercentile(joblib.Parallel(-1)(joblib.delayed(figures)(label, risk, draw[engine]) for draw in draws), [2.5, 97.5], axis=0)
    return figures(label, risk)[7]


def read(path):
    table = pd.read_csv(path, **({} if path.endswith(".csv") else dict(sep=r"\s+", header=None)))
    table.agg(["min", "max"])
    return len(table)


def predict(path, rows):
    import joblib

    scaler, model = joblib.load(path)
    return model.predict_proba(scaler.transform(load(rows)[0][-1:]))[0, 1]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print(globals()[sys.argv[1]](*sys.argv[2:]))
