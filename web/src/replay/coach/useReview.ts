import { useState } from "preact/hooks";
import type { Review } from "../../wire.gen";
import { fetchReview } from "../film";

interface Outcome {
  review?: Review;
  error?: unknown;
  waiting?: boolean;
}

export interface Reviewing extends Outcome {
  /** Does nothing while an answer is on its way. */
  ask(): void;
}

/** A review costs the server seconds, so it is fetched only when asked for, and then kept. */
export function useReview(record: string | Blob): Reviewing {
  const [outcome, setOutcome] = useState<Outcome>({});
  function ask() {
    if (outcome.waiting) return;
    setOutcome({ waiting: true });
    fetchReview(record).then(
      (review) => setOutcome({ review }),
      (error) => setOutcome({ error }),
    );
  }
  return { ...outcome, ask };
}
