"""Trains a GRU and an LSTM on FD001 in PyTorch, and exports them for `pdmbench bench --onnx`.

Usage: CMAPSS_DIR=... python torch_export.py export FOLDER
         writes NAME.onnx, NAME.onnx.json and PyTorch's own test scores, NAME.csv, and prints the time that those took
       CMAPSS_DIR=... python torch_export.py score MODEL.onnx
         prints the unit,cycle,score of FD001's test rows under a network that pdmbench exported
"""

import json
import sys
import time
import warnings
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from cmapss import load

WINDOW, HIDDEN, EPOCHS, BATCH = 30, 64, 3, 128
NAMES = [f"setting{n}" for n in range(1, 4)] + [f"s{n}" for n in range(1, 22)]


class Network(torch.nn.Module):
    def __init__(self, cell):
        super().__init__()
        self.cell = cell(len(NAMES), HIDDEN, batch_first=True)
        self.head = torch.nn.Linear(HIDDEN, 1)

    def forward(self, windows):
        return self.head(self.cell(windows)[0][:, -1])


def windows(fleet, offset, scale, length=WINDOW):
    row = np.arange(len(fleet.unit))
    index = np.maximum(row[:, None] - np.arange(length)[::-1], (row - fleet.cycle + 1)[:, None])
    return ((fleet.inputs - offset) / scale).astype(np.float32)[index]


def write_scores(file, fleet, logits):
    scores = 1 / (1 + np.exp(-logits.ravel().astype(float)))
    np.savetxt(file, np.c_[fleet.unit, fleet.cycle, scores], "%d,%d,%.17g", header="unit,cycle,score", comments="")


def export(folder):
    torch.set_num_threads(1)
    train, test = load("FD001", "train"), load("FD001", "test")
    offset, spread = train.inputs.min(axis=0), np.ptp(train.inputs, axis=0)
    scale = np.where(spread > 0, spread, 1)
    x, y = torch.tensor(windows(train, offset, scale)), torch.tensor(train.label, dtype=torch.float32)
    for name, cell in {"gru": torch.nn.GRU, "lstm": torch.nn.LSTM}.items():
        torch.manual_seed(0)
        network = Network(cell)
        adam = torch.optim.Adam(network.parameters(), 3e-3)
        for _ in range(EPOCHS):
            for batch in torch.randperm(len(y)).split(BATCH):
                adam.zero_grad()
                torch.nn.functional.binary_cross_entropy_with_logits(network(x[batch])[:, 0], y[batch]).backward()
                adam.step()

        path = Path(folder, f"{name}.onnx")
        axes = {"windows": {0: "batch"}}
        torch.onnx.export(network.eval(), (x[:1],), path, input_names=["windows"], dynamic_axes=axes, dynamo=False)
        description = {"inputs": NAMES, "offset": offset.tolist(), "scale": scale.tolist(), "output": "logit"}
        Path(f"{path}.json").write_text(json.dumps(description))

        seconds = []
        for _ in range(5):
            start = time.perf_counter()
            with torch.inference_mode():
                logits = torch.cat([network(b) for b in torch.from_numpy(windows(test, offset, scale)).split(256)])
            seconds.append(time.perf_counter() - start)
        write_scores(Path(folder, f"{name}.csv"), test, logits.numpy())
        print(name, min(seconds), sep=",")


def score(path):
    test = load("FD001", "test")
    session = onnxruntime.InferenceSession(path)
    description = json.loads(session.get_modelmeta().custom_metadata_map["pdmbench"])
    test.inputs = test.inputs[:, [NAMES.index(name) for name in description["inputs"]]]
    x = windows(test, description["offset"], description["scale"], session.get_inputs()[0].shape[0])
    write_scores(sys.stdout, test, session.run(["logit"], {"inputs": x.transpose(1, 0, 2)})[0])


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    {"export": export, "score": score}[sys.argv[1]](sys.argv[2])
