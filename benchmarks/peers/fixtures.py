"""Writes the reference libraries' answers on small made-up inputs to test/fixtures, for the tests to compare with.

Usage: python fixtures.py
"""

import json
import warnings
from pathlib import Path

import numpy as np
from catboost import CatBoostClassifier
from lightgbm import LGBMClassifier
from scipy import stats
from sklearn import metrics
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import Matern, WhiteKernel
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from statsmodels.stats.multitest import multipletests
from xgboost import XGBClassifier

FOLDER = Path(__file__).resolve().parents[2] / "test" / "fixtures"


def plain(value):
    """As JSON holds it, with null for NaN."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, np.ndarray)):
        return [plain(item) for item in value]
    if isinstance(value, (float, np.floating)):
        return None if np.isnan(value) else float(value)
    return int(value) if isinstance(value, np.integer) else value


def all_metrics(y, score, alarm, weight=None):
    common = {"sample_weight": weight}
    both = {"labels": [0, 1], "zero_division": np.nan, **common}
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(y, alarm, **both)
    return {
        "accuracy": metrics.accuracy_score(y, alarm, **common),
        "precision": precision[1],
        "recall": recall[1],
        "f1": f1[1],
        "macro_f1": metrics.f1_score(y, alarm, average="macro", **both),
        "roc_auc": metrics.roc_auc_score(y, score, **common),
        "balanced_accuracy": metrics.balanced_accuracy_score(y, alarm, **common),
        "healthy_precision": precision[0],
        "healthy_recall": recall[0],
        "healthy_f1": f1[0],
        "weighted_f1": metrics.f1_score(y, alarm, average="weighted", **both),
        "specificity": recall[0],
        "npv": precision[0],
        "fpr": 1 - recall[0],
        "mcc": metrics.matthews_corrcoef(y, alarm, **common),
        "kappa": metrics.cohen_kappa_score(y, alarm, labels=[0, 1], **common),
        "average_precision": metrics.average_precision_score(y, score, **common),
    }


def metric_cases(random):
    y = (random.random(80) < 0.3).astype(int)
    score = np.clip(0.35 * y + 0.6 * random.random(80), 0, 1).round(6)
    cases = {
        "distinct scores": (y, score),
        "tied scores": (y, score.round(1)),
        "a constant score that never flags": (y, 0 * score),
        "a constant score that always flags": (y, 0 * score + 1),
        "a perfect ranking": (y, 1.0 * y),
        "a reversed ranking": (y, 1.0 - y),
        "healthy rows only": (0 * y, score),
        "healthy rows only, none flagged": (0 * y, score / 3),
        "failures only": (0 * y + 1, score),
        "failures only, all flagged": (0 * y + 1, score + 1),
        "one row": (y[:1], score[:1]),
    }
    for name, (label, scores) in cases.items():
        alarm = (scores > 0.5).astype(int)
        groups = np.arange(len(label)) // 10
        weights = random.integers(0, 4, groups.max() + 1) + (len(label) == 1)
        yield {
            "name": name,
            "label": label,
            "score": scores,
            "predicted": alarm,
            "expected": all_metrics(label, scores, alarm),
            "groups": groups,
            "weights": weights,
            "weighted": all_metrics(*(np.repeat(v, weights[groups]) for v in (label, scores, alarm))),
        }


def statistics_cases(random):
    wilcoxon = []
    for n in [1, 5, 13, 14, 50, 51, 100]:
        a, b = random.random(n).round(8), (random.random(n) - 0.15).round(8)
        one_zero = np.r_[a[:1], b[1:]]
        kinds = {"no ties": (a, b), "ties and zeros": (a.round(1), b.round(1)), "one zero": (a, one_zero)}
        kinds["one side ahead"] = (a + 2, b)
        for kind, (x, y) in kinds.items():
            d = np.round(x - y, 12)
            if d.any():
                result, z = stats.wilcoxon(d), stats.wilcoxon(d, method="asymptotic").zstatistic
                expected = {"statistic": result.statistic, "p": result.pvalue, "delta": np.mean(x - y)}
                expected["effect"] = abs(z) / np.sqrt(np.count_nonzero(d))
                wilcoxon.append({"name": f"{n} pairs, {kind}", "a": x, "b": y, "expected": expected})
    friedman = []
    for k, n, places in [(3, 5, 6), (6, 5, 1), (13, 5, 2), (13, 100, 1), (4, 1, 3), (3, 4, -1)]:
        arms = (random.random((k, n)) + np.linspace(0, 0.5, k)[:, None]).round(places)
        result = stats.friedmanchisquare(*arms)
        expected = {"statistic": result.statistic, "p": result.pvalue}
        ranks = stats.rankdata(-arms, axis=0).mean(axis=1)
        friedman.append({"name": f"{k} arms, {n} blocks, {places} places", "arms": arms, "expected": expected, "ranks": ranks})
    lists = [[0.3], [0.01, 0.04, 0.03], [0.02, 0.02, 0, 1, 0.02], (random.random(78) ** 4).round(9)]
    holm = [{"p": p, "expected": multipletests(p, method="holm")[1]} for p in lists]
    samples = [random.normal(size=n).round(6) for n in (1, 2, 41, 200)] + [np.array([1, np.nan, 3, 2, np.nan])]
    percentiles = [{"values": v, "expected": np.nanpercentile(v, [2.5, 97.5])} for v in samples]
    paired = []
    for n in (2, 3, 10, 200):
        a, b = random.random(n).round(8), (random.random(n) - 0.1).round(8)
        result = stats.ttest_rel(a, b)
        low, high = result.confidence_interval()
        # Nadeau and Bengio's correction, for a test share of a fifth.
        error = np.sqrt(np.var(a - b, ddof=1) * (1 / n + 1 / 4))
        t, margin = np.mean(a - b) / error, stats.t.ppf(0.975, n - 1) * error
        corrected = {"statistic": t, "p": 2 * stats.t.sf(abs(t), n - 1), "high": np.mean(a - b) + margin}
        expected = {"statistic": result.statistic, "p": result.pvalue, "low": low, "high": high}
        paired.append({"a": a, "b": b, "expected": expected, "corrected": corrected})
    return {"paired": paired, "wilcoxon": wilcoxon, "friedman": friedman, "holm": holm, "percentiles": percentiles}


def classifier_cases(random):
    # Under 255 values a column, so that binning changes nothing; in steps that f32 holds; and one constant column.
    x = np.c_[np.clip((random.normal(size=(500, 4)) * 32).round(), -100, 100) / 32, np.full(500, 3.0)]
    y = (x[:, 0] + x[:, 1] * x[:, 2] + 0.7 * random.normal(size=500) > 0.8).astype(int)
    exact = {"solver": "newton-cholesky", "tol": 1e-12}
    boosted = {"learning_rate": 0.2, "n_estimators": 10}
    rounds = {"rate": 0.2, "rounds": 10}
    # Ten leaf steps are CatBoost's default, except for so few rounds on so few columns.
    cat = {"leaf_estimation_iterations": 10, "bootstrap_type": "No", "random_strength": 0, "verbose": 0, "allow_writing_files": False}
    light = {"min_data_in_bin": 1, "verbose": -1}
    models = [
        ("logistic-regression", {"C": 0.1}, LogisticRegression(C=0.1, **exact)),
        ("logistic-regression", {"classWeight": "balanced"}, LogisticRegression(class_weight="balanced", **exact)),
        ("logistic-regression", {"C": 100, "classWeight": 3}, LogisticRegression(C=100, class_weight={1: 3}, **exact)),
        ("naive-bayes", {}, GaussianNB()),
        ("naive-bayes", {"varianceSmoothing": 0.1}, GaussianNB(var_smoothing=0.1)),
        ("knn", {"k": 1}, KNeighborsClassifier(1)),
        ("knn", {"k": 7}, KNeighborsClassifier(7)),
        ("svm", {}, SVC(tol=1e-6)),
        ("svm", {"C": 30, "gamma": 0.05, "classWeight": "balanced"}, SVC(C=30, gamma=0.05, class_weight="balanced", tol=1e-6)),
        ("svm", {"C": 0.01, "gamma": 8}, SVC(C=0.01, gamma=8, tol=1e-6)),
        ("decision-tree", {"depth": 3}, DecisionTreeClassifier(max_depth=3, random_state=0)),
        ("decision-tree", {"minLeaf": 25}, DecisionTreeClassifier(min_samples_leaf=25, random_state=0)),
        (
            "decision-tree",
            {"depth": 4, "minLeaf": 15, "classWeight": "balanced"},
            DecisionTreeClassifier(max_depth=4, min_samples_leaf=15, class_weight="balanced", random_state=0),
        ),
        ("gradient-boosting", {**rounds, "minLeaf": 10}, GradientBoostingClassifier(min_samples_leaf=10, random_state=0, **boosted)),
        ("xgboost", {**rounds, "depth": 3}, XGBClassifier(max_depth=3, **boosted)),
        ("xgboost", {**rounds, "depth": 2, "lambda": 5, "classWeight": 2}, XGBClassifier(max_depth=2, reg_lambda=5, **boosted)),
        ("lightgbm", rounds, LGBMClassifier(**light, **boosted)),
        ("lightgbm", {**rounds, "leaves": 6, "minLeaf": 1}, LGBMClassifier(num_leaves=6, min_child_samples=1, **light, **boosted)),
        ("lightgbm", {**rounds, "depth": 3, "classWeight": "balanced"}, LGBMClassifier(max_depth=3, class_weight="balanced", **light, **boosted)),
        ("catboost", {**rounds, "depth": 3, "subsample": 1, "randomStrength": 0}, CatBoostClassifier(depth=3, **cat, **boosted)),
    ]
    cases = []
    for name, params, model in models:
        weighted = name == "xgboost" and "classWeight" in params
        model.fit(x[:400], y[:400], **({"sample_weight": 1 + y[:400]} if weighted else {}))
        # Boosting libraries put a threshold at different places in a gap, so those are compared on training rows.
        scored = [0, 100] if name in ("gradient-boosting", "xgboost", "lightgbm", "catboost") else [400, 500]
        rows = x[slice(*scored)]
        score = model.decision_function(rows) if name == "svm" else model.predict_proba(rows)[:, 1]
        cases.append({"classifier": name, "params": params, "scored": scored, "expected": score})
    scalers = {"min-max": MinMaxScaler(), "z-score": StandardScaler()}
    scaled = {name: scaler.fit(x[:400]).transform(x[400:420]).ravel() for name, scaler in scalers.items()}
    rul = np.clip(80 - 25 * x[:, 0] - 10 * x[:, 1] * x[:, 2] + 9 * random.normal(size=500), 0, None).round()
    predicted = DecisionTreeRegressor(max_depth=5, min_samples_leaf=12, random_state=0).fit(x[:400], rul[:400]).predict(x[400:])
    regression = {"rul": rul, "params": {"depth": 5, "minLeaf": 12}, "expected": predicted}
    regression["mse"] = metrics.mean_squared_error(rul[400:], predicted)
    process = GaussianProcessRegressor(Matern([0.3, 0.8], nu=2.5) + WhiteKernel(0.01), alpha=0, optimizer=None)
    points, values = random.random((16, 2)).round(6), random.normal(size=12).round(6)
    mean, deviation = process.fit(points[:12], values).predict(points[12:], return_std=True)
    # With the values scaled to their most likely amplitude, the two gradients are of one function.
    process.fit(points[:12], values / np.sqrt(values @ process.alpha_ / 12))
    gradient = process.log_marginal_likelihood(process.kernel_.theta, eval_gradient=True)[1]
    gaussian = {"points": points, "values": values, "mean": mean, "variance": deviation**2 - 0.01, "gradient": gradient}
    stored = {"cases": cases, "scaled": scaled, "regression": regression, "gaussianProcess": gaussian}
    return {"rows": x, "labels": y, "training": 400, **stored}


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    FOLDER.mkdir(exist_ok=True)
    for name, cases in {"metrics": metric_cases, "statistics": statistics_cases, "classifiers": classifier_cases}.items():
        made = cases(np.random.default_rng(0))
        content = plain(made if isinstance(made, dict) else list(made))
        (FOLDER / f"{name}.json").write_text(json.dumps(content, separators=(",", ":")) + "\n")
