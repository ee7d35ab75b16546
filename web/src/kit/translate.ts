// Message catalogues. The compiler checks each key, and the values that its message needs.

import { type Language, language } from "./language";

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

/** The type of a catalogue in another language, which must have every key of the English one. */
export type Translation<English> = {
  [Key in keyof English]: English[Key] extends string ? string : Plural;
};

type Translations<English> = Record<
  Exclude<Language, "en">,
  () => Promise<{ default: Translation<English> }>
>;

const downloads: Promise<unknown>[] = [];

/** Resolves once every `t` made so far speaks the page's language. */
export async function cataloguesLoaded(): Promise<void> {
  await Promise.allSettled(downloads); // English stands in for one that fails to arrive.
}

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
 *
 * Only the page's language is downloaded. It arrives later, so never call `t` at a module's top.
 */
export function translator<Catalogue extends Record<keyof Catalogue, Message>>(
  english: Catalogue,
  translations?: Translations<Catalogue>,
) {
  let messages: Record<keyof Catalogue, Message> = english;
  if (translations && language !== "en") {
    downloads.push(translations[language]().then((loaded) => (messages = loaded.default)));
  }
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
