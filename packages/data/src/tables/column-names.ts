// Saxena et al. (2008), table 2, in the order of NASA's files.
const physicalNames =
  "T2 T24 T30 T50 P2 P15 P30 Nf Nc epr Ps30 phi NRf NRc BPR farB htBleed Nf_dmd PCNfR_dmd W31 W32".split(" ");

export const bareOf = (title: string): string => title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const spellings: readonly (readonly [RegExp, string])[] = [
  [/^(?:(?:unit|engine|machine|asset|equipment|device|serial)(?:id|number|num|nr|no|name)?|id|esn)$/, "unit"],
  [/^(?:time(?:in)?|flight|operating)?cycles?(?:number|num|nr|no|count|id|index)?$/, "cycle"],
  [/^(?:op|operational|operating)?(?:setting|set|parameter|condition|os|op)0*(\d+)$/, "setting$1"],
  [/^(?:alt|altitude)$/, "setting1"],
  [/^mach(?:number)?$/, "setting2"],
  [/^tra$/, "setting3"],
  [/^(?:s|sm|sensor|sensormeasure(?:ment)?)0*(\d+)$/, "s$1"],
  [/^(?:rul|remaining(?:useful)?life(?:time)?|remainingcycles|(?:time|cycles)tofail(?:ure)?|ttf)$/, "RUL"],
  ...physicalNames.map((name, at) => [new RegExp(`^${bareOf(name)}$`), `s${at + 1}`] as const),
];

/** Our name for a column with one of its usual titles, in any letter case and punctuation. */
export function columnName(title: string): string {
  const bare = bareOf(title);
  const spelling = spellings.find(([pattern]) => pattern.test(bare));
  return spelling ? bare.replace(...spelling) : bare;
}

export function isKnownTitle(title: string): boolean {
  return spellings.some(([pattern]) => pattern.test(bareOf(title)));
}

/** What one of NASA's sensors measures, such as T50 for s4. */
export function physicalName(name: string): string | undefined {
  return physicalNames[Number(name.match(/^s(\d+)$/)?.[1]) - 1];
}

/** The columns that are named as operating settings. */
export function settingsAmong(names: readonly string[]): number[] {
  return [...names.keys()].filter((column) => /^setting\d+$/.test(columnName(names[column])));
}
