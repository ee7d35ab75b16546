import speaker from "icon:noto/speaker-high-volume";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../kit";
import { t } from "./messages";

/** A browser stays silent until its first tap or key, and any will do. */
export function useTouched(): boolean {
  const [touched, setTouched] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["click", "keyup"]) {
      window.addEventListener(type, () => setTouched(true), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return touched;
}

export function SoundHint() {
  return (
    <Button class="tv-sound" tone="paper" size="small">
      <img src={speaker} alt="" />
      {t("sound")}
    </Button>
  );
}
