import { t } from "./say.ts";

export function describeCounts(counts: readonly { label: string; hold: boolean; times: number }[]): string {
  const presses = counts.map(({ label, hold, times }) =>
    t("rung.count", { key: hold ? t("press.hold", { key: label }) : label, count: times }),
  );
  return t("rung.counts", { presses });
}
