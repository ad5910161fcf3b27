import { readFileSync } from "node:fs";

/** The cores that a control group allows this process, of which Node 20 knows nothing. */
export function cpuQuota(read = (path: string): string => readFileSync(path, "utf8")): number {
  const textOf = (path: string): string => {
    try {
      return read(path).trim();
    } catch {
      return "";
    }
  };
  const own = textOf("/proc/self/cgroup")
    .match(/^0::(.*)$/m)?.[1]
    .split("/") ?? [""];
  const limits = [
    ...own.map((_, depth) => textOf(`/sys/fs/cgroup${own.slice(0, depth + 1).join("/")}/cpu.max`).split(" ")),
    ["quota", "period"].map((part) => textOf(`/sys/fs/cgroup/cpu/cpu.cfs_${part}_us`)),
  ];
  return Math.min(
    ...limits.map(([quota, period]) => Math.ceil(Number(quota) / Number(period))).filter((cores) => cores > 0),
  );
}
