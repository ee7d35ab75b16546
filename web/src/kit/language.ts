// The page's language, which is settled once for each load of the page.

import { savedLanguage } from "../storage";

/** Each in its own words. */
export const LANGUAGES = { en: "English", es: "Español", de: "Deutsch" } as const;
export type Language = keyof typeof LANGUAGES;

function isLanguage(code: string | null): code is Language {
  return code !== null && Object.hasOwn(LANGUAGES, code);
}

const wishes = [savedLanguage.get(), ...navigator.languages.map((tag) => tag.replace(/-.*/, ""))];
export const language: Language = wishes.find(isLanguage) ?? "en";

/** `null` follows the browser. A reload costs nobody their seat. */
export function switchLanguage(chosen: Language | null): void {
  savedLanguage.set(chosen);
  location.reload();
}
