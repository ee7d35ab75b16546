import { useState } from "preact/hooks";
import { explainFailure } from "../explain";

/** Runs one call to the server at a time, and keeps the reason if it fails. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [complaint, setComplaint] = useState<string | null>(null);

  async function attempt(action: () => Promise<void>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setComplaint(null);
    try {
      await action();
    } catch (error) {
      setComplaint(explainFailure(error));
    } finally {
      setBusy(false);
    }
  }

  return { attempt, busy, complaint };
}
