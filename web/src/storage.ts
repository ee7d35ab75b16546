// What this browser remembers between visits.

/** Stands in where the browser blocks storage, so that a guest can still play until a reload. */
const fallback = new Map<string, string | null>();

export function slot(name: string) {
  const key = `rumpus.${name}`;
  return {
    get(): string | null {
      try {
        return fallback.get(key) ?? localStorage.getItem(key);
      } catch {
        return null;
      }
    },
    set(value: string | null): void {
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
      } catch {
        fallback.set(key, value);
      }
    },
  };
}

export const savedName = slot("name");
export const savedGame = slot("game");
export const savedLanguage = slot("language");
export const savedMute = slot("mute");
export const savedToken = (room: string) => slot(`token.${room}`);
