"""Each timed model on the Python stack, on one thread. A library is imported only when its model is asked for."""

import os

import numpy as np

if os.environ.get("INTELEX"):
    from sklearnex import patch_sklearn

    patch_sklearn(verbose=False)


def windows(rows, units, length):
    row = np.arange(len(rows))
    first = np.maximum.accumulate(np.where(np.r_[True, units[1:] != units[:-1]], row, 0))
    return rows.astype(np.float32)[np.maximum(row[:, None] - np.arange(length)[::-1], first[:, None])]


class Network:
    """PyTorch's layers under Adam with cosine decay, in batches of 128."""

    def __init__(self, kind, epochs):
        self.kind, self.epochs, self.length = kind, epochs, 1 if kind == "mlp" else 30

    def layers(self, columns):
        from torch import nn

        if self.kind == "mlp":
            return nn.Sequential(nn.Flatten(), nn.Linear(columns, 128), nn.ReLU(), nn.Linear(128, 64), nn.ReLU())
        if self.kind == "cnn":
            convolutions = [nn.Conv1d(columns, 64, 3), nn.ReLU(), nn.Conv1d(64, 64, 3), nn.ReLU()]
            return nn.Sequential(*convolutions, nn.AdaptiveAvgPool1d(1), nn.Flatten())
        return getattr(nn, self.kind.upper())(columns, 64, batch_first=True)

    def logits(self, batch):
        output = self.body(batch.transpose(1, 2) if self.kind == "cnn" else batch)
        return self.head(output[0][:, -1] if self.kind in ("gru", "lstm") else output)[:, 0]

    def fit(self, x, y, unit):
        import torch

        torch.set_num_threads(1)
        torch.manual_seed(0)
        self.body, self.head = self.layers(x.shape[1]), torch.nn.Linear(64, 1)
        inputs, labels = torch.from_numpy(windows(x, unit, self.length)), torch.tensor(y, dtype=torch.float32)
        adam = torch.optim.Adam([*self.body.parameters(), *self.head.parameters()], 3e-3)
        decay = torch.optim.lr_scheduler.CosineAnnealingLR(adam, self.epochs * -(-len(y) // 128))
        for _ in range(self.epochs):
            for batch in torch.randperm(len(y)).split(128):
                adam.zero_grad()
                torch.nn.functional.binary_cross_entropy_with_logits(self.logits(inputs[batch]), labels[batch]).backward()
                adam.step()
                decay.step()
        return self

    def score(self, x, unit):
        import torch

        with torch.no_grad():
            batches = torch.from_numpy(windows(x, unit, self.length)).split(512)
            return torch.cat([self.logits(batch) for batch in batches]).sigmoid().numpy()


def fit(model, x, y, unit):
    return model.fit(x, y, unit) if isinstance(model, Network) else model.fit(x, y)


def score(model, x, unit):
    if isinstance(model, Network):
        return model.score(x, unit)
    return model.predict_proba(x)[:, 1] if hasattr(model, "predict_proba") else model.decision_function(x)


def made(module, name, **settings):
    return getattr(__import__(module, fromlist=[name]), name)(**settings)


def sklearn(module, name, grid=({},), **settings):
    return {"scikit-learn": lambda _: [made(f"sklearn.{module}", name, **settings, **candidate) for candidate in grid]}


def network(kind, rows_seen):
    return {"PyTorch": lambda rows: [Network(kind, max(3, -(-rows_seen // rows)))]}


LEAF_WISE = dict(learning_rate=0.1, max_leaves=31, max_depth=0, grow_policy="lossguide", n_jobs=1)
OBLIVIOUS = dict(iterations=100, learning_rate=0.1, leaf_estimation_iterations=10, thread_count=1, verbose=0)

# For each of `benchmarks/speed/src/features/models.ts`: its peers, and what gives their candidates for so many rows.
MODELS = {
    "svm-fit": sklearn("svm", "SVC", C=10, gamma=0.1),
    "boosted-trees": {
        "LightGBM": lambda _: [made("lightgbm", "LGBMClassifier", n_jobs=1, verbose=-1)],
        "XGBoost": lambda _: [made("xgboost", "XGBClassifier", **LEAF_WISE)],
        "HistGradientBoosting": lambda _: [made("sklearn.ensemble", "HistGradientBoostingClassifier", early_stopping=False)],
    },
    "oblivious-trees": {"CatBoost": lambda _: [made("catboost", "CatBoostClassifier", allow_writing_files=False, **OBLIVIOUS)]},
    "decision-tree": sklearn("tree", "DecisionTreeClassifier", max_depth=8, min_samples_leaf=20),
    "random-forest": sklearn("ensemble", "RandomForestClassifier", max_depth=16),
    **{kind: network(kind, 20_000) for kind in ("gru", "lstm", "cnn")},
    "mlp": network("mlp", 200_000),
    "knn": sklearn("neighbors", "KNeighborsClassifier"),
    "knn-grid": sklearn("neighbors", "KNeighborsClassifier", [{"n_neighbors": k} for k in (5, 15, 31, 63)]),
    "logistic-regression": sklearn("linear_model", "LogisticRegression", max_iter=1000),
    "logistic-regression-grid": sklearn("linear_model", "LogisticRegression", [{"C": C} for C in (0.1, 1, 10, 100)], max_iter=1000),
    "naive-bayes": sklearn("naive_bayes", "GaussianNB"),
    "naive-bayes-grid": sklearn("naive_bayes", "GaussianNB", [{"var_smoothing": v} for v in (1e-9, 1e-3)]),
}
