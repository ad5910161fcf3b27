"""The nine metrics that both sides are timed on."""

from sklearn import metrics

COUNTED = [metrics.accuracy_score, metrics.precision_score, metrics.recall_score, metrics.f1_score]
COUNTED += [metrics.balanced_accuracy_score, metrics.matthews_corrcoef, metrics.cohen_kappa_score]
RANKED = [metrics.roc_auc_score, metrics.average_precision_score]


def figures(label, risk, weights=None):
    counted = [metric(label, risk > 0.5, sample_weight=weights) for metric in COUNTED]
    return counted + [metric(label, risk, sample_weight=weights) for metric in RANKED]
