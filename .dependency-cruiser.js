// It reads the built code, since it cannot parse with TypeScript 7.
const plugins = "optimizer-[^/]+|classifier-[^/]+|resampler-[^/]+";

const never = (name, from, to) => ({
  name,
  severity: "error",
  from: { path: `^packages/(${from})/` },
  to: { path: `^packages/(${to})/`, pathNot: "^packages/$1/" },
});

export default {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "packages-stand-alone",
      severity: "error",
      from: { path: "^packages/" },
      to: { path: "^(apps|benchmarks)/" },
    },
    never("core-needs-nothing", "core", "[^/]+"),
    never("only-the-command-knows-plug-ins", "[^/]+", plugins),
    never("only-the-queue-needs-study", "(?!queue)[^/]+", "study"),
    never("only-the-command-reports-or-queues", "[^/]+", "report|queue"),
    never("plug-ins-know-no-files", plugins, "data|run-folder"),
  ],
  options: {
    includeOnly: "^(apps|benchmarks|packages)/[^/]+/dist/",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
