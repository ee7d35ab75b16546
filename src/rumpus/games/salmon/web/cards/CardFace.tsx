import { asAction, wordingOf } from "./actions";
import { Card } from "./Card";

/** A card in the shape of a playing card, as wide as its parent. */
export function CardFace({ card, options }: { card: string; options: Record<string, string> }) {
  const action = asAction(card);
  return (
    <span class="hs-upright">
      {action && <Card action={action} wording={wordingOf(options)} />}
    </span>
  );
}
