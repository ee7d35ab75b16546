import eyes from "icon:noto/eyes";
import bolt from "icon:noto/high-voltage";
import megaphone from "icon:noto/megaphone";
import pick from "icon:noto/pick";
import pinch from "icon:noto/pinching-hand";
import hand from "icon:noto/raised-hand";
import whale from "icon:noto/spouting-whale";
import type { Note } from "#shell/wire.gen";
import { actionName, asAction } from "./cards/actions";
import arrows from "./cards/arrows";
import { t } from "./messages";

const REVEALS = { missed: eyes, left_hanging: hand, underneath: whale, one_away: pinch };
const AWARDS = { digger: pick, caller: megaphone, answerer: bolt, wanderer: arrows };

/** Words a reveal or an award from recap.py. */
export function note({ key, seat, values }: Note, nameOf: (seat: number) => string) {
  function cardName(card: unknown): string {
    const action = asAction(String(card));
    return action ? actionName(action, { silent: false, names: String(values.names) }) : "";
  }
  const facts = {
    name: nameOf(seat),
    other: values.other ? nameOf(Number(values.other)) : "",
    count: Number(values.count),
    card: cardName(values.card),
    next: cardName(values.next),
  };
  if (key in REVEALS) {
    const reveal = key as keyof typeof REVEALS;
    return { icon: REVEALS[reveal], text: t(`reveal.${reveal}`, facts) };
  }
  if (!(key in AWARDS)) return null;
  const award = key as keyof typeof AWARDS;
  return { icon: AWARDS[award], title: t(`award.${award}`), text: t(`award.${award}.why`, facts) };
}
