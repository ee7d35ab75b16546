// Message catalogues. The compiler checks each key, and the values that its message needs.

const language = "en";

/** A message that varies with the value `count`. */
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
type Message = string | Plural;

type Blanks<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Blanks<Rest>
  : never;
type BlanksOf<M> = M extends string ? Blanks<M> : "count" | Blanks<M[keyof M]>;
type ValuesFor<M> = [BlanksOf<M>] extends [never]
  ? []
  : [values: Record<BlanksOf<M>, string | number>];

const plurals = new Intl.PluralRules(language);
export const formatNumber = new Intl.NumberFormat(language).format;
export const formatPercent = new Intl.NumberFormat(language, { style: "percent" }).format;

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(language).format(items.map(isolate));
}

/**
 * The `t` for a catalogue that is written `as const`:
 *
 *     const t = translator({ cards: { one: "{count} card", other: "{count} cards" } } as const);
 *     t("cards", { count: 2 });
 */
export function translator<Catalogue extends Record<keyof Catalogue, Message>>(
  messages: Catalogue,
) {
  return <Key extends keyof Catalogue>(key: Key, ...[values]: ValuesFor<Catalogue[Key]>): string =>
    fill(messages[key], values ?? {});
}

function fill(message: Message, values: Record<string, string | number>): string {
  const text =
    typeof message === "string"
      ? message
      : (message[plurals.select(Number(values.count))] ?? message.other);
  return text.replace(/{(\w+)}/g, (blank, name: string) => {
    const value = values[name] ?? blank;
    return typeof value === "number" ? formatNumber(value) : isolate(value);
  });
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a right-to-left name from reordering the sentence around it. */
function isolate(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
