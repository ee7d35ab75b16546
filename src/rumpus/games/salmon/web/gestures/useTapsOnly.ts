import { useState } from "preact/hooks";

const KEY = "rumpus.salmon.tapsOnly";

/** Whether a tap stands in for every gesture. The phone remembers. */
export function useTapsOnly(): [boolean, (on: boolean) => void] {
  const [tapsOnly, setTapsOnly] = useState(() => {
    try {
      return localStorage.getItem(KEY) === "true";
    } catch {
      return false;
    }
  });

  function choose(on: boolean) {
    setTapsOnly(on);
    try {
      localStorage.setItem(KEY, String(on));
    } catch {
      // Where the browser blocks storage, the choice lasts for this round.
    }
  }
  return [tapsOnly, choose];
}
