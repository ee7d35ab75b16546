import { useState } from "preact/hooks";
import { slot } from "#shell/storage";

const saved = slot("salmon.tapsOnly");

/** Whether a tap stands in for every gesture. The phone remembers. */
export function useTapsOnly(): [boolean, (on: boolean) => void] {
  const [tapsOnly, setTapsOnly] = useState(saved.get() !== null);
  function choose(on: boolean) {
    saved.set(on ? "on" : null);
    setTapsOnly(on);
  }
  return [tapsOnly, choose];
}
