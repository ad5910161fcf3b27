const spellings: readonly (readonly [RegExp, string])[] = [
  [/^(?:(?:unit|engine)(?:id|number|nr|no)?|id)$/, "unit"],
  [/^(?:time(?:in)?)?cycles?$/, "cycle"],
  [/^(?:op|operational|operating)?(?:setting|set)0*(\d+)$/, "setting$1"],
  [/^(?:s|sensor|sensormeasurement)0*(\d+)$/, "s$1"],
  [/^rul$/, "RUL"],
];

/** Our name for a column with one of its usual titles, in any letter case and punctuation. */
export function columnName(title: string): string {
  const bare = title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const spelling = spellings.find(([pattern]) => pattern.test(bare));
  return spelling ? bare.replace(...spelling) : bare;
}
