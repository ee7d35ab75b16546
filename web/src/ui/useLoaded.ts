import { useEffect, useState } from "preact/hooks";
import { cataloguesLoaded } from "../kit/translate";

/** Neither field is set while it is loading. */
interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/**
 * The outcome of `load`, which is called again whenever `key` changes. It waits for the message
 * catalogues of any code that `load` imports.
 */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [outcome, setOutcome] = useState<Loaded<Value> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    load()
      .finally(cataloguesLoaded)
      .then(
        (value) => wanted && setOutcome({ key, value }),
        (error) => wanted && setOutcome({ key, error }),
      );
    return () => {
      wanted = false;
    };
  }, [key]);
  return outcome.key === key ? outcome : {};
}
