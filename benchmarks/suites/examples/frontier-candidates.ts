import { frontier, type SuiteInput } from "@pdmbench/suites";

type Member = NonNullable<SuiteInput["models"][number]["members"]>[number];

const [blend] = frontier.models;
const [failure, nearRul, , , farRul] = blend.members ?? [];
const start = [{ classifier: "logistic-regression", params: { C: 0.3 } }, failure, nearRul, farRul];
const added: Record<string, Member> = {
  lightgbm: { classifier: "lightgbm", params: { rounds: 200, rate: 0.05, leaves: 15 } },
  svm: { classifier: "svm", params: { C: 10, gamma: 0.005 } },
  gru: { classifier: "gru", params: { window: 8, hidden: 24, epochs: 5, batch: 256 } },
  forest: { classifier: "random-forest", params: { trees: 40, depth: 12, minLeaf: 10 }, cap: nearRul.cap },
};
const trial = (name: string, members: Member[]) => ({ ...blend, name, params: { C: 0.03 }, members });

/** The members that were tried for `frontier`. Run it with --no-test. */
export default {
  ...frontier,
  name: "frontier-candidates",
  datasets: ["all"],
  models: [
    trial("start", start),
    ...Object.entries(added).map(([name, member]) => trial(`with-${name}`, [...start, member])),
    blend,
  ],
} satisfies SuiteInput;
